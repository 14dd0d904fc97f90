"""A spreadsheet's rows under a header, such as `name, stack, bounty` or `place, prize`."""

import re
from dataclasses import dataclass, replace
from typing import Self

from icmkit.errors import quoted
from icmkit.parsing.delimited import DELIMITERS, CsvDialect, split_records
from icmkit.parsing.entries import Entries, Player
from icmkit.parsing.event_words import (
    EMPTY_SEAT,
    Wording,
    has_title_words,
    is_event_detail,
    is_remark,
    is_sentence,
    says_out,
    wording_of,
)
from icmkit.parsing.headings import (
    fitness_of,
    is_surely_bounty,
    is_won,
    may_include_bounties,
    role_of,
    unit_of,
)
from icmkit.parsing.lines import MAX_LINE_LENGTH, SAMPLED_LINES, Line, paced, without_emphasis
from icmkit.parsing.numbers import is_number
from icmkit.parsing.pasted_amounts import grouping_of, look_like_bounties, split_stack
from icmkit.parsing.places import COUNT, PLACES, Payout, list_payouts, read_places
from icmkit.parsing.prize_cells import WITHOUT_BOUNTIES, split_prize
from icmkit.parsing.report import Report
from icmkit.parsing.units import UNKNOWN_UNIT, Unit, without_grouped_units

_TIGHT_COMMA = re.compile(r'"|(?<![0-9]),(?! )|,(?! |[0-9]{3}(?![0-9]))')
_WHOLE_FLOAT = re.compile(r"(?<=[0-9])\.0\b")  # As pandas writes a place: 1.0
_BLANK = ("", "-", "\u2013", "\u2014")
_OUT_STATUSES = ("busted", "bust", "out", "eliminated")
_SPLIT_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},0[0-9]{2}")
_MAX_TITLE_LINES = 100

Row = tuple[Line, list[str]]


def split_cells(text: str, delimiter: str) -> list[str]:
    """Return one line's cells, or none if its quotes make no sense."""
    if delimiter == "," and ", " in text and not _TIGHT_COMMA.search(text):
        return [cell.strip() for cell in text.split(", ")]  # As in `Ann, 12,500`.
    text = without_emphasis(text).strip().strip("|") if delimiter == "|" else text
    if '"' not in text:
        return [cell.strip() for cell in text.split(delimiter)]
    records = split_records(text, CsvDialect(delimiter))
    return [cell.strip() for cell in (records and records[0].cells) or ()]


@dataclass(frozen=True)
class Sheet:
    """Rows, and the column of each role."""

    columns: dict[str, int]
    headings: list[str]  # One for each column, and all empty if there is no header.
    rows: list[Row]
    header_line: int = 0  # 0 if there is no header.

    @classmethod
    def find(cls, lines: list[Line]) -> Self | None:
        """Return the table under the first line that names stacks or prizes among its columns."""
        for position, line in enumerate(lines[:_MAX_TITLE_LINES]):
            for delimiter in DELIMITERS if len(line.text) <= MAX_LINE_LENGTH else ():
                headings = split_cells(text := without_grouped_units(line.text), delimiter)
                if len(headings) > 1 and (columns := _read_header(headings, text)):
                    below = paced(lines[position + 1 :])
                    rows = [(row, split_cells(row.text, delimiter)) for row in below]
                    if any(len(cells) > 1 for _, cells in rows):
                        return cls(columns, headings, rows, line.number)
        return None

    def read_stacks(self, report: Report) -> Entries:
        """Return the names, stacks and bounties."""
        if self._has_bounties_won():
            columns = {role: at for role, at in self.columns.items() if role != "bounty"}
            return replace(self, columns=columns).read_stacks(report)
        units = self._find_units(report, "stack", "bounty")
        entries = Entries("chip-counts", units=units, is_declared=bool(self.header_line))
        stack_at, bounty_at = self.columns["stack"], self.columns.get("bounty")
        name_columns = [self.columns[role] for role in ("name", "surname") if role in self.columns]
        rows = self._whole_rows({"name", "surname", "stack", "bounty", "place"}, report)
        for line, cells in paced(rows):
            stack, in_big_blinds, remark = split_stack(cells[stack_at])
            whole_name = " ".join(cells[at] for at in name_columns).strip()
            if stack in _BLANK and name_columns and EMPTY_SEAT.fullmatch(whole_name):
                report.leave_out(line.number, "This seat is empty, and was left out.")
                continue
            if self._is_out(cells, stack):
                report.leave_out(line.number, "This player is out, and was left out.")
                continue
            _refuse_split_number(line, cells[stack_at : stack_at + 2], report)
            report.leave_out_text(line.number, remark)
            name = line.cell(whole_name) if name_columns else None
            bounty = None if bounty_at is None else line.cell(cells[bounty_at])
            rank = cells[self.columns["place"]] if "place" in self.columns else ""
            player = Player(name, line.cell(stack), bounty, in_big_blinds, rank=rank, remark=remark)
            entries.players.append(player)
        self._refuse_lone_names(entries.players, report)
        return entries

    def _has_bounties_won(self) -> bool:
        """Tell what players took, or their count of knockouts, from the bounties on their heads."""
        if not self.header_line or (at := self.columns.get("bounty")) is None:
            return False
        heading = self.headings[at]
        texts = [text for _, cells in self.rows[:SAMPLED_LINES] for text in cells[at : at + 1]]
        is_bounty = is_surely_bounty(heading) or unit_of(heading) or look_like_bounties(texts)
        return is_won(heading) or not is_bounty

    def _find_units(self, report: Report, *roles: str) -> dict[str, Unit]:
        units = {}
        for role, at in self.columns.items():
            if role in roles and (unit := unit_of(self.headings[at])):
                units[role] = unit
                if unit.factor is None:
                    report.fault("ambiguous_number", self.header_line, UNKNOWN_UNIT)
        return units

    def _is_out(self, cells: list[str], stack: str) -> bool:
        has_prize = "prize" in self.columns and cells[self.columns["prize"]] not in _BLANK
        others = (cell for at, cell in enumerate(cells) if at not in self.columns.values())
        has_status = any(cell.lower() in _OUT_STATUSES for cell in others)
        return has_status or says_out(stack) or (has_prize and stack in _BLANK)

    def _refuse_lone_names(self, players: list[Player], report: Report) -> None:
        """Refuse a name that stands alone among the rows, since it lacks its stack."""
        inner = range(players[0].stack.line, players[-1].stack.line) if players else range(0)
        above = self.header_line
        for line, cells in paced(self.rows):
            is_below_a_gap = line.number > max(inner.stop, above + 1)
            if len(cells) == 1 and not line.has_digit and not _is_no_name(cells[0]):
                if line.number in inner:
                    report.lacks_stack(line.number, line.text)
                elif is_below_a_gap:
                    return
                else:
                    report.ask(line.number, line.text)
            above = line.parts[-1].line if line.parts else line.number

    def read_prizes(self, report: Report) -> Entries:
        """Return the prizes, by the place column, or else by the rows' order and any counts."""
        payouts: list[Payout] = []
        prize_at, count_at = self.columns["prize"], self.columns.get("count")
        heading = self.headings[prize_at]
        if "bounty" in self.columns and may_include_bounties(heading):
            detail = f"{quoted(heading)} may include the bounties. {WITHOUT_BOUNTIES}"
            report.fault("bounties_in_prizes", self.header_line, detail)
        roles = {"place", "last", "prize"} | (set() if "place" in self.columns else {"count"})
        rows = self._whole_rows(roles, report)
        while rows and rows[-1][1][prize_at] in _BLANK:  # Finishers who were not paid.
            report.note_unused([rows.pop()[0]])
        for line, cells in paced(rows):
            due = payouts[-1].last + 1 if payouts else 1
            ends = [cells[self.columns[role]] for role in ("place", "last") if role in self.columns]
            place = "-".join(filter(None, ends)) if ends else str(due)
            if not ends and count_at is not None:
                place = f"{cells[count_at].rstrip('xX× ')} x"
            elif not ends and any(
                cell != place and PLACES.fullmatch(cell) for cell in cells[:prize_at]
            ):
                report.fault("no_header", line.number, "Name the column of places 'place'.")
            place = " ".join(_WHOLE_FLOAT.sub("", place[:MAX_LINE_LENGTH]).rstrip(":").split())
            counted = COUNT.fullmatch(place)
            if found := counted or PLACES.fullmatch(place):
                first, last = (due, due + int(counted[1]) - 1) if counted else read_places(found)
                amount, other_text = split_prize(cells[prize_at])
                report.leave_out_text(line.number, other_text if amount else "")
                payouts.append(Payout(first, last, line.cell(amount or cells[prize_at])))
            elif not is_event_detail(line.text):
                report.not_understood(line, "a place such as 4 or 10-12, and its prize")
        report.raise_faults()
        return replace(list_payouts(payouts, report), units=self._find_units(report, "prize"))

    def _whole_rows(self, used_roles: set[str], report: Report) -> list[Row]:
        """Return the rows that may be entries, each with a cell for every column."""
        self._report_unused_columns(used_roles, report)
        rows, width = [], len(self.headings)
        for line, cells in paced(self.rows):
            if line.number not in report.player_lines and _is_remark(line, cells, width):
                # Noted now, since an entry on the same line would hide it later.
                report.note_unused([line] if line.has_digit else [])
            elif not cells or any(cells[width:]):
                report.not_understood(line, f'{width} cells, with quotes as in "1,500"')
            else:
                rows.append((line, cells + [""] * (width - len(cells))))
        report.use([self.header_line])
        return rows

    def _report_unused_columns(self, used_roles: set[str], report: Report) -> None:
        line, headings = self.header_line, self.headings
        for column, heading in enumerate(headings):
            role = "stack" if self.columns.get("stack") == column else role_of(heading)
            role = role if role in self.columns else None
            chosen = self.columns[role] if role in used_roles - {"place"} else column
            # `Prize (EUR)` and `Prize (USD)` give one amount twice.
            is_rival = fitness_of(heading) == fitness_of(headings[chosen]) and (
                "(" not in heading or role != "prize" or heading == headings[chosen]
            )
            if chosen != column and is_rival:
                remedy = "Keep one, or move a second list below the first."
                detail = f"{quoted(heading)} is a second {role} column. {remedy}"
                report.fault("duplicate_column", line, detail)
            elif heading and (chosen != column or role not in used_roles):
                report.note("column_ignored", line, f"{quoted(heading)} was left out.")
            elif role == "bounty" and not is_surely_bounty(heading):
                detail = f"{quoted(heading)} was taken for the bounty on each head. Check it."
                report.note("bounties_assumed", line, detail)


def _read_header(headings: list[str], text: str) -> dict[str, int] | None:
    """Return the column of each role, if the line is a header that names stacks or prizes."""
    columns = _find_columns(headings)
    if (
        not columns.keys() & {"stack", "prize"}
        or any(map(is_number, headings))
        or grouping_of(text)
    ):
        return None
    is_header = len(columns) > 1 or (
        len(list(filter(None, headings))) > 1
        and not any(map(_has_figure, headings))
        and any(role_of(heading, exactly=True) for heading in headings)
    )
    return columns if is_header else None


def _find_columns(headings: list[str]) -> dict[str, int]:
    """Return the column that fits each role best, or the first of those that do."""
    columns: dict[str, int] = {}
    for column, heading in enumerate(headings):
        if role := role_of(heading):
            best = columns.setdefault(role, column)
            if fitness_of(heading) > fitness_of(headings[best]):
                columns[role] = column
    if "name" in columns and "count" in columns and not columns.keys() & {"stack", "prize"}:
        columns["stack"] = columns.pop("count")
    return columns


def _has_figure(heading: str) -> bool:
    return any(map(str.isdigit, heading)) and unit_of(heading) is None


def _refuse_split_number(line: Line, cells: list[str], report: Report) -> None:
    """No amount is written 000 or 050, so such a cell is the tail of an unquoted `7,000`."""
    joined = ",".join(cells)
    if len(cells) > 1 and _SPLIT_THOUSANDS.fullmatch(joined) and joined in line.text:
        detail = f'{joined} was split into two cells. Put it in quotes, as in "{joined}".'
        report.fault("ambiguous_number", line.number, detail)


def _is_no_name(text: str) -> bool:
    return is_remark(text) or has_title_words(text) or is_sentence(text) or says_out(text)


def _is_remark(line: Line, cells: list[str], width: int) -> bool:
    """Tell a title or a total among the rows. `titles` judges the rows that look like others."""
    filled = list(filter(None, cells))
    if len(filled) != width and is_event_detail(line.text):
        return True
    is_total = bool(filled) and filled[0][0].isalpha() and wording_of(filled[0]) == Wording.TOTAL
    return is_total or (len(cells) == 1 and (not line.has_digit or cells[0].startswith("[")))
