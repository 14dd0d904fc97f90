"""Value files that have a row for each player, and write the same rows with their equities.

The input is read once, into a scratch folder. DuckDB joins and sorts a narrow table of keys and
stacks into whole groups. Those are valued, and the results are put back beside the whole rows.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from icmkit.batch import writers
from icmkit.batch.cells import TEXT
from icmkit.batch.groups.group_values import RESULTS, Valuer
from icmkit.batch.groups.grouping import Grouping
from icmkit.batch.groups.payouts import PLACES, look_up_payouts, read_places, write_payouts
from icmkit.batch.groups.runs import whole_groups
from icmkit.batch.groups.scratch import Scratch, scratch_in
from icmkit.batch.groups.staging import PLAYERS, Staged, Stager, find_strays, refuse_result_columns
from icmkit.batch.groups.table_cells import require_columns
from icmkit.batch.job import Advance, Job, Part
from icmkit.batch.pipeline import Spool
from icmkit.batch.reading.csv_files import CsvReader
from icmkit.batch.reading.names import bare_name, find_column
from icmkit.batch.reading.parquet_files import ParquetReader
from icmkit.batch.reading.readers import open_reader
from icmkit.batch.results import Summary
from icmkit.batch.runners import Runner
from icmkit.batch.schemas import share_schema
from icmkit.batch.sources import Source, naming
from icmkit.core.worksheet import column_rules
from icmkit.errors import refusal

_ADDED = RESULTS.remove(0)
_STEP = 1000  # Reading, valuing and writing each take this much of the progress bar.


def value_player_files(job: Job, grouping: Grouping) -> Summary:
    """Write the output, and return the counts of rows that succeeded and failed."""
    (shared, mark), keys = grouping.options, [*dict.fromkeys((*grouping.group_by, *grouping.on))]
    rules = column_rules(shared.rules)
    scratch = job.cleanup.enter_context(scratch_in(job.target.scratch, grouping.memory))
    parts = [_inspect(job, each, keys, ["stack"], mark) for each in job.sources]
    payouts = [
        _inspect(job, each, grouping.on, ["place", "prize"], mark) for each in grouping.payouts
    ]
    numeric = [name for name in keys if any(_has_fractions(part, name) for part in parts + payouts)]
    if payouts:
        with pq.ParquetWriter(scratch.places, PLACES) as writer:
            for places in read_places(payouts, grouping.on, numeric, rules.prizes):
                writer.write(places)
        with scratch.sorted_places() as places:
            write_payouts(places, rules.prizes, scratch.events, scratch.prizes)

    advance, run, spool = (
        job.start_progress(3 * _STEP),
        job.choose_runner(parts, is_python=False),
        job.open_spool(),
    )
    stager = Stager(
        grouping.group_by, grouping.on, numeric, rules.stacks.amount, job.target.format == "ndjson"
    )
    staged = run(
        partial(stager, part.source, block) for part in parts for block in part.list_blocks()
    )
    size = sum(part.path.stat().st_size for part in parts)
    count, names, strays = _stage(staged, spool, scratch, _step(advance, size))
    results: Iterable[Any] = ()
    if count:
        require_columns(names, [*keys, "stack"])
        if "" in strays:
            fault = strays[""].removeprefix("required ")
            raise refusal("required", f"Any group could lack the player {fault} Or remove the row.")
        run = run if job.scheduler else job.in_threads
        _value(run, Valuer(rules.stacks, shared.prizes, strays), scratch, _step(advance, count))
        results = job.cleanup.enter_context(scratch.sorted_results())

    summary, schema = Summary(), _share_schema(spool, parts, keys)
    valued = _beside(spool, iter(results), summary, _step(advance, count))
    # Only NDJSON goes to a pipe as it is made, but these rows end with no summary line.
    with replace(job.target, format="rows").open() as file:
        writers.write(job.target.format, job.encode(valued, schema), schema, file)
    return summary


def _inspect(
    job: Job, source: Source, keys: Sequence[str], amounts: list[str], decimal_mark: str | None
) -> Part:
    path, wanted = job.readable_path(source), [*keys, *amounts]
    sought = set(map(bare_name, wanted))
    with naming(source), path.open("rb") as file:
        reader = open_reader(
            file, source.format, lambda name: bare_name(name) in sought, ", ".join(wanted)
        )
        if reader.names is not None:
            refuse_result_columns(reader.names if "stack" in amounts else ())
            for name in filter(None, reader.names):
                find_column(reader.names, name)  # It refuses two of one name.
            if isinstance(reader, CsvReader) or not reader.is_empty:
                require_columns(
                    [*reader.names, *(source.partitions.keys() - set(reader.names))], wanted
                )
        if isinstance(reader, CsvReader):
            found = filter(None, (find_column(reader.names, name) for name in amounts))
            reader = reader.with_numbers(file, list(found), decimal_mark)
    return Part(source, path, reader)


def _has_fractions(part: Part, name: str) -> bool:
    if not (
        isinstance(part.reader, ParquetReader) and (found := find_column(part.reader.names, name))
    ):
        return False
    kind = part.reader.schema.field(found).type
    return bool(pa.types.is_decimal(kind) or pa.types.is_floating(kind))


def _stage(
    staged: Iterable[Staged], spool: Spool, scratch: Scratch, advance: Advance
) -> tuple[int, list[str], dict[str, str]]:
    """Keep the rows and the players. Return their count, their columns and the strays."""
    count, names, strays = 0, dict[str, None](), dict[str, str]()
    schema = PLAYERS.append(pa.field("row", pa.int64()))
    with pq.ParquetWriter(scratch.players, schema, use_dictionary=["event"]) as writer:
        for rows, players, own, progress in staged:
            spool.add(rows)
            writer.write(
                players.append_column("row", pa.array(np.arange(count, count := count + len(rows))))
            )
            names, strays = names | dict.fromkeys(own), find_strays(players) | strays
            advance(progress)
    return count, list(names), strays


def _value(run: Runner, valuer: Valuer, scratch: Scratch, advance: Advance) -> None:
    """Group the staged players, join their events, and write every row's result."""
    has_events = valuer.prizes is None
    with (
        scratch.sorted_players(has_events) as players,
        pq.ParquetWriter(scratch.results, RESULTS, use_dictionary=["error"]) as writer,
    ):
        for results in run(
            partial(
                valuer.value, runs, look_up_payouts(scratch.prizes, runs) if has_events else None
            )
            for runs in whole_groups(players)
        ):
            writer.write(results)
            advance(len(results))


def _share_schema(spool: Spool, parts: list[Part], keys: list[str]) -> Any:
    """Return the output's columns, with the note by which pandas restores its index and types."""
    schemas = [each for each in spool.schemas.values() if writers.OWN_FIELDS not in each.names]
    if not len(shared := share_schema(schemas)):
        shared = pa.schema(dict.fromkeys(keys, TEXT) | {"stack": pa.float64()})
    whole = pa.unify_schemas([shared, _ADDED])
    note = isinstance(parts[0].reader, ParquetReader) and parts[0].reader.schema.pandas_metadata
    if not note or not all(each.equals(shared) for each in schemas):
        return whole
    # A range is true of one part alone.
    note["index_columns"] = [each for each in note["index_columns"] if each in shared.names]
    return whole.with_metadata({"pandas": json.dumps(note)})


def _beside(
    batches: Iterable[Any], results: Iterator[Any], summary: Summary, advance: Advance
) -> Iterator[Any]:
    """Yield each batch of rows with the next results as further columns."""
    held = pa.RecordBatch.from_pylist([], _ADDED)
    for rows in filter(len, batches):
        while len(held) < len(rows):
            held = pa.concat_batches([held, next(results)])
        own, held = held[: len(rows)], held[len(rows) :]
        yield rows.append_column("equity", own["equity"]).append_column("error", own["error"])
        summary.count(len(own), own["equity"].null_count)
        advance(len(own))


def _step(advance: Advance, total: int) -> Advance:
    """Return a function that turns amounts out of `total` into one step's progress."""
    done = 0

    def advance_step(amount: int) -> None:
        nonlocal done
        before, done = done, done + amount
        advance(_STEP * done // (total or 1) - _STEP * before // (total or 1))

    return advance_step
