"""Slow, obvious showdowns: every deal and every board, judged by phevaluator."""

from itertools import combinations, product

import numpy as np
from phevaluator import evaluate_cards


def slow_showdown(ranges, board=(), dead=()):
    """Return equity, win and tie by player. Each range maps two cards to a weight."""
    totals, weight_seen = np.zeros((3, len(ranges))), 0.0
    for hands in product(*ranges):
        seen = [*board, *dead, *(card for hand in hands for card in hand)]
        if len(set(seen)) < len(seen):
            continue
        weight = np.prod([weights[hand] for weights, hand in zip(ranges, hands, strict=True)])
        for rest in combinations(set(range(52)) - set(seen), 5 - len(board)):
            places = [evaluate_cards(*board, *rest, *hand) for hand in hands]
            winners = [player for player, place in enumerate(places) if place == min(places)]
            for player in winners:
                totals[0, player] += weight / len(winners)
                totals[1 if len(winners) == 1 else 2, player] += weight
            weight_seen += weight
    return totals / weight_seen if weight_seen else None
