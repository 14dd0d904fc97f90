"""Arrow columns as amounts. What is not plainly an amount is left for a row's own check."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.core.prizes import PrizeTier
from icmkit.core.rules import MAX_PLAYERS
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Floats, Integers

_TIER_FIELDS = frozenset(PrizeTier.schema().fields)


def holds_numbers(values: Any) -> bool:
    """Tell whether a column's type is one of numbers."""
    kinds = pa.types.is_integer, pa.types.is_floating, pa.types.is_decimal
    return any(is_kind(values.type) for is_kind in kinds)


def holds_lists(values: Any) -> bool:
    """Tell whether a column has any of the list types."""
    kinds = pa.ListType, pa.LargeListType, pa.FixedSizeListType
    return isinstance(values.type, (*kinds, pa.ListViewType, pa.LargeListViewType))


def to_floats(values: Any) -> Floats:
    """Return a column's numbers in a new array, with NaN for null and for what is no number."""
    if not holds_numbers(values):
        return np.full(len(values), np.nan)
    if pa.types.is_decimal(values.type):
        # Arrow's direct cast is not correctly rounded.
        values = values.cast(pa.string()).cast(pa.float64())
    return np.array(values.to_numpy(zero_copy_only=False), np.float64)


def to_rows(lists: Any, players: Integers | None = None) -> Rows:
    """Return a column of lists as rows. Given each row's players, they may be prize tiers.

    A null list is an empty row.
    """
    if not holds_lists(lists):
        return Rows.empty(len(lists))
    items = pc.list_flatten(lists)
    lengths = np.asarray(pc.list_value_length(lists).fill_null(0), np.int64)
    if players is not None and pa.types.is_struct(items.type):
        return _spread_tiers(items, lengths, players)
    return Rows.from_lengths(to_floats(items), lengths)


def _spread_tiers(tiers: Any, counts: Integers, players: Integers) -> Rows:
    """Return each place's prize, with NaN for a tier that does not follow on from the one before.

    A tier gets one place once the players have run out: enough to check it, and to earn the note.
    """
    fields = dict(zip(tiers.type.names, tiers.flatten(), strict=True))
    absent = pa.nulls(len(tiers))
    first, last, amounts = (
        to_floats(fields.get(name, absent)) for name in ("first_place", "last_place", "amount")
    )
    last = np.where(np.asarray(fields.get("last_place", absent).is_null()), first, last)
    starts = Rows.from_lengths(amounts, counts).starts
    reached = np.roll(last, 1)
    reached[starts[:-1][counts > 0]] = 0
    is_plain = (first == reached + 1) & (first <= last) & (last <= MAX_PLAYERS)
    is_plain &= (last == np.floor(last)) & (first >= 1) & (fields.keys() <= _TIER_FIELDS)
    needed = np.minimum(last, np.repeat(players + 1, counts)) - first + 1
    sizes = np.where(is_plain, np.maximum(needed, 1), 1).astype(np.int64)
    spread = Rows.from_lengths(np.repeat(np.where(is_plain, amounts, np.nan), sizes), sizes)
    return Rows(spread.amounts, spread.starts[starts])
