"""Charts for equal stacks in chips. `make charts` solves them, and the strategies are shipped."""

from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from icmkit.jit.arrays import Floats
from icmkit.pushfold.first_call import play_hand, solve_hand
from icmkit.pushfold.play import Play
from icmkit.pushfold.table import post_blinds
from icmkit.tournament.payoffs import Payoff
from icmkit.tournament.pots import Hand

TABLE_SIZES, BIG_BLIND_ANTES = (2, 6, 9), (0, 1)
STACKS = tuple(halves / 2 for halves in range(2, 41))
CHARTS_PATH = Path(__file__).with_name("charts.npz")


class Chart(NamedTuple):
    """One chart, identified by its table size, ante and stack. Amounts are in big blinds."""

    table_size: int
    big_blind_ante: int
    stack: float

    @property
    def key(self) -> str:
        """The chart's array name in `charts.npz`."""
        return f"{self.table_size}-{self.big_blind_ante:g}-{self.stack:g}"

    @property
    def hand(self) -> Hand:
        """The chart's table, with the blinds and the ante posted."""
        stacks = np.full(self.table_size, float(self.stack))
        return post_blinds(stacks, big_blind_ante=self.big_blind_ante)

    def solve(self) -> Play:
        """Return the chart's equilibrium, solved now rather than read from the file."""
        return solve_hand(self.hand, Payoff(self.hand.stacks), big_blind=1)

    @property
    def frequencies(self) -> dict[tuple[int, int], Floats]:
        """The shipped frequencies of the 169 classes, for each (pusher, seat)."""
        return dict(zip(list_decisions(self.table_size), _load_charts()[self.key], strict=True))

    def look_up(self) -> Play:
        """Return the shipped strategies, with their gains and exploitability measured anew."""
        shipped, hand = self.frequencies, self.hand
        return play_hand(
            hand,
            Payoff(hand.stacks),
            lambda game, seats: game.assess(np.array([shipped[seats[0], seat] for seat in seats])),
        )


CHARTS = [Chart(*each) for each in product(TABLE_SIZES, BIG_BLIND_ANTES, STACKS)]


def list_decisions(seats: int) -> list[tuple[int, int]]:
    """Return each (pusher, seat), in the file's order."""
    return [(pusher, seat) for pusher in range(seats - 1) for seat in range(pusher, seats)]


@cache
def _load_charts() -> dict[str, Floats]:
    with np.load(CHARTS_PATH) as file:
        return dict(file)
