"""Every calculation. A subject is loaded when it is first used, so the list itself is quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import icmkit

if TYPE_CHECKING:
    from icmkit.core.operation import Operation

# By OpenAPI tag, the name that `icmkit run` takes and the public function behind it.
FUNCTIONS_BY_TAG: dict[str, dict[str, Callable[[], object]]] = {
    "icm": {
        "equity": lambda: icmkit.icm.equity,
        "orders": lambda: icmkit.icm.orders,
        "compare-snapshots": lambda: icmkit.icm.compare_snapshots,
        "standings": lambda: icmkit.icm.standings,
        "presets": lambda: icmkit.icm.presets,
    },
    "tournament": {
        "deal": lambda: icmkit.tournament.deal,
        "bubble-factors": lambda: icmkit.tournament.bubble_factors,
        "all-in": lambda: icmkit.tournament.all_in,
        "showdown": lambda: icmkit.tournament.showdown,
        "estimate-field": lambda: icmkit.tournament.estimate_field,
        "payouts": lambda: icmkit.tournament.payouts,
        "import": lambda: icmkit.importers.read,
        "import/numbers": lambda: icmkit.importers.read_numbers,
    },
    "holdem": {
        "holdem/equity": lambda: icmkit.holdem.equity,
        "holdem/outs": lambda: icmkit.holdem.outs,
        "holdem/outs-chart": lambda: icmkit.holdem.outs_chart,
        "holdem/preflop-table": lambda: icmkit.holdem.preflop_table,
        "holdem/starting-hands": lambda: icmkit.holdem.starting_hands,
    },
    "preflop": {
        "preflop/solve": lambda: icmkit.preflop.solve,
        "preflop/judge": lambda: icmkit.preflop.judge,
    },
    "push-fold": {
        "push-fold/solve": lambda: icmkit.pushfold.solve,
        "push-fold/chart": lambda: icmkit.pushfold.chart,
        "push-fold/charts": lambda: icmkit.pushfold.charts,
        "push-fold/reshove": lambda: icmkit.pushfold.reshove,
    },
    "history": {
        "history/read": lambda: icmkit.history.read,
        "history/review": lambda: icmkit.history.review,
    },
    "bankroll": {
        "bankroll/risk-of-ruin": lambda: icmkit.bankroll.risk_of_ruin,
        "bankroll/requirement": lambda: icmkit.bankroll.requirement,
        "bankroll/variance": lambda: icmkit.bankroll.variance,
        "bankroll/downswings": lambda: icmkit.bankroll.downswings,
        "bankroll/tournament-variance": lambda: icmkit.bankroll.tournament_variance,
    },
    "calculators": {
        "calculators/pot-odds": lambda: icmkit.calculators.pot_odds,
        "calculators/tournament-results": lambda: icmkit.calculators.tournament_results,
        "calculators/win-rate": lambda: icmkit.calculators.win_rate,
        "calculators/rake": lambda: icmkit.calculators.rake,
        "calculators/staking": lambda: icmkit.calculators.staking,
        "calculators/makeup": lambda: icmkit.calculators.makeup,
    },
}
_FUNCTIONS = {name: each for listed in FUNCTIONS_BY_TAG.values() for name, each in listed.items()}
NAMES = tuple(_FUNCTIONS)


def load_operation(name: str) -> "Operation":
    """Return one operation, and load only its subject."""
    operation: Operation = vars(_FUNCTIONS[name]())["operation"]
    return operation
