"""POST /bankroll/downswings"""

import math
from collections.abc import Iterator

import numpy as np

from icmkit.bankroll.careers import count_blocks, simulate_careers
from icmkit.bankroll.cash_formulas import spread_after
from icmkit.bankroll.simulations import (
    STEPS_PER_WEIGHT,
    Quantile,
    chance_error,
    describe_quantiles,
    runs_field,
    too_much_work,
)
from icmkit.contract.amounts import AmountRule, ListRule
from icmkit.contract.cash_games import (
    NORMAL_ASSUMPTIONS,
    hands_field,
    std_dev_field,
    win_rate_field,
)
from icmkit.contract.fields import Amounts, Seed
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Request
from icmkit.contract.results import Calculation, Document, Reply, integer, list_of, nested, number
from icmkit.errors import Fault
from icmkit.jit.arrays import Floats

_ASSUMPTIONS = (
    *NORMAL_ASSUMPTIONS,
    "A downswing that is still open at the end counts as far as it has got.",
    "Results are seen every 100 hands, so real downswings are about one deviation deeper.",
)
_SIZES = ListRule("size", AmountRule(), 1, 100)
_DEFAULT_DEPTHS = [500, 1000, 2000, 3000, 5000, 10_000]
_DEFAULT_LENGTHS = [5000, 10_000, 20_000, 50_000, 100_000, 200_000]


class DownswingsRequest(Request):
    """A cash-game player, to be simulated many times over."""

    win_rate = win_rate_field()
    std_dev = std_dev_field()
    hands = hands_field(maximum=10**9)
    runs = runs_field(30_000, "blocks of 100 hands")
    seed = Seed()
    depths = Amounts(
        _SIZES, "Depths to give the chance of passing, in big blinds.", default=_DEFAULT_DEPTHS
    )
    lengths = Amounts(
        _SIZES, "Lengths to give the chance of passing, in hands.", default=_DEFAULT_LENGTHS
    )

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        return too_much_work(valid.get("runs", 0), count_blocks(valid.get("hands", 0)), "hands")


class SimulatedFigure(Reply):
    """One figure, over all runs."""

    mean = number("Its mean.")
    standard_error = number("That of the mean.")
    std_dev = number("Its standard deviation between runs.")
    quantiles = list_of(nested(Quantile), "Its quantiles.")


class PassingChance(Reply):
    """The chance of a downswing beyond one size."""

    size = number("The depth or length.")
    probability = number("The share of runs whose worst downswing passed it.")
    standard_error = number("That of the probability.")


class Downswing(SimulatedFigure):
    """Each run's worst downswing."""

    passing = list_of(nested(PassingChance), "The chance of passing each size that was asked for.")


class Band(Reply):
    """The exact 95% range at each of `path_hands`."""

    expected = list_of(number(), "The mean profit.")
    low = list_of(number(), "The low end.")
    high = list_of(number(), "The high end.")


class DownswingsResponse(Calculation):
    """What the simulated players went through."""

    runs = integer("How many were simulated.")
    seed = integer("The seed that they were drawn with.")
    final = nested(SimulatedFigure, "The profit at the end, in big blinds.")
    max_depth = nested(Downswing, "From a peak to the trough, in big blinds.")
    max_length = nested(Downswing, "From a peak until it is reached again, in hands.")
    path_hands = list_of(integer(), "The hands played at each point of a path.")
    paths = list_of(list_of(number()), "The profit at those points, for the first few runs.")
    band = nested(Band, "The range to draw behind the paths.")


def simulate(
    *,
    win_rate: float,
    std_dev: float,
    hands: int,
    runs: int,
    seed: int,
    depths: Floats,
    lengths: Floats,
) -> Document:
    """Simulate the players, and sum up their downswings."""
    careers = simulate_careers(win_rate, std_dev, hands, runs, seed)
    spreads = [spread_after(win_rate, std_dev, each) for each in careers.path_hands]
    return {
        "runs": runs,
        "seed": seed,
        "final": _summarise(careers.profits),
        "max_depth": _summarise(careers.depths) | _passing(careers.depths, depths),
        "max_length": _summarise(careers.lengths) | _passing(careers.lengths, lengths),
        "path_hands": careers.path_hands,
        "paths": careers.paths.tolist(),
        "band": {
            name: [getattr(each, name) for each in spreads] for name in ("expected", "low", "high")
        },
        "assumptions": _ASSUMPTIONS,
        "notes": [],
    }


def _summarise(values: Floats) -> Document:
    deviation = float(values.std(ddof=1))
    return {
        "mean": float(values.mean()),
        "standard_error": deviation / math.sqrt(len(values)),
        "std_dev": deviation,
        "quantiles": describe_quantiles(values),
    }


def _passing(values: Floats, sizes: Floats) -> Document:
    chances = ((float(size), float(np.mean(values > size))) for size in sizes)
    return {
        "passing": [
            {
                "size": size,
                "probability": chance,
                "standard_error": chance_error(chance, len(values)),
            }
            for size, chance in chances
        ]
    }


DOWNSWINGS = Operation(
    path="/bankroll/downswings",
    id="simulate_downswings",
    summary="Simulate how deep and long downswings get",
    description="Each run is one player's results, in blocks of 100 hands.",
    request=DownswingsRequest(),
    response=DownswingsResponse(),
    compute=simulate,
    weigh=lambda *, hands, runs, **_: (runs + 100) * (count_blocks(hands) + 50) // STEPS_PER_WEIGHT,
    example={"win_rate": 2.5, "std_dev": 100, "hands": 50_000, "runs": 2000},
)
