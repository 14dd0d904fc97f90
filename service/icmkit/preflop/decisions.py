"""The decisions of a solved betting tree, as a reply gives them."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from icmkit.core.json_replies import EncodedList, write_json
from icmkit.core.progress import checkpoint
from icmkit.core.results import Document, Record, about, as_list
from icmkit.holdem.cards import CLASS_NAMES
from icmkit.holdem.range_writer import write_range
from icmkit.holdem.ranges import RangeHand
from icmkit.holdem.three_way import PRIOR
from icmkit.jit.arrays import Floats
from icmkit.preflop.betting import CHECK, FOLD, Line, rounded
from icmkit.preflop.solver import Solution
from icmkit.preflop.tree import NOBODY
from icmkit.preflop.tree_request import NamedTree
from icmkit.table.table_request import PostedTable


class PreflopAction(Record):
    """One action, and the hands that take it."""

    action: str = about("`fold`, `check`, `call`, `all-in`, or `raise N` with the total bet.")
    share: float = about("The fraction of the seat's hands here that take it.")
    range: str = about("How often each hand takes it, if it gets here, as text. A lock takes this.")
    hands: dict[str, RangeHand] = about(
        "The same for all 169 classes, with each one's gain over folding, or over checking where "
        "there is nothing to call. Only `hands: false` leaves it out.",
        default=None,
    )


class PreflopDecision(Record):
    """One seat's choice after some actions."""

    line: list[str] = about("Every action before it, in turn, folds included.")
    seat: int = about("The index of the seat that acts.")
    reach: float = about("The chance that a hand comes to this decision.")
    pot: float = about("The chips in the middle, with all antes and bets.")
    to_call: float = about("The chips that a call costs.")
    actions: list[PreflopAction] = about("What it may do, from the most passive on.")
    held: dict[str, str] = about(
        "By action, the hands that get here and take it, as text for other poker tools."
    )
    next_lines: dict[str, list[str]] = about(
        "By action, the next decision's line. An action that ends the betting has none."
    )


def choose_decisions(tree: NamedTree, found: Solution, min_reach: float, line: Line) -> list[int]:
    """Return those that are common, on the way to `line`, or common once that has been played."""
    least = min_reach * found.reach[tree.indexes[line]] if line else min_reach
    return [
        at
        for at, (turn, reach) in enumerate(zip(tree.decisions, found.reach.tolist(), strict=True))
        if reach >= (least if turn.line[: len(line)] == line else min_reach)
        or turn.line == line[: len(turn.line)]
    ]


def describe_decisions(
    tree: NamedTree, found: Solution, chosen: Iterable[int], table: PostedTable, *, hands: bool
) -> Sequence[PreflopDecision]:
    """Return the decisions. They are kept as JSON, and become objects only if they are read."""
    antes = float(np.sum(table.hand.antes + table.hand.table_antes))
    pieces = [write_json(_describe(tree, found, each, antes, hands)) for each in chosen]
    return EncodedList(pieces, _read_decision)


def _describe(tree: NamedTree, found: Solution, at: int, antes: float, hands: bool) -> Document:
    checkpoint()
    turn, names, rows = tree.decisions[at], tree.actions_at(at), tree.actions_of(at)
    strategy, values = found.strategy[rows], found.action_values[rows]
    arriving = found.weigh_classes(at)
    shares = strategy @ (PRIOR * arriving) / (PRIOR @ arriving)
    actions: list[Document] = [
        {"action": name, "share": min(share, 1.0), "range": write_range(frequencies)}
        for name, share, frequencies in zip(names, shares.tolist(), strategy, strict=True)
    ]
    for row, action in enumerate(actions if hands else ()):
        gains = values[row] - values[0] if names[0] in (FOLD, CHECK) else None
        action["hands"] = _list_hands(strategy[row], gains)
    branches = zip(names, tree.branches[at], strict=True)
    return {
        "line": turn.line,
        "seat": turn.seat,
        "reach": min(float(found.reach[at]), 1.0),
        "pot": rounded(antes + sum(turn.bets)),
        "to_call": rounded(
            min(turn.to_match, tree.betting.effective_stack(turn)) - turn.bets[turn.seat]
        ),
        "actions": actions,
        "held": dict(zip(names, map(write_range, strategy * arriving), strict=True)),
        "next_lines": {name: after.line for name, after in branches if after.seat != NOBODY},
    }


def _list_hands(frequencies: Floats, gains: Floats | None) -> Document:
    named = zip(CLASS_NAMES, frequencies.tolist(), as_list(gains, len(CLASS_NAMES)), strict=True)
    if gains is None:
        return {name: {"frequency": frequency} for name, frequency, _ in named}
    return {name: {"frequency": frequency, "gain": gain} for name, frequency, gain in named}


def _read_decision(decision: Any) -> PreflopDecision:
    for action in decision["actions"]:
        for name, hand in action.get("hands", {}).items():
            action["hands"][name] = RangeHand(**hand)
    return PreflopDecision(
        **decision | {"actions": [PreflopAction(**each) for each in decision["actions"]]}
    )
