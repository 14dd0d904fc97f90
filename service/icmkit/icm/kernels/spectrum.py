"""The characteristic function of the number of clocks that have rung, within one panel.

It is the product of one factor a player, 1 - p y, where p is the chance of having rung and
y = 1 - exp(i angle). Most octaves enter through the series of its logarithm, which needs only
sums of powers of p and so works on weighted points. Where p is near 1 the series is taken in
1 - p instead. The few players for whom neither converges quickly are multiplied in one by one.
"""

import math
from typing import NamedTuple

import numpy as np

from icmkit.icm.kernels.octaves import Octaves
from icmkit.icm.kernels.panels import Panel
from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import helper
from icmkit.jit.elementary import complex_product, cosine_and_sine, decay
from icmkit.jit.lanes import WIDTH, load, multiply_add, repeat, store

# How an octave enters the product.
MOSTLY_SILENT, MOSTLY_RUNG, ONE_BY_ONE = 0, 1, 2
REAL, IMAGINARY = 0, 1

_LANE_NUMBERS = np.arange(float(WIDTH))

_MAX_TERMS = 40
_NEGLIGIBLE = 1e-16
_MAX_PLAYERS_WITHOUT_SERIES = 24  # Measured: up to here the series saves nothing.
_BANDWIDTH = 8.5  # Past |y| x deviation = 8.5, the function is under 1e-15.


class Plan(NamedTuple):
    """How each live octave enters the product, and how many terms its series needs."""

    treatment: Integers
    terms: Integers
    max_terms: int


class Singles(NamedTuple):
    """The players who are multiplied in one by one."""

    players: Integers
    rung: Floats
    silent: Floats


class Spectrum(NamedTuple):
    """The function at frequencies 0, 1, 2... of a window that starts at the panel's `min_rung`."""

    window: int
    frequencies: int
    powers: Floats  # [part, exponent, frequency] of y.
    values: Floats  # [part, frequency, node]


@helper
def plan_series(field: Octaves, panel: Panel) -> Plan:
    """Choose the shorter series for each octave, or none where both are too long."""
    treatment, terms = np.zeros(panel.octaves, np.int64), np.zeros(panel.octaves, np.int64)
    max_terms = 0
    inverse_deviation = 1 / _deviation_of_rivals(panel)
    for octave in range(panel.octaves):
        treatment[octave] = ONE_BY_ONE
        if panel.live_players <= _MAX_PLAYERS_WITHOUT_SERIES:
            continue
        rung = -math.expm1(-field.largest[octave] * panel.end)
        silent = math.exp(-field.smallest[octave] * panel.start)
        # A bound on the next term's effect at any frequency, where the function itself damps it.
        effect = float(field.starts[octave + 1] - field.starts[octave])
        for term in range(1, _MAX_TERMS + 1):
            effect *= min(rung, silent) * min(2.0, math.sqrt(term) * inverse_deviation)
            if effect < _NEGLIGIBLE:
                treatment[octave] = MOSTLY_SILENT if rung < silent else MOSTLY_RUNG
                terms[octave] = term
                max_terms = max(max_terms, term)
                break
    return Plan(treatment, terms, max_terms)


@helper
def gather_singles(field: Octaves, panel: Panel, plan: Plan) -> Singles:
    """Return the players that no series covers, with their clocks' chances at each node."""
    count = 0
    for octave in range(panel.octaves):
        if plan.treatment[octave] == ONE_BY_ONE:
            count += field.starts[octave + 1] - field.starts[octave]
    singles = Singles(np.zeros(count, np.int64), np.empty((count, WIDTH)), np.empty((count, WIDTH)))
    single = 0
    for octave in range(panel.octaves):
        if plan.treatment[octave] == ONE_BY_ONE:
            for player in range(field.starts[octave], field.starts[octave + 1]):
                silent, rung = decay(panel.times * field.stacks[player])
                singles.players[single] = player
                store(singles.rung, single, rung)
                store(singles.silent, single, silent)
                single += 1
    return singles


@helper
def build_spectrum(field: Octaves, panel: Panel, plan: Plan, singles: Singles) -> Spectrum:
    """Evaluate the function at every frequency where it is not negligible."""
    window = (panel.max_rung - panel.min_rung + 1) | 1  # Odd, so that no factor is ever zero.
    widest_angle = 2 * math.asin(min(1.0, _BANDWIDTH / 2 / _deviation_of_rivals(panel)))
    frequencies = min(window // 2, int(widest_angle * window / (2 * math.pi))) + 1
    powers = _tabulate_powers(window, frequencies, max(plan.max_terms, 1))
    sums, mostly_rung = _sum_powers(field, panel, plan)

    values = np.empty((2, frequencies, WIDTH))
    for frequency in range(frequencies):
        real, imaginary = repeat(1.0), repeat(0.0)
        if plan.max_terms or panel.min_rung:
            damping, phase = repeat(0.0), repeat(0.0)
            for term in range(plan.max_terms, 0, -1):
                power_real = powers[REAL, term, frequency]
                power_imaginary = powers[IMAGINARY, term, frequency]
                damping = multiply_add(load(sums, (REAL, term)), power_real, damping)
                phase = multiply_add(load(sums, (IMAGINARY, term)), power_imaginary, phase)
            shift = frequency * (mostly_rung - panel.min_rung) % window
            cosine, sine = cosine_and_sine(2 * math.pi * shift / window - phase)
            size = decay(damping)[0]
            real, imaginary = size * cosine, size * sine
        step_real, step_imaginary = -powers[REAL, 1, frequency], -powers[IMAGINARY, 1, frequency]
        for single in range(len(singles.players)):
            rung = load(singles.rung, single)
            real, imaginary = complex_product(
                real, imaginary, multiply_add(rung, step_real, 1.0), rung * step_imaginary
            )
        store(values, (REAL, frequency), real)
        store(values, (IMAGINARY, frequency), imaginary)
    return Spectrum(window, frequencies, powers, values)


@helper
def _deviation_of_rivals(panel: Panel) -> float:
    """Return a positive lower bound on the count's deviation with any one player left out."""
    return math.sqrt(max(panel.min_variance - 0.25, 0.01))


@helper
def _tabulate_powers(window: int, frequencies: int, terms: int) -> Floats:
    powers = np.empty((2, terms + 1, frequencies + WIDTH))
    for first in range(0, frequencies, WIDTH):
        # Half angles keep 1 - cos(angle) precise near zero.
        cosine, sine = cosine_and_sine((load(_LANE_NUMBERS, 0) + first) * (math.pi / window))
        base_real, base_imaginary = 2.0 * sine * sine, -2.0 * sine * cosine
        real, imaginary = repeat(1.0), repeat(0.0)
        for term in range(terms + 1):
            store(powers, (REAL, term, first), real)
            store(powers, (IMAGINARY, term, first), imaginary)
            real, imaginary = complex_product(real, imaginary, base_real, base_imaginary)
    return powers


@helper
def _sum_powers(field: Octaves, panel: Panel, plan: Plan) -> tuple[Floats, int]:
    """Return the series' coefficients as [part, exponent, node], and the mostly rung players."""
    sums = np.zeros((2, plan.max_terms + 1, WIDTH))
    mostly_rung = 0
    for octave in range(panel.octaves):
        side = plan.treatment[octave]
        if side == ONE_BY_ONE:
            continue
        if side == MOSTLY_RUNG:
            mostly_rung += field.starts[octave + 1] - field.starts[octave]
        chances = panel.rung if side == MOSTLY_SILENT else panel.silent
        for point in range(field.point_starts[octave], field.point_starts[octave + 1]):
            chance, power = load(chances, point), repeat(field.weights[point])
            for term in range(1, plan.terms[octave] + 1):
                power *= chance
                store(sums, (side, term), load(sums, (side, term)) + power)

    # The mostly rung side is a series in the conjugate of y, so its imaginary part changes sign.
    for term in range(1, plan.max_terms + 1):
        silent_side, rung_side = load(sums, (MOSTLY_SILENT, term)), load(sums, (MOSTLY_RUNG, term))
        store(sums, (REAL, term), (silent_side + rung_side) / term)
        store(sums, (IMAGINARY, term), (silent_side - rung_side) / term)
    return sums, mostly_rung
