import numba
import numpy as np
from phevaluator import evaluate_cards

from icmkit.holdem.kernels.evaluator import (
    CARD_KEYS,
    CARD_MASKS,
    CATEGORY_SHIFT,
    load_strengths,
    strength,
)


@numba.njit
def count_every_hand(tables):
    counts = np.zeros(2**16, np.int64)
    cards = np.arange(7)
    while cards[2] < 48:
        key = mask = 0
        for card in cards[2:]:
            key, mask = key + CARD_KEYS[card], mask | CARD_MASKS[card]
        for second in range(cards[2]):
            for first in range(second):
                pair_key, pair_mask = (
                    CARD_KEYS[first] + CARD_KEYS[second],
                    CARD_MASKS[first] | CARD_MASKS[second],
                )
                counts[strength(tables, key + pair_key, mask | pair_mask)] += 1
        at = 6
        while at > 2 and cards[at] == 45 + at:
            at -= 1
        cards[at:] = cards[at] + 1 + np.arange(7 - at)
    return counts


@numba.njit
def strengths_of(tables, hands):
    return np.array(
        [strength(tables, CARD_KEYS[hand].sum(), CARD_MASKS[hand].sum()) for hand in hands]
    )


def test_all_133_784_560_hands_fall_into_the_known_counts():
    counts = count_every_hand(load_strengths())

    by_category = counts.reshape(-1, 2**CATEGORY_SHIFT).sum(axis=1)[:9].tolist()
    assert by_category == [
        23294460,
        58627800,
        31433400,
        6461620,
        6180020,
        4047644,
        3473184,
        224848,
        41584,
    ]
    assert np.count_nonzero(counts) == 4824


def test_hands_are_ordered_and_tied_as_phevaluator_has_them():
    random = np.random.default_rng(0)
    # Short decks are rich in quads and in flushes.
    decks = [np.arange(52), *(random.choice(52, 12, replace=False) for _ in range(50))]
    decks += [np.arange(start, start + 16) for start in range(0, 37, 4)] + [
        np.arange(0, 52, 2)
    ] * 30
    hands = np.vstack(
        [
            random.permuted(np.tile(deck, (100_000 if len(deck) == 52 else 1000, 1)), axis=1)[:, :7]
            for deck in decks
        ]
    )

    ours = strengths_of(load_strengths(), hands)

    theirs = [-evaluate_cards(*hand) for hand in hands.tolist()]
    assert np.array_equal(*(np.unique(each, return_inverse=True)[1] for each in (ours, theirs)))
