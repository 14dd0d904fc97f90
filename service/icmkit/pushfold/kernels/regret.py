"""Regret matching (CFR+): Tammelin, "Solving Large Imperfect Information Games Using CFR+", 2014.

The pusher and the callers update in turn, and later rounds weigh more in the average. After a few
rounds nearly every hand is pure, so only the few that change are recomputed.
"""

from typing import NamedTuple

from icmkit.jit.arrays import Floats
from icmkit.jit.compiling import hot_loop, kernel
from icmkit.pushfold.kernels.subgame import (
    Subgame,
    add_calls,
    find_call_gains,
    find_push_gains,
    standing_of,
    value_pushes,
)

_POWER = 3  # A round weighs as this power of its number.


class Learner(NamedTuple):
    """Arrays by [seat, class]."""

    current: Floats
    average: Floats
    regrets_in: Floats
    regrets_out: Floats
    gains: Floats


@kernel
def play_rounds(game: Subgame, learner: Learner, averaged: int, rounds: int) -> None:
    """Play more rounds, after the number that the average holds already."""
    standing, current, average = (
        standing_of(game, learner.current),
        learner.current,
        learner.average,
    )
    counted = current.copy()
    for number in range(averaged + 1, averaged + rounds + 1):
        for caller in range(1, len(current)):
            for held in range(current.shape[1]):
                if current[caller, held] != counted[caller, held]:
                    add_calls(
                        game, standing, caller, held, current[caller, held] - counted[caller, held]
                    )
                    counted[caller, held] = current[caller, held]
        value_pushes(game, standing, False)
        find_push_gains(game, standing, learner.gains)
        if not game.is_forced[0]:
            _match_regrets(learner, 0)
        find_call_gains(game, standing, current[0], learner.gains)
        for caller in range(1, len(current)):
            if not game.is_forced[caller]:
                _match_regrets(learner, caller)
        weight = (_POWER + 1) / (number + _POWER)
        for seat in range(len(current)):
            for held in range(current.shape[1]):
                average[seat, held] += weight * (current[seat, held] - average[seat, held])


@hot_loop
def _match_regrets(learner: Learner, seat: int) -> None:
    current, gains = learner.current[seat], learner.gains[seat]
    regrets_in, regrets_out = learner.regrets_in[seat], learner.regrets_out[seat]
    for held in range(len(current)):
        missed_in, missed_out = (1 - current[held]) * gains[held], -current[held] * gains[held]
        regrets_in[held] = going_in = max(regrets_in[held] + missed_in, 0.0)
        regrets_out[held] = staying_out = max(regrets_out[held] + missed_out, 0.0)
        total = going_in + staying_out
        current[held] = going_in / total if total > 0 else current[held]
