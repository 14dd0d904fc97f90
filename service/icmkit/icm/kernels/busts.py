"""Prize equity for many endings of one hand, in which a few players may have gone out."""

import numpy as np

from icmkit.icm.kernels.tables import value_tables
from icmkit.jit.arrays import Flags, Floats
from icmkit.jit.compiling import helper, kernel

_STACKS_PER_BLOCK = 2**14


@kernel
def value_endings(endings: Floats, prizes: Floats, before: Floats) -> tuple[Floats, Flags]:
    """Return the equities as [ending, player], and which endings `value_tables` valued.

    The players who are out get their prizes in every ending. `before` has a row for each hand, and
    each hand has an equal number of the endings.
    """
    count, players = endings.shape
    equities, is_valued = np.zeros((count, players)), np.empty(count, np.bool_)
    step = _STACKS_PER_BLOCK // players + 1
    for first in range(0, count, step):
        block = slice(first, first + step)
        _value_survivors(endings[block], prizes, equities[block], is_valued[block])
    for ending in range(count):
        left = 0
        for player in range(players):
            left += endings[ending, player] > 0
        for player in range(players if left < len(prizes) else 0):
            if endings[ending, player] <= 0:
                hand = before[ending * len(before) // count]
                equities[ending, player] = _pay_bust(endings[ending], prizes[left:], hand, player)
    return equities, is_valued


@helper
def _value_survivors(endings: Floats, prizes: Floats, equities: Floats, is_valued: Flags) -> None:
    count, players = endings.shape
    stacks, starts = np.empty(endings.size + 1), np.zeros(count + 1, np.int64)
    for ending in range(count):
        filled = starts[ending]
        for player in range(players):
            stacks[filled] = endings[ending, player]
            filled += endings[ending, player] > 0
        starts[ending + 1] = filled
    values, was_valued = value_tables(stacks, starts, prizes, np.array([0, len(prizes)]))
    for ending in range(count):
        valued, is_valued[ending] = starts[ending], was_valued[ending]
        for player in range(players):
            if endings[ending, player] > 0:
                equities[ending, player] = values[valued]
                valued += 1


@helper
def _pay_bust(stacks: Floats, prizes: Floats, before: Floats, player: int) -> float:
    """Return the mean prize of the places that the player shares with equal stacks."""
    above = equal = 0
    for other in range(len(stacks)):
        if stacks[other] <= 0:
            above += before[other] > before[player]
            equal += before[other] == before[player]
    total = 0.0
    for place in range(above, min(above + equal, len(prizes))):
        total += prizes[place]
    return total / equal
