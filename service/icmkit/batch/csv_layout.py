"""Work out how a CSV file was saved: its delimiter, its header and its way with numbers."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO

from icmkit.batch.columns import Columns, standard_name
from icmkit.errors import refusal
from icmkit.readers.blocks import Span, read_blocks
from icmkit.readers.delimited import DELIMITERS, split_records
from icmkit.readers.encodings import decode_lines
from icmkit.readers.numbers import NumberStyle, shown_decimal_marks

_MOST_TITLE_LINES = 100
_HEAD_BYTES = 2**19

# Where no number settles it: commas between cells come from places that write 1,234.5, and
# semicolons from anywhere.
_ASSUMED_ENGLISH = {",": ".,", ";": "", "\t": ",", "|": ","}
_POINT_BEFORE_DIGIT, _COMMA_BEFORE_DIGIT = re.compile(rb"\.[0-9]"), re.compile(rb",[0-9]")


@dataclass(frozen=True)
class CsvLayout:
    """All that is needed to read any part of one file."""

    delimiter: str
    columns: Columns
    rows: Span
    numbers: NumberStyle


def inspect_csv(file: IO[bytes], decimal_mark: str | None) -> CsvLayout:
    """Return the layout of a file in UTF-8 or Windows-1252, or raise `InvalidInputError`."""
    delimiter, columns, rows = _find_header(file)
    marks = {decimal_mark} if decimal_mark else _find_marks(file, rows, delimiter, columns)
    if len(marks) == 1:
        return CsvLayout(delimiter, columns, rows, NumberStyle(marks.pop()))
    assumed = "" if marks else _ASSUMED_ENGLISH[delimiter]
    return CsvLayout(delimiter, columns, rows, NumberStyle(None, assumed))


def _find_header(file: IO[bytes]) -> tuple[str, Columns, Span]:
    size, start = file.seek(0, os.SEEK_END), file.seek(0)
    lines = file.read(_HEAD_BYTES).splitlines(keepends=True)
    for number, line in enumerate(islice(lines, _MOST_TITLE_LINES), start=1):
        start += len(line)
        if start == _HEAD_BYTES < size:
            break  # The line may have been cut.
        for delimiter, names in _ways_to_split(line):
            # One alone could be a title.
            if len(set(filter(None, map(standard_name, names)))) > 1:
                return delimiter, Columns.from_names(names), Span(start, size, number + 1)
    detail = (
        "No header was found. Save the table as CSV, under a row of column names: "
        "id, stack_1, stack_2… and, unless the prizes are shared, prize_1, prize_2…"
    )
    raise refusal("no_header", detail)


def _ways_to_split(line: bytes) -> Iterator[tuple[str, list[str]]]:
    text = decode_lines(line).lstrip("\ufeff")
    for delimiter in DELIMITERS:
        yield from ((delimiter, cells) for _, cells in split_records(text, delimiter) if cells)


def _find_marks(file: IO[bytes], rows: Span, delimiter: str, columns: Columns) -> set[str]:
    """Return the decimal marks shown by the first block of rows that shows any."""
    amounts = frozenset((*columns.stacks, *columns.prizes))
    for _, data in read_blocks(file, rows, delimiter):
        if data and _may_show_a_mark(data, delimiter):
            marks = shown_decimal_marks(
                cell
                for _, cells in split_records(decode_lines(data), delimiter)
                for column, cell in enumerate(cells or ())
                if column in amounts
            )
            if marks:
                return marks
    return set()


def _may_show_a_mark(data: bytes, delimiter: str) -> bool:
    has_commas_in_cells = delimiter != "," or b'"' in data
    return bool(
        _POINT_BEFORE_DIGIT.search(data)
        or (has_commas_in_cells and _COMMA_BEFORE_DIGIT.search(data))
    )
