"""A review's decisions and leaks as CSV."""

from collections.abc import Iterable, Sequence
from typing import BinaryIO

import pyarrow as pa

from icmkit.batch import writers
from icmkit.core.results import Record

DECISION_COLUMNS = (
    *("time", "tournament", "hand", "file", "line", "position", "big_blinds", "depth", "situation"),
    *("actions_before", "cards", "action", "best", "loss", "unit", "loss_big_blinds", "is_mistake"),
)
LEAK_COLUMNS = (
    *("position", "depth", "situation", "decisions", "mistakes"),
    *("loss_big_blinds", "cost_per_100_hands", "worst"),
)


def write_csv(
    file: BinaryIO, columns: Sequence[str], records: Iterable[Record], *, with_heading: bool = False
) -> None:
    """Add the records' rows to the file, where they are safe at once."""
    rows = [{name: _flatten(getattr(each, name)) for name in columns} for each in records]
    table = pa.record_batch({name: [row[name] for row in rows] for name in columns})
    if with_heading:
        writers.write("csv", [], table.schema, file)
    file.write(writers.encode("csv", table))
    file.flush()


def _flatten(value: object) -> object:
    """A list holds actions, or else hands."""
    if isinstance(value, list):
        return ", ".join(each if isinstance(each, str) else each.hand for each in value)
    return value
