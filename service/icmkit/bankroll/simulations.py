"""What the simulations share: their limit on work, and how a result is summed up."""

import math
from collections.abc import Iterator

import numpy as np

from icmkit.core.fields import Field, whole_number
from icmkit.core.progress import checkpoint
from icmkit.core.requests import described
from icmkit.core.results import Record, about
from icmkit.core.seeds import seed_of_piece
from icmkit.errors import Fault
from icmkit.jit.arrays import Floats

MAX_RUNS, MAX_STEPS = 1_000_000, 1_000_000_000
DEFAULT_RUNS = 30_000
PATHS, POINTS = 20, 200  # How many runs are kept to plot, and the most steps in each.
STEPS_PER_WEIGHT = 1000
BYTES_PER_RUN = 128  # However long it is, since only its last figures are kept.

_STEPS_PER_PIECE = 30_000_000  # A run has at most a third of this.
_PROBABILITIES = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.975, 0.99)


def runs_field(steps: str) -> Field:
    """Return the field for the number of simulated players."""
    description = f"How many players to simulate. Runs times {steps} may be {MAX_STEPS:,}."
    return described(whole_number(2, MAX_RUNS), description)


def work_faults(runs: int, steps: int, noun: str, per_step: int = 1) -> Iterator[Fault]:
    """Yield a fault if a simulation is past the limit. A step covers `per_step` of the noun."""
    if runs * steps > MAX_STEPS:
        detail = (
            f"The simulation would take {runs * steps:,} steps, and the limit is {MAX_STEPS:,}. "
            f"Give fewer {noun}, or fewer runs than {runs:,}."
        )
        yield Fault("too_large", detail, (noun,), limit=MAX_STEPS // runs * per_step)


def split_runs(runs: int, steps: int, seed: int) -> Iterator[tuple[int, int]]:
    """Yield the runs and the seed of each piece of a simulation, after a checkpoint."""
    size = _STEPS_PER_PIECE // steps
    for piece, first in enumerate(range(0, runs, size)):
        checkpoint()
        yield min(size, runs - first), seed_of_piece(seed, piece)


class Quantile(Record):
    """A point of a distribution."""

    probability: float = about("The share of runs at or below the value.")
    value: float = about("The value.")


def describe_quantiles(values: Floats) -> list[Quantile]:
    """Return the usual quantiles of the runs. Each is a value that some run had."""
    points = np.quantile(values, _PROBABILITIES, method="inverted_cdf").tolist()
    return [
        Quantile(probability=chance, value=point)
        for chance, point in zip(_PROBABILITIES, points, strict=True)
    ]


def share_ruined(lowest: Floats, bankroll: float | None, entry: float) -> float | None:
    """Return the share of runs whose lowest profit left less than an entry, given a bankroll."""
    return None if bankroll is None else float(np.mean(bankroll + lowest < entry))


def standard_error_of_chance(chance: float, runs: int) -> float:
    """Return a simulated chance's standard error, which is not 0 even if no run differed."""
    smoothed = (chance * runs + 1) / (runs + 2)
    return math.sqrt(smoothed * (1 - smoothed) / runs)
