"""A spreadsheet's rows under a header, such as `name, stack, bounty` or `place, prize`."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Self

from icmkit.errors import quoted
from icmkit.importers.entries import Cell, Entries
from icmkit.importers.lines import MAX_LINE_LENGTH, Line
from icmkit.importers.places import PLACES, Payout, list_payouts, read_places
from icmkit.importers.report import Report
from icmkit.text.delimited import DELIMITERS, TOTAL_LABELS, split_records
from icmkit.text.numbers import is_number

_HEADINGS = {
    "name": "name names player players playername nick nickname screenname spieler joueur jugador",
    "stack": "stack stacks chips chipcount chipcounts chipstack stacksize jetons fichas",
    "bounty": "bounty bounties ko knockout kopfgeld",
    "place": "place places rank pos position finish seat no platz rang ranking platzierung from",
    "last": "to",
    "prize": "prize prizes prizemoney payout payouts winnings amount preis preisgeld gewinn",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_BY_A_WORD = ("bounty", "prize", "stack", "place")
_NOT_PART_OF_A_HEADING = re.compile(r"\([^()]*\)|[\W_]")
_TIGHT_COMMA = re.compile(r'"|(?<![0-9]),(?! )|,(?! |[0-9]{3}(?![0-9]))')
_MAX_TITLE_LINES = 100

Row = tuple[Line, list[str]]


def split_cells(text: str, delimiter: str) -> list[str]:
    """Return one line's cells, or none if its quotes make no sense."""
    if delimiter == "," and ", " in text and not _TIGHT_COMMA.search(text):
        return [cell.strip() for cell in text.split(", ")]  # As in `Ann, 12,500`.
    records = split_records(text.strip().strip("|") if delimiter == "|" else text, delimiter)
    return [cell.strip() for cell in (records and records[0].cells) or ()]


@dataclass(frozen=True)
class Table:
    """Rows, and the column of each role."""

    columns: dict[str, int]
    width: int
    rows: list[Row]
    titles: list[Line]
    header: Row | None = None

    @classmethod
    def find(cls, lines: list[Line]) -> Self | None:
        """Return the table under the first line that names stacks or prizes among its columns."""
        for position, line in enumerate(islice(lines, _MAX_TITLE_LINES)):
            for delimiter in DELIMITERS if len(line.text) <= MAX_LINE_LENGTH else ():
                headings = split_cells(line.text, delimiter)
                roles = [_role_of(heading) for heading in headings]
                columns = {role: roles.index(role) for role in roles if role}
                is_header = len(columns) > 1 or (
                    len(list(filter(None, headings))) > 1
                    and not line.has_digit
                    and any(_role_of(heading, exactly=True) for heading in headings)
                )
                if (
                    is_header
                    and columns.keys() & {"stack", "prize"}
                    and not any(map(is_number, headings))
                ):
                    rows = [
                        (row, split_cells(row.text, delimiter)) for row in lines[position + 1 :]
                    ]
                    if any(len(cells) > 1 for _, cells in rows):
                        return cls(columns, len(headings), rows, lines[:position], (line, headings))
        return None

    def read_stacks(self, report: Report) -> Entries:
        """Return the names, stacks and bounties."""
        entries = Entries("chip-counts")
        wanted = {"name": entries.names, "stack": entries.stacks, "bounty": entries.bounties}
        for line, cells in self._whole_rows({*wanted, "place"}, report):
            for role in wanted.keys() & self.columns.keys():
                wanted[role].append(Cell(line.number, cells[self.columns[role]]))
        return entries

    def read_prizes(self, report: Report) -> Entries:
        """Return the prizes, by the place column or else in the rows' order."""
        payouts = []
        rows = self._whole_rows({"place", "last", "prize"}, report)
        for count, (line, cells) in enumerate(rows, start=1):
            ends = [cells[self.columns[role]] for role in ("place", "last") if role in self.columns]
            place = "-".join(filter(None, ends)) if ends else str(count)
            if not ends and any(
                cell != place and PLACES.fullmatch(cell) for cell in cells[: self.columns["prize"]]
            ):
                report.fault("no_header", line.number, "Name the column of places 'place'.")
            if found := PLACES.fullmatch(" ".join(place[:MAX_LINE_LENGTH].rstrip(":").split())):
                amount = Cell(line.number, cells[self.columns["prize"]])
                payouts.append(Payout(*read_places(found), amount))
            else:
                report.not_understood(line, "a place such as 4 or 10-12, and its prize")
        report.raise_faults()
        return list_payouts(payouts, report)

    def _whole_rows(self, used_roles: set[str], report: Report) -> list[Row]:
        report.skip(self.titles)
        if self.header:
            self._report_unused_columns(*self.header, used_roles, report)
        rows = []
        for line, cells in self.rows:
            if line.is_event_detail and (
                not self.header or _is_total(next(filter(None, cells), ""))
            ):
                report.skip([line])
            elif not cells or any(cells[self.width :]):
                report.not_understood(line, f'{self.width} cells, with quotes as in "1,500"')
            elif not line.has_digit and len(cells) == 1 and cells[0]:
                report.note("line_ignored", line.number, f"{quoted(cells[0])} was left out.")
            else:
                rows.append((line, cells + [""] * (self.width - len(cells))))
        return rows

    def _report_unused_columns(
        self, line: Line, headings: list[str], used_roles: set[str], report: Report
    ) -> None:
        for column, heading in enumerate(headings):
            role = _role_of(heading)
            if role in used_roles - {"place"} and self.columns[str(role)] != column:
                detail = f"{quoted(heading)} is a second {role} column. Keep one."
                report.fault("duplicate_column", line.number, detail)
            elif heading and role not in used_roles:
                report.note("column_ignored", line.number, f"{quoted(heading)} was left out.")


def _is_total(label: str) -> bool:
    return label.lower().strip(" :").removesuffix(" chips") in TOTAL_LABELS


def _role_of(heading: str, *, exactly: bool = False) -> str | None:
    """Return what a column holds, by its whole heading or else by a word in it."""
    if heading == "#":
        return "place"
    whole = _ROLES.get(_NOT_PART_OF_A_HEADING.sub("", heading.lower()))
    words = {_ROLES.get(word) for word in heading.lower().split()}
    return whole if whole or exactly else next((role for role in _BY_A_WORD if role in words), None)
