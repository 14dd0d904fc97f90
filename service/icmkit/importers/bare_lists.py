"""Amounts with no names or places: one on each line, or all on one, as in `50/30/20`."""

import re

from icmkit.importers.amounts import is_amount
from icmkit.importers.event_words import is_event_detail
from icmkit.importers.lines import MAX_LINES, SAMPLED_LINES, Cell, Line, is_most
from icmkit.importers.report import Report

_SEPARATORS = [re.compile(each) for each in (r"[/;|\t]|,\s", r"\s+", ",")]
# A comma that marks neither thousands nor cents, as in `1001,12500`.
_TWO_COLUMNS = re.compile(r"[0-9]{4,},[0-9]{3,}|[1-9][0-9]*,[0-9]{4,}")
_MAY_BE_PAIR = re.compile(r"([0-9]{1,3}),[0-9]{3}")
_EDGES = ' \t,;|"[]'


def find_bare_amounts(lines: list[Line]) -> list[Cell]:
    """Return the amounts if they are most of the lines with a number, or else nothing."""
    counted = [Cell(line.number, line.text.strip(_EDGES)) for line in lines if line.has_digit]
    is_array = lines[0].text.lstrip().startswith("[")
    sample = [cell for cell in counted[:SAMPLED_LINES] if not is_event_detail(cell.text)]
    if len(sample) == 1 and (is_array or not is_amount(sample[0].text)):
        line, text = sample[0]
        for separator in _SEPARATORS:
            parts = [part.strip(_EDGES) for part in separator.split(text, maxsplit=MAX_LINES)]
            if len(parts) > 1 and all(map(is_amount, parts)):
                return [Cell(line, part) for part in parts]
    if not is_most(is_amount(text) for _, text in sample):
        return []
    are_pairs = is_most(_TWO_COLUMNS.fullmatch(text) for _, text in sample)
    return [] if are_pairs else [cell for cell in counted if is_amount(cell.text)]


def check_bare_list(lines: list[Line], amounts: list[Cell], report: Report) -> None:
    """Refuse any other line below the titles that may be an entry, and note what is in doubt."""
    used = {cell.line for cell in amounts}
    for line in (line for line in lines if line.number not in used):
        is_title = line.number < amounts[0].line and not line.text.lstrip(' "$€£')[:1].isdigit()
        if not (is_title or is_event_detail(line.text)):
            report.not_understood(line, "one amount, such as 1500")
    heads = [int(found[1]) for _, text in amounts if (found := _MAY_BE_PAIR.fullmatch(text))]
    if len(heads) == len(amounts) > 2 and heads == list(range(heads[0], heads[0] + len(heads))):
        detail = "Each line was read as one amount. If it is an id and an amount, add a header."
        report.note("line_stands_out", amounts[0].line, detail)
    if len(amounts) == 1:
        detail = "This is one amount. Put several on lines of their own, or as 50/30/20."
        report.note("single_amount", amounts[0].line, detail)
