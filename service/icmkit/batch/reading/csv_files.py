"""Read CSV as people and warehouses save it. A row that cannot be split costs only itself."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from typing import IO, Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.cells import TEXT
from icmkit.batch.reading.blocks import Span, overlong_line, read_blocks
from icmkit.batch.reading.chunks import Block, Chunk
from icmkit.batch.reading.csv_doubts import RowShape
from icmkit.batch.reading.csv_headers import Header, find_header
from icmkit.core.json_text import WrittenNumber
from icmkit.errors import (
    Fault,
    InputError,
    InvalidInputError,
    UnreadableInputError,
    quoted,
    refusal,
)
from icmkit.jit.arrays import Flags, Floats
from icmkit.parsing.decimal_marks import decide_number_style
from icmkit.parsing.delimited import DelimitedRow
from icmkit.parsing.numbers import NumberStyle, is_ambiguous

NULL_MARKS = "", "\\N", "\\\\N"  # As databases write them.
EMPTY_MARKS = "NA", "NULL"  # In a number or a key. Elsewhere they may be text.

_INDEX_NAMES = "", "Unnamed: 0"  # As pandas and R write it, or write it again.
_CELLS_PER_BLOCK_BYTE = 8  # Short rows under a wide header must not make a block too large.
_MAX_BLOCK_BYTES = 2**19  # More rows as Python objects keep its garbage collector busy.
_POINT_BEFORE_DIGIT, _COMMA_BEFORE_DIGIT = re.compile(rb"\.[0-9]"), re.compile(rb",[0-9]")
_NOT_CLOSED = 'A quote is not closed. Close it, and write a quote inside a cell as "".'


@dataclass(frozen=True)
class CsvReader:
    """All that is needed to read any part of one file in UTF-8 or Windows-1252."""

    header: Header
    numbers: NumberStyle
    assumes_point: bool = False
    shape: RowShape | None = None  # Where each row is a request.

    @classmethod
    def open(cls, file: IO[bytes], is_known: Callable[[str], object], example: str) -> Self:
        """Find the header, which has names that are known, such as those of the example."""
        return cls(find_header(file, is_known, example), NumberStyle())

    @property
    def names(self) -> list[str]:
        """The columns. Those after the first that have no name must be empty."""
        return self.header.names

    @property
    def index(self) -> str | None:
        """The column in which pandas or R saved its index."""
        return next((name for name in self.names[:1] if name in _INDEX_NAMES), None)

    @property
    def is_empty(self) -> bool:
        """Whether nothing stands under the header."""
        return self.header.rows.start == self.header.rows.stop

    @cached_property
    def places(self) -> dict[str, int]:
        """The position of each column."""
        return {name: at for at, name in enumerate(self.names) if name or not at}

    def with_numbers(self, file: IO[bytes], amounts: Sequence[str], mark: str | None) -> Self:
        """Return the reader with the decimal mark that is given, or that these columns show."""
        if mark is not None:
            return replace(self, numbers=NumberStyle(mark))
        dialect, places = self.header.dialect, [self.places[name] for name in amounts]
        rows = (
            [cells[at] for at in places if at < len(cells)]
            for _, data in read_blocks(file, self.header.rows, dialect=dialect)
            if places and data and _may_show_a_mark(data, dialect.delimiter)
            for _, cells in self.header.split(data)
            if cells
        )
        marked = (cells for cells in rows if not "".join(cells).isdigit())
        numbers, assumes_point = decide_number_style(marked, dialect.delimiter)
        return replace(self, numbers=numbers, assumes_point=assumes_point)

    def with_shape(
        self, file: IO[bytes], id_name: str | None, lists: Mapping[str, Sequence[str]]
    ) -> Self:
        """Return the reader that also fails totals, and rows whose lists may have shifted."""
        amounts = {field: [self.places[name] for name in names] for field, names in lists.items()}
        id_at = None if id_name is None else self.places[id_name]
        return replace(self, shape=RowShape.inspect(file, self.header, id_at, amounts))

    def list_blocks(self, file: IO[bytes], size: int) -> Iterator[Block]:
        """Yield the rows in blocks of about so many bytes."""
        size = min(
            size, max(_CELLS_PER_BLOCK_BYTE * size // len(self.names), 2**10), _MAX_BLOCK_BYTES
        )
        for span, data in read_blocks(file, self.header.rows, size, self.header.dialect):
            yield Block(partial(self._parse, span, data), span.stop - span.start)

    def _parse(self, span: Span, data: bytes | None) -> Iterator["CsvChunk"]:
        if data and (cells := self._split_at_once(data)):
            lines = range(span.line, span.line + len(cells) // len(self.names))
            yield CsvChunk(_tidy(cells), lines, self)
            return
        records = (
            [DelimitedRow(span.line, [])] if data is None else self.header.split(data, span.line)
        )
        rows, width = [cells for _, cells in records], len(self.names)
        broken = dict(self.shape.find_errors(records) if self.shape else ())
        if {len(cells or ()) for cells in rows} != {width} or "" in self.names[1:]:
            broken |= {row: error for row, error in enumerate(map(self._check, rows)) if error}
            rows = [(cells or [])[:width] + [""] * (width - len(cells or ())) for cells in rows]
        broken = {0: overlong_line()} if data is None else broken
        cells = pa.array([cell for row in rows for cell in row or ()], TEXT)
        yield CsvChunk(_tidy(cells), [line for line, _ in records], self, broken=broken)

    def _split_at_once(self, data: bytes) -> Any:
        """Return the cells of a block with no quote and no odd row, as most are, or None."""
        if b'"' in data or self._unnamed or not data.isascii():
            return None
        text = data.replace(b"\r\n", b"\n").removesuffix(b"\n")
        lines = pc.split_pattern(pa.array([text], TEXT), "\n").flatten()
        rows = pc.split_pattern(lines, self.header.dialect.delimiter)
        is_whole = pc.equal(pc.list_value_length(rows), len(self.names))
        if (
            b"\r" in text
            or not pc.all(pc.and_(is_whole, pc.match_substring_regex(lines, "[0-9]"))).as_py()
        ):
            return None
        return None if self.shape and self.shape.has_total(rows) else rows.flatten()

    @cached_property
    def _unnamed(self) -> list[int]:
        return [at for at, name in enumerate(self.names) if at and not name]

    def _check(self, cells: list[str] | None) -> InputError | None:
        if cells is None:
            return UnreadableInputError([Fault("invalid_csv", _NOT_CLOSED)])
        for at in chain(self._unnamed, range(len(self.names), len(cells))):
            if at < len(cells) and cells[at].strip():
                detail = (
                    f"Column {at + 1} has {quoted(cells[at])} but no name. Name it, or put quotes "
                    f"around any cell that has {self.header.dialect.delimiter!r} in it."
                )
                return refusal("unnamed_column", detail)
        return None


def _tidy(cells: Any) -> Any:
    text = pc.utf8_trim_whitespace(cells)
    return pc.if_else(pc.is_in(text, pa.array(NULL_MARKS)), None, text)


def _may_show_a_mark(data: bytes, delimiter: str) -> bool:
    has_commas_in_cells = delimiter != "," or b'"' in data
    return bool(
        _POINT_BEFORE_DIGIT.search(data)
        or (has_commas_in_cells and _COMMA_BEFORE_DIGIT.search(data))
    )


@dataclass(frozen=True)
class CsvChunk(Chunk):
    """Cells of text in one column, row after row, since a file may have thousands of columns."""

    reader: CsvReader

    @property
    def names(self) -> list[str]:
        return list(self.reader.places)

    def column(self, name: str) -> Any:
        return self._take([name])

    def cell(self, name: str, row: int) -> str | None:
        text: str | None = self.rows[
            row * len(self.reader.names) + self.reader.places[name]
        ].as_py()
        return text

    def amount(self, name: str, row: int) -> Any:
        return self.read_amount(self.cell(name, row))

    def is_in_doubt(self, text: str | None) -> bool:
        """Tell whether a point, as in `1.500`, could mark thousands for all that the file shows."""
        return bool(self.reader.assumes_point and text and "." in text and is_ambiguous(text))

    def read_amount(self, text: str | None) -> WrittenNumber | str | None:
        """Return a number, or else the text. Raise `InvalidInputError` if it could be two."""
        if text is None or text in EMPTY_MARKS:
            return None
        plain = (NumberStyle() if self.is_in_doubt(text) else self.reader.numbers).read(text)
        return text if plain is None else WrittenNumber(plain)

    def read_with_point(self, text: str) -> WrittenNumber:
        """Return a number that is in doubt, as if its point were a decimal one."""
        return WrittenNumber(self.reader.numbers.read(text) or "nan")

    def amounts(self, names: Sequence[str]) -> tuple[Floats, Flags]:
        text = self._take(names)
        is_sure = pc.ascii_is_decimal(text)
        if self.reader.numbers.decimal_mark == "." and not pc.all(is_sure).as_py():
            decimals = "([0-9]{1,2}|[0-9]{4,})" if self.reader.assumes_point else "[0-9]+"
            is_sure = pc.match_substring_regex(text, rf"^[0-9]+(\.{decimals})?$")
        amounts = np.array(pc.if_else(is_sure, text, None).cast(pa.float64()), np.float64)
        is_plain = np.array(is_sure.fill_null(True), np.bool_)
        others = text.filter(~is_plain).dictionary_encode()
        read = list(map(self._read_plainly, others.dictionary.to_pylist()))
        amounts[~is_plain] = np.array(read, np.float64)[others.indices]
        is_plain[~is_plain] = np.array([each is not None for each in read], np.bool_)[
            others.indices
        ]
        shape = len(self), len(names)
        return amounts.reshape(shape), np.asarray(is_plain.reshape(shape).all(axis=1))

    def _read_plainly(self, text: str) -> float | None:
        """Return the amount, NaN for an empty cell, or None for one that needs its row's check."""
        try:
            amount = self.read_amount(text)
        except InvalidInputError:
            return None
        return None if isinstance(amount, str) else np.nan if amount is None else amount

    def _slice(self, start: int, stop: int) -> Any:
        width = len(self.reader.names)
        return pa.concat_arrays([self.rows[start * width : stop * width]])

    def _take(self, names: Sequence[str]) -> Any:
        firsts = np.arange(len(self))[:, None] * len(self.reader.names)
        places = np.array([self.reader.places[name] for name in names], np.int64)
        return self.rows.take((firsts + places).ravel())
