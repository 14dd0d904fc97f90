"""The Independent Chip Model: from stacks and prizes to each player's prize equity."""

from icmkit.icm.array_equity import prize_equity
from icmkit.icm.comparison import CompareResult, compare_snapshots
from icmkit.icm.finishing_orders import OrdersResult, orders
from icmkit.icm.live_standings import StandingsResult, standings
from icmkit.icm.preset_requests import PresetsResult, presets
from icmkit.icm.snapshot_equity import EquityResult, equity

__all__ = [
    "CompareResult",
    "EquityResult",
    "OrdersResult",
    "PresetsResult",
    "StandingsResult",
    "compare_snapshots",
    "equity",
    "orders",
    "presets",
    "prize_equity",
    "standings",
]
