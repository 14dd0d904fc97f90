"""The equities after an all-in between each two seats of one table, in a large field.

It is the integral of `integral.py`. The other tables are the same after every all-in, so their
part of each panel is worked out once: the expected prize for each count of rung clocks at this one.
"""

import numpy as np

from icmkit.icm.kernels.integral import pair_with_payoffs
from icmkit.icm.kernels.octaves import Octaves, sort_into_octaves
from icmkit.icm.kernels.panels import (
    CERTAINLY_RUNG,
    Panel,
    choose_width,
    count_live_octaves,
    count_surely_rung,
    open_panel,
)
from icmkit.icm.kernels.spectrum import REAL, build_spectrum, gather_singles, plan_series
from icmkit.jit.arrays import Floats
from icmkit.jit.compiling import helper, kernel
from icmkit.jit.elementary import decay
from icmkit.jit.lanes import WIDTH, Lanes, load, multiply_add, store, total

_LIFETIMES_WIDE, _GROWTH = 4.0, 0.75  # A panel's width, for the clocks of this table.


@kernel
def integrate_all_ins(table: Floats, others: Floats, prizes: Floats) -> tuple[Floats, Floats]:
    """Return the winner's and the loser's equity, each as [winner, loser].

    There must be at least one other stack. A loser who is out gets 0. The winners' diagonal has the
    equities before the all-in.
    """
    field, seats = sort_into_octaves(others, True), len(table)
    won, lost = np.zeros((seats, seats)), np.zeros((seats, seats))
    start, variance, rate, chips, shortest = 0.0, 0.0, 0.0, 0.0, table[0]
    for stack in others:
        rate += stack
    for stack in table:
        chips, shortest = chips + stack, min(shortest, stack)
        for rival in table:
            shortest = min(shortest, stack - rival) if stack > rival else shortest
    while count_surely_rung(field, start) < len(prizes) and start * shortest < CERTAINLY_RUNG:
        width = _LIFETIMES_WIDE / chips + _GROWTH * start
        if count_live_octaves(field, start):
            width = min(width, choose_width(field, start, variance, rate))
        panel = open_panel(field, start, width, 0)
        _add_all_ins(panel, table, _expect_prizes(field, panel, prizes, seats), won, lost)
        if len(others) - panel.live_players + panel.final_min_rung >= len(prizes):
            break
        start, variance, rate = panel.end, panel.final_variance, panel.final_rate
    return won, lost


@helper
def _expect_prizes(field: Octaves, panel: Panel, prizes: Floats, seats: int) -> Floats:
    """Return the expected prize as [clocks that have rung at the table, node]."""
    plan = plan_series(field, panel)
    spectrum = build_spectrum(field, panel, plan, gather_singles(field, panel, plan))
    expected = np.zeros((seats, WIDTH))
    for rung in range(seats):
        best = len(field.seats) - panel.live_players + panel.min_rung + rung
        in_reach = prizes[best : best + panel.max_rung - panel.min_rung + 1]
        paired = pair_with_payoffs(spectrum, in_reach)
        for frequency in range(spectrum.frequencies):
            store(expected, rung, load(expected, rung) + load(paired, (REAL, frequency)))
    return expected


@helper
def _add_all_ins(panel: Panel, table: Floats, expected: Floats, won: Floats, lost: Floats) -> None:
    seats = len(table)
    clocks, left = np.empty((seats, 2, WIDTH)), np.empty((seats, WIDTH))
    for seat in range(seats):
        silent, rung = decay(panel.times * table[seat])
        store(clocks, (seat, 0), silent)
        store(clocks, (seat, 1), rung)
    for first in range(seats):
        for second in range(first):
            # Average over each other clock in turn, until only the pair's are left.
            counts = seats
            for count in range(seats):
                store(left, count, load(expected, count))
            for seat in range(seats):
                if seat not in (first, second):
                    counts, silent, rung = (
                        counts - 1,
                        load(clocks, (seat, 0)),
                        load(clocks, (seat, 1)),
                    )
                    for count in range(counts):
                        later = rung * load(left, count + 1)
                        store(left, count, multiply_add(silent, load(left, count), later))
            ahead, behind = load(left, 0) * panel.weights, load(left, 1) * panel.weights
            stake = min(table[first], table[second])
            for winner, loser in ((first, second), (second, first)):
                up, down = table[winner] + stake, table[loser] - stake
                high, low = _value_pair(panel.times, up, down, ahead, behind)
                won[winner, loser] += high
                lost[winner, loser] += low
            if second == 0:  # Each seat meets the first, and is then valued as it stands.
                high, low = _value_pair(panel.times, table[first], table[0], ahead, behind)
                won[first, first] += high
                if first == 1:
                    won[0, 0] += low


@helper
def _value_pair(
    times: Lanes, one: float, other: float, ahead: Lanes, behind: Lanes
) -> tuple[float, float]:
    """Return two stacks' parts of the integral, given the prize ahead of the other and behind."""
    (silent, rung), (other_silent, other_rung) = decay(times * one), decay(times * other)
    return (
        one * total(silent * multiply_add(other_silent, ahead, other_rung * behind)),
        other * total(other_silent * multiply_add(silent, ahead, rung * behind)),
    )
