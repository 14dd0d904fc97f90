"""PokerStars, and the rooms and converters that copy its format."""

import re
from typing import Any

from icmkit.history.dialect import NUMBER, Dialect, read_blinds, split_lines
from icmkit.history.hands import Knockout
from icmkit.history.knockouts import cash_share, read_event_name
from icmkit.history.transcript import Room, Transcript, find, read_amount, read_time, require_game

WORDING: dict[str, Any] = {
    "seat": r"Seat (?P<number>\d{1,4}): (?P<name>.+) \({amount} in chips(?:, {bounty} bounty)?\)"
    r"(?P<away>.*(?:out of hand|sitting out))?.*",
    "before_name": r"Dealt to |Uncalled bet \({number}\) returned to |Seat \d+: ",
    "fold": "{name}: folds(?: {cards})?",
    "ante": "{name}: posts (?:the |an |big blind )?ante (?:of )?{amount}{all_in}",
    "call": "{name}: calls {amount}{all_in}",
    "check": "{name}: checks",
    "raise_to": "{name}: raises (?:{number} )?to {amount}{all_in}",
    "add": "{name}: bets {amount}{all_in}",
    "small_blind": "{name}: posts small blind {amount}{all_in}",
    "big_blind": "{name}: posts big blind {amount}{all_in}",
    "dealt_to_hero": "Dealt to {name} {cards}",
    "returned": r"Uncalled bet \({amount}\) returned to {name}",
    "won": r"{name} collected {amount} from (?:the )?(?:main |side[ -])?pot[-\d ]*",
    "won_in_summary": r"Seat \d+: {name}{position} (?:showed {cards} and )?"
    r"(?:won|collected) \({amount}\)(?!.*won \().*",
    "shown": (
        "{name}: shows {cards}.*",
        r"Seat \d+: {name}{position} (?:showed|mucked) {cards}.*",
    ),
    "dealt": r"Seat \d+: {name}{position} folded .*",
    "straddle": "{name}: (?:posts )?straddle.*",
    "street": r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* (?P<cards>.*)",
    "board": "Board {cards}",
    "pot": r"Total pot {amount}(?: \D.*)?",
}
_DIALECT = Dialect(**WORDING)
# The game comes last before the level, after a tournament's name that may hold anything.
_GAME = re.compile(r"(?<!6\+ )(?:Hold'?em|NLH) No Limit\)?(?: +-| +\(|$)")
_ALL_IN_OR_FOLD = re.compile(r"(?i:all.?in or fold)|\bAoF\b")
_BUY_IN = re.compile(rf", (?:Zoom )?({NUMBER})\+({NUMBER})\+{NUMBER}")  # Prizes, bounty and fee.
_PLACE = re.compile(r" finished the tournament in (\d{1,6})\w\w place")
_FIXED = re.compile(rf" (?:wins|split) the ({NUMBER}) bounty for eliminating ")
_PROGRESSIVE = re.compile(
    rf" wins ({NUMBER}) for (?:eliminating|splitting the elimination of) .+ "
    rf"and their own bounty increases by ({NUMBER}) to "
)


def _read(text: str) -> Transcript:
    lines = split_lines(text)
    heading, tournament = lines[0], find(r"Tournament (?:\(.*\))?#(\w+)", lines[0])
    require_game(is_no_limit_holdem=_GAME.search(heading), is_tournament=tournament)
    hand = Transcript(
        id=find(r"#(\w+)", heading) or "",
        tournament=tournament,
        table=find(r"^Table (?:ID )?'(.*)'", "".join(lines[1:2])),
        time=read_time(heading),
        all_in_or_fold=bool(_ALL_IN_OR_FOLD.search(heading)),
    )
    read_blinds(hand, find(rf"No Limit.*?\(({NUMBER}/{NUMBER})", heading))
    _DIALECT.read(lines, hand)
    results = "\n".join(
        line
        for line in lines[1:]
        if ("eliminat" in line or " finished the " in line) and ' said, "' not in line
    )
    hand.players_left = max(map(int, _PLACE.findall(results)), default=None)
    hand.knockout = _read_knockout(heading, results, any(seat.bounty for seat in hand.seats))
    return hand


def _read_knockout(heading: str, results: str, lists_bounties: bool) -> Knockout | None:
    """PokerStars lists bounties only if they are progressive. Those who copy it may differ."""
    is_own, named = heading.startswith("PokerStars"), read_event_name(heading)
    if named and named.format == "mystery":
        return named
    buy_in = _BUY_IN.search(heading) if is_own else None
    prize, start = map(read_amount, buy_in.groups()) if buy_in else (0, 0)
    parts = {"prize_buy_in": prize, "starting_bounty": start} if start else {}
    if paid := _PROGRESSIVE.search(results):
        share = cash_share(*map(read_amount, paid.groups()))
        return Knockout(format="progressive", bounty_cash_share=share, **parts)
    won = {read_amount(each) for each in _FIXED.findall(results)}
    if start and results and not lists_bounties and won != {start}:
        return Knockout(format="mystery", **parts)  # A knockout paid another amount, or none yet.
    if won:
        return Knockout(format="fixed", bounty_cash_share=1.0, **parts)
    if is_own and lists_bounties:
        return Knockout(format="progressive", **parts)
    return Knockout(format="unknown", **parts) if start else named


ROOM = Room(
    "PokerStars",
    r"(?:PokerStars(?: Zoom| Home Game)? (?:Hand|Game) #\w+:"
    r"|(?<![^\n])[A-Z][\w .]{1,24} Hand #\w+:(?=.{0,200}Hold'em No Limit))",
    re.compile(r"\*\*\* SUMMARY \*\*\*"),
    _read,
    _DIALECT.list_seats,
)
