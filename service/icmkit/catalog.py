"""Every calculation. Functions are named in text, so that reading the list loads none of them."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from icmkit.contract.operation import Operation

# By OpenAPI tag, the name that `icmkit run` takes and the public function behind it.
FUNCTIONS_BY_TAG = {
    "icm": {
        "equity": "icm.equity",
        "orders": "icm.orders",
        "compare-snapshots": "icm.compare_snapshots",
        "standings": "icm.standings",
        "presets": "icm.presets",
    },
    "tournament": {
        "deal": "tournament.deal",
        "bubble-factors": "tournament.bubble_factors",
        "all-in": "tournament.all_in",
        "showdown": "tournament.showdown",
        "estimate-field": "tournament.estimate_field",
        "payouts": "tournament.payouts",
        "import": "importers.read",
        "import/numbers": "importers.read_numbers",
    },
    "holdem": {
        "holdem/equity": "holdem.equity",
        "holdem/outs": "holdem.outs",
        "holdem/outs-chart": "holdem.outs_chart",
        "holdem/preflop-table": "holdem.preflop_table",
        "holdem/starting-hands": "holdem.starting_hands",
    },
    "push-fold": {
        "push-fold/solve": "pushfold.solve",
        "push-fold/chart": "pushfold.chart",
        "push-fold/charts": "pushfold.charts",
        "push-fold/reshove": "pushfold.reshove",
    },
    "history": {
        "history/read": "history.read",
        "history/review": "history.review",
    },
    "bankroll": {
        "bankroll/risk-of-ruin": "bankroll.risk_of_ruin",
        "bankroll/requirement": "bankroll.requirement",
        "bankroll/variance": "bankroll.variance",
        "bankroll/downswings": "bankroll.downswings",
        "bankroll/tournament-variance": "bankroll.tournament_variance",
    },
    "calculators": {
        "calculators/pot-odds": "calculators.pot_odds",
        "calculators/tournament-results": "calculators.tournament_results",
        "calculators/win-rate": "calculators.win_rate",
        "calculators/rake": "calculators.rake",
        "calculators/staking": "calculators.staking",
        "calculators/makeup": "calculators.makeup",
    },
    "batch": {
        "equity/batch": "batch.equity",
    },
}
_FUNCTIONS = {name: each for listed in FUNCTIONS_BY_TAG.values() for name, each in listed.items()}
NAMES = tuple(_FUNCTIONS)
_SLOWEST_TO_COMPILE = ("holdem", "icm", "push-fold")


def load_operation(name: str) -> "Operation":
    """Return one operation, and load only its subject."""
    from icmkit.contract.operation import Operation

    subject, function = _FUNCTIONS[name].split(".")
    return Operation.of(getattr(import_module(f"icmkit.{subject}"), function))


def list_warm_ups() -> dict[str, Callable[[], object]]:
    """Load every subject, and return named jobs that between them call every kernel."""
    jobs: dict[str, Callable[[], object]] = {"large fields": _warm_up_large_fields}
    for tag in dict.fromkeys([*_SLOWEST_TO_COMPILE, *FUNCTIONS_BY_TAG]):
        jobs[tag] = partial(_warm_up_each, list(map(load_operation, FUNCTIONS_BY_TAG[tag])))
    return jobs


def warm_up() -> None:
    """Compile or load every kernel, so that no request waits for one."""
    for job in list_warm_ups().values():
        job()


def _warm_up_large_fields() -> None:
    """The examples are small tables, which reach neither the integral nor the matrix kernels."""
    import numpy as np

    from icmkit.icm import engine, prize_equity

    stacks = np.arange(1.0, 21.0)
    engine.place_probabilities(stacks, 3)
    prize_equity([stacks, stacks], [3, 2, 1])


def _warm_up_each(operations: "list[Operation]") -> None:
    for operation in operations:
        operation.warm_up()
