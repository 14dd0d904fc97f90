"""One hand in a request: what each player has put in, and the cards of those who are all in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from icmkit.core.amounts import ListRule
from icmkit.core.arguments import Amount, Amounts, ArrayLike, OptionalAmounts
from icmkit.core.fields import SEED, list_of, text
from icmkit.core.messages import invalid
from icmkit.core.requests import BYTES_PER_WEIGHT, Fields, argument, length_of
from icmkit.core.rules import CHIPS_OR_ZERO, MAX_PLAYERS, MAX_SEATS
from icmkit.core.wording import counted, written
from icmkit.errors import MAX_FAULTS, Fault
from icmkit.holdem.cards import HANDS
from icmkit.holdem.hand_equity import BOARD, DEAL_ASSUMPTION, SAMPLES, OptionalCards
from icmkit.holdem.leads import count_lead_codes
from icmkit.holdem.range_reader import WrittenRange, read_range
from icmkit.holdem.ranges import MAX_RANGE_LENGTH
from icmkit.holdem.showdowns import DEFAULT_SAMPLES, SHOWDOWN_BYTES, Dealing, weigh_showdown
from icmkit.holdem.spots import card_faults
from icmkit.icm.bounties import BOUNTIES, BOUNTY_CASH_SHARE
from icmkit.icm.envelopes import MysteryRequest
from icmkit.icm.snapshots import STACKS
from icmkit.jit.arrays import Floats
from icmkit.table.expectations import Dealer
from icmkit.table.payoffs import Payoff
from icmkit.table.pots import TOLERANCE, Hand

SHOWDOWN_ASSUMPTIONS = (
    "Every player whose hand is given is all in. Each pot goes to the best hand that paid into it.",
    DEAL_ASSUMPTION,
)
RANDOM_HAND_ASSUMPTION = (
    "A hand that is not given is any two cards. A player who cannot have folded bets no more."
)
SAMPLED_ASSUMPTION = (
    "The deals are sampled. The true value is within two standard errors 95% of the time."
)
MAX_STACKS_VALUED = 75_000_000  # Endings times players, which comes to some seconds.

_LISTS = "stacks", "posted", "antes", "hands"
_CHIPS_PUT_IN = ListRule("amount", CHIPS_OR_ZERO, 2, MAX_PLAYERS)

HandsLike = Sequence[str | None] | ArrayLike
SeatRanges = dict[int, WrittenRange]


def _count_hands(hands: list[object]) -> list[object]:
    """Ranges are slow to read, so they are counted first."""
    if not 1 <= (held := sum(each is not None for each in hands)) <= MAX_SEATS:
        remedy = f"Give from 2 to {MAX_SEATS}, and nothing for each player who is not all in."
        detail = f"The list has {counted(held, 'hand')}. {remedy}"
        raise invalid("wrong_count", detail, limit=MAX_SEATS if held else 2)
    return hands


SEAT_HANDS = list_of(
    text(MAX_RANGE_LENGTH, read_range, allow_none=True),
    "hand",
    2,
    MAX_PLAYERS,
    first=[_count_hands],
    post_load=lambda hands: {seat: hand for seat, hand in enumerate(hands) if hand is not None},
)


@dataclass(frozen=True)
class Lineup:
    """Who is in the showdown that a request describes."""

    hand: Hand
    hands: SeatRanges  # As given, and empty if none were.
    named: list[int]  # Those with hands, or else the hero and the villain.
    staying: list[int]  # The others who cannot have folded: all in, or with nothing to call.
    bet: float  # What a player must have put in to stay.

    @classmethod
    def of(cls, valid: Fields) -> Self:
        """Return the lineup, from the checked fields of a showdown or of a call."""
        stacks, posted, antes, hands = (valid[name] for name in _LISTS)
        hero, villain = valid.get("hero"), valid.get("villain")
        zeros = np.zeros(len(stacks))
        hand = Hand(stacks, zeros if antes is None else antes, zeros if posted is None else posted)
        named = [seat for seat in hands or (villain, hero) if seat is not None]
        bet = hand.highest_bet([seat for seat in named if seat != hero])
        is_staying = hand.cannot_fold(bet)
        is_staying[named] = False
        return cls(hand, hands or {}, named, np.flatnonzero(is_staying).tolist(), bet)

    @property
    def seats(self) -> list[int]:
        """Everyone in the showdown."""
        return self.named + self.staying

    def has_nothing_to_call(self, seat: int) -> bool:
        """Tell whether the seat has already matched the bet, or is all in."""
        return bool(self.hand.cannot_fold(self.bet)[seat]) or not self.bet

    @property
    def ranges(self) -> dict[int, Floats]:
        """Each seat's weights for the hands. A player without a hand has any two cards."""
        return {
            seat: self.hands[seat].weights if seat in self.hands else np.ones(HANDS)
            for seat in self.seats
        }


class HandRequest(MysteryRequest):
    """What a showdown and a call have in common. Each declares its own `hands`."""

    stacks: Amounts = argument(STACKS, "Each player's chips before the hand, and before posting.")
    posted: OptionalAmounts = argument(
        _CHIPS_PUT_IN, "Each player's blind or bet so far. Default: 0.", default=None
    )
    antes: OptionalAmounts = argument(
        _CHIPS_PUT_IN, "Each player's ante. Default: 0.", default=None
    )
    board: OptionalCards = argument(BOARD, "The board so far, such as `Jh7h2c`.", default=None)
    bounties: OptionalAmounts = argument(
        BOUNTIES,
        "The whole bounty on each head, in the prizes' unit or else in chips.",
        default=None,
    )
    bounty_cash_share: Amount = argument(BOUNTY_CASH_SHARE, default=1.0)
    samples: int = argument(SAMPLES, default=DEFAULT_SAMPLES)
    seed: int = argument(SEED, default=0)

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from super().faults_between_fields(valid, document)
        players = length_of(document, "stacks")
        put_in = {name: valid[name] for name in ("posted", "antes") if valid.get(name) is not None}
        if "stacks" in valid and put_in and {*map(len, put_in.values())} == {players}:
            stacks, total = valid["stacks"], np.sum(list(put_in.values()), axis=0)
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
        if _has_lineup(valid, document):
            field = "hands" if hands else next(iter(put_in), "stacks")
            yield from _size_faults(len(Lineup.of(valid).seats), players, field)

    @cached_property
    def lineup(self) -> Lineup:
        """Who is in the showdown."""
        return Lineup.of(vars(self))

    def dealer(self) -> Dealer:
        """Return the dealer of the lineup's ranges."""
        ranges, staying = self.lineup.ranges, self.lineup.staying
        return Dealer(ranges, self.board or (), self._dealing(), self.samples, self.seed, staying)

    def payoff(self, prizes: Floats | None) -> Payoff:
        """Return what the hand's endings are worth, with its bounties and these prizes."""
        return Payoff(
            self.stacks,
            prizes=prizes,
            bounties=self.bounties,
            bounty_cash_share=self.bounty_cash_share,
        )

    def weigh(self) -> int:
        ranges = list(self.lineup.ranges.values())
        is_dealt = self.lineup.hands or self.lineup.staying
        dealing = weigh_showdown(ranges, self._dealing(), self.samples) if is_dealt else 0
        return dealing + self._weigh_endings()

    def predict_memory(self) -> int:
        return SHOWDOWN_BYTES * bool(self.lineup.hands) + BYTES_PER_WEIGHT * self._weigh_endings()

    def _dealing(self) -> str:
        return Dealing.AUTO

    def _weigh_endings(self) -> int:
        return len(self.stacks) << len(self.lineup.seats)


def _has_lineup(valid: Fields, document: Fields) -> bool:
    """Tell whether the fields that say who is in the showdown are sound enough to be read."""
    players, lists = length_of(document, "stacks"), set(_LISTS)
    if not lists <= valid.keys() or any(
        length_of(document, at) not in (0, players) for at in lists
    ):
        return False
    pair = {valid.get(name, players) for name in ("hero", "villain")}
    if valid["hands"]:
        return "hero" not in document or pair <= valid["hands"].keys()
    return len(pair) == 2 and max(pair) < players


def _size_faults(hands: int, players: int, field: str) -> Iterator[Fault]:
    if hands < 2:
        detail = "Only one player is all in. Give another's hand or range, or `random`."
        yield Fault("wrong_count", detail, (field,), limit=2)
    elif hands > MAX_SEATS:
        detail = (
            f"{hands:,} players are all in or have nothing to call, but a table has at most "
            f"{MAX_SEATS} seats. Give `posted` and `antes` for one table, and 0 for the rest."
        )
        yield Fault("too_large", detail, (field,), limit=MAX_SEATS)
    elif players > (max_players := MAX_STACKS_VALUED // count_lead_codes(hands)):
        detail = (
            f"A showdown of {hands} hands can be valued in a field of up to {max_players:,}. "
            "Give fewer hands, or a smaller field."
        )
        yield Fault("too_large", detail, (field,), limit=max_players)
