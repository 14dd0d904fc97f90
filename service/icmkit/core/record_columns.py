"""A long list of records, kept as columns so that its JSON is written without an object a row."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar, cast

import numpy as np
import orjson

Item = TypeVar("Item")

_MIN_ROWS = 20  # Columns have a fixed cost, which a table's few players do not repay.
_COMMA, _NEW_LINE = b",", b"\n"


class _Written(NamedTuple):
    label: bytes
    cells: bytes | memoryview
    end: bytes  # The byte that follows each cell, and is in none.


class RecordColumns(Generic[Item]):
    """Stands for `list[Item]` in a result, until it is written or a Python caller gets it."""

    def __init__(
        self, record: Any, columns: Mapping[str, Any], trailing: Sequence[Item] = ()
    ) -> None:
        self.record, self._columns, self.trailing = record, columns, trailing
        self.rows = len(next(iter(columns.values())))

    def to_list(self) -> list[Item]:
        """Return the records."""
        names = [name for name, column in self._columns.items() if column is not None]
        blank = dict.fromkeys(self._columns)
        lists = (self._columns[name] for name in names)
        rows = zip(*(each if type(each) is list else each.tolist() for each in lists), strict=True)
        records = [self.record(**blank | dict(zip(names, row, strict=True))) for row in rows]
        return [*records, *self.trailing]

    @property
    def is_finite(self) -> bool:
        """Whether every number is."""
        arrays = (each for each in self._columns.values() if isinstance(each, np.ndarray))
        return all(np.isfinite(each).all() for each in arrays)

    def to_json(self) -> list[Any]:
        """Return what orjson writes as it would write the records."""
        from icmkit.jit.texts import interleave

        label, columns = b"{", list[_Written]()
        for field in fields(self.record):
            if (column := self._columns.get(field.name)) is None and field.default is None:
                continue
            label += b'"%b":' % field.name.encode()
            if column is None or (isinstance(column, np.ndarray) and not column.size):
                label += b"null," if column is None else b"[],"
            else:
                columns.append(_write_cells(label, column))
                label = b","
        # The last label closes each object, and has empty cells.
        columns.append(_Written(label.removesuffix(b",") + b"},", _COMMA * (self.rows - 1), _COMMA))
        text = np.frombuffer(b"".join(chain.from_iterable(columns)), np.uint8)
        sizes = [size for each in columns for size in (len(each.label), len(each.cells) + 1)]
        ends = np.frombuffer(b"".join(each.end for each in columns), np.uint8)
        joined = np.empty(
            len(text) + self.rows * sum(len(each.label) for each in columns), np.uint8
        )
        size = interleave(text, np.cumsum([0, *sizes]), ends, self.rows, joined)
        return [orjson.Fragment(joined[: size - 1].tobytes()), *self.trailing]


def list_records(
    record: type[Item], columns: Mapping[str, Any], trailing: Sequence[Item] = ()
) -> list[Item]:
    """Return the records of these columns, and the `trailing` ones, for a result's own field.

    A column is None, an array with a row for each record, or a list of texts, numbers and None.
    """
    kept = RecordColumns(record, columns, trailing)
    optional = (columns.get(each.name) for each in fields(kept.record) if each.default is None)
    is_ragged = any(type(column) is list for column in optional)  # A None leaves its key out.
    return kept.to_list() if kept.rows < _MIN_ROWS or is_ragged else cast(list[Item], kept)


def _write_cells(label: bytes, column: Any) -> _Written:
    if type(column) is list:  # JSON text has no raw line break, but it may have a comma.
        lines = orjson.dumps(column, option=orjson.OPT_INDENT_2)[4:-2]
        return _Written(label, lines.replace(b",\n  ", _NEW_LINE), _NEW_LINE)
    text = orjson.dumps(np.ascontiguousarray(column), option=orjson.OPT_SERIALIZE_NUMPY)
    if column.ndim == 1:
        return _Written(label, memoryview(text)[1:-1], _COMMA)
    return _Written(label, text[1:-1].replace(b"],[", b"]\n["), _NEW_LINE)
