"""Exact showdowns. Each way returns their weight by set of winners, a bit for each player."""

import math
from collections.abc import Callable
from functools import partial
from itertools import combinations

import numpy as np

from icmkit.kernels.arrays import Floats, Integers
from icmkit.kernels.holdem.boards import rank_groups, tally_boards
from icmkit.kernels.holdem.deals import TOO_MANY, list_deals
from icmkit.kernels.holdem.evaluator import load_strengths
from icmkit.kernels.holdem.heads_up import rank_hands, sweep
from icmkit.maths.holdem.cards import (
    DECK,
    HAND_CARDS,
    HAND_KEYS,
    HAND_MASKS,
    key_of,
    mask_of,
    suit_swaps,
)
from icmkit.maths.holdem.preflop import BOARDS, load_wins
from icmkit.maths.holdem.spots import Spot

# Work is counted in hands scored, at a few nanoseconds each.
_WORK_PER_HAND = {5: 80_000, 2: 600, 1: 100, 0: 25}  # By the board cards to come.
_WORK_PER_STEP = 20
_MOST_DEALS = 2_000_000
_WHOLE_WEIGHT = 10**15  # The sum of 1,326 of these fits 63 bits.


Plan = Callable[[], Floats]  # An exact calculation that is ready to run.


def plan_exact(spot: Spot, most_work: int) -> Plan | None:
    """Return the quickest exact way, or None if it would take more work than is allowed."""
    sizes = list(map(len, spot.hands))
    if spot.players == 2 and spot.board:
        return partial(_sweep_boards, spot)
    if spot.players == 2 and not spot.dead:
        return partial(_look_up, spot)

    work_per_deal = _WORK_PER_HAND[spot.missing] * spot.players
    room = min(max(most_work // work_per_deal, 1), math.prod(sizes), _MOST_DEALS)
    order = np.argsort(sizes, kind="stable")  # Narrow ranges first meet a clash soonest.
    deals, copies = np.empty((room, spot.players), np.int64), np.empty(room)
    count = list_deals(
        np.concatenate([spot.hands[player] for player in order]),
        np.cumsum([0, *sorted(sizes)]),
        HAND_MASKS,
        _symmetries(spot),
        most_work // _WORK_PER_STEP,
        deals,
        copies,
    )
    if count == TOO_MANY:
        return None
    deals = deals[:count].take(np.argsort(order), axis=1)
    weights = copies[:count] * spot.weights[np.arange(spot.players), deals].prod(axis=1)
    return partial(tally_deals, deals, weights, spot.board, spot.dead)


def tally_deals(
    deals: Integers, weights: Floats, board: tuple[int, ...] = (), dead: tuple[int, ...] = ()
) -> Floats:
    """Count every board for each deal of hands, given as [deal, player]."""
    keys, masks = HAND_KEYS[deals] + key_of(board), HAND_MASKS[deals] | mask_of(board)
    unseen = mask_of(range(DECK)) & ~mask_of(board + dead)
    return tally_boards(load_strengths(), keys, masks, weights, unseen, rank_groups(5 - len(board)))


def _symmetries(spot: Spot) -> Integers:
    """Return the swaps of suits that change neither a range nor the seen cards."""
    cards, hands = suit_swaps()
    is_kept = np.ones(len(cards), np.bool_)
    for seen in (spot.board, spot.dead):
        is_kept &= (np.sort(cards[:, list(seen)]) == sorted(seen)).all(axis=1)
    for weights, held in zip(spot.weights, spot.hands, strict=True):
        is_kept &= (weights[hands[:, held]] == weights[held]).all(axis=1)
    return np.ascontiguousarray(hands[is_kept])


def _look_up(spot: Spot) -> Floats:
    first, second = spot.hands
    wins, losses = load_wins()[np.ix_(first, second)], load_wins()[np.ix_(second, first)].T
    ties = (BOARDS - wins - losses) * (HAND_MASKS[first, None] & HAND_MASKS[second] == 0)
    own, rival = spot.weights[0, first], spot.weights[1, second]
    # Summed by NumPy and not by BLAS, whose threads would make the last digits vary.
    return np.array(
        [0, *(((each * rival).sum(axis=1) * own).sum() for each in (wins, losses, ties))]
    )


def _sweep_boards(spot: Spot) -> Floats:
    hands = np.union1d(*spot.hands)
    boards = [spot.board + rest for rest in combinations(spot.deck, spot.missing)]
    board_keys, board_masks = (np.array(list(map(of, boards))) for of in (key_of, mask_of))
    ranked = rank_hands(
        load_strengths(), board_keys, board_masks, HAND_KEYS[hands], HAND_MASKS[hands]
    )
    ranked.sort()
    whole = (spot.weights.take(hands, axis=1) * _WHOLE_WEIGHT).round()
    wins, ties = sweep(ranked, HAND_CARDS[hands], whole[0], whole[1].astype(np.int64))
    losses, _ = sweep(ranked, HAND_CARDS[hands], whole[1], whole[0].astype(np.int64))
    return np.array([0, wins, losses, ties])
