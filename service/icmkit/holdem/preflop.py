"""The exact heads-up preflop table, which `make preflop-table` builds."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from icmkit.holdem.cards import CLASS_OF_HAND, CLASS_SIZES, CLASSES, HAND_MASKS, suit_swaps
from icmkit.jit.arrays import Floats, Integers

BOARDS = 1_712_304
TABLE_PATH = Path(__file__).with_name("preflop.npz")
# The file holds only one hand of each class, against every hand. Swapping suits gives the rest.
REPRESENTATIVES = np.unique(CLASS_OF_HAND, return_index=True)[1]


class ClassTable(NamedTuple):
    """By [class, class]: the pairs of hands that share no card, and the boards the row wins."""

    pairs: Integers
    wins: Integers

    @property
    def equities(self) -> Floats:
        """The row class's share of the pot against the column class, as 169 by 169."""
        return 0.5 + (self.wins - self.wins.T) / (2 * BOARDS * self.pairs)


@cache
def _load_rows() -> NDArray[np.int32]:
    with np.load(TABLE_PATH) as file:
        return np.asarray(file["wins"], np.int32)


@cache
def load_wins() -> NDArray[np.int32]:
    """Return the boards won, by [hand, rival hand], or 0 where they share a card. It is 7 MB."""
    swaps = suit_swaps()[1]
    to_representative = (swaps == REPRESENTATIVES[CLASS_OF_HAND]).argmax(axis=0)
    rows = zip(CLASS_OF_HAND, to_representative, strict=True)
    return np.array([_load_rows()[row, swaps[swap]] for row, swap in rows])


@cache
def load_class_table() -> ClassTable:
    """Return the table summed over the hands of each class."""
    is_in_class = (CLASS_OF_HAND[:, None] == np.arange(CLASSES)).astype(np.int64)
    is_apart = HAND_MASKS[REPRESENTATIVES, None] & HAND_MASKS == 0
    return ClassTable(
        *(CLASS_SIZES[:, None] * (each @ is_in_class) for each in (is_apart, _load_rows()))
    )
