"""The unrounded shape of a payout table: its tiers, and a curve that rises with the pool.

The power curve is after Musco, Sviridenko and Thaler, "Determining Tournament Payout Structures for
Daily Fantasy Sports" (arXiv:1601.04203). It is shifted, since poker pays second more than theirs.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from icmkit.jit.arrays import Floats
from icmkit.tournament.payout_constraints import PayoutConstraints

SINGLE_TABLE_SHARES = {1: [1.0], 2: [0.65, 0.35], 3: [0.5, 0.3, 0.2]}
# First prize's share of the pool, by the number of places paid.
_FIRST_SHARES = {2: 0.65, 3: 0.5, 4: 0.43, 7: 0.33, 27: 0.24, 150: 0.17, 1500: 0.12, 100_000: 0.06}
# The last prize over the average prize, by places paid. It is under two buy-ins at 15% paid.
_MINIMUM_TO_AVERAGE = {2: 0.7, 3: 0.6, 4: 0.46, 7: 0.38, 27: 0.28}
_SHIFT = 2.0


def list_tier_sizes(paid: int, table_size: int) -> tuple[int, ...]:
    """Return the places in each tier: 1 at the final table, a few at the next, then whole tables.

    >>> list_tier_sizes(27, 6)
    (1, 1, 1, 1, 1, 1, 3, 3, 6, 9)
    """
    sizes: list[int] = []
    for size in _usual_tier_sizes(paid, table_size):
        sizes.append(size + sizes.pop() if sizes and size < sizes[-1] else size)
    return tuple(sizes)


def _usual_tier_sizes(paid: int, table_size: int) -> Iterator[int]:
    few = next(size for size in (3, 2, table_size) if not table_size % size)
    above = 0
    while above < paid:
        tables = max(round(above / (3 * table_size)), 1)
        size = 1 if above < table_size else few if above < 2 * table_size else table_size * tables
        yield min(size, paid - above)
        above += size


@lru_cache(maxsize=64)
def usual_shares(sizes: tuple[int, ...]) -> Floats:
    """Return the share of the pool that a place in each tier gets, where nothing is fixed."""
    paid = sum(sizes)
    if paid in SINGLE_TABLE_SHARES:
        return np.array(SINGLE_TABLE_SHARES[paid])
    first, last_to_average = (
        float(np.interp(np.log(paid), np.log(list(table)), list(table.values())))
        for table in (_FIRST_SHARES, _MINIMUM_TO_AVERAGE)
    )
    middles = np.cumsum(sizes) - (np.array(sizes) - 1) / 2
    flattest, steepest, last = 0.01, 30.0, last_to_average / paid
    for _ in range(40):
        steepness = (flattest + steepest) / 2
        shares = last + (first - last) * _from_0_to_1((middles + _SHIFT) ** -steepness)
        flattest, steepest = (steepness, steepest) if shares @ sizes > 1 else (flattest, steepness)
    return np.asarray(shares / (shares @ sizes))


def ideal_prizes(constraints: PayoutConstraints, shares: Floats, level: float) -> Floats:
    """Return each tier's prize in units of rounding. None falls as `level` goes from 0 to 1.

    The level stands for the pool on a logarithmic scale, from nothing to more than any pool.
    """
    first, minimum = (
        (each or 0) / constraints.unit for each in (constraints.first, constraints.minimum)
    )
    if not first:
        plain = shares * 2.0 ** (60 * level - 1)
        if constraints.paid in SINGLE_TABLE_SHARES or not minimum:
            return np.asarray(plain)
        return np.asarray(minimum + plain - plain[-1])
    # With first prize fixed, a larger pool flattens the curve.
    heights = (shares / shares[0]) ** 2.0 ** (8 - 40 * level)
    if not minimum:
        return np.asarray(first * heights)
    down_to_minimum = minimum + (first - minimum) * _from_0_to_1(heights)
    return np.asarray(np.maximum(down_to_minimum, first * heights**4))


def _from_0_to_1(heights: Floats) -> Floats:
    return np.asarray((heights - heights[-1]) / (heights[0] - heights[-1]))
