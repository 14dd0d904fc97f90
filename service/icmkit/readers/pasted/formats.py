"""Tell which format a pasted text is in, and read it."""

import re
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from icmkit.errors import Fault, quoted, refusal
from icmkit.maths.icm.names import LONGEST_NAME, appearance_of
from icmkit.maths.icm.rules import MONEY, MOST_PLAYERS, TOURNAMENT
from icmkit.maths.wording import written
from icmkit.readers.numbers import has_currency
from icmkit.readers.pasted.amounts import first_shown_mark, is_percentage, read_amounts
from icmkit.readers.pasted.bare_lists import find_bare_amounts, report_other_lines
from icmkit.readers.pasted.chip_counts import read_chip_counts
from icmkit.readers.pasted.lines import Cell, Entries, Line, Report, split_lines
from icmkit.readers.pasted.lobby import Listed, find_listed, looks_like_payouts, read_lobby
from icmkit.readers.pasted.seats import has_seat_lines, read_seats
from icmkit.readers.pasted.structures import read_structure
from icmkit.readers.pasted.tables import Table

KINDS = ("stacks", "prizes")
FORMATS = ("payouts", "prize-structure", "chip-counts", "hand-history", "amounts")

_STACK = replace(TOURNAMENT.stacks.amount, noun="stack", zero_remedy="Remove a player who is out.")
_BINARY_STARTS = ("PK\x03\x04", "%PDF", "\xd0\xcf\x11")
_ABOUT_PRIZES = re.compile("payout|prize", re.IGNORECASE)


@dataclass(frozen=True)
class Pasted:
    """What a text holds, by the name of the request field that takes it."""

    format: str
    lists: dict[str, list[float] | list[str]]
    notes: list[Fault]


def read_pasted(text: str, kind: str | None = None, decimal_mark: str | None = None) -> Pasted:
    """Return the stacks or prizes in the text, or raise an `InputError` that names the lines.

    >>> read_pasted("1st $1,200\\n2nd-3rd $400").lists
    {'prizes': [1200.0, 400.0, 400.0]}
    """
    report = Report()
    if (document := text.lstrip("\ufeff \t\r\n")).startswith("{"):
        _require_kind(kind, "prizes", "a prize structure")
        return Pasted("prize-structure", {"prizes": read_structure(document, report)}, report.notes)
    if text.startswith(_BINARY_STARTS):
        raise refusal("not_text", "This is a workbook or a PDF. Copy its table, or save it as CSV.")
    lines = split_lines(text)
    has_digits = any(line.has_digit for line in lines)
    entries = _find_entries(lines, kind, report) if has_digits else Entries("amounts")
    if not (entries.stacks or entries.prizes or report.faults):
        detail = "No stacks or prizes were found. Paste lines such as 'Ann 12,500' or '1st $100'."
        raise refusal("nothing_found", detail)
    if max(len(entries.stacks), len(entries.prizes)) > MOST_PLAYERS:
        raise refusal("too_large", f"There are over {MOST_PLAYERS:,} entries. Send fewer.")
    lists = (_read_prizes if entries.prizes else _read_players)(entries, decimal_mark, report)
    report.raise_faults()
    return Pasted(entries.format, lists, sorted(report.notes, key=lambda note: note.line or 0))


def _require_kind(kind: str | None, found: str, what: str) -> None:
    if kind not in (None, found):
        raise refusal(
            "wrong_kind", f"This is {what}, which holds {found}. Paste the {kind}.", "kind"
        )


def _find_entries(lines: list[Line], kind: str | None, report: Report) -> Entries:
    if has_seat_lines(lines):
        _require_kind(kind, "stacks", "a hand history")
        return read_seats(lines, report)
    if table := Table.find(lines):
        if "stack" in table.columns and (kind != "prizes" or "prize" not in table.columns):
            _require_kind(kind, "stacks", "a table of chip counts")
            return table.read_stacks(report)
        if kind == "stacks" and "name" in table.columns:  # Under a heading such as "Amount".
            return replace(
                table, columns=table.columns | {"stack": table.columns["prize"]}
            ).read_stacks(report)
        _require_kind(kind, "prizes", "a table of payouts")
        return table.read_prizes(report)

    listed = [] if kind == "stacks" else find_listed(lines)
    amounts = find_bare_amounts(lines)
    if amounts and not _counts_from_first(listed):
        report_other_lines(lines, amounts, report)
        if (kind or _guess_kind(lines, amounts, report)) == "stacks":
            return Entries("amounts", stacks=amounts)
        return Entries("amounts", prizes=amounts, spans=[1] * len(amounts))
    if kind == "prizes" or looks_like_payouts(listed):
        return read_lobby(lines, listed, report)
    return read_chip_counts(lines, report)


def _counts_from_first(listed: list[Listed]) -> bool:
    """Tell `1 500` over `2 300`, which are places and prizes, from a list of amounts."""
    starts = [payout.first for _, payout, _ in listed[:3] if payout]
    has_dot = len(starts) == 1 and listed[0].line.text.startswith(("1. ", "1\t"))
    return has_dot or starts[:2] == [1, 2]


def _guess_kind(lines: list[Line], amounts: list[Cell], report: Report) -> str:
    if any(has_currency(text) or is_percentage(text) for _, text in amounts):
        return "prizes"
    kind = "prizes" if _ABOUT_PRIZES.search(lines[0].text) else "stacks"
    report.note("kind_assumed", None, f"The amounts were taken for {kind}. Set kind to choose.")
    return kind


def _read_prizes(
    entries: Entries, decimal_mark: str | None, report: Report
) -> dict[str, list[float] | list[str]]:
    cells = entries.prizes
    prizes = read_amounts(cells, decimal_mark or first_shown_mark(cells), MONEY, report)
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


def _read_players(
    entries: Entries, decimal_mark: str | None, report: Report
) -> dict[str, list[float] | list[str]]:
    def mark_of(cells: list[Cell]) -> str | None:
        return decimal_mark or first_shown_mark(chain(cells, entries.stacks, entries.bounties))

    lists: dict[str, list[float] | list[str]] = {
        "stacks": read_amounts(entries.stacks, mark_of(entries.stacks), _STACK, report)
    }
    if entries.names:
        lists["names"] = _read_names(entries.names, report)
    if any(text for _, text in entries.bounties):
        for line in (line for line, text in entries.bounties if not text):
            report.note("bounty_missing", line, "There is no bounty, so it counts as 0.")
        filled = [Cell(line, text or "0") for line, text in entries.bounties]
        lists["bounties"] = read_amounts(filled, mark_of(filled), MONEY, report)
    return lists


def _read_names(cells: list[Cell], report: Report) -> list[str]:
    lines: dict[str, int] = {}
    for line, name in cells:
        if len(name) > LONGEST_NAME:
            report.fault("too_long", line, f"Cut the name to {LONGEST_NAME} characters.")
        elif not (appearance := appearance_of(name)):
            report.fault("blank", line, "The name is missing. Type one.")
        elif lines.setdefault(appearance, line) != line:
            detail = (
                f"{quoted(name)} is on line {lines[appearance]} too. Tell the two apart, and put "
                "a tab or a semicolon after a name that ends in a number."
            )
            report.fault("duplicate_name", line, detail)
    return [name for _, name in cells]
