"""Split delimited text into records and cells, so that one stray quote spoils only its own line."""

import csv
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

DELIMITERS = (",", ";", "\t", "|")
TOTAL_LABELS = frozenset(("total", "totals", "grand total", "sum", "summe", "gesamt"))

_SURE_CELL_LENGTH = 2000  # A quote that is not closed by then may be a stray one.
_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_ESCAPED = re.compile(r'\\(["\\])')

csv.field_size_limit(2**31 - 1)  # Its readers set their own limits.


class CsvDialect(NamedTuple):
    """How a table is written."""

    delimiter: str
    width: int = 0  # The cells of a row, if that is known.
    has_backslashes: bool = False  # Whether a quote in a cell is `\"`, as Spark writes it.


class DelimitedRow(NamedTuple):
    """One row's line number and cells. `cells` is None if its quotes are unbalanced."""

    line: int
    cells: list[str] | None


def split_records(text: str, dialect: CsvDialect, first_line: int = 1) -> list[DelimitedRow]:
    """Return every row that is not blank, with its line number and its cells.

    >>> split_records('a;"b\\nc"\\n ; \\n"d;e', CsvDialect(";"))
    [DelimitedRow(line=1, cells=['a', 'b\\nc']), DelimitedRow(line=4, cells=None)]
    """
    delimiter = dialect.delimiter
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    rows = _join_quoted_lines(text, dialect) if '"' in text else enumerate(text.split("\n"))
    # Also a code fence, and the end-of-file mark of DOS.
    blank_characters = f'{delimiter} \t\xa0"`\x1a'
    return [
        DelimitedRow(
            first_line + offset,
            _split_quoted(row, dialect) if '"' in row else row.split(delimiter),
        )
        for offset, row in rows
        if row.strip(blank_characters)
    ]


def quoted_cells(
    text: str, dialect: CsvDialect, may_close_later: bool = False
) -> Iterator[re.Match[str]]:
    """Find the cells that a pair of quotes properly encloses, or that the text's end cuts off."""
    found = _quoted_cell_pattern(dialect.delimiter, dialect.has_backslashes, may_close_later)
    return (
        cell
        for cell in found.finditer(text)
        if len(cell[0]) <= _SURE_CELL_LENGTH
        or _is_one_cell(cell[0], dialect)
        or (may_close_later and cell.end() == len(text))
    )


def _is_one_cell(text: str, dialect: CsvDialect) -> bool:
    """Tell a long cell from the rows between two stray quotes, which have the table's width."""
    inner = _LINE_BREAK.split(text)[1:-1]
    rows = sum(line.count(dialect.delimiter) + 1 == dialect.width for line in inner)
    return dialect.width == 1 or (dialect.width > 1 and 2 * rows < max(len(inner), 1))


@cache
def _quoted_cell_pattern(
    delimiter: str, has_backslashes: bool = False, is_cut: bool = False
) -> re.Pattern[str]:
    edge = f"[^{re.escape(delimiter)}\r\n]"
    inside = r'(?:[^"\\]++|\\.?|"")*+' if has_backslashes else '(?:[^"]++|"")*+'
    return re.compile(f'(?<!{edge}) *+"{inside}(?:" *+(?!{edge}){"|$" * is_cut})', re.DOTALL)


def _join_quoted_lines(text: str, dialect: CsvDialect) -> Iterator[tuple[int, str]]:
    """Yield each row's text, with the number of lines before it."""
    quoted_breaks = {
        line_break.start()
        for cell in quoted_cells(text, dialect)
        if "\n" in cell[0]
        for line_break in _LINE_BREAK.finditer(text, *cell.span())
    }
    start = first_line = 0
    for line, line_break in enumerate(_LINE_BREAK.finditer(text + "\n"), start=1):
        if line_break.start() not in quoted_breaks:
            yield first_line, text[start : line_break.start()]
            start, first_line = line_break.end(), line


def _split_quoted(row: str, dialect: CsvDialect) -> list[str] | None:
    has_escapes = dialect.has_backslashes and "\\" in row
    if has_escapes or '" ' in row:  # The csv module allows padding before a cell, but not after.
        cells = _quoted_cell_pattern(dialect.delimiter, dialect.has_backslashes)
        row = cells.sub(lambda cell: (_unescape(cell[0]) if has_escapes else cell[0]).rstrip(), row)
    try:
        reader = csv.reader([row], delimiter=dialect.delimiter, skipinitialspace=True, strict=True)
        return next(reader)
    except csv.Error:
        return None


def _unescape(cell: str) -> str:
    return _ESCAPED.sub(lambda found: '""' if found[1] == '"' else "\\", cell)
