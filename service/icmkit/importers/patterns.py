"""Judge a list of players as a whole, whatever format it came in.

Most lines share a layout, a number style and a rough size. A line that breaks the pattern gets a
note. It is left out only if its words also say that it is about the event.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import Self

from icmkit.errors import quoted
from icmkit.importers.amounts import grouping_of, rough_size
from icmkit.importers.entries import Entries, Player
from icmkit.importers.event_words import Wording, is_sentence, wording_of
from icmkit.importers.report import Report
from icmkit.text.numbers import has_currency

_FAR_SIZE = 50  # A stack this many times above or below the median stands out.
_FAR_SIZE_IF_WORDED = 8  # For a number below it, as a blind or a buy-in is.
_MIN_SORTED, _MIN_SUMMED = 5, 3  # Fewer stacks are in order, or add up to another, by chance.
_YEAR = re.compile(r"20(?!00)[0-4][0-9]")
_FRACTION = re.compile(r"[.,](?!0+$)[0-9]{1,2}$")
_SENTENCE = "its words read like a sentence"
_MONEY = "only some of the stacks have a currency sign"
_ODD_FORMS = (
    "its number is written differently",
    "its line is laid out differently",
    _MONEY,
    _SENTENCE,
    "only some of the stacks are whole numbers",
)


def choose_players(entries: Entries, report: Report) -> list[Player]:
    """Return the lines that are players, and note each that is left out or stands out."""
    sure = Wording.TOTAL if entries.is_declared else Wording.EVENT
    worded = list(zip(entries.players, _find_wordings(entries), strict=True))
    if not entries.is_declared:
        worded = _doubt_inner_labels(worded)
    for player in (player for player, wording in worded if wording >= sure):
        _leave_out(player, report)
    players = [player for player, wording in worded if wording < sure]
    wordings = [wording for _, wording in worded if wording < sure]
    if not players:
        return []

    pattern = _Pattern.of(players, wordings, has_typed_names=entries.has_typed_names)
    chosen: list[Player] = []
    last_named = max((at for at, each in enumerate(wordings) if not each), default=-1)
    for position, (player, wording) in enumerate(zip(players, wordings, strict=True)):
        oddities = list(pattern.oddities(position, wording, is_first=not chosen))
        is_title = not chosen and (wording or _YEAR.fullmatch(player.stack.text))
        is_footer = position > last_named and wording >= Wording.MAY_BE_NAME
        is_outer = not chosen or position == len(players) - 1
        is_remark = is_outer and len(oddities) > 1 and {_SENTENCE, _MONEY}.intersection(oddities)
        seems_no_player = oddities and (is_title or is_footer or is_remark)
        if seems_no_player and not entries.is_declared and len(players) > 2:
            _leave_out(player, report)
            continue
        if wording:
            oddities.append("its words may be about the event")
        elif is_outer and _YEAR.fullmatch(player.stack.text):
            oddities.append("its number may be a year")
        if oddities:
            detail = f"{_quote(player)} was read as a player, but {' and '.join(oddities)}."
            for line in sorted({player.stack.line, (player.name or player.stack).line}):
                report.note("line_stands_out", line, f"{detail} Check it, or remove the line.")
        chosen.append(player)
    return chosen


def _find_wordings(entries: Entries) -> list[Wording]:
    """Return how surely each name is about the event. `Spieler 1` beside `Spieler 2` is not."""
    names = [player.name.text if player.name else "" for player in entries.players]
    if entries.format == "hand-history":  # A room may call a player `Big Blind`.
        return [Wording.NAME] * len(names)
    stems = [name.rstrip("0123456789") for name in names]
    shared = _most_common(tuple(stems)) if len(names) > 1 else None
    return [
        Wording.NAME if stem == shared else wording_of(name)
        for name, stem in zip(names, stems, strict=True)
    ]


def _doubt_inner_labels(worded: list[tuple[Player, Wording]]) -> list[tuple[Player, Wording]]:
    """Take `Level 640,000` for a player if it stands between players and is like them."""
    doubted = worded.copy()
    for at in range(1, len(worded) - 1):
        (above, above_wording), (own, wording), (below, below_wording) = worded[at - 1 : at + 2]
        if wording == Wording.EVENT and above_wording == below_wording == Wording.NAME:
            low, high = sorted(rough_size(each.stack.text) for each in (above, below))
            if low / 2 <= rough_size(own.stack.text) <= 2 * high and own.layout == above.layout:
                doubted[at] = own, Wording.MAY_BE_NAME
    return doubted


def _leave_out(player: Player, report: Report) -> None:
    detail = f"{_quote(player)} was left out, since it seems to be about the event."
    report.leave_out((player.name or player.stack).line, detail)


def _quote(player: Player) -> str:
    return quoted(f"{player.name.text} {player.stack.text}" if player.name else player.stack.text)


@dataclass(frozen=True)
class _Pattern:
    """Each line's size and form, and what is usual among them."""

    sizes: list[float]
    forms: list[tuple[str | None, ...]]  # For each of `_ODD_FORMS`, or None where it cannot show.
    usual_size: float
    usual_form: list[str | None]
    total: float

    @classmethod
    def of(cls, players: list[Player], wordings: list[Wording], *, has_typed_names: bool) -> Self:
        sizes = [rough_size(player.stack.text) for player in players]
        forms = list(map(_form_of, players, sizes))
        # Lines that may be titles do not get to say what is usual.
        named = [
            at
            for at, player in enumerate(players)
            if not (wordings[at] or _YEAR.fullmatch(player.stack.text))
        ] or range(len(players))
        usual_form = list(map(_most_common, zip(*(forms[at] for at in named), strict=True)))
        usual_form[_ODD_FORMS.index(_SENTENCE)] = "name" if has_typed_names else None
        usual_form[_ODD_FORMS.index(_MONEY)] = usual_form[_ODD_FORMS.index(_MONEY)] or "plain"
        return cls(sizes, forms, median(sizes[at] for at in named), usual_form, math.fsum(sizes))

    def oddities(self, position: int, wording: Wording, *, is_first: bool) -> Iterator[str]:
        """Yield each way in which one line breaks the pattern."""
        size, count = self.sizes[position], len(self.sizes)
        for reason, own, usual in zip(
            _ODD_FORMS, self.forms[position], self.usual_form, strict=True
        ):
            if own != usual and None not in (own, usual):
                yield reason
        far = _FAR_SIZE_IF_WORDED if wording else _FAR_SIZE
        is_last = position == count - 1
        if max(size, 1) * far < self.usual_size or size > max(self.usual_size, 1) * _FAR_SIZE:
            yield "its size is far from the others'"
        elif 2 * size == self.total and count > _MIN_SUMMED - is_last:
            yield "it is the sum of the others"
        elif (is_first or is_last) and count > _MIN_SORTED and not _falls(self.sizes):
            others = self.sizes[:position] + self.sizes[position + 1 :]
            yield from ["the others are in order of size"] * _falls(others)


def _form_of(player: Player, size: float) -> tuple[str | None, ...]:
    text = player.stack.text
    is_scaled = text[-1:].isalpha()
    return (
        grouping_of(text) if size >= 1000 and not is_scaled else None,
        player.layout,
        "plain" if (text[:1] + text[-1:]).isdigit() or not has_currency(text) else "money",
        "sentence" if player.name and is_sentence(player.name.text) else "name",
        None if player.in_big_blinds else "part" if _FRACTION.search(text) else "whole",
    )


def _most_common(values: tuple[str | None, ...]) -> str | None:
    """Return the value that over half of the lines with one share, or None."""
    counts = Counter(value for value in values if value is not None)
    half = counts.total() / 2
    return next((value for value, count in counts.items() if count > half), None)


def _falls(sizes: list[float]) -> bool:
    return all(higher >= lower for higher, lower in pairwise(sizes))
