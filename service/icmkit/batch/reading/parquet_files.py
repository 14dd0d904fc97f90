"""Read Parquet, whose columns keep their types."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import IO, Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from icmkit.batch.reading.chunks import Block, Chunk
from icmkit.errors import Fault, UnreadableInputError

UNNAMED_INDEXES = "__index_level_", "__null_dask_index__"
UNNAMED_RANGE = "__index_level_range"

_BUFFER_BYTES = 2**16


@dataclass(frozen=True)
class ParquetReader:
    """Reads rows. pandas stores an evenly spaced index as its ends alone, and that is a column."""

    schema: Any
    is_empty: bool
    index: str | None  # The column that is the index of pandas.
    numbers: range | None  # Its values, if the file has only their ends.
    has_stale_index: bool  # Another tool chose rows, and left the ends as they were.

    @classmethod
    def open(cls, file: IO[bytes]) -> Self:
        """Prepare to read a file, or raise an `InputError`."""
        with _opened(file) as parquet:
            schema, count = parquet.schema_arrow, parquet.metadata.num_rows
        indexes = (schema.pandas_metadata or {}).get("index_columns", [])
        [index] = indexes if len(indexes) == 1 else [None]
        if not isinstance(index, dict):
            return cls(schema, not count, index if index in schema.names else None, None, False)
        numbers = range(index["start"], index["stop"], index["step"])
        if len(numbers) != count:
            return cls(schema, not count, None, None, count > 0)
        name = UNNAMED_RANGE if index.get("name") in (None, *schema.names) else str(index["name"])
        return cls(schema.append(pa.field(name, pa.int64())), not count, name, numbers, False)

    @property
    def names(self) -> list[str]:
        """The columns."""
        return list(self.schema.names)

    def list_blocks(self, file: IO[bytes], size: int) -> Iterator[Block]:
        """Yield the rows in blocks that take about so many bytes in memory."""
        first, whole = 0, file.seek(0, os.SEEK_END)
        with _opened(file) as parquet:
            count = parquet.metadata.num_rows
            for number in range(parquet.num_row_groups):
                group = parquet.metadata.row_group(number)
                values = sum(group.column(at).num_values for at in range(group.num_columns))
                step = size * group.num_rows // max(8 * values, group.total_byte_size, 1) + 1
                for rows in parquet.iter_batches(step, [number], use_threads=False):
                    positions = range(first, first := first + len(rows))
                    yield self._hold(rows, positions, whole * len(rows) // count)
        if not first:
            yield self._hold(pa.RecordBatch.from_pylist([], parquet.schema_arrow), range(0), whole)

    def _hold(self, rows: Any, positions: range, size: int) -> Block:
        if self.numbers is not None:
            steps = np.arange(positions.start, positions.stop) * self.numbers.step
            rows = rows.append_column(self.index, pa.array(self.numbers.start + steps))
        return Block(partial(iter, [ParquetChunk(rows, positions)]), size)


@dataclass(frozen=True)
class ParquetChunk(Chunk):
    """A record batch."""

    unit = "index"

    def _slice(self, start: int, stop: int) -> Any:
        """A mere slice would take all of the batch's memory with it to a worker."""
        return pa.concat_batches([self.rows[start:stop]])

    @property
    def names(self) -> list[str]:
        return list(self.rows.schema.names)

    def column(self, name: str) -> Any:
        return self.rows.column(name)


@contextmanager
def _opened(file: IO[bytes]) -> Iterator[Any]:
    """Yield the file for reading in pieces. Damage that shows in the block is an `InputError`."""
    try:
        # Spark's INT96 times reach the year 9999, and Arrow's nanoseconds only 2262.
        yield pq.ParquetFile(
            file, buffer_size=_BUFFER_BYTES, pre_buffer=False, coerce_int96_timestamp_unit="us"
        )
    except (pa.ArrowException, OSError) as error:
        detail = f"The file cannot be read as Parquet. Export it again. {error}"
        raise UnreadableInputError([Fault("invalid_parquet", detail)]) from None
