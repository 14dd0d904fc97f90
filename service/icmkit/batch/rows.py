"""A batch's rows: their schema, and an array form in which most are checked without it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import numpy as np

from icmkit.contract.ids import Id, int_if_whole, is_id
from icmkit.contract.prizes import PRIZES, Prizes
from icmkit.contract.requests import Request
from icmkit.contract.results import Note
from icmkit.contract.rules import stacks_field
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Flags

RowId = str | int | None

_OWN_PRIZES = f"{PRIZES} Default: the batch's shared prizes."


def is_row_id(value: object) -> bool:
    """Tell whether the value is an id, or None for a row that has none."""
    return value is None or is_id(value)


class BatchSnapshot(Request):
    """One row of a batch."""

    id = Id("Your own name for the row, which its result repeats.", default=None)
    stacks = stacks_field()
    prizes = Prizes(_OWN_PRIZES, default=None)

    shape = '{"stacks": [50, 30, 20]}'


_FIELD_NAMES = frozenset(BatchSnapshot().fields)


@dataclass(frozen=True)
class Snapshots:
    """Some rows of a batch, as arrays. A row that fails the array checks is read by `read_row`."""

    ids: list[RowId]
    stacks: Rows
    prizes: Rows  # An empty row takes the shared prizes.
    is_plain: Flags  # False if the arrays miss part of the row, such as an unreadable cell.
    read_row: Callable[[int], object]  # Gives a row as JSON would, or raises an `InputError`.
    position_name: str  # "line" or "index".
    positions: Sequence[int]
    notes: dict[int, list[Note]] = field(default_factory=dict)


def gather_documents(documents: list[Any]) -> tuple[list[RowId], Rows, Rows, Flags]:
    """Return the `ids`, `stacks`, `prizes` and `is_plain` of `Snapshots`, for rows of JSON."""
    if set(map(type, documents)) != {dict}:
        documents = [row if type(row) is dict else {} for row in documents]
    names = set(chain.from_iterable(documents))
    is_plain = np.ones(len(documents), np.bool_)
    if not names <= _FIELD_NAMES:
        is_plain &= [row.keys() <= _FIELD_NAMES for row in documents]

    ids = [row.get("id") for row in documents]
    if "id" in names and not all(map(is_row_id, ids)):
        ids = list(map(int_if_whole, ids))
        is_plain &= list(map(is_row_id, ids))
        ids = [given if is_row_id(given) else None for given in ids]

    prizes = Rows.empty(len(documents))
    if "prizes" in names:
        prizes = Rows.from_lists([row.get("prizes", ()) for row in documents])
        is_plain &= (prizes.lengths > 0) == [row.get("prizes") is not None for row in documents]
    return ids, Rows.from_lists([row.get("stacks", ()) for row in documents]), prizes, is_plain
