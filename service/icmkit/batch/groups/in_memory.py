"""Put the players of columns in memory into their groups, and value those."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.groups.columns import Column, raise_any, read_prize_column
from icmkit.batch.groups.kinds import is_instance, like
from icmkit.batch.groups.ragged import take_rows, value_lists
from icmkit.core.rules import PRIZE_LIST, STACK_LIST
from icmkit.errors import MAX_FAULTS, Fault, quoted, refusal
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Flags, Floats, Integers


def value_column(stacks: Any, prizes: Any, groups: Any) -> Any:
    """Do the work of `prize_equities`."""
    if groups is None:
        column, faults = Column(stacks, "stacks"), list[Fault]()
        if len(column) and not column.has_lists:
            detail = (
                "Give a list of stacks in each row, or give `groups` with a key for each stack."
            )
            raise refusal("wrong_type", detail, "stacks")
        rows = column.read_lists(STACK_LIST, faults)
        paid = read_prize_column(prizes, column, faults)
        raise_any(faults)
        return like(stacks, value_lists(rows, paid), rows.starts)
    keys = _split_table(groups)
    grouped = read_groups(stacks, prizes, keys, keys)
    grouped.raise_any()
    return like(stacks, grouped.value())


@dataclass
class Groups:
    """Players in order of their groups, and the faults that were found, each with its group."""

    numbers: Integers  # Each row's group.
    order: Integers  # The rows, group by group.
    stacks: Rows
    prizes: Rows  # One row for all, or one for each group.
    faults: list[tuple[int, Fault]]

    @property
    def firsts(self) -> Integers:
        """Each group's first row."""
        return self.order[self.stacks.starts[:-1]]

    @property
    def first_faults(self) -> dict[int, Fault]:
        """The first fault of each bad group."""
        return dict(reversed(self.faults))

    @property
    def is_good(self) -> Flags:
        """Which groups have no fault."""
        is_good = np.ones(len(self.stacks), np.bool_)
        is_good[list(self.first_faults)] = False
        return is_good

    @property
    def good_rows(self) -> Integers:
        """The rows of those groups, in order."""
        return self.order[np.repeat(self.is_good, self.stacks.lengths)]

    def raise_any(self) -> None:
        """Raise `InvalidInputError` if any group is bad."""
        raise_any(list(dict.fromkeys(fault for _, fault in self.faults)))

    def value(self) -> Floats:
        """Return each row's equity, which is NaN in a bad group."""
        equities, is_good = np.full(len(self.order), np.nan), self.is_good
        prizes = self.prizes if len(self.prizes) == 1 else self.prizes.select(is_good)
        equities[self.good_rows] = value_lists(self.stacks.select(is_good), prizes)
        return equities


def read_groups(
    stacks: Any, prizes: Any, keys: list[Any], events: list[Any], *, finds_all: bool = False
) -> Groups:
    """Return the groups with the first of their faults, or all. One in no group is raised."""
    max_faults = math.inf if finds_all else MAX_FAULTS
    column, key_columns = Column(stacks, "stacks", max_faults), check_keys(keys, "groups")
    raise_any(list(key_columns[0].alignment_faults(column)))
    faults: list[Fault] = []
    amounts, (numbers, lacks_key) = column.read_stacks(faults), _number_groups(key_columns)
    event_columns = key_columns if events is keys else check_keys(events, "groups")
    in_event, lacks_event = (
        (numbers, lacks_key) if events is keys else _number_groups(event_columns)
    )
    if (is_stray := lacks_key & lacks_event).any():  # Any group might lack such a row.
        raise_any(faults + list(islice(_missing_key_faults(is_stray), MAX_FAULTS)))
    faults += _missing_key_faults(lacks_key | lacks_event)
    order = np.argsort(numbers, kind="stable")
    rows = Rows.from_lengths(amounts[order], np.bincount(numbers))
    firsts, rule = order[rows.starts[:-1]], STACK_LIST
    for group in np.flatnonzero((rows.lengths < 2) | (rows.lengths > rule.max_count)).tolist():
        row, size = int(firsts[group]), rows.lengths[group]
        detail = f"This row's group has {size:,} of them. Give it from 2 to {rule.max_count:,}."
        faults.append(Fault("wrong_count", f"A row is a player. {detail}", ("groups", row)))
        if len(faults) >= max_faults:
            break
    found = [(int(numbers[int(fault.path[1])]), fault) for fault in faults]
    strays, events_of = np.flatnonzero(lacks_key), in_event[firsts]
    by_event = dict(zip(in_event[strays].tolist(), strays.tolist(), strict=True))
    for group in np.flatnonzero(np.isin(events_of, list(by_event))).tolist():
        detail = "The key is missing, so any group of this event could lack the player. Give one."
        found.append((group, Fault("required", detail, ("groups", by_event[events_of[group]]))))
    if isinstance(prizes, Mapping):
        found += _mixed_event_faults(numbers, in_event, firsts)
        paid = _prizes_by_event(prizes, event_columns, events_of, firsts, found)
    else:
        own: list[Fault] = []
        paid = read_prize_column(prizes, column, own)
        if len(paid) != 1 and not own:
            own.extend(_disagreement_faults(paid, firsts[numbers]))
            paid = take_rows(paid, firsts)
        if own:
            raise_any(faults + own)
    return Groups(numbers, order, rows, paid, found)


def list_keys(columns: list[Any], name: str) -> list[Any]:
    """Return each row's key, or raise `InvalidInputError` if one is missing."""
    keys = check_keys(columns, name)
    for row in np.flatnonzero(_number_groups(keys)[1])[:1].tolist():
        raise refusal("required", "The row has no event. Give it one, or drop it.", name, row)
    return _take_keys(keys, np.arange(len(keys[0])))


def _take_keys(keys: list[Column], rows: Integers) -> list[Any]:
    parts: list[list[Any]] = [key.arrow.take(rows).to_pylist() if len(rows) else [] for key in keys]
    return parts[0] if len(parts) == 1 else list(zip(*parts, strict=True))


def _split_table(groups: Any) -> list[Any]:
    if is_instance(groups, "pandas", "MultiIndex"):
        groups = groups.to_frame()
    if is_instance(groups, "pandas", "DataFrame"):
        return [column for _, column in groups.items()]
    if is_instance(groups, "polars", "DataFrame"):
        return list(groups.get_columns())
    return list(groups.columns) if isinstance(groups, pa.Table | pa.RecordBatch) else [groups]


def check_keys(columns: list[Any], name: str) -> list[Column]:
    """Return the columns, or raise `InvalidInputError` if they cannot be keys."""
    keys = [Column(column, name) for column in columns]
    if not keys or any(key.arrow is None or pa.types.is_nested(key.arrow.type) for key in keys):
        detail = "Give a column of plain keys of one type, or a table of such columns."
        raise refusal("wrong_type", detail, name)
    return keys


def _number_groups(keys: list[Column]) -> tuple[Integers, Flags]:
    """Return each row's group, counted from 0 without gaps, and whether it lacks a key."""
    numbers = np.zeros(len(keys[0]), np.int64)
    is_missing = np.zeros(len(numbers), np.bool_)
    for key in keys if len(numbers) else ():
        values = key.arrow
        if isinstance(values.type, pa.BaseExtensionType):
            values = values.cast(values.type.storage_type)
        if pa.types.is_dictionary(values.type):
            values = values.cast(values.type.value_type)
        if pa.types.is_floating(values.type):
            values = pc.add(values.cast(pa.float64()), 0.0)  # -0.0 is 0.0.
        is_missing |= np.asarray(pc.is_null(values, nan_is_null=True))
        numbers = _encode(pa.array(numbers * len(numbers) + _encode(values)))
    return numbers, is_missing


def _missing_key_faults(is_missing: Flags) -> Iterator[Fault]:
    for row in np.flatnonzero(is_missing).tolist():
        detail = "The key is missing. Give the row a key, or drop it."
        yield Fault("required", detail, ("groups", row))


def _mixed_event_faults(
    groups: Integers, events: Integers, firsts: Integers
) -> Iterator[tuple[int, Fault]]:
    for row in np.flatnonzero(events != events[firsts[groups]]).tolist():
        detail = (
            f"Row {firsts[groups[row]]} is of the same group, and of another event. If keys repeat "
            "between events, add the `on` columns to `group_by`."
        )
        yield int(groups[row]), Fault("conflicting_fields", detail, ("groups", row))


def _encode(values: Any) -> Integers:
    encoded = pc.dictionary_encode(values, null_encoding="encode")
    if isinstance(encoded, pa.ChunkedArray):
        encoded = encoded.combine_chunks()
    return np.asarray(encoded.indices, np.int64)


def _prizes_by_event(
    prizes: Mapping[Any, Any],
    keys: list[Column],
    events: Integers,
    firsts: Integers,
    faults: list[tuple[int, Fault]],
) -> Rows:
    """Return the prizes of each group, given its event and its first row."""
    _, leaders, chosen = np.unique(events, return_index=True, return_inverse=True)
    wanted, found, by_event = _take_keys(keys, firsts[leaders]), list[Fault](), defaultdict(list)
    lists = [None if isinstance(each, Fault) else each for each in map(prizes.get, wanted)]
    rows = Column(lists, "prizes", math.inf).read_lists(PRIZE_LIST, found)
    for fault in found:
        key = wanted[event := int(fault.path[1])]
        detail = f"There are no prizes for {quoted(str(key))}. Add them."
        given = prizes.get(key, Fault("required", detail))
        own = given if isinstance(given, Fault) else replace(fault, path=fault.path[2:])
        by_event[event].append(own.under("prizes", str(key)))
    for group in np.flatnonzero(np.isin(chosen, list(by_event))).tolist():
        faults += ((group, fault) for fault in by_event[chosen[group]])
    return take_rows(rows, chosen)


def _disagreement_faults(prizes: Rows, leaders: Integers) -> Iterator[Fault]:
    """Yield a fault for each row whose prizes are not those of its group's first row."""
    differs = prizes.lengths != prizes.lengths[leaders]
    if len(prizes) and not differs.any():
        is_changed = prizes.amounts != take_rows(prizes, leaders).amounts
        differs = np.logical_or.reduceat(is_changed, prizes.starts[:-1])
    for row in np.flatnonzero(differs)[:MAX_FAULTS].tolist():
        detail = f"Row {leaders[row]} is of the same group, and has other prizes. Make them agree."
        yield Fault("conflicting_fields", detail, ("prizes", row))
