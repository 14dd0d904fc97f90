"""Many snapshots at once: as a list, or as NDJSON, CSV and Parquet files, on Dask if asked."""

from icmkit.batch.column_equity import prize_equities
from icmkit.batch.json_batch import EquityBatchResult, equity

__all__ = ["EquityBatchResult", "equity", "prize_equities"]
