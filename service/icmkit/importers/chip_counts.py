"""Chip counts with no header, whose columns are told from what is in them."""

import re
from collections import Counter
from typing import NamedTuple

from icmkit.importers.entries import Entries
from icmkit.importers.lines import MAX_LINE_LENGTH, Line
from icmkit.importers.report import Report
from icmkit.importers.tables import Row, Table, split_cells
from icmkit.importers.typed_counts import RANK, read_typed_counts, split_typed
from icmkit.text.numbers import has_currency, is_number

_SPLIT_NUMBER = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_STARTS_WITH_STACK = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})++ [^,]*+")
_MAX_COLUMNS = 50
_SAMPLED_ROWS = 100


class _Numbers(NamedTuple):
    column: int
    whole_parts: list[int]
    is_money: bool


def read_chip_counts(lines: list[Line], report: Report) -> Entries:
    """Return the names, stacks and any bounties."""
    for line in (line for line in lines if len(line.text.strip()) > MAX_LINE_LENGTH):
        report.not_understood(line, f"one player in up to {MAX_LINE_LENGTH} characters")
    report.raise_faults()
    counted = [line for line in lines if line.has_digit and not line.is_event_detail][
        :_SAMPLED_ROWS
    ]
    for delimiter in ("\t", ";", "|", ","):
        if 2 * sum(_is_split_by(delimiter, line.text) for line in counted) >= max(len(counted), 1):
            return _read_cells(lines, delimiter, report)
    return read_typed_counts(lines, report)


def _is_split_by(delimiter: str, text: str) -> bool:
    text = text.strip(f" {delimiter}")
    if delimiter != ",":
        return delimiter in text
    # The comma of `Ann 12,500`, `12,500 Ann` or `Lee, Ann 900` separates no cells.
    before, stack, _ = split_typed(text)
    if stack:
        return before.rstrip().endswith(",")
    return "," in text and not _STARTS_WITH_STACK.fullmatch(text)


def _read_cells(lines: list[Line], delimiter: str, report: Report) -> Entries:
    rows = [(line, split_cells(line.text, delimiter)) for line in lines]
    start = next((at for at, row in enumerate(rows) if _is_entry(row)), 0)
    titles, rows = lines[:start], rows[start:]
    widths = Counter(len(cells) for _, cells in rows)
    # Among commas, a longer row is a number that was split.
    width = widths.most_common(1)[0][0] if delimiter == "," else max(widths)
    if width > _MAX_COLUMNS or not (columns := _guess_columns(rows, width, report)):
        detail = "The columns cannot be told apart. Add a header, such as name, stack, bounty."
        report.fault("no_header", rows[0][0].number, detail)
        return Entries("chip-counts")
    for line, cells in rows if delimiter == "," and "bounty" in columns else ():
        joined = ",".join(cells[columns["stack"] : columns["bounty"] + 1])
        if _SPLIT_NUMBER.fullmatch(joined):
            detail = f"{joined} could be one number, or a stack and a bounty. Add a header."
            report.fault("ambiguous_number", line.number, detail)
    return Table(columns, width, rows, titles).read_stacks(report)


def _is_entry(row: Row) -> bool:
    filled = list(filter(None, row[1]))
    has_number = any(is_number(cell) or cell[0].isdigit() for cell in filled)
    return len(filled) > 1 and has_number and not row[0].is_event_detail


def _guess_columns(rows: list[Row], width: int, report: Report) -> dict[str, int] | None:
    """Take the text for the names, and the numbers for a rank, the stack and a bounty."""
    texts, numbers = [], []
    for column in range(width):
        cells = [row[column] for _, row in rows[:_SAMPLED_ROWS] if any(row[column : column + 1])]
        numeric = [cell for cell in cells if is_number(cell) or RANK.fullmatch(cell)]
        if cells and 2 * len(numeric) >= len(cells):
            numbers.append(
                _Numbers(column, list(map(_whole_part, numeric)), any(map(has_currency, numeric)))
            )
        elif cells:
            texts.append(column)
    if len(numbers) > 1 and _is_rank(numbers[0], numbers[1], texts):
        report.note(
            "column_ignored",
            None,
            f"Column {numbers.pop(0).column + 1} was taken for a rank or seat.",
        )
    numbers.sort(key=lambda each: each.is_money)
    if len(texts) > 1 or not 1 <= len(numbers) <= 2:
        return None
    columns = {"stack": numbers[0].column} | ({"name": texts[0]} if texts else {})
    if len(numbers) == 2:
        stack, bounty = numbers
        if stack.is_money or (
            not bounty.is_money and max(stack.whole_parts) <= max(bounty.whole_parts) > 999
        ):
            return None
        if not bounty.is_money:
            detail = (
                f"Column {bounty.column + 1} was taken for bounties. Add a header if it is not."
            )
            report.note("bounties_assumed", None, detail)
        columns["bounty"] = bounty.column
    return columns


def _whole_part(cell: str) -> int:
    return int(re.sub(r"[.,][0-9]{1,2}(?![0-9])|[^0-9]", "", cell) or 0)


def _is_rank(first: _Numbers, second: _Numbers, texts: list[int]) -> bool:
    if first.is_money or (second.is_money and len(texts) > 0 and texts[0] < first.column):
        return False
    if texts and first.column < texts[0] < second.column:
        return max(first.whole_parts) < max(second.whole_parts)
    return first.whole_parts == list(range(1, len(first.whole_parts) + 1))
