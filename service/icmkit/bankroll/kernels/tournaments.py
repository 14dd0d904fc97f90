"""Tournament careers, with each result drawn from a table."""

import numpy as np

from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import kernel
from icmkit.jit.randomness import HALF_BITS, HALF_MASK, next_bits, pick, seeded


@kernel
def simulate_tournaments(
    profits: Floats, thresholds: Integers, tournaments: int, runs: int, seed: int
) -> tuple[Floats, Floats]:
    """Return each run's final profit, and its lowest. `profits` is by [result, is its alias]."""
    finals, lowest, state = np.empty(runs), np.empty(runs), seeded(seed)
    for run in range(runs):
        profit = low = 0.0
        for _ in range(tournaments):
            state, bits = next_bits(state)
            row = np.uint64(pick(bits, len(profits)))
            profit += profits[row, np.uint64((bits >> HALF_BITS) & HALF_MASK >= thresholds[row])]
            low = min(low, profit)
        finals[run], lowest[run] = profit, low
    return finals, lowest
