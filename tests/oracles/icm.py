"""Slow, obvious ICM, four ways. None shares code with the engine."""

import itertools
from fractions import Fraction

import numpy as np


def order_probability(stacks, order):
    probability, left = Fraction(1), sum(map(Fraction, stacks))
    for player in order:
        probability *= Fraction(stacks[player]) / left
        left -= Fraction(stacks[player])
    return probability


def exact_places(stacks):
    """[player][place] in fractions, from every finishing order."""
    places = [[Fraction(0)] * len(stacks) for _ in stacks]
    for order in itertools.permutations(range(len(stacks))):
        probability = order_probability(stacks, order)
        for place, player in enumerate(order):
            places[player][place] += probability
    return places


def exact_equities(stacks, prizes):
    return [
        float(sum(chance * Fraction(prize) for chance, prize in zip(row, prizes, strict=False)))
        for row in exact_places(stacks)
    ]


def places_by_size(sizes, counts, places):
    """[size][place] for one player of each of three stack sizes; the first may be numerous.

    Walks down the places, keeping the chance of each number placed of the other two sizes.
    """
    sizes = np.array(sizes, np.longdouble)
    second, third = np.indices((counts[1] + 1, counts[2] + 1))
    reached = np.zeros(second.shape, np.longdouble)
    reached[0, 0] = 1
    result = np.zeros((3, places), np.longdouble)
    for place in range(places):
        first_left = np.maximum(counts[0] - (place - second - third), 0)
        chips = (
            first_left * sizes[0],
            (counts[1] - second) * sizes[1],
            (counts[2] - third) * sizes[2],
        )
        per_chip = reached / np.maximum(sum(chips), sizes.min())
        moves = [per_chip * held for held in chips]
        result[:, place] = [move.sum() for move in moves]
        reached = moves[0]
        reached[1:, :] += moves[1][:-1, :]
        reached[:, 1:] += moves[2][:, :-1]
    return result / np.array(counts)[:, None]


def rivals_beaten(stacks, player):
    """The equity when each place pays 1 more than the next and last pays 0.

    Under the model, a player finishes above a rival in proportion to their two stacks.
    """
    stacks = np.array(stacks, np.longdouble)
    return float((stacks[player] / (stacks[player] + np.delete(stacks, player))).sum())


def clock_equity(stacks, prizes, player):
    """One player's equity from the exponential clocks, by the trapezoid rule in log time.

    The count of rivals who have rung is built up one rival at a time, with no negative term.
    """
    stacks = np.asarray(stacks, float)
    step = 0.45 / np.sqrt(len(stacks) + 10)
    first, last = np.log(1e-17 / stacks.sum()), np.log(45 / stacks[player])
    times = np.exp(first + step * np.arange((last - first) / step))
    counts = np.zeros((len(prizes), len(times)))
    counts[0] = 1
    for rival in np.delete(stacks, player):
        moved = counts[:-1] * -np.expm1(-rival * times)
        counts *= np.exp(-rival * times)
        counts[1:] += moved
    rate = stacks[player] * times
    return step * (rate * np.exp(-rate) * (np.asarray(prizes) @ counts)).sum()
