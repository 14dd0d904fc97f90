"""Chip counts as they are typed: `Ann 12,500`, `1. Bo - 900 chips (9 BB)`."""

import re
from collections import Counter

from icmkit.errors import quoted
from icmkit.importers.entries import Cell, Entries
from icmkit.importers.lines import Line
from icmkit.importers.report import Report
from icmkit.text.numbers import has_currency, is_number, split_last_number

RANK = re.compile(r"#?[0-9]{1,6}(?:st|nd|rd|th|[.):])|#[0-9]{1,6}|[*•-]", re.IGNORECASE)

_AFTER_THE_STACK = re.compile(
    r"(?<=[0-9km])(?: ?(?:in )?chips| ?bbs?)?(?: (\([^()]*\)))?$", re.IGNORECASE
)


def split_typed(text: str) -> tuple[str, str, str]:
    """Return what comes before the stack, the stack or "", and any remark in brackets after it."""
    text = " ".join(text.split()).strip('",;')
    tail = _AFTER_THE_STACK.search(text)
    before, stack = split_last_number(text[: tail.start()] if tail else text)
    return before, stack, (tail and tail[1]) or ""


def read_typed_counts(lines: list[Line], report: Report) -> Entries:
    """Return the names and stacks."""
    entries, parts = Entries("chip-counts"), [split_typed(line.text) for line in lines]
    stack_is_first = not any(stack for _, stack, _ in parts)
    for line, (name, stack, remark) in zip(lines, parts, strict=True):
        first, _, rest = name.partition(" ")
        if stack_is_first and is_number(first):
            name, stack = rest, first
        elif RANK.fullmatch(first):
            name = rest
        name = name.strip(" :=-\u2013\u2014")
        if line.is_event_detail or not (entries.stacks or stack):
            report.skip([line])
        elif stack and name:
            entries.names.append(Cell(line.number, name))
            entries.stacks.append(Cell(line.number, stack))
            if remark:
                report.note("text_ignored", line.number, f"{quoted(remark)} was left out.")
        else:
            report.not_understood(line, "Ann 12,500")
    _refuse_ambiguous_names(entries.names, report)
    return entries


def _refuse_ambiguous_names(names: list[Cell], report: Report) -> None:
    """`Player 1` is a name beside `Player 2`, but `Ann 5000 25` may hold a bounty."""
    parts = [name.text.rpartition(" ") for name in names]
    stems = Counter(stem for stem, _, last in parts if stem and last.isdigit())
    for (line, name), (stem, _, last) in zip(names, parts, strict=True):
        is_numbered = stems[stem] > 1 and last.isdigit() and len(last) <= len(str(len(names))) + 1
        words = (stem if is_numbered else name).split()
        has_number = len(name.split()) > 1 and any(is_number(word.strip(",;")) for word in words)
        if has_number or has_currency(name) or name in stems:
            detail = (
                f"It is not clear where the name {quoted(name)} ends. Give one player a line, with "
                "a tab or a semicolon before each number, or remove the line."
            )
            report.fault("unreadable_line", line, detail)
