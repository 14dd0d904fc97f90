"""Cut time into Gauss-Legendre panels, with one node in each lane.

Each player's clock rings at an exponential time whose rate is the stack; the order of ringing is
the finishing order. A panel records how many clocks have rung by each of its nodes.
"""

import math
from typing import NamedTuple

import numpy as np

from icmkit.icm.kernels.octaves import Octaves
from icmkit.jit.arrays import Floats
from icmkit.jit.compiling import helper
from icmkit.jit.elementary import decay
from icmkit.jit.lanes import (
    WIDTH,
    Lanes,
    last,
    load,
    min_lane,
    minimum,
    multiply_add,
    repeat,
    square_root,
    store,
)

_ABSCISSAE, _GAUSS_WEIGHTS = np.polynomial.legendre.leggauss(WIDTH)
_NODES, _WEIGHTS = (_ABSCISSAE + 1) / 2, _GAUSS_WEIGHTS / 2

CERTAINLY_RUNG = 40.0  # Stack x time past which a clock is silent with a chance under 1e-17.
_REACH_DEVIATIONS, _REACH_MARGIN = 8.0, 12.0  # The count strays further with a chance under 1e-15.
_MAX_EXPECTED_SILENT, _NEGLIGIBLE = 8.0, 1e-17

# Panel widths: the widest that still integrate to rounding error, found by trial.
_DEVIATIONS_WIDE = 6.0
_LIFETIMES_WIDE = 3.0
_GROWTH = 2.0


class Panel(NamedTuple):
    """One stretch of time. Players of the first `octaves` octaves are live; the rest have rung."""

    start: float
    end: float
    times: Lanes
    weights: Lanes
    octaves: int
    live_players: int
    rung: Floats  # [point, node]: the chance that the clock has rung,
    silent: Floats  # and that it has not.
    min_rung: int  # Bounds on how many of a player's live rivals have rung.
    max_rung: int
    min_variance: float
    final_min_rung: float  # The lower bound, the variance and the ringing rate at the last node.
    final_variance: float
    final_rate: float


@helper
def count_live_octaves(field: Octaves, time: float) -> int:
    """Count the octaves, from the smallest up, in which a clock may still be silent."""
    live = len(field.smallest)
    while live and field.smallest[live - 1] * time > CERTAINLY_RUNG:
        live -= 1
    return live


@helper
def count_surely_rung(field: Octaves, time: float) -> int:
    """Bound from below how many clocks have rung, from the largest stacks alone.

    Rounding noise scales with the best prize that is still thought reachable, so a tight bound
    keeps a tiny stack's equity precise. The count's deviation gives a loose one on small tables.
    """
    live = count_live_octaves(field, time)
    surely_rung, expected_silent = len(field.seats) - field.starts[live], 0.0
    for octave in range(live - 1, -1, -1):
        size = field.starts[octave + 1] - field.starts[octave]
        expected_silent += size * math.exp(-field.smallest[octave] * time)
        if expected_silent > _MAX_EXPECTED_SILENT:
            break
        # More than k are silent with a chance of at most expected ** (k + 1) / (k + 1)!.
        max_silent, chance_of_more = 0, expected_silent
        while chance_of_more > _NEGLIGIBLE:
            max_silent += 1
            chance_of_more *= expected_silent / (max_silent + 1)
        surely_rung = max(surely_rung, len(field.seats) - field.starts[octave] - max_silent)
    return int(surely_rung)


@helper
def choose_width(field: Octaves, start: float, variance: float, rate: float) -> float:
    """Return the widest safe panel, given the count's variance and rate of growth at its start."""
    width = _DEVIATIONS_WIDE * math.sqrt(variance + 1) / rate
    for octave in range(count_live_octaves(field, start)):
        # The last few clocks of an octave fade on its own time scale, and matter less as they do.
        size = field.starts[octave + 1] - field.starts[octave]
        faded = max(field.smallest[octave] * start - math.log(size), 0.0)
        width = min(width, (_LIFETIMES_WIDE + _GROWTH * faded) / field.largest[octave])
    return float(width)


@helper
def open_panel(field: Octaves, start: float, width: float, left_out: int) -> Panel:
    """Return the `Panel` from `start` to `start + width`, with each clock's chance at each node.

    `left_out` is 1 if the player who is valued is of this field, and else 0.
    """
    times = multiply_add(load(_NODES, 0), width, start)
    octaves = count_live_octaves(field, start)
    points, players = field.point_starts[octaves], field.starts[octaves]
    rung, silent = np.empty((points, WIDTH)), np.empty((points, WIDTH))
    mean, variance, rate = repeat(0.0), repeat(0.0), repeat(0.0)
    for point in range(points):
        is_silent, has_rung = decay(times * field.points[point])
        store(rung, point, has_rung)
        store(silent, point, is_silent)
        waiting = is_silent * field.weights[point]
        mean = multiply_add(has_rung, field.weights[point], mean)
        variance = multiply_add(has_rung, waiting, variance)
        rate = multiply_add(waiting, field.points[point], rate)

    # Points of negative weight can leave a vanishing variance or rate just below zero.
    variance = -minimum(-variance, 0.0)
    reach = multiply_add(square_root(variance), _REACH_DEVIATIONS, _REACH_MARGIN)
    surely_rung = count_surely_rung(field, start) - (len(field.seats) - players)
    return Panel(
        start,
        start + width,
        times,
        load(_WEIGHTS, 0) * width,
        octaves,
        players,
        rung,
        silent,
        max(int(min_lane(mean - reach)) - left_out, surely_rung - left_out, 0),
        min(int(-min_lane(-mean - reach)), players - left_out),
        min_lane(variance),
        last(mean - reach) - 1,
        last(variance),
        abs(last(rate)),
    )
