"""Amounts with no names or places: one on each line, or all on one, as in `50/30/20`."""

import re

from icmkit.importers.amounts import is_amount
from icmkit.importers.entries import Cell
from icmkit.importers.lines import MAX_LINES, Line
from icmkit.importers.report import Report

_SEPARATORS = [re.compile(each) for each in (r"[/;|\t]|,\s", r"\s+", ",")]
_EDGES = ' \t,;|"[]'


def find_bare_amounts(lines: list[Line]) -> list[Cell]:
    """Return the amounts if they are most of the lines with a number, or else nothing."""
    counted = [Cell(line.number, line.text.strip(_EDGES)) for line in lines if line.has_digit]
    is_array = lines[0].text.lstrip().startswith("[")
    if len(counted) == 1 and (is_array or not is_amount(counted[0].text)):
        line, text = counted[0]
        for separator in _SEPARATORS:
            parts = [part.strip(_EDGES) for part in separator.split(text, maxsplit=MAX_LINES)]
            if len(parts) > 1 and all(map(is_amount, parts)):
                return [Cell(line, part) for part in parts]
    amounts = [cell for cell in counted if is_amount(cell.text)]
    return amounts if 2 * len(amounts) > len(counted) else []


def report_other_lines(lines: list[Line], amounts: list[Cell], report: Report) -> None:
    """Take lines above the amounts for titles, and refuse any other."""
    used = {cell.line for cell in amounts}
    for line in (line for line in lines if line.number not in used):
        is_title = line.number < amounts[0].line and not line.text.lstrip(' "$€£')[:1].isdigit()
        if is_title or line.is_event_detail:
            report.skip([line])
        else:
            report.not_understood(line, "one amount, such as 1500")
    if len(amounts) == 1:
        detail = "This is one amount. Put several on lines of their own, or as 50/30/20."
        report.note("single_amount", amounts[0].line, detail)
