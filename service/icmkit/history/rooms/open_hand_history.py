"""Open Hand History, the JSON format at https://hh-specs.handhistory.org."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from icmkit.errors import quoted
from icmkit.history.documents import PLAIN_FIELD, checking_shape, load_json, read_number
from icmkit.history.hands import Knockout, SkipError
from icmkit.history.knockouts import read_event_name
from icmkit.history.replay import replay
from icmkit.history.transcript import (
    Move,
    Occupant,
    Room,
    Transcript,
    WrittenSeat,
    read_cards,
    read_time,
    require_game,
)

_STREETS = {"preflop": 0, "flop": 1, "turn": 2, "river": 3, "showdown": 3}
_VERBS = {
    "post ante": "ante",
    "post sb": "small_blind",
    "post bb": "big_blind",
    "fold": "fold",
    "check": "check",
    "call": "call",
    "bet": "add",
}
_MOVE_NO_CHIPS = (
    "dealt cards",
    "dealt card",
    "shows cards",
    "mucks cards",
    "sits down",
    "stands up",
    "added chips",
)
# A site may put fields of its own, such as an id, before the hand.
_START = r"\{\s{0,99}(?:" + PLAIN_FIELD + r'){0,9}"ohh"\s{0,9}:'


def _read(text: str) -> Transcript:
    """Writers differ on whether a raise is what it adds or its total, so the chips decide."""
    hand = _transcribe(text, "add")
    try:
        replay(hand, "", 0)
    except SkipError:
        return _transcribe(text, "raise_to")
    return hand


def _transcribe(text: str, raise_verb: str) -> Transcript:
    with _opened(text) as written:
        event = written.get("tournament_info") or {}
        require_game(
            is_no_limit_holdem=written["game_type"].lower() == "holdem"
            and written["bet_limit"]["bet_type"].upper() == "NL",
            is_tournament=written.get("tournament", bool(event)),
        )
        names = {player["id"]: _text(player["name"]) for player in written["players"]}
        hand = Transcript(
            id=_text(written["game_number"]),
            tournament=_text(event.get("tournament_number") or event.get("name") or "") or None,
            table=_text(written.get("table_name") or "") or None,
            time=read_time(written.get("start_date_utc") or ""),
            knockout=_read_knockout(event),
            button=written.get("dealer_seat") and int(written["dealer_seat"]),
            small_blind=read_number(written.get("small_blind_amount") or 0),
            big_blind=read_number(written.get("big_blind_amount") or 0),
            seats=_seats_of(written),
            hero=names.get(written.get("hero_player_id")),
        )
        for each in written["rounds"]:
            _record_round(hand, each, names, _VERBS | {"raise": raise_verb})
        for pot in written["pots"]:
            for win in pot["player_wins"]:
                hand.win(names[win["player_id"]], read_number(win["win_amount"]))
        hand.pot = sum(read_number(pot["amount"]) for pot in written["pots"])
        return hand


def _read_knockout(event: Any) -> Knockout | None:
    named = read_event_name(f"{event.get('name')} {event.get('flags')}")
    is_paid_for = read_number(
        event.get("bounty_value_amount") or event.get("bounty_fee_amount") or 0
    )
    return named or (Knockout(format="unknown") if is_paid_for else None)


def _record_round(
    hand: Transcript, written: Any, names: dict[object, str], verbs: dict[str, str]
) -> None:
    street = _STREETS[written["street"].lower()]
    if street:
        cards = read_cards(" ".join(written.get("cards") or ()))
        hand.board += cards[len(hand.board) :] if cards[: len(hand.board)] == hand.board else cards
    for action in written.get("actions") or ():
        name, kind = names[action["player_id"]], action["action"].lower()
        hand.show(name, read_cards(" ".join(action.get("cards") or ())))
        if kind in verbs:
            amount = 0.0 if kind in ("fold", "check") else read_number(action["amount"])
            hand.moves.append(
                Move(name, verbs[kind], amount, street, action.get("is_allin") is True)
            )
        elif kind not in _MOVE_NO_CHIPS:
            raise SkipError("unsupported", f"The hand has the action {quoted(action['action'])}.")


def _list_seats(text: str) -> list[WrittenSeat]:
    with _opened(text) as written:
        return [
            WrittenSeat(str(number), name, f"{stack:f}", f"{bounty:f}" if bounty else "")
            for number, name, stack, bounty in _seats_of(written)
        ]


def _seats_of(written: Any) -> list[Occupant]:
    return [
        Occupant(
            int(read_number(player["seat"])),
            _text(player["name"]),
            read_number(player["starting_stack"]),
            read_number(player.get("player_bounty") or 0) or None,
        )
        for player in written["players"]
    ]


def _text(value: object) -> str:
    """JSON can spell half of a character, which no reply can hold."""
    return str(value).encode(errors="replace").decode()


@contextmanager
def _opened(text: str) -> Iterator[Any]:
    with checking_shape():
        yield load_json(text)["ohh"]


ROOM = Room("Open Hand History", _START, re.compile('"pots"'), _read, _list_seats)
