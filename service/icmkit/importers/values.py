"""Turn what a format found into checked lists."""

from dataclasses import replace
from itertools import chain, pairwise
from typing import Any

from icmkit.contract.amounts import MONEY
from icmkit.contract.rules import TOURNAMENT
from icmkit.errors import quoted
from icmkit.importers.amounts import is_percentage, read_amounts, style_of
from icmkit.importers.entries import Cell, Entries
from icmkit.importers.report import Report
from icmkit.text.names import MAX_NAME_LENGTH, appearance_of
from icmkit.text.wording import written

Lists = dict[str, list[Any]]

_STACK = replace(TOURNAMENT.stacks.amount, noun="stack", zero_remedy="Remove a player who is out.")
_NO_BOUNTY = ("", "-", "\u2013", "\u2014", "NA", "N/A", "n/a")


def read_prizes(entries: Entries, decimal_mark: str | None, report: Report) -> Lists:
    """Return the prize for each place."""
    cells = entries.prizes
    prizes = read_amounts(cells, style_of(cells, decimal_mark), MONEY, report)
    are_shares = is_percentage(cells[0].text)
    for line, text in cells:
        if is_percentage(text) != are_shares:
            report.fault("mixed_units", line, "Give all prizes as money, or all as percentages.")
    report.raise_faults()
    for (line, _), (higher, lower) in zip(cells[1:], pairwise(prizes), strict=True):
        if lower > higher:
            detail = (
                f"{written(lower)} is more than the place above, {written(higher)}. Check both."
            )
            report.fault("prizes_increase", line, detail)
    by_place = [
        prize for prize, span in zip(prizes, entries.spans, strict=True) for _ in range(span)
    ]
    if are_shares:
        detail = f"The prizes are percentages, which sum to {sum(by_place):.6g}. So will equities."
        report.note("percentages", None, detail)
    return {"prizes": by_place}


def read_players(entries: Entries, decimal_mark: str | None, report: Report) -> Lists:
    """Return the stacks, and any names and bounties."""
    for line, text in chain(entries.stacks, entries.bounties):
        if is_percentage(text):
            report.fault("not_a_number", line, f"{quoted(text)} is a percentage. Give the amount.")

    style = style_of(entries.stacks, decimal_mark, beside=entries.bounties)
    lists: Lists = {"stacks": read_amounts(entries.stacks, style, _STACK, report)}
    if entries.names:
        lists["names"] = _read_names(entries.names, report)
    if any(text not in _NO_BOUNTY for _, text in entries.bounties):
        for line in (line for line, text in entries.bounties if text in _NO_BOUNTY):
            report.note("bounty_missing", line, "There is no bounty, so it counts as 0.")
        filled = [
            Cell(line, "0" if text in _NO_BOUNTY else text) for line, text in entries.bounties
        ]
        style = style_of(filled, decimal_mark, beside=entries.stacks)
        lists["bounties"] = read_amounts(filled, style, MONEY, report)
    return lists


def _read_names(cells: list[Cell], report: Report) -> list[str]:
    lines: dict[str, int] = {}
    for line, name in cells:
        if len(name) > MAX_NAME_LENGTH:
            report.fault("too_long", line, f"Cut the name to {MAX_NAME_LENGTH} characters.")
        elif not (appearance := appearance_of(name)):
            report.fault("blank", line, "The name is missing. Type one.")
        elif lines.setdefault(appearance, line) != line:
            detail = (
                f"{quoted(name)} is on line {lines[appearance]} too. Tell the two apart, and put "
                "a tab or a semicolon after a name that ends in a number."
            )
            report.fault("duplicate_name", line, detail)
    return [name for _, name in cells]
