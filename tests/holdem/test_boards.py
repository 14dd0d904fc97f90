from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phevaluator import evaluate_cards

from icmkit import InvalidInputError, holdem
from icmkit.holdem.cards import HAND_OF_CARDS
from icmkit.holdem.exact import tally_deals


def count_every_board(hands, deck):
    """Return the boards by the winners' bit mask, and by lead code."""
    by_winners, by_lead = np.zeros(2 ** len(hands)), np.zeros(3 ** (len(hands) - 1))
    for board in combinations(deck, 5):
        values = [-evaluate_cards(*board, *hand) for hand in hands]
        by_winners[sum(2**seat for seat, value in enumerate(values) if value == max(values))] += 1
        leads = [np.sign(values[seat] - max(values[:seat])) + 1 for seat in range(1, len(hands))]
        by_lead[int("".join(map(str, leads)), 3)] += 1
    return by_winners, by_lead


@settings(max_examples=60)
@given(
    # Decks in which flushes, straight flushes and full houses meet.
    st.sampled_from([range(52), range(0, 52, 2), range(28, 52), [*range(12), *range(12, 52, 4)]]),
    st.integers(2, 5),
    st.integers(5, 12),
    st.integers(0, 2**32).map(Random),
)
def test_preflop_deals_match_every_board(cards, players, left, random):
    live = random.sample(list(cards), 2 * players + left)
    deals, wanted = [], [0, 0]
    for weight in (1, 3):  # The second deal would inherit anything that the first left behind.
        random.shuffle(live)
        hands = [live[2 * seat : 2 * seat + 2] for seat in range(players)]
        deals.append([HAND_OF_CARDS[first, second] for first, second in hands])
        for by_lead, counts in enumerate(count_every_board(hands, live[2 * players :])):
            wanted[by_lead] += weight * counts
    dead = tuple(set(range(52)) - set(live))

    for by_lead in (False, True):
        tally = tally_deals(np.array(deals), np.array([1.0, 3.0]), (), dead, by_lead)
        assert tally.tolist() == wanted[by_lead].tolist()


def test_ranges_that_are_left_the_same_single_hand_have_no_deal():
    with pytest.raises(InvalidInputError) as refused:
        holdem.equity(hands=["AA", "AA", "KhKs"], dead="AcAd")

    assert [fault.code for fault in refused.value.faults] == ["no_legal_deal"]
