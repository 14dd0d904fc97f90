"""Solve a betting tree, and say beforehand what that will take."""

from collections.abc import Iterator

import numpy as np

from icmkit.errors import Fault
from icmkit.preflop.solver import Goal, Locks, Solution, solve_tree
from icmkit.preflop.tree_request import BettingTree
from icmkit.table.payoffs import BYTES_PER_OTHER, predict_valuation
from icmkit.table.pots import Hand
from icmkit.table.table_request import PostedTable

MAX_BIG_BLINDS = 100
CONVERGED = 0.005  # In big blinds.

_AIM, _FIRST_CHECK = 0.0005, 70
_PATIENCE = 150_000  # In rounds times decisions: a small tree can afford to aim for longer.
_MIN_PATIENCE, _MAX_PATIENCE, _PERSISTENCE = 140, 600, 4
_MAX_SERVICE_SECONDS = 60
_WORK_PER_DECISION, _OUTCOMES_PER_DECISION = 3000, 2
_BYTES_PER_DECISION = 150_000


def solve_betting(tree: BettingTree, table: PostedTable, locks: Locks) -> Solution:
    """Return strategies that have converged, or else the best that were found."""
    patience = min(max(_PATIENCE // (len(tree.decisions) + 1), _MIN_PATIENCE), _MAX_PATIENCE)
    goal = Goal(_AIM, CONVERGED, _FIRST_CHECK, patience, _PERSISTENCE * patience)
    return solve_tree(
        tree,
        table.hand,
        table.payoff,
        goal,
        big_blind_value=table.big_blind_value,
        locks=locks,
        bunching=len(table.hand.stacks) > 2,
    )


def has_converged(found: Solution, table: PostedTable) -> bool:
    """Tell whether no seat gains over the bound, where a big blind has its part of any bounties."""
    bounties = table.bets.big_blind * table.payoff.bounty_chip_value
    return found.exploitability <= CONVERGED * (table.big_blind_value + bounties)


def work_faults(decisions: int, others: int) -> Iterator[Fault]:
    """Yield a fault if the solve is too much work for the service."""
    if predict_work(decisions, others) > _MAX_SERVICE_SECONDS * 1e6:
        detail = (
            f"A tree of {decisions:,} decisions would take over {_MAX_SERVICE_SECONDS} seconds in "
            "so large a field. Solve it from Python or with `icmkit run`."
        )
        yield Fault("too_large", detail, ("other_stacks",))


def depth_faults(hand: Hand, big_blind: float, remedy: str, *path: str) -> Iterator[Fault]:
    """Yield a fault if two seats are deeper than the play after the flop is good for."""
    if (depth := np.sort(hand.live)[-2] / big_blind) > MAX_BIG_BLINDS * (1 + 1e-9):
        detail = (
            f"Two seats can bet {depth:,.1f} big blinds or more, and the model of play after the "
            f"flop is good for {MAX_BIG_BLINDS}. {remedy}"
        )
        yield Fault("too_large", detail, path, limit=MAX_BIG_BLINDS * big_blind)


def predict_work(decisions: int, others: int) -> float:
    """Return about how many microseconds a solve takes, with so many players at other tables."""
    valuation = predict_valuation(others) * bool(others)
    return (decisions + 100) * _WORK_PER_DECISION + decisions * _OUTCOMES_PER_DECISION * valuation


def predict_memory(decisions: int, others: int) -> int:
    """Return the most bytes that a solve and its reply hold at once."""
    return _BYTES_PER_DECISION * (decisions + 200) + BYTES_PER_OTHER * others
