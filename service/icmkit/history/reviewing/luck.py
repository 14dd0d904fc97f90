"""What the hero's all-in was worth when the chips went in, and what it came to."""

from dataclasses import replace
from typing import Literal

import numpy as np

from icmkit.core.results import about
from icmkit.history.hands import PlayedHand
from icmkit.history.reviewing.decisions import InHand
from icmkit.holdem.card_reader import read_cards
from icmkit.holdem.range_reader import read_range
from icmkit.holdem.showdowns import Dealing
from icmkit.table.expectations import Dealer
from icmkit.table.payoffs import Payoff
from icmkit.table.pots import Hand

_BOARD_CARDS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


class ReviewedAllIn(InHand):
    """A showdown of the hero's in which a player was all in."""

    street: str = about("When the last chips went in: `preflop`, `flop`, `turn` or `river`.")
    cards: str = about("The hero's cards.")
    expected: float = about("The hero's average worth after the hand, over the cards to come.")
    actual: float = about("The hero's worth after the hand as it fell.")
    unit: Literal["chips", "prizes"] = about("What those two are counted in.")
    luck_big_blinds: float = about("`actual` less `expected`, in big blinds.")


def list_shown_down(hand: PlayedHand, hero: int) -> list[int]:
    """Return the seats in the hero's showdown, if one is all in and all their cards are known."""
    folded = {action.seat for action in hand.actions if action.action == "fold"}
    seats = [seat for seat in range(len(hand.stacks)) if seat not in folded]
    is_shown = len(seats) > 1 and hero in seats and all(hand.cards[seat] for seat in seats)
    is_dealt = len(read_cards(hand.board)) == _BOARD_CARDS["river"]
    return seats if is_shown and is_dealt and _as_bet(hand).is_all_in[seats].any() else []


def value_all_in(
    hand: PlayedHand, file: str | None, hero: int, seats: list[int], payoff: Payoff
) -> ReviewedAllIn:
    """Return the expected and the actual worth of a showdown from `list_shown_down`."""
    streets = [action.street for action in hand.actions if action.action != "check"]
    street, bet, board = (streets or ["preflop"])[-1], _as_bet(hand), read_cards(hand.board)
    ranges = {seat: read_range(hand.cards[seat] or "").weights for seat in seats}
    # With a stake of 0, nobody adds to what they had bet.
    possible, dealt = (
        replace(Dealer(ranges, cards, Dealing.EXACT, 0, 0).show_down(bet), stake=0)
        for cards in (board[: _BOARD_CARDS[street]], board)
    )
    # The room's own stacks have the odd chip of a split pot.
    outcome = bet.settle(dealt.players, dealt.leads.places[0], 0)
    actual = payoff(outcome._replace(stacks=np.array(hand.final_stacks, float)))[hero]
    expected = actual if street == "river" else possible.average(payoff).values[hero]
    return ReviewedAllIn(
        hand=hand.id,
        file=file,
        line=hand.line,
        street=street,
        cards=hand.cards[hero] or "",
        expected=float(expected),
        actual=float(actual),
        unit=payoff.unit,
        luck_big_blinds=float(actual - expected) / (hand.big_blind * payoff.chip_worth or 1),
    )


def _as_bet(hand: PlayedHand) -> Hand:
    """Return the hand with everything that each player bet as posted."""
    bets, antes = np.array(hand.posted, float), np.minimum(hand.antes, hand.ante)
    for action in hand.actions:
        bets[action.seat] += action.amount
    return Hand(np.array(hand.stacks, float), antes, bets, np.subtract(hand.antes, antes))
