"""The part of a betting tree that one decision needs: the way to it, and short detours from it.

A player's range comes from what else they could have done, and a decision's gains from what may
follow it. Neither needs the many pots that several more players enter, which make most of a tree.
"""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from icmkit.errors import InvalidInputError, refusal
from icmkit.preflop.betting import (
    ALL_IN,
    CALL,
    CHECK,
    FOLD,
    BettingRules,
    Line,
    Turn,
    order_of,
    size_of,
)
from icmkit.preflop.menus import Menu
from icmkit.preflop.tree import NOBODY
from icmkit.preflop.tree_request import NamedTree

_LIMITS = {4: 150, 3: 300, 2: 900, 1: 1500, 0: 3000}  # By leeway, the most decisions worth having.
_DEAD_END = -100  # The leeway with which even those in the pot fold.
_FULL_MENU = 2  # With less leeway, a raise is all in.
_ALIKE = 1.6  # A size that was played takes the place of a usual one within this factor of it.


class Step(NamedTuple):
    """One action of a hand as it was played."""

    turn: Turn
    action: str

    @property
    def is_limp(self) -> bool:
        """Whether it is a call of the big blind, but not by the small blind."""
        turn = self.turn
        return self.action == CALL and not turn.raises and turn.seat < len(turn.bets) - 2


class Given(NamedTuple):
    """The steps whose ranges are not the equilibrium's own."""

    fixed: Collection[Step] = ()
    bound: Collection[Step] = ()


def follow_line(betting: BettingRules, actions: Sequence[str]) -> list[Step]:
    """Return the steps, or raise `InvalidInputError` with the index of an illegal action."""
    turn, steps = betting.start(), []
    for at, action in enumerate(actions):
        if turn.seat == NOBODY:
            detail = "The betting is over by then. A seat that is all in has no action."
            raise refusal("no_such_decision", detail, at)
        try:
            steps.append(Step(turn, betting.read(turn, action)))
        except InvalidInputError as error:
            raise InvalidInputError([error.faults[0].under(at)]) from None
        turn = betting.act(*steps[-1])
    return steps


class _TooLargeError(Exception):
    """A tree is too large to be solved quickly."""


class LineTree(NamedTree):
    """The tree for the last step. Off the line, `leeway` more bets and calls may bring players in.

    A step that is `bound` is its seat's only way to play on. So is one that is `fixed`, and as its
    range will be locked, the other way leads nowhere.
    """

    def __init__(
        self, menu: Menu, steps: Sequence[Step], given: Given, leeway: int, limit: int
    ) -> None:
        self.betting, self._menu, self._limit = menu.betting, menu, limit
        self._offers: dict[Line, dict[str, int]] = {}  # Each action, with the leeway after it.
        is_open = False  # Until a range is to be solved, other lines do not matter.
        for step in steps:
            turn, action, passive = *step, _passive_action(step.turn)
            if step in given.fixed:
                offer = dict.fromkeys((passive, action), _DEAD_END)
            elif step is not steps[-1] and action == FOLD:
                offer = self._offer_on_detour(turn, leeway if is_open else _DEAD_END)
            else:
                is_open = True
                actions = [passive, action] if step in given.bound else self._list_with_played(step)
                offer = dict.fromkeys(actions, leeway)
                if passive == FOLD and not turn.players:
                    offer[FOLD] = 1  # What the others do then matters only under ICM, and little.
            self._offers[turn.line] = offer
        super().__init__(self.betting, self._skip_folds(steps[0].turn, 0), self._list_branches)

    def _list_branches(self, turn: Turn) -> list[Turn]:
        if len(self.decisions) >= self._limit:
            raise _TooLargeError
        offer = self._offers[turn.line]
        return [self._skip_folds(self.betting.act(turn, each), offer[each]) for each in offer]

    def _skip_folds(self, turn: Turn, leeway: int) -> Turn:
        """Return the next turn at which there is a choice."""
        while turn.seat != NOBODY:
            if turn.line not in self._offers:
                self._offers[turn.line] = self._offer_on_detour(turn, leeway)
            if len(self._offers[turn.line]) > 1:
                break
            turn = self.betting.act(turn, _passive_action(turn))
        return turn

    def _offer_on_detour(self, turn: Turn, leeway: int) -> dict[str, int]:
        passive = _passive_action(turn)
        is_entering = passive == FOLD and turn.seat not in turn.players
        if leeway == _DEAD_END or (is_entering and leeway < 1):
            return {passive: leeway}
        *actions, last = self._menu.list_actions(turn)
        if leeway < _FULL_MENU:
            # A call that shut out the players behind would look far too good.
            is_safe = not is_entering or (turn.players and set(turn.waiting) <= set(turn.players))
            actions = [each for each in actions if each == passive or (each == CALL and is_safe)]
        if leeway >= 0 or last != ALL_IN or CALL not in actions:
            actions.append(last)
        return {each: leeway - (each != passive and bool(turn.players)) for each in actions}

    def _list_with_played(self, step: Step) -> list[str]:
        turn, played = step
        usual = self._menu.list_actions(turn)
        if turn.players and CHECK not in usual:
            usual.append(CALL)
        if self.betting.can_raise(turn):
            usual = sorted({*usual, *self._menu.list_raises(turn)}, key=order_of)
        if played.startswith("raise"):
            stack = self.betting.effective_stack(turn)
            factors = {
                each: abs(math.log(min(order_of(each), stack) / size_of(played)))
                for each in usual
                if order_of(each) > 0
            }
            if min(factors.values()) <= math.log(_ALIKE):
                usual.remove(min(factors, key=factors.__getitem__))
        return sorted({*usual, played}, key=order_of)


def _passive_action(turn: Turn) -> str:
    return CHECK if turn.bets[turn.seat] == turn.to_match else FOLD


def grow_line_tree(menu: Menu, steps: Sequence[Step], given: Given) -> LineTree:
    """Return the tree with as much leeway as it can afford."""
    for leeway, limit in _LIMITS.items():
        with suppress(_TooLargeError):
            return LineTree(menu, steps, given, leeway, limit)
    raise refusal("too_large", "The line has too many players and raises to be solved.", "line")
