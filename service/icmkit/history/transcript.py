"""What a room wrote about one hand, in terms that all rooms share, before any of it is checked."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from icmkit.errors import quoted
from icmkit.history.hands import Knockout, SkipError, inconsistent
from icmkit.history.summaries import TournamentSummary

MAX_SEATS = 10
POSTS = ("ante", "small_blind", "big_blind")

_AMOUNT = re.compile(
    r"(\d{1,15}|\d{1,3}(?:[,.' \xa0\u202f]\d{2,3}){0,3}?[,.' \xa0\u202f]\d{3})"
    r"(?:[.,](\d\d?))?"
)
_CURRENCY = " \xa0$€£₹¥₮"
_BRACKETED, _WORD = re.compile(r"\[([^][]*)\]"), re.compile(r"\w+")
_RANKS = {rank: rank for rank in "23456789TJQKA"} | {"10": "T"}
# 888poker's German client translates the suits and nothing else.
_SUITS = {suit: suit for suit in "cdhs"} | {"kreuz": "c", "karo": "d", "herz": "h", "pik": "s"}
# iPoker writes the suit first.
_CARDS = {
    spelling.lower(): _RANKS[rank] + _SUITS[suit]
    for rank, suit in product(_RANKS, _SUITS)
    for spelling in (rank + suit, suit + rank)
}
_FACE_DOWN = ("x", "xx")


class Occupant(NamedTuple):
    """A player at the table, who may not have been dealt in."""

    number: int
    name: str
    stack: float
    bounty: float | None = None


class WrittenSeat(NamedTuple):
    """A seat as text, for `/import`, which has its own rules for numbers."""

    number: str
    name: str
    stack: str
    bounty: str = ""

    def read(self) -> Occupant:
        """Return the seat with its numbers read."""
        bounty = read_amount(self.bounty) if self.bounty else None
        return Occupant(int(read_amount(self.number)), self.name, read_amount(self.stack), bounty)


class Move(NamedTuple):
    """A post or an action.

    The verb is one of `POSTS`, `fold`, `check`, `call`, `add` (any other way to put in `amount`
    more), or `raise_to` (where `amount` is the player's total for the street).
    """

    name: str
    verb: str
    amount: float = 0.0
    street: int = 0  # From 0 for preflop.
    says_all_in: bool = False


@dataclass(kw_only=True)
class Transcript:
    """Everything that a hand states. What the room does not write stays empty."""

    id: str
    tournament: str | None = None
    table: str | None = None
    time: tuple[int, ...] = ()  # From the year down.
    knockout: Knockout | None = None
    all_in_or_fold: bool = False
    players_left: int | None = None
    button: int | None = None
    small_blind: float = 0.0
    big_blind: float = 0.0
    seats: list[Occupant] = field(default_factory=list)
    is_listed_clockwise: bool = False  # Otherwise the seats' numbers give their order.
    dealt_in: set[str] = field(default_factory=set)  # Besides those who post or act.
    hero: str | None = None
    cards: dict[str, list[str]] = field(default_factory=dict)
    board: list[str] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    won: dict[str, float] = field(default_factory=dict)  # With or without an uncalled bet.
    # The rest only repeats what follows from the above, and so checks it.
    returned: dict[str, float] = field(default_factory=dict)
    won_in_summary: dict[str, float] = field(default_factory=dict)
    balances: dict[str, float] = field(default_factory=dict)
    pot: float | None = None

    def show(self, name: str, cards: list[str]) -> None:
        """Record a player's cards, unless only one was shown."""
        if len(cards) > 2:
            raise other_game()
        if len(cards) == 2 and sorted(self.cards.setdefault(name, cards)) != sorted(cards):
            raise inconsistent(f"{quoted(name)} is shown with two different hands.")

    def win(self, name: str, amount: float) -> None:
        """Record that a player took a pot, or a part of one."""
        self.won[name] = self.won.get(name, 0.0) + amount


class Room(NamedTuple):
    """How to find and read one room's hands, or its summaries."""

    name: str
    start: str  # A pattern for the first characters of a hand.
    end: re.Pattern[str]  # Found in a hand's last paragraph, and only if the hand was finished.
    read: Callable[[str], Transcript | TournamentSummary]
    # From any part of a hand of any game.
    list_seats: Callable[[str], list[WrittenSeat]] = lambda _: []
    # For a format of whole files, which `start` finds by any of their parts. It yields each hand's
    # text, after the number of lines above it.
    split: Callable[[str], Iterator[tuple[int, str]]] | None = None


def other_game() -> SkipError:
    """Return the error for a hand of another game, for the caller to raise."""
    return SkipError("other_game", "This hand is not no-limit hold'em.")


def require_game(*, is_no_limit_holdem: object, is_tournament: object) -> None:
    """Skip the hand unless it is from a no-limit hold'em tournament."""
    if not is_no_limit_holdem:
        raise other_game()
    if not is_tournament:
        raise SkipError("cash_game", "This hand is from a cash game, not a tournament.")


def read_amount(text: str) -> float:
    """Read chips or money. No room writes three decimals, so three digits are thousands.

    >>> [read_amount(each) for each in ("$1,500", "298.064 $", "1 123 698", "292.50", "13,95")]
    [1500.0, 298064.0, 1123698.0, 292.5, 13.95]
    """
    if not (found := _AMOUNT.fullmatch(text.strip(_CURRENCY))):
        raise SkipError("unreadable", f"{quoted(text)} is not an amount.")
    whole = found[1] if found[1].isdigit() else "".join(filter(str.isdigit, found[1]))
    return float(f"{whole}.{found[2] or 0}")


def read_cards(text: str) -> list[str]:
    """Return the cards that are face up: those in brackets, or in all of a text that has none.

    >>> read_cards("[ 10d, As ] [C2] (2 players)"), read_cards("X X")
    (['Td', 'As', '2c'], [])
    """
    words = _WORD.findall(" ".join(_BRACKETED.findall(text) or [text]).lower())
    try:
        return [_CARDS[word] for word in words if word not in _FACE_DOWN]
    except KeyError:
        detail = f"The cards {quoted(text)} are not written in English."
        raise SkipError("unreadable", detail) from None


def read_time(text: str) -> tuple[int, ...]:
    """Return the first date and time that starts with its year.

    >>> read_time("Level V - 2025/03/01 9:00:30 ET")
    (2025, 3, 1, 9, 0, 30)
    """
    found = re.search(r"(\d{4})[/-](\d\d?)[/-](\d\d?)\D{1,3}(\d\d?):(\d\d?)(?::(\d\d?))?", text)
    return tuple(map(int, found.groups("0"))) if found else ()


def find(pattern: str, text: str) -> str | None:
    """Return the first group of the pattern's first match."""
    return found[1] if (found := re.search(pattern, text)) else None
