"""The folder in which a job keeps its rows between steps, and their sorting with DuckDB."""

import glob
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from icmkit.errors import IcmkitError

BATCH_ROWS = 2**16
MIN_MEMORY = 768 * 2**20

_RESERVED_BYTES = 416 * 2**20  # For Python, its libraries and the rows in hand.
_BYTES_PER_THREAD = 2**26


@dataclass(frozen=True)
class Scratch:
    """Names the files, and sorts and joins them."""

    folder: Path
    memory: int  # DuckDB spills to the folder past its share of this.

    @property
    def players(self) -> Path:
        """What valuing needs of each row."""
        return self.folder / "players.parquet"

    @property
    def results(self) -> Path:
        """Each row's equity or error."""
        return self.folder / "results.parquet"

    @property
    def places(self) -> Path:
        """Each paid place."""
        return self.folder / "places.parquet"

    @property
    def events(self) -> Path:
        """Each event's number in `prizes`."""
        return self.folder / "events.parquet"

    @property
    def prizes(self) -> Path:
        """Each event's prizes."""
        return self.folder / "prizes.arrow"

    def sorted_players(self, has_events: bool) -> Any:
        """Open the staged players in order of group, with each event's `payout` if asked."""
        joined = "LEFT JOIN events USING (event)" * has_events
        tables = self.players, *[self.events] * has_events
        return self._query(f"FROM players {joined} ORDER BY key, row", *tables)

    def sorted_places(self) -> Any:
        """Open the paid places, in order of event and place."""
        return self._query("FROM places ORDER BY key, place, fault", self.places)

    def sorted_results(self) -> Any:
        """Open all results, in the input's order."""
        query = "SELECT equity, error FROM results ORDER BY row"
        return self._query(query, self.results)

    @contextmanager
    def _query(self, query: str, *tables: Path) -> Iterator[Any]:
        share = (self.memory - _RESERVED_BYTES) * 2 // 3  # DuckDB does not count all that it uses.
        settings: dict[str, Any] = {
            "memory_limit": f"{share}B",
            "threads": max(min(pa.cpu_count(), share // _BYTES_PER_THREAD), 1),
            "temp_directory": str(self.folder / "spilled"),
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
        }
        pa.default_memory_pool().release_unused()
        try:
            with duckdb.connect(config=settings) as database:
                database.execute(
                    "SET enable_progress_bar = false; SET enable_external_file_cache = false"
                )
                for path in tables:
                    table = database.read_parquet(glob.escape(str(path)), hive_partitioning=False)
                    table.create_view(path.stem)
                yield database.sql(query).to_arrow_reader(BATCH_ROWS)
        except (duckdb.Error, OSError, RuntimeError) as error:
            # Once rows flow, Arrow passes on DuckDB's errors as text alone.
            if str(error).startswith("Out of Memory"):
                raise IcmkitError("The job needs more memory or disk. Raise --memory.") from None
            if re.match("INTERRUPT|Query interrupted", str(error)):  # DuckDB took the signal.
                raise KeyboardInterrupt from None
            if isinstance(error, duckdb.IOException):
                raise OSError(str(error)) from None
            raise


@contextmanager
def scratch_in(parent: Path, memory: int) -> Iterator[Scratch]:
    """Yield a hidden folder, and delete it afterwards."""
    with tempfile.TemporaryDirectory(".partial", ".groups.", parent.resolve()) as folder:
        yield Scratch(Path(folder), memory)
