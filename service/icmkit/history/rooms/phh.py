"""PHH, the TOML format at https://phh.readthedocs.io.

It states no posts, calls or winnings, so pokerkit plays each hand to find them.
"""

import re
import tomllib
import warnings
from collections import deque
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from icmkit.history.documents import checking_shape, read_number
from icmkit.history.hands import SkipError, inconsistent
from icmkit.history.knockouts import read_event_name
from icmkit.history.transcript import (
    MAX_SEATS,
    Move,
    Occupant,
    Room,
    Transcript,
    find,
    read_cards,
    read_time,
    require_game,
)

if TYPE_CHECKING:
    from pokerkit import State

_REQUIRED = ("variant", "antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions")
_OTHER_LINE = r"(?:[#\[]|\w++ *+=).*+\s{1,9}+"  # A comment, a table's name or a field.
_START = rf"(?<![^\n])(?:{_OTHER_LINE}){{0,30}}?(?:{'|'.join(_REQUIRED)}) *+="
_KEY = re.compile(r"\s*+(\w++) *+=")
_MAX_DOTS = 1000  # TOML's dotted keys take quadratic time.
_MAX_ACTIONS = 500


def _split(text: str) -> Iterator[tuple[int, str]]:
    """A hand starts at its table's name, or else at a field that the last hand already has."""
    lines, start = text.split("\n"), 0
    keys: set[str] = set()
    for at, line in enumerate(lines):
        key = found[1] if (found := _KEY.match(line)) else None
        if keys and (line.startswith("[") or key in keys):
            yield start, "\n".join(lines[start:at])
            start, keys = at, set()
        if key:
            keys.add(key)
    yield start, "\n".join(lines[start:])


def _read(text: str) -> Transcript:
    with checking_shape():
        label, written = _load(text)
        event = str(written.get("event", ""))
        is_money = written.keys() & {"currency", "currency_symbol"} or "cash game" in event.lower()
        require_game(
            is_no_limit_holdem=written["variant"] == "NT",
            is_tournament="level" in written or not is_money,
        )
        small, big, *straddles = map(read_number, written["blinds_or_straddles"])
        if any(straddles):
            raise SkipError("unsupported", "The hand has a straddle.")
        hand = Transcript(
            id=str(written.get("hand", label)),
            tournament=event or None,
            table=str(written.get("table", "")) or None,
            time=read_time(
                "{}-{}-{} {}".format(*map(written.get, ("year", "month", "day", "time")))
            ),
            knockout=read_event_name(event),
            small_blind=small if big else 0.0,
            big_blind=big or small,
            seats=_list_players(written),
            is_listed_clockwise=True,
        )
        names = [seat.name for seat in hand.seats]
        _record(hand, _play(written))
        if "_hero" in written:
            hand.hero = str(written["_hero"])
        if "finishing_stacks" in written:
            stacks = map(read_number, written["finishing_stacks"])
            hand.balances = dict(zip(names, stacks, strict=True))
        return hand


def _load(text: str) -> tuple[str, Any]:
    """Return a hand's name in a file of many, and its fields."""
    if text.count(".") > _MAX_DOTS:
        raise SkipError("unsupported", "The hand is too long.")
    try:
        document = tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        if line := find(r"at line (\d+)", str(error)):
            raise SkipError("unreadable", f"The TOML breaks on its line {line}.") from None
        raise SkipError("cut_off", "The text stops before its result.") from None
    return next(iter(document.items())) if len(document) == 1 else ("1", document)


def _list_players(written: Any) -> list[Occupant]:
    stacks = list(map(read_number, written["starting_stacks"]))
    if len(stacks) > MAX_SEATS:
        raise SkipError("unsupported", f"The table has over {MAX_SEATS} seats.")
    numbers = range(1, len(stacks) + 1)
    names = written.get("players") or [f"p{number}" for number in numbers]
    return [
        Occupant(int(read_number(number)), str(name), stack)
        for number, name, stack in zip(written.get("seats") or numbers, names, stacks, strict=True)
    ]


def _play(written: Any) -> "State":
    from pokerkit import HandHistory  # It takes a third of a second to load.

    if len(written["actions"]) > _MAX_ACTIONS:
        raise SkipError("unsupported", "The hand is too long.")
    for amount in (written["min_bet"], *written["antes"]):
        read_number(amount)
    warnings.filterwarnings("ignore", module="pokerkit")  # The replay makes its own checks.
    history = HandHistory(
        **{key: written[key] for key in _REQUIRED},
        ante_trimming_status=bool(written.get("ante_trimming_status")),
    )
    try:
        [state] = deque(history, maxlen=1)
    except (AssertionError, KeyError, ValueError):
        raise inconsistent("The actions cannot be played as they are written.") from None
    if state.status:
        raise SkipError("cut_off", "The text stops before its result.")
    return state


def _record(hand: Transcript, state: "State") -> None:
    import pokerkit

    names = [seat.name for seat in hand.seats]
    # Heads-up, the first player has the second blind.
    big_blind = int(bool(hand.small_blind) != (len(names) == 2))
    face_up = []
    for step in state.operations:
        name, street = names[getattr(step, "player_index", 0)], max(len(hand.board) - 2, 0)
        match step:
            case pokerkit.AntePosting(amount=amount):
                hand.moves.append(Move(name, "ante", float(amount)))
            case pokerkit.BlindOrStraddlePosting(player_index=at, amount=amount):
                verb = "big_blind" if at == big_blind else "small_blind"
                hand.moves.append(Move(name, verb, float(amount)))
            case pokerkit.Folding():
                hand.moves.append(Move(name, "fold", street=street))
            case pokerkit.CheckingOrCalling(amount=amount):
                hand.moves.append(Move(name, "call", float(amount), street))
            case pokerkit.CompletionBettingOrRaisingTo(amount=amount):
                hand.moves.append(Move(name, "raise_to", read_number(amount), street))
            case pokerkit.HoleDealing(cards=cards):
                hand.show(name, _read_known(cards))
                face_up += [name] * (name in hand.cards)
            case pokerkit.HoleCardsShowingOrMucking(hole_cards=cards):
                hand.show(name, _read_known(cards))
            case pokerkit.BoardDealing(cards=cards):
                hand.board += _read_known(cards)
            case pokerkit.ChipsPulling(amount=amount):
                hand.win(name, float(amount))
    hand.hero = face_up[0] if len(face_up) == 1 else None
    is_showdown = sum(move.verb == "fold" for move in hand.moves) < len(names) - 1
    if is_showdown and hand.won.keys() - hand.cards.keys():
        raise SkipError("unsupported", "The showdown does not give the winner's cards.")


def _read_known(cards: tuple[object, ...]) -> list[str]:
    return read_cards(" ".join(card for card in map(repr, cards) if "?" not in card))


ROOM = Room("PHH", _START, re.compile("="), _read, split=_split)
