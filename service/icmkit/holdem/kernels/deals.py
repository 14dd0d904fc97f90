"""List the ways to deal each player a hand from their range, one for each pattern of suits."""

from typing import NamedTuple

from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import inlined, kernel


class DealCursor(NamedTuple):
    """The state of an enumeration of deals, so that it can be resumed chunk by chunk."""

    hands: Integers  # Player p's are `hands[starts[p] : starts[p + 1]]`.
    starts: Integers
    hand_masks: Integers
    symmetries: Integers  # [swap, hand]: the hand under a swap of suits that changes nothing else.
    tried: Integers  # By player, the position of the next hand to try. At first, `starts[:-1]`.
    used: Integers
    deal: Integers


@kernel
def list_deals(cursor: DealCursor, player: int, deals: Integers, copies: Floats) -> tuple[int, int]:
    """Fill `deals` with the next chunk, and `copies` with how many deals each stands for.

    Returns their number, and the player to go on from, who is -1 once all are listed.
    """
    hands, starts, hand_masks, symmetries, tried, used, deal = cursor
    count = 0
    for _ in range(len(deals)):
        if tried[player] == starts[player + 1]:
            tried[player] = starts[player]
            player -= 1
            if player < 0:
                break
            continue
        deal[player] = hand = hands[tried[player]]
        tried[player] += 1
        fixed = 0 if used[player] & hand_masks[hand] else _count_fixing(deal, player, symmetries)
        if fixed and player < len(deal) - 1:
            used[player + 1] = used[player] | hand_masks[hand]
            player += 1
        elif fixed:
            for seat in range(len(deal)):
                deals[count, seat] = deal[seat]
            copies[count] = len(symmetries) // fixed
            count += 1
    return count, player


@inlined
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
