"""Replace a field of any size by a few weighted points.

Stacks are sorted into octaves, within which the largest is under twice the smallest. Everything
the integral needs is smooth across one octave, whatever the field looks like, so a crowded
octave becomes a fixed set of Chebyshev points. A sparse one keeps its own stacks as its points.
"""

from typing import NamedTuple

import numpy as np

from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import helper, inlined
from icmkit.jit.lanes import WIDTH, Lanes, keep, load, multiply_add, repeat, store, total

_POINTS = 20
_ANGLES = np.pi * (np.arange(_POINTS) + 0.5) / _POINTS
_POSITIONS = (np.cos(_ANGLES) + 1) / 2
# [degree, point]: turns values at the points into Chebyshev coefficients.
_TO_COEFFICIENTS = np.cos(np.outer(np.arange(_POINTS), _ANGLES)) * 2 / _POINTS
_TO_COEFFICIENTS[0] /= 2


class Octaves(NamedTuple):
    """A field sorted by octave, smallest first. Octave k is players `starts[k]:starts[k + 1]`."""

    stacks: Floats  # Padded, so that lanes can be loaded at any player.
    seats: Integers
    starts: Integers
    smallest: Floats
    largest: Floats
    points: Floats
    weights: Floats  # How many players each point stands for.
    point_starts: Integers


@helper
def sort_into_octaves(stacks: Floats, compress: bool) -> Octaves:
    """Group the stacks, and with `compress` replace each crowded octave by weighted points."""
    ordered, seats, starts = _sort_by_exponent(stacks)
    count = len(starts) - 1
    point_starts = np.zeros(count + 1, np.int64)
    for octave in range(count):
        size = starts[octave + 1] - starts[octave]
        point_starts[octave + 1] = point_starts[octave] + (min(size, _POINTS) if compress else size)

    points, weights = np.empty(point_starts[count]), np.empty(point_starts[count])
    octaves = Octaves(
        ordered, seats, starts, np.empty(count), np.empty(count), points, weights, point_starts
    )
    for octave in range(count):
        smallest = largest = ordered[starts[octave]]
        for player in range(starts[octave], starts[octave + 1]):
            smallest, largest = min(smallest, ordered[player]), max(largest, ordered[player])
        octaves.smallest[octave], octaves.largest[octave] = smallest, largest
        if _is_compressed(octaves, octave):
            _place_points(octaves, octave)
            continue
        for member in range(starts[octave + 1] - starts[octave]):
            points[point_starts[octave] + member] = ordered[starts[octave] + member]
            weights[point_starts[octave] + member] = 1.0
    return octaves


@helper
def add_from_points(octaves: Octaves, at_points: Floats, at_players: Floats) -> float:
    """Interpolate the values at the points to each player's stack, and add them to `at_players`.

    Returns an estimate of the relative error, from each octave's last Chebyshev coefficient.
    """
    coefficients = np.empty(_POINTS)
    worst = 0.0
    for octave in range(len(octaves.smallest)):
        start, stop = octaves.starts[octave], octaves.starts[octave + 1]
        first_point = octaves.point_starts[octave]
        if not _is_compressed(octaves, octave):
            for member in range(stop - start):
                at_players[start + member] += at_points[first_point + member]
            continue
        for degree in range(_POINTS):
            coefficient = 0.0
            for point in range(_POINTS):
                coefficient += _TO_COEFFICIENTS[degree, point] * at_points[first_point + point]
            coefficients[degree] = coefficient
        smallest, largest = octaves.smallest[octave], octaves.largest[octave]
        for player in range(start, stop, WIDTH):
            inside, position = _locate(
                load(octaves.stacks, player), stop - player, smallest, largest
            )
            # Clenshaw's recurrence.
            twice, near, far = position * 2.0, repeat(0.0), repeat(0.0)
            for degree in range(_POINTS - 1, 0, -1):
                near, far = multiply_add(twice, near, coefficients[degree] - far), near
            value = multiply_add(position, near, coefficients[0] - far)
            store(at_players, player, multiply_add(inside, value, load(at_players, player)))
        if at_players[start] > 0:
            worst = max(worst, abs(coefficients[_POINTS - 1]) / at_players[start])
    return worst


@helper
def add_rows_from_points(octaves: Octaves, at_points: Floats, by_seat: Floats) -> None:
    """Interpolate each point's padded row to the stacks, add it, and multiply by the stack."""
    length, polynomials = by_seat.shape[1], np.ones(_POINTS)
    blocks = (length + WIDTH - 1) // WIDTH
    coefficients, row = np.empty((blocks, _POINTS, WIDTH)), np.empty(blocks * WIDTH)
    for octave in range(len(octaves.smallest)):
        start, first_point = octaves.starts[octave], octaves.point_starts[octave]
        smallest, spread = (
            octaves.smallest[octave],
            octaves.largest[octave] - octaves.smallest[octave],
        )
        is_compressed = _is_compressed(octaves, octave)
        for block in range(blocks * is_compressed):
            for degree in range(_POINTS):
                sums = repeat(0.0)
                for point in range(_POINTS):
                    values = load(at_points, (first_point + point, block * WIDTH))
                    sums = multiply_add(values, _TO_COEFFICIENTS[degree, point], sums)
                store(coefficients, (block, degree), sums)
        for player in range(start, octaves.starts[octave + 1]):
            stack, seat = octaves.stacks[player], octaves.seats[player]
            polynomials[1] = 2 * (stack - smallest) / spread - 1 if spread else -1.0
            for degree in range(2, _POINTS):
                polynomials[degree] = (
                    2 * polynomials[1] * polynomials[degree - 1] - polynomials[degree - 2]
                )
            for block in range(blocks):
                sums = repeat(0.0)
                if is_compressed:
                    for degree in range(_POINTS - 1, -1, -1):
                        sums = multiply_add(
                            load(coefficients, (block, degree)), polynomials[degree], sums
                        )
                else:
                    sums = load(at_points, (first_point + player - start, block * WIDTH))
                store(row, block * WIDTH, sums)
            for at in range(length):
                by_seat[seat, at] = (by_seat[seat, at] + row[at]) * stack


@helper
def _sort_by_exponent(stacks: Floats) -> tuple[Floats, Integers, Integers]:
    """Count-sort on the floats' exponent bits. Returns the stacks, their seats and the starts."""
    bits = stacks.view(np.int64)
    lowest = highest = bits[0] >> 52
    for seat in range(len(stacks)):
        lowest, highest = min(lowest, bits[seat] >> 52), max(highest, bits[seat] >> 52)
    slots = np.zeros(highest - lowest + 1, np.int64)
    for seat in range(len(stacks)):
        slots[(bits[seat] >> 52) - lowest] += 1

    starts = np.zeros(len(slots) + 1, np.int64)
    count = 0
    for exponent in range(len(slots)):
        size, slots[exponent] = slots[exponent], starts[count]
        if size:
            count += 1
            starts[count] = starts[count - 1] + size

    ordered, seats = np.zeros(len(stacks) + WIDTH), np.zeros(len(stacks), np.int64)
    for seat in range(len(stacks)):
        exponent = (bits[seat] >> 52) - lowest
        ordered[slots[exponent]], seats[slots[exponent]] = stacks[seat], seat
        slots[exponent] += 1
    return ordered, seats, starts[: count + 1]


@inlined
def _is_compressed(octaves: Octaves, octave: int) -> bool:
    points = octaves.point_starts[octave + 1] - octaves.point_starts[octave]
    return bool(points < octaves.starts[octave + 1] - octaves.starts[octave])


@inlined
def _locate(stacks: Lanes, remaining: int, smallest: float, largest: float) -> tuple[Lanes, Lanes]:
    """Return which lanes are inside the octave, and where in it they lie, from -1 to 1."""
    inside = keep(1.0, (1 << min(remaining, WIDTH)) - 1)
    scale = 2 / (largest - smallest) if largest > smallest else 0.0
    return inside, inside * multiply_add(stacks - smallest, scale, -1.0)


@helper
def _place_points(octaves: Octaves, octave: int) -> None:
    """Weight the points so that every polynomial of low degree sums as it does over the stacks."""
    start, stop = octaves.starts[octave], octaves.starts[octave + 1]
    smallest, largest = octaves.smallest[octave], octaves.largest[octave]
    moments, lost = np.zeros((_POINTS, WIDTH)), np.zeros((_POINTS, WIDTH))
    for player in range(start, stop, WIDTH):
        current, position = _locate(load(octaves.stacks, player), stop - player, smallest, largest)
        following, twice = position, position * 2.0
        for degree in range(_POINTS):
            # Kahan's sum: thousands of equal stacks would all round the same way.
            before, addend = load(moments, degree), current - load(lost, degree)
            after = before + addend
            store(lost, degree, (after - before) - addend)
            store(moments, degree, after)
            current, following = following, multiply_add(twice, following, -current)

    first = octaves.point_starts[octave]
    for point in range(_POINTS):
        octaves.points[first + point] = smallest + (largest - smallest) * _POSITIONS[point]
        octaves.weights[first + point] = 0.0
    for degree in range(_POINTS):
        moment = total(load(moments, degree))
        for point in range(_POINTS):
            octaves.weights[first + point] += moment * _TO_COEFFICIENTS[degree, point]
