"""Check a column in memory. Only rows that fail the array checks are read one by one."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from icmkit.batch.groups.kinds import to_arrow
from icmkit.batch.groups.ragged import take_rows
from icmkit.batch.reading.amounts import holds_lists, to_floats, to_rows
from icmkit.core.amounts import ListRule
from icmkit.core.fields import is_list
from icmkit.core.prizes import read_prizes
from icmkit.core.rules import PRIZE_LIST, STACK_LIST
from icmkit.errors import MAX_FAULTS, Fault, InvalidInputError, refusal
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Floats, Integers


class Column:
    """A caller's column. Reading it adds to a list of faults, up to `max_faults`."""

    def __init__(self, given: Any, name: str, max_faults: float = MAX_FAULTS) -> None:
        self.given, self.name, self.max_faults = given, name, max_faults
        self.arrow = to_arrow(given, name)

    def __len__(self) -> int:
        return len(self.given)

    def __getitem__(self, row: int) -> Any:
        if self.arrow is None:
            return getattr(self.given, "iloc", self.given)[row]
        return self.arrow[row].as_py()

    @property
    def has_lists(self) -> bool:
        """Whether its rows are lists."""
        return any(map(is_list, self.given)) if self.arrow is None else holds_lists(self.arrow)

    def read_lists(self, rule: ListRule, faults: list[Fault]) -> Rows:
        """Return a list for each row."""
        is_typed = self.arrow is not None and self.has_lists
        rows = to_rows(self.arrow) if is_typed else Rows.empty(len(self))
        doubtful = np.flatnonzero(~rows.satisfy(rule))
        if not len(doubtful):
            return rows
        read = read_prizes if rule.never_rises else rule.read
        reread = self._read_each(doubtful, read, faults)
        chosen, extra = np.arange(len(rows)), Rows.from_arrays(list(reread.values()))
        chosen[list(reread)] = len(rows) + np.arange(len(reread))
        amounts, lengths = np.r_[rows.amounts, extra.amounts], np.r_[rows.lengths, extra.lengths]
        return take_rows(Rows.from_lengths(amounts, lengths), chosen)

    def read_stacks(self, faults: list[Fault]) -> Floats:
        """Return a stack for each row."""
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
                if len(faults) >= self.max_faults:
                    break
        return values

    def alignment_faults(self, stacks: "Column") -> Iterator[Fault]:
        """Yield a fault unless the rows match those of the stacks."""
        pair = self.given, stacks.given
        if len(self) != len(stacks):
            detail = f"There are {len(self):,} rows of {self.name} and {len(stacks):,} of stacks."
            yield Fault("wrong_count", f"{detail} Give one for each.", (self.name,))
        elif all(hasattr(each, "iloc") for each in pair) and _is_reordered(*pair):
            detail = "Its index is in another order than that of the stacks. Reindex it first."
            yield Fault("conflicting_fields", detail, (self.name,))


def _is_reordered(first: Any, second: Any) -> bool:
    return not first.index.equals(second.index) and bool(first.index.isin(second.index).all())


def raise_any(faults: list[Fault]) -> None:
    """Raise `InvalidInputError` unless there are no faults."""
    if faults:
        raise InvalidInputError(faults)


def read_prize_column(prizes: Any, stacks: Column, faults: list[Fault]) -> Rows:
    """Return one row of shared prizes, or a row for each row of stacks."""
    if isinstance(prizes, Mapping):
        raise refusal("wrong_type", "Prizes by key need `groups`. Give them, or a list.", "prizes")
    column = Column(prizes, "prizes")
    if column.has_lists or not (len(column) or len(stacks)):
        faults.extend(column.alignment_faults(stacks))
        return column.read_lists(PRIZE_LIST, faults)
    try:
        listed = prizes if is_list(prizes) else [column[at] for at in range(len(column))]
        return Rows.from_arrays([read_prizes(listed)])
    except InvalidInputError as error:
        faults.extend(fault.under("prizes") for fault in error.faults)
        return Rows.empty(1)
