"""Where a Parquet file keeps its rows' ids: in a column `id`, or as the index of pandas."""

from dataclasses import dataclass
from typing import Any, Self

import pyarrow as pa

from icmkit.batch.rows import RowId
from icmkit.contract.ids import int_if_whole
from icmkit.errors import refusal

PANDAS_INDEX = "__index_level_"


@dataclass(frozen=True)
class ParquetIds:
    """Reads ids as whole numbers where they are stored so, and otherwise as text."""

    column: int | None
    written_type: Any = None
    range_index: range | None = None  # pandas stores an evenly spaced index as its ends alone.

    @classmethod
    def find(cls, schema: Any, column: int | None) -> Self:
        """Return a reader of ids from the given column or, if that is None, the pandas index."""
        indexes = (schema.pandas_metadata or {}).get("index_columns", [])
        if column is None and len(indexes) == 1:
            (index,) = indexes
            if isinstance(index, dict):
                return cls(None, pa.int64(), range(index["start"], index["stop"], index["step"]))
            if index.startswith(PANDAS_INDEX) and index in schema.names:
                column = schema.names.index(index)
        if column is None:
            return cls(None)
        kind = schema.types[column]
        if pa.types.is_nested(kind):
            raise refusal("invalid_id", "The ids are lists or structs. Store text or numbers.")
        return cls(column, kind if pa.types.is_integer(kind) else None)

    def read(self, batch: Any, first_index: int) -> list[RowId]:
        """Return the ids of some rows."""
        if self.column is None:
            range_index = (self.range_index or ())[first_index : first_index + len(batch)]
            return [*range_index, *[None] * (len(batch) - len(range_index))]
        values = batch.column(self.column)
        if pa.types.is_temporal(values.type):
            values = values.cast(pa.string())
        ids: list[RowId] = values.to_pylist()
        return ids if self.written_type else list(map(_as_text, ids))


def _as_text(value: object) -> str | None:
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return value.hex()
    return None if value is None or value != value else str(int_if_whole(value))
