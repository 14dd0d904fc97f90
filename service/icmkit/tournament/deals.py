"""POST /deal"""

from collections.abc import Iterator

from icmkit.contract.amounts import MONEY
from icmkit.contract.fields import Amount
from icmkit.contract.names import default_names
from icmkit.contract.operation import Operation
from icmkit.contract.results import (
    Calculation,
    Document,
    Reply,
    list_of,
    nested,
    note,
    number,
    text,
)
from icmkit.icm.skill import SKILL_ASSUMPTION, Skill
from icmkit.icm.snapshots import ASSUMPTIONS, SnapshotRequest, extra_prize_notes
from icmkit.jit.arrays import Floats
from icmkit.text.wording import counted, written
from icmkit.tournament.deal_shares import Proposal, propose_deals
from icmkit.tournament.money import CENT, UNIT

_ASSUMPTIONS = (
    "This is a proposal, not a transaction: it binds nobody until the players and the house agree.",
    "Nobody gets less than the lowest remaining prize, or more than first less the set-aside.",
    "The set-aside is in no amount. It goes to whoever then wins.",
    *ASSUMPTIONS,
)
_TITLES = {"icm": "ICM", "chip_chop": "chip chop"}
_MAX_NAMED = 10
_WEIGHT_PER_PLAYER = 10


class DealRequest(SnapshotRequest):
    """The players left, and the prizes that are not yet paid."""

    skill = Skill()
    set_aside = Amount(
        MONEY,
        "Money left to play for. It comes off first prize, and may be at most first less second.",
        default=0.0,
    )
    round_to = Amount(UNIT, "The unit that amounts are paid in, such as 0.01 or 100.", default=CENT)

    by_player = ("names", "skill")


class DealPlayer(Reply):
    """One player's standing."""

    name = text("The player's name.")
    stack = number("The player's chips.")
    equity = number("Model prize equity in what is distributed, unrounded.")


class Deal(Reply):
    """One way to share the money."""

    amounts = list_of(number(), "What each player is paid. They sum to `distributed`.")
    differences_from_icm = list_of(number(), "Each amount less that of the ICM deal.")


class Deals(Reply):
    """The deals, side by side."""

    icm = nested(Deal, "By model prize equity.")
    chip_chop = nested(Deal, "The lowest prize to each, and the rest by chips, up to first prize.")
    equal = nested(Deal, "The same to each.")
    skill = nested(Deal, "By prize equity with `skill`, if that was given.", optional=True)


class DealResponse(Calculation):
    """Deals that can be paid."""

    distributed = number("The remaining prizes, less the set-aside.")
    set_aside = number("The money left to play for.")
    players = list_of(nested(DealPlayer), "The players, in the request's order.")
    deals = nested(Deals, "The deals.")


def propose(
    *,
    stacks: Floats,
    prizes: Floats,
    names: list[str] | None,
    skill: Floats | None,
    set_aside: float,
    round_to: float,
) -> Document:
    """Share the remaining prizes in each way."""
    proposal = propose_deals(stacks, prizes, skill=skill, set_aside=set_aside, round_to=round_to)
    names = names or default_names(len(stacks))
    players = zip(names, stacks.tolist(), proposal.equities.tolist(), strict=True)
    return {
        "distributed": proposal.distributed,
        "set_aside": set_aside,
        "players": [dict(zip(("name", "stack", "equity"), each, strict=True)) for each in players],
        "deals": {
            name: {"amounts": deal.amounts, "differences_from_icm": deal.differences_from_icm}
            for name, deal in proposal.deals.items()
        },
        "assumptions": _ASSUMPTIONS if skill is None else (*_ASSUMPTIONS, SKILL_ASSUMPTION),
        "notes": [
            *extra_prize_notes(len(prizes), len(stacks)),
            *_rounding_notes(proposal, names, round_to),
        ],
    }


def _rounding_notes(proposal: Proposal, names: list[str], round_to: float) -> Iterator[Document]:
    for name, deal in proposal.deals.items():
        if unround := deal.unround_players:
            who = ", ".join(names[player] for player in unround[:_MAX_NAMED])
            who = who if len(unround) <= _MAX_NAMED else counted(len(unround), "player")
            detail = (
                f"The {_TITLES.get(name, name)} deal pays {who} no multiple of "
                f"{written(round_to)}, to keep the sum exact and every amount between the "
                "lowest prize and first."
            )
            yield note("unround_amount", detail, "round_to")
    if not proposal.is_exact:
        detail = (
            "An amount needs over 15 digits, so its last is rounded. Round the prizes to cents."
        )
        yield note("too_many_digits", detail, "prizes")


DEAL = Operation(
    path="/deal",
    id="propose_deals",
    summary="Share the remaining prizes by ICM, by chips and equally",
    description=(
        "The amounts can be paid: they sum exactly, stay between the lowest prize and first, and "
        "never give a larger stack less. The skill deal ranks by stack times skill instead."
    ),
    request=DealRequest(),
    response=DealResponse(),
    compute=propose,
    weigh=lambda *, stacks, **_: _WEIGHT_PER_PLAYER * len(stacks),
    example={"stacks": [5000, 3000, 2000], "prizes": [1000, 600, 400], "set_aside": 100},
)
