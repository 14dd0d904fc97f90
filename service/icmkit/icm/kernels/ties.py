"""Give equal stacks identical results, whatever order their sums were taken in."""

import numpy as np

from icmkit.jit.arrays import Floats
from icmkit.jit.compiling import helper

_MAX_PAIRWISE_PLAYERS = 24
_GOLDEN_RATIO_BITS = np.uint64(0x9E3779B97F4A7C15)


@helper
def equalise_ties(stacks: Floats, values: Floats) -> None:
    """Copy to each player the value of the first player with the same stack."""
    players = len(stacks)
    if players <= _MAX_PAIRWISE_PLAYERS:
        for player in range(players):
            for earlier in range(player):
                if stacks[earlier] == stacks[player]:
                    values[player] = values[earlier]
        return

    # An open-addressed hash table of seats, counted from 1, which is never over half full.
    size_bits = 6
    while 1 << size_bits < 2 * players:
        size_bits += 1
    seats = np.zeros(1 << size_bits, np.int32)
    bits = stacks.view(np.uint64)
    for player in range(players):
        mixed = (bits[player] ^ (bits[player] >> np.uint64(32))) * _GOLDEN_RATIO_BITS
        slot = np.int64(mixed >> np.uint64(64 - size_bits))
        while seats[slot] and stacks[seats[slot] - 1] != stacks[player]:
            slot = (slot + 1) & (len(seats) - 1)
        if seats[slot]:
            values[player] = values[seats[slot] - 1]
        else:
            seats[slot] = player + 1
