"""Exact showdowns. Each method returns the deals' weight, indexed by the winners' bit mask.

With `by_lead`, the index is the lead code that `leads.py` defines.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

import numpy as np

from icmkit.core.progress import checkpoint
from icmkit.holdem.cards import DECK, HAND_CARDS, HAND_KEYS, HAND_MASKS, key_of, mask_of, suit_swaps
from icmkit.holdem.kernels.boards import tally_boards
from icmkit.holdem.kernels.deals import DealCursor, list_deals
from icmkit.holdem.kernels.evaluator import load_strengths
from icmkit.holdem.kernels.groups import rank_groups
from icmkit.holdem.kernels.heads_up import rank_hands, sweep
from icmkit.holdem.preflop import BOARDS, load_wins
from icmkit.holdem.spots import Spot
from icmkit.jit.arrays import Floats, Integers

# Work is counted in hands scored, at a few nanoseconds each.
WORK_PER_HAND = {5: 80_000, 2: 600, 1: 100, 0: 12}  # By the board cards to come.
_WORK_PER_STEP = 10
_STEPS_PER_CHUNK = 20_000
_WORK_PER_CHECKPOINT = 30_000_000
_INTEGER_WEIGHT_SCALE = 10**15  # The sum of 1,326 of these fits 63 bits.
_WHOLE_DECK = mask_of(range(DECK))
_HEADS_UP_WINNERS_BY_LEAD = [0b01, 0b11, 0b10]


Plan = Callable[[], Floats]  # An exact calculation that is ready to run.


def plan_exact(spot: Spot, max_work: int, *, by_lead: bool = False) -> Plan | None:
    """Return a function that runs the quickest exact method, or None if it exceeds `max_work`."""
    if spot.players == 2 and (spot.board or not spot.dead):
        tally = partial(_sweep_boards if spot.board else _look_up, spot)
        return (lambda: tally()[_HEADS_UP_WINNERS_BY_LEAD]) if by_lead else tally

    deal = np.concatenate(spot.hands)
    if len(deal) == spot.players and len(set(HAND_CARDS[deal].flat)) == 2 * spot.players:
        return partial(tally_deals, deal[None], np.ones(1), spot.board, spot.dead, by_lead)

    work_per_deal = WORK_PER_HAND[spot.missing] * spot.players
    if _min_deals(spot) * work_per_deal > max_work:
        return None
    work = 0
    for deals, _ in _list_deals(spot):
        work += max(len(deals) * work_per_deal, _STEPS_PER_CHUNK * _WORK_PER_STEP)
        if work > max_work:
            return None
    return partial(_tally_every_deal, spot, by_lead)


def _min_deals(spot: Spot) -> int:
    """Return a quick lower bound on the number of deals, up to swaps of suits."""
    by_size = enumerate(sorted(spot.hands, key=len))
    free = (
        len(hands) - 2 * earlier * int(np.bincount(HAND_CARDS[hands].ravel()).max())
        for earlier, hands in by_size
    )
    return math.prod(max(each, 0) for each in free) // len(suit_swaps()[0])


def _list_deals(spot: Spot) -> Iterator[tuple[Integers, Floats]]:
    """Yield the deals in pieces, narrowest range first, with how many each stands for."""
    hands = sorted(spot.hands, key=len)  # Narrow ranges first meet a clash soonest.
    starts, (used, deal) = np.cumsum([0, *map(len, hands)]), np.zeros((2, spot.players), np.int64)
    cursor = DealCursor(
        np.concatenate(hands), starts, HAND_MASKS, _symmetries(spot), starts[:-1].copy(), used, deal
    )
    deals = np.empty((_STEPS_PER_CHUNK, spot.players), np.int64)
    copies, player = np.empty(_STEPS_PER_CHUNK), 0
    while player >= 0:
        checkpoint()
        count, player = list_deals(cursor, player, deals, copies)
        yield deals[:count], copies[:count]


def _tally_every_deal(spot: Spot, by_lead: bool) -> Floats:
    columns = np.argsort(np.argsort(list(map(len, spot.hands)), kind="stable"))
    tally = np.zeros(3 ** (spot.players - 1) if by_lead else 1 << spot.players)
    step = _WORK_PER_CHECKPOINT // (WORK_PER_HAND[spot.missing] * spot.players)
    for listed, copies in _list_deals(spot):
        deals = listed.take(columns, axis=1)
        weights = copies * spot.weights[np.arange(spot.players), deals].prod(axis=1)
        for start in range(0, len(deals), step):
            checkpoint()
            piece = slice(start, start + step)
            tally += tally_deals(deals[piece], weights[piece], spot.board, spot.dead, by_lead)
    return tally


def tally_deals(
    deals: Integers,
    weights: Floats,
    board: tuple[int, ...] = (),
    dead: tuple[int, ...] = (),
    by_lead: bool = False,
) -> Floats:
    """Count every board for each deal of hands, given as [deal, player]."""
    keys, masks = HAND_KEYS[deals] + key_of(board), HAND_MASKS[deals] | mask_of(board)
    unseen = _WHOLE_DECK & ~mask_of(board + dead)
    groups = rank_groups(5 - len(board))
    return tally_boards(load_strengths(), keys, masks, weights, unseen, groups, by_lead)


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
    wins, losses = load_wins()[first[:, None], second], load_wins()[second, first[:, None]]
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
    whole = (spot.weights.take(hands, axis=1) * _INTEGER_WEIGHT_SCALE).round()
    wins, ties = sweep(ranked, HAND_CARDS[hands], whole[0], whole[1].astype(np.int64))
    losses, _ = sweep(ranked, HAND_CARDS[hands], whole[1], whole[0].astype(np.int64))
    return np.array([0, wins, losses, ties])
