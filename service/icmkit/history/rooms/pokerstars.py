"""PokerStars, and the rooms and converters that copy its format."""

import re

from icmkit.history.dialect import NUMBER, Dialect, read_blinds, split_lines
from icmkit.history.transcript import Room, Transcript, clockwise, find, read_time, require_game

_POSITION = r"(?: \([a-z ]+\))*"
DIALECT = Dialect(
    seat=r"Seat (?P<number>\d{1,4}): (?P<name>.+) \({amount} in chips(?:, {bounty} bounty)?\)"
    r"(?P<away>.*(?:out of hand|sitting out))?.*",
    before_name=r"Dealt to |Uncalled bet \({number}\) returned to |Seat \d+: ",
    fold="{name}: folds(?: {cards})?",
    ante="{name}: posts (?:the |an |big blind )?ante (?:of )?{amount}{all_in}",
    call="{name}: calls {amount}{all_in}",
    check="{name}: checks",
    raise_to="{name}: raises (?:{number} )?to {amount}{all_in}",
    add="{name}: bets {amount}{all_in}",
    small_blind="{name}: posts small blind {amount}{all_in}",
    big_blind="{name}: posts big blind {amount}{all_in}",
    dealt_to_hero="Dealt to {name} {cards}",
    returned=r"Uncalled bet \({amount}\) returned to {name}",
    won=r"{name} collected {amount} from (?:the )?(?:main |side )?pot[-\d ]*",
    won_in_summary=r"Seat \d+: {name}" + _POSITION + r" (?:showed {cards} and )?"
    r"(?:won|collected) \({amount}\)(?!.*won \().*",
    shown=(
        "{name}: shows {cards}.*",
        r"Seat \d+: {name}" + _POSITION + " (?:showed|mucked) {cards}.*",
    ),
    dealt=r"Seat \d+: {name}" + _POSITION + " folded .*",
    straddle="{name}: (?:posts )?straddle.*",
    street=r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* (?P<cards>.*)",
    board="Board {cards}",
    pot=r"Total pot {amount}(?: \D.*)?",
)
END = re.compile(r"\*\*\* SUMMARY \*\*\*")
# The game comes last before the level, after a tournament's name that may hold anything.
_GAME = re.compile(r"(?<!6\+ )Hold'?em No Limit\)?(?: +-| +\(|$)")


def read(text: str) -> Transcript:
    """Read one hand."""
    lines = split_lines(text)
    heading, tournament = lines[0], find(r"Tournament #(\w+)", lines[0])
    require_game(is_no_limit_holdem=_GAME.search(heading), is_tournament=tournament)
    hand = Transcript(
        id=find(r"#(\w+)", heading) or "",
        tournament=tournament,
        table=find(r"^Table (?:ID )?'(.*)'", "".join(lines[1:2])),
        time=read_time(heading),
    )
    read_blinds(hand, find(rf"No Limit.*?\(({NUMBER}/{NUMBER})", heading))
    DIALECT.read(lines, hand)
    hand.seats = clockwise(hand.seats)
    return hand


ROOM = Room(
    "PokerStars",
    r"(?:PokerStars(?: Zoom| Home Game)? (?:Hand|Game) #\w+:"
    r"|(?<![^\n])[A-Z][\w .]{1,24} Hand #\w+:(?=.{0,200}Hold'em No Limit))",
    END,
    read,
    DIALECT.list_seats,
)
