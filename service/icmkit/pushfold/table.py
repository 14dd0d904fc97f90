"""Who sits where, and what they must post."""

import numpy as np

from icmkit.jit.arrays import Floats
from icmkit.tournament.pots import Hand

_LATE_POSITIONS = ("LJ", "HJ", "CO", "BTN", "SB", "BB")


def positions(seats: int) -> list[str]:
    """Name the seats in order of action.

    >>> positions(2), positions(6), positions(9)[:4]
    (['SB', 'BB'], ['UTG', 'HJ', 'CO', 'BTN', 'SB', 'BB'], ['UTG', 'UTG+1', 'UTG+2', 'LJ'])
    """
    if seats < len(_LATE_POSITIONS):
        return list(_LATE_POSITIONS[-seats:])
    late = _LATE_POSITIONS[1 - seats :]
    return ["UTG", *(f"UTG+{seat}" for seat in range(1, seats - len(late))), *late]


def post_blinds(
    stacks: Floats,
    small_blind: float = 0.5,
    big_blind: float = 1.0,
    ante: float = 0.0,
    big_blind_ante: float = 0.0,
) -> Hand:
    """Return the hand with blinds and antes posted.

    A short big blind pays its blind before its ante. Other seats pay their ante first.

    >>> hand = post_blinds(np.array([9.0, 1.5]), big_blind_ante=1)
    >>> hand.posted.tolist(), hand.antes.tolist()
    ([0.5, 1.0], [0.0, 0.5])
    """
    antes, posted = np.minimum(stacks, ante), np.zeros(len(stacks))
    posted[-2:] = min(small_blind, stacks[-2] - antes[-2]), min(big_blind, stacks[-1])
    antes[-1] = min(ante + big_blind_ante, stacks[-1] - posted[-1])
    return Hand(stacks, antes, posted)
