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
def tidy_and_check_places(chances: Floats) -> bool:
    """Tell whether each place is taken once and, given all places, each player takes one.

    Also tidies the rounding of the chances, which are by [player, place], into the range 0 to 1.
    """
    players, places = chances.shape
    sums, lost, strays = np.zeros(places), np.zeros(places), 0
    for player in range(players):
        for place in range(places):
            chance = chances[player, place]
            strays += not abs(chance - 0.5) <= 0.5 + TOLERANCE
            chances[player, place] = chance = min(max(chance, 0.0), 1.0)
            before, addend = sums[place], chance - lost[place]
            sums[place] = after = before + addend
            lost[place] = (after - before) - addend
        if places == players:
            own = 0.0
            for place in range(places):
                own += chances[player, place]
            strays += abs(own - 1) > TOLERANCE
    for place in range(places):
        strays += abs(sums[place] - 1) > TOLERANCE
    return not strays


@helper
def kahan_sum(values: Floats) -> float:
    """Add up with Kahan's correction, so that the error does not grow with the field."""
    total = lost = 0.0
    for value in values:
        addend = value - lost
        before, total = total, total + addend
        lost = (total - before) - addend
    return total
