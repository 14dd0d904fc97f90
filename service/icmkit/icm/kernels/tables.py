"""Prize equity wherever no integral is needed: a small table, or a single contested prize."""

import numpy as np

from icmkit.icm.kernels.checks import kahan_sum, tidy_and_check, tidy_and_check_places
from icmkit.icm.kernels.subsets import suits_subsets, sum_over_subsets
from icmkit.jit.arrays import Flags, Floats, Integers
from icmkit.jit.compiling import kernel

UNVALUED, CHIP_SHARE, SUBSETS = range(3)


@kernel
def split_prizes(prizes: Floats, players: int) -> tuple[Floats, float]:
    """Return the prizes that are still contested, and the amount that everyone is sure of.

    The sure part needs no model, and taking it out keeps equal prizes exact.
    """
    guaranteed = prizes[players - 1] if len(prizes) >= players else 0.0
    paid = min(len(prizes), players)
    while paid and prizes[paid - 1] == guaranteed:
        paid -= 1
    contested = np.empty(paid)
    for place in range(paid):
        contested[place] = prizes[place] - guaranteed
    return contested, guaranteed


@kernel
def value_table(stacks: Floats, prizes: Floats, equities: Floats) -> int:
    """Fill in the equities and return the method, or `UNVALUED` to ask for the integral."""
    players = len(stacks)
    contested, guaranteed = split_prizes(prizes, players)
    if len(contested) <= 1:
        # One division and one product leave nothing to check.
        method, prize, chips = CHIP_SHARE, kahan_sum(contested), kahan_sum(stacks)
        for player in range(players):
            equities[player] = prize * (stacks[player] / chips)
    elif suits_subsets(players, len(contested)):
        probabilities = sum_over_subsets(stacks, len(contested))
        for player in range(players):
            equity = 0.0
            for place in range(len(contested)):
                equity += probabilities[place, player] * contested[place]
            equities[player] = equity
        method = SUBSETS if tidy_and_check(stacks, contested, equities) else UNVALUED
    else:
        return UNVALUED
    for player in range(players):
        equities[player] = min(equities[player] + guaranteed, prizes[0])
    return method


@kernel
def value_tables(
    stacks: Floats, stack_starts: Integers, prizes: Floats, prize_starts: Integers
) -> tuple[Floats, Flags]:
    """Return the equities of snapshots laid end to end, and which rows `value_table` valued."""
    equities, is_valued = np.empty(len(stacks)), np.empty(len(stack_starts) - 1, np.bool_)
    for row in range(len(is_valued)):
        start, stop = stack_starts[row], stack_starts[row + 1]
        prize_row = row if len(prize_starts) > 2 else 0
        paid = prizes[prize_starts[prize_row] : prize_starts[prize_row + 1]]
        is_valued[row] = value_table(stacks[start:stop], paid, equities[start:stop]) != UNVALUED
    return equities, is_valued


@kernel
def place_tables(stacks: Floats, starts: Integers, places: int, by_player: Floats) -> Flags:
    """Fill in each snapshot's [player, place] probabilities, and return which rows were filled."""
    is_placed, filled = np.zeros(len(starts) - 1, np.bool_), 0
    for row in range(len(is_placed)):
        table = stacks[starts[row] : starts[row + 1]]
        players, taken = len(table), min(places, len(table))
        if suits_subsets(players, taken):
            probabilities = by_player[filled : filled + players * taken].reshape(players, taken)
            by_place = sum_over_subsets(table, taken)
            is_placed[row] = tidy_and_check_places(table, by_place, probabilities)
        filled += players * taken
    return is_placed
