"""Winamax, which counts an uncalled bet among the winnings."""

import re

from icmkit.history.dialect import NUMBER, Dialect, read_blinds, split_lines
from icmkit.history.hands import Knockout
from icmkit.history.knockouts import read_event_name
from icmkit.history.transcript import Room, Transcript, find, read_amount, read_time, require_game

_DIALECT = Dialect(
    seat=r"Seat (?P<number>\d{1,4}): (?P<name>.+) \({amount}(?:, {bounty} bounty)?\)",
    before_name=r"Dealt to |Seat \d+: ",
    fold="{name} folds",
    ante="{name} posts ante {amount}{all_in}",
    call="{name} calls {amount}{all_in}",
    check="{name} checks",
    raise_to="{name} raises (?:{number} )?to {amount}{all_in}",
    add="{name} bets {amount}{all_in}",
    small_blind="{name} posts small blind {amount}{all_in}",
    big_blind="{name} posts big blind {amount}{all_in}",
    dealt_to_hero="Dealt to {name} {cards}",
    won=r"{name} collected {amount} from (?:main |side )?pot[\d ]*",
    won_in_summary=r"Seat \d+: {name}{position} (?:showed {cards} and )?won {amount}(?: w.*)?",
    shown="{name} shows {cards}.*",
    street=r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* (?P<cards>.*)",
    board="Board: {cards}",
    pot=r"Total pot {amount}(?: \|.*)?",
)


def _read(text: str) -> Transcript:
    lines = split_lines(text)
    event, _, heading = lines[0].rpartition("HandId:")
    require_game(
        is_no_limit_holdem=" - holdem no limit" in heading.lower(),
        is_tournament=event.startswith("Winamax Poker - Tournament"),
    )
    table = find("^Table: '(.*)'", "".join(lines[1:2]))
    hand = Transcript(
        id=find(r"#([\w-]+)", heading) or "",
        tournament=find(r"\((\d+)\)#\d+$", table or "") or find('"(.*)"', event),
        table=table,
        time=read_time(heading),
    )
    read_blinds(hand, find(r"([^/(]+/[^/(]+)\)", heading))  # After the ante, if there is one.
    _DIALECT.read(lines, hand)
    hand.knockout = read_event_name(event)
    is_mystery = hand.knockout and hand.knockout.format == "mystery"
    if any(seat.bounty for seat in hand.seats) and not is_mystery:
        hand.knockout = Knockout(format="progressive")
    if hand.knockout and (paid := find(rf"buyIn: ({NUMBER}) \+ {NUMBER} level", event)):
        hand.knockout = Knockout(format=hand.knockout.format, buy_in=read_amount(paid) or None)
    return hand


ROOM = Room(
    "Winamax",
    "Winamax Poker - (?!Tournament summary)",
    re.compile(r"\*\*\* SUMMARY \*\*\*"),
    _read,
    _DIALECT.list_seats,
)
