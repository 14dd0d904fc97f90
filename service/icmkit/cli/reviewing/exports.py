"""A review's decisions and leaks as CSV."""

from collections.abc import Iterable, Sequence
from typing import BinaryIO

from icmkit.batch.csv_writer import write_value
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
    rows = [[_flatten(getattr(each, name)) for name in columns] for each in records]
    for row in [columns] * with_heading + rows:
        file.write(b",".join(map(write_value, row)) + b"\n")
    file.flush()


def _flatten(value: object) -> object:
    """A list holds actions, or else hands."""
    if isinstance(value, list):
        return ", ".join(each if isinstance(each, str) else each.hand for each in value)
    return str(value).lower() if isinstance(value, bool) else value
