"""A showdown to be valued: who may hold what, and which cards are seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from icmkit.core.wording import ordinal
from icmkit.errors import Fault
from icmkit.holdem.cards import BOARD, DECK, HAND_CARDS, HAND_MASKS, HANDS, card_name, mask_of
from icmkit.jit.arrays import Floats, Integers


@dataclass(frozen=True)
class Spot:
    """Each player's weight on each hand, as [player, hand], without hands that cannot be held."""

    weights: Floats
    board: tuple[int, ...]
    dead: tuple[int, ...]
    deck: tuple[int, ...]  # The cards that are neither seen nor in a known hand.

    @classmethod
    def of(
        cls, ranges: Sequence[Floats], board: Sequence[int] = (), dead: Sequence[int] = ()
    ) -> Self:
        """Return the spot, with the seen cards taken out of the ranges. See `card_faults`."""
        weights, seen = _remove_seen_cards(ranges, board, dead)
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
        return [held.nonzero()[0] for held in self.weights > 0]


def card_faults(
    ranges: Sequence[Floats],
    board: Sequence[int] = (),
    dead: Sequence[int] = (),
    *,
    seats: Sequence[int] = (),
) -> Iterator[Fault]:
    """Yield a fault for each reason that the cards cannot be dealt, for a schema to report.

    `seats` gives each range's index in the request's `hands`, if that list has gaps.
    """
    seats = seats or range(len(ranges))
    known = {seats[player]: cards for player, cards in _known_hands(ranges).items()}
    yield from _duplicate_card_faults(board, dead, known)
    if (max_dead := DECK - BOARD - 2 * len(ranges)) < len(dead):
        detail = f"Too few cards are left to deal. Give at most {max_dead} dead cards."
        yield Fault("wrong_count", detail, ("dead",), limit=max_dead)
    for player, weights in enumerate(_remove_seen_cards(ranges, board, dead)[0]):
        if not weights.any():
            detail = "Every hand in this range needs a card that is elsewhere. Widen the range."
            yield Fault("no_legal_deal", detail, ("hands", seats[player]))


def _known_hands(ranges: Sequence[Floats]) -> dict[int, list[int]]:
    """Return the two cards of each player whose range is a single hand."""
    return {
        player: HAND_CARDS[weights.argmax()].tolist()
        for player, weights in enumerate(ranges)
        if np.count_nonzero(weights > 0) == 1  # Flags are quicker to count than floats.
    }


def _remove_seen_cards(
    ranges: Sequence[Floats], board: Sequence[int], dead: Sequence[int]
) -> tuple[Floats, set[int]]:
    """Return the weights without hands that need a seen card, and those cards."""
    weights, known = np.array(ranges).reshape(-1, HANDS), _known_hands(ranges)
    seen = {*board, *dead, *(card for cards in known.values() for card in cards)}
    for player in set(range(len(ranges))) - known.keys():
        weights[player, HAND_MASKS & mask_of(seen) != 0] = 0
    return weights, seen


def _duplicate_card_faults(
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
