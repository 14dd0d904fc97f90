"""Answer the requests in some files, into one output that appears only once it is whole."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
from marshmallow import Schema

from icmkit.batch.bulk import parquet_results
from icmkit.batch.bulk.answering import Answerer, Row
from icmkit.batch.bulk.defaults import declare_row, read_default_options
from icmkit.batch.bulk.lines import read_lines
from icmkit.batch.bulk.request_tables import TableRows, read_folder_fields
from icmkit.batch.formats import Piece, tally
from icmkit.batch.job import Job
from icmkit.batch.kept import common_type, infer_type, refuse_output_names, require_found
from icmkit.batch.ndjson import NdjsonWriter
from icmkit.batch.parquet_files import write_parquet
from icmkit.batch.parquet_ids import ParquetIds, common_id_type
from icmkit.batch.results import kept_as_text, write_kept
from icmkit.batch.row_values import Summary
from icmkit.batch.sources import Source, naming
from icmkit.catalog import NAMES, load_operation
from icmkit.core.json_text import read_json
from icmkit.core.operation import Operation
from icmkit.core.processes import call_side_by_side
from icmkit.core.requests import Fields
from icmkit.core.spelling import suggest
from icmkit.errors import InputError, quoted, refusal

_KeptRow = tuple[Row, Fields]

_OUTPUT_NAMES = "result", "problem", "error", "summary"
_ROWS_PER_SURVEY = 10_000
_CHUNK_WEIGHT = 100_000


class _Input(NamedTuple):
    source: Source
    path: Path
    table: TableRows | None  # None for NDJSON.

    @property
    def ids(self) -> ParquetIds | None:
        return self.table.ids if self.table else None


def answer_request_files(job: Job, keep: tuple[str, ...], options: dict[str, str]) -> Summary:
    """Write the output, and return the counts of rows that succeeded and failed."""
    operation = _find_operation(options.pop("operation").removeprefix("/"))
    decimal_mark = options.pop("decimal_mark", None)
    if "places" in options:
        raise refusal("conflicting_fields", "With --operation, put it in --defaults.", "places")
    defaults = read_default_options(operation, options)
    client = job.connect()
    if job.target.format == "csv":
        raise refusal("unknown_format", "Results are nested. Write .ndjson or .parquet.")
    refuse_output_names(name for name in keep if name in _OUTPUT_NAMES)

    row_schema = declare_row(operation).schema()
    inputs = [_inspect(job, source, row_schema, keep, decimal_mark) for source in job.sources]
    job.warn_of_stale_ids(each.source for each in inputs if each.ids and each.ids.is_stale)
    count, types = _survey(inputs, row_schema, keep)
    schema = None
    if job.target.format == "parquet":
        id_type = common_id_type([None] if "id" in defaults else [each.ids for each in inputs])
        schema = parquet_results.build_schema(operation.result_type, id_type, types)

    texts = [name for name, kind in types.items() if kind == pa.string()]
    rows = _read(inputs, row_schema, keep, texts)
    chunks = _cut_by_work(rows, _load_answerer(operation.name, defaults))
    calls = (partial(_answer, operation.name, defaults, schema, chunk) for chunk in chunks)
    summary = Summary()
    if client is None:
        answers: Iterator[Piece] = call_side_by_side(calls)
    else:
        from icmkit.batch.cluster import call_in_order

        answers = call_in_order(client, calls)
    data = tally(answers, summary, job.start_progress(count))
    with job.target.open() as file:
        if schema is None:
            NdjsonWriter().assemble(data, summary, file)
        else:
            write_parquet(data, schema, file)
    return summary


def _find_operation(name: str) -> Operation:
    if name not in NAMES:
        meant = suggest(name, NAMES)
        remedy = f"Did you mean {meant}?" if meant else "`icmkit run --help` lists them."
        raise refusal("unknown_choice", f"{quoted(name)} is no operation. {remedy}", "operation")
    if not (operation := load_operation(name)).takes_input:
        detail = f"{name} takes no rows of requests. Choose another, or leave the option out."
        raise refusal("unknown_choice", detail, "operation")
    return operation


def _inspect(
    job: Job, source: Source, schema: Schema, keep: tuple[str, ...], decimal_mark: str | None
) -> _Input:
    path, others, table = job.readable_path(source), {*keep, *source.partitions}, None
    with naming(source), path.open("rb") as file:
        if source.format == "csv":
            table = TableRows.inspect_csv(file, schema, others, decimal_mark)
        elif source.format == "parquet":
            table = TableRows.inspect_parquet(file, schema, others)
    return _Input(source, path, table)


def _survey(inputs: list[_Input], schema: Schema, keep: tuple[str, ...]) -> tuple[int, Fields]:
    """Return how many rows there are, and the type of each kept column."""
    count, kinds = 0, {name: list[Any]() for name in keep}
    rows = _read(inputs, schema, keep)
    while some := [kept for _, kept in islice(rows, _ROWS_PER_SURVEY)]:
        count += len(some)
        for name in keep:
            if values := [kept[name] for kept in some if name in kept]:
                kinds[name].append(infer_type(values))
    if count:
        require_found(kinds)
    # Python's values do not tell how wide a Parquet column's numbers were.
    if all(each.source.format == "parquet" for each in inputs):
        fields = [field for each in inputs for field in pq.read_schema(each.path)]
        for name in keep:
            kinds[name] = [each.type for each in fields if each.name == name] or kinds[name]
    return count, {name: common_type(each) for name, each in kinds.items()}


def _read(
    inputs: list[_Input], schema: Schema, keep: tuple[str, ...], texts: Collection[str] = ()
) -> Iterator[_KeptRow]:
    """Yield every row with its kept cells. In CSV, those of the columns `texts` stay text."""
    for source, path, table in inputs:
        place = {"file": source.name} if len(inputs) > 1 else {}
        keys = {name: source.partitions[name] for name in keep if name in source.partitions}
        others = {*keep, *source.partitions} - schema.fields.keys()
        fields = read_folder_fields(schema, source.partitions)
        with naming(source), path.open("rb") as file:
            if table:
                rows = table.read(file, keep, place)
            else:
                rows = (_split_line(row, keep, others) for row in read_lines(file, **place))
            for row, kept in rows:
                if source.format == "csv":  # Beside 007, even 12 is text.
                    kept.update({name: kept_as_text(kept[name]) for name in texts if name in kept})
                yield Row(row.request, row.place, fields), keys | kept


def _split_line(row: Row, keep: tuple[str, ...], others: set[str]) -> _KeptRow:
    """Take the `others` out of a line. One that is no object is left for its problem."""
    if (keep or others) and isinstance(row.request, bytes):
        with suppress(InputError):
            if isinstance(given := read_json(row.request, keep_spelling=True), dict):
                request = {name: each for name, each in given.items() if name not in others}
                plain = read_json(row.request) if keep else {}
                kept = {name: plain[name] for name in keep if name in plain}
                return Row(request, row.place), kept
    return row, {}


def _load_answerer(operation: str, defaults: Fields) -> Answerer:
    return Answerer(load_operation(operation), defaults, is_service=False)


def _cut_by_work(rows: Iterator[_KeptRow], answerer: Answerer) -> Iterator[list[_KeptRow]]:
    """Yield chunks of about a third of a second's work.

    Weighing a row can cost half as much as answering it, so it is done only as a chunk doubles.
    """
    for first in rows:
        chunk, room = [first], _CHUNK_WEIGHT // answerer.estimate(first[0]).weight
        while more := list(islice(rows, max(min(len(chunk), room - len(chunk)), 0))):
            chunk += more
            room = min(room, _CHUNK_WEIGHT // answerer.estimate(more[-1][0]).weight)
        yield chunk


def _answer(operation: str, defaults: Fields, schema: Any, chunk: list[_KeptRow]) -> Piece:
    """Return the chunk's outcomes: a record batch of the schema, or else lines of JSON."""
    summary, (rows, kept) = Summary(), zip(*chunk, strict=True)
    outcomes = list(_load_answerer(operation, defaults).answer_all(rows, summary))
    if schema is None:
        data = b"".join(
            b"%b,%b\n" % (outcome[:-1], write_kept(cells)[1:]) if cells else outcome + b"\n"
            for outcome, cells in zip(outcomes, kept, strict=True)
        )
    else:
        data = parquet_results.encode(schema, outcomes, list(kept))
    return Piece(data, len(rows), summary.failed, len(rows))
