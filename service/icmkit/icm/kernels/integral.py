"""Expected payoffs in a field of any size, as an integral over the time a player's clock rings.

    value = stack * integral of P(still silent at t) * E[payoff(rivals rung by t)] dt

The expectation pairs the transform of the payoffs with the count's characteristic function,
from which the player's own factor is divided out.
"""

import math

import numpy as np

from icmkit.icm.kernels.octaves import Octaves, add_from_points, sort_into_octaves
from icmkit.icm.kernels.panels import (
    Panel,
    choose_width,
    count_live_octaves,
    count_surely_rung,
    open_panel,
)
from icmkit.icm.kernels.spectrum import (
    IMAGINARY,
    LANE_NUMBERS,
    MOSTLY_RUNG,
    MOSTLY_SILENT,
    ONE_BY_ONE,
    REAL,
    Plan,
    Singles,
    Spectrum,
    build_spectrum,
    gather_singles,
    plan_series,
)
from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import helper, kernel
from icmkit.jit.elementary import complex_product, cosine_and_sine
from icmkit.jit.lanes import WIDTH, load, multiply_add, repeat, store, total


@kernel
def integrate(stacks: Floats, payoffs: Floats, careful: bool) -> tuple[Floats, float]:
    """Return expected payoffs as [schedule, player], for `payoffs` given as [schedule, place].

    Also returns the estimated relative error of interpolating the first schedule. `careful` keeps
    every stack as it is and halves the panels.
    """
    field = sort_into_octaves(stacks, not careful)
    players, schedules, places = len(stacks), payoffs.shape[0], payoffs.shape[1]
    spans = _find_paying_spans(payoffs)
    at_points = np.zeros((schedules, len(field.points)))
    at_players = np.zeros((schedules, players + WIDTH))

    start, variance, rate = 0.0, 0.0, 0.0
    for stack in stacks:
        rate += stack
    while count_surely_rung(field, start) <= places and count_live_octaves(field, start):
        width = choose_width(field, start, variance, rate)
        panel = open_panel(field, start, width / 2 if careful else width)
        _add_panel(field, panel, payoffs, spans, at_points, at_players)
        if players - panel.live_players + panel.final_min_rung >= places:
            break
        start, variance, rate = panel.end, panel.final_variance, panel.final_rate

    values, error = np.empty((schedules, players)), 0.0
    for schedule in range(schedules - 1, -1, -1):
        error = add_from_points(field, at_points[schedule], at_players[schedule])
        for player in range(players):
            values[schedule, field.seats[player]] = (
                at_players[schedule, player] * field.stacks[player]
            )
    return values, error


@helper
def _find_paying_spans(payoffs: Floats) -> Integers:
    """Return each schedule's first paying place, and the place after its last, in one flat list."""
    spans = np.zeros(2 * len(payoffs), np.int64)
    for schedule in range(len(payoffs)):
        first, stop = 0, payoffs.shape[1]
        while first < stop and payoffs[schedule, first] == 0:
            first += 1
        while first < stop and payoffs[schedule, stop - 1] == 0:
            stop -= 1
        spans[2 * schedule], spans[2 * schedule + 1] = first, stop
    return spans


@helper
def _add_panel(
    field: Octaves,
    panel: Panel,
    payoffs: Floats,
    spans: Integers,
    at_points: Floats,
    at_players: Floats,
) -> None:
    plan = plan_series(field, panel)
    singles = gather_singles(field, panel, plan)
    spectrum = build_spectrum(field, panel, plan, singles)
    best_place = len(field.seats) - panel.live_players + panel.min_rung
    for schedule in range(len(payoffs)):
        first = max(spans[2 * schedule], best_place)
        stop = min(spans[2 * schedule + 1], best_place + panel.max_rung - panel.min_rung + 1)
        if first < stop:
            paired = _pair_with_payoffs(spectrum, payoffs[schedule][first:stop], first - best_place)
            _add_singles(panel, singles, spectrum, paired, at_players[schedule])
            if plan.max_terms:
                _add_series(field, panel, plan, spectrum, paired, at_points[schedule])


@helper
def _pair_with_payoffs(spectrum: Spectrum, payoffs: Floats, offset: int) -> Floats:
    """Multiply the spectrum by the transform of payoffs that start `offset` into its window."""
    paired = np.empty((2, spectrum.frequencies, WIDTH))
    transform = np.empty((2, WIDTH))
    for first in range(0, spectrum.frequencies, WIDTH):
        step_real = 1.0 - load(spectrum.powers, (REAL, 1, first))
        step_imaginary = load(spectrum.powers, (IMAGINARY, 1, first))
        real, imaginary = repeat(0.0), repeat(0.0)
        for place in range(len(payoffs) - 1, -1, -1):
            real, imaginary = complex_product(real, imaginary, step_real, step_imaginary)
            real += payoffs[place]
        if offset:
            angles = (load(LANE_NUMBERS, 0) + first) * (-2 * math.pi * offset / spectrum.window)
            cosine, sine = cosine_and_sine(angles)
            real, imaginary = complex_product(real, imaginary, cosine, sine)
        store(transform, REAL, real)
        store(transform, IMAGINARY, imaginary)

        for frequency in range(first, min(first + WIDTH, spectrum.frequencies)):
            # Each positive frequency also stands for its negative twin.
            share = (2 if frequency else 1) / spectrum.window
            real, imaginary = complex_product(
                load(spectrum.values, (REAL, frequency)),
                load(spectrum.values, (IMAGINARY, frequency)),
                repeat(transform[REAL, frequency - first] * share),
                repeat(transform[IMAGINARY, frequency - first] * share),
            )
            store(paired, (REAL, frequency), real)
            store(paired, (IMAGINARY, frequency), imaginary)
    return paired


@helper
def _add_singles(
    panel: Panel, singles: Singles, spectrum: Spectrum, paired: Floats, at_players: Floats
) -> None:
    """Add the panel's integral to `at_players`, dividing out each single player's own factor."""
    for single in range(len(singles.players)):
        rung, payoff = load(singles.rung, single), load(paired, (REAL, 0))
        for frequency in range(1, spectrum.frequencies):
            real = multiply_add(rung, -spectrum.powers[REAL, 1, frequency], 1.0)
            imaginary = rung * -spectrum.powers[IMAGINARY, 1, frequency]
            overlap = load(paired, (IMAGINARY, frequency)) * imaginary
            overlap = multiply_add(load(paired, (REAL, frequency)), real, overlap)
            payoff += overlap / multiply_add(real, real, imaginary * imaginary)
        silent = load(singles.silent, single)
        at_players[singles.players[single]] += total(payoff * silent * panel.weights)


@helper
def _add_series(
    field: Octaves, panel: Panel, plan: Plan, spectrum: Spectrum, paired: Floats, at_points: Floats
) -> None:
    """Add the panel's integral to `at_points`, dividing out each one's own factor by a series."""
    coefficients = np.zeros((2, plan.max_terms + 1, WIDTH))
    for side in range(2):
        terms = -1
        for octave in range(panel.octaves):
            if plan.treatment[octave] == side:
                terms = max(terms, plan.terms[octave])
        _sum_over_frequencies(spectrum, paired, side, terms, coefficients[side])

    for octave in range(panel.octaves):
        side = plan.treatment[octave]
        if side == ONE_BY_ONE:
            continue
        chances = panel.rung if side == MOSTLY_SILENT else panel.silent
        for point in range(field.point_starts[octave], field.point_starts[octave + 1]):
            chance, payoff = load(chances, point), repeat(0.0)
            for term in range(plan.terms[octave], -1, -1):
                payoff = multiply_add(payoff, chance, load(coefficients, (side, term)))
            at_points[point] += total(payoff * load(panel.silent, point) * panel.weights)


@helper
def _sum_over_frequencies(
    spectrum: Spectrum, paired: Floats, side: int, terms: int, coefficients: Floats
) -> None:
    powers = spectrum.powers
    for frequency in range(spectrum.frequencies):
        real, imaginary = load(paired, (REAL, frequency)), -load(paired, (IMAGINARY, frequency))
        if side == MOSTLY_RUNG:
            # That side's factor carries one whole ring, and its series is in the conjugate of y.
            real, imaginary = complex_product(
                real,
                -imaginary,
                repeat(1.0 - powers[REAL, 1, frequency]),
                repeat(powers[IMAGINARY, 1, frequency]),
            )
        for term in range(terms + 1):
            added = multiply_add(real, powers[REAL, term, frequency], load(coefficients, term))
            added = multiply_add(imaginary, powers[IMAGINARY, term, frequency], added)
            store(coefficients, term, added)
