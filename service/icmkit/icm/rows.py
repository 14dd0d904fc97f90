"""Many snapshots at once, checked and valued as whole arrays."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, Self

import numpy as np

from icmkit.core.amounts import PLAIN_NUMBER_TYPES, ListRule
from icmkit.icm.engine import place_probabilities, value_stacks
from icmkit.icm.kernels.tables import place_tables, value_tables
from icmkit.jit.arrays import Flags, Floats, Integers
from icmkit.jit.bounds import rows_within_bounds

_LIST_TYPES = frozenset((list, tuple))


@dataclass(frozen=True, slots=True)
class Rows:
    """Lists of amounts laid end to end. Row k is `amounts[starts[k] : starts[k + 1]]`."""

    amounts: Floats
    starts: Integers

    @classmethod
    def from_lengths(cls, amounts: Floats, lengths: Sequence[int] | Integers) -> Self:
        """Cut a fresh array of floats into rows of the given lengths."""
        starts = np.zeros(len(lengths) + 1, np.int64)
        np.cumsum(lengths, out=starts[1:])
        return cls(amounts, starts)

    @classmethod
    def from_arrays(cls, arrays: Sequence[Floats]) -> Self:
        """Join rows that are already checked."""
        return cls.from_lengths(np.concatenate([np.empty(0), *arrays]), list(map(len, arrays)))

    @classmethod
    def empty(cls, count: int) -> Self:
        """Return `count` empty rows."""
        return cls(np.empty(0), np.zeros(count + 1, np.int64))

    @classmethod
    def from_matrix(cls, matrix: Floats) -> Self:
        """Return a matrix's rows. NaN marks an empty cell, and trailing ones are dropped."""
        if not np.isnan(matrix[:, -1]).any():
            return cls.from_lengths(matrix.ravel(), np.full(len(matrix), matrix.shape[1]))
        is_kept = np.logical_or.accumulate(~np.isnan(matrix[:, ::-1]), axis=1)[:, ::-1]
        return cls.from_lengths(matrix[is_kept], is_kept.sum(axis=1))

    @classmethod
    def from_lists(cls, lists: Any) -> Self:
        """Return rows from unchecked lists. One that is not all ints and floats fails `satisfy`."""
        if type(lists) is np.ndarray and lists.ndim == 2 and lists.dtype.kind in "fiu":
            amounts = np.array(lists, np.float64, order="C").ravel()
            return cls.from_lengths(amounts, np.full(len(lists), lists.shape[1]))
        if not _LIST_TYPES.issuperset(map(type, lists)):
            lists = [row if type(row) in _LIST_TYPES else () for row in lists]
        values = list(chain.from_iterable(lists))
        if not PLAIN_NUMBER_TYPES.issuperset(map(type, values)):
            values = [value if type(value) in PLAIN_NUMBER_TYPES else np.nan for value in values]
        try:
            amounts = np.fromiter(values, np.float64, len(values))
        except OverflowError:
            amounts = np.full(len(values), np.nan)
        return cls.from_lengths(amounts, np.fromiter(map(len, lists), np.int64, len(lists)))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> Floats:
        return self.amounts[self.starts[row] : self.starts[row + 1]]

    @property
    def lengths(self) -> Integers:
        """How many amounts each row has."""
        return np.diff(self.starts)

    def select(self, chosen: Flags) -> Self:
        """Return only the chosen rows."""
        if chosen.all():
            return self
        lengths = self.lengths
        return self.from_lengths(self.amounts[np.repeat(chosen, lengths)], lengths[chosen])

    def sums(self) -> Floats:
        """Return each row's sum, correctly rounded."""
        amounts, edges = self.amounts.tolist(), pairwise(self.starts.tolist())
        return np.array([math.fsum(amounts[start:stop]) for start, stop in edges])

    def satisfy(self, rule: ListRule) -> Flags:
        """Return a mask of the rows known to pass the rule. Check the others with `rule.read`."""
        if rule.amount.checks_spelling:
            return np.zeros(len(self), np.bool_)
        lengths = self.lengths
        in_range = rows_within_bounds(self.amounts, self.starts, *rule.bounds)
        return in_range & (rule.min_count <= lengths) & (lengths <= rule.max_count)


def value_rows(stacks: Rows, prizes: Rows) -> Rows:
    """Return each row's equities, to the bit as `value_stacks` gives them.

    A single row of prizes is shared by all.
    """
    if len(prizes) not in (1, len(stacks)):  # The kernel does not check its indexes.
        raise ValueError("Give one row of prizes, or one for each row of stacks.")
    amounts, is_valued = value_tables(stacks.amounts, stacks.starts, prizes.amounts, prizes.starts)
    equities = Rows(amounts, stacks.starts)
    for row in np.flatnonzero(~is_valued).tolist():
        equities[row][:] = value_stacks(stacks[row], prizes[row if len(prizes) > 1 else 0]).equities
    return equities


def place_rows(stacks: Rows, places: int) -> Rows:
    """Return each row's `place_probabilities`, flattened. A short row has a place for each player.

    >>> place_rows(Rows.from_lists([[3, 1]]), 3)[0].tolist()
    [0.75, 0.25, 0.25, 0.75]
    """
    if not places:
        return Rows.empty(len(stacks))
    cells = stacks.lengths * np.minimum(stacks.lengths, places)
    placed = Rows.from_lengths(np.empty(cells.sum()), cells)
    is_placed = place_tables(stacks.amounts, stacks.starts, places, placed.amounts)
    for row in np.flatnonzero(~is_placed).tolist():
        placed[row][:] = place_probabilities(stacks[row], min(places, len(stacks[row]))).ravel()
    return placed


def bounty_rows(stacks: Rows, bounties: Rows) -> Rows:
    """Return each row's `bounty_equity`, to the bit. A row has a bounty for each stack, or none."""
    if not len(bounties.amounts):
        return bounties
    has_bounties = bounties.lengths > 0
    held = stacks.select(has_bounties)
    shares = held.amounts / np.repeat(held.sums(), held.lengths)
    return Rows(np.repeat(bounties.sums(), bounties.lengths) * shares, bounties.starts)
