"""What `icmkit review` tells the user."""

import re
from collections import Counter
from collections.abc import Iterator

import click

from icmkit.core.wording import counted
from icmkit.errors import Fault, InputError
from icmkit.history.reviewing.decisions import JudgedDecision
from icmkit.history.reviewing.findings import Findings, ReviewedTournament
from icmkit.history.reviewing.folder import Folder, ReadFile
from icmkit.history.reviewing.reviews import list_new_notes
from icmkit.history.reviewing.totals import Leak, Totals
from icmkit.preflop.betting import size_of
from icmkit.table.positions import positions

_OPTION_NAME = re.compile(r"\b[a-z]+(?:_[a-z]+)+\b|(?:(?<=Give )|(?<=set ))bounty\b")
_LEAKS_SHOWN = 10


class ReviewReport:
    """A review so far, in words."""

    def __init__(self, folder: Folder, *, has_prizes: bool) -> None:
        self.totals, self.is_interrupted = Totals(has_prizes=has_prizes), False
        self._folder, self._repeats = folder, Counter[int]()
        self._tournaments: list[ReviewedTournament] = []
        self._notes: list[str] = []
        self._told: set[str] = set()
        self._reasons: dict[str, str] = {}

    def add(self, found: Findings) -> None:
        """Count one hand."""
        self.totals.add(found)
        self._repeats[found.file_index] += len(found.skipped)
        if found.tournament and [found.tournament] != self._tournaments[-1:]:
            self._tournaments.append(found.tournament)
        self._reasons |= {each.code: each.detail for each in found.not_judged}
        for each in list_new_notes(found, self._told):
            self._notes.append(
                f"{found.file_name}: From line {each.line}: {_as_options(each.detail)}"
            )

    def list_warnings(self) -> Iterator[str]:
        """Yield the notes, what was left out, and last the files that gave nothing."""
        yield from self._notes
        for file in self._folder.files:
            yield from (f"{file.name}: {each}" for each in self._list_left_out(file))
        for file in self._folder.files:
            if isinstance(file.error, InputError):
                yield from (
                    f"Error: {file.name}: {describe_fault(each)}" for each in file.error.faults
                )
            elif file.error:
                yield f"Error: {file.name}: {file.error.strerror or file.error}"
        if self.is_interrupted:
            yield "Interrupted, so this is only a part. Run the command again to go on."

    def _list_left_out(self, file: ReadFile) -> Iterator[str]:
        skipped = self._folder.list_skipped(file)
        for code, count in Counter(each.code for each in skipped).items():
            first = next(each for each in skipped if each.code == code)
            more = f" The same holds for {count - 1:,} more." * (count > 1)
            yield f"Skipped line {first.line}. {first.detail}{more}"
        if repeats := self._repeats[file.index]:
            yield f"Dropped {counted(repeats, 'hand')} that an earlier file has too."

    def list_lines(self) -> Iterator[str]:
        """Yield the mistakes, leaks, tournaments and totals, unless nothing was read."""
        if not self._tournaments:
            return
        if leaks := self.totals.list_leaks():
            yield "The costliest mistakes, in big blinds:"
            yield from map(_describe_mistake, self.totals.mistakes.worst)
            yield from ("", "The costliest leaks, in big blinds per 100 hands:")
            yield from (*map(_describe_leak, leaks[:_LEAKS_SHOWN]), "")
        for each in self._tournaments:
            yield f"{each.room} {each.id or each.files[0]}: {each.detail}"
        yield ""
        yield from self._list_totals()

    def _list_totals(self) -> Iterator[str]:
        summary, unit = self.totals.summarise(), self.totals.unit
        yield (
            f"{counted(summary.hands, 'hand')}: {counted(summary.judged, 'decision')} judged, "
            f"{summary.not_judged:,} not judged, {counted(summary.mistakes, 'mistake')}."
        )
        for code, count in summary.not_judged_because.items():
            yield f"{count:>8,} not judged: {_as_options(self._reasons[code])}"
        if any(code.startswith(("bounty", "prizes")) for code in summary.not_judged_because):
            yield "         To leave out just those bounties: --unknown-bounties leave_out"
        figures = {unit: (summary.loss, summary.luck)}
        figures["big_blinds"] = summary.loss_big_blinds, summary.luck_big_blinds
        for name, (loss, luck) in figures.items():
            parts = [f"the decisions lost {loss:,.2f}"] * bool(summary.judged)
            parts += [] if luck is None else [f"luck was {luck:+,.2f}"]
            yield from [f"In {name.replace('_', ' ')}, {' and '.join(parts)}."] * bool(parts)
        if summary.luck is None:
            yield "Luck cannot be told."


def name_action(action: str, big_blind: float) -> str:
    """Return an action with its size in big blinds.

    >>> name_action("raise 440", 200)
    'raise to 2.2'
    """
    return f"raise to {round(size_of(action) / big_blind, 1):g}" if " " in action else action


def _describe_mistake(mistake: JudgedDecision) -> str:
    played, best = (
        name_action(each, mistake.spot.big_blind) for each in (mistake.action, mistake.best)
    )
    names = positions(len(mistake.spot.stacks))
    return (
        f"{mistake.loss_big_blinds:8.2f}  {mistake.hand_class:3} {mistake.position:5} "
        f"{mistake.big_blinds:4.1f} bb  {_name_situation(mistake.situation):15}  "
        f"{f'{played}, but {best} was best':36}  hand {mistake.hand}  {mistake.file}:{mistake.line}"
    ) + "".join(
        f"  ({names[each.seat]} is given {each.share:.0%} of hands)"
        for each in mistake.assumed_ranges
    )


def _describe_leak(leak: Leak) -> str:
    worst = ", ".join(f"{each.cards} in hand {each.hand}" for each in leak.worst)
    return (
        f"{leak.cost_per_100_hands:8.2f}  {leak.position:5} {leak.depth:>8} bb  "
        f"{_name_situation(leak.situation):15}  {leak.mistakes:,} of {leak.decisions:,}: {worst}"
    )


def _name_situation(situation: str) -> str:
    """Some are named after an action, which would read as the one that was played."""
    named = {
        "push": "first in",
        "open": "first in",
        "call": "facing a push",
        "overcall": "facing pushes",
    }
    return named.get(situation, situation.replace("_", " "))


def _as_options(detail: str) -> str:
    return _OPTION_NAME.sub(lambda found: "--" + found[0].replace("_", "-"), detail)


def describe_fault(fault: Fault) -> str:
    """Return the fault's detail, after the option that it is about."""
    name = str(fault.path[0]) if fault.path else "text"
    return fault.detail if name == "text" else f"--{name.replace('_', '-')}: {fault.detail}"


def echo(line: str, *, err: bool = False) -> None:
    """Print a line. A file's name or text must not steer the terminal."""
    click.echo("".join(each if each.isprintable() else "\ufffd" for each in line), err=err)
