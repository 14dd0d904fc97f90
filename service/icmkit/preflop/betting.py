"""The rules of betting before the flop: whose turn it is, and what is legal."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

from icmkit.core.amounts import PLAIN_DECIMAL
from icmkit.core.rules import MAX_SEATS
from icmkit.core.wording import written
from icmkit.errors import quoted, refusal
from icmkit.preflop.tree import NOBODY
from icmkit.table.pots import Hand

FOLD, CHECK, CALL, ALL_IN = "fold", "check", "call", "all-in"
ACTION_PATTERN = f"{FOLD}|{CHECK}|{CALL}|{ALL_IN}|raise {PLAIN_DECIMAL}"
_RAISE = "raise "
LATE_SEATS = 6
_DIGITS = 12  # Amounts are compared to so many, so that 0.1 + 0.2 covers 0.3 and no more.

Line = tuple[str, ...]


def rounded(amount: float) -> float:
    """Return an amount without the noise of binary fractions."""
    return float(f"{amount:.{_DIGITS}g}")


def raise_to(amount: float) -> str:
    """Return the name of a raise.

    >>> raise_to(2.2 * 400)
    'raise 880'
    """
    return _RAISE + written(rounded(amount))


def size_of(action: str) -> float:
    """Return what a raise is to."""
    return float(action.removeprefix(_RAISE))


def order_of(action: str) -> float:
    """Return a key that sorts actions from the most passive on."""
    named = {FOLD: -2, CHECK: -1, CALL: 0, ALL_IN: math.inf}
    return named[action] if action in named else size_of(action)


class Turn(NamedTuple):
    """A point in the betting."""

    line: Line
    seat: int
    bets: tuple[float, ...]
    players: tuple[int, ...]  # Those in the pot by choice, in order of seat.
    waiting: tuple[int, ...]  # Those yet to act after this seat, in turn.
    to_match: float
    min_raise: float  # The size of the last full raise.
    raises: int
    raiser: int  # The last one.


@dataclass(frozen=True)
class BettingRules:
    """One table's betting. Once the pot is full, those who have yet to enter it fold."""

    live: tuple[float, ...]  # The most that each seat can bet.
    posted: tuple[float, ...]
    forced: tuple[int, ...]  # The seats that are all in from their forced bets, the largest first.
    big_blind: float
    room: tuple[int, int] = MAX_SEATS, MAX_SEATS  # If the first in is among the last six, or not.

    @classmethod
    def of(cls, hand: Hand, big_blind: float) -> Self:
        """Return the betting of a hand whose forced bets are posted."""
        live, posted = (tuple(map(rounded, each.tolist())) for each in (hand.live, hand.posted))
        forced = sorted(hand.all_in_already, key=lambda seat: -hand.stacks[seat])
        return cls(live, posted, tuple(forced), big_blind)

    def start(self) -> Turn:
        """Return the first turn."""
        waiting = tuple(seat for seat in range(len(self.live)) if seat not in self.forced)
        blind = rounded(self.big_blind)
        return self._pass_on(Turn((), NOBODY, self.posted, (), waiting, blind, blind, 0, NOBODY))

    def effective_stack(self, turn: Turn) -> float:
        """Return the most that the seat can bet and another can match."""
        rivals = (*turn.players, *turn.waiting, *self.forced)
        deepest = max((self.live[seat] for seat in rivals if seat != turn.seat), default=0)
        return min(self.live[turn.seat], deepest)

    def contested_stack(self, turn: Turn) -> float:
        """Return the same against those in the pot, if anyone is."""
        rivals = [self.live[seat] for seat in turn.players if seat != turn.seat]
        return min(self.effective_stack(turn), max(rivals, default=math.inf))

    def is_full(self, turn: Turn) -> bool:
        """Tell whether the pot has no room for another player."""
        is_early = bool(turn.players) and len(self.live) - turn.players[0] > LATE_SEATS
        return len(turn.players) >= self.room[is_early]

    def can_raise(self, turn: Turn) -> bool:
        """Tell whether the seat has the chips to raise, and the betting is open to it."""
        # An all-in that is short of a full raise does not reopen it for a seat that has acted.
        faced = rounded(turn.to_match - turn.bets[turn.seat])
        is_open = turn.seat not in turn.players or faced >= turn.min_raise
        return is_open and self.effective_stack(turn) > turn.to_match

    def read(self, turn: Turn, action: str) -> str:
        """Return the action as replies name it, or raise `InvalidInputError` if it is not legal."""
        seat, stack = turn.seat, self.effective_stack(turn)
        is_free, least = turn.bets[seat] == turn.to_match, rounded(turn.to_match + turn.min_raise)
        is_all_in = action == ALL_IN or (action.startswith(_RAISE) and size_of(action) >= stack)
        if action in (FOLD, CALL) and is_free:
            reason = f"Seat {seat} has nothing to call. Give 'check'."
        elif action == CHECK and not is_free:
            reason = f"Seat {seat} faces a bet of {written(turn.to_match)}. Give 'call' or 'fold'."
        elif action in (FOLD, CHECK, CALL):
            return action
        elif is_all_in and stack <= turn.to_match:
            return CALL
        elif not self.can_raise(turn):
            reason = f"Seat {seat} cannot raise here. Give 'call' or 'fold'."
        elif is_all_in:
            return ALL_IN
        elif rounded(size_of(action)) < least:
            reason = f"The smallest raise here is to {written(least)}, in the stacks' unit."
        else:
            return raise_to(size_of(action))
        raise refusal("illegal_action", f"{quoted(action)} is not legal. {reason}")

    def act(self, turn: Turn, action: str) -> Turn:
        """Return the next turn after a legal action."""
        line, seat, bets, players, waiting, to_match, min_raise, raises, raiser = turn
        players = tuple(each for each in players if each != seat)
        if action != FOLD:
            stack = self.effective_stack(turn)
            bet = {ALL_IN: stack, CHECK: to_match, CALL: to_match}.get(action) or size_of(action)
            if bet > to_match:
                min_raise, to_match = max(min_raise, rounded(bet - to_match)), bet
                raises, raiser = raises + 1, seat
                waiting = tuple(
                    sorted({*players, *waiting}, key=lambda each: (each - seat) % len(bets))
                )
            bets = (*bets[:seat], min(bet, stack), *bets[seat + 1 :])
            players = tuple(sorted((*players, seat)))
        after = (*line, action), seat, bets, players, waiting, to_match, min_raise, raises, raiser
        return self._pass_on(Turn(*after))

    def _pass_on(self, turn: Turn) -> Turn:
        """Move on to the next seat that has a choice."""
        while turn.waiting:
            turn = turn._replace(seat=turn.waiting[0], waiting=turn.waiting[1:])
            must_enter = turn.seat not in turn.players and turn.bets[turn.seat] < turn.to_match
            if must_enter and self.is_full(turn):
                turn = turn._replace(line=(*turn.line, FOLD))
            elif self.effective_stack(turn) > turn.bets[turn.seat]:
                return turn
            else:
                turn = turn._replace(players=tuple(sorted({*turn.players, turn.seat})))
        return turn._replace(seat=NOBODY)
