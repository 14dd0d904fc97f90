"""Every operation, by family."""

import numpy as np

from icmkit.bankroll.cash_risk import RISK_OF_RUIN, VARIANCE
from icmkit.bankroll.cash_simulation import DOWNSWINGS
from icmkit.bankroll.sizing import REQUIREMENT
from icmkit.bankroll.tournament_simulation import TOURNAMENT_VARIANCE
from icmkit.batch.json_batch import EQUITY_BATCH
from icmkit.calculators.backing import MAKEUP, STAKING
from icmkit.calculators.calls import POT_ODDS
from icmkit.calculators.rakeback import RAKE
from icmkit.calculators.winnings import TOURNAMENT_RESULTS, WIN_RATE
from icmkit.holdem.draws import OUTS, OUTS_CHART
from icmkit.holdem.hand_equity import HOLDEM_EQUITY
from icmkit.holdem.matchups import PREFLOP_TABLE
from icmkit.holdem.opening_ranges import STARTING_HANDS
from icmkit.icm.array_equity import prize_equity
from icmkit.icm.comparison import COMPARE_SNAPSHOTS
from icmkit.icm.finishing_orders import ORDERS
from icmkit.icm.preset_requests import PRESETS
from icmkit.icm.snapshot_equity import EQUITY
from icmkit.importers.pasted_text import IMPORT
from icmkit.pushfold.chart_lookup import ALL_CHARTS, CHART
from icmkit.pushfold.reshoves import RESHOVE
from icmkit.pushfold.solutions import SOLVE
from icmkit.tournament.bubbles import BUBBLE_FACTORS
from icmkit.tournament.calls import ALL_IN
from icmkit.tournament.deals import DEAL
from icmkit.tournament.field_estimates import ESTIMATE_FIELD
from icmkit.tournament.payout_tables import PAYOUTS

FAMILIES = {
    "icm": (EQUITY, ORDERS, COMPARE_SNAPSHOTS, PRESETS),
    "batch": (EQUITY_BATCH,),
    "tournament": (DEAL, BUBBLE_FACTORS, ALL_IN, ESTIMATE_FIELD, PAYOUTS, IMPORT),
    "holdem": (HOLDEM_EQUITY, OUTS, OUTS_CHART, PREFLOP_TABLE, STARTING_HANDS),
    "push-fold": (SOLVE, CHART, ALL_CHARTS, RESHOVE),
    "bankroll": (RISK_OF_RUIN, REQUIREMENT, VARIANCE, DOWNSWINGS, TOURNAMENT_VARIANCE),
    "calculators": (POT_ODDS, TOURNAMENT_RESULTS, WIN_RATE, RAKE, STAKING, MAKEUP),
}
OPERATIONS = {operation.name: operation for family in FAMILIES.values() for operation in family}


def warm_up() -> None:
    """Compile or load every kernel, so that no request waits for one."""
    for operation in OPERATIONS.values():
        operation.warm_up()
    # The examples are small tables, which reach neither the integral nor the matrix kernels.
    prize_equity(np.arange(1, 41).reshape(2, 20), [3, 2, 1])
