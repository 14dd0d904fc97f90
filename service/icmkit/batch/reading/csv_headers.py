"""Find a CSV file's header, its delimiter, and how it writes a quote inside a cell."""

import os
from collections.abc import Callable, Iterator
from typing import IO, NamedTuple

from icmkit.batch.reading.blocks import Span, read_blocks
from icmkit.core.encodings import decode_text
from icmkit.core.streams import read_pieces
from icmkit.errors import refusal
from icmkit.parsing.delimited import DELIMITERS, CsvDialect, DelimitedRow, split_records

_HEAD_BYTES, _MAX_TITLE_LINES = 2**19, 100


class Header(NamedTuple):
    """A line of column names, and the rows under it."""

    dialect: CsvDialect
    names: list[str]
    rows: Span

    def split(self, data: bytes, first_line: int = 1) -> list[DelimitedRow]:
        """Return the rows in a block of the file."""
        return split_records(decode_text(data, "utf-8"), self.dialect, first_line)


def is_blank(file: IO[bytes]) -> bool:
    """Tell whether a file has no cells at all, as when a table with no columns is saved."""
    file.seek(0)
    return not any(piece.strip(b'\xef\xbb\xbf" \t\r\n') for piece in read_pieces(file))


def find_header(file: IO[bytes], is_known: Callable[[str], object], example: str) -> Header:
    """Return the first line with the most names that are known. Titles may stand above it."""
    best, found = (0, 0), None
    for headers in _split_first_lines(file):
        scores = [(len(set(filter(is_known, each.names))), len(each.names)) for each in headers]
        if (score := max(scores))[0] and score > best:
            best, found = score, headers[scores.index(score)]
        elif best[0] > 1:  # One alone could be a title.
            break
    if found is None:
        detail = "No header was found. Save the table as CSV, under a row of column names:"
        raise refusal("no_header", f"{detail} {example}.")
    return _with_escape(file, found)


def _split_first_lines(file: IO[bytes]) -> Iterator[list[Header]]:
    """Yield each line, split by each delimiter."""
    size, start = file.seek(0, os.SEEK_END), file.seek(0)
    lines = file.read(_HEAD_BYTES).splitlines(keepends=True)
    for number, line in enumerate(lines[:_MAX_TITLE_LINES], start=1):
        start += len(line)
        if start == _HEAD_BYTES < size:
            break  # The line may have been cut.
        text, rows = decode_text(line, "utf-8").lstrip("\ufeff"), Span(start, size, number + 1)
        if headers := [
            Header(CsvDialect(delimiter, len(cells)), [cell.strip() for cell in cells], rows)
            for delimiter in DELIMITERS
            for _, cells in split_records(text, CsvDialect(delimiter))
            if cells
        ]:
            yield headers


def _with_escape(file: IO[bytes], header: Header) -> Header:
    r"""Spark writes a quote as `\"`. The first block in which that changes a row's width tells."""
    escaping = header._replace(dialect=header.dialect._replace(has_backslashes=True))
    for _, data in read_blocks(file, header.rows):
        if data and b'\\"' in data:
            plain, escaped = (
                sum(len(cells or ()) == len(header.names) for _, cells in each.split(data))
                for each in (header, escaping)
            )
            if plain != escaped:
                return header if plain > escaped else escaping
    return header
