"""The rows of a CSV or Parquet file whose columns are an operation's fields."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import IO, Any, NamedTuple

from icmkit.batch.bulk.answering import Row, Unreadable
from icmkit.batch.columns import bare_name
from icmkit.batch.parquet_ids import UNNAMED_INDEXES
from icmkit.batch.tables.csv_table import CsvTable, find_header
from icmkit.batch.tables.parquet_table import ParquetTable
from icmkit.batch.tables.reading import Chunk, TableReader, Wanted
from icmkit.contract.fields import Amount, Amounts, Flag, WholeNumber
from icmkit.contract.requests import Fields, Request
from icmkit.errors import Fault, InvalidInputError, quoted, refusal

_NUMBERED = re.compile(r"(.*?)([0-9]{1,6})")
_FLAGS = {"true": True, "false": False}


class _Slot(NamedTuple):
    """Where a column goes in a request: a whole field, or one item of a list."""

    field: str
    item: int | None = None


@dataclass(frozen=True)
class TableRows:
    """Reads a column for each field, or a numbered column for each item, such as `stack_1`."""

    schema: Request
    keep: Collection[str]
    decimal_mark: str | None

    def inspect(self, file: IO[bytes], file_format: str) -> TableReader:
        """Prepare to read a file, or raise an `InputError` about its columns."""
        if file_format == "parquet":
            return ParquetTable.inspect(file, Wanted((), ()))
        firsts = (f"{_singular(name)}_1" for name in self.schema.fields)
        _, header, _ = find_header(file, Wanted((*self.schema.fields, *firsts), ()))
        slots = self._find_slots([name for name in header if name])
        amounts = tuple(name for name, slot in slots.items() if self._is_number(slot))
        keys = tuple(name for name in slots if name not in amounts)
        return CsvTable.inspect(file, Wanted(keys, amounts), self.decimal_mark)

    def read(
        self, file: IO[bytes], table: TableReader, place: Fields
    ) -> Iterator[tuple[Row, Fields]]:
        """Yield each row, and its kept cells."""
        slots = self._find_slots(table.schema.names)
        for span in list(table.partition(file)):
            for chunk in table.read(file, span):
                for number, cells in enumerate(chunk.rows.to_pylist()):
                    request = self._build_request(slots, chunk, number, cells)
                    kept = {name: cells[name] for name in self.keep if name in cells}
                    yield Row(request, {chunk.unit: chunk.positions[number], **place}), kept

    def _find_slots(self, columns: list[str]) -> dict[str, _Slot]:
        whole = {bare_name(name): name for name in self.schema.fields}
        items = {bare_name(_singular(name)): name for name in self.schema.fields}
        slots = {}
        for column in columns:
            numbered = _NUMBERED.fullmatch(bare := bare_name(column))
            if bare in whole:
                slots[column] = _Slot(whole[bare])
            elif numbered and numbered[1] in items:
                slots[column] = _Slot(items[numbered[1]], int(numbered[2]) - 1)
            elif not column or column.startswith(UNNAMED_INDEXES):  # As pandas and Dask save one.
                slots |= {} if "id" in map(bare_name, columns) else {column: _Slot("id")}
            elif column not in self.keep:
                remedy = f"Name it after one of {', '.join(self.schema.fields)}, or --keep it."
                raise refusal("unknown_field", f"The column {quoted(column)} is no field. {remedy}")
        for name in {slot.field for slot in slots.values()}:
            numbers = [slot.item for slot in slots.values() if slot.field == name]
            if numbers != [None] and set(numbers) != set(range(len(numbers))):
                remedy = "Give it one column, or number its columns from 1 with no gaps."
                raise refusal("duplicate_column", f"The columns of {name!r} do not fit. {remedy}")
        return dict(sorted(slots.items(), key=lambda each: each[1].item or 0))

    def _build_request(
        self, slots: dict[str, _Slot], chunk: Chunk, row: int, cells: Fields
    ) -> object:
        request: Fields = {}
        faults: list[Fault] = []
        for column, slot in slots.items():
            cell = cells[column]
            if chunk.read_cell and cell is not None:
                try:
                    cell = self._read_text(slot, chunk, column, row, cell)
                except InvalidInputError as error:
                    path = slot[:1] if slot.item is None else (slot.field, slot.item)
                    faults += (fault.under(*path) for fault in error.faults)
            if slot.item is None:
                request[slot.field] = None if cell != cell else cell  # pandas writes a gap as NaN.
            else:
                request.setdefault(slot.field, []).append(None if cell != cell else cell)
        for name in {slot.field for slot in slots.values() if slot.item is not None}:
            request[name] = _without_spare_cells(request[name]) or None
        if (hands := request.get("hands")) and type(hands) is list and request.get("stacks"):
            hands += [None] * (len(request["stacks"]) - len(hands))  # Those seats are not all in.
        return Unreadable(InvalidInputError(faults), request.get("id")) if faults else request

    def _read_text(self, slot: _Slot, chunk: Chunk, column: str, row: int, cell: Any) -> Any:
        if self._is_number(slot) and chunk.read_cell:
            return chunk.read_cell(column, row)
        if isinstance(self.schema.fields[slot.field], Flag):
            return _FLAGS.get(str(cell).lower(), cell)
        return cell if slot.field == "id" else str(cell)

    def _is_number(self, slot: _Slot) -> bool:
        return isinstance(self.schema.fields[slot.field], Amount | Amounts | WholeNumber)


def _singular(name: str) -> str:
    return re.sub("ies$", "y", name).removesuffix("s")


def _without_spare_cells(cells: list[Any]) -> list[Any]:
    """Drop the empty cells with which a row of fewer players ends."""
    while cells and cells[-1] is None:
        cells.pop()
    return cells
