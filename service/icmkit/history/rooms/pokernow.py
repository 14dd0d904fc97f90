"""PokerNow's log of a table, a CSV file with the newest row first.

Only the whole log tells whose it is and what was played, so each hand is written out with that.
"""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from icmkit.core.progress import checkpoint
from icmkit.history.dialect import Dialect, read_blinds, split_lines
from icmkit.history.hands import SkipError
from icmkit.history.transcript import Room, Transcript, find, read_time, require_game

_ALL_IN = "(?P<all_in> and go all in)?"
_DIALECT = Dialect(
    seat=r'#(?P<number>\d{1,4}) "(?P<name>.+)" \({amount}\)',
    before_name='(?:Dealt to |Uncalled bet of {number} returned to )?"',
    fold='"{name}" folds',
    ante='"{name}" posts an ante of {amount}' + _ALL_IN,
    check='"{name}" checks',
    raise_to='"{name}" (?:bets|calls|raises to) {amount}' + _ALL_IN,  # A call is a total too.
    small_blind='"{name}" posts a small blind of {amount}' + _ALL_IN,
    big_blind='"{name}" posts a big blind of {amount}' + _ALL_IN,
    dealt_to_hero='Dealt to "{name}" (?P<cards>.*)',
    returned='Uncalled bet of {amount} returned to "{name}"',
    won='"{name}" collected {amount} from pot(?: with .*)?',
    shown=r'"{name}" shows a (?P<cards>.*)\.',
    straddle='"{name}" posts a straddle.*',
    street="(?i:flop|turn|river): (?P<cards>.*)",
)
_MIN_ROW_LENGTH = 20  # Even its time takes more.
_MAX_ROW_LENGTH = 2000
_HEADER = r'"?entry"?[,;\t]"?at"?[,;\t]'
_TIME = re.compile(r'([,;\t])"?(\d{4}-\d\d-\d\d[T ][\d:]{8})')
_SUITS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
_SUIT = re.compile("(?<=[0-9JQKA])([♣♦♥♠])\ufe0f?")
_PLAYER_ID = re.compile(r' @ [\w-]{1,20}(?=")')
_FIRST, _LAST, _STACKS = "-- starting hand #", "-- ending hand #", "Player stacks: "
_NEW_BLIND = re.compile(r"(?m)^The game's (small|big) blind was changed from \d+ to (\d+)\.$")
_ONLY_IN_CASH = re.compile(r"posts a (?:straddle|miss|(?:small|big) blind of \d+\.\d)")


class _Row(NamedTuple):
    above: int
    entry: str
    time: str


def _split(text: str) -> Iterator[tuple[int, str]]:
    for rows in _read_logs(text):
        groups = [(group[0], _write_out(group)) for group in _group_by_hand(rows)]
        hero = _find_hero([written for _, written in groups])
        # A log has no name for its game, so its first hand's time stands for one.
        start = next((row.time for row in rows if row.entry.startswith(_FIRST)), "")
        game = "Cash game" if _is_cash(rows) else f"Game of {start}"
        level: dict[str, str] = {}
        for first, written in groups:
            if hero:
                written = written.replace("\nYour hand is ", f'\nDealt to "{hero}" ', 1)
            if _FIRST in written or _LAST in written:
                blinds = f"{level.get('small')}/{level.get('big')}"
                yield first.above, f"{game}\n{first.time} {blinds}\n{written}"
            level.update(_NEW_BLIND.findall(written))


def _read_logs(text: str) -> Iterator[list[_Row]]:
    """Yield each log's rows, oldest first. Each is read alone, so a broken quote costs no other."""
    logs: list[list[_Row]] = [[]]
    for above, line in enumerate(each[:_MAX_ROW_LENGTH].strip() for each in text.split("\n")):
        if re.match(_HEADER, line):
            logs.append([])
        elif len(line) >= _MIN_ROW_LENGTH:
            checkpoint()
            delimiter, time = found.groups() if (found := _TIME.search(line)) else (",", "")
            entry = next(csv.reader([line], delimiter=delimiter))[0]
            entry = _SUIT.sub(lambda suit: _SUITS[suit[1]], _PLAYER_ID.sub("", entry.strip()))
            logs[-1].append(_Row(above, entry, time.replace("T", " ")))
    for rows in logs:
        times = [row.time for row in rows if row.time]
        yield rows if times[:1] < times[-1:] else rows[::-1]


def _group_by_hand(rows: list[_Row]) -> list[list[_Row]]:
    """Return the hands and the runs of rows between them. Cards may be shown after a hand ends."""
    groups: list[list[_Row]] = []
    is_over = False
    for row in rows:
        if not groups or row.entry.startswith(_FIRST) or (is_over and " shows a " not in row.entry):
            groups.append([])
            is_over = False
        is_over |= row.entry.startswith(_LAST)
        groups[-1].append(row)
    return groups


def _write_out(hand: list[_Row]) -> str:
    return "\n".join(row.entry.removeprefix(_STACKS).replace(") | #", ")\n#") for row in hand)


def _is_cash(rows: list[_Row]) -> bool:
    """Tournaments are also run at tables where players buy in, but there the blinds go up."""
    log = "\n".join(row.entry for row in rows)
    big_blinds = set(re.findall(r"(?m)posts a big blind of (\d+)$", log))
    return bool(_ONLY_IN_CASH.search(log)) or ("The admin approved" in log and len(big_blinds) < 2)


def _find_hero(hands: list[str]) -> str | None:
    """Return the one player who can have held the cards of `Your hand is`, if there is one."""
    proved: set[str] = set()
    possible: set[str] | None = None
    for hand in hands:
        if own := find(r"(?m)^Your hand is (\w+, \w+)$", hand):
            seated = set(re.findall(r'(?m)^#\d+ "(.+)" \(', hand))
            possible = seated if possible is None else possible & seated
            for name, cards in re.findall(r'(?m)^"(.+)" shows a (.*)\.$', hand):
                if set(cards.split(", ")) <= set(own.split(", ")):
                    proved.add(name)
                else:
                    possible.discard(name)
    names = proved or possible or set()
    return names.pop() if len(names) == 1 else None


def _read(text: str) -> Transcript:
    game, level, heading, *lines = text.split("\n", 3)
    if not heading.startswith(_FIRST):
        raise SkipError("unreadable", "The row that starts the hand is missing or damaged.")
    require_game(
        is_no_limit_holdem="(No Limit Texas Hold'em)" in heading, is_tournament=game != "Cash game"
    )
    hand = Transcript(id=find(r"#(\d+)", heading) or "", tournament=game, time=read_time(level))
    read_blinds(hand, level.rpartition(" ")[2])
    _DIALECT.read(split_lines("".join(lines)), hand)
    dealer = find(r'\(dealer: "(.+)"\)', heading)
    hand.button = next((seat.number for seat in hand.seats if seat.name == dealer), None)
    return hand


ROOM = Room(
    "PokerNow",
    rf'(?<![^\n])(?:{_HEADER}|"?-- (?:start|end)ing hand #)',
    re.compile(" collected "),
    _read,
    split=_split,
)
