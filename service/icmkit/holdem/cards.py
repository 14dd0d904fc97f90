"""The 52 cards, the 1,326 hands of two, and their 169 classes such as AKs."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, permutations

import numpy as np

from icmkit.holdem.kernels.evaluator import CARD_KEYS, CARD_MASKS, RANKS, SUITS
from icmkit.jit.arrays import Floats, Integers

RANK_LETTERS, SUIT_LETTERS = "23456789TJQKA", "cdhs"
DECK, BOARD = RANKS * SUITS, 5

HAND_CARDS = np.array(list(combinations(range(DECK), 2)))
HANDS = len(HAND_CARDS)
HAND_KEYS, HAND_MASKS = CARD_KEYS[HAND_CARDS].sum(axis=1), CARD_MASKS[HAND_CARDS].sum(axis=1)
HAND_OF_CARDS = np.zeros((DECK, DECK), np.int64)
HAND_OF_CARDS[*HAND_CARDS.T] = HAND_OF_CARDS[*HAND_CARDS.T[::-1]] = np.arange(HANDS)


def card_name(card: int) -> str:
    """Write a card.

    >>> card_name(0), card_name(51)
    ('2c', 'As')
    """
    return RANK_LETTERS[card // SUITS] + SUIT_LETTERS[card % SUITS]


def class_name(high: int, low: int, is_suited: bool) -> str:
    """Write a class from its ranks, such as AKs, AKo or AA."""
    return RANK_LETTERS[high] + RANK_LETTERS[low] + ("" if high == low else "os"[is_suited])


# As the usual grid is read: from aces, row by row, with suited hands above the pairs.
CLASS_NAMES = [
    class_name(max(row, column), min(row, column), row > column)
    for row in reversed(range(RANKS))
    for column in reversed(range(RANKS))
]
CLASSES = len(CLASS_NAMES)
CLASS_BY_NAME = {name: index for index, name in enumerate(CLASS_NAMES)}
CLASS_OF_HAND = np.array(
    [
        CLASS_BY_NAME[class_name(high // SUITS, low // SUITS, high % SUITS == low % SUITS)]
        for low, high in HAND_CARDS.tolist()
    ]
)
CLASS_SIZES = np.bincount(CLASS_OF_HAND)


def share_of_hands(frequencies: Floats) -> float:
    """Return the fraction of all hands that a frequency for each class adds up to."""
    return float((frequencies * CLASS_SIZES).sum()) / HANDS


def mask_of(cards: Iterable[int]) -> int:
    """Return the cards' bit mask, as `kernels.evaluator` defines it."""
    return int(CARD_MASKS[list(cards)].sum())


def key_of(cards: Iterable[int]) -> int:
    """Return the sum of the cards' keys, as `kernels.evaluator` defines them."""
    return int(CARD_KEYS[list(cards)].sum())


@cache
def suit_swaps() -> tuple[Integers, Integers]:
    """Return each card and hand under the 24 suit permutations, as [swap, card], [swap, hand]."""
    ranks, suits = np.divmod(np.arange(DECK), SUITS)
    cards = ranks * SUITS + np.array(list(permutations(range(SUITS))))[:, suits]
    return cards, HAND_OF_CARDS[cards[:, HAND_CARDS[:, 0]], cards[:, HAND_CARDS[:, 1]]]
