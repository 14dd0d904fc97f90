"""One hand in a request: what each player has put in, and the cards of those who are all in."""

from collections.abc import Iterator, Sequence

import numpy as np

from icmkit.contract.amounts import ListRule
from icmkit.contract.fields import Amounts, JsonSchema, StrictField, describe_list
from icmkit.contract.requests import Fields, length_of, read_each
from icmkit.contract.results import Note
from icmkit.contract.rules import MAX_PLAYERS, MAX_SEATS, TOURNAMENT
from icmkit.errors import MAX_FAULTS, Fault, refusal
from icmkit.holdem.leads import count_lead_codes
from icmkit.holdem.range_reader import WrittenRange
from icmkit.holdem.ranges import RangeText, range_notes
from icmkit.holdem.spots import card_faults
from icmkit.jit.arrays import Floats
from icmkit.text.wording import counted, written
from icmkit.tournament.pots import TOLERANCE, Hand

SHOWDOWN_ASSUMPTIONS = (
    "Every player with a hand is all in. Each pot goes to the best hand that paid into it.",
    "A deal is as likely as the product of its hands' weights, and no card is dealt twice.",
)
SAMPLED_ASSUMPTION = (
    "The deals are sampled. The true value is within two standard errors 95% of the time."
)
MAX_STACKS_VALUED = 75_000_000  # Endings times players, which comes to some seconds.

_CHIPS_PUT_IN = ListRule("amount", TOURNAMENT.stacks_after_hand.amount, 2, MAX_PLAYERS)
_RANGE = RangeText("")

SeatRanges = dict[int, WrittenRange]


class ChipsPutIn(Amounts):
    """An optional amount for each player."""

    def __init__(self, what: str) -> None:
        super().__init__(_CHIPS_PUT_IN, f"Each player's {what}. Default: 0.", default=None)


class SeatHands(StrictField):
    """A hand, a range or null for each player, read as the ranges by seat."""

    def read(self, value: object) -> SeatRanges:
        held = 0

        def read_range(text: object) -> WrittenRange | None:
            nonlocal held
            held += text is not None
            # Ranges are slow to read, so those beyond the limit are only counted.
            return None if text is None or held > MAX_SEATS else _RANGE.read(text)

        hands = read_each(value, read_range, "hand", 2, MAX_PLAYERS)
        if not 2 <= held <= MAX_SEATS:
            remedy = f"Give from 2 to {MAX_SEATS}, and null for each player who is not all in."
            detail = f"The list has {counted(held, 'hand')}. {remedy}"
            raise refusal("wrong_count", detail, limit=2 if held < 2 else MAX_SEATS)
        return {seat: hand for seat, hand in enumerate(hands) if hand is not None}

    def describe(self) -> JsonSchema:
        return describe_list(_RANGE.describe() | {"type": ["string", "null"]}, 2, MAX_PLAYERS)


def read_hand(stacks: Floats, posted: Floats | None, antes: Floats | None) -> Hand:
    """Return the hand that a request's fields describe."""
    nothing = np.zeros(len(stacks))
    return Hand(stacks, nothing if antes is None else antes, nothing if posted is None else posted)


def weights_by_seat(hands: SeatRanges) -> dict[int, Floats]:
    """Return each seat's weight on each of the 1,326 hands."""
    return {seat: each.weights for seat, each in hands.items()}


def hand_notes(hands: SeatRanges) -> list[Note]:
    """Return the notes on how the ranges were written."""
    return [each for seat, given in hands.items() for each in range_notes(given, "hands", seat)]


def unable_to_fold(hand: Hand, shown: Sequence[int], bettors: Sequence[int]) -> list[int]:
    """Return the first seats that are not shown down, though all in or with nothing to call."""
    is_staying = hand.posted >= hand.live[list(bettors)].max()
    is_staying[hand.all_in_already] = True
    is_staying[list(shown)] = False
    return [int(seat) for seat in np.flatnonzero(is_staying)[:MAX_FAULTS]]


def hand_faults(valid: Fields, document: Fields) -> Iterator[Fault]:
    """Yield the faults between `stacks`, `posted`, `antes`, `hands` and `board`."""
    players, all_in = length_of(document, "stacks"), 0
    put_in = {name: valid[name] for name in ("posted", "antes") if valid.get(name) is not None}
    if "stacks" in valid and put_in and {*map(len, put_in.values())} == {players}:
        stacks, total = valid["stacks"], np.sum(list(put_in.values()), axis=0)
        all_in = int(np.count_nonzero(total >= stacks * (1 - TOLERANCE)))
        for player in np.flatnonzero(total > stacks * (1 + TOLERANCE))[:MAX_FAULTS].tolist():
            detail = (
                f"The player put in {written(total[player])} from a stack of "
                f"{written(stacks[player])}. Give the stacks from before posting."
            )
            name = next(iter(put_in))
            room = stacks[player] - (total[player] - put_in[name][player])
            yield Fault("too_large", detail, (name, player), limit=max(room, 0))
    if hands := valid.get("hands"):
        ranges = [each.weights for each in hands.values()]
        yield from card_faults(ranges, valid.get("board") or (), seats=list(hands))
        yield from _size_faults(len(hands), players, all_in)


def _size_faults(hands: int, players: int, all_in: int) -> Iterator[Fault]:
    if players > (max_players := MAX_STACKS_VALUED // count_lead_codes(hands)):
        detail = (
            f"A showdown of {hands} hands can be valued in a field of up to {max_players:,}. "
            "Give fewer hands, or a smaller field."
        )
        yield Fault("too_large", detail, ("hands",), limit=max_players)
    elif all_in > MAX_SEATS:
        detail = (
            f"{all_in:,} players are all in from what they put in, but a table has at most "
            f"{MAX_SEATS} seats. Give `posted` and `antes` for one table, and 0 for the rest."
        )
        yield Fault("too_large", detail, ("hands",), limit=MAX_SEATS)
