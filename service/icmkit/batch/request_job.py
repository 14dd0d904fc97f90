"""Answer files that have a request in each row, into an output that appears once it is whole."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from icmkit.batch import writers
from icmkit.batch.bulk.answer_columns import RowByRow
from icmkit.batch.bulk.defaults import declare_row, find_operation, read_default_options
from icmkit.batch.job import Job, Part
from icmkit.batch.options import read_options
from icmkit.batch.pipeline import Calculation, list_calls, tally, with_summary
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.reading.names import find_column
from icmkit.batch.reading.parquet_files import ParquetReader
from icmkit.batch.results import Summary
from icmkit.batch.schemas import share_schema
from icmkit.batch.snapshot_columns import Equities, check_columns
from icmkit.batch.snapshots import BatchSnapshot
from icmkit.batch.sources import naming
from icmkit.errors import quoted, refusal

_OUTPUT_NAME = re.compile(
    r"notes|error|problem|summary|result|(?:bounty_)?equit(?:ies|y_[0-9]+)"
    r"|place_probabilities|place_[0-9]+_probability_[0-9]+"
)

_Input = tuple[Part, Layout]


def answer_files(job: Job, keep: tuple[str, ...], options: dict[str, str]) -> Summary:
    """Write the output, and return the counts of rows that succeeded and failed."""
    name, file_format = options.pop("operation", None), job.target.format
    calculation: Calculation
    if name is None:
        shared, mark = read_options(options)
        inputs = _inspect(job, Layout.of(BatchSnapshot.schema(), keep, is_scale_free=True), mark)
        for part, layout in inputs:
            with naming(part.source):
                check_columns(part.reader, layout, shared)
        is_numbered = all(layout.list_numbered("stacks") for _, layout in inputs)
        calculation = Equities(shared, file_format, is_flat=is_numbered or file_format == "csv")
        has_one_shape = is_numbered or (file_format == "parquet" and _are_parquet(inputs))
    else:
        operation, mark = find_operation(name.removeprefix("/")), options.pop("decimal_mark", None)
        if "places" in options:
            raise refusal("conflicting_fields", "With --operation, put it in --defaults.", "places")
        calculation = RowByRow(
            operation.name, read_default_options(operation, options), file_format
        )
        schema, is_scale_free = declare_row(operation).schema(), operation.name == "equity"
        inputs = _inspect(job, Layout.of(schema, keep, is_scale_free=is_scale_free), mark)
        has_one_shape = False
    _check_kept(keep, inputs, is_equity=name is None)
    # Unless every chunk will have the same columns, none can be written until all are known.
    is_settled = has_one_shape and _are_alike(inputs) and (not keep or _are_parquet(inputs))
    is_settled |= file_format == "ndjson" and not keep

    run = job.choose_runner((part for part, _ in inputs), is_python=name is not None)
    calls = (
        call
        for part, layout in inputs
        for call in list_calls(calculation, layout, part.list_blocks(), encodes=is_settled)
    )
    summary, size = Summary(), sum(part.path.stat().st_size for part, _ in inputs)
    pieces = tally(run(calls), summary, job.start_progress(size))
    data: Iterator[Any]
    if is_settled:
        first = next(pieces)
        schema, data = share_schema([first.schema]), (each.data for each in chain([first], pieces))
        data = (
            job.encode(data, schema)
            if file_format == "parquet" and schema != first.schema
            else data
        )
    else:
        spool = job.open_spool()
        for piece in pieces:
            spool.add(piece.data)
        data = job.encode(spool, schema := share_schema(spool.schemas.values()))
    with job.target.open() as file:
        data = with_summary(data, summary) if file_format == "ndjson" else data
        writers.write(file_format, data, schema, file)
    return summary


def _inspect(job: Job, usual: Layout, decimal_mark: str | None) -> list[_Input]:
    """Return the parts with rows. An empty one shapes the output only if there is no other."""
    inputs = []
    for source in job.sources:
        path, name = job.readable_path(source), source.name if len(job.sources) > 1 else None
        with naming(source), path.open("rb") as file:
            reader, layout = usual.at(name, source.partitions).fit(
                file, source.format, decimal_mark
            )
        inputs.append((Part(source, path, reader), layout))
    stale = (
        part.source.name
        for part, layout in inputs
        if isinstance(part.reader, ParquetReader)
        and part.reader.has_stale_index
        and not layout.has("id")
    )
    if name := next(stale, None):
        job.warn(
            f"The pandas index that is noted in {name} does not fit its rows, so they have no ids. "
            "To keep them, save the index as a column named id."
        )
    return [each for each in inputs if not each[0].reader.is_empty] or inputs[:1]


def _are_parquet(inputs: list[_Input]) -> bool:
    return all(isinstance(part.reader, ParquetReader) for part, _ in inputs)


def _are_alike(inputs: list[_Input]) -> bool:
    """Tell whether the parts have the same columns, of the same types."""
    found = [
        (
            getattr(part.reader, "schema", part.reader.names),
            layout.slots,
            {key: type(value) for key, value in layout.folders.items()},
        )
        for part, layout in inputs
    ]
    return all(type(each[0]) is type(found[0][0]) and each == found[0] for each in found)


def _check_kept(keep: tuple[str, ...], inputs: list[_Input], *, is_equity: bool) -> None:
    for name in keep:
        if _OUTPUT_NAME.fullmatch(name) and name != ("result" if is_equity else "notes"):
            detail = f"The output has its own {quoted(name)}. Rename that column in the input."
            raise refusal("duplicate_column", detail, "keep")
        if not any(part.reader.is_empty or _has_column(part, name) for part, _ in inputs):
            detail = f"No input has a column {quoted(name)}. Check its spelling."
            raise refusal("unknown_field", detail, "keep")


def _has_column(part: Part, name: str) -> bool:
    with naming(part.source):
        names: Iterator[Sequence[str]] = chain([list(part.source.partitions)], _list_names(part))
        return any(find_column(each, name) is not None for each in names)


def _list_names(part: Part) -> Iterator[Sequence[str]]:
    if part.reader.names is not None:
        yield part.reader.names
    else:
        yield from (chunk.names for block in part.list_blocks() for chunk in block.parse())
