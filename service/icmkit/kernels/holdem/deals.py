"""List the ways to deal each player a hand from their range, one for each pattern of suits."""

import numpy as np

from icmkit.kernels.arrays import Floats, Integers
from icmkit.kernels.compiling import helper, kernel

TOO_MANY = -1


@kernel
def list_deals(
    hands: Integers,
    starts: Integers,
    hand_masks: Integers,
    symmetries: Integers,
    most_steps: int,
    deals: Integers,
    copies: Floats,
) -> int:
    """Fill in the deals, and how many each stands for. Return their number, or `TOO_MANY`.

    Player p's hands are `hands[starts[p] : starts[p + 1]]`. `symmetries[k, hand]` is the hand under
    a swap of suits that changes nothing else.
    """
    players = len(starts) - 1
    tried, used = starts[:-1].copy(), np.zeros(players + 1, np.int64)
    deal = np.zeros(players, np.int64)
    player = count = 0
    for _ in range(most_steps):
        if tried[player] == starts[player + 1]:
            tried[player] = starts[player]
            player -= 1
            if player < 0:
                return count
            continue
        deal[player] = hand = hands[tried[player]]
        tried[player] += 1
        fixed = 0 if used[player] & hand_masks[hand] else _count_fixing(deal, player, symmetries)
        if fixed and player < players - 1:
            used[player + 1] = used[player] | hand_masks[hand]
            player += 1
        elif fixed:
            if count == len(deals):
                break
            for seat in range(players):
                deals[count, seat] = deal[seat]
            copies[count] = len(symmetries) // fixed
            count += 1
    return TOO_MANY


@helper
def _count_fixing(deal: Integers, last: int, symmetries: Integers) -> int:
    """Count the swaps that keep the hands so far, or return 0 if one gives an earlier deal."""
    fixing = 0
    for swap in range(len(symmetries)):
        seat = 0
        while seat <= last and symmetries[swap, deal[seat]] == deal[seat]:
            seat += 1
        if seat > last:
            fixing += 1
        elif symmetries[swap, deal[seat]] < deal[seat]:
            return 0
    return fixing
