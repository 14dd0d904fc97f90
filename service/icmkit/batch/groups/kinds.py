"""Take a caller's column into Arrow, and give results back as the same kind of column."""

import sys
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa

from icmkit.batch.reading.amounts import holds_lists
from icmkit.core.wording import kind_of
from icmkit.errors import refusal
from icmkit.jit.arrays import Floats, Integers


def is_instance(value: object, library: str, name: str) -> bool:
    """Tell whether the value is of a library's class, without importing the library."""
    return isinstance(value, getattr(sys.modules.get(library), name, ()))


def to_arrow(column: Any, name: str) -> Any:
    """Return an Arrow column, or None for Python objects that have no one type."""
    if isinstance(column, pa.Array | pa.ChunkedArray):
        return column
    if is_instance(column, "polars", "Series"):
        try:
            return column.to_arrow()
        except pa.ArrowException:
            detail = f"Arrow has no type for {column.dtype}. Cast the {name} to a narrower one."
            raise refusal("wrong_type", detail, name) from None
    if hasattr(column, "__dask_graph__"):
        detail = f"The {name} are not in memory. Call compute() on them first."
        raise refusal("wrong_type", detail, name)
    dimensions = getattr(column, "ndim", 1 if isinstance(column, list | tuple | range) else 0)
    if type(column) is np.ndarray and dimensions == 2 and column.dtype.kind in "fiu":
        offsets = np.arange(len(column) + 1) * column.shape[1]
        return pa.LargeListArray.from_arrays(offsets, column.ravel())
    if dimensions != 1:
        raise refusal("wrong_type", f"Give the {name} as one column, not {kind_of(column)}.", name)
    try:
        values = pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError):
        return None
    return None if _hides_booleans(column, values) else values


def _hides_booleans(column: Any, values: Any) -> bool:
    """Tell whether Arrow took True or False for a number, as it does beside floats."""
    kind = values.type.value_type if holds_lists(values) else values.type
    if getattr(column, "dtype", np.dtype(object)) != np.dtype(object) or kind != pa.float64():
        return False
    if holds_lists(values):
        rows = filter(list.__instancecheck__, column), filter(tuple.__instancecheck__, column)
        column = chain.from_iterable(chain(*rows))
    return bool in set(map(type, column))


def like(given: Any, equities: Floats, starts: Integers | None = None) -> Any:
    """Return the equities, cut into lists at `starts` if given, as a column of `given`'s kind."""
    if isinstance(given, np.ndarray) and (starts is None or given.ndim == 2):
        return equities.reshape(given.shape)
    values = pa.array(equities)
    if starts is not None:
        values = pa.LargeListArray.from_arrays(starts, values)
    if isinstance(given, pa.Array | pa.ChunkedArray):
        values = _with_list_type(values, given)
        return values if isinstance(given, pa.Array) else pa.chunked_array([values])
    if is_instance(given, "polars", "Series"):
        values = _with_list_type(values, given.head(0).to_arrow())
        return sys.modules["polars"].Series("equity", values)
    if is_instance(given, "pandas", "Series"):
        pandas = sys.modules["pandas"]
        if isinstance(given.dtype, pandas.ArrowDtype):
            values = pandas.arrays.ArrowExtensionArray(_with_list_type(values, pa.array(given)))
        else:
            values = values.to_numpy(zero_copy_only=False, writable=True)
        return pandas.Series(values, index=given.index, name="equity")
    if isinstance(given, np.ndarray):
        return values.to_numpy(zero_copy_only=False, writable=True)
    return values.to_pylist()


def _with_list_type(values: Any, given: Any) -> Any:
    if isinstance(given.type, pa.FixedSizeListType):
        return values.cast(pa.list_(pa.float64(), given.type.list_size))
    is_small = isinstance(given.type, pa.ListType) and holds_lists(values)
    return (
        values.cast(pa.list_(pa.float64())) if is_small and len(values.values) < 2**31 else values
    )


def list_columns(table: Any) -> list[str] | None:
    """Return the names in a table, with those of a pandas index, or None if it is no table."""
    if is_instance(table, "pandas", "DataFrame"):
        levels = (name for name in table.index.names if name not in table.columns)
        return [name for name in (*table.columns, *levels) if isinstance(name, str)]
    if isinstance(table, pa.Table | pa.RecordBatch):
        return list(table.column_names)
    return list(table.columns) if is_instance(table, "polars", "DataFrame") else None


def column_of(table: Any, name: str) -> Any:
    """Return one of `list_columns`."""
    if is_instance(table, "pandas", "DataFrame") and name not in table.columns:
        return table.index.get_level_values(name).to_series(index=table.index)
    return table[name]


def with_columns(table: Any, columns: dict[str, Any]) -> Any:
    """Return the table with these Arrow columns added, by position."""
    if is_instance(table, "pandas", "DataFrame"):
        added = pa.table(columns).to_pandas().set_axis(table.index)
        return sys.modules["pandas"].concat([table, added], axis=1)
    if is_instance(table, "polars", "DataFrame"):
        return table.hstack(sys.modules["polars"].from_arrow(pa.table(columns)))
    for name, column in columns.items():
        table = table.append_column(name, column)
    return table
