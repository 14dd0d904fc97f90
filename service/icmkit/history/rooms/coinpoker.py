"""CoinPoker, whose formats from before and after 2026 both depart a little from PokerStars'."""

from typing import Any

from icmkit.history.dialect import NUMBER, Dialect, read_blinds, split_lines
from icmkit.history.knockouts import read_event_name
from icmkit.history.rooms import pokerstars
from icmkit.history.transcript import Transcript, find, read_time, require_game

_ALL_IN = "(?P<all_in> and is all-in| ALLIN)?"
_WORDING: dict[str, Any] = {
    "ante": "{name}: posts (?:the )?ante {amount}" + _ALL_IN,
    "small_blind": "{name}: posts small blind {amount}" + _ALL_IN,
    "big_blind": "{name}: posts big blind {amount}" + _ALL_IN,
    "add": (
        "{name}: (?:bets|(?P<all_in>ALLIN)) {amount}(?: and is all-in)?",
        "{name}: raises {amount} (?P<all_in>and is all-in)",
    ),
    "returned": (pokerstars.WORDING["returned"], "{name}: RETURN {amount}"),
    # The summary says that a player who was not dealt in folded, and leaves out side pots.
    "dealt": (),
    "won_in_summary": (),
}
_DIALECT = Dialect(**pokerstars.WORDING | _WORDING)


def _read(text: str) -> Transcript:
    lines = split_lines(text)
    heading, table = lines[0], "".join(lines[1:2])
    tournament = find(r"Tournament #(\d+)", heading) or find(r"^Tournament '.*' '(\d+)'", table)
    level = find(rf"(?:: NLH|(?<!6\+) Hold'em No Limit) \(({NUMBER}/{NUMBER})", heading)
    require_game(is_no_limit_holdem=level, is_tournament=tournament)
    hand = Transcript(
        id=find(r"#(\w+)", heading) or "",
        tournament=tournament,
        table=find("^Table '(.*)'", table),
        time=read_time(heading),
        knockout=read_event_name(f"{heading} {table}"),
    )
    read_blinds(hand, level)
    return _DIALECT.read(lines, hand)


ROOM = pokerstars.ROOM._replace(name="CoinPoker", start=r"CoinPoker Hand #\w+:", read=_read)
