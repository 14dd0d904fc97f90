"""Every calculation's `Operation`, grouped by its OpenAPI tag."""

from collections.abc import Callable
from itertools import chain

import numpy as np

from icmkit import bankroll, calculators, holdem, icm, importers, pushfold, tournament
from icmkit.contract.operation import Operation
from icmkit.contract.results import Record

_FUNCTIONS: dict[str, list[Callable[..., Record]]] = {
    "icm": [icm.equity, icm.orders, icm.compare_snapshots, icm.standings, icm.presets],
    "tournament": [
        tournament.deal,
        tournament.bubble_factors,
        tournament.all_in,
        tournament.showdown,
        tournament.estimate_field,
        tournament.payouts,
        importers.read,
        importers.read_numbers,
    ],
    "holdem": [
        holdem.equity,
        holdem.outs,
        holdem.outs_chart,
        holdem.preflop_table,
        holdem.starting_hands,
    ],
    "push-fold": [pushfold.solve, pushfold.chart, pushfold.charts, pushfold.reshove],
    "bankroll": [
        bankroll.risk_of_ruin,
        bankroll.requirement,
        bankroll.variance,
        bankroll.downswings,
        bankroll.tournament_variance,
    ],
    "calculators": [
        calculators.pot_odds,
        calculators.tournament_results,
        calculators.win_rate,
        calculators.rake,
        calculators.staking,
        calculators.makeup,
    ],
}
CALCULATIONS = {tag: list(map(Operation.of, listed)) for tag, listed in _FUNCTIONS.items()}


def warm_up() -> None:
    """Compile or load every kernel, so that no request waits for one."""
    for operation in chain(*CALCULATIONS.values()):
        operation.warm_up()
    # The examples are small tables, which reach neither the integral nor the matrix kernels.
    icm.prize_equity(np.arange(1, 41).reshape(2, 20), [3, 2, 1])
