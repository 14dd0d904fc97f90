"""The `tree` of a request, and the tree that grows from it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from icmkit.core.amounts import AmountRule, ListRule
from icmkit.core.arguments import Converted, OptionalAmounts, RowsLike, TextsLike
from icmkit.core.fields import choice, list_of, text
from icmkit.core.requests import Request, argument, described, nested
from icmkit.errors import Fault, InvalidInputError, quoted, refusal
from icmkit.jit.arrays import Floats
from icmkit.preflop.betting import (
    ACTION_PATTERN,
    LATE_SEATS,
    BettingRules,
    Line,
    Turn,
    order_of,
    raise_to,
    size_of,
)
from icmkit.preflop.menus import LIMPS, Menu
from icmkit.preflop.tree import NOBODY, GrownTree

MAX_DECISIONS = 8000

# A pot has the first `BettingRules.room` with which the tree stays quick, or else the last.
_ROOMS, _QUICK_DECISIONS = ((5, 5), (5, 4), (5, 3), (4, 3), (3, 3)), 3000
_MAX_CHOICES = 2000

_MAX_SIZES, _MAX_LINE_LENGTH, _PROBES = 6, 60, 200
MAX_ACTIONS = _MAX_SIZES + 3
_SIZES = ListRule(
    "size", AmountRule(2, 1000, False, "Give 2 or more.", "size", "2.5"), 0, _MAX_SIZES
)


def read_action(written: str) -> str:
    """Return an action as replies spell it."""
    if not re.fullmatch(ACTION_PATTERN, written):
        remedy = "Give 'fold', 'check', 'call', 'all-in', or a raise's total as in 'raise 2.5'."
        raise refusal("unknown_choice", f"{quoted(written)} is no action. {remedy}")
    return raise_to(size_of(written)) if " " in written else written


ACTION = text(40, read_action, metadata={"pattern": f"^(?:{ACTION_PATTERN})$"})
LINE = described(
    list_of(ACTION, "action", 0, _MAX_LINE_LENGTH, post_load=tuple),
    "Every action before the decision, in turn, folds included.",
)
GivenLine = Converted[TextsLike, Line]


class Choice(Request):
    """Exactly the actions that one decision offers."""

    shape = '{"line": ["fold"], "actions": ["fold", "raise 2.5", "all-in"]}'

    line: GivenLine = argument(LINE)
    actions: list[str] = argument(
        list_of(ACTION, "action", 1, MAX_ACTIONS),
        "Each is `fold`, `check`, `call`, `all-in`, or `raise N` with the total bet in chips.",
    )


class TreeOptions(Request):
    """Which actions the players may take. What is left out is chosen to suit the stacks."""

    shape = '{"opens": [2.5], "reraises": [3]}'

    opens: OptionalAmounts = argument(
        _SIZES, "The sizes of the first raise, in big blinds. Empty: only all in.", default=None
    )
    reraises: OptionalAmounts = argument(
        _SIZES,
        "Those of later raises, as multiples of the last bet. Empty: only all in.",
        default=None,
    )
    limps: str = argument(choice(LIMPS), "Who may call before any raise.", default="small_blind")
    choices: Converted[RowsLike | None, list[Choice] | None] = argument(
        list_of(nested(Choice), "choice", 0, _MAX_CHOICES),
        "Decisions with their own actions, whatever the other fields say.",
        default=None,
    )


class _TooSlowError(Exception):
    """A tree is too large to give its pots so much room."""


class NamedTree(GrownTree[Turn]):
    """A tree of one table's betting, whose decisions are found by their lines."""

    def __init__(
        self, betting: BettingRules, root: Turn, branch: Callable[[Turn], Sequence[Turn]]
    ) -> None:
        self.betting = betting
        super().__init__(root, branch, betting.forced)
        self.indexes = {turn.line: at for at, turn in enumerate(self.decisions)}

    def actions_at(self, decision: int) -> list[str]:
        """Return the names of a decision's actions."""
        return [each.line[len(self.decisions[decision].line)] for each in self.branches[decision]]


class BettingTree(NamedTree):
    """The tree that some options give. A fault in them raises `InvalidInputError`."""

    def __init__(self, betting: BettingRules, options: TreeOptions, root: Turn, limit: int) -> None:
        self._choices, self._faults = options.choices or [], list[Fault]()
        self._menu = Menu(
            betting, _as_tuple(options.opens), _as_tuple(options.reraises), options.limps
        )
        self._chosen = {each.line: at for at, each in reversed(list(enumerate(self._choices)))}
        self._root, self._count = root, count(1)
        self._limit = limit
        super().__init__(betting, root, self._list_branches)
        if not self._faults:  # A line may be missing only because an earlier action was refused.
            lines = [each.line for each in self._choices]
            self._faults += (fault.under("tree", "choices") for fault in self.line_faults(lines))
        if self._faults:
            raise InvalidInputError(self._faults)

    def line_faults(self, lines: Sequence[Line]) -> Iterator[Fault]:
        """Yield a fault for each line that leads to no decision, or repeats an earlier one."""
        firsts: dict[Line, int] = {}
        for at, line in enumerate(lines):
            if line not in self.indexes:
                yield Fault("no_such_decision", self.explain_missing(line), (at, "line"))
            elif (first := firsts.setdefault(line, at)) != at:
                detail = f"The one at index {first} is for the same decision. Keep one."
                yield Fault("conflicting_fields", detail, (at, "line"))

    def explain_missing(self, line: Line) -> str:
        """Return where a line that leads to no decision leaves the tree."""
        known = next(
            (line[:at] for at in range(len(line), -1, -1) if line[:at] in self.indexes), None
        )
        if known is None:
            return "Nobody has a choice at this table."
        decision, action = self.indexes[known], line[len(known)]
        actions, seat = self.actions_at(decision), self.decisions[decision].seat
        if action not in actions:
            offered = " or ".join(map(repr, actions))
            return (
                f"At index {len(known)} of the line, seat {seat} has no {action!r}. Give {offered}."
            )
        after = self.branches[decision][actions.index(action)]
        if after.seat == NOBODY:
            return f"The betting is over after the action at index {len(known)} of the line."
        return f"The pot is full and the rest fold, so the next decision is at {list(after.line)}."

    def _list_branches(self, turn: Turn) -> list[Turn]:
        if next(self._count) > self._limit:
            if self._limit < MAX_DECISIONS:
                raise _TooSlowError
            detail = (
                f"The tree has about {self._estimate_size():,} decisions, and may have "
                f"{MAX_DECISIONS:,}. Give fewer sizes in 'opens' and 'reraises', larger re-raises, "
                "or fewer 'limps'."
            )
            raise InvalidInputError([Fault("too_large", detail, ("tree",), limit=MAX_DECISIONS)])
        return [self.betting.act(turn, action) for action in self._list_actions(turn)]

    def _list_actions(self, turn: Turn) -> list[str]:
        if (at := self._chosen.get(turn.line)) is None:
            return self._menu.list_actions(turn)
        actions = set()
        for place, action in enumerate(self._choices[at].actions):
            try:
                actions.add(self.betting.read(turn, action))
            except InvalidInputError as error:
                self._faults.append(error.faults[0].under("tree", "choices", at, "actions", place))
        return sorted(actions, key=order_of) or self._menu.list_actions(turn)

    def _estimate_size(self) -> int:
        """Count the decisions from random paths, by Knuth's method."""
        random, total = Random(0), 0.0
        for _ in range(_PROBES):
            turn, width = self._root, 1.0
            while turn.seat != NOBODY:
                actions, total = self._list_actions(turn), total + width
                turn, width = self.betting.act(turn, random.choice(actions)), width * len(actions)
        return int(float(f"{max(total / _PROBES, 1.1 * MAX_DECISIONS):.2g}"))


def grow_tree(betting: BettingRules, options: TreeOptions, root: Turn | None = None) -> BettingTree:
    """Return the tree with as much room in its pots as it can afford."""
    root = root or betting.start()
    has_early_seats = len(betting.live) > LATE_SEATS  # If not, some rooms give the same tree.
    rooms = [(late, early if has_early_seats else late) for late, early in _ROOMS[:-1]]
    for room in dict.fromkeys(rooms):
        with suppress(_TooSlowError):
            return BettingTree(replace(betting, room=room), options, root, _QUICK_DECISIONS)
    return BettingTree(replace(betting, room=_ROOMS[-1]), options, root, MAX_DECISIONS)


def _as_tuple(sizes: Floats | None) -> tuple[float, ...] | None:
    return None if sizes is None else tuple(sizes.tolist())
