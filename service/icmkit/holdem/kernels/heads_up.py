"""Exact showdowns of two ranges once there is a flop: sort the hands on each board, and sweep."""

import numpy as np

from icmkit.holdem.kernels.evaluator import Strengths, strength
from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import kernel

_HAND_BITS = 11
_HAND = 2**_HAND_BITS - 1
_ANY_CARD = 52


@kernel
def rank_hands(
    tables: Strengths, board_keys: Integers, board_masks: Integers, keys: Integers, masks: Integers
) -> Integers:
    """Return `strength << _HAND_BITS | hand` by [board, hand], or -1 where they share a card."""
    ranked = np.full((len(board_keys), len(keys)), -1)
    for board in range(len(board_keys)):
        for hand in range(len(keys)):
            if not board_masks[board] & masks[hand]:
                key, mask = board_keys[board] + keys[hand], board_masks[board] | masks[hand]
                ranked[board, hand] = strength(tables, key, mask) << _HAND_BITS | hand
    return ranked


@kernel
def sweep(ranked: Integers, cards: Integers, own: Floats, rival: Integers) -> tuple[float, float]:
    """Return the weight of the showdowns that one range wins, and ties. Each row is sorted.

    The rival's weights are whole numbers, so taking out the hands that share a card is exact.
    """
    wins = ties = 0.0
    for row in ranked:
        weaker, equal = np.zeros(_ANY_CARD + 1, np.int64), np.zeros(_ANY_CARD + 1, np.int64)
        start, row_wins, row_ties = 0, 0.0, 0.0
        while start < len(row) and row[start] < 0:
            start += 1
        while start < len(row):
            stop = start
            while stop < len(row) and row[stop] >> _HAND_BITS == row[start] >> _HAND_BITS:
                hand, stop = row[stop] & _HAND, stop + 1
                for card in (cards[hand, 0], cards[hand, 1], _ANY_CARD):
                    equal[card] += rival[hand]
            for at in range(start, stop):
                hand = row[at] & _HAND
                one, other = cards[hand, 0], cards[hand, 1]
                row_wins += own[hand] * (weaker[_ANY_CARD] - weaker[one] - weaker[other])
                # The same hand was taken out twice, once for each card.
                row_ties += own[hand] * (equal[_ANY_CARD] - equal[one] - equal[other] + rival[hand])
            for at in range(start, stop):
                for card in (cards[row[at] & _HAND, 0], cards[row[at] & _HAND, 1], _ANY_CARD):
                    weaker[card], equal[card] = weaker[card] + equal[card], 0
            start = stop
        wins, ties = wins + row_wins, ties + row_ties
    return wins, ties
