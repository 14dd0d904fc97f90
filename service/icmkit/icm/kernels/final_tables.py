"""Prize equity at up to sixteen small tables at once, with a table in each lane.

It is the sum over subsets of `subsets.py`. A set of players is split into a low and a high half, so
that the chips outside it take one addition, and its part of all the equities two.
"""

import numpy as np

from icmkit.icm.kernels.subsets import next_of_same_size
from icmkit.jit.arrays import Floats
from icmkit.jit.bits import trailing_zeros
from icmkit.jit.compiling import inlined, kernel
from icmkit.jit.lanes import WIDTH, load, multiply_add, repeat, store

MAX_PLAYERS_IN_LANES = 10

_HALF = MAX_PLAYERS_IN_LANES // 2
_HALF_SETS = 1 << _HALF
_OUTSIDE, _WON, _PER_CHIP = 0, 2 * _HALF_SETS, 4 * _HALF_SETS  # Where each starts in the scratch.
_ALIGNMENT = 64  # In bytes. A vector that straddles two cache lines loads at half the speed.


@inlined
def make_scratch(players: int) -> Floats:
    """Return the room that `value_lanes` needs, for tables of up to so many."""
    rows = _PER_CHIP + (1 << players)
    room = np.empty(rows * WIDTH + _ALIGNMENT // 8)
    skipped = -np.int64(room.ctypes.data) % _ALIGNMENT // 8
    return room[skipped : skipped + rows * WIDTH].reshape(rows, WIDTH)


@kernel
def value_lanes(chips: Floats, prizes: Floats, players: int, places: int, scratch: Floats) -> None:
    """Replace `chips`, as [player, table], with the equities in `prizes`, as [place, table]."""
    for half in range(2):
        first, start = half * _HALF, half * _HALF_SETS
        everyone = (1 << _count_half(players, half)) - 1
        store(scratch, _OUTSIDE + start + everyone, repeat(0.0))
        store(scratch, _WON + start + everyone, repeat(0.0))
        for placed in range(everyone - 1, -1, -1):
            # Added up, since subtracting from the total would lose small stacks beside a giant.
            free = trailing_zeros(~placed)
            others = load(scratch, _OUTSIDE + start + (placed | 1 << free))
            store(scratch, _OUTSIDE + start + placed, others + load(chips, first + free))
            store(scratch, _WON + start + placed, repeat(0.0))

    for place in range(places):
        placed, prize = (1 << place) - 1, load(prizes, place)
        while placed < 1 << players:
            chance, members = repeat(0.0 if place else 1.0), placed
            for _ in range(place):
                player = trailing_zeros(members)
                before = load(scratch, _PER_CHIP + (placed ^ (1 << player)))
                chance = multiply_add(before, load(chips, player), chance)
                members &= members - 1
            low, high = placed % _HALF_SETS, _HALF_SETS + placed // _HALF_SETS
            per_chip = chance / (load(scratch, _OUTSIDE + low) + load(scratch, _OUTSIDE + high))
            store(scratch, _PER_CHIP + placed, per_chip)
            store(scratch, _WON + low, multiply_add(per_chip, prize, load(scratch, _WON + low)))
            store(scratch, _WON + high, multiply_add(per_chip, prize, load(scratch, _WON + high)))
            placed = next_of_same_size(placed) if place else 1 << players

    for player in range(players):
        half, bit, won = player // _HALF, 1 << player % _HALF, repeat(0.0)
        for placed in range(1 << _count_half(players, half)):
            if not placed & bit:
                won += load(scratch, _WON + half * _HALF_SETS + placed)
        store(chips, player, won * load(chips, player))


@inlined
def _count_half(players: int, half: int) -> int:
    return max(players - _HALF, 0) if half else min(players, _HALF)
