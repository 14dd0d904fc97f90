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
from icmkit.contract.results import Reply, nested
from icmkit.text.json_text import kept_every_key, read_json

_BLANK = b" \t\xef\xbb\xbf"  # With the byte order mark, which joined files have midway too.


class BatchSummaryLine(Reply):
    """The last line of an NDJSON reply. A reply without it was cut off."""

    summary = nested(BatchSummary, "How the batch went.")


@dataclass(frozen=True)
class NdjsonReader:
    """Reads a snapshot from each line that is not blank."""

    whole: Span
    keeps_spelling: bool
    stack_columns = id_type = None

    @classmethod
    def inspect(cls, file: IO[bytes], options: FileOptions) -> Self:
        """Prepare to read a file in UTF-8."""
        return cls(Span(0, file.seek(0, os.SEEK_END), 1), options.terms.rules == "worksheet")

    def partition(self, file: IO[bytes], min_bytes: int) -> Iterator[Span]:
        return join_blocks(read_blocks(file, self.whole), min_bytes)

    def read(self, file: IO[bytes], span: Span) -> Iterator[tuple[Snapshots, int]]:
        for (start, stop, line), data in read_blocks(file, span):
            yield overlong_row(line) if data is None else self._gather(data, line), stop - start

    def _gather(self, data: bytes, first_line: int) -> Snapshots:
        lines = [line.lstrip(_BLANK) for line in data.splitlines()]
        numbers = [number for number, line in enumerate(lines, first_line) if line]
        lines = list(filter(None, lines))
        documents, unread = _parse_quickly(lines)
        ids, stacks, prizes, is_plain = gather_documents(documents)
        sound = (
            b"".join(line for row, line in enumerate(lines) if row not in unread)
            if unread
            else data
        )
        if not kept_every_key(sound, documents):
            is_plain &= list(map(kept_every_key, lines, documents))

        def read_row(row: int) -> Any:
            return read_json(lines[row], keep_spelling=self.keeps_spelling, first_line=numbers[row])

        return Snapshots(ids, stacks, prizes, is_plain, read_row, "line", numbers)


def _parse_quickly(lines: list[bytes]) -> tuple[list[Any], set[int]]:
    documents, unread = [], set()
    for line in lines:
        try:
            documents.append(orjson.loads(line))
        except orjson.JSONDecodeError:
            unread.add(len(documents))
            documents.append(None)
    return documents, unread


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
