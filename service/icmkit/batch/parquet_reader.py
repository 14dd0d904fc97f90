"""Read snapshots from Parquet: lists in `stacks` and `prizes`, or a column for each amount."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import IO, Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from icmkit.batch.blocks import Span
from icmkit.batch.columns import Columns, require_prizes
from icmkit.batch.options import FileOptions
from icmkit.batch.parquet_ids import PANDAS_INDEX, ParquetIds
from icmkit.batch.rows import BatchSnapshot, Snapshots
from icmkit.contract.requests import unknown_names
from icmkit.contract.results import Document
from icmkit.errors import Fault, InvalidInputError, UnreadableInputError
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Floats

_AMOUNTS_PER_CHUNK = 100_000
_BUFFER_BYTES = 2**16


@dataclass(frozen=True)
class ParquetReader:
    """Reads a snapshot from each row. Its spans count rows, and end where row groups do."""

    whole: Span
    columns: Columns | None  # None where the amounts come as lists.
    ids: ParquetIds

    @classmethod
    def inspect(cls, file: IO[bytes], options: FileOptions) -> Self:
        """Prepare to read a file, or raise an `InputError` about its columns."""
        with _opened(file) as parquet:
            schema, whole = parquet.schema_arrow, Span(0, parquet.metadata.num_rows, 0)
        names = ["" if name.startswith(PANDAS_INDEX) else name for name in schema.names]
        if "stacks" not in names:
            columns = Columns.from_names(names)
            require_prizes(columns, options.shared.prizes)
            return cls(whole, columns, ParquetIds.find(schema, columns.id))
        known = BatchSnapshot().fields
        faults = list(unknown_names(list(filter(None, names)), known))
        faults += (
            Fault("duplicate_column", f"Two columns are named {name}. Keep one.")
            for name in known
            if names.count(name) > 1
        )
        if faults:
            raise InvalidInputError(faults)
        id_column = names.index("id") if "id" in names else None
        return cls(whole, None, ParquetIds.find(schema, id_column))

    @property
    def id_type(self) -> Any:
        return self.ids.written_type

    @property
    def stack_columns(self) -> int | None:
        return len(self.columns.stacks) if self.columns else None

    def partition(self, file: IO[bytes], min_bytes: int) -> Iterator[Span]:
        start = size = 0
        with _opened(file) as parquet:
            groups = list(_row_groups(parquet))
        for group, _, stop in groups:
            size += 8 * _count_values(group)
            if size >= min_bytes or stop == self.whole.stop:
                yield Span(start, stop, 0)
                start, size = stop, 0

    def read(self, file: IO[bytes], span: Span) -> Iterator[tuple[Snapshots, int]]:
        with _opened(file) as parquet:
            for number, (group, start, stop) in enumerate(_row_groups(parquet)):
                if not span.start <= start < stop <= span.stop:
                    continue
                rows = max(_AMOUNTS_PER_CHUNK * group.num_rows // _count_values(group), 1)
                for batch in parquet.iter_batches(rows, [number], use_threads=False):
                    yield self._gather(batch, start), len(batch)
                    start += len(batch)

    def _gather(self, batch: Any, first_index: int) -> Snapshots:
        count = len(batch)
        ids = self.ids.read(batch, first_index)
        is_plain = np.ones(count, np.bool_)
        if self.columns:
            stacks, prizes = (
                Rows.from_columns([_to_floats(batch.column(each)) for each in group], count)
                for group in (self.columns.stacks, self.columns.prizes)
            )
            for column in map(batch.column, (*self.columns.stacks, *self.columns.prizes)):
                is_plain &= _holds_numbers(column) or np.asarray(column.is_null())
        else:
            stacks, prizes = _to_rows(batch.column("stacks")), Rows.empty(count)
            if "prizes" in batch.schema.names:
                prizes = _to_rows(batch.column("prizes"))
                is_plain &= (prizes.lengths > 0) == np.asarray(batch.column("prizes").is_valid())

        def read_row(row: int) -> Document:
            return self._read_row(batch, row)

        indexes = range(first_index, first_index + count)
        return Snapshots(ids, stacks, prizes, is_plain, read_row, "index", indexes)

    def _read_row(self, batch: Any, row: int) -> Document:
        """Return one row as JSON would give it. A null is a field left out, or an empty cell."""
        if self.columns is None:
            names = {"stacks", "prizes"} & set(batch.schema.names)
            given = {name: batch.column(name)[row].as_py() for name in names}
            return {name: value for name, value in given.items() if value is not None}
        document = {}
        for name, group in (("stacks", self.columns.stacks), ("prizes", self.columns.prizes)):
            cells = [batch.column(column)[row].as_py() for column in group]
            cells = ["" if cell is None or cell != cell else cell for cell in cells]
            while cells and cells[-1] == "":
                cells.pop()
            if cells or name == "stacks":
                document[name] = cells
        return document


@contextmanager
def _opened(file: IO[bytes]) -> Iterator[Any]:
    try:
        yield pq.ParquetFile(file, buffer_size=_BUFFER_BYTES, pre_buffer=False)
    except (pa.ArrowException, OSError) as error:
        detail = f"The file cannot be read as Parquet. Export it again. {error}"
        raise UnreadableInputError([Fault("invalid_parquet", detail)]) from None


def _row_groups(parquet: Any) -> Iterator[tuple[Any, int, int]]:
    """Yield each row group's metadata, with its first row and the row after its last."""
    groups = [parquet.metadata.row_group(number) for number in range(parquet.num_row_groups)]
    edges = pairwise(accumulate((group.num_rows for group in groups), initial=0))
    return ((group, start, stop) for group, (start, stop) in zip(groups, edges, strict=True))


def _count_values(group: Any) -> int:
    return int(sum(group.column(column).num_values for column in range(group.num_columns)))


def _holds_numbers(values: Any) -> bool:
    kinds = pa.types.is_integer, pa.types.is_floating, pa.types.is_decimal
    return any(is_kind(values.type) for is_kind in kinds)


def _to_floats(values: Any) -> Floats:
    """Return a column's numbers, with NaN for null and for whatever is no number."""
    if not _holds_numbers(values):
        return np.full(len(values), np.nan)
    if pa.types.is_decimal(values.type):
        values = values.cast(pa.string())  # Arrow's direct cast is not correctly rounded.
    return np.array(values.cast(pa.float64(), safe=False), np.float64)


def _to_rows(lists: Any) -> Rows:
    kinds = pa.types.is_list, pa.types.is_large_list, pa.types.is_fixed_size_list
    if not any(is_kind(lists.type) for is_kind in kinds):
        return Rows.empty(len(lists))
    lengths = np.asarray(pc.list_value_length(lists).fill_null(0), np.int64)
    return Rows.from_lengths(_to_floats(lists.flatten()), lengths)
