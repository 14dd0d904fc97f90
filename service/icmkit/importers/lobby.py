"""Payouts as a lobby lists them: a place or a range of places on each line, then the amount."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from icmkit.errors import quoted
from icmkit.importers.amounts import is_amount
from icmkit.importers.entries import Entries
from icmkit.importers.event_words import is_event_detail
from icmkit.importers.lines import MAX_LINE_LENGTH, Line, is_most, within_limit
from icmkit.importers.places import (
    ORDINAL,
    PLACES,
    SINGLE_PLACE,
    Payout,
    list_payouts,
    read_places,
)
from icmkit.importers.prizes import IN_KIND, split_prize
from icmkit.importers.report import Report
from icmkit.text.numbers import has_currency, split_last_number

_NEXT_ENTRY = re.compile(rf"(?<=[0-9%€$£k])[,;|/]? (?={ORDINAL})", re.IGNORECASE)
# A dash is a separator, unless it is a minus sign.
_SEPARATOR = re.compile(r'"?(?:[-\u2013\u2014]| ?[-\u2013\u2014] |[ \t:=);,|.]*+)[ \t]*+')
_SPACES = re.compile(r"[^\S\t]{2,}|[^\S\t ]")
_DASH = re.compile(r"[-\u2013\u2014]")


class Listed(NamedTuple):
    """A line, or one entry of it. `payout` is None unless it is a place and an amount."""

    line: Line
    rest: str | None = None  # What follows the place, if it starts with one.
    payout: Payout | None = None
    other_text: str = ""


def list_lines(lines: list[Line]) -> list[Listed]:
    """Read each line as a payout, as far as it is one."""
    parts = within_limit(_split_entries(lines))
    ranges = [_read_part(part, PLACES) for part in parts]
    placed = [each for each in ranges if each.rest is not None]
    if (
        len(placed) > 1
        and not _are_in_order(placed)
        and all(_DASH.search(each.line.text) for each in placed)
    ):
        # `2 - 8 000` is second place where the lines around it are first and third.
        singles = [_read_part(part, SINGLE_PLACE) for part in parts]
        if _are_in_order([each for each in singles if each.rest is not None]):
            return singles
    return ranges


def looks_like_payouts(listed: list[Listed]) -> bool:
    """Tell payouts from names and chips, which may be ranked or have a player called Winner."""
    payouts = players = 0
    for line, rest, payout, other_text in listed:
        starts_with_amount = rest and is_amount(re.split(r"[\s;|]", rest, maxsplit=1)[0])
        if starts_with_amount or (payout and (not other_text or has_currency(payout.amount.text))):
            payouts += 1
        elif (
            line.has_digit
            and not is_event_detail(line.text)
            and not (rest is None and has_currency(line.text))
        ):
            players += bool(split_last_number(line.text)[1]) or "," in line.text
    return payouts > 0 and payouts >= players


def read_lobby(listed: list[Listed], report: Report) -> Entries:
    """Return the payouts, and refuse any other line that seems to be one."""
    are_money = is_most(has_currency(each.payout.amount.text) for each in listed if each.payout)
    payouts: list[Payout] = []
    for line, rest, payout, other_text in listed:
        if payout and (not other_text or _is_name_or_seat(other_text, payout, are_money)):
            payouts.append(payout)
            if other_text:
                report.note("text_ignored", line.number, f"{quoted(other_text)} was left out.")
        elif _is_meant_as_entry(line, rest, is_below_one=bool(payouts)):
            report.not_understood(line, "4th $250 or 10th-12th $100")
    report.raise_faults()
    return list_payouts(payouts, report)


def _is_name_or_seat(other_text: str, payout: Payout, are_money: bool) -> bool:
    """Tell `3rd Ann $40` and `3rd $40 seat` from `3rd Ticket 11` and `6 Max Event $55`."""
    if IN_KIND.search(other_text):
        return has_currency(payout.amount.text)
    is_like_the_others = has_currency(payout.amount.text) or not are_money
    return is_like_the_others and not is_event_detail(other_text)


def _is_meant_as_entry(line: Line, rest: str | None, *, is_below_one: bool) -> bool:
    if rest is None:
        ends_in_amount = has_currency(line.text) or split_last_number(line.text.rstrip("%"))[1]
        return is_below_one and bool(ends_in_amount) and not is_event_detail(line.text)
    # Above the first entry, "2026 Main Event" is a title.
    return is_below_one or (any(map(str.isdigit, rest)) and not is_event_detail(line.text))


def _split_entries(lines: list[Line]) -> Iterator[Line]:
    for line in lines:
        text = _SPACES.sub(" ", line.text).replace("**", "")
        yield from (line._replace(text=part.strip(' \t;,|"')) for part in _NEXT_ENTRY.split(text))


def _are_in_order(listed: list[Listed]) -> bool:
    payouts = [each.payout for each in listed if each.payout and not each.other_text]
    return len(payouts) == len(listed) and all(
        higher.last + 1 == lower.first for higher, lower in pairwise(payouts)
    )


def _read_part(line: Line, places: re.Pattern[str]) -> Listed:
    if not (found := places.match(line.text)):
        return Listed(line)
    listed = _read_entry(line, found)
    if not listed.payout and found[2] and (single := SINGLE_PLACE.match(line.text)):
        # `1st - 500` is a payout, but `10 - 12` lacks its amount.
        is_bare_range = single[0][-1].isdigit() and found.end() == len(line.text)
        dashed = _read_entry(line, single)
        return dashed if dashed.payout and not dashed.other_text and not is_bare_range else listed
    return listed


def _read_entry(line: Line, found: re.Match[str]) -> Listed:
    separator = _SEPARATOR.match(line.text, found.end())
    rest = line.text[separator.end() if separator else found.end() :]
    if found[0][-1].isdigit() and re.match(
        r"\.[0-9]|[ ,]0[0-9]|,[0-9]{3} [^\W\d]", line.text[found.end() :]
    ):
        return Listed(line)  # The "place" is the start of a number.
    if len(line.text) > MAX_LINE_LENGTH or re.match(r"0[0-9]|[,.][0-9]", rest):
        return Listed(line, rest)
    amount, other_text = split_prize(rest)
    payout = Payout(*read_places(found), line.cell(amount)) if amount else None
    return Listed(line, rest, payout, other_text)
