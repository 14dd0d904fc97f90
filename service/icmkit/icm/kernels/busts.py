"""Prize equity for many endings of one hand, in which a few players may have gone out."""

import numpy as np

from icmkit.icm.kernels.tables import UNVALUED, value_table
from icmkit.jit.arrays import Flags, Floats
from icmkit.jit.compiling import helper, kernel


@kernel
def value_endings(endings: Floats, prizes: Floats, before: Floats) -> tuple[Floats, Flags]:
    """Return the equities as [ending, player], and which endings `value_table` valued.

    The players who are out get their prizes in every ending. `before` has a row for each hand, and
    each hand has an equal number of the endings.
    """
    count, players = endings.shape
    equities, is_valued = np.zeros((count, players)), np.empty(count, np.bool_)
    stacks, values = np.empty(players), np.empty(players)
    for ending in range(count):
        left = 0
        for stack in endings[ending]:
            stacks[left] = stack
            left += stack > 0
        is_valued[ending] = value_table(stacks[:left], prizes, values[:left]) != UNVALUED
        valued = 0
        for player in range(players):
            if endings[ending, player] > 0:
                equities[ending, player] = values[valued]
                valued += 1
            elif left < len(prizes):
                hand = before[ending * len(before) // count]
                equities[ending, player] = _pay_bust(endings[ending], prizes[left:], hand, player)
    return equities, is_valued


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
