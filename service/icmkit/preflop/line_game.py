"""Solve the decision that a real hand came to, whether or not an equilibrium would have.

The ranges of those who have acted are solved first, and then the decision with those held fixed.
In one solve, a decision that seldom comes would still be learning when the rest had settled.
"""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from icmkit.holdem.cards import share_of_hands
from icmkit.holdem.range_reader import class_frequencies, read_range
from icmkit.jit.arrays import Floats
from icmkit.preflop import whole_game
from icmkit.preflop.betting import FOLD
from icmkit.preflop.line_tree import Given, LineTree, Step, grow_line_tree
from icmkit.preflop.menus import Menu
from icmkit.preflop.solver import Goal, Solution, solve_tree
from icmkit.table.payoffs import predict_valuation
from icmkit.table.table_request import PostedTable

Ranges = dict[Step, Floats]  # How often each class takes the step, if it gets there.

USUAL_DECISIONS = 250

# A loose player who raises most of the best hands. No equilibrium says what a limper holds.
_LIMPING = (
    "TT+:0.3,22-99,AQs+:0.3,A2s-AJs,K5s+,Q7s+,J7s+,T7s+,96s+,86s+,75s+,65s,54s,"
    "AQo+:0.3,A2o-AJo,K9o+,Q9o+,J9o+,T9o"
)
_GOOD_HANDS = "88+:0.5,ATs+:0.5,KQs:0.5,AQo+:0.5"  # Real players will do anything with these.
# An action has no range worth the name below this part of the hands that play on, or of all.
_MIN_PART, _MIN_SHARE = 0.05, 0.002

_GOAL = Goal(0.005, 0.015, first_check=80, patience=110, limit=200)
_WORK, _OUTCOMES = 550_000, 2500


class SolvedLine(NamedTuple):
    """The solution for the last step."""

    tree: LineTree
    found: Solution
    assumed: Collection[Step]  # The earlier steps that the equilibrium does not take.


def solve_line(table: PostedTable, menu: Menu, steps: Sequence[Step]) -> SolvedLine:
    """Solve the last step's decision.

    An earlier action that the equilibrium does not take is made its player's only way to play on.
    """
    limps = {each: _read(_LIMPING) for each in steps[:-1] if each.is_limp}
    played = [each for each in steps[:-1] if each.action != FOLD and not each.is_limp]
    ranges, rare = dict(limps), []
    if played:
        so_far = steps[: steps.index(played[-1]) + 1]
        tree, found = _solve(table, menu, so_far, limps)
        if rare := [each for each in played if _is_rare(tree, found, each)]:
            tree, found = _solve(table, menu, so_far, limps, rare)
            rare = [each for each in played if each in rare or _is_rare(tree, found, each)]
        for step in played:
            least = _read(_GOOD_HANDS) if step in rare else 0
            ranges[step] = np.maximum(found.strategy[_find_row(tree, step)], least)
    return SolvedLine(*_solve(table, menu, steps, ranges), [*limps, *rare])


def _solve(
    table: PostedTable,
    menu: Menu,
    steps: Sequence[Step],
    fixed: Ranges,
    bound: Collection[Step] = (),
) -> tuple[LineTree, Solution]:
    tree = grow_line_tree(menu, steps, Given(fixed, bound))
    locks = {tree.indexes[step.turn.line]: np.array([1 - own, own]) for step, own in fixed.items()}
    reach = math.prod(map(share_of_hands, fixed.values()))  # The goal is for the hands that come.
    found = solve_tree(
        tree,
        table.hand,
        table.payoff,
        _GOAL,
        big_blind_value=table.big_blind_worth * reach,
        locks=locks,
        bunching=len(table.hand.stacks) > 2,
    )
    return tree, found


def _read(hands: str) -> Floats:
    return class_frequencies(read_range(hands).weights)


def _find_row(tree: LineTree, step: Step) -> int:
    decision = tree.indexes[step.turn.line]
    return int(tree.actions_of(decision).start) + tree.actions_at(decision).index(step.action)


def _is_rare(tree: LineTree, found: Solution, step: Step) -> bool:
    playing_on = found.shares[tree.actions_of(tree.indexes[step.turn.line])][1:].sum()
    return bool(found.shares[_find_row(tree, step)] < max(_MIN_PART * playing_on, _MIN_SHARE))


def predict_work(others: int) -> float:
    """Return about how many microseconds a solve takes, with so many players at other tables."""
    return _WORK + _OUTCOMES * predict_valuation(others) * bool(others)


def predict_memory(others: int) -> int:
    """Return about the most bytes that a solve holds at once."""
    return whole_game.predict_memory(USUAL_DECISIONS, others)
