"""Check and value columns in memory. Only rows that fail the array checks are read one by one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.groups.kinds import is_instance, like, to_arrow
from icmkit.batch.groups.ragged import take_rows, value_lists
from icmkit.batch.reading.amounts import holds_lists, to_floats, to_rows
from icmkit.core.amounts import ListRule
from icmkit.core.fields import is_list
from icmkit.core.prizes import read_prizes
from icmkit.core.rules import PRIZE_LIST, STACK_LIST
from icmkit.errors import MAX_FAULTS, Fault, InvalidInputError, quoted, refusal
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Floats, Integers


def value_column(stacks: Any, prizes: Any, groups: Any) -> Any:
    """Do the work of `prize_equities`."""
    column = _Column(stacks, "stacks")
    if groups is None:
        faults: list[Fault] = []
        if len(column) and not column.has_lists:
            detail = (
                "Give a list of stacks in each row, or give `groups` with a key for each stack."
            )
            raise refusal("wrong_type", detail, "stacks")
        rows = column.read_lists(STACK_LIST, faults)
        paid = _read_prizes(prizes, column, faults)
        _raise_any(faults)
        return like(stacks, value_lists(rows, paid), rows.starts)
    return like(stacks, _value_groups(column, prizes, groups))


class _Column:
    def __init__(self, given: Any, name: str) -> None:
        self.given, self.name = given, name
        self.arrow = to_arrow(given, name)

    def __len__(self) -> int:
        return len(self.given)

    def __getitem__(self, row: int) -> Any:
        if self.arrow is None:
            return getattr(self.given, "iloc", self.given)[row]
        return self.arrow[row].as_py()

    @property
    def has_lists(self) -> bool:
        return any(map(is_list, self.given)) if self.arrow is None else holds_lists(self.arrow)

    def read_lists(self, rule: ListRule, faults: list[Fault]) -> Rows:
        is_typed = self.arrow is not None and self.has_lists
        rows = to_rows(self.arrow) if is_typed else Rows.empty(len(self))
        doubtful = np.flatnonzero(~rows.satisfy(rule))
        if not len(doubtful):
            return rows
        read = read_prizes if rule.never_rises else rule.read
        reread = self._read_each(doubtful, read, faults)
        if faults:
            return rows
        chosen, extra = np.arange(len(rows)), Rows.from_arrays(list(reread.values()))
        chosen[doubtful] = len(rows) + np.arange(len(doubtful))
        amounts, lengths = np.r_[rows.amounts, extra.amounts], np.r_[rows.lengths, extra.lengths]
        return take_rows(Rows.from_lengths(amounts, lengths), chosen)

    def read_stacks(self, faults: list[Fault]) -> Floats:
        rule = STACK_LIST.amount
        amounts = np.full(len(self), np.nan) if self.arrow is None else to_floats(self.arrow)
        is_sure = (rule.minimum <= amounts) & (amounts <= rule.maximum)
        reread = self._read_each(np.flatnonzero(~is_sure), rule.read, faults)
        amounts[list(reread)] = list(reread.values())
        return amounts

    def _read_each(self, rows: Integers, read: Any, faults: list[Fault]) -> dict[int, Any]:
        """Return the values of those rows that can be read, and add the others' faults."""
        values = {}
        for row in rows.tolist():
            try:
                values[row] = read(self[row])
            except InvalidInputError as error:
                faults.extend(fault.under(self.name, row) for fault in error.faults)
                if len(faults) >= MAX_FAULTS:
                    break
        return values

    def alignment_faults(self, stacks: "_Column") -> Iterator[Fault]:
        pair = self.given, stacks.given
        if len(self) != len(stacks):
            detail = f"There are {len(self):,} rows of {self.name} and {len(stacks):,} of stacks."
            yield Fault("wrong_count", f"{detail} Give one for each.", (self.name,))
        elif all(hasattr(each, "iloc") for each in pair) and _is_reordered(*pair):
            detail = "Its index is in another order than that of the stacks. Reindex it first."
            yield Fault("conflicting_fields", detail, (self.name,))


def _is_reordered(first: Any, second: Any) -> bool:
    return not first.index.equals(second.index) and bool(first.index.isin(second.index).all())


def _raise_any(faults: list[Fault]) -> None:
    if faults:
        raise InvalidInputError(faults)


def _read_prizes(prizes: Any, stacks: _Column, faults: list[Fault]) -> Rows:
    """Return one row of shared prizes, or a row for each row of stacks."""
    if isinstance(prizes, Mapping):
        raise refusal("wrong_type", "Prizes by key need `groups`. Give them, or a list.", "prizes")
    column = _Column(prizes, "prizes")
    if column.has_lists or not (len(column) or len(stacks)):
        faults.extend(column.alignment_faults(stacks))
        return column.read_lists(PRIZE_LIST, faults)
    try:
        listed = prizes if is_list(prizes) else [column[at] for at in range(len(column))]
        return Rows.from_arrays([read_prizes(listed)])
    except InvalidInputError as error:
        faults.extend(fault.under("prizes") for fault in error.faults)
        return Rows.empty(1)


def _value_groups(stacks: _Column, prizes: Any, groups: Any) -> Floats:
    keys = _key_columns(groups)
    _raise_any([fault for key in keys[:1] for fault in key.alignment_faults(stacks)])
    faults: list[Fault] = []
    amounts, numbers = stacks.read_stacks(faults), _number_groups(keys, faults)
    order = np.argsort(numbers, kind="stable")
    rows = Rows.from_lengths(amounts[order], np.bincount(numbers))
    firsts = order[rows.starts[:-1]]
    rule = STACK_LIST
    for group in np.flatnonzero((rows.lengths < 2) | (rows.lengths > rule.max_count))[:MAX_FAULTS]:
        row, size = int(firsts[group]), rows.lengths[group]
        detail = f"This row's group has {size:,} of them. Give it from 2 to {rule.max_count:,}."
        faults.append(Fault("wrong_count", f"A row is a player. {detail}", ("groups", row)))
    if isinstance(prizes, Mapping):
        paid = _prizes_by_key(prizes, keys, firsts, faults)
    else:
        paid = _read_prizes(prizes, stacks, faults)
        if len(paid) != 1 and not faults:
            faults.extend(_disagreement_faults(paid, firsts[numbers]))
            paid = take_rows(paid, firsts)
    _raise_any(faults)
    equities = np.empty(len(order))
    equities[order] = value_lists(rows, paid)
    return equities


def _key_columns(groups: Any) -> list[_Column]:
    if is_instance(groups, "pandas", "MultiIndex"):
        groups = groups.to_frame()
    if is_instance(groups, "pandas", "DataFrame"):
        columns = [column for _, column in groups.items()]
    elif is_instance(groups, "polars", "DataFrame"):
        columns = groups.get_columns()
    else:
        columns = groups.columns if isinstance(groups, pa.Table | pa.RecordBatch) else [groups]
    keys = [_Column(column, "groups") for column in columns]
    if not keys or any(key.arrow is None or pa.types.is_nested(key.arrow.type) for key in keys):
        detail = "Give a column of plain keys of one type, or a table of such columns."
        raise refusal("wrong_type", detail, "groups")
    return keys


def _number_groups(keys: list[_Column], faults: list[Fault]) -> Integers:
    """Return each row's group, counted from 0 without gaps."""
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
    detail = "The key is missing. Give the row a key, or drop it."
    missing = np.flatnonzero(is_missing)[:MAX_FAULTS].tolist()
    _raise_any(missing and faults + [Fault("required", detail, ("groups", row)) for row in missing])
    return numbers


def _encode(values: Any) -> Integers:
    encoded = pc.dictionary_encode(values, null_encoding="encode")
    if isinstance(encoded, pa.ChunkedArray):
        encoded = encoded.combine_chunks()
    return np.asarray(encoded.indices, np.int64)


def _prizes_by_key(
    prizes: Mapping[Any, Any], keys: list[_Column], firsts: Integers, faults: list[Fault]
) -> Rows:
    parts = [key.arrow.take(firsts).to_pylist() for key in keys]
    wanted = parts[0] if len(parts) == 1 else list(zip(*parts, strict=True))
    found: list[Fault] = []
    rows = _Column(list(map(prizes.get, wanted)), "prizes").read_lists(PRIZE_LIST, found)
    for fault in found:
        key = wanted[int(fault.path[1])]
        if key in prizes:
            faults.append(replace(fault, path=("prizes", str(key), *fault.path[2:])))
        else:
            detail = f"There are no prizes for the group {quoted(str(key))}. Add them."
            faults.append(Fault("required", detail, ("prizes", str(key))))
    return rows


def _disagreement_faults(prizes: Rows, leaders: Integers) -> Iterator[Fault]:
    """Yield a fault for each row whose prizes are not those of its group's first row."""
    differs = prizes.lengths != prizes.lengths[leaders]
    if len(prizes) and not differs.any():
        is_changed = prizes.amounts != take_rows(prizes, leaders).amounts
        differs = np.logical_or.reduceat(is_changed, prizes.starts[:-1])
    for row in np.flatnonzero(differs)[:MAX_FAULTS].tolist():
        detail = f"Row {leaders[row]} is of the same group, and has other prizes. Make them agree."
        yield Fault("conflicting_fields", detail, ("prizes", row))
