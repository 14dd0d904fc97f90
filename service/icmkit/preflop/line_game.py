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

Assumed = dict[Step, str | None]  # Steps that the equilibrium lacks, with any fixed range.

# A loose player who raises most of the best hands. No equilibrium says what a limper holds.
_LIMPING = (
    "TT+:0.3,22-99,AQs+:0.3,A2s-AJs,K5s+,Q7s+,J7s+,T7s+,96s+,86s+,75s+,65s,54s,"
    "AQo+:0.3,A2o-AJo,K9o+,Q9o+,J9o+,T9o"
)
_BEST_HANDS = "88+,ATs+,KQs,AQo+"

_GOAL = Goal(0.005, 0.015, first_check=80, patience=110, limit=200)
# An action has no range worth the name below this part of the hands that play on, or of all.
_MIN_PART, _MIN_SHARE = 0.05, 0.001
USUAL_DECISIONS = 250
_WORK, _OUTCOMES = 550_000, 2500


class SolvedLine(NamedTuple):
    """The solution for the last step."""

    tree: LineTree
    found: Solution
    assumed: Assumed


def solve_line(table: PostedTable, betting: BettingRules, steps: Sequence[Step]) -> SolvedLine:
    """Solve the last step's decision.

    An earlier action that the equilibrium does not take is made its player's only way to play on.
    If no hand takes it even then, the best hands are made to.
    """
    solved = _solve(table, betting, steps, {each: _LIMPING for each in steps[:-1] if each.is_limp})
    for hands in (None, _BEST_HANDS):
        if rare := [step for step in steps[:-1] if _is_rare(solved, step)]:
            solved = _solve(table, betting, steps, solved.assumed | dict.fromkeys(rare, hands))
    return solved


def _solve(
    table: PostedTable, betting: BettingRules, steps: Sequence[Step], assumed: Assumed
) -> SolvedLine:
    tree, locks = grow_line_tree(betting, steps, assumed), {}
    for step, hands in assumed.items():
        if hands:
            taken = class_frequencies(read_range(hands).weights)
            locks[tree.indexes[step.turn.line]] = np.array([1 - taken, taken])
    found = solve_tree(
        tree,
        table.hand,
        table.payoff,
        _GOAL,
        big_blind_value=table.big_blind_worth,
        locks=locks,
        bunching=len(table.hand.stacks) > 2,
    )
    return SolvedLine(tree, found, assumed)


def _is_rare(solved: SolvedLine, step: Step) -> bool:
    if step.action in (FOLD, CHECK):
        return False
    decision = solved.tree.indexes[step.turn.line]
    shares = solved.found.shares[solved.tree.actions_of(decision)]
    share = shares[solved.tree.actions_at(decision).index(step.action)]
    return bool(share < max(_MIN_PART * shares[1:].sum(), _MIN_SHARE))


def predict_work(others: int) -> float:
    """Return about how many microseconds a solve takes, with so many players at other tables."""
    return _WORK + _OUTCOMES * predict_valuation(others) * bool(others)


def predict_memory(others: int) -> int:
    """Return about the most bytes that a solve holds at once."""
    return whole_game.predict_memory(USUAL_DECISIONS, others)
