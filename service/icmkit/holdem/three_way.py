"""How up to three classes of hands finish, from the table that `make three-way-table` builds.

A finish is an order and an event. Event 0 is the order alone. Event 1 + 2p adds that player p
beats one more hand, dealt at random, and event 2 + 2p that it beats three.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from icmkit.holdem.cards import CLASS_SIZES, HANDS
from icmkit.holdem.preflop import BOARDS, load_class_table
from icmkit.jit.arrays import Floats

TABLE_PATH = Path(__file__).with_name("three_way.npz")
PRIOR = CLASS_SIZES / HANDS
# By the number of players, every order: for each player, how many others beat that player.
ORDERS = {
    players: np.array(
        [
            places
            for places in np.ndindex((players,) * players)
            if all(sum(other < place for other in places) == place for place in places)
        ],
        np.int64,
    )
    for players in range(4)
}
STORED_ORDERS = [[0, 0, 0], [0, 0, 2], [0, 1, 1], [0, 1, 2]]  # Swapping seats gives the others.

Finish = tuple[int, int]  # An index into the orders, and an event.


class ThreeWay(NamedTuple):
    """The chance that three players hold classes a, b and c and finish so, in low-rank form.

    It is the sum over x, y and z of cores[finish, x, y, z] basis[a, x] basis[b, y] basis[c, z].
    """

    basis: Floats
    cores: NDArray[np.float32]


@cache
def _load(name: str) -> NDArray[np.float32]:
    with np.load(TABLE_PATH) as file:
        return np.asarray(file[name])


def one_way(finishes: Sequence[Finish]) -> Floats:
    """Return the chance of each finish for a lone player, as [finish, class]."""
    return np.array([_load("one")[finish] for finish in finishes], float)


def two_way(finishes: Sequence[Finish]) -> Floats:
    """Return the chance that the second player holds b and they finish so, as [finish, a, b].

    It is given that the first holds a. The chance of each order is exact.
    """
    pairs, wins = load_class_table()
    boards = np.stack([BOARDS * pairs - wins - wins.T, wins, wins.T])
    exact, sampled = boards / boards.sum(axis=(0, 2))[:, None], _load("two")
    given_order = sampled / np.maximum(sampled[:, :1], np.finfo(np.float32).tiny)
    given_order[:, 0] = 1
    return np.array([exact[order] * given_order[order, event] for order, event in finishes])


def three_way(finishes: Sequence[Finish]) -> ThreeWay:
    """Return the table for these finishes of three players. Events lower its rank."""
    cores = [_find_core(*finish) for finish in finishes]
    rank = min(map(len, cores))
    basis = PRIOR[:, None] * _load("basis")[:, :rank]
    return ThreeWay(basis, np.array([core[:rank, :rank, :rank] for core in cores]))


def _find_core(order: int, event: int) -> NDArray[np.float32]:
    places = ORDERS[3][order]
    stored, ranks = STORED_ORDERS.index(sorted(places)), places.argsort(kind="stable").argsort()
    player, beaten = divmod(event - 1, 2)
    core = _load("events")[stored, 2 * ranks[player] + beaten] if event else _load("orders")[stored]
    return np.asarray(core.transpose(ranks))
