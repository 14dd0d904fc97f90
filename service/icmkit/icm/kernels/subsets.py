"""Place probabilities for a small table, summed over the sets of players already placed.

Every term is positive, so even a tiny probability keeps its relative precision. The cost
doubles with each player, unless few places are asked for.
"""

import numpy as np

from icmkit.jit.arrays import Floats
from icmkit.jit.bits import trailing_zeros
from icmkit.jit.compiling import helper, kernel
from icmkit.jit.lanes import WIDTH, keep, load, repeat, store, total

_MAX_SUBSETS = 3_000  # Measured: past this the integral is quicker.


@kernel
def suits_subsets(players: int, places: int) -> bool:
    """Predict whether summing over subsets is quicker than the integral."""
    if players > WIDTH:
        return False
    subsets, of_this_size = 0, 1
    for size in range(places):
        subsets += of_this_size
        of_this_size = of_this_size * (players - size) // (size + 1)
    return subsets <= _MAX_SUBSETS


@kernel
def sum_over_subsets(stacks: Floats, places: int) -> Floats:
    """Return the probability of each of the first places, as [place, player], a player a lane.

    Only for a table that `suits_subsets`, and no more places than players.
    """
    everyone = (1 << len(stacks)) - 1
    probabilities = np.zeros((places, WIDTH))
    for player in range(len(stacks)):
        probabilities[0, player] = stacks[player]
    chips = load(probabilities, 0)
    # The chance that a set fills the first places, divided by the chips outside the set.
    chance_per_chip = np.empty(everyone + 1)
    for place in range(places):
        next_per_chip = repeat(0.0)
        placed = (1 << place) - 1
        while placed <= everyone:
            chance, members = 0.0 if place else 1.0, placed
            for _ in range(place):
                player = trailing_zeros(members)
                chance += chance_per_chip[placed ^ (1 << player)] * stacks[player]
                members &= members - 1
            # Added up, since subtracting from the total would lose small stacks beside a giant.
            chance_per_chip[placed] = per_chip = chance / total(keep(chips, ~placed))
            next_per_chip += keep(per_chip, ~placed)
            placed = next_of_same_size(placed) if place else everyone + 1
        store(probabilities, place, next_per_chip * chips)
    return probabilities


@helper
def next_of_same_size(members: int) -> int:
    """Return the next larger number with as many bits set (Gosper, HAKMEM item 175)."""
    carried = members + (members & -members)
    return int(carried | ((members ^ carried) >> (trailing_zeros(members) + 2)))
