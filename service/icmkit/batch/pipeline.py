"""The one way through a file: read chunks, answer each as a record batch, and encode that.

A runner makes the calls, here, on every core or on a cluster, and gives their pieces in order.
"""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

import orjson
import pyarrow as pa

from icmkit.batch import writers
from icmkit.batch.cells import JSON, TEXT, as_json, as_text, json_of, mark_as_json
from icmkit.batch.reading.chunks import Block, Chunk
from icmkit.batch.reading.csv_files import CsvChunk
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.reading.names import find_column
from icmkit.batch.reading.ndjson_files import JsonRows, split_rows
from icmkit.batch.results import Summary
from icmkit.batch.schemas import describe_text
from icmkit.core.progress import checkpoint

Call = Callable[[], Iterable["Piece"]]

_PACKED = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)


class Answers(NamedTuple):
    """What became of a chunk's rows, as Arrow columns."""

    ids: Any
    columns: dict[str, Any]
    failed: int


class Calculation(Protocol):
    """An operation over whole chunks, whose columns suit one format of output."""

    @property
    def file_format(self) -> str:
        """That format."""

    def is_quick(self, layout: Layout) -> bool:
        """Tell whether a block is little work with a small answer, so that it needs no `cut`."""

    def cut(self, layout: Layout, chunk: Chunk) -> Iterator[Chunk]:
        """Yield the chunk in parts that are."""

    def answer(self, layout: Layout, chunk: Chunk) -> Answers:
        """Answer every row. One that is bad gets its own problem."""


@dataclass(frozen=True)
class Piece:
    """Some rows of the output, with their counts and their progress through the input."""

    data: Any  # A record batch, or what `writers.encode` made of it.
    schema: Any
    rows: int
    failed: int = 0
    progress: int = 0


def list_calls(
    calculation: Calculation, layout: Layout, blocks: Iterable[Block], *, encodes: bool
) -> Iterator[Call]:
    """Yield calls that any process can make. Each `encodes` its pieces, or yields batches."""
    is_quick = calculation.is_quick(layout)
    for block in blocks:
        for part in [block] if is_quick else _cut(calculation, layout, block):
            yield partial(_answer, calculation, layout, part, encodes)


def _cut(calculation: Calculation, layout: Layout, block: Block) -> Iterator[Block]:
    chunks = list(block.parse())
    count = sum(map(len, chunks)) or 1
    for chunk in chunks:
        for part in calculation.cut(layout, chunk) if len(chunk) else [chunk]:
            yield Block(partial(iter, [part]), block.size * len(part) // count)


def _answer(
    calculation: Calculation, layout: Layout, block: Block, encodes: bool
) -> Iterator[Piece]:
    file_format, progress = calculation.file_format, block.size
    for chunk in block.parse():
        checkpoint()
        ids, columns, failed = calculation.answer(layout, chunk)
        if file_format == "ndjson":
            ids = mark_as_json(as_json(ids))
        elif isinstance(chunk, JsonRows) or ids.type == JSON:
            ids = as_text(ids)
        columns = {"id": ids, **columns}
        fields = [pa.field(name, each.type) for name, each in columns.items()]
        kept = [_keep(name, layout, chunk, file_format) for name in layout.names.kept]
        schema = pa.schema([*fields, *(field for field, _ in kept)])
        rows = pa.record_batch([*columns.values(), *(values for _, values in kept)], schema=schema)
        data = writers.encode(file_format, rows) if encodes else rows
        yield Piece(data, schema, len(rows), failed, progress)
        progress = 0


def _keep(name: str, layout: Layout, chunk: Chunk, file_format: str) -> tuple[Any, Any]:
    """Return a kept column and its field: from the rows, else from the folders, else null."""
    if (found := find_column(chunk.names, name)) is None:
        values = pa.repeat(layout.folders.get(find_column(layout.folders, name) or ""), len(chunk))
        return pa.field(name, values.type), values
    values = chunk.column(found)
    if isinstance(chunk, CsvChunk) and file_format != "csv":
        has_floats = chunk.reader.numbers.decimal_mark == "."
        return describe_text(name, values, has_floats=has_floats), values
    if isinstance(chunk, JsonRows) and file_format == "ndjson":  # Each keeps its own type.
        is_exact = chunk.table is not None and values.type in (TEXT, pa.int64())
        values = mark_as_json(as_json(values if is_exact else json_of(chunk.values(found))))
    return pa.field(name, values.type), values


def answer_rows(calculation: Calculation, layout: Layout, rows: list[Any]) -> Iterator[Piece]:
    """Answer the list of a request here. Each piece holds some items of the reply's list."""
    for piece in run_here(list_calls(calculation, layout, split_rows(rows), encodes=True)):
        yield replace(piece, data=piece.data[:-1].replace(b"\n", b","))


def run_here(calls: Iterable[Call]) -> Iterator[Piece]:
    """Make the calls in this thread."""
    return chain.from_iterable(call() for call in calls)


def tally(
    pieces: Iterable[Piece], summary: Summary, advance: Callable[[int], object] = lambda _: None
) -> Iterator[Piece]:
    """Yield the pieces. Count their rows into the summary, and tell `advance` their progress."""
    for piece in pieces:
        summary.count(piece.rows, piece.failed)
        yield piece
        advance(piece.progress)


def with_summary(lines: Iterable[bytes], summary: Summary) -> Iterator[bytes]:
    """Yield NDJSON, and last the line without which it would look cut off."""
    yield from filter(None, lines)
    yield orjson.dumps({"summary": summary}, option=orjson.OPT_APPEND_NEWLINE)


class Spool:
    """Record batches that wait in a file with no name, until the schema of them all is known."""

    def __init__(self, folder: Path) -> None:
        self._file: IO[bytes] = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self.schemas: dict[bytes, Any] = {}

    def close(self) -> None:
        """Delete the file."""
        self._file.close()

    def add(self, rows: Any) -> None:
        """Keep one batch."""
        self.schemas.setdefault(rows.schema.serialize().to_pybytes(), rows.schema)
        with pa.ipc.new_stream(self._file, rows.schema, options=_PACKED) as stream:
            stream.write(rows)

    def __iter__(self) -> Iterator[Any]:
        size = self._file.tell()
        self._file.seek(0)
        while self._file.tell() < size:
            yield from pa.ipc.open_stream(self._file)
