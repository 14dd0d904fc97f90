"""POST /payouts"""

from dataclasses import replace
from typing import Any

from icmkit.contract.fields import Amount, WholeNumber
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Request
from icmkit.contract.results import (
    Calculation,
    Document,
    Reply,
    integer,
    list_of,
    nested,
    note,
    number,
)
from icmkit.contract.rules import MAX_PLAYERS
from icmkit.text.wording import counted, ordinal
from icmkit.tournament.money import CENT, UNIT
from icmkit.tournament.payout_constraints import PayoutConstraints, usual_paid_places
from icmkit.tournament.payout_curve import build_payouts

_ASSUMPTIONS = (
    "The pool is what is paid out, after fees, bounties and any other deduction.",
    "The defaults follow common practice, not a rule: about 15% paid, on a power curve.",
    "Tiers after the final table fit nine-handed tables.",
)
_PRIZE = replace(UNIT, noun="amount", example="1250.50", zero_remedy="Give one above 0.")


class PayoutsRequest(Request):
    """A pool, a field, and any constraints."""

    prize_pool = Amount(_PRIZE, "The money to pay out.")
    entrants = WholeNumber(2, MAX_PLAYERS, "How many entered.")
    paid_places = WholeNumber(1, MAX_PLAYERS, "How many to pay. Default: about 15%.", default=None)
    first_prize = Amount(_PRIZE, "The exact first prize. Default: a usual share.", default=None)
    min_prize = Amount(
        _PRIZE,
        "The least that a place pays, rounded up to `round_to`. Default: a usual one.",
        default=None,
    )
    round_to = Amount(
        UNIT, "The smallest unit to pay in. Larger amounts are rounder still.", default=CENT
    )


class PayoutTier(Reply):
    """Places that are paid alike."""

    first_place = integer("The tier's best place, from 1.")
    last_place = integer("Its last place.")
    amount = number("What each of its places is paid.")


class PayoutsResponse(Calculation):
    """A payout table that sums to the pool."""

    prizes = list_of(number(), "The prize for each paid place, from first down.")
    tiers = list_of(nested(PayoutTier), "The same table, as it would be posted.")


def build(*, prize_pool: float, entrants: int, **given: Any) -> Document:
    """Build the table, and note where it departs from the usual."""
    constraints, notes = PayoutConstraints.settle(prize_pool, entrants, **given), []
    payouts, usual = build_payouts(constraints), usual_paid_places(entrants)
    if not given["paid_places"] and constraints.paid != usual:
        places = counted(constraints.paid, "place")
        detail = f"To fit the amounts, the table pays {places}, not {usual:,}."
        notes.append(note("paid_places_adjusted", detail, "paid_places"))
    if unround := payouts.unround_places:
        which = (
            " and ".join(map(ordinal, unround)) if len(unround) <= 2 else f"{len(unround):,} places"
        )
        detail = f"To keep first prize and the sum exact, {which} get no multiple of round_to."
        notes.append(note("unround_amount", detail, "round_to"))
    return {
        "prizes": payouts.prizes,
        "tiers": [tier._asdict() for tier in payouts.tiers],
        "assumptions": _ASSUMPTIONS,
        "notes": notes,
    }


PAYOUTS = Operation(
    path="/payouts",
    id="build_payouts",
    summary="Build a payout table",
    description=(
        "Gives round amounts that never rise, keep to the minimum and sum exactly to the pool, in "
        "tiers that grow unless the constraints flatten the table. Constraints that cannot all be "
        "met are refused with the reason."
    ),
    request=PayoutsRequest(),
    response=PayoutsResponse(),
    compute=build,
    weigh=lambda *, entrants, **_: entrants // 2,
    example={"prize_pool": 4500, "entrants": 45},
)
