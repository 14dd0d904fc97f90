"""How each hand's gain moves with the frequency of each other hand."""

import numpy as np

from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.compiling import helper, kernel
from icmkit.pushfold.kernels.subgame import (
    Standing,
    Subgame,
    add_calls,
    find_call_gains,
    find_push_gains,
    standing_of,
    value_pushes,
)


@kernel
def find_slopes(game: Subgame, strategies: Floats, seats: Integers, classes: Integers) -> Floats:
    """Return the slope of each listed hand's weighted gain along each one's frequency.

    Gains are linear in any single frequency, so a step to its far end gives the slope exactly.
    """
    standing, pushes, count = standing_of(game, strategies), strategies[0].copy(), len(seats)
    gains, slopes = np.empty(strategies.shape), np.empty((count, count))
    before = _find_gains(game, standing, pushes, gains).copy()
    for moved in range(count):
        seat, held = seats[moved], classes[moved]
        step = (strategies[seat, held] < 0.5) - strategies[seat, held]
        if seat:
            add_calls(game, standing, seat, held, step)
            _find_gains(game, standing, pushes, gains)
            add_calls(game, standing, seat, held, -step)
        else:
            pushes[held] += step
            _find_gains(game, standing, pushes, gains)
            pushes[held] = strategies[0, held]
        for hand in range(count):
            at = seats[hand], classes[hand]
            slopes[hand, moved] = (gains[at] - before[at]) / step
    return slopes


@helper
def _find_gains(game: Subgame, standing: Standing, pushes: Floats, gains: Floats) -> Floats:
    value_pushes(game, standing, False)
    find_push_gains(game, standing, gains)
    find_call_gains(game, standing, pushes, gains)
    return gains
