"""A showdown to be valued: who may hold what, and which cards are seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from icmkit.errors import Fault, InvalidInputError, refusal
from icmkit.holdem.cards import BOARD, DECK, HAND_CARDS, HAND_MASKS, card_name, mask_of
from icmkit.jit.arrays import Floats, Integers
from icmkit.text.wording import ordinal


@dataclass(frozen=True)
class Spot:
    """Each player's weight on each hand, as [player, hand], without hands that cannot be held."""

    weights: Floats
    board: tuple[int, ...]
    dead: tuple[int, ...]
    deck: tuple[int, ...]  # The cards that are neither seen nor in a known hand.

    @classmethod
    def check(
        cls, ranges: Sequence[Floats], board: Sequence[int] = (), dead: Sequence[int] = ()
    ) -> Self:
        """Take the seen cards out of the ranges, or raise `InvalidInputError`."""
        weights = np.array(ranges)
        known = {
            player: HAND_CARDS[weights[player].argmax()].tolist()
            for player in np.flatnonzero(np.count_nonzero(weights, axis=1) == 1).tolist()
        }
        if faults := list(_repeats(board, dead, known)):
            raise InvalidInputError(faults)
        if (spare := DECK - BOARD - 2 * len(ranges)) < len(dead):
            detail = f"Too few cards are left to deal. Give at most {spare} dead cards."
            raise refusal("wrong_count", detail, "dead")
        seen = {*board, *dead, *(card for cards in known.values() for card in cards)}
        is_blocked = HAND_MASKS & mask_of(seen) != 0
        for player in set(range(len(ranges))) - known.keys():
            weights[player, is_blocked] = 0
        if empty := np.flatnonzero(~weights.any(axis=1)).tolist():
            detail = "Every hand in this range needs a card that is elsewhere. Widen the range."
            raise InvalidInputError(Fault("no_legal_deal", detail, ("hands", at)) for at in empty)
        deck = tuple(card for card in range(DECK) if card not in seen)
        return cls(weights / weights.max(axis=1, keepdims=True), tuple(board), tuple(dead), deck)

    @property
    def players(self) -> int:
        """How many hands are shown down."""
        return len(self.weights)

    @property
    def missing(self) -> int:
        """How many board cards are still to come."""
        return BOARD - len(self.board)

    @cached_property
    def hands(self) -> list[Integers]:
        """The hands that each player may hold."""
        return [np.flatnonzero(weights) for weights in self.weights]


def _repeats(
    board: Sequence[int], dead: Sequence[int], known: dict[int, list[int]]
) -> Iterator[Fault]:
    places = dict.fromkeys(board, "on the board")
    holders = [
        (("hands", player), f"in the {ordinal(player + 1)} hand", cards)
        for player, cards in known.items()
    ]
    for path, place, cards in [*holders, (("dead",), "dead", list(dead))]:
        for card in cards:
            if card in places:
                detail = f"{card_name(card)} is {places[card]} too. Give each card once."
                yield Fault("duplicate_card", detail, path)
            places.setdefault(card, place)
