"""Simulated downswings against plain NumPy, and their memory against the hands played."""

from functools import partial

import numpy as np

from benchmarks.measuring import (
    Ratio,
    Results,
    duration,
    on_core,
    peak_bytes,
    seconds_each,
    side_by_side,
)
from icmkit.bankroll.careers import simulate_careers

_RUNS, _HANDS = 30_000, 100_000
_RANDOM = np.random.default_rng(1)


def measure() -> Results:
    with on_core(0):
        ours, plain = side_by_side(
            partial(seconds_each, _ours, [(_HANDS,)]), partial(seconds_each, _plain, [()])
        )
        short, long = (peak_bytes(partial(_ours, hands)) for hands in (_HANDS, 10 * _HANDS))
    yield Ratio(
        "30,000 players of 100,000 hands, against NumPy",
        plain / ours,
        f"{duration(ours)}; {duration(plain)}",
        at_least=2,
    )
    yield Ratio(
        "Memory for ten times the hands", long / short, f"{long / 1e6:.2f} MB", at_most=1.05
    )


def _ours(hands: int) -> None:
    simulate_careers(2.5, 100.0, hands, _RUNS, int(_RANDOM.integers(2**32)))


def _plain() -> None:
    """Find the depths alone, which is less than ours does."""
    paths = _RANDOM.normal(2.5, 100, (_RUNS, _HANDS // 100)).cumsum(axis=1)
    (np.maximum.accumulate(paths, axis=1) - paths).max(axis=1)
