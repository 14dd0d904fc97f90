"""Read the keys and amounts of a table with any columns, with a fault for each bad cell."""

from collections.abc import Collection, Sequence
from typing import Any, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.cells import TEXT, decoded, sparse_texts
from icmkit.batch.groups.keys import as_key, join_keys
from icmkit.batch.reading.chunks import Chunk
from icmkit.batch.reading.csv_files import EMPTY_MARKS, NULL_MARKS, CsvChunk
from icmkit.batch.reading.names import find_column
from icmkit.batch.reading.ndjson_files import JsonRows
from icmkit.batch.sources import Source
from icmkit.core.amounts import AmountRule
from icmkit.errors import InputError, InvalidInputError, quoted, refusal
from icmkit.jit.arrays import Floats


def require_columns(names: Sequence[str], wanted: Collection[str]) -> None:
    """Raise `InvalidInputError` if a column is missing."""
    for name in wanted:
        if find_column(names, name) is None:
            listed = ", ".join(map(quoted, names[:20]))
            raise refusal("required", f"There is no column {quoted(name)}. There are {listed}.")


class Cells:
    """Reads columns from a chunk or its file's folders, and keeps the first fault of each row."""

    def __init__(self, source: Source, chunk: Chunk, numeric: Collection[str]) -> None:
        self._source, self._chunk, self._numeric = source, chunk, numeric
        self._faults: dict[int, str] = {}
        is_exact = not isinstance(chunk, JsonRows) or (chunk.table is not None and chunk.names)
        for row in chunk.broken if is_exact else range(len(chunk)):
            try:
                _check_row(chunk, row)
            except InputError as error:  # Any group might lack this row.
                place = f"The group of line {chunk.positions[row]:,} cannot be told."
                raise refusal(error.faults[0].code, f"{place} {error.faults[0].detail}") from None

    @property
    def faults(self) -> Any:
        """A column with each row's fault, or null."""
        return sparse_texts(self._faults, len(self._chunk))

    def keys(self, names: Sequence[str]) -> Any:
        """Return each row's key, or null if a part of it is missing."""
        parts = [as_key(self._key_column(name), is_number=name in self._numeric) for name in names]
        for name, part in zip(names, parts, strict=True):
            for row in np.flatnonzero(part.is_null()).tolist() if part.null_count else ():
                self._add_fault(row, name, "required", "The key is missing. Fill it in.")
        return join_keys(parts)

    def amounts(self, name: str, rule: AmountRule) -> Floats:
        """Return a column's amounts, with NaN where the rule is broken.

        One like `1.500` has both its fault and its value with a decimal point.
        """
        chunk, found = self._chunk, find_column(self._chunk.names, name)
        amounts = np.full(len(chunk), np.nan) if found is None else chunk.amounts([found])[0][:, 0]
        is_sure = (rule.minimum <= amounts) & (amounts <= rule.maximum) & (not rule.checks_spelling)
        for row in np.flatnonzero(~is_sure).tolist():
            try:
                value = self._from_folder(name) if found is None else chunk.amount(found, row)
                amounts[row] = rule.read("" if value is None else value)
            except InvalidInputError as error:
                amounts[row] = np.nan
                self._add_fault(row, name, error.faults[0].code, error.faults[0].detail)
                if (
                    isinstance(chunk, CsvChunk)
                    and found
                    and chunk.is_in_doubt(text := chunk.cell(found, row))
                ):
                    amounts[row] = chunk.read_with_point(str(text))
        return amounts

    def _from_folder(self, name: str) -> object:
        folders = self._source.partitions
        value = folders.get(find_column(folders, name) or "")
        return None if value in NULL_MARKS else value

    def _key_column(self, name: str) -> Any:
        if (found := find_column(self._chunk.names, name)) is None:
            return pa.repeat(self._from_folder(name), len(self._chunk))
        column = decoded(self._chunk.column(found))
        if pa.types.is_nested(column.type):
            detail = f"The column {quoted(name)} holds lists or objects. Give text or numbers."
            raise refusal("wrong_type", detail)
        if isinstance(self._chunk, CsvChunk):
            return pc.if_else(pc.is_in(column, pa.array(EMPTY_MARKS, TEXT)), None, column)
        return column

    def _add_fault(self, row: int, name: str, code: str, detail: str) -> None:
        place = f"{self._chunk.unit} {self._chunk.positions[row]} of {self._source.name}"
        self._faults.setdefault(row, f"{code} at {place}, {name}: {detail}")


def _check_row(chunk: Chunk, row: int) -> None:
    if row in chunk.broken:
        raise chunk.broken[row]
    is_odd = isinstance(chunk, JsonRows) and (row in chunk.unparsed or not chunk.objects[row])
    if is_odd and (
        type(document := cast(JsonRows, chunk).document(row)) is not dict or not document
    ):
        raise refusal("wrong_type", 'Give an object, such as {"hand": 1, "stack": 50}.')
