"""Solve the decision that a real hand came to, whether or not an equilibrium would have."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from icmkit.holdem.range_reader import class_frequencies, read_range
from icmkit.preflop import whole_game
from icmkit.preflop.betting import CHECK, FOLD, BettingRules
from icmkit.preflop.line_tree import LineTree, Step, grow_line_tree
from icmkit.preflop.solver import Goal, Solution, solve_tree
from icmkit.table.payoffs import predict_valuation
from icmkit.table.table_request import PostedTable

# A loose player who raises most of the best hands. No equilibrium says what a limper holds.
LIMPING_RANGE = (
    "TT+:0.3,22-99,AQs+:0.3,A2s-AJs,K5s+,Q7s+,J7s+,T7s+,96s+,86s+,75s+,65s,54s,"
    "AQo+:0.3,A2o-AJo,K9o+,Q9o+,J9o+,T9o"
)

_GOAL = Goal(0.005, 0.015, first_check=80, patience=110, limit=200)
_MIN_PART = 0.05  # Of the hands that play on. An action with fewer has no range worth the name.
USUAL_DECISIONS = 250
_WORK, _OUTCOMES = 550_000, 2500


class SolvedLine(NamedTuple):
    """The solution for the last step."""

    tree: LineTree
    found: Solution
    assumed: list[Step]  # The steps whose ranges are not the equilibrium's.


def solve_line(table: PostedTable, betting: BettingRules, steps: Sequence[Step]) -> SolvedLine:
    """Solve, and again if a player did what the equilibrium does not, with that their only play."""
    limps, bound = [step for step in steps[:-1] if step.is_limp], list[Step]()
    limping = class_frequencies(read_range(LIMPING_RANGE).weights)
    while True:
        tree = grow_line_tree(betting, steps, bound)
        locks = {tree.indexes[step.turn.line]: np.array([1 - limping, limping]) for step in limps}
        found = solve_tree(
            tree,
            table.hand,
            table.payoff,
            _GOAL,
            big_blind_value=table.big_blind_worth,
            locks=locks,
            bunching=len(table.hand.stacks) > 2,
        )
        unusual = [
            step
            for step in steps[:-1]
            if step not in bound
            and step.action not in (FOLD, CHECK)
            and _is_rare(tree, found, step)
        ]
        if not unusual:
            assumed = [step for step in steps if step in (*bound, *limps)]
            return SolvedLine(tree, found, assumed)
        bound += unusual


def predict_work(others: int) -> float:
    """Return about how many microseconds a solve takes, with so many players at other tables."""
    return _WORK + _OUTCOMES * predict_valuation(others) * bool(others)


def predict_memory(others: int) -> int:
    """Return about the most bytes that a solve holds at once."""
    return whole_game.predict_memory(USUAL_DECISIONS, others)


def _is_rare(tree: LineTree, found: Solution, step: Step) -> bool:
    decision = tree.indexes[step.turn.line]
    shares = found.shares[tree.actions_of(decision)]
    return bool(shares[tree.actions_at(decision).index(step.action)] < _MIN_PART * shares[1:].sum())
