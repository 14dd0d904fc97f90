"""The seat lines of a hand history from PokerStars, GGPoker or Winamax."""

import re

from icmkit.importers.entries import Cell, Entries
from icmkit.importers.lines import MAX_LINE_LENGTH, Line
from icmkit.importers.report import Report

_SEAT = re.compile(r"\s*+Seat\s++([0-9]{1,3})\s*+:", re.IGNORECASE)
_AMOUNT = r"[^\s()0-9]{0,3}[0-9][0-9.,'\s]{0,30}?[^\s(),0-9]{0,3}"
# The name takes all that it can, since it may have brackets and digits of its own.
_PLAYER = re.compile(
    rf"(?P<name>.+)\( ?(?P<stack>{_AMOUNT})(?:\sin\schips)?"
    rf"(?:,\s(?P<bounty>{_AMOUNT})\sbounty)? ?\)[^0-9]*+",
    re.IGNORECASE,
)
# Another seat, a chip count, or a line of the summary.
_NO_NAME = re.compile(r"Seat [0-9]+:| [0-9]{1,3},[0-9]{3}| (?:collected|and won) $", re.IGNORECASE)


def has_seat_lines(lines: list[Line]) -> bool:
    """Tell whether the text is a hand history, or a part of one."""
    return any(_SEAT.match(text) and "(" in text for _, text in lines)


def read_seats(lines: list[Line], report: Report) -> Entries:
    """Return the players of the first hand, with their stacks from before it."""
    entries, seats, others = Entries("hand-history"), set[int](), []
    for line in lines:
        seat = _SEAT.match(line.text)
        is_past_the_seats = line.text.lstrip().startswith("***" if seats else "*** SUMMARY")
        if is_past_the_seats or (seat and int(seat[1]) in seats):
            detail = "The rest was left out. Only the first hand's seat lines are read."
            report.note("line_ignored", line.number, detail)
            break
        if not seat:
            others.append(line)
            continue
        seats.add(int(seat[1]))
        text = " ".join(line.text[seat.end() :].split()).strip(" \t\"',;")
        player = len(text) <= MAX_LINE_LENGTH and _PLAYER.fullmatch(text)
        if player and not _NO_NAME.search(player["name"]):
            entries.names.append(Cell(line.number, player["name"].strip()))
            entries.stacks.append(Cell(line.number, player["stack"]))
            entries.bounties.append(Cell(line.number, player["bounty"] or ""))
        else:
            report.not_understood(line, "Seat 1: Ann (1500 in chips)")
    report.skip(others)
    return entries
