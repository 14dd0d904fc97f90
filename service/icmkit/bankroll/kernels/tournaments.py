"""Tournament careers, with each result drawn from a table."""

import numpy as np

from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import inlined, kernel
from icmkit.jit.randomness import HALF_BITS, HALF_MASK, next_bits, pick, seeded

BACKER, PLAYER = range(2)


@kernel
def simulate_tournaments(
    profits: Floats, thresholds: Integers, tournaments: int, runs: int, seed: int
) -> tuple[Floats, Floats]:
    """Return each run's final profit, and its lowest. `profits` is by [result, is its alias]."""
    finals, lowest, state = np.empty(runs), np.empty(runs), seeded(seed)
    for run in range(runs):
        profit = low = 0.0
        for _ in range(tournaments):
            state, row, is_alias = _draw(state, thresholds)
            profit += profits[row, is_alias]
            low = min(low, profit)
        finals[run], lowest[run] = profit, low
    return finals, lowest


@kernel
def simulate_staking(
    profits: Floats,
    staked: Floats,
    thresholds: Integers,
    player_share: float,
    makeup: float,
    settle_every: int,
    tournaments: int,
    runs: int,
    seed: int,
    thinning: int,
    paths: Floats,
) -> tuple[Floats, Floats, Floats, Floats]:
    """Return the final and lowest profits as [run, side], the player's cuts, and the makeup left.

    `staked` is the backer's part of `profits`. The first runs fill `paths`, as [run, side, point].
    """
    finals, lowest, state = np.empty((runs, 2)), np.zeros((runs, 2)), seeded(seed)
    cuts, owed = np.empty(runs), np.empty(runs)
    for run in range(runs):
        whole = backed = backer = cut = backer_low = player_low = 0.0
        repaid_at, settlement = makeup, settle_every  # Makeup is `repaid_at` less `backed`.
        for played in range(1, tournaments + 1):
            state, row, is_alias = _draw(state, thresholds)
            whole, backed = whole + profits[row, is_alias], backed + staked[row, is_alias]
            if played in (settlement, tournaments):
                repaid_at, settlement = max(repaid_at, backed), settlement + settle_every
                cut = player_share * (repaid_at - makeup)
            backer = backed - cut
            backer_low, player_low = min(backer_low, backer), min(player_low, whole - backer)
            if run < len(paths):  # A point keeps the last value of its tournaments.
                point = (played + thinning - 1) // thinning
                paths[run, BACKER, point], paths[run, PLAYER, point] = backer, whole - backer
        finals[run, BACKER], finals[run, PLAYER] = backer, whole - backer
        lowest[run, BACKER], lowest[run, PLAYER] = backer_low, player_low
        cuts[run], owed[run] = cut, repaid_at - backed
    return finals, lowest, cuts, owed


@inlined
def _draw(state: int, thresholds: Integers) -> tuple[int, np.uint64, np.uint64]:
    """Return the next state, a result, and whether its alias is taken."""
    state, bits = next_bits(state)
    row = np.uint64(pick(bits, len(thresholds)))
    return state, row, np.uint64((bits >> HALF_BITS) & HALF_MASK >= thresholds[row])
