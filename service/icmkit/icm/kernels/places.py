"""Every player's chance of each place, in a field of any size.

It is the integral of `integral.py` with a prize of 1 on each place in turn. A panel's nodes are
summed before the places are told apart, so that each place costs only one inverse transform.
"""

import math

import numpy as np

from icmkit.icm.kernels.octaves import Octaves, add_rows_from_points, sort_into_octaves
from icmkit.icm.kernels.panels import (
    Panel,
    choose_width,
    count_live_octaves,
    count_surely_rung,
    open_panel,
)
from icmkit.icm.kernels.spectrum import (
    IMAGINARY,
    ONE_BY_ONE,
    REAL,
    Spectrum,
    build_spectrum,
    gather_singles,
    plan_series,
)
from icmkit.jit.arrays import Floats
from icmkit.jit.compiling import helper, kernel
from icmkit.jit.elementary import complex_product
from icmkit.jit.lanes import WIDTH, Lanes, load, multiply_add, repeat, store, total


@kernel
def integrate_places(stacks: Floats, careful: bool, chances: Floats) -> None:
    """Add each chance to `chances`, which is by [player, place] and starts at 0."""
    field, (players, places) = sort_into_octaves(stacks, not careful), chances.shape
    at_points = np.zeros((len(field.points), places + WIDTH))
    start, variance, rate = 0.0, 0.0, 0.0
    for stack in stacks:
        rate += stack
    while count_surely_rung(field, start) <= places and count_live_octaves(field, start):
        width = choose_width(field, start, variance, rate)
        panel = open_panel(field, start, width / 2 if careful else width, 1)
        _add_panel(field, panel, at_points, chances)
        if players - panel.live_players + panel.final_min_rung >= places:
            break
        start, variance, rate = panel.end, panel.final_variance, panel.final_rate
    add_rows_from_points(field, at_points, chances)


@helper
def _add_panel(field: Octaves, panel: Panel, at_points: Floats, chances: Floats) -> None:
    """Add the panel's integral for each point and single player, before the factor of the stack."""
    best = len(field.seats) - panel.live_players + panel.min_rung
    count = min(chances.shape[1] - best, panel.max_rung - panel.min_rung + 1)
    if count <= 0:
        return
    plan = plan_series(field, panel)
    singles = gather_singles(field, panel, plan)
    spectrum = build_spectrum(field, panel, plan, singles)
    waves, found = _tabulate_waves(spectrum, count), np.empty(count + WIDTH)
    rivals = np.empty((2, spectrum.frequencies))
    for single in range(len(singles.players)):
        weights = load(singles.silent, single) * panel.weights
        _find_chances(spectrum, load(singles.rung, single), weights, waves, rivals, found)
        _add(chances[field.seats[singles.players[single]]][best:], found[:count])
    for octave in range(panel.octaves):
        if plan.treatment[octave] != ONE_BY_ONE:
            for point in range(field.point_starts[octave], field.point_starts[octave + 1]):
                weights = load(panel.silent, point) * panel.weights
                _find_chances(spectrum, load(panel.rung, point), weights, waves, rivals, found)
                _add(at_points[point][best:], found[:count])


@helper
def _add(sums: Floats, addends: Floats) -> None:
    for at in range(len(addends)):
        sums[at] += addends[at]


@helper
def _tabulate_waves(spectrum: Spectrum, count: int) -> Floats:
    """Return the inverse transform as [block of places, frequency, part, place in the block]."""
    window, turns = spectrum.window, np.empty((2, spectrum.window))
    for step in range(window):
        angle = 2 * math.pi * step / window
        turns[REAL, step], turns[IMAGINARY, step] = math.cos(angle), math.sin(angle)
    waves = np.zeros(((count + WIDTH - 1) // WIDTH, spectrum.frequencies, 2, WIDTH))
    for frequency in range(spectrum.frequencies):
        # Each positive frequency also stands for its negative twin.
        share, step = (2 if frequency else 1) / window, 0
        for place in range(count):
            for part in range(2):
                waves[place // WIDTH, frequency, part, place % WIDTH] = share * turns[part, step]
            step += frequency - window * (step + frequency >= window)
    return waves


@helper
def _find_chances(
    spectrum: Spectrum, rung: Lanes, weights: Lanes, waves: Floats, rivals: Floats, found: Floats
) -> None:
    """Divide out one clock's own factor, sum over the nodes, and transform back into `found`."""
    for frequency in range(spectrum.frequencies):
        real = multiply_add(rung, -spectrum.powers[REAL, 1, frequency], 1.0)
        conjugate = rung * spectrum.powers[IMAGINARY, 1, frequency]
        scale = weights / multiply_add(real, real, conjugate * conjugate)
        real, imaginary = complex_product(
            load(spectrum.values, (REAL, frequency)),
            load(spectrum.values, (IMAGINARY, frequency)),
            real * scale,
            conjugate * scale,
        )
        rivals[REAL, frequency], rivals[IMAGINARY, frequency] = total(real), total(imaginary)
    for block in range(len(waves)):
        even, odd = repeat(0.0), repeat(0.0)
        for frequency in range(spectrum.frequencies):
            cosine, sine = load(waves, (block, frequency, 0)), load(waves, (block, frequency, 1))
            even = multiply_add(cosine, rivals[REAL, frequency], even)
            odd = multiply_add(sine, rivals[IMAGINARY, frequency], odd)
        store(found, block * WIDTH, even + odd)
