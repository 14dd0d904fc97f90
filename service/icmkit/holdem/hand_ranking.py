"""How starting hands rank, and which to open."""

import math
from functools import cache

import numpy as np

from icmkit.holdem.cards import CLASS_NAMES, CLASS_SIZES, CLASSES, HANDS, RANK_LETTERS
from icmkit.holdem.preflop import load_class_table
from icmkit.jit.arrays import Floats, Integers

# Six-max cash, 100 big blinds deep, first in. docs/holdem.md gives the rule behind each step.
_BUTTON = "22+,A2+,K2s+,Q7s+,J7s+,T7s+,97s+,86s+,75s+,64s+,54s,K9o+,Q9o+,J9o+,T9o"
OPENING_RANGES = {
    "UTG": "22+,ATs+,KTs+,QTs+,JTs,AJo+,KQo",
    "HJ": "22+,A2s+,KTs+,QTs+,JTs,T9s,98s,ATo+,KJo+",
    "CO": "22+,A2s+,K9s+,Q9s+,J9s+,T9s-54s,ATo+,KTo+,QTo+,JTo",
    "BTN": _BUTTON,
    "SB": _BUTTON,
}

_HIGH_CARD_POINTS = {"A": 10, "K": 8, "Q": 7, "J": 6}
_GAP_COSTS = (0, 1, 2, 4, 5)


def chen_score(name: str) -> int:
    """Score a class by Bill Chen's formula.

    >>> [chen_score(name) for name in ("AA", "22", "JTs", "A5o", "72o")]
    [20, 5, 9, 5, -1]
    """
    high, low = (RANK_LETTERS.index(letter) for letter in name[:2])
    points = _HIGH_CARD_POINTS.get(name[0], (high + 2) / 2)
    if high == low:
        return int(max(2 * points, 5))
    gap = high - low - 1
    is_connected = gap <= 1 and high < RANK_LETTERS.index("Q")
    return math.ceil(points + 2 * name.endswith("s") - _GAP_COSTS[min(gap, 4)] + is_connected)


@cache
def ranking() -> Integers:
    """Return the classes from the best: by Chen score, and then by equity against a random hand."""
    table = load_class_table()
    against_random = np.average(table.equities, axis=1, weights=table.pairs)
    return np.lexsort((against_random, np.array(list(map(chen_score, CLASS_NAMES)))))[::-1]


def top_classes(share: float) -> Floats:
    """Return 1 or 0 for each of the 169 classes, to select the best `share` of all hands.

    >>> [CLASS_NAMES[each] for each in np.flatnonzero(top_classes(0.01))]
    ['AA', 'KK']
    """
    count = np.abs(CLASS_SIZES[ranking()].cumsum() - share * HANDS).argmin() + 1
    chosen = np.zeros(CLASSES)
    chosen[ranking()[:count]] = 1
    return chosen
