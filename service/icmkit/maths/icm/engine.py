"""The one ICM engine: picks the quickest exact method, and returns only a checked result.

Its input has already passed the rules: stacks are positive, and prizes never rise.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from icmkit.errors import AccuracyError
from icmkit.kernels.arrays import Floats
from icmkit.kernels.icm import tables
from icmkit.kernels.icm.checks import TOLERANCE, settle
from icmkit.kernels.icm.integral import integrate
from icmkit.kernels.icm.subsets import suits_subsets, sum_over_subsets

_ONE_PLACE = np.ones(1)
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
    if outcome := tables.value_table(stacks, prizes, equities):
        return Valuation(equities, _TABLE_METHODS[outcome])

    contested, guaranteed = tables.split_prizes(prizes, len(stacks))
    for method in (Method.INTEGRAL, Method.CAREFUL_INTEGRAL):
        values, error = integrate(stacks, contested[None], method is Method.CAREFUL_INTEGRAL)
        equities = values[0]
        if error <= TOLERANCE and settle(stacks, contested, equities):
            if guaranteed:
                np.minimum(equities + guaranteed, prizes[0], out=equities)
            return Valuation(equities, method)
    raise AccuracyError(_NO_METHOD_PASSED)


def place_probabilities(stacks: Floats, places: int) -> Floats:
    """Return the probability of each of the first places, as [player, place].

    >>> place_probabilities(np.array([3.0, 1.0]), 2).tolist()
    [[0.75, 0.25], [0.25, 0.75]]
    """
    if not places:
        return np.empty((len(stacks), 0))
    for by_place in _attempt_places(stacks, places):
        each_place_is_taken = all(settle(stacks, _ONE_PLACE, row) for row in by_place)
        if each_place_is_taken and (
            places < len(stacks) or np.abs(by_place.sum(axis=0) - 1).max() <= TOLERANCE
        ):
            return np.ascontiguousarray(by_place.T)
    raise AccuracyError(_NO_METHOD_PASSED)


def _attempt_places(stacks: Floats, places: int) -> Iterator[Floats]:
    if suits_subsets(len(stacks), places):
        yield sum_over_subsets(stacks, places)[:, : len(stacks)]
    for careful in (False, True):
        yield integrate(stacks, np.eye(places), careful)[0]
