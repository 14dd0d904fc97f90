"""Hold'em: the equity of hands and ranges, outs and starting hands."""

from icmkit.holdem.draws import OutsChartResult, OutsResult, outs, outs_chart
from icmkit.holdem.hand_equity import HoldemEquityResult, equity
from icmkit.holdem.matchups import PreflopTableResult, preflop_table
from icmkit.holdem.opening_ranges import StartingHandsResult, starting_hands

__all__ = [
    "HoldemEquityResult",
    "OutsChartResult",
    "OutsResult",
    "PreflopTableResult",
    "StartingHandsResult",
    "equity",
    "outs",
    "outs_chart",
    "preflop_table",
    "starting_hands",
]
