"""Many snapshots at once: as a list, or as NDJSON, CSV and Parquet files, on Dask if asked."""

from icmkit.batch.column_equity import prize_equities
from icmkit.batch.json_batch import EquityBatchResult, equity
from icmkit.batch.player_table import value_players
from icmkit.batch.results import RowOutcome, RowProblem
from icmkit.core.problems import ProblemFault

__all__ = [
    "EquityBatchResult",
    "ProblemFault",
    "RowOutcome",
    "RowProblem",
    "equity",
    "prize_equities",
    "value_players",
]
