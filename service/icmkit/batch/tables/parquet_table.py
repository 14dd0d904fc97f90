"""Read a Parquet file with any columns, which keep their types."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any, Self

import numpy as np
import pyarrow as pa

from icmkit.batch.blocks import Span
from icmkit.batch.parquet_files import open_parquet
from icmkit.batch.tables.reading import Chunk, Wanted, require_columns

_CELLS_PER_CHUNK = 2**18
_CHUNK_BYTES = 2**22
_PARTITION_ROWS = 2**18


@dataclass(frozen=True)
class ParquetTable:
    """Reads rows. A span counts row groups, and its `line` is the index of its first row."""

    schema: Any
    # pandas stores a named index of evenly spaced numbers as its ends alone.
    ranges: dict[str, range]

    @classmethod
    def inspect(cls, file: IO[bytes], wanted: Wanted) -> Self:
        """Prepare to read a file, or raise an `InputError` about its columns."""
        with open_parquet(file) as parquet:
            schema, count = parquet.schema_arrow, parquet.metadata.num_rows
        ranges = {}
        for index in (schema.pandas_metadata or {}).get("index_columns", []):
            if isinstance(index, dict) and index["name"] not in (None, *schema.names):
                numbers = range(index["start"], index["stop"], index["step"])
                if len(numbers) == count:  # Or else rows were filtered since it was written.
                    ranges[str(index["name"])] = numbers
                    schema = schema.append(pa.field(str(index["name"]), pa.int64()))
        if count:
            require_columns(schema.names, wanted)
        return cls(schema, ranges)

    def partition(self, file: IO[bytes]) -> Iterator[Span]:
        with open_parquet(file) as parquet:
            metadata = parquet.metadata
        start = first = rows = 0
        for stop in range(1, metadata.num_row_groups + 1):
            rows += metadata.row_group(stop - 1).num_rows
            if rows - first >= _PARTITION_ROWS or (
                stop == metadata.num_row_groups and rows > first
            ):
                yield Span(start, stop, first)
                start, first = stop, rows

    def read(self, file: IO[bytes], span: Span) -> Iterator[Chunk]:
        first, numbers = span.line, range(span.start, span.stop)
        with open_parquet(file) as parquet:
            groups = map(parquet.metadata.row_group, numbers)
            widest = max(group.total_byte_size // max(group.num_rows, 1) for group in groups)
            size = min(_CELLS_PER_CHUNK // len(self.schema), _CHUNK_BYTES // (widest + 1)) + 1
            for rows in parquet.iter_batches(size, numbers, use_threads=False):
                positions = range(first, first := first + len(rows))
                for name, index in self.ranges.items():
                    rows = rows.append_column(name, index.start + index.step * np.array(positions))
                yield Chunk(rows, "index", positions)
