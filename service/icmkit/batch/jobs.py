"""Value one file into another, which appears only once it is whole."""

import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Protocol, TypeVar

from icmkit.batch.blocks import Span
from icmkit.batch.columns import MAX_COLUMNS
from icmkit.batch.csv_reader import CsvReader
from icmkit.batch.csv_writer import CsvWriter
from icmkit.batch.formats import Piece, Reader, Writer, tally, value_span
from icmkit.batch.ndjson import NdjsonReader, NdjsonWriter
from icmkit.batch.options import FileOptions
from icmkit.batch.valuing import SharedFields, Summary, value_snapshots
from icmkit.errors import refusal
from icmkit.text.encodings import is_wide, stream_as_utf8
from icmkit.text.streams import read_pieces

Item = TypeVar("Item")
Task = Callable[[IO[bytes], Span], Iterable[Item]]
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]

FORMATS = {
    ".ndjson": "ndjson",
    ".jsonl": "ndjson",
    ".csv": "csv",
    ".tsv": "csv",
    ".parquet": "parquet",
}


class Runner(Protocol):
    """Runs a task over a file: in this process, or on a Dask cluster."""

    def __call__(self, task: Task[Item], path: Path, reader: Reader) -> Iterator[Item]:
        """Run the task over all of the file, and yield what it yields, in the file's order."""


def run_here(task: Task[Item], path: Path, reader: Reader) -> Iterator[Item]:
    """Run the task in this process."""
    with path.open("rb") as file:
        yield from task(file, reader.whole)


@dataclass(frozen=True)
class Job:
    """A file to value, and where the results go."""

    source: Path
    target: Path
    options: FileOptions

    def __post_init__(self) -> None:
        for path, known in ((self.source, FORMATS), (self.target, FORMATS.keys() - {".tsv"})):
            if path.suffix.lower() not in known:
                detail = (
                    f"The format of {path.name} is not known. End it in .ndjson, .csv or .parquet."
                )
                raise refusal("unknown_format", detail)
        if self.target.exists() and self.target.samefile(self.source):
            raise refusal("same_file", "The output would replace the input. Give another name.")
        if not self.target.parent.is_dir():
            raise refusal("no_folder", f"There is no folder {self.target.parent}. Make it first.")

    def run(self, runner: Runner, progress: Progress) -> Summary:
        """Write the output file, and return the counts of rows that succeeded and failed.

        `progress` takes the input's size, and gives a function to call with each amount done.
        """
        summary = Summary()
        with ExitStack() as stack:
            source = self._readable_source(stack)
            reader = self._inspect(source)
            writer = self._choose_writer(reader, partial(runner, path=source, reader=reader))
            advance = stack.enter_context(progress(reader.whole.stop - reader.whole.start))
            pieces = runner(
                partial(value_span, reader, writer, self.options.shared), source, reader
            )
            partial_path = stack.enter_context(_temporary_path_beside(self.target))
            with partial_path.open("wb") as file:
                writer.assemble(tally(_report_progress(pieces, advance), summary), summary, file)
                file.flush()
                os.fsync(file.fileno())
            partial_path.replace(self.target)
        return summary

    def _readable_source(self, stack: ExitStack) -> Path:
        """Return the input's path, or that of a UTF-8 copy if it is in UTF-16 or UTF-32.

        The copy goes beside the output, where cluster workers can see it.
        """
        with self.source.open("rb") as file:
            if not is_wide(file.read(4)):
                return self.source
            file.seek(0)
            copy = stack.enter_context(_temporary_path_beside(self.target))
            with copy.open("wb") as recoded:
                recoded.writelines(stream_as_utf8(read_pieces(file)))
        return copy

    def _inspect(self, source: Path) -> Reader:
        with source.open("rb") as file:
            match FORMATS[self.source.suffix.lower()]:
                case "ndjson":
                    return NdjsonReader.inspect(file, self.options)
                case "csv":
                    return CsvReader.inspect(file, self.options)
            from icmkit.batch.parquet_reader import ParquetReader  # Arrow is slow to import.

            return ParquetReader.inspect(file, self.options)

    def _choose_writer(self, reader: Reader, run: Callable[[Task[int]], Iterator[int]]) -> Writer:
        match FORMATS[self.target.suffix.lower()]:
            case "ndjson":
                return NdjsonWriter()
            case "csv":
                # The header needs the longest row. For lists, finding it takes an extra pass.
                widths = partial(_max_players, reader, self.options.shared)
                return CsvWriter(reader.stack_columns or max(run(widths), default=2))
        from icmkit.batch.parquet_writer import ParquetWriter

        return ParquetWriter(reader.stack_columns, reader.id_type)


def _max_players(
    reader: Reader, shared: SharedFields, file: IO[bytes], span: Span
) -> Iterator[int]:
    """Yield, after each chunk of rows, the most players in any valid row so far."""
    widest = 2
    for rows, _ in reader.read(file, span):
        if rows.stacks.lengths.max(initial=0) > widest:
            widest = int(value_snapshots(rows, shared).equities.lengths.max(initial=widest))
        if widest > MAX_COLUMNS:
            detail = f"A row has over {MAX_COLUMNS:,} players. Write .ndjson or .parquet instead."
            raise refusal("too_large", detail, limit=MAX_COLUMNS)
        yield widest


def _report_progress(pieces: Iterable[Piece], advance: Callable[[int], None]) -> Iterator[Piece]:
    for piece in pieces:
        yield piece
        advance(piece.progress)


@contextmanager
def _temporary_path_beside(target: Path) -> Iterator[Path]:
    """Yield a hidden temporary path in the target's folder, and delete that file afterwards."""
    path = target.with_name(f".{target.stem[:100]}.{secrets.token_hex(4)}.partial")
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)
