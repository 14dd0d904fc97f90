"""POST /bankroll/tournament-variance"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from icmkit.bankroll.events import (
    EVENT_ASSUMPTIONS,
    event_conflicts,
    event_fields,
    model_event,
)
from icmkit.bankroll.simulations import (
    STEPS_PER_WEIGHT,
    Quantile,
    chance_error,
    describe_quantiles,
    runs_field,
    too_much_work,
)
from icmkit.contract.amounts import MONEY
from icmkit.contract.fields import REQUIRED, Amount, Seed, WholeNumber
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Request
from icmkit.contract.results import (
    Calculation,
    Document,
    integer,
    list_of,
    nested,
    note,
    number,
)
from icmkit.errors import Fault
from icmkit.jit.arrays import Floats

_ASSUMPTIONS = (
    *EVENT_ASSUMPTIONS,
    "The risk of ruin is for these tournaments alone. Elsewhere a ruined player plays on.",
)


class TournamentVarianceRequest(Request):
    """A tournament, played many times."""

    buy_in, fee, entrants, prizes, roi = event_fields(REQUIRED)
    tournaments = WholeNumber(1, 10_000_000, "How many each run plays.")
    bankroll = Amount(MONEY, "The money at the start, for the risk of ruin.", default=None)
    runs = runs_field(30_000, "tournaments")
    seed = Seed()

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from event_conflicts(valid, document)
        yield from too_much_work(valid.get("runs", 0), valid.get("tournaments", 0), "tournaments")


class TournamentVarianceResponse(Calculation):
    """What the tournaments may bring, in the prizes' unit."""

    expected = number("The mean profit. Exact.")
    std_dev = number("Its standard deviation. Exact.")
    itm = number("The chance of a prize in one tournament. Exact.")
    runs = integer("How many players were simulated.")
    seed = integer("The seed that they were drawn with.")
    quantiles = list_of(nested(Quantile), "The profit at the end.")
    loss_probability = number("The chance of being behind at the end.")
    risk_of_ruin = number("The chance of ruin by the end. Null without a bankroll.", nullable=True)
    loss_probability_standard_error = number("That of the chance of being behind.")
    risk_of_ruin_standard_error = number("That of the risk of ruin.", nullable=True)


def simulate(
    *, tournaments: int, bankroll: float | None, runs: int, seed: int, **event: Any
) -> Document:
    """Draw each run's finishes from the tilted table."""
    finishes, notes = model_event(**event)
    finals, lowest = finishes.simulate(tournaments, runs, seed)
    chances = {
        "loss_probability": float(np.mean(finals < 0)),
        "risk_of_ruin": None
        if bankroll is None
        else float(np.mean(bankroll + lowest < finishes.cost)),
    }
    if bankroll is None:
        notes.append(note("not_given", "Give a bankroll for the risk of ruin.", "bankroll"))
    return {
        "expected": finishes.expected * tournaments,
        "std_dev": finishes.std_dev * math.sqrt(tournaments),
        "itm": finishes.itm,
        "runs": runs,
        "seed": seed,
        "quantiles": describe_quantiles(finals),
        **chances,
        **{
            f"{name}_standard_error": None if each is None else chance_error(each, runs)
            for name, each in chances.items()
        },
        "assumptions": _ASSUMPTIONS,
        "notes": notes,
    }


def _weigh(*, prizes: Floats, tournaments: int, runs: int, **_: object) -> int:
    return len(prizes) + runs * (tournaments + 50) // STEPS_PER_WEIGHT


TOURNAMENT_VARIANCE = Operation(
    path="/bankroll/tournament-variance",
    id="simulate_tournaments",
    summary="Simulate a run of tournaments",
    description="Finishes are drawn from the payout table, since a normal curve misjudges skew.",
    request=TournamentVarianceRequest(),
    response=TournamentVarianceResponse(),
    compute=simulate,
    weigh=_weigh,
    example={
        "buy_in": 10,
        "fee": 1,
        "entrants": 9,
        "prizes": [45, 27, 18],
        "roi": 0.1,
        "tournaments": 200,
        "bankroll": 220,
    },
)
