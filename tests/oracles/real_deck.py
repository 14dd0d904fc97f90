"""The game with overcalls, played out with real cards and judged by phevaluator."""

from functools import cache

import numpy as np
from phevaluator import evaluate_cards

from icmkit.holdem.cards import CLASS_OF_HAND, HAND_OF_CARDS

SEATS, DEALS = 4, 100_000


@cache
def deal():
    """Return each seat's class, and how many seats beat it, as [deal, seat]."""
    cards = np.random.default_rng(1).permuted(np.tile(np.arange(52), (DEALS, 1)), axis=1)
    hands = cards[:, 5 : 5 + 2 * SEATS].reshape(DEALS, SEATS, 2)
    ranks = np.array(
        [
            [evaluate_cards(*board, *hand) for hand in held]
            for board, held in zip(cards[:, :5].tolist(), hands.tolist(), strict=True)
        ]
    )
    places = (ranks[:, None] < ranks[..., None]).sum(axis=2)
    return CLASS_OF_HAND[HAND_OF_CARDS[hands[..., 0], hands[..., 1]]], places


def play_out(hand, payoff, frequencies):
    """Return the values as [deal, seat], and each decision's reach and gain by deal."""
    (classes, places), forced, found = deal(), hand.all_in_already, {}
    orders, order_of_deal = np.unique(places, axis=0, return_inverse=True)

    def play(seat, players, reach):
        if seat == SEATS or len(players) == 3:
            shown = [*players, *forced]
            return payoff(hand.settle(shown, orders[:, shown]))[order_of_deal]
        if seat in forced:
            return play(seat + 1, players, reach)
        if seat == SEATS - 1 and not players:
            return play(seat + 1, [seat], reach)
        decision = (*(players or [seat]), seat)
        chance = frequencies[decision][classes[:, seat]]
        going_in = play(seat + 1, [*players, seat], reach * chance)
        folding = play(seat + 1, players, reach * (1 - chance))
        found[decision] = reach, (going_in - folding)[:, seat]
        return folding + chance[:, None] * (going_in - folding)

    return play(0, [], np.ones(DEALS)), found
