"""Sample how every three classes of hands finish against each other, and against random hands.

One sample is a board, three random hands, and a hand of each class for each of three players. It
serves all 818,805 triples of classes at once. Comparisons are packed as bits, 64 samples to a word,
so counting one finishing order is two ANDs and a population count.
"""

from itertools import permutations
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

from icmkit.holdem.cards import CLASS_OF_HAND, CLASS_SIZES, CLASSES, DECK, HAND_KEYS, HAND_MASKS
from icmkit.holdem.kernels.evaluator import CARD_KEYS, CARD_MASKS, load_strengths, strength
from icmkit.holdem.three_way import ORDERS
from icmkit.jit.arrays import Floats

SAMPLES_PER_CHUNK = 4096
RANDOM_HANDS = 3

_HANDS_BY_CLASS = np.argsort(CLASS_OF_HAND, kind="stable")
_CLASS_STARTS = np.cumsum(CLASS_SIZES) - CLASS_SIZES


def count_finishes(chunks: int, seed: int = 0) -> dict[int, Floats]:
    """Return, for one, two and three players, the chance of each result given their classes.

    The axes are a class for each player, the order, and an event. Event 0 is the order alone.
    Events 1 + 2p and 2 + 2p add that player p beats one random hand, and all three. A coin
    decides a tie with a random hand.
    """
    random, tables = np.random.default_rng(seed), load_strengths()
    counts = {n: np.zeros((*[CLASSES] * n, len(ORDERS[n]), 1 + 2 * n), np.uint32) for n in ORDERS}
    for _ in range(chunks):
        cards = random.permuted(np.tile(np.arange(DECK), (SAMPLES_PER_CHUNK, 1)), axis=1)
        picks = random.integers(CLASS_SIZES[:, None], size=(3, CLASSES, SAMPLES_PER_CHUNK))
        hands = _HANDS_BY_CLASS[_CLASS_STARTS[:, None] + picks]
        coins = random.integers(2, size=(SAMPLES_PER_CHUNK, RANDOM_HANDS))
        scores, beaten = _score(tables, cards, hands, coins)
        masks, is_live = HAND_MASKS[hands], scores >= 0
        # [player, class, event, word]
        beats = _pack(np.stack([is_live & (beaten & 1 == 1), is_live & (beaten == 7)], axis=2))
        pairs = [_compare(scores[[i, j]], masks[[i, j]]) for i, j in ((0, 1), (0, 2), (1, 2))]
        counts[1][:, 0, 0] += is_live.sum(axis=(0, 2), dtype=np.uint32)
        counts[1][:, 0, 1:] += np.bitwise_count(beats).sum(axis=(0, 3), dtype=np.uint32)
        _count_pairs(pairs[0], beats, ORDERS[2], counts[2])
        _count_triples(*pairs, beats, ORDERS[3], counts[3])
    return {players: _as_chances(counts[players]) for players in ORDERS}


def _pack(flags: Any) -> Any:
    return np.packbits(flags, axis=-1).view(np.uint64)


@numba.njit
def _score(tables: Any, cards: Any, hands: Any, coins: Any) -> tuple[Any, Any]:
    """Return each hand's strength, or -1 if its cards are taken, and the random hands it beats."""
    scores, beaten = np.full(hands.shape, -1, np.int32), np.zeros(hands.shape, np.uint8)
    rivals = np.empty(RANDOM_HANDS, np.int64)
    for sample in range(len(cards)):
        board = cards[sample, :5]
        key, mask = CARD_KEYS[board].sum(), CARD_MASKS[board].sum()
        taken = CARD_MASKS[cards[sample, : 5 + 2 * RANDOM_HANDS]].sum()
        for rival in range(RANDOM_HANDS):
            held = cards[sample, 5 + 2 * rival : 7 + 2 * rival]
            rivals[rival] = strength(
                tables, key + CARD_KEYS[held].sum(), mask | CARD_MASKS[held].sum()
            )
        for player, held_class in np.ndindex(hands.shape[:2]):
            hand = hands[player, held_class, sample]
            if not HAND_MASKS[hand] & taken:
                score = strength(tables, key + HAND_KEYS[hand], mask | HAND_MASKS[hand])
                scores[player, held_class, sample] = score
                for rival in range(RANDOM_HANDS):
                    beaten[player, held_class, sample] |= (
                        score + coins[sample, rival] > rivals[rival]
                    ) << rival
    return scores, beaten


def _compare(scores: Any, masks: Any) -> Any:
    """Return, by [class, class, result, word], where the first player wins, ties and loses."""
    rows = []
    for score, mask in zip(scores[0], masks[0], strict=True):
        is_legal = _pack((masks[1] & mask == 0) & (scores[1] >= 0)) & _pack(score >= 0)
        wins, losses = _pack(score > scores[1]), _pack(score < scores[1])
        rows.append(np.stack([wins, ~(wins | losses), losses], axis=1) & is_legal[:, None])
    return np.array(rows)


@intrinsic
def _count_bits(_typing: Any, word: Any) -> Any:
    return numba.uint64(numba.uint64), lambda _, builder, __, values: builder.ctpop(values[0])


@numba.njit(inline="always")
def _count_both(one: Any, other: Any) -> int:
    count = np.uint64(0)
    for word in range(len(one)):
        count += _count_bits(one[word] & other[word])
    return count


@numba.njit
def _count_pairs(pair: Any, beats: Any, orders: Any, counts: Any) -> None:
    for a, b, order in np.ndindex(counts.shape[:3]):
        bits = pair[a, b, 1 + np.sign(orders[order, 0] - orders[order, 1])]
        counts[a, b, order, 0] += _count_both(bits, bits)
        for event in range(2):
            counts[a, b, order, 1 + event] += _count_both(bits, beats[0, a, event])
            counts[a, b, order, 3 + event] += _count_both(bits, beats[1, b, event])


@numba.njit(_nrt=False)
def _count_triple(ab: Any, ac: Any, bc: Any, of_a: Any, of_b: Any, of_c: Any, counts: Any) -> None:
    alone = a1 = a3 = b1 = b3 = c1 = c3 = np.uint64(0)
    for word in range(len(ab)):
        bits = ab[word] & ac[word] & bc[word]
        alone += _count_bits(bits)
        a1, a3 = a1 + _count_bits(bits & of_a[0, word]), a3 + _count_bits(bits & of_a[1, word])
        b1, b3 = b1 + _count_bits(bits & of_b[0, word]), b3 + _count_bits(bits & of_b[1, word])
        c1, c3 = c1 + _count_bits(bits & of_c[0, word]), c3 + _count_bits(bits & of_c[1, word])
    for event, count in enumerate((alone, a1, a3, b1, b3, c1, c3)):
        counts[event] += count


@numba.njit(_nrt=False)
def _count_triples(ab: Any, ac: Any, bc: Any, beats: Any, orders: Any, counts: Any) -> None:
    """Count the triples whose classes are in rising order. `_as_chances` fills in the others."""
    for b in range(CLASSES):
        for a in range(b + 1):
            for c in range(b, CLASSES):
                for order in range(len(orders)):
                    first, second, third = orders[order, 0], orders[order, 1], orders[order, 2]
                    _count_triple(
                        ab[a, b, 1 + np.sign(first - second)],
                        ac[a, c, 1 + np.sign(first - third)],
                        bc[b, c, 1 + np.sign(second - third)],
                        beats[0, a],
                        beats[1, b],
                        beats[2, c],
                        counts[a, b, c, order],
                    )


def _as_chances(counts: Any) -> Floats:
    """Add up the counts over every way to seat the players, and divide by the samples."""
    players = counts.ndim - 2
    orders, total = ORDERS[players].tolist(), np.zeros(counts.shape, np.float32)
    for seating in permutations(range(players)):
        seats = np.argsort(seating).tolist()
        seated = counts.transpose(*seating, players, players + 1)
        events = [0, *(1 + 2 * seat + event for seat in seating for event in range(2))]
        for order, places in enumerate(orders):
            total[..., order, :] += seated[..., orders.index([places[s] for s in seats]), :][
                ..., events
            ]
    total /= np.maximum(total[..., 0].sum(axis=-1), 1)[..., None, None]
    return total
