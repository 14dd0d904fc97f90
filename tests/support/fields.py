"""Snapshots to test on."""

from typing import NamedTuple

import numpy as np
from hypothesis import strategies as st


class Snapshot(NamedTuple):
    stacks: list
    prizes: list


@st.composite
def snapshots(draw, max_players=40):
    players = draw(st.integers(2, max_players))
    stack = st.integers(1, 20) | st.integers(1, 10**7) | st.floats(1e-5, 1e14)
    stacks = draw(st.lists(stack, min_size=players, max_size=players))
    prize = st.integers(0, 1000) | st.floats(0.01, 1e12)
    return Snapshot(
        stacks, sorted(draw(st.lists(prize, min_size=1, max_size=players)), reverse=True)
    )


def usual_field(players, seed=0):
    return np.random.default_rng(seed).lognormal(10, 0.9, players).round() + 1


def with_first(stacks, first):
    return np.concatenate([[first], stacks[1:]])


HARD_FIELDS = {
    "usual": usual_field,
    "one chip": lambda n: with_first(usual_field(n), 1),
    "one giant": lambda n: with_first(usual_field(n), 9 * usual_field(n)[1:].sum()),
    "1 to 1e12": lambda n: np.geomspace(1, 1e12, n),
    "the whole range": lambda n: np.geomspace(1e-6, 1e15, n).clip(1e-6, 1e15),
    "two far clusters": lambda n: usual_field(n) * np.where(np.arange(n) % 2, 1e8, 1),
    "all equal": lambda n: np.full(n, 1000.0),
    "equal but for a speck": lambda n: with_first(np.full(n, 1000.0), 1e-6),
    "both ends of an octave": lambda n: np.where(np.arange(n) % 30, 1024.0, 2047.0),
}

HARD_PRIZES = {
    "15% paid": lambda n: 1000 * np.arange(1, max(2, n * 15 // 100) + 1) ** -0.85,
    "every place paid": lambda n: 1000 * np.arange(1, n + 1) ** -0.85,
    "winner takes all": lambda n: np.array([1000.0]),
    "satellite": lambda n: np.full(n - 1, 1000.0),
    "a cliff": lambda n: np.where(np.arange(n - 1) < 2, 1e15, 0.01),
}
