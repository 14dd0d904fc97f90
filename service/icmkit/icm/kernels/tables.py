"""Prize equity wherever no integral is needed: a small table, or a single contested prize."""

import numpy as np

from icmkit.icm.kernels.checks import kahan_sum, tidy_and_check, tidy_and_check_places
from icmkit.icm.kernels.final_tables import MAX_PLAYERS_IN_LANES, make_scratch, value_lanes
from icmkit.icm.kernels.subsets import suits_subsets, sum_over_subsets
from icmkit.icm.kernels.ties import equalise_ties
from icmkit.jit.arrays import Flags, Floats, Integers
from icmkit.jit.compiling import helper, inlined, kernel
from icmkit.jit.lanes import WIDTH, repeat, store

UNVALUED, CHIP_SHARE, SUBSETS = range(3)


@kernel
def split_prizes(prizes: Floats, players: int) -> tuple[Floats, float]:
    """Return the prizes that are still contested, and the amount that everyone is sure of.

    The sure part needs no model, and taking it out keeps equal prizes exact.
    """
    paid, guaranteed = _count_contested(prizes, 0, len(prizes), players)
    contested = np.empty(paid)
    for place in range(paid):
        contested[place] = prizes[place] - guaranteed
    return contested, guaranteed


@inlined
def _count_contested(prizes: Floats, start: int, stop: int, players: int) -> tuple[int, float]:
    guaranteed = prizes[start + players - 1] if stop - start >= players else 0.0
    paid = min(stop - start, players)
    while paid and prizes[start + paid - 1] == guaranteed:
        paid -= 1
    return paid, guaranteed


@kernel
def value_table(stacks: Floats, prizes: Floats, equities: Floats) -> int:
    """Fill in the equities and return the method, or `UNVALUED` to ask for the integral."""
    players = len(stacks)
    contested, guaranteed = split_prizes(prizes, players)
    if len(contested) <= 1:
        # One division and one product leave nothing to check.
        prize, chips = kahan_sum(contested), kahan_sum(stacks)
        for player in range(players):
            equities[player] = min(prize * (stacks[player] / chips) + guaranteed, prizes[0])
        return CHIP_SHARE
    if players <= MAX_PLAYERS_IN_LANES:  # As in bulk, so that both agree to the bit.
        lanes, paid = np.empty((players, WIDTH)), np.empty((len(contested), WIDTH))
        for player in range(players):
            store(lanes, player, repeat(stacks[player]))
        for place in range(len(contested)):
            store(paid, place, repeat(contested[place]))
        value_lanes(lanes, paid, players, len(contested), make_scratch(players))
        for player in range(players):
            equities[player] = lanes[player, 0]
    elif suits_subsets(players, len(contested)):
        probabilities = sum_over_subsets(stacks, len(contested))
        for player in range(players):
            equity = 0.0
            for place in range(len(contested)):
                equity += probabilities[place, player] * contested[place]
            equities[player] = equity
    else:
        return UNVALUED
    is_sound = tidy_and_check(stacks, contested, equities)
    for player in range(players):
        equities[player] = min(equities[player] + guaranteed, prizes[0])
    return SUBSETS if is_sound else UNVALUED


@kernel
def value_tables(
    stacks: Floats, stack_starts: Integers, prizes: Floats, prize_starts: Integers
) -> tuple[Floats, Flags]:
    """Return the equities of snapshots laid end to end, and which rows `value_table` values.

    A small table waits until there is one of its size for every lane.
    """
    equities, is_valued = np.empty(len(stacks)), np.empty(len(stack_starts) - 1, np.bool_)
    rows = stacks, stack_starts, prizes, prize_starts
    waiting = np.zeros((MAX_PLAYERS_IN_LANES + 1, WIDTH), np.int64)
    counts, scratch = np.zeros(len(waiting), np.int64), make_scratch(len(waiting) - 1)
    for row in range(len(is_valued)):
        start, stop = stack_starts[row], stack_starts[row + 1]
        players, (first, last) = stop - start, _find_prizes(prize_starts, row)
        if players >= len(waiting) or _count_contested(prizes, first, last, players)[0] <= 1:
            method = value_table(stacks[start:stop], prizes[first:last], equities[start:stop])
            is_valued[row] = method != UNVALUED
            continue
        waiting[players, counts[players]] = row
        counts[players] = (counts[players] + 1) % WIDTH
        if not counts[players]:
            _value_waiting(rows, waiting[players], scratch, equities, is_valued)
    for players in range(len(waiting)):
        if counts[players]:
            _value_waiting(rows, waiting[players][: counts[players]], scratch, equities, is_valued)
    return equities, is_valued


@inlined
def _find_prizes(prize_starts: Integers, row: int) -> tuple[int, int]:
    own = row if len(prize_starts) > 2 else 0
    return prize_starts[own], prize_starts[own + 1]


@helper
def _value_waiting(
    rows: tuple[Floats, Integers, Floats, Integers],
    chosen: Integers,
    scratch: Floats,
    equities: Floats,
    is_valued: Flags,
) -> None:
    """Value rows of one size, with a lane for each. Spare lanes repeat the last."""
    stacks, stack_starts, prizes, prize_starts = rows
    players, places = stack_starts[chosen[0] + 1] - stack_starts[chosen[0]], 0
    lanes, paid = np.empty((players, WIDTH)), np.zeros((players, WIDTH))
    for lane in range(WIDTH):
        row = chosen[min(lane, len(chosen) - 1)]
        first, last = _find_prizes(prize_starts, row)
        count, guaranteed = _count_contested(prizes, first, last, players)
        places = max(places, count)
        for player in range(players):
            lanes[player, lane] = stacks[stack_starts[row] + player]
        for place in range(count):
            paid[place, lane] = prizes[first + place] - guaranteed
    value_lanes(lanes, paid, players, places, scratch)
    own, values, contested = np.empty(players), np.empty(players), np.empty(places)
    for lane in range(len(chosen)):
        start, (first, last) = stack_starts[chosen[lane]], _find_prizes(prize_starts, chosen[lane])
        for player in range(players):
            own[player], values[player] = stacks[start + player], lanes[player, lane]
        for place in range(places):
            contested[place] = paid[place, lane]
        is_valued[chosen[lane]] = tidy_and_check(own, contested, values)
        guaranteed = _count_contested(prizes, first, last, players)[1]
        for player in range(players):
            equities[start + player] = min(values[player] + guaranteed, prizes[first])


@kernel
def place_tables(stacks: Floats, starts: Integers, places: int, by_player: Floats) -> Flags:
    """Fill in each snapshot's [player, place] probabilities, and return which rows were filled."""
    is_placed, filled = np.zeros(len(starts) - 1, np.bool_), 0
    for row in range(len(is_placed)):
        table = stacks[starts[row] : starts[row + 1]]
        players, taken = len(table), min(places, len(table))
        if suits_subsets(players, taken):
            chances = by_player[filled : filled + players * taken].reshape(players, taken)
            by_place = sum_over_subsets(table, taken)
            for place in range(taken):
                equalise_ties(table, by_place[place][:players])
                for player in range(players):
                    chances[player, place] = by_place[place, player]
            is_placed[row] = tidy_and_check_places(chances)
        filled += players * taken
    return is_placed
