"""`calculators.staking` and `calculators.makeup`: playing on someone else's money."""

from fractions import Fraction

from icmkit.calculators.steps import StepLog, Worked, exact
from icmkit.core.amounts import FRACTION, MARKUP, MONEY, SIGNED, ListRule
from icmkit.core.arguments import Amount, Amounts
from icmkit.core.operation import operation
from icmkit.core.requests import Request, argument
from icmkit.core.results import Record, about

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

    buy_in: Amount = argument(MONEY, "The whole entry, with its fee.")
    share: Amount = argument(FRACTION, "The fraction sold.")
    markup: Amount = argument(
        MARKUP, "The price as a multiple of face value: 1.2 for 20% more.", default=1.0
    )
    cash: Amount = argument(MONEY, "What the tournament paid.")


class StakingResult(Worked):
    """Who pays and gets what."""

    price: float = about("What the backer pays.")
    backer_return: float = about("The backer's share of the cash.")
    backer_net: float = about("The backer's profit.")
    player_net: float = about("The player's profit, markup included.")


class MakeupRequest(Request):
    """A backing deal's results."""

    profits: Amounts = argument(
        ListRule("profit", SIGNED, 1, 10_000), "Each period's profit, or below 0 its loss."
    )
    player_share: Amount = argument(FRACTION, "The player's fraction of the profit beyond makeup.")
    makeup: Amount = argument(MONEY, "The makeup at the start.", default=0.0)

    def weigh(self) -> int:
        return _WEIGHT_PER_PERIOD * len(self.profits)


class Period(Record):
    """One settlement."""

    makeup: float = about("The makeup afterwards.")
    makeup_repaid: float = about("The part of the profit that repaid makeup.")
    player_paid: float = about("The player's part of the profit.")
    backer_paid: float = about("The backer's part, repaid makeup included. It is 0 after a loss.")


class MakeupResult(Worked):
    """The deal, period by period."""

    periods: list[Period] = about("One for each of `profits`.")


@operation(
    StakingRequest,
    path="/calculators/staking",
    id="settle_stake",
    summary="Settle a share that was sold with markup",
    description="The price is buy-in × share × markup.",
    example={"buy_in": 1000, "share": 0.5, "markup": 1.2, "cash": 3000},
)
def staking(request: StakingRequest) -> StakingResult:
    """Return what the backer pays and gets for a share in one tournament, and each side's profit.

    >>> staking(buy_in=1000, share=0.5, markup=1.2, cash=3000).backer_net
    900.0
    """
    buy_in, share, markup, cash = map(
        exact, (request.buy_in, request.share, request.markup, request.cash)
    )
    log = StepLog()
    price = log.step("Price", "{} × {} × {}", buy_in * share * markup, buy_in, share, markup)
    returned = log.step("Backer's return", "{} × {}", cash * share, cash, share)
    backer = log.step("Backer's net", "{} - {}", returned - price, returned, price)
    player = log.step("Player's net", "{} - {} - {}", cash - buy_in - backer, cash, buy_in, backer)
    return StakingResult(
        price=float(price),
        backer_return=float(returned),
        backer_net=float(backer),
        player_net=float(player),
        steps=log.steps,
        assumptions=list(_STAKE_ASSUMPTIONS),
        notes=[],
    )


@operation(
    MakeupRequest,
    path="/calculators/makeup",
    id="settle_makeup",
    summary="Settle a backing deal with makeup",
    description="Losses are carried forward, and only the profit beyond them is split.",
    example={"profits": [-200, -200, 1300, 150, -200], "player_share": 0.5},
)
def makeup(request: MakeupRequest) -> MakeupResult:
    """Return each period's settlement, where profit first repays the losses carried forward.

    >>> makeup(profits=[-400, 1300], player_share=0.5).periods[1].player_paid
    450.0
    """
    player_share, owed = exact(request.player_share), exact(request.makeup)
    log, periods, nothing = StepLog(), [], Fraction(0)
    for number, profit in enumerate(map(exact, request.profits.tolist()), start=1):
        name, won, player = f"Period {number}:", max(profit, nothing), nothing
        beyond = log.step(f"{name} profit less makeup", "{} - {}", profit - owed, profit, owed)
        if beyond > 0:
            player = log.step(
                f"{name} player", "{} × {}", beyond * player_share, beyond, player_share
            )
        if won:
            log.step(f"{name} backer", "{} - {}", won - player, won, player)
        repaid = min(won, owed)
        owed = log.step(f"{name} makeup", "the greater of 0 and {}", max(-beyond, nothing), -beyond)
        periods.append(
            Period(
                makeup=float(owed),
                makeup_repaid=float(repaid),
                player_paid=float(player),
                backer_paid=float(won - player),
            )
        )
    return MakeupResult(
        periods=periods, steps=log.steps, assumptions=list(_MAKEUP_ASSUMPTIONS), notes=[]
    )
