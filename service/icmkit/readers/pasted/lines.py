"""Pasted text as numbered lines, and the report of what was wrong or left out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from icmkit.errors import MOST_FAULTS, Fault, InvalidInputError, quoted, refusal
from icmkit.maths.icm.rules import MOST_PLAYERS

MOST_LINES = MOST_PLAYERS + 1000
LONGEST_LINE = 500  # Patterns look at no more, which keeps the time linear.

_LINE_BREAK = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\x1a]")
_NOTHING = ' \t\xa0,;|"`-=:_'  # An empty row, a code fence or a rule.
_DIGIT = re.compile(r"\d")


class Line(NamedTuple):
    """A line that has something on it."""

    number: int
    text: str

    @property
    def has_digit(self) -> bool:
        """Whether leaving the line out could lose a number."""
        return bool(_DIGIT.search(self.text))


class Cell(NamedTuple):
    """A name or a number as it was written, with its line."""

    line: int
    text: str


def split_lines(text: str) -> list[Line]:
    """Return the lines that are not empty, counting from 1."""
    lines = []
    for number, line in enumerate(_LINE_BREAK.split(_INVISIBLE.sub("", text)), start=1):
        if line.strip(_NOTHING):
            lines.append(Line(number, line))
            if len(lines) > MOST_LINES:
                raise refusal("too_large", f"The text has over {MOST_LINES:,} lines. Send fewer.")
    return lines


@dataclass
class Report:
    """Faults, which refuse the text, and notes, which go with its result."""

    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)

    def fault(self, code: str, line: int, detail: str) -> None:
        """Record a fault, and stop at once if there are as many as can be listed."""
        self.faults.append(Fault(code, f"On line {line}: {detail}", line=line))
        if len(self.faults) >= MOST_FAULTS:
            self.raise_faults()

    def note(self, code: str, line: int | None, detail: str) -> None:
        """Record a note."""
        if len(self.notes) < MOST_FAULTS:
            self.notes.append(
                Fault(code, f"On line {line}: {detail}" if line else detail, line=line)
            )
        elif len(self.notes) == MOST_FAULTS:
            detail = "There are more notes than can be listed. Paste only the table."
            self.notes.append(Fault("too_many_notes", detail))

    def skip(self, lines: Iterable[Line]) -> None:
        """Note those of the lines that have a number, such as a title with a date."""
        for line in lines:
            if line.has_digit:
                self.note("line_ignored", line.number, f"{quoted(line.text.strip())} was left out.")

    def not_understood(self, line: Line, example: str) -> None:
        """Refuse a line that seems to be an entry."""
        detail = f"{quoted(line.text.strip())} is not understood."
        self.fault("unreadable_line", line.number, f"{detail} Write it as {example}, or remove it.")

    def raise_faults(self) -> None:
        """Raise `InvalidInputError` if there is any fault."""
        if self.faults:
            raise InvalidInputError(sorted(self.faults, key=lambda fault: fault.line or 0))


@dataclass
class Entries:
    """What a format found, before its numbers are read. Each prize covers `spans` places."""

    format: str
    names: list[Cell] = field(default_factory=list)
    stacks: list[Cell] = field(default_factory=list)
    bounties: list[Cell] = field(default_factory=list)
    prizes: list[Cell] = field(default_factory=list)
    spans: list[int] = field(default_factory=list)
