"""Value a batch's rows as whole arrays, and give each bad row a problem of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from icmkit.batch.reading.chunks import Chunk
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.results import RowProblem, describe_row_error
from icmkit.core.arguments import Amounts, OptionalAmounts, OptionalPrizes
from icmkit.core.ids import ID
from icmkit.core.prizes import ABOUT_PRIZES, PRIZES
from icmkit.core.progress import checkpoint
from icmkit.core.requests import argument, length_of
from icmkit.core.results import Note
from icmkit.core.worksheet import WORKSHEET, column_rules, load_by_rules
from icmkit.errors import AccuracyError, InputError, InvalidInputError
from icmkit.icm.bounties import BOUNTIES, BOUNTY_LIST, bounty_equity
from icmkit.icm.engine import place_probabilities, value_stacks
from icmkit.icm.envelopes import MysteryRequest
from icmkit.icm.rows import Rows, bounty_rows, place_rows, value_rows
from icmkit.icm.snapshot_equity import MAX_PLACE_CELLS, extra_place_notes, place_count_faults
from icmkit.icm.snapshots import STACKS, SnapshotRequest, pool_notes
from icmkit.jit.arrays import Flags, Floats, Integers

_OWN_PRIZES = f"{ABOUT_PRIZES} Default: the batch's shared prizes."
_NO_PRIZES = SnapshotRequest.missing_fault("prizes")
_NOTHING = np.empty(0)


class BatchSnapshot(MysteryRequest):
    """One row of a batch."""

    id: str | int | None = argument(
        ID, "Your own name for the row, which its result repeats.", default=None
    )
    stacks: Amounts = argument(STACKS)
    prizes: OptionalPrizes = argument(PRIZES, _OWN_PRIZES, default=None)
    bounties: OptionalAmounts = argument(BOUNTIES, default=None)

    by_player = ("bounties",)
    shape = '{"stacks": [50, 30, 20]}'


@dataclass(frozen=True)
class SharedFields:
    """The default prizes, the rule set and the places to break down, for all rows of a batch."""

    prizes: Floats | None
    rules: str
    places: int = 0

    def place_cells(self, players: Integers) -> Integers:
        """Return how many place probabilities each row gets. One that is refused gets none."""
        cells: Integers = players * np.minimum(players, self.places)
        cells[cells > MAX_PLACE_CELLS] = 0
        return cells


@dataclass(frozen=True)
class Results:
    """Some rows' ids and values, with notes and problems by row. A failed row has no values."""

    ids: Any  # An Arrow array.
    equities: Rows
    bounty_equities: Rows
    place_probabilities: Rows  # Each row's [player, place], flattened.
    notes: dict[int, list[Note]]
    problems: dict[int, RowProblem]

    def by_player(self) -> Rows:
        """Return the place probabilities with a row for each player."""
        players = self.equities.lengths
        places = self.place_probabilities.lengths // np.maximum(players, 1)
        return Rows.from_lengths(self.place_probabilities.amounts, np.repeat(places, players))


class _Lists(NamedTuple):
    """A chunk's fields as arrays, and the rows of which they miss nothing."""

    stacks: Rows
    prizes: Rows  # An empty row takes the shared prizes.
    bounties: Rows
    is_plain: Flags


def value_snapshots(layout: Layout, chunk: Chunk, shared: SharedFields) -> Results:
    """Return each row's values and notes, or its problem, as `/equity` would give them."""
    ids, has_valid_id = layout.read_ids(chunk)
    stacks, has_stacks = layout.read_lists(chunk, "stacks")
    prizes, has_prizes = layout.read_lists(chunk, "prizes", stacks.lengths)
    bounties, has_bounties = layout.read_lists(chunk, "bounties")
    is_plain = layout.find_plain(chunk) & has_valid_id & has_stacks & has_prizes & has_bounties
    envelopes, is_all_read = layout.read_lists(chunk, "envelopes")
    is_plain &= is_all_read & (envelopes.lengths == 0)  # Rows with them go one by one.
    snapshots = _Lists(stacks, prizes, bounties, is_plain)
    groups: list[tuple[Flags, Sequence[Rows]]] = []  # Equities, bounty equities and places.
    problems = {}
    notes: dict[int, list[Note]] = {}
    is_done = np.zeros(len(chunk), np.bool_)
    for chosen, prizes in _plain_groups(snapshots, shared):
        stacks = snapshots.stacks.select(chosen)
        try:
            equities, places = value_rows(stacks, prizes), place_rows(stacks, shared.places)
        except AccuracyError:
            continue  # They are retried one by one below, so that only the row at fault fails.
        bounties = bounty_rows(stacks, snapshots.bounties.select(chosen))
        groups.append((chosen, (equities, bounties, places)))
        is_done |= chosen
        notes.update(_group_notes(chosen, stacks, prizes, shared.places))

    singles, is_single = [], ~is_done
    for row in np.flatnonzero(is_single).tolist():
        checkpoint()
        try:
            document = layout.read_request(chunk, row, keep_spelling=shared.rules == WORKSHEET)
            snapshot, paid = _read_row(document, shared)
            singles.append(_value_alone(snapshot, paid, shared.places))
        except (InputError, AccuracyError) as error:
            problems[row] = describe_row_error(error, chunk.unit, chunk.positions[row], layout.file)
            is_single[row] = False
            continue
        if row_notes := _notes(len(paid), len(snapshot.stacks), paid[0], shared.places):
            notes[row] = row_notes
    if singles:
        groups.append((is_single, list(map(Rows.from_arrays, zip(*singles, strict=True)))))
    equities, bounties, places = (
        _merge(len(is_done), [(chosen, values[kind]) for chosen, values in groups])
        for kind in range(3)
    )
    return Results(ids, equities, bounties, places, notes, problems)


def _value_alone(
    snapshot: BatchSnapshot, prizes: Floats, places: int
) -> tuple[Floats, Floats, Floats]:
    stacks, bounties = snapshot.stacks, snapshot.bounties
    return (
        value_stacks(stacks, prizes).equities,
        _NOTHING if bounties is None else bounty_equity(stacks, bounties),
        place_probabilities(stacks, min(places, len(stacks))).ravel(),
    )


def _plain_groups(snapshots: _Lists, shared: SharedFields) -> Iterator[tuple[Flags, Rows]]:
    """Yield (row mask, prizes) for the rows that pass the array checks.

    Rows with prizes of their own are one group, and rows that use the shared prizes another.
    """
    rules = column_rules(shared.rules)
    is_plain = snapshots.is_plain & snapshots.stacks.satisfy(rules.stacks)
    players, bounties = snapshots.stacks.lengths, snapshots.bounties
    if len(bounties.amounts):
        is_for_each = (bounties.lengths == players) & bounties.satisfy(BOUNTY_LIST)
        is_plain &= is_for_each | (bounties.lengths == 0)
    if shared.places:
        is_plain &= shared.place_cells(players) > 0
    own = is_plain & snapshots.prizes.satisfy(rules.prizes)
    if own.any():
        yield own, snapshots.prizes.select(own)
    sharing = is_plain & (snapshots.prizes.lengths == 0)
    if shared.prizes is not None and sharing.any():
        yield sharing, Rows.from_arrays([shared.prizes])


def _group_notes(
    chosen: Flags, stacks: Rows, prizes: Rows, places: int
) -> Iterator[tuple[int, list[Note]]]:
    columns = np.broadcast_arrays(
        prizes.lengths, stacks.lengths, prizes.amounts[prizes.starts[:-1]], places
    )
    is_noted = (columns[0] > columns[1]) | (columns[2] == 0) | (places > columns[1])
    noted = map(_shared_notes, *(column[is_noted].tolist() for column in columns))
    return zip(np.flatnonzero(chosen)[is_noted].tolist(), noted, strict=True)


def _notes(prizes: int, players: int, first_prize: float, places: int) -> list[Note]:
    return pool_notes(prizes, players, first_prize) + extra_place_notes(places, players)


_shared_notes = lru_cache(maxsize=256)(_notes)


def _read_row(document: object, shared: SharedFields) -> tuple[BatchSnapshot, Floats]:
    """Return the row and its prizes, which may be the shared ones."""
    lacks_prizes = isinstance(document, dict) and document.get("prizes") is None
    faults = [_NO_PRIZES] if lacks_prizes and shared.prizes is None else []
    faults += place_count_faults(shared.places, length_of(document, "stacks"))
    try:
        snapshot = load_by_rules(BatchSnapshot.load, document, shared.rules)
    except InvalidInputError as error:
        raise InvalidInputError([*error.faults, *faults]) from None
    prizes = shared.prizes if snapshot.prizes is None else snapshot.prizes
    if faults or prizes is None:
        raise InvalidInputError(faults)
    return snapshot, prizes


def _merge(count: int, groups: list[tuple[Flags, Rows]]) -> Rows:
    if len(groups) == 1 and len(groups[0][1]) == count:
        return groups[0][1]
    lengths = np.zeros(count, np.int64)
    for chosen, values in groups:
        lengths[chosen] = values.lengths
    merged = Rows.from_lengths(np.empty(lengths.sum()), lengths)
    if len(merged.amounts):
        for chosen, values in groups:
            merged.amounts[np.repeat(chosen, lengths)] = values.amounts
    return merged
