"""Prize equity after a hand in which players may have gone out."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from icmkit.icm.engine import value_stacks
from icmkit.icm.kernels.busts import value_endings
from icmkit.jit.arrays import Floats


def value_after_hand(stacks: Floats, prizes: Floats, *, stacks_before: Floats) -> Floats:
    """Return each player's prize equity, where some stacks, but not all, may be 0.

    A player with no chips takes the lowest place left. Of several, the larger stack before the
    hand finishes higher, and equal ones split their places' prizes.

    >>> after, before = np.array([100.0, 0, 0]), np.array([50.0, 20, 30])
    >>> value_after_hand(after, np.array([50.0, 30, 20]), stacks_before=before).tolist()
    [50.0, 20.0, 30.0]
    """
    is_in = stacks > 0
    if not is_in.any():
        raise ValueError("Someone must have the chips.")
    if is_in.all():
        return value_stacks(stacks, prizes).equities
    equities = np.zeros(len(stacks))
    equities[is_in] = value_stacks(stacks[is_in], prizes).equities

    busted = np.flatnonzero(~is_in)
    prizes_left = prizes[len(stacks) - len(busted) : len(stacks)].tolist()
    if prizes_left:
        _, group, sizes = np.unique(-stacks_before[busted], return_inverse=True, return_counts=True)
        shares = [
            math.fsum(prizes_left[stop - size : stop]) / size
            for size, stop in zip(sizes.tolist(), sizes.cumsum().tolist(), strict=True)
        ]
        equities[busted] = np.array(shares)[group]
    return equities


def rank_by_table(stacks: Floats, stacks_before: Floats, tables: Sequence[str]) -> Floats:
    """Return what stands for `stacks_before` where only players at one table are compared.

    A player who is out gets minus the number of larger stacks that went out at the same table.

    >>> rank_by_table(np.array([9.0, 0, 0, 0]), np.array([3.0, 1, 2, 3]), "aaab").tolist()
    [0.0, -1.0, 0.0, 0.0]
    """
    ranks, busted = np.zeros(len(stacks)), defaultdict(list)
    for player in np.flatnonzero(stacks == 0).tolist():
        busted[tables[player]].append(player)
    for players in busted.values():
        negated = -stacks_before[players]
        ranks[players] = -np.searchsorted(np.sort(negated), negated)
    return ranks


def value_after_hands(endings: Floats, prizes: Floats, *, stacks_before: Floats) -> Floats:
    """Return `value_after_hand` for each row, where only one table's players can have gone out.

    `stacks_before` may have a row for each of several hands, whose endings then come in turn.
    """
    before = stacks_before.reshape(-1, endings.shape[1])
    equities, is_valued = value_endings(endings, prizes, before)
    for row in () if is_valued.all() else np.flatnonzero(~is_valued):
        is_in = endings[row] > 0
        equities[row][is_in] = value_stacks(endings[row][is_in], prizes).equities
    return equities
