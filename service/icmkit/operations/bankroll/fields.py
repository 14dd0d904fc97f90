"""The fields that describe a player's game, and the summary of a simulated figure."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from icmkit.errors import Fault
from icmkit.kernels.arrays import Floats
from icmkit.maths.amounts import FRACTION, LARGEST_AMOUNT, AmountRule
from icmkit.maths.icm.rules import MONEY
from icmkit.operations.fields import REQUIRED, Amount, WholeNumber
from icmkit.operations.replies import Document, Reply, number

SIGNED = AmountRule(smallest=-LARGEST_AMOUNT, example="-2.5")
POSITIVE = replace(MONEY, allows_zero=False)
MOST_RUNS, MOST_STEPS = 1_000_000, 1_000_000_000
STEPS_PER_WEIGHT = 1000

NORMAL_ASSUMPTIONS = (
    "Results per 100 hands are independent and normal, at fixed stakes, with no withdrawals.",
    "The win rate is taken as known. Yours is an estimate, which makes the real risk larger.",
)
_PROBABILITIES = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.975, 0.99)


def win_rate_field(default: Any = REQUIRED) -> Amount:
    """Return the field for a cash game's win rate."""
    return Amount(SIGNED, "Big blinds won per 100 hands.", default=default)


def std_dev_field(default: Any = REQUIRED) -> Amount:
    """Return the field for a cash game's standard deviation."""
    rule = AmountRule(allows_zero=False, zero_remedy="100 is usual in no-limit.", example="100")
    return Amount(rule, "The standard deviation, in big blinds per 100 hands.", default=default)


def hands_field() -> WholeNumber:
    """Return the field for a number of hands."""
    return WholeNumber(1, 10**12, "How many hands.")


def confidence_field() -> Amount:
    """Return the field for the share of results that a range holds."""
    rule = replace(FRACTION, largest=0.999999, allows_zero=False, example="0.95")
    return Amount(rule, "The chance that the range holds, as a fraction.", default=0.95)


def runs_field(default: int, steps: str) -> WholeNumber:
    """Return the field for the number of simulated players."""
    description = f"How many players to simulate. Runs times {steps} may be {MOST_STEPS:,}."
    return WholeNumber(2, MOST_RUNS, description, default=default)


def too_much_work(runs: int, steps: int, noun: str) -> Iterator[Fault]:
    """Yield a fault if a simulation is past the limit."""
    if runs * steps > MOST_STEPS:
        fewer_runs = f", or at most {MOST_STEPS // steps:,} runs" if 2 * steps <= MOST_STEPS else ""
        detail = f"The simulation would pass {MOST_STEPS:,} steps. Give fewer {noun}{fewer_runs}."
        yield Fault("too_large", detail, (noun,))


class Quantile(Reply):
    """A point of a distribution."""

    probability = number("The share of runs at or below the value.")
    value = number("The value.")


def describe_quantiles(values: Floats) -> list[Document]:
    """Build a list of `Quantile`, each a value that some run had."""
    points = np.quantile(values, _PROBABILITIES, method="inverted_cdf").tolist()
    return [
        {"probability": p, "value": value} for p, value in zip(_PROBABILITIES, points, strict=True)
    ]


def chance_error(chance: float, runs: int) -> float:
    """Return a simulated chance's standard error, which is not 0 even if no run differed."""
    smoothed = (chance * runs + 1) / (runs + 2)
    return math.sqrt(smoothed * (1 - smoothed) / runs)
