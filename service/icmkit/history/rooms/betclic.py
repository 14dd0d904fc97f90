"""Betclic's own format, since it left iPoker. An uncalled bet counts among the winnings."""

import re

from icmkit.history.dialect import Dialect, read_blinds, split_lines
from icmkit.history.hands import Knockout, SkipError
from icmkit.history.knockouts import read_event_name
from icmkit.history.transcript import Room, Transcript, find, read_amount, read_time, require_game

_CLOCK = r"\d\d:\d\d:\d\d - "
_ACTOR = _CLOCK + "{name}: "
_DIALECT = Dialect(
    seat=r"Seat (?P<number>\d{1,4}): (?P<name>.+) \({amount}(?:, {bounty} bounty)?\)(?: \[.*\])?",
    before_name=_CLOCK,
    fold=_ACTOR + "Folds",
    ante=_ACTOR + "Posts Ante {amount}{all_in}",
    call=_ACTOR + "Calls {amount}{all_in}",
    check=_ACTOR + "Checks",
    raise_to=_ACTOR + "Raises to {amount}{all_in}",
    add=_ACTOR + "Bets {amount}{all_in}",
    small_blind=_ACTOR + "Posts SB {amount}{all_in}",
    big_blind=_ACTOR + "Posts BB {amount}{all_in}",
    won=r"{name} wins (?:main|\w+ side) pot of {amount}",
    shown=("{name}: {cards}", "{name} shows {cards}.*"),
    street=r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* {cards}",
)
_PLACE = re.compile(r" finished (\d{1,6})(?:st|nd|rd|th)\b")


def _read(text: str) -> Transcript:
    lines = split_lines(text)
    text = "\n".join(lines)
    heading = dict(re.findall(r"(?m)^([^:\n]+): (.*)", text.partition("*** PLAYERS")[0]))
    if missing := {"Game Mode", "Game Type", "Hand ID"} - heading.keys():
        raise SkipError("unreadable", f"The heading lacks the {min(missing)}.")
    require_game(
        is_no_limit_holdem=heading["Game Type"] == "NL Texas Hold'em",
        is_tournament="Cash" not in heading["Game Mode"],
    )
    kind = heading.get("Tournament Type", "")
    named = read_event_name(f"{kind} {heading.get('Game Name')}")
    button = find(r"(?m)^Seat (\d{1,4}): .*\) \[BTN", text)
    hand = Transcript(
        id=heading["Hand ID"],
        tournament=heading.get("Game ID"),
        table=heading.get("Table ID"),
        time=read_time(heading.get("Date & Time", "")),
        # An SKO multiplies each bounty by a random number.
        knockout=Knockout(format="mystery") if kind == "SKO" else named,
        players_left=max(map(int, _PLACE.findall(text)), default=None),
        button=int(button) if button else None,
        hero=find(r"(?m)^Seat \d+: (.+) \([^(]*\) \[[A-Z ]*Hero\]$", text),
        pot=read_amount(heading["Total Pot"]) if "Total Pot" in heading else None,
    )
    read_blinds(hand, heading.get("Blinds"))
    return _DIALECT.read(lines, hand)


ROOM = Room(
    "Betclic", r"\*\*\* HEADER \*\*\*", re.compile(r" pot of \W?\d"), _read, _DIALECT.list_seats
)
