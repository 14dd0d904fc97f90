"""Payouts as a lobby lists them: a place or a range of places on each line, then the amount."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from icmkit.errors import quoted
from icmkit.readers.numbers import has_currency, is_number, split_last_number
from icmkit.readers.pasted.amounts import is_amount, is_percentage
from icmkit.readers.pasted.lines import LONGEST_LINE, Cell, Entries, Line, Report
from icmkit.readers.pasted.places import PLACES, SINGLE_PLACE, Payout, list_payouts, read_places

_NEXT_ENTRY = re.compile(r"[,;|/] (?=[0-9]{1,6}(?:st|nd|rd|th)\b)", re.IGNORECASE)
# A dash is a separator, unless it is a minus sign.
_SEPARATOR = re.compile(r'"?(?:[-\u2013\u2014]| ?[-\u2013\u2014] |[ \t:=);,|.]*+)[ \t]*+')
_DASH = re.compile(r"[-\u2013\u2014]")
_FOR_EACH = re.compile(r" ?\(?(?:each|ea\.?|apiece|je)\)?$", re.IGNORECASE)
_SHARE = re.compile(r"\(?(?<![0-9.,])[0-9]{1,3}(?:[.,][0-9]{1,9})? ?%\)?")
_EDGES = ' \t;,|"()-'
_MOST_TITLES = 10


class Listed(NamedTuple):
    """A line that starts with a place. `payout` is None if the rest is not understood."""

    line: Line
    payout: Payout | None
    other_text: str = ""


def find_listed(lines: list[Line]) -> list[Listed]:
    """Return the lines that start with a place."""
    ranges = list(_read_lines(lines, PLACES))
    if _are_in_order(ranges):
        return ranges
    # `2 - 8 000` is second place where the lines around it are first and third.
    singles = list(_read_lines(lines, SINGLE_PLACE))
    all_dashed = len(singles) > 1 and all(_DASH.search(each.line.text) for each in singles)
    return singles if all_dashed and _are_in_order(singles) else ranges


def looks_like_payouts(listed: list[Listed]) -> bool:
    """Tell payouts from a ranked list of names and chips."""
    return any(
        payout and (not other_text or has_currency(payout.amount.text))
        for _, payout, other_text in listed
    )


def read_lobby(lines: list[Line], listed: list[Listed], report: Report) -> Entries:
    """Return the payouts, and report every other line that has a number."""
    payouts: list[Payout] = []
    used = set()
    for line, payout, other_text in listed:
        if payout:
            payouts.append(payout)
            if other_text:
                report.note("text_ignored", line.number, f"{quoted(other_text)} was left out.")
        elif payouts or not any(each.payout for each in listed[:_MOST_TITLES]):
            report.not_understood(line, "4th $250 or 10th-12th $100")
        else:
            continue  # A title, such as "2026 Main Event".
        used.add(line.number)
    for line in (line for line in lines if line.number not in used):
        if payouts and line.number > payouts[0].amount.line and is_amount(line.text):
            report.not_understood(line, "4th $250, with its place")
        else:
            report.skip([line])
    report.raise_faults()
    return list_payouts("payouts", payouts, report)


def _are_in_order(listed: list[Listed]) -> bool:
    payouts = [each.payout for each in listed if each.payout and not each.other_text]
    return len(payouts) == len(listed) and all(
        higher.last + 1 == lower.first for higher, lower in pairwise(payouts)
    )


def _read_lines(lines: list[Line], places: re.Pattern[str]) -> Iterator[Listed]:
    for number, whole in lines:
        for part in _NEXT_ENTRY.split(whole, maxsplit=LONGEST_LINE):
            text = re.sub(r"[^\S\t]+", " ", part).strip(' \t;,|"').replace("**", "")
            if found := places.match(text):
                listed = _read_entry(Line(number, text), found)
                if not listed.payout and found[2] and (single := SINGLE_PLACE.match(text)):
                    listed = _read_dashed(Line(number, text), single, found) or listed
                yield listed


def _read_dashed(line: Line, single: re.Match[str], as_range: re.Match[str]) -> Listed | None:
    """Read `1st - 500`, but not `10 - 12` whose amount is missing."""
    listed = _read_entry(line, single)
    has_bare_start = single[0][-1].isdigit() and as_range.end() == len(line.text)
    return listed if listed.payout and not has_bare_start else None


def _read_entry(line: Line, found: re.Match[str]) -> Listed:
    separator = _SEPARATOR.match(line.text, found.end())
    rest = line.text[separator.end() if separator else found.end() :]
    is_one_number = found[0][-1].isdigit() and re.match(r"\.[0-9]", line.text[found.end() :])
    if len(line.text) > LONGEST_LINE or is_one_number or re.match(r"0[0-9]|[,.][0-9]", rest):
        return Listed(line, None)
    rest = _FOR_EACH.sub("", rest).strip('"')
    if not is_percentage(rest):  # A lobby may give the share beside the amount.
        rest = _SHARE.sub("", rest, count=1).strip(_EDGES) if "%" in rest else rest
    other_text, amount = "", rest.strip('"')
    if not is_amount(amount):
        other_text, amount = split_last_number(rest)
        other_text = other_text.strip(_EDGES + ":")
        if not amount or any(map(is_number, other_text.split()[:1])) or has_currency(other_text):
            return Listed(line, None)
    return Listed(line, Payout(*read_places(found), Cell(line.number, amount)), other_text)
