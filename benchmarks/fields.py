"""Fresh inputs: no benchmark sees the same stacks twice."""

import numpy as np

from icmkit.jit.arrays import Floats

_RANDOM = np.random.default_rng(1)


def fresh_stacks(*shape: int) -> Floats:
    """Return log-normal stacks in whole chips."""
    return _RANDOM.lognormal(mean=10, sigma=0.9, size=shape).round().clip(min=1)


def power_prizes(players: int, paid: int) -> Floats:
    """Share 100 a player among the paid places, on a power curve."""
    weights = np.arange(1, paid + 1) ** -0.85
    return np.round(100 * players * weights / weights.sum(), 2)


def fresh_fields(players: int, count: int) -> list[tuple[Floats, Floats]]:
    """Return fields with 15% of the places paid."""
    prizes = power_prizes(players, players * 15 // 100)
    return [(stacks, prizes) for stacks in fresh_stacks(count, players)]
