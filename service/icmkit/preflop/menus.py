"""Which of the legal actions a tree offers. The default sizes are those that players use."""

from collections.abc import Iterator
from dataclasses import dataclass

from icmkit.preflop.betting import ALL_IN, CALL, CHECK, FOLD, BettingRules, Turn, raise_to, rounded
from icmkit.preflop.tree import TRIO
from icmkit.table.positions import order_after_flop

LIMPS = ("none", "small_blind", "all")

_ALL_IN_SHARE = 0.4  # A default raise that would take more of the effective stack is left out.
_OPENS = ((25, 2.0), (50, 2.2), (float("inf"), 2.5))  # By the deepest stack that they are for.
_OUT_OF_POSITION = 0.5  # Big blinds that an open adds, if the big blind will have position.
_THREE_BETS = {True: 2.75, False: 3.5}  # By whether the raiser has position.
_LATER_RAISE = 2.3
_SHORT = 5  # Big blinds. Several players often call an all-in of so few.


@dataclass(frozen=True)
class Menu:
    """The actions on offer. Sizes that are None are chosen to suit the stacks."""

    betting: BettingRules
    opens: tuple[float, ...] | None = None
    reraises: tuple[float, ...] | None = None
    limps: str = "small_blind"

    def list_actions(self, turn: Turn) -> list[str]:
        """Return the actions at a decision, from the most passive on."""
        passive = [CHECK] if turn.bets[turn.seat] == turn.to_match else [FOLD, CALL]
        if not self.betting.can_raise(turn):
            return passive
        if CALL in passive and not self._may_call(turn):
            passive = [FOLD]
        is_crowded = len(set(turn.players) - {turn.seat}) >= TRIO
        return [*passive, *([] if is_crowded else self.list_raises(turn)), ALL_IN]

    def list_raises(self, turn: Turn) -> list[str]:
        """Return the raises short of all in, for a seat that can raise."""
        stack, least = self.betting.effective_stack(turn), rounded(turn.to_match + turn.min_raise)
        sizes = sorted({max(rounded(size), least) for size in self._list_sizes(turn, stack)})
        return [raise_to(size) for size in sizes if size < stack]

    def _may_call(self, turn: Turn) -> bool:
        """Tell whether a seat that could raise may only call."""
        betting, others_wait = self.betting, not set(turn.waiting) <= set(turn.players)
        # Such calls make a tree far larger, and those that fill the pot would look too good.
        is_crowding = len(turn.players) > 1 and turn.seat not in turn.players and others_wait
        if not turn.raises:
            is_small_blind = turn.seat == len(turn.bets) - 2
            may_limp = self.limps == "all" or (self.limps == "small_blind" and is_small_blind)
            return may_limp and not is_crowding
        if not is_crowding or (self.opens, self.reraises) == ((), ()):
            return True
        is_short_all_in = betting.live[turn.raiser] <= min(
            turn.to_match, _SHORT * betting.big_blind
        )
        return is_short_all_in and not betting.is_full(betting.act(turn, CALL))

    def _list_sizes(self, turn: Turn, stack: float) -> Iterator[float]:
        big_blind, seats = self.betting.big_blind, len(turn.bets)
        given, unit = (self.reraises, turn.to_match) if turn.raises else (self.opens, big_blind)
        if given is not None:
            yield from (size * unit for size in given)
            return
        callers = sum(turn.bets[each] == turn.to_match for each in turn.players) - bool(turn.raises)
        if not turn.raises:
            size = next(size for depth, size in _OPENS if stack <= depth * big_blind)
            size += _OUT_OF_POSITION * (2 < seats == turn.seat + 2)
        elif turn.raises == 1:
            size = _THREE_BETS[
                order_after_flop(turn.seat, seats) > order_after_flop(turn.raiser, seats)
            ]
        else:
            size = _LATER_RAISE
        bet = round((size + callers) * unit / big_blind, 1) * big_blind
        if max(bet, turn.to_match + turn.min_raise) <= _ALL_IN_SHARE * stack:
            yield bet
