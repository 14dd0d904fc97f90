"""How a file's rows are an operation's requests: one at a time, or a field of them all at once."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import IO, Any, Literal, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from marshmallow import Schema
from marshmallow.fields import Boolean, Number, String

from icmkit.batch.cells import JSON, TEXT, as_text, decoded, json_of
from icmkit.batch.reading.amounts import to_rows
from icmkit.batch.reading.chunks import Chunk
from icmkit.batch.reading.csv_files import EMPTY_MARKS, CsvChunk, CsvReader
from icmkit.batch.reading.names import Names, Slot
from icmkit.batch.reading.ndjson_files import JsonLines, JsonRows
from icmkit.batch.reading.parquet_files import UNNAMED_INDEXES
from icmkit.batch.reading.readers import Reader, open_reader
from icmkit.core.amounts import AmountArray
from icmkit.core.ids import MAX_ID_LENGTH, int_if_whole, is_id
from icmkit.core.json_text import read_json
from icmkit.core.requests import Fields
from icmkit.errors import Fault, InputError, InvalidInputError, refusal
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Flags, Integers

Kind = Literal["number", "numbers", "flag", "text", "other"]

_ID = Slot("id")
_EXAMPLE = "id, stack_1, stack_2… and, unless the prizes are shared, prize_1, prize_2…"
_FLAGS = {"true": True, "t": True, "false": False, "f": False}
_POSTGRES_ARRAY = re.compile(r"\{([-+0-9.,eE ]*)\}")


def list_kinds(schema: Schema) -> dict[str, Kind]:
    """Return what each field of a row takes, as far as a cell of text needs to know."""
    kinds: dict[Any, Kind] = {
        Number: "number",
        AmountArray: "numbers",
        Boolean: "flag",
        String: "text",
    }
    found: dict[str, Kind] = {
        name: next((kind for base, kind in kinds.items() if isinstance(each, base)), "other")
        for name, each in schema.fields.items()
    }
    if "set_aside" in found:  # It is one amount, or a list.
        found["set_aside"] = "numbers"
    return found


@dataclass(frozen=True)
class Layout:
    """One file's columns. Rows of JSON have no `slots`, since each names its own fields."""

    kinds: dict[str, Kind]
    names: Names
    slots: dict[Slot, str] = field(default_factory=dict)
    file: str | None = None  # For problems to name.
    folders: Mapping[str, object] = field(default_factory=dict)  # From `key=value/`.
    is_scale_free: bool = False  # Whether stacks that all grow a thousandfold change nothing.

    @classmethod
    def of(cls, schema: Schema, kept: tuple[str, ...] = (), *, is_scale_free: bool = False) -> Self:
        """Return the layout of rows of JSON."""
        names = Names(tuple(schema.fields), kept)
        return cls(list_kinds(schema), names, is_scale_free=is_scale_free)

    def at(self, file: str | None, folders: Mapping[str, object]) -> Self:
        """Return the same for one file of several."""
        names = replace(self.names, ignored=tuple(folders))
        return replace(self, names=names, file=file, folders=folders)

    def fit(
        self, file: IO[bytes], file_format: str, decimal_mark: str | None
    ) -> tuple[Reader, Self]:
        """Return a file's reader and its own layout, or raise an `InputError` about its columns."""
        reader = open_reader(file, file_format, self.names.find_slot, _EXAMPLE)
        if reader.names is None:
            return reader, self
        unnamed = [name for name in reader.names if name.startswith(UNNAMED_INDEXES)]
        indexes = (*([] if reader.index is None else [reader.index]), *unnamed)
        slots = replace(self.names, ignored=(*self.names.ignored, *indexes)).place(reader.names)
        if _ID not in slots and (reader.index is not None or len(unnamed) == 1):
            slots[_ID] = indexes[0]
        fitted = replace(self, slots=slots)
        if isinstance(reader, CsvReader):
            amounts = [name for slot, name in slots.items() if self._is_amount(slot)]
            lists = {name: fitted.list_numbered(name) for name in ("stacks", "prizes", "bounties")}
            reader = reader.with_numbers(file, amounts, decimal_mark)
            reader = reader.with_shape(file, slots.get(_ID), lists)
        elif _ID in slots and pa.types.is_nested(reader.schema.field(slots[_ID]).type):
            raise refusal("invalid_id", "The ids are lists or structs. Store text or numbers.")
        return reader, fitted

    def list_numbered(self, name: str) -> list[str]:
        """Return the columns of a list's items."""
        return [column for slot, column in self.slots.items() if slot.field == name and slot.item]

    def has(self, name: str) -> bool:
        """Tell whether the table has a field, in either form."""
        return Slot(name) in self.slots or Slot(name, 1) in self.slots

    def read_request(self, chunk: Chunk, row: int, *, keep_spelling: bool = False) -> Any:
        """Return one row as JSON would give it, or raise an `InputError`."""
        if row in chunk.broken:
            raise chunk.broken[row]
        if not isinstance(chunk, JsonRows):
            return self._read_cells(chunk, row)
        document = chunk.document(row, keep_spelling=keep_spelling)
        if not isinstance(chunk, JsonLines) or type(document) is not dict:
            return document
        fields = {key: self._find_field(key, document) for key in document}
        return {
            name or key: document[key]
            for key, name in fields.items()
            if name or not self.names.is_other(key)
        }

    def read_ids(self, chunk: Chunk) -> tuple[Any, Flags]:
        """Return the ids as whole numbers, text or JSON, and which are valid. The rest are null."""
        if isinstance(chunk, JsonRows):
            columns = self._find_columns(chunk, "id")
            if (
                chunk.table is None
                or len(columns) > 1
                or not all(chunk.table[each].type in (TEXT, pa.int64()) for each in columns)
            ):
                return _read_json_ids(_coalesce(chunk, columns))
            name = next(iter(columns), None)
        else:
            name = self.slots.get(_ID)
        ids = pa.nulls(len(chunk)) if name is None else decoded(chunk.column(name))
        if ids.type == pa.null() or pa.types.is_integer(ids.type):
            return ids, np.ones(len(chunk), np.bool_)
        if pa.types.is_floating(ids.type):  # As pandas holds whole numbers beside a gap.
            listed = ids.to_pylist()
            ids = pa.array(
                [
                    None if each is None or each != each else str(int_if_whole(each))
                    for each in listed
                ],
                TEXT,
            )
        ids = as_text(ids, decodes=True)
        is_valid = pc.less_equal(pc.utf8_length(ids), MAX_ID_LENGTH).fill_null(True)
        return (ids if is_valid.false_count == 0 else pc.if_else(is_valid, ids, None)), np.asarray(
            is_valid
        )

    def read_lists(
        self, chunk: Chunk, name: str, players: Integers | None = None
    ) -> tuple[Rows, Flags]:
        """Return a field of every row, and the rows where that is all that there is to it.

        Given each row's players, the lists may be of prize tiers.
        """
        if numbered := self.list_numbered(name):
            matrix, is_plain = chunk.amounts(numbered)
            return Rows.from_matrix(matrix), is_plain
        is_json = isinstance(chunk, JsonRows)
        columns = (
            self._find_columns(chunk, name)
            if is_json
            else list(filter(None, [self.slots.get(Slot(name))]))
        )
        if not columns:
            return Rows.empty(len(chunk)), np.ones(len(chunk), np.bool_)
        if isinstance(chunk, JsonRows) and (chunk.table is None or len(columns) > 1):
            given = _coalesce(chunk, columns)
        elif (column := chunk.column(columns[0])).type in (TEXT, JSON) and not is_json:
            given = list(map(_read_nested, column.to_pylist()))
        else:
            lists = to_rows(column, players)
            return lists, (lists.lengths > 0) == np.asarray(column.is_valid())
        lists = Rows.from_lists(given)
        return lists, (lists.lengths > 0) == np.array(
            [each is not None for each in given], np.bool_
        )

    def find_plain(self, chunk: Chunk) -> Flags:
        """Return the rows that were split soundly, and have nothing unknown in them."""
        is_plain = np.ones(len(chunk), np.bool_)
        is_plain[list(chunk.broken)] = False
        if isinstance(chunk, JsonRows):
            is_plain[list(chunk.unparsed)] = False
            known = (self._find_columns(chunk, name)[:1] for name in self.kinds)
            odd = {name for name in chunk.names if not self.names.is_other(name)}.difference(*known)
            if odd:
                is_plain &= [odd.isdisjoint(each) for each in chunk.objects]
        return is_plain

    def read_folders(self) -> Fields:
        """Return the fields that a partitioned export moved from its rows to its folders' names.

        A name holds no list or object, so `table=3` is not the `table` of a deal.
        """
        slots = ((self.names.find_slot(key), value) for key, value in self.folders.items())
        return {
            slot.field: self._read_text(slot, str(value))
            for slot, value in slots
            if slot and value is not None and self.kinds[slot.field] in ("number", "flag", "text")
        }

    def _find_field(self, key: str, keys: Any) -> str | None:
        """A warehouse may write a field's name in capitals."""
        name = key if key in self.kinds or key.lower() in keys else key.lower()
        return name if name in self.kinds else None

    def _find_columns(self, chunk: Any, name: str) -> list[str]:
        spell = str.lower if isinstance(chunk, JsonLines) else str
        return [each for each in chunk.names if spell(each) == name]

    def _is_amount(self, slot: Slot) -> bool:
        is_single = self.kinds[slot.field] == "number" or slot.field == "set_aside"
        return is_single or bool(slot.item and self.kinds[slot.field] == "numbers")

    def _read_cells(self, chunk: Chunk, row: int) -> Fields:
        request: Fields = {}
        faults: list[Fault] = []
        stacks = self._read_scaled_stacks(chunk, row)
        for slot, name in self.slots.items():
            cell = None
            try:
                cell = stacks[name] if name in stacks else self._read_cell(chunk, row, slot, name)
            except InvalidInputError as error:
                path = [slot.field, slot.item - 1] if slot.item else [slot.field]
                faults += (fault.under(*path) for fault in error.faults)
            if slot.item:
                request.setdefault(slot.field, []).append(cell)
            elif cell is not None:
                request[slot.field] = cell
        if faults:
            raise InvalidInputError(faults)
        for name in {slot.field for slot in self.slots if slot.item} - {"hands"}:
            request[name] = _without_spare_cells(request[name], self.kinds[name])
        if Slot("hands", 1) in self.slots:  # A seat with an empty cell is not all in.
            hands = _without_spare_cells(request["hands"], "other") or []
            seats = len(request["stacks"]) if hands and type(request.get("stacks")) is list else 0
            request["hands"] = hands + [None] * (seats - len(hands)) or None
        return {name: value for name, value in request.items() if value is not None}

    def _read_cell(self, chunk: Chunk, row: int, slot: Slot, name: str) -> Any:
        cell = chunk.cell(name, row)
        if slot == _ID:  # `read_ids` has it. Here it can only be at fault.
            return cell if isinstance(cell, str) and not is_id(cell) else None
        if not isinstance(cell, str):
            return cell
        kind = self.kinds[slot.field]
        if (
            not slot.item
            and kind in ("numbers", "other")
            and (nested := _read_nested(cell)) is not cell
        ):
            return nested
        return (
            chunk.amount(name, row)
            if kind in ("number", "numbers")
            else self._read_text(slot, cell)
        )

    def _read_text(self, slot: Slot, text: str) -> object:
        return _FLAGS.get(text.lower(), text) if self.kinds[slot.field] == "flag" else text

    def _read_scaled_stacks(self, chunk: Chunk, row: int) -> Fields:
        """Return a row's stacks by column if all are like `1.500`, so either reading will do."""
        if not (self.is_scale_free and isinstance(chunk, CsvChunk)):
            return {}
        cells = {name: chunk.cell(name, row) for name in self.list_numbered("stacks")}
        filled = {name: text for name, text in cells.items() if text not in (None, *EMPTY_MARKS)}
        if not all(map(chunk.is_in_doubt, filled.values())):
            return {}
        return {name: chunk.read_with_point(str(text)) for name, text in filled.items()}


def _without_spare_cells(cells: list[Any], kind: Kind) -> list[Any] | None:
    """Drop the empty cells with which a row of fewer players ends. A gap in amounts is blank."""
    while cells and cells[-1] is None:
        cells.pop()
    return ["" if each is None and kind == "numbers" else each for each in cells] or None


def _read_nested(text: str | None) -> Any:
    """Return the list or object that a warehouse wrote as text, or else the text."""
    if text and text[0] in "[{":
        with suppress(InputError):
            array = _POSTGRES_ARRAY.fullmatch(text)
            return read_json((f"[{array[1]}]" if array else text).encode())
    return text


def _coalesce(chunk: JsonRows, names: Sequence[str]) -> list[Any]:
    values = chunk.values(names[0] if names else "id")
    for name in names[1:]:
        values = [
            other if own is None else own
            for own, other in zip(values, chunk.values(name), strict=True)
        ]
    return values


def _read_json_ids(given: list[Any]) -> tuple[Any, Flags]:
    ids = list(map(int_if_whole, given))
    is_valid = [each is None or is_id(each) for each in ids]
    ids = [each if is_kept else None for each, is_kept in zip(ids, is_valid, strict=True)]
    is_mixed = {int, str} <= set(map(type, ids))
    return json_of(ids) if is_mixed else pa.array(ids), np.array(is_valid, np.bool_)
