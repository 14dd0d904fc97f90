"""`history.read`, POST /history/read: every hand of a tournament's history."""

from collections.abc import Iterator
from typing import NamedTuple

from icmkit.core.arguments import FileText
from icmkit.core.fields import document_text
from icmkit.core.operation import operation
from icmkit.core.progress import checkpoint
from icmkit.core.requests import Request, argument
from icmkit.core.results import Result, about
from icmkit.errors import Fault, quoted, refusal
from icmkit.history.hands import PlayedHand, SkipError, Skipped
from icmkit.history.replay import replay
from icmkit.history.rooms import ROOMS
from icmkit.history.splitting import Passage, split_hands
from icmkit.history.summaries import TournamentSummary
from icmkit.history.transcript import Transcript

MAX_BYTES = 128 * 2**20
_BYTES_PER_CHARACTER = 20  # Of memory, once the text is hands and then a reply.
MAX_SERVICE_CHARACTERS = 4_000_000
EXAMPLE = """\
PokerStars Hand #102: Tournament #7, $9+$1 USD Hold'em No Limit - Level V (100/200) - \
2025/03/01 21:00:30 ET
Table '7 1' 6-max Seat #2 is the button
Seat 1: Ann (2000 in chips)
Seat 2: Bo (1900 in chips)
Bo: posts small blind 100
Ann: posts big blind 200
*** HOLE CARDS ***
Dealt to Ann [Kd Kc]
Bo: raises 1700 to 1900 and is all-in
Ann: calls 1700
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd] [9s]
*** RIVER *** [2c 7d Qd 9s] [3h]
*** SHOW DOWN ***
Ann: shows [Kd Kc] (a pair of Kings)
Bo: shows [Qs Qh] (three of a kind, Queens)
Bo collected 3800 from pot
*** SUMMARY ***
Total pot 3800 | Rake 0
"""

_ROOM_NAMES = ", ".join(dict.fromkeys(room.name for room in ROOMS))
NO_HAND = f"No hand was found. Send a hand history in English from one of: {_ROOM_NAMES}."
_ONLY_SUMMARY = "This is a tournament's summary, which holds no hands. Send its hand history."
_ASSUMPTIONS = (
    "Each hand was replayed, and its chips, betting, cards and summary agree.",
    "A hand of hold'em that names no betting limit is taken for no-limit.",
    "Bounties are as written. PokerStars and Winamax write the whole bounty, and not only its cash "
    "part. A mystery bounty is drawn at random, so it is not the amount written.",
)


class HistoryRequest(Request):
    """A history. The room is told from the text."""

    text: FileText = argument(document_text(MAX_BYTES), "The text to read.", kw_only=False)

    def weigh(self) -> int:
        return len(self.text) // 5

    def predict_memory(self) -> int:
        return _BYTES_PER_CHARACTER * len(self.text)

    def service_faults(self) -> Iterator[Fault]:
        if len(self.text) > MAX_SERVICE_CHARACTERS:
            detail = (
                f"The service reads up to {MAX_SERVICE_CHARACTERS:,} characters of history. Send "
                "one tournament at a time, or use icmkit on the command line."
            )
            yield Fault("too_large", detail, limit=MAX_SERVICE_CHARACTERS)


class HistoryResult(Result):
    """The hands of a history, and whatever else was in it."""

    hands: list[PlayedHand] = about("The no-limit hold'em tournament hands, oldest first.")
    skipped: list[Skipped] = about("All else but tournament summaries, in the file's order.")


@operation(
    HistoryRequest,
    path="/history/read",
    id="read_history",
    summary="Read the hands of a tournament's hand history",
    description=(
        f"Takes no-limit hold'em tournament hands in English from {_ROOM_NAMES}. Each hand is "
        "replayed, and one that fails a check is listed in `skipped`, as is all other text but a "
        f"tournament's summary. The service takes up to {MAX_SERVICE_CHARACTERS:,} characters."
    ),
    example={"text": EXAMPLE},
)
def read(request: HistoryRequest) -> HistoryResult:
    """Return every hand in a history, given as text or as a file's bytes.

    >>> [hand] = read(EXAMPLE).hands
    >>> hand.names, hand.cards, hand.final_stacks
    (['Bo', 'Ann'], ['QsQh', 'KdKc'], [3800.0, 100.0])
    """
    hands, summaries, skipped = read_history(request.text)
    if not hands and all(each.code == "not_a_hand" for each in skipped):
        raise refusal("nothing_found", _ONLY_SUMMARY if summaries else NO_HAND)
    return HistoryResult(hands=hands, skipped=skipped, assumptions=list(_ASSUMPTIONS), notes=[])


class History(NamedTuple):
    """All that one text holds."""

    hands: list[PlayedHand]  # Oldest first.
    summaries: list[TournamentSummary]
    skipped: list[Skipped]


def read_history(text: str) -> History:
    """Return what the text holds, which may be nothing."""
    read: dict[object, PlayedHand] = {}
    summaries, skipped = [], []
    for piece in split_hands(text):
        checkpoint()
        try:
            room, written = _transcribe(piece)
            if isinstance(written, TournamentSummary):
                summaries.append(written)
                continue
            hand = replay(written, room, piece.line)
            if (first := read.setdefault(hand.identity, hand)) is not hand:
                raise SkipError("repeated", f"This hand is on line {first.line} too.")
        except SkipError as error:
            skipped.append(Skipped(line=piece.line, code=error.code, detail=error.detail))
    hands = sorted(read.values(), key=lambda hand: hand.order)
    misstated = {id(hand): hand.line for hand in _find_stacks_after_antes(hands)}
    detail = "The next hand shows that this one's stacks were written after the antes were taken."
    skipped += [Skipped(line=at, code="inconsistent", detail=detail) for at in misstated.values()]
    skipped.sort(key=lambda each: each.line)
    return History([hand for hand in hands if id(hand) not in misstated], summaries, skipped)


def _find_stacks_after_antes(hands: list[PlayedHand]) -> Iterator[PlayedHand]:
    """Yield each hand after which every player has one ante too many. No hand shows this alone."""
    latest: dict[object, PlayedHand] = {}
    for hand in hands:
        table = (hand.room, hand.tournament, hand.table)
        if (last := latest.get(table)) and last.ante:
            ended = dict(zip(last.names, last.final_stacks, strict=True))
            started = zip(hand.names, hand.stacks, strict=True)
            gains = [round(stack - ended[name], 2) for name, stack in started if name in ended]
            if len(gains) > 1 and set(gains) == {last.ante}:
                yield last
        latest[table] = hand


def _transcribe(piece: Passage) -> tuple[str, Transcript | TournamentSummary]:
    if piece.room is None:
        start = quoted(piece.text.partition("\n")[0])
        raise SkipError("not_a_hand", f"The text from {start} on is not a hand of a known room.")
    if not piece.is_finished:
        raise SkipError("cut_off", "The text stops before its result.")
    return piece.room.name, piece.room.read(piece.text)
