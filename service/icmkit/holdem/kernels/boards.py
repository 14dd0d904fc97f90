"""Exact showdowns of known hands, over every board.

Boards are grouped by their ranks: 6,188 groups stand for up to 1,712,304 boards. Suits are told
apart only where one of them makes a flush, and at most one suit can.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from icmkit.holdem.kernels.evaluator import (
    ALL_RANKS,
    RANK_KEYS,
    RANKS,
    SUIT_BITS,
    SUITS,
    Strengths,
    count_bits,
    strength_of_ranks,
)
from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import hot_loop, inlined, kernel

_BOARD, _FLUSH = 5, 5
_CHOOSE = np.array([[comb(cards, taken) for taken in range(6)] for cards in range(5)])
_DISTINCT, _KEY = 2 * _BOARD, 2 * _BOARD + 1


class _Scratch(NamedTuple):
    """Arrays that are filled afresh for each deal."""

    left: Integers  # The cards in the deck, by rank.
    needed: Integers  # How many more of each suit make someone's flush.
    suited: Integers  # The ranks held, by [suit, player].
    plain: Integers  # Each player's strength without a flush.
    cases: Integers


@cache
def rank_groups(cards: int) -> Integers:
    """Return a row for each way to choose the ranks of `cards` board cards.

    Its columns are five ranks and their five counts, padded with 0, then `_DISTINCT` and `_KEY`.
    """
    groups = []
    for chosen in combinations_with_replacement(range(RANKS), cards):
        ranks = sorted(set(chosen))
        padding, key = [0] * (_BOARD - len(ranks)), sum(RANK_KEYS[rank] for rank in chosen)
        groups.append([*ranks, *padding, *map(chosen.count, ranks), *padding, len(ranks), key])
    return np.array(groups, np.int64)


@kernel
def tally_boards(
    tables: Strengths,
    keys: Integers,
    masks: Integers,
    weights: Floats,
    unseen: int,
    groups: Integers,
    by_lead: bool = False,
) -> Floats:
    """Return the weighted count of boards, indexed by the bit mask of the winners.

    `keys` and `masks` are by [deal, player], with the known board in them. `unseen` is the mask of
    all cards but the known board and the dead ones. With `by_lead`, the index is the lead code
    that `holdem/leads.py` defines.
    """
    players = keys.shape[1]
    tally = np.zeros(3 ** (players - 1) if by_lead else 1 << players)
    scratch = _Scratch(
        np.empty(RANKS, np.int64),
        np.empty(SUITS, np.int64),
        np.empty((SUITS, players), np.int64),
        np.empty(players, np.int64),
        np.empty((3, 2**_BOARD + 1), np.int64),
    )
    for deal in range(len(weights)):
        deck = _prepare_deal(masks[deal], unseen, scratch)
        _tally_deal(tables, keys[deal], weights[deal], groups, deck, scratch, tally, by_lead)
    return tally


@hot_loop
def _tally_deal(
    tables: Strengths,
    keys: Integers,
    weight: float,
    groups: Integers,
    deck: int,
    scratch: _Scratch,
    tally: Floats,
    by_lead: bool,
) -> None:
    left, needed, suited, plain, cases = scratch
    for group in groups:
        boards = 1
        for at in range(group[_DISTINCT]):
            boards *= _CHOOSE[left[group[at]], group[_BOARD + at]]
        if not boards:
            continue
        for player in range(len(keys)):
            plain[player] = strength_of_ranks(tables, keys[player] + group[_KEY])
        for suit in range(SUITS):
            if needed[suit] <= group[_DISTINCT]:
                in_deck = (deck >> (SUIT_BITS * suit)) & ALL_RANKS
                for case in range(_list_flushes(group, left, in_deck, needed[suit], cases)):
                    ranks, ways = cases[0, case], cases[1, case]
                    tally[_result(tables, plain, suited[suit], ranks, by_lead)] += ways * weight
                    boards -= ways
        if boards:
            tally[_result(tables, plain, suited[0], 0, by_lead)] += boards * weight


@inlined
def _prepare_deal(masks: Integers, deck: int, scratch: _Scratch) -> int:
    """Fill in `left`, `needed` and `suited` for one deal, and return the remaining deck's mask."""
    left, needed, suited = scratch.left, scratch.needed, scratch.suited
    for suit in range(SUITS):
        needed[suit] = _FLUSH
        for player in range(len(masks)):
            suited[suit, player] = (masks[player] >> (SUIT_BITS * suit)) & ALL_RANKS
            needed[suit] = min(needed[suit], _FLUSH - count_bits(suited[suit, player]))
            deck &= ~masks[player]
    for rank in range(RANKS):
        left[rank] = count_bits((deck >> rank) & 0x0001_0001_0001_0001)
    return deck


@inlined
def _list_flushes(
    group: Integers, left: Integers, in_deck: int, needed: int, cases: Integers
) -> int:
    """Fill `cases` with the sets of the group's ranks that give a flush, and return how many."""
    distinct, count = group[_DISTINCT], 1
    cases[0, 0], cases[1, 0], cases[2, 0] = 0, 1, distinct - needed  # Ranks, ways, misses to spare.
    for at in range(distinct):
        rank, taken = group[at], group[_BOARD + at]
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


@inlined
def _result(
    tables: Strengths, plain: Integers, suited: Integers, board_ranks: int, by_lead: bool
) -> int:
    if by_lead:
        return _lead_code(tables, plain, suited, board_ranks)
    return _winners(tables, plain, suited, board_ranks)


@inlined
def _lead_code(tables: Strengths, plain: Integers, suited: Integers, board_ranks: int) -> int:
    best = code = 0
    for player in range(len(plain)):
        value = max(plain[player], tables.by_suited_ranks[np.uint64(suited[player] | board_ranks)])
        code = 3 * code + (value >= best) + (value > best) if player else 0
        best = max(best, value)
    return code


@inlined
def _winners(tables: Strengths, plain: Integers, suited: Integers, board_ranks: int) -> int:
    best = winners = 0
    for player in range(len(plain)):
        value = max(plain[player], tables.by_suited_ranks[np.uint64(suited[player] | board_ranks)])
        winners = (winners if value <= best else 0) | (value >= best) << player
        best = max(best, value)
    return winners
