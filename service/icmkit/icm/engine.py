"""The one ICM engine: picks the quickest exact method, and returns only a checked result.

Its input has already passed the rules: stacks are positive, and prizes never rise.
"""

import math
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from icmkit.core.progress import checkpoint
from icmkit.errors import AccuracyError
from icmkit.icm.kernels import tables
from icmkit.icm.kernels.checks import TOLERANCE, tidy_and_check, tidy_and_check_places
from icmkit.icm.kernels.integral import integrate
from icmkit.icm.kernels.places import integrate_places
from icmkit.jit.arrays import Floats

_NO_METHOD_PASSED = (
    "No method gave a result that passed the accuracy check, so none is returned. "
    "Please report this input."
)


class Method(StrEnum):
    """How a snapshot was valued. All are exact to rounding; none samples."""

    CHIP_SHARE = "chip-share"
    SUBSETS = "subsets"
    INTEGRAL = "integral"
    CAREFUL_INTEGRAL = "careful-integral"


class Valuation(NamedTuple):
    """Each player's prize equity, and the method that gave it."""

    equities: Floats
    method: Method


_TABLE_METHODS = {tables.CHIP_SHARE: Method.CHIP_SHARE, tables.SUBSETS: Method.SUBSETS}


def value_stacks(stacks: Floats, prizes: Floats) -> Valuation:
    """Return every stack's prize equity. Prizes beyond the last player are ignored."""
    equities = np.empty(len(stacks))
    outcome = tables.value_table(stacks, prizes, equities)
    if outcome != tables.UNVALUED:
        return Valuation(equities, _TABLE_METHODS[outcome])

    contested, guaranteed = tables.split_prizes(prizes, len(stacks))
    for method in (Method.INTEGRAL, Method.CAREFUL_INTEGRAL):
        checkpoint()
        equities, error = integrate(stacks, contested, method is Method.CAREFUL_INTEGRAL)
        if error <= TOLERANCE and tidy_and_check(stacks, contested, equities):
            if guaranteed:
                np.minimum(equities + guaranteed, prizes[0], out=equities)
            return Valuation(equities, method)
    raise AccuracyError(_NO_METHOD_PASSED)


def prize_pool(prizes: Floats, players: int) -> float:
    """Return what the players left can still win."""
    return math.fsum(prizes[:players].tolist())


def place_probabilities(stacks: Floats, places: int) -> Floats:
    """Return the probability of each of the first places, as [player, place].

    >>> place_probabilities(np.array([3.0, 1.0]), 2).tolist()
    [[0.75, 0.25], [0.25, 0.75]]
    """
    chances, starts = np.empty((len(stacks), places)), np.array([0, len(stacks)])
    if not places or tables.place_tables(stacks, starts, places, chances.reshape(-1))[0]:
        return chances
    for careful in (False, True):
        checkpoint()
        chances.fill(0)
        integrate_places(stacks, careful, chances)
        if tidy_and_check_places(chances):
            return chances
    raise AccuracyError(_NO_METHOD_PASSED)
