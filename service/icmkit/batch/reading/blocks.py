"""Cut a text file of any size into blocks of whole rows, in constant memory."""

from collections.abc import Iterator
from typing import IO, NamedTuple

from icmkit.core.progress import checkpoint
from icmkit.errors import Fault, InputError, OversizedInputError
from icmkit.parsing.delimited import CsvDialect, quoted_cells

MAX_ROW_BYTES = 8 * 2**20
BLOCK_BYTES = 2**18


class Span(NamedTuple):
    """A range of a file that holds whole rows. `line` is the number of its first line."""

    start: int
    stop: int
    line: int


def overlong_line() -> InputError:
    """Return the error of a line that is too long to read."""
    detail = f"The row is over {MAX_ROW_BYTES:,} bytes. Put each row on its own line."
    return OversizedInputError([Fault("too_large", detail, limit=MAX_ROW_BYTES)])


def read_blocks(
    file: IO[bytes], span: Span, size: int = BLOCK_BYTES, dialect: CsvDialect | None = None
) -> Iterator[tuple[Span, bytes | None]]:
    """Yield at least one block of whole rows, or None for a single line that is past the limit.

    Given a `dialect`, no quoted cell is cut at a line break.
    """
    start, line = span.start, span.line
    while True:
        checkpoint()
        data = _read_rows(file, Span(start, span.stop, line), size, dialect)
        stop = _find_line_end(file, start, span.stop) if data is None else start + len(data)
        yield Span(start, stop, line), data
        if stop == span.stop:
            return
        start, line = stop, line + (1 if data is None else _count_lines(data))


def _read_rows(file: IO[bytes], span: Span, size: int, dialect: CsvDialect | None) -> bytes | None:
    while True:
        data = _read_exactly(file, span.start, min(size + 1, span.stop - span.start))
        if len(data) <= size:
            return data
        end, is_largest = _last_line_end(data, size), size >= MAX_ROW_BYTES
        if dialect and b'"' in data:
            end = _leave_quotes_whole(data, end, dialect, may_close_later=not is_largest)
        if end or is_largest:
            return data[:end] or None
        size = min(2 * size, MAX_ROW_BYTES)


def _read_exactly(file: IO[bytes], start: int, size: int) -> bytes:
    file.seek(start)
    data = file.read(size)
    if len(data) < size:
        raise OSError("The file shrank while it was being read. Run again once it is whole.")
    return data


def _leave_quotes_whole(
    data: bytes, end: int, dialect: CsvDialect, *, may_close_later: bool
) -> int:
    """Return the last end of a line, up to `end`, that is in no quoted cell, or 0."""
    # Latin-1 keeps positions in bytes, and quotes and delimiters are ASCII in any case.
    cells = [cell.span() for cell in quoted_cells(data.decode("latin-1"), dialect, may_close_later)]
    for cell_start, cell_stop in reversed(cells):
        if cell_stop < end:
            break
        if cell_start < end:
            end = _last_line_end(data, cell_start)
    return end


def _last_line_end(data: bytes, limit: int) -> int:
    end = max(data.rfind(b"\n", 0, limit), data.rfind(b"\r", 0, limit)) + 1
    return end + 1 if end and data[end - 1 : end + 1] == b"\r\n" else end


def _find_line_end(file: IO[bytes], start: int, stop: int) -> int:
    for position in range(start, stop, BLOCK_BYTES):
        data = _read_exactly(file, position, min(BLOCK_BYTES + 1, stop - position))
        line = data.splitlines(keepends=True)[0]
        if len(line.rstrip(b"\r\n")) < min(len(line), BLOCK_BYTES):
            return position + len(line)
    return stop


def _count_lines(data: bytes) -> int:
    lone_returns = data.count(b"\r") - data.count(b"\r\n") if b"\r" in data else 0
    return data.count(b"\n") + lone_returns
