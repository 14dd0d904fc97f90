"""Pasted text as numbered lines."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from icmkit.contract.rules import MAX_PLAYERS
from icmkit.errors import refusal

MAX_LINES = MAX_PLAYERS + 1000
MAX_LINE_LENGTH = 500  # Patterns look at no more, which keeps the time linear.

_LINE_BREAK = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\x1a]")
_NOTHING = ' \t\xa0,;|"`-=:_'  # An empty row, a code fence or a rule.
_EVENT_DETAIL = re.compile(
    r"[\s\"|*]*+(?:(?:totals?|grand|sum|average|avg|level|day|event|tournament|final|table|hand|blinds?"
    r"|antes?|players|entrants|entries|left|remaining|prize|pool|paid|places|buy-?in|fee|stack|chips"
    r"|in play|starting|guaranteed?|payouts?|summe|gesamt)\b[\s:=#.,;|\"*]*+)++[$€£]?[0-9]",
    re.IGNORECASE,
)
_DIGIT = re.compile(r"\d")


class Line(NamedTuple):
    """A line that has something on it."""

    number: int
    text: str

    @property
    def has_digit(self) -> bool:
        """Whether leaving the line out could lose a number."""
        return bool(_DIGIT.search(self.text))

    @property
    def is_event_detail(self) -> bool:
        """Whether the line is about the event, as `Level 12` and `Average stack: 900` are."""
        return bool(_EVENT_DETAIL.match(self.text))


def split_lines(text: str) -> list[Line]:
    """Return the lines that are not empty, counting from 1."""
    lines = enumerate(_LINE_BREAK.split(_INVISIBLE.sub("", text)), start=1)
    return within_limit(Line(number, line) for number, line in lines if line.strip(_NOTHING))


def within_limit(lines: Iterable[Line]) -> list[Line]:
    """Return the lines, or refuse them if there are too many."""
    listed = list(islice(lines, MAX_LINES + 1))
    if len(listed) > MAX_LINES:
        raise refusal("too_large", f"The text has over {MAX_LINES:,} entries. Send fewer.")
    return listed
