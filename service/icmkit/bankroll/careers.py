"""Simulated downswings in a cash game."""

from typing import NamedTuple

import numpy as np

from icmkit.bankroll.kernels.downswings import DEEPEST, LONGEST, PROFIT, simulate_cash
from icmkit.bankroll.simulations import PATHS, POINTS, split_runs
from icmkit.core.cash_games import BLOCK
from icmkit.jit.arrays import Floats


class Careers(NamedTuple):
    """By run, the profit and the deepest and longest downswing; and the first runs' paths."""

    profits: Floats
    depths: Floats
    lengths: Floats
    path_hands: list[int]
    paths: Floats


def count_blocks(hands: int) -> int:
    """Return the number of 100-hand blocks in `hands`, rounded up."""
    return -(-hands // BLOCK)


def simulate_careers(win_rate: float, std_dev: float, hands: int, runs: int, seed: int) -> Careers:
    """Return `runs` simulated careers. A downswing still open at the end counts as it stands.

    >>> simulate_careers(-5.0, 1e-30, 250, 2, 0).depths.tolist()
    [12.5, 12.5]
    """
    thinning = -(-count_blocks(hands) // POINTS)
    path_hands = [*range(0, hands, thinning * BLOCK), hands]
    paths = np.zeros((min(PATHS, runs), len(path_hands)))
    pieces: list[Floats] = []
    for count, own_seed in split_runs(runs, count_blocks(hands), seed):
        drawn = paths[sum(each.shape[1] for each in pieces) :][:count]
        pieces.append(
            simulate_cash(win_rate, std_dev, hands, BLOCK, count, own_seed, thinning, drawn)
        )
    figures = np.hstack(pieces)
    return Careers(figures[PROFIT], figures[DEEPEST], figures[LONGEST], path_hands, paths)
