"""Expected payoffs in a field of any size, as an integral over the time a player's clock rings.

    value = stack * integral of P(still silent at t) * E[payoff(rivals rung by t)] dt

The expectation pairs the transform of the payoffs with the count's characteristic function,
from which the player's own factor is divided out.
"""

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
from icmkit.jit.arrays import Floats
from icmkit.jit.compiling import helper, kernel
from icmkit.jit.elementary import complex_product
from icmkit.jit.lanes import WIDTH, load, multiply_add, repeat, store, total


@kernel
def integrate(stacks: Floats, prizes: Floats, careful: bool) -> tuple[Floats, float]:
    """Return each player's expected prize, and the estimated relative error of interpolation.

    `careful` keeps every stack as it is and halves the panels.
    """
    field, players, places = sort_into_octaves(stacks, not careful), len(stacks), len(prizes)
    at_points, at_players = np.zeros(len(field.points)), np.zeros(players + WIDTH)
    start, variance, rate = 0.0, 0.0, 0.0
    for stack in stacks:
        rate += stack
    while count_surely_rung(field, start) <= places and count_live_octaves(field, start):
        width = choose_width(field, start, variance, rate)
        panel = open_panel(field, start, width / 2 if careful else width, 1)
        _add_panel(field, panel, prizes, at_points, at_players)
        if players - panel.live_players + panel.final_min_rung >= places:
            break
        start, variance, rate = panel.end, panel.final_variance, panel.final_rate

    values, error = np.empty(players), add_from_points(field, at_points, at_players)
    for player in range(players):
        values[field.seats[player]] = at_players[player] * field.stacks[player]
    return values, error


@helper
def _add_panel(
    field: Octaves, panel: Panel, prizes: Floats, at_points: Floats, at_players: Floats
) -> None:
    best = len(field.seats) - panel.live_players + panel.min_rung
    if best < len(prizes):
        plan = plan_series(field, panel)
        singles = gather_singles(field, panel, plan)
        spectrum = build_spectrum(field, panel, plan, singles)
        in_reach = prizes[best : best + panel.max_rung - panel.min_rung + 1]
        paired = pair_with_payoffs(spectrum, in_reach)
        _add_singles(panel, singles, spectrum, paired, at_players)
        if plan.max_terms:
            _add_series(field, panel, plan, spectrum, paired, at_points)


@helper
def pair_with_payoffs(spectrum: Spectrum, payoffs: Floats) -> Floats:
    """Multiply the spectrum by the transform of the payoffs in its window."""
    paired = np.empty((2, spectrum.frequencies, WIDTH))
    transform = np.empty((2, WIDTH))
    for first in range(0, spectrum.frequencies, WIDTH):
        step_real = 1.0 - load(spectrum.powers, (REAL, 1, first))
        step_imaginary = load(spectrum.powers, (IMAGINARY, 1, first))
        real, imaginary = repeat(0.0), repeat(0.0)
        for place in range(len(payoffs) - 1, -1, -1):
            real, imaginary = complex_product(real, imaginary, step_real, step_imaginary)
            real += payoffs[place]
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
