"""Short-stack play: equilibria for going all in or folding, charts and reshoves."""

from icmkit.pushfold.chart_lookup import ChartsResult, chart, charts
from icmkit.pushfold.reshoves import ReshoveResult, reshove
from icmkit.pushfold.seats import PushFoldResult
from icmkit.pushfold.solutions import solve

__all__ = ["ChartsResult", "PushFoldResult", "ReshoveResult", "chart", "charts", "reshove", "solve"]
