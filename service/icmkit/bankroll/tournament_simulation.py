"""`bankroll.tournament_variance`, POST /bankroll/tournament-variance: a run of tournaments."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from icmkit.bankroll.events import (
    BUY_IN,
    ENTRANTS,
    EVENT_ASSUMPTIONS,
    FEE,
    ROI,
    event_faults,
    model_event,
)
from icmkit.bankroll.simulations import (
    BYTES_PER_RUN,
    DEFAULT_RUNS,
    STEPS_PER_WEIGHT,
    Quantile,
    describe_quantiles,
    runs_field,
    share_ruined,
    standard_error_of_chance,
    work_faults,
)
from icmkit.bankroll.staking import (
    MAKEUP_ASSUMPTION,
    STAKING_ASSUMPTIONS,
    StakingDeal,
    StakingOutlook,
    simulate_deal,
)
from icmkit.core.amounts import MONEY
from icmkit.core.arguments import Amount, Converted, OptionalAmount, Prizes
from icmkit.core.fields import SEED, whole_number
from icmkit.core.operation import operation
from icmkit.core.prizes import PRIZES
from icmkit.core.requests import BYTES_PER_WEIGHT, Fields, Request, argument, nested
from icmkit.core.results import Result, about, note
from icmkit.errors import Fault

_ASSUMPTIONS = (
    *EVENT_ASSUMPTIONS,
    "The risk of ruin is for these tournaments alone. Elsewhere a ruined player plays on.",
)


class TournamentVarianceRequest(Request):
    """A tournament, played many times."""

    buy_in: Amount = argument(BUY_IN)
    fee: OptionalAmount = argument(FEE, default=None)
    entrants: int = argument(ENTRANTS)
    prizes: Prizes = argument(PRIZES)
    roi: Amount = argument(ROI)
    tournaments: int = argument(whole_number(1, 10_000_000), "How many each run plays.")
    bankroll: OptionalAmount = argument(
        MONEY, "The player's money at the start, for the risk of ruin.", default=None
    )
    staking: Converted[Mapping[str, Any] | None, StakingDeal | None] = argument(
        nested(StakingDeal), "A backer's part in every tournament.", default=None
    )
    runs: int = argument(runs_field("tournaments"), default=DEFAULT_RUNS)
    seed: int = argument(SEED, default=0)

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from event_faults(valid, document)
        yield from work_faults(valid.get("runs", 0), valid.get("tournaments", 0), "tournaments")

    def weigh(self) -> int:
        steps = self.runs * (self.tournaments + 50) * (3 if self.staking else 1)
        return len(self.prizes) + steps // STEPS_PER_WEIGHT

    def predict_memory(self) -> int:
        return BYTES_PER_WEIGHT * len(self.prizes) + BYTES_PER_RUN * self.runs * (
            2 if self.staking else 1
        )


class TournamentVarianceResult(Result):
    """What the tournaments may bring, in the prizes' unit. Only `staking` counts a backer."""

    expected: float = about("The mean profit. Exact.")
    std_dev: float = about("Its standard deviation. Exact.")
    itm: float = about("The chance of a prize in one tournament. Exact.")
    runs: int = about("How many players were simulated.")
    seed: int = about("The seed that they were drawn with.")
    quantiles: list[Quantile] = about("The profit at the end.")
    loss_probability: float = about("The chance of being behind at the end.")
    risk_of_ruin: float | None = about("The chance of ruin by the end. Null without a bankroll.")
    loss_probability_standard_error: float = about("That of the chance of being behind.")
    risk_of_ruin_standard_error: float | None = about("That of the risk of ruin.")
    staking: StakingOutlook | None = about(
        "Both sides of the deal, if one was given.", default=None
    )


@operation(
    TournamentVarianceRequest,
    path="/bankroll/tournament-variance",
    id="simulate_tournaments",
    summary="Simulate a run of tournaments",
    description="Finishes are drawn from the payout table, since a normal curve misjudges skew.",
    example={
        "buy_in": 10,
        "fee": 1,
        "entrants": 9,
        "prizes": [45, 27, 18],
        "roi": 0.1,
        "tournaments": 200,
        "bankroll": 220,
        "staking": {"share": 0.5, "markup": 1.05, "backer_bankroll": 150},
    },
)
def tournament_variance(request: TournamentVarianceRequest) -> TournamentVarianceResult:
    """Return the spread of profit over many tournaments, and the chances of a loss and of ruin.

    >>> event = {"buy_in": 10, "entrants": 9, "prizes": [45, 27, 18], "roi": 0.1}
    >>> tournament_variance(**event, tournaments=200).expected
    200.0
    """
    tournaments, bankroll, runs = request.tournaments, request.bankroll, request.runs
    finishes, notes = model_event(
        request.buy_in, request.fee, request.entrants, request.prizes, request.roi
    )
    finals, lowest = finishes.simulate(tournaments, runs, request.seed)
    loss = float(np.mean(finals < 0))
    ruin = share_ruined(lowest, bankroll, finishes.cost)
    deal, staking, assumptions = request.staking, None, list(_ASSUMPTIONS)
    if deal:
        staking = simulate_deal(finishes, deal, bankroll, tournaments, runs, request.seed)
        assumptions += [*STAKING_ASSUMPTIONS, *[MAKEUP_ASSUMPTION] * bool(deal.player_share)]
    if deal and deal.backer_bankroll is None:
        detail = "Give the backer's bankroll for their risk of ruin."
        notes.append(note("not_given", detail, "staking", "backer_bankroll"))
    if bankroll is None:
        notes.append(note("not_given", "Give a bankroll for the risk of ruin.", "bankroll"))
    return TournamentVarianceResult(
        expected=finishes.expected * tournaments,
        std_dev=finishes.std_dev * math.sqrt(tournaments),
        itm=finishes.itm,
        runs=runs,
        seed=request.seed,
        quantiles=describe_quantiles(finals),
        loss_probability=loss,
        risk_of_ruin=ruin,
        loss_probability_standard_error=standard_error_of_chance(loss, runs),
        risk_of_ruin_standard_error=None if ruin is None else standard_error_of_chance(ruin, runs),
        staking=staking,
        assumptions=assumptions,
        notes=notes,
    )
