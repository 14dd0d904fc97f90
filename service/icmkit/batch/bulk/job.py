"""Answer the requests in some files, into one output that appears only once it is whole."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from icmkit.batch.bulk import parquet_results
from icmkit.batch.bulk.answering import SLOW_ROW_WORK, Answerer, Row
from icmkit.batch.bulk.defaults import build_row_schema
from icmkit.batch.bulk.lines import read_lines
from icmkit.batch.bulk.tables import TableRows
from icmkit.batch.formats import Piece, tally
from icmkit.batch.jobs import Progress, report_progress
from icmkit.batch.kept import common_type, infer_type
from icmkit.batch.ndjson import NdjsonWriter
from icmkit.batch.parquet_files import write_parquet
from icmkit.batch.plain_copies import readable_path
from icmkit.batch.results import write_kept
from icmkit.batch.sources import Source, naming
from icmkit.batch.target import Target
from icmkit.batch.valuing import Summary
from icmkit.catalog import load_operation
from icmkit.contract.requests import Fields
from icmkit.errors import InputError, quoted, refusal
from icmkit.text.json_text import read_json

# Makes some calls, here or on a cluster, and yields their results in order.
Caller = Callable[[Iterable[Callable[[], Piece]]], Iterator[Piece]]
_KeptRow = tuple[Row, Fields]

_OUTPUT_NAMES = "result", "problem", "error", "summary"
_ROWS_PER_SURVEY = 10_000


@dataclass(frozen=True)
class BulkJob:
    """Files of requests for one operation, and where the outcomes go."""

    operation: str
    defaults: Fields
    sources: list[Source]
    target: Target
    keep: tuple[str, ...] = ()
    decimal_mark: str | None = None

    def run(self, call: Caller, progress: Progress) -> Summary:
        """Write the output, and return the counts of rows that succeeded and failed."""
        if self.target.format == "csv":
            raise refusal("unknown_format", "Results are nested. Write .ndjson or .parquet.")
        if taken := [name for name in self.keep if name in _OUTPUT_NAMES]:
            detail = f"The output has its own {quoted(taken[0])}. Rename that column in the input."
            raise refusal("duplicate_column", detail, "keep")
        summary, answerer = Summary(), _load_answerer(self.operation, self.defaults)
        with ExitStack() as stack:
            scratch = self.target.scratch
            paths = [stack.enter_context(readable_path(each, scratch)) for each in self.sources]
            count, types = self._survey(paths)
            schema = None
            if self.target.format == "parquet":
                schema = parquet_results.build_schema(answerer.operation.result_type, types)
            answer = partial(_answer, self.operation, self.defaults, schema)
            chunks = _cut_by_work(self._read(paths), answerer)
            pieces = call(partial(answer, chunk) for chunk in chunks)
            data = tally(report_progress(pieces, stack.enter_context(progress(count))), summary)
            with self.target.open() as file:
                if schema is None:
                    NdjsonWriter().assemble(data, summary, file)
                else:
                    write_parquet(data, schema, file)
        return summary

    def _survey(self, paths: list[Path]) -> tuple[int, Fields]:
        """Return how many rows there are, and the type of each kept column."""
        count, kinds = 0, {name: list[Any]() for name in self.keep}
        rows = self._read(paths)
        while some := [kept for _, kept in islice(rows, _ROWS_PER_SURVEY)]:
            count += len(some)
            for name in self.keep:
                if values := [kept[name] for kept in some if name in kept]:
                    kinds[name].append(infer_type(values))
        if missing := [name for name in self.keep if count and not kinds[name]]:
            detail = f"No input has a column {quoted(missing[0])}. Check its spelling and case."
            raise refusal("unknown_field", detail, "keep")
        # Python's values do not tell how wide a Parquet column's numbers were.
        if all(source.format == "parquet" for source in self.sources):
            fields = [field for path in paths for field in pq.read_schema(path)]
            for name in kinds:
                kinds[name] = [each.type for each in fields if each.name == name] or kinds[name]
        return count, {name: common_type(each) for name, each in kinds.items()}

    def _read(self, paths: list[Path]) -> Iterator[_KeptRow]:
        """Yield every row with its kept cells."""
        tables = TableRows(
            build_row_schema(load_operation(self.operation)), self.keep, self.decimal_mark
        )
        for source, path in zip(self.sources, paths, strict=True):
            place = {"file": source.name} if len(paths) > 1 else {}
            keys = {
                name: source.partitions[name] for name in self.keep if name in source.partitions
            }
            rows: Iterator[_KeptRow]
            with naming(source), path.open("rb") as file:
                if source.format == "ndjson":
                    rows = (self._split_line(row, tables) for row in read_lines(file, **place))
                else:
                    rows = tables.read(file, tables.inspect(file, source.format), place)
                yield from ((row, keys | kept) for row, kept in rows)

    def _split_line(self, row: Row, tables: TableRows) -> _KeptRow:
        """Take the kept keys out of a line. One that is no object is left for its problem."""
        if self.keep and isinstance(row.request, bytes):
            with suppress(InputError):
                if isinstance(request := read_json(row.request, keep_spelling=True), dict):
                    plain = read_json(row.request)
                    for name in (request.keys() & self.keep) - tables.schema.fields.keys():
                        del request[name]
                    return Row(request, row.place), {
                        name: plain[name] for name in self.keep if name in plain
                    }
        return row, {}


def _load_answerer(operation: str, defaults: Fields) -> Answerer:
    return Answerer(load_operation(operation), defaults, is_service=False)


def _cut_by_work(rows: Iterator[_KeptRow], answerer: Answerer) -> Iterator[list[_KeptRow]]:
    """Yield chunks of about one slow row's work, judged by each chunk's first row."""
    for first in rows:
        yield [first, *islice(rows, max(SLOW_ROW_WORK // answerer.weigh(first[0]) - 1, 0))]


def _answer(operation: str, defaults: Fields, schema: Any, chunk: list[_KeptRow]) -> Piece:
    """Return the chunk's outcomes: a record batch of the schema, or else lines of JSON."""
    summary, (rows, kept) = Summary(), zip(*chunk, strict=True)
    outcomes = list(_load_answerer(operation, defaults).answer_all(rows, summary))
    if schema is not None:
        return Piece(
            parquet_results.encode(schema, outcomes, list(kept)),
            len(rows),
            summary.failed,
            len(rows),
        )
    lines = (
        b"%b,%b\n" % (outcome[:-1], write_kept(cells)[1:]) if cells else outcome + b"\n"
        for outcome, cells in zip(outcomes, kept, strict=True)
    )
    return Piece(b"".join(lines), len(rows), summary.failed, len(rows))
