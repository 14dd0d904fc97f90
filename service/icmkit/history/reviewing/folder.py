"""Sort the hands of many files into tournaments, and keep them on disk until their turn."""

import pickle
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import IO, Any, NamedTuple

from icmkit.core.wording import counted
from icmkit.errors import InputError, quoted, refusal
from icmkit.history.hands import PlayedHand, Skipped
from icmkit.history.reading import NO_HAND, History, read_history
from icmkit.history.reviewing.files import HistoryFile, as_text
from icmkit.history.summaries import TournamentSummary

_Key = tuple[str, str | None]  # A room and its name for a tournament.

_NOT_TEXT = re.compile("[\0\ufffd]")
_NUMBER = re.compile(r"\S*\d{4}\S*|\d+")


@dataclass(eq=False)
class ReadFile:
    """What one file turned out to hold."""

    index: int
    name: str | None
    hands: int = 0
    error: InputError | OSError | None = None
    skipped_at: int | None = None  # In the spool.


class FiledHand(NamedTuple):
    """A hand, and where it is."""

    file: ReadFile
    hand: PlayedHand


class Tournament(NamedTuple):
    """One tournament's hands from every file, oldest first and each once."""

    hands: list[FiledHand]
    repeats: list[tuple[ReadFile, Skipped]]
    summary: TournamentSummary | None


class Folder:
    """Some files, read. A file without a hand of the hero's or a summary has an `error`."""

    def __init__(self, files: Iterable[HistoryFile], hero: str | None, spool: IO[bytes]) -> None:
        self.files: list[ReadFile] = []
        self._spool, self.hero = spool, hero
        self._parts: dict[_Key, list[tuple[str, ReadFile, int]]] = defaultdict(list)
        self._summaries: dict[_Key, TournamentSummary] = {}
        for name, content in files:
            self.files.append(file := ReadFile(len(self.files), name))
            try:
                if isinstance(content, Exception):
                    raise content
                self._add(file, content)
            except (InputError, OSError) as error:
                file.error = error.with_traceback(None)  # It would keep the file in memory.

    def list_skipped(self, file: ReadFile) -> list[Skipped]:
        """Return the parts of a file that are no hand to review."""
        return [] if file.skipped_at is None else list(self._load(file.skipped_at))

    def list_tournaments(self) -> Iterator[Tournament]:
        """Yield them from the oldest on."""
        for key in sorted(self._parts, key=lambda key: min(part[0] for part in self._parts[key])):
            firsts: dict[object, FiledHand] = {}
            repeats = []
            for _, file, offset in self._parts[key]:
                for hand in self._load(offset):
                    first = firsts.setdefault(hand.identity, FiledHand(file, hand))
                    if first.file is not file:
                        detail = f"This hand is on line {first.hand.line} of {first.file.name} too."
                        repeat = Skipped(
                            file=file.name, line=hand.line, code="repeated", detail=detail
                        )
                        repeats.append((file, repeat))
            # A name is used again every day, so only a number joins files.
            has_number = bool(_NUMBER.fullmatch(key[1] or ""))
            runs = defaultdict(list)
            for each in sorted(firsts.values(), key=lambda each: each.hand.order):
                runs[None if has_number else each.file].append(each)
            for hands in runs.values():
                yield Tournament(hands, repeats, self._summaries.get(key))
                repeats = []

    def _add(self, file: ReadFile, content: str | bytes) -> None:
        text = as_text(content)
        history = read_history(text)
        for summary in history.summaries:
            key = summary.room, summary.tournament
            known = self._summaries.get(key, summary)  # An earlier one may have been saved too.
            self._summaries[key] = max(
                summary, known, key=lambda each: (each.entries or 0, bool(each.prizes))
            )
        if history.hands:
            _check_hero(history.hands, self.hero)
        elif not history.summaries:
            raise refusal("nothing_found", _explain_nothing(text, history))
        file.hands = len(history.hands)
        file.skipped_at = self._save([replace(each, file=file.name) for each in history.skipped])
        tournaments = defaultdict(list)
        for hand in history.hands:
            tournaments[hand.room, hand.tournament].append(hand)
        for played, hands in tournaments.items():
            self._parts[played].append((hands[0].time or "", file, self._save(hands)))

    def _save(self, value: object) -> int:
        offset = self._spool.tell()
        pickle.dump(value, self._spool)
        return offset

    def _load(self, offset: int) -> Any:
        self._spool.seek(offset)
        return pickle.load(self._spool)


def find_hero(hand: PlayedHand, name: str | None) -> int | None:
    """Return the seat of the player with that name, or else of whoever saved the history."""
    if name is None:
        return hand.hero
    return hand.names.index(name) if name in hand.names else None


def _check_hero(hands: list[PlayedHand], name: str | None) -> None:
    if any(find_hero(hand, name) is not None for hand in hands):
        return
    if name is None:
        detail = "The history shows nobody's own cards. Name a hero to review."
        raise refusal("no_hero", detail, "hero")
    detail = f"Nobody is named {quoted(name)}. Spell the name as the history does."
    raise refusal("unknown_id", detail, "hero")


def _explain_nothing(text: str, history: History) -> str:
    codes = Counter(each.code for each in history.skipped if each.code != "not_a_hand")
    if not codes:
        if not text.strip():
            return "The file is empty."
        if _NOT_TEXT.search(text):
            return "The file is not text. Give hand histories, or a zip archive of them."
        return NO_HAND
    [(code, count)] = codes.most_common(1)
    first = next(each for each in history.skipped if each.code == code)
    return (
        f"No hand could be read. {counted(count, 'hand')} failed as the one on line "
        f"{first.line:,} did: {first.detail} Only no-limit hold'em tournaments are reviewed."
    )
