"""The chance of hitting a draw."""

from math import comb

UNSEEN = {"flop": 47, "turn": 46}


def chance_of_hitting(outs: int, unseen: int, cards: int) -> float:
    """Return the chance of at least one out in the next cards.

    >>> round(chance_of_hitting(9, 47, 2), 4)
    0.3497
    """
    return (comb(unseen, cards) - comb(unseen - outs, cards)) / comb(unseen, cards)
