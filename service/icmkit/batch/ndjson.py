"""NDJSON: a snapshot a line in; a result a line out, and then a summary."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO, Any, Self

import orjson

from icmkit.batch.blocks import Span, join_blocks, read_blocks
from icmkit.batch.formats import overlong_row
from icmkit.batch.options import FileOptions
from icmkit.batch.results import BatchSummary, write_results
from icmkit.batch.rows import Snapshots, gather_documents
from icmkit.batch.valuing import Results, Summary
from icmkit.contract.results import Record, about
from icmkit.text.json_text import parse_json, read_json

_LINES_PER_CHUNK = 8000  # A block can hold 100,000 bad rows, whose problems take kilobytes each.
_BLANK = b" \t\xef\xbb\xbf"  # With the byte order mark, which joined files have midway too.


class BatchSummaryLine(Record):
    """The last line of an NDJSON reply. A reply without it was cut off."""

    summary: BatchSummary = about("How the batch went.")


@dataclass(frozen=True)
class NdjsonReader:
    """Reads a snapshot from each line that is not blank."""

    whole: Span
    keeps_spelling: bool
    stack_columns = id_type = None

    @classmethod
    def inspect(cls, file: IO[bytes], options: FileOptions) -> Self:
        """Prepare to read a file in UTF-8."""
        return cls(Span(0, file.seek(0, os.SEEK_END), 1), options.shared.rules.checks_spelling)

    def partition(self, file: IO[bytes], min_bytes: int) -> Iterator[Span]:
        return join_blocks(read_blocks(file, self.whole), min_bytes)

    def read(self, file: IO[bytes], span: Span) -> Iterator[tuple[Snapshots, int]]:
        for (start, stop, line), data in read_blocks(file, span):
            if data is None:
                yield overlong_row(line), stop - start
                continue
            lines = data.splitlines()
            for first in range(0, len(lines), _LINES_PER_CHUNK):
                chunk = self._gather(lines[first : first + _LINES_PER_CHUNK], line + first)
                yield chunk, 0 if first else stop - start

    def _gather(self, lines: list[bytes], first_line: int) -> Snapshots:
        lines = [line.lstrip(_BLANK) for line in lines]
        numbers = [number for number, line in enumerate(lines, first_line) if line]
        lines = list(filter(None, lines))
        ids, stacks, prizes, is_plain = gather_documents(list(map(_parse_or_none, lines)))

        def read_row(row: int) -> Any:
            return read_json(lines[row], keep_spelling=self.keeps_spelling, first_line=numbers[row])

        return Snapshots(ids, stacks, prizes, is_plain, read_row, "line", numbers)


def _parse_or_none(line: bytes) -> Any:
    """Return the line's JSON, or None if it is broken. `read_row` reports the fault later."""
    try:
        return parse_json(line)
    except ValueError:
        return None


class NdjsonWriter:
    """Writes a result on each line."""

    def encode(self, results: Results) -> bytes:
        return b"\n".join([*write_results(results), b""])

    def assemble(self, pieces: Iterable[bytes], summary: Summary, file: IO[bytes]) -> None:
        file.writelines(self.stream(pieces, summary))

    def stream(self, pieces: Iterable[bytes], summary: Summary) -> Iterator[bytes]:
        """Yield the output as it is made."""
        yield from pieces
        yield orjson.dumps({"summary": summary}, option=orjson.OPT_APPEND_NEWLINE)
