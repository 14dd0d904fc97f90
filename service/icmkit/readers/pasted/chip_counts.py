"""Chip counts with no header, in cells or typed as `Ann 12,500`."""

import re
from collections import Counter

from icmkit.errors import quoted
from icmkit.readers.numbers import is_number, split_last_number
from icmkit.readers.pasted.lines import LONGEST_LINE, Cell, Entries, Line, Report
from icmkit.readers.pasted.tables import Row, Table, is_total, split_cells

_RANK = re.compile(r"#?[0-9]{1,6}(?:st|nd|rd|th|[.):])|#[0-9]{1,6}|[*•-]", re.IGNORECASE)
_UNIT = re.compile(r" (?:in )?chips$", re.IGNORECASE)
_SPLIT_NUMBER = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")


def read_chip_counts(lines: list[Line], report: Report) -> Entries:
    """Return the names, stacks and any bounties."""
    counted = [line for line in lines if line.has_digit]
    for delimiter in ("\t", ";", "|", ","):
        if 2 * sum(_is_split_by(delimiter, line.text) for line in counted) >= len(counted):
            return _read_cells(lines, delimiter, report)
    return _read_typed(lines, report)


def _is_split_by(delimiter: str, text: str) -> bool:
    text = text.strip(f" {delimiter}")
    if delimiter != ",":
        return delimiter in text
    # The comma of `Ann 12,500` or `Lee, Ann 900` separates no cells.
    last = split_last_number(_UNIT.sub("", text))[1]
    return "," in text and (not last or text.removesuffix(last).rstrip().endswith(","))


def _read_cells(lines: list[Line], delimiter: str, report: Report) -> Entries:
    rows = [(line, split_cells(line.text, delimiter)) for line in lines]
    start = next((at for at, row in enumerate(rows) if _is_entry(row)), 0)
    titles, rows = lines[:start], rows[start:]
    width = Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
    width = max(width, max(len(cells) for _, cells in rows) if delimiter != "," else 0)
    if width > LONGEST_LINE or not (columns := _guess_columns(rows, width)):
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
    return len(filled) > 1 and any(is_number(cell) or cell[0].isdigit() for cell in filled)


def _guess_columns(rows: list[Row], width: int) -> dict[str, int] | None:
    """Take a column of text for the names, and the numbers for the stack and then the bounty."""
    texts, numbers = [], []
    for column in range(width):
        cells = [cells[column] for _, cells in rows[:100] if len(cells) > column and cells[column]]
        if cells and 2 * sum(
            is_number(each) or bool(_RANK.fullmatch(each)) for each in cells
        ) >= len(cells):
            numbers.append((column, cells))
        elif cells:
            texts.append(column)
    if len(numbers) > 1 and _counts_rows(numbers[0][1]) and all(numbers[0][0] < at for at in texts):
        del numbers[0]
    if len(texts) > 1 or not 1 <= len(numbers) <= 2:
        return None
    amounts = dict(zip(("stack", "bounty"), (column for column, _ in numbers), strict=False))
    return amounts | ({"name": texts[0]} if texts else {})


def _counts_rows(cells: list[str]) -> bool:
    """Tell whether a column holds ranks or seats: small numbers that only rise."""
    numbers = [int(digits) for cell in cells if (digits := re.sub("[^0-9]", "", cell)[:9])]
    return numbers == sorted(set(numbers)) and max(numbers, default=0) <= max(len(cells), 10)


def _read_typed(lines: list[Line], report: Report) -> Entries:
    entries = Entries("chip-counts")
    for line in lines:
        rank, _, rest = (text := " ".join(line.text.split()).strip('",;')).partition(" ")
        name, stack = split_last_number(_UNIT.sub("", rest if _RANK.fullmatch(rank) else text))
        name = name.strip(" :=-\u2013\u2014")
        if is_total(name) or not (entries.stacks or stack):
            report.skip([line])
        elif stack and name:
            entries.names.append(Cell(line.number, name))
            entries.stacks.append(Cell(line.number, stack))
        else:
            report.not_understood(line, "Ann 12,500")
    _refuse_numbered_names(entries.names, report)
    return entries


def _refuse_numbered_names(names: list[Cell], report: Report) -> None:
    """`Player 1` is a name beside `Player 2`, but `Ann 5000 25` may hold a bounty."""
    parts = [name.text.rpartition(" ") for name in names]
    stems = Counter(stem for stem, _, last in parts if is_number(last))
    for name, (stem, _, last) in zip(names, parts, strict=True):
        if stem and is_number(last) and (stems[stem] == 1 or len(last) > len(str(len(names))) + 1):
            detail = (
                f"{quoted(name.text)} could be a name, or a name and a number. Put a tab or a "
                "semicolon between the name and each number, or remove the line."
            )
            report.fault("unreadable_line", name.line, detail)
