"""A *group* is all boards with the same ranks. This counts its boards, and its flushes in a suit.

`left` is the deck's cards by rank, `in_deck` its ranks of the suit, and `needed` how many board
cards of the suit give someone a flush.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from icmkit.holdem.kernels.evaluator import RANK_KEYS, RANKS, SUITS
from icmkit.jit.arrays import Integers
from icmkit.jit.compiling import inlined

BOARD = 5
DISTINCT, KEY = 2 * BOARD, 2 * BOARD + 1

_CHOOSE = np.array([[comb(cards, taken) for taken in range(6)] for cards in range(5)])
_TERM_BITS = 16  # A group has at most 4**5 boards, so no term of a polynomial carries.


@cache
def rank_groups(cards: int) -> Integers:
    """Return a row for each way to choose the ranks of `cards` board cards.

    Its columns are five ranks and their five counts, padded with 0, then `DISTINCT` and `KEY`.
    """
    groups = []
    for chosen in combinations_with_replacement(range(RANKS), cards):
        ranks = sorted(set(chosen))
        padding, key = [0] * (BOARD - len(ranks)), sum(RANK_KEYS[rank] for rank in chosen)
        groups.append([*ranks, *padding, *map(chosen.count, ranks), *padding, len(ranks), key])
    return np.array(groups, np.int64)


@inlined
def count_boards(group: Integers, left: Integers) -> int:
    """Return how many boards the group has."""
    boards = 1
    for at in range(BOARD):  # The padding counts as 1, and a loop of one length is unrolled.
        cards = np.uint64(left[np.uint64(group[at])])
        boards *= _CHOOSE[cards, np.uint64(group[BOARD + at])]
    return boards


@inlined
def fill_factors(factors: Integers, left: Integers, in_deck: int) -> None:
    """Fill in, by [rank, cards taken], the ways with the suit plus x times the ways without it."""
    for rank in range(RANKS):
        is_there = (in_deck >> rank) & 1
        others, factors[rank, 0] = left[rank] - is_there, 1
        for taken in range(1, SUITS + 1):
            without = _CHOOSE[others, taken] << _TERM_BITS
            factors[rank, taken] = is_there * _CHOOSE[others, taken - 1] + without


@inlined
def count_flushes(group: Integers, factors: Integers, needed: int) -> int:
    """Count the flush boards without listing them, where `needed` is from 3 to `DISTINCT`.

    In the product of the ranks' factors, x ** k counts the boards on which k ranks lack the suit.
    """
    product = np.uint64(1)
    for at in range(BOARD):
        product *= np.uint64(factors[np.uint64(group[at]), np.uint64(group[BOARD + at])])
    # Multiplying by 1 + x + x ** 2 turns the terms into their running sums.
    sums = product * np.uint64(1 + (1 << _TERM_BITS) + (1 << 2 * _TERM_BITS))
    misses: int = group[DISTINCT] - needed
    return np.int64(sums) >> (_TERM_BITS * misses) & (2**_TERM_BITS - 1)  # type: ignore[no-any-return]


@inlined
def list_flushes(
    group: Integers, left: Integers, in_deck: int, needed: int, cases: Integers
) -> int:
    """Fill `cases` with the sets of the group's ranks that give a flush, and return how many."""
    distinct, count = group[DISTINCT], 1
    cases[0, 0], cases[1, 0], cases[2, 0] = 0, 1, distinct - needed  # Ranks, ways, misses to spare.
    for at in range(distinct):
        rank, taken = group[at], group[BOARD + at]
        is_there = (in_deck >> rank) & 1
        others = left[rank] - is_there
        with_suit, without = is_there * _CHOOSE[others, taken - 1], _CHOOSE[others, taken]
        for case in range(count):
            # Branchless: always write, and advance only to keep it. A branch would mispredict.
            cases[0, count], cases[1, count] = cases[0, case], cases[1, case] * without
            cases[2, count] = cases[2, case] - 1
            count += cases[2, case] > 0
            cases[0, case] |= is_there << rank
            cases[1, case] *= with_suit
    return count
