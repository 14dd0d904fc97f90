"""Settle a CSV file's decimal mark, so that one odd cell never changes what other rows mean."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from icmkit.batch.blocks import Block
from icmkit.text.delimited import split_records
from icmkit.text.encodings import decode_lines
from icmkit.text.numbers import DECIMAL_MARKS, NumberStyle, is_ambiguous, shown_decimal_mark

_USUAL_MARKS = {",": ".", ";": ",", "\t": ".", "|": "."}
_ENOUGH_ROWS = 1000
_POINT_BEFORE_DIGIT, _COMMA_BEFORE_DIGIT = re.compile(rb"\.[0-9]"), re.compile(rb",[0-9]")


@dataclass
class _Evidence:
    rows_showing: Counter[str] = field(default_factory=Counter)
    beyond_a_slip: set[str] = field(default_factory=set)  # As `1.234,50` is, and `1,50` is not.
    ambiguous_rows: int = 0  # Those that only other rows can settle.

    def add_row(self, cells: list[str]) -> None:
        shown = {cell: mark for cell in cells if (mark := shown_decimal_mark(cell))}
        self.rows_showing.update(set(shown.values()))
        self.beyond_a_slip.update(
            mark for cell, mark in shown.items() if cell.count(".") + cell.count(",") > 1
        )
        self.ambiguous_rows += not shown and any(map(is_ambiguous, cells))

    def settled_mark(self, usual: str) -> str | None:
        mark, rival = sorted(DECIMAL_MARKS, key=self.rows_showing.__getitem__, reverse=True)
        rows = self.rows_showing[mark]
        is_credible = mark == usual or mark in self.beyond_a_slip or rows > self.ambiguous_rows
        return mark if is_credible and rows > self.rows_showing[rival] else None


def settle_numbers(
    blocks: Iterable[Block], delimiter: str, amount_columns: frozenset[int]
) -> tuple[NumberStyle, bool]:
    """Return how to read the amounts, and whether a decimal point is merely assumed."""
    evidence = _Evidence()
    for cells in _rows_with_marks(blocks, delimiter):
        evidence.add_row([cell for column, cell in enumerate(cells) if column in amount_columns])
        if evidence.rows_showing.total() >= _ENOUGH_ROWS:
            break
    if mark := evidence.settled_mark(_USUAL_MARKS[delimiter]):
        return NumberStyle(mark), False
    if delimiter == ",":
        return NumberStyle("."), True
    return NumberStyle(commas_mark_thousands=delimiter != ";" and not evidence.rows_showing), False


def _rows_with_marks(blocks: Iterable[Block], delimiter: str) -> Iterator[list[str]]:
    for _, data in blocks:
        if data and _may_show_a_mark(data, delimiter):
            yield from (cells for _, cells in split_records(decode_lines(data), delimiter) if cells)


def _may_show_a_mark(data: bytes, delimiter: str) -> bool:
    has_commas_in_cells = delimiter != "," or b'"' in data
    return bool(
        _POINT_BEFORE_DIGIT.search(data)
        or (has_commas_in_cells and _COMMA_BEFORE_DIGIT.search(data))
    )
