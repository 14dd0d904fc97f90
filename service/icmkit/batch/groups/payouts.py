"""Turn a table with a row for each paid place into each event's prizes, or its problem."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from icmkit.batch.cells import TEXT
from icmkit.batch.groups.ragged import count_within
from icmkit.batch.groups.runs import Runs, whole_groups
from icmkit.batch.groups.table_cells import Cells, require_columns
from icmkit.batch.job import Part
from icmkit.batch.sources import naming
from icmkit.core.amounts import AmountRule, ListRule
from icmkit.core.rules import MAX_PLAYERS
from icmkit.core.wording import ordinal, written
from icmkit.errors import InvalidInputError, quoted, refusal
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Floats

PLACES = pa.schema({"key": TEXT, "place": pa.float64(), "prize": pa.float64(), "fault": TEXT})
_EVENTS = pa.schema({"event": TEXT, "payout": pa.int64()})
_PRIZES = pa.schema({"prizes": pa.large_list(pa.float64()), "fault": TEXT})
_PLACE = AmountRule(1, MAX_PLAYERS, False, "Count places from 1.", noun="place", example="1")


def read_places(
    parts: Iterable[Part], on: Sequence[str], numeric: Collection[str], rule: ListRule
) -> Iterator[Any]:
    """Yield the paid places. One without an event stops the job, as any event may lack it."""
    for part in parts:
        for chunk in filter(
            len, (chunk for block in part.list_blocks() for chunk in block.parse())
        ):
            with naming(part.source):
                cells = Cells(part.source, chunk, numeric)
                require_columns(
                    [*dict.fromkeys([*chunk.names, *part.source.partitions])],
                    [*on, "place", "prize"],
                )
                keys = cells.keys(on)
            if keys.null_count:
                fault = cells.faults.drop_null()[0].as_py().removeprefix("required ")
                raise refusal("required", f"A payout has no event {fault}")
            amounts = cells.amounts("place", _PLACE), cells.amounts("prize", rule.amount)
            is_faulty = np.asarray(cells.faults.is_valid())
            amounts[1][is_faulty] = np.nan
            yield pa.record_batch([keys, *amounts, cells.faults], schema=PLACES)


def write_payouts(places: Iterable[Any], rule: ListRule, events: Path, prizes: Path) -> None:
    """Number the events of the sorted places, and write the prizes in the order of the numbers."""
    count = 0
    with pq.ParquetWriter(events, _EVENTS) as index, pa.ipc.new_file(prizes, _PRIZES) as lists:
        for runs in whole_groups(places):
            keys = runs.rows["key"].take(runs.starts[:-1])
            if runs.is_overlong.any():
                event = quoted(keys[runs.is_overlong.argmax()].as_py())
                detail = f"The event {event} pays over {MAX_PLAYERS:,} places. Check --on."
                raise refusal("too_large", detail, limit=MAX_PLAYERS)
            index.write(pa.record_batch([keys, count + np.arange(len(keys))], schema=_EVENTS))
            amounts = pa.LargeListArray.from_arrays(runs.starts, runs.rows["prize"])
            lists.write(pa.record_batch([amounts, _find_faults(runs, rule)], schema=_PRIZES))
            count += len(keys)


def look_up_payouts(prizes: Path, runs: Runs) -> Any:
    """Return the `payout`, `prizes` and `fault` of some groups' events, in order of number."""
    found, first = [], 0
    numbers = np.unique(runs.rows["payout"].take(runs.starts[:-1]).drop_null())
    with pa.memory_map(str(prizes)) as file:
        reader = pa.ipc.open_file(file)
        for batch in map(reader.get_batch, range(reader.num_record_batches)):
            start, stop = np.searchsorted(numbers, (first, first + len(batch)))
            found.append(batch.take(numbers[start:stop] - first))
            first += len(batch)
    return pa.Table.from_batches(found, _PRIZES).append_column("payout", pa.array(numbers))


def _find_faults(runs: Runs, rule: ListRule) -> Any:
    rows, starts = runs.rows, runs.starts
    places, prizes = np.asarray(rows["place"]), Rows(np.array(rows["prize"]), starts)
    is_misplaced = np.logical_or.reduceat(places != count_within(runs.lengths) + 1, starts[:-1])
    faults: list[str | None] = [None] * len(prizes)
    for event in np.flatnonzero(is_misplaced | ~prizes.satisfy(rule)).tolist():
        start, stop = starts[event : event + 2]
        if len(in_cells := rows["fault"][start:stop].drop_null()):
            faults[event] = in_cells[0].as_py()
            continue
        try:
            check_places(places[start:stop])
            rule.read(prizes[event])
        except InvalidInputError as error:
            where = f"in the payouts of {quoted(rows['key'][start].as_py())}"
            faults[event] = f"{error.faults[0].code} {where}: {error.faults[0].detail}"
    return pa.array(faults, TEXT)


def read_place(value: object) -> float:
    """Return a place from a caller's own table, or raise `InvalidInputError`."""
    return _PLACE.read(value)


def check_places(places: Floats) -> None:
    """Raise `InvalidInputError` unless the sorted places count up from 1."""
    for expected, place in enumerate(places.tolist(), start=1):
        if not place.is_integer():
            raise refusal("not_an_integer", f"{written(place)} is no place. Give a whole number.")
        if place > expected:
            raise refusal("place_gap", f"No row pays {ordinal(expected)} place. Add it.")
        if place < expected:
            detail = f"Two rows pay {ordinal(int(place))} place. Pay each place once."
            raise refusal("duplicate_place", detail)
