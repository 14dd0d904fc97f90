"""Value a batch's rows as whole arrays, and give each bad row a problem of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from icmkit.batch.rows import BatchSnapshot, RowId, Snapshots
from icmkit.contract.problems import Problem, describe_error
from icmkit.contract.requests import Fields
from icmkit.contract.results import Note, about
from icmkit.contract.rules import RuleSet
from icmkit.errors import AccuracyError, InputError, InvalidInputError
from icmkit.icm.engine import value_stacks
from icmkit.icm.rows import Rows, value_rows
from icmkit.icm.snapshots import SnapshotRequest, pool_notes
from icmkit.jit.arrays import Flags, Floats

_ROW = BatchSnapshot()
_NO_PRIZES = SnapshotRequest().missing_fault("prizes")


class RowProblem(Problem):
    """Why one row failed. Its pointers start at the row."""

    index: int | None = about("The row's position in a JSON batch, from 0.", default=None)
    line: int | None = about("The row's line in a file, from 1.", default=None)


@dataclass(frozen=True)
class SharedFields:
    """The default prizes and the rule set for all rows of a batch."""

    prizes: Floats | None
    rules: RuleSet


@dataclass(frozen=True)
class Results:
    """Some rows' ids and equities, with notes and problems by row. A failed row has no equities."""

    ids: list[RowId]
    equities: Rows
    notes: dict[int, list[Note]]
    problems: dict[int, RowProblem]


@dataclass
class Summary:
    """A running count of rows."""

    succeeded: int = 0
    failed: int = 0

    def count(self, rows: int, failed: int) -> None:
        """Add some rows, of which some failed."""
        self.succeeded += rows - failed
        self.failed += failed


def value_snapshots(snapshots: Snapshots, shared: SharedFields) -> Results:
    """Return each row's equities and notes, or its problem, as `/equity` would give them."""
    groups, problems = [], {}
    notes: dict[int, list[Note]] = {}
    is_done = np.zeros(len(snapshots.ids), np.bool_)
    for chosen, prizes in _plain_groups(snapshots, shared):
        stacks = snapshots.stacks.select(chosen)
        try:
            groups.append((chosen, value_rows(stacks, prizes)))
        except AccuracyError:
            continue  # They are retried one by one below, so that only the row at fault fails.
        is_done |= chosen
        notes.update(_group_notes(chosen, stacks, prizes))

    ids, singles = list(snapshots.ids), {}
    for row in np.flatnonzero(~is_done).tolist():
        try:
            valid = _read_row(snapshots.read_row(row), shared)
            singles[row] = value_stacks(valid["stacks"], valid["prizes"]).equities
        except (InputError, AccuracyError) as error:
            position: Fields = {snapshots.position_name: snapshots.positions[row]}
            problems[row] = RowProblem(**vars(describe_error(error)), **position)
            continue
        # A line that failed the fast parse but passed `read_row` has no id yet.
        ids[row] = valid["id"] if ids[row] is None else ids[row]
        if row_notes := pool_notes(len(valid["prizes"]), len(valid["stacks"]), valid["prizes"][0]):
            notes[row] = row_notes
    for row, reader_notes in snapshots.notes.items():
        notes[row] = reader_notes + notes.get(row, [])
    return Results(ids, _merge(len(ids), groups, singles), notes, problems)


def _plain_groups(snapshots: Snapshots, shared: SharedFields) -> Iterator[tuple[Flags, Rows]]:
    """Yield (row mask, prizes) for the rows that pass the array checks.

    Rows with prizes of their own are one group, and rows that use the shared prizes another.
    """
    rules = shared.rules
    is_plain = snapshots.is_plain & snapshots.stacks.satisfy(rules.stacks)
    own = is_plain & snapshots.prizes.satisfy(rules.prizes)
    if own.any():
        yield own, snapshots.prizes.select(own)
    sharing = is_plain & (snapshots.prizes.lengths == 0)
    if shared.prizes is not None and sharing.any():
        yield sharing, Rows.from_arrays([shared.prizes])


def _group_notes(chosen: Flags, stacks: Rows, prizes: Rows) -> Iterator[tuple[int, list[Note]]]:
    columns = np.broadcast_arrays(
        prizes.lengths, stacks.lengths, prizes.amounts[prizes.starts[:-1]]
    )
    is_noted = (columns[0] > columns[1]) | (columns[2] == 0)
    noted = map(_shared_pool_notes, *(column[is_noted].tolist() for column in columns))
    return zip(np.flatnonzero(chosen)[is_noted].tolist(), noted, strict=True)


_shared_pool_notes = lru_cache(maxsize=256)(pool_notes)


def _read_row(document: object, shared: SharedFields) -> Fields:
    lacks_prizes = isinstance(document, dict) and document.get("prizes") is None
    missing = [_NO_PRIZES] if lacks_prizes and shared.prizes is None else []
    try:
        valid = _ROW.under(shared.rules).read(document)
    except InvalidInputError as error:
        raise InvalidInputError([*error.faults, *missing]) from None
    if missing:
        raise InvalidInputError(missing)
    return valid | {"prizes": shared.prizes} if valid["prizes"] is None else valid


def _merge(count: int, groups: list[tuple[Flags, Rows]], singles: dict[int, Floats]) -> Rows:
    lengths = np.zeros(count, np.int64)
    for chosen, equities in groups:
        lengths[chosen] = equities.lengths
    lengths[list(singles)] = list(map(len, singles.values()))
    merged = Rows.from_lengths(np.empty(lengths.sum()), lengths)
    for chosen, equities in groups:
        merged.amounts[np.repeat(chosen, lengths)] = equities.amounts
    for row, single in singles.items():
        merged[row][:] = single
    return merged
