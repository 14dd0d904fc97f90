"""POST /calculators/staking and /calculators/makeup"""

from dataclasses import replace

from icmkit.calculators.backing_maths import settle_makeup, settle_stake
from icmkit.calculators.worked import Worked, worked
from icmkit.contract.amounts import FRACTION, MONEY, POSITIVE, SIGNED, ListRule
from icmkit.contract.fields import Amount, Amounts
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Request
from icmkit.contract.results import Document, Reply, list_of, nested, note, number

_STAKE_ASSUMPTIONS = (
    "The backer pays the markup up front, and gets their share of the whole cash.",
    "There is no makeup, tax or re-entry.",
)
_MAKEUP_ASSUMPTIONS = (
    "The backer covers every loss, and it is added to the makeup.",
    "Each period is settled by itself: profit repays makeup first, and what was paid stays paid.",
)
_WEIGHT_PER_PERIOD = 10


class StakingRequest(Request):
    """A share that was sold in one tournament."""

    buy_in = Amount(MONEY, "The whole entry, with its fee.")
    share = Amount(FRACTION, "The fraction sold.")
    markup = Amount(
        replace(POSITIVE, maximum=100, zero_remedy="Give 1 for no markup.", example="1.2"),
        "The price as a multiple of face value: 1.2 for 20% more.",
        default=1.0,
    )
    cash = Amount(MONEY, "What the tournament paid.")


class StakingResponse(Worked):
    """Who pays and gets what."""

    price = number("What the backer pays.")
    backer_return = number("The backer's share of the cash.")
    backer_net = number("The backer's profit.")
    player_net = number("The player's profit, markup included.")


class MakeupRequest(Request):
    """A backing deal's results."""

    profits = Amounts(
        ListRule("profit", SIGNED, 1, 10_000), "Each period's profit, or below 0 its loss."
    )
    player_share = Amount(FRACTION, "The player's fraction of the profit beyond makeup.")
    makeup = Amount(MONEY, "The makeup at the start.", default=0.0)


class Period(Reply):
    """One settlement."""

    makeup = number("The makeup afterwards.")
    makeup_repaid = number("The part of the profit that repaid makeup.")
    player_paid = number("The player's part of the profit.")
    backer_paid = number("The backer's part, repaid makeup included. It is 0 after a loss.")


class MakeupResponse(Worked):
    """The deal, period by period."""

    periods = list_of(nested(Period), "One for each of `profits`.")


def settle(*, markup: float, **stake: float) -> Document:
    """Settle the stake, and query a markup that looks like a percentage."""
    reply = worked(settle_stake, _STAKE_ASSUMPTIONS)(markup=markup, **stake)
    if not 0.5 < markup < 3:
        detail = "The markup is a multiple of face value. For 20% more, give 1.2."
        reply["notes"].append(note("unusual_markup", detail, "markup"))
    return reply


STAKING = Operation(
    path="/calculators/staking",
    id="settle_stake",
    summary="Settle a share that was sold with markup",
    description="The price is buy-in × share × markup.",
    request=StakingRequest(),
    response=StakingResponse(),
    compute=settle,
    example={"buy_in": 1000, "share": 0.5, "markup": 1.2, "cash": 3000},
)
MAKEUP = Operation(
    path="/calculators/makeup",
    id="settle_makeup",
    summary="Settle a backing deal with makeup",
    description="Losses are carried forward, and only the profit beyond them is split.",
    request=MakeupRequest(),
    response=MakeupResponse(),
    compute=worked(settle_makeup, _MAKEUP_ASSUMPTIONS),
    weigh=lambda *, profits, **_: _WEIGHT_PER_PERIOD * len(profits),
    example={"profits": [-200, -200, 1300, 150, -200], "player_share": 0.5},
)
