"""The accuracy checks that every ICM result must pass before it is returned."""

import numpy as np

from icmkit.icm.kernels.ties import equalise_ties
from icmkit.jit.arrays import Floats
from icmkit.jit.compiling import helper, kernel

TOLERANCE = 2e-12
_UNDERFLOW = 1e-290  # Amounts this small have no relative precision to check.


@kernel
def tidy_and_check(stacks: Floats, prizes: Floats, values: Floats) -> bool:
    """Tell whether the values lie between 0 and first prize and sum to the prizes.

    Also tidies their rounding in place: into that range, and identical for equal stacks.
    """
    slack = TOLERANCE * prizes[0] + _UNDERFLOW
    for player in range(len(values)):
        if not -slack <= values[player] <= prizes[0] + slack:
            return False
        values[player] = min(max(values[player], 0.0), prizes[0])
    equalise_ties(stacks, values)
    pool = kahan_sum(prizes)
    return abs(kahan_sum(values) - pool) <= TOLERANCE * pool + _UNDERFLOW


@kernel
def tidy_and_check_places(stacks: Floats, by_place: Floats, by_player: Floats) -> bool:
    """Tell whether each place is taken once and, given all places, each player takes one.

    Also copies the tidied probabilities from [place, player] into [player, place].
    """
    players, places = by_player.shape
    one_place = np.ones(1)
    for place in range(places):
        if not tidy_and_check(stacks, one_place, by_place[place][:players]):
            return False
        for player in range(players):
            by_player[player, place] = by_place[place, player]
    for player in range(players if places == players else 0):
        if abs(kahan_sum(by_player[player]) - 1) > TOLERANCE:
            return False
    return True


@helper
def kahan_sum(values: Floats) -> float:
    """Add up with Kahan's correction, so that the error does not grow with the field."""
    total = lost = 0.0
    for value in values:
        addend = value - lost
        before, total = total, total + addend
        lost = (total - before) - addend
    return total
