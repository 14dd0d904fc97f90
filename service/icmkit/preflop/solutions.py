"""`preflop.solve`, POST /preflop/solve: the equilibrium of a table's whole game before the flop."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from icmkit.core.amounts import FRACTION
from icmkit.core.arguments import Amount, Amounts, Converted, RowsLike, TextsLike
from icmkit.core.fields import flag, list_of
from icmkit.core.operation import operation
from icmkit.core.requests import Fields, argument, nested, weigh_time
from icmkit.core.results import Note, about, note
from icmkit.errors import Fault, refusal
from icmkit.jit.arrays import Floats
from icmkit.preflop import whole_game
from icmkit.preflop.betting import CHECK, FOLD, BettingRules, Line
from icmkit.preflop.decisions import PreflopDecision, choose_decisions, describe_decisions
from icmkit.preflop.line_locks import LineLock, lock_notes, read_locks
from icmkit.preflop.locked_ranges import LOCK_ASSUMPTION
from icmkit.preflop.results import (
    SeatValue,
    Solved,
    convergence_notes,
    forced_seat_note,
    value_seats,
)
from icmkit.preflop.solver import Solution
from icmkit.preflop.tree_request import LINE, BettingTree, TreeOptions, grow_tree
from icmkit.table.blinds import ForcedBets
from icmkit.table.positions import post_blinds
from icmkit.table.table_request import SEAT_STACKS, TableRequest, post_table

_MAX_LOCKS = 500
_MAX_SHUT_OUT = 0.02  # Of all hands.
_ASSUMPTIONS = (
    "Only this hand counts, and everyone keeps to the tree's actions and plays the equilibrium.",
    "A pot holds three to five players, and the rest then fold. Over three are valued roughly.",
    "A pot with chips behind is played on in two rounds of betting, with hands in buckets. That "
    "is the largest error, and it grows with the stacks.",
    "The exploitability is within this model, with the play after the flop held as it is.",
    "The rarer a decision is, the rougher its ranges are.",
)


class PreflopRequest(TableRequest):
    """One table, what its chips are worth, and which actions its players may take."""

    stacks: Amounts = argument(
        SEAT_STACKS,
        "The chips from before posting, in order of action: the last two seats are the blinds. "
        f"Only one may have over {whole_game.MAX_BIG_BLINDS} big blinds.",
    )
    tree: Converted[Mapping[str, Any] | None, TreeOptions | None] = argument(
        nested(TreeOptions),
        "The sizes and actions. Default: usual ones for the stacks.",
        default=None,
    )
    locks: Converted[RowsLike | None, list[LineLock] | None] = argument(
        list_of(nested(LineLock), "lock", 0, _MAX_LOCKS),
        "Decisions to fix. The rest is solved around them.",
        default=None,
    )
    hands: bool = argument(
        flag(), "Give each action hand by hand too, in about 25 KB a decision.", default=True
    )
    min_reach: Amount = argument(
        FRACTION, "Leave out of the reply the decisions that come less often.", default=0.0001
    )
    line: Converted[TextsLike | None, Line | None] = argument(
        LINE,
        "A decision to give however rare it is, with those on the way to it. For those after it, "
        "`min_reach` counts from there.",
        default=None,
    )

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        faults = list(super().faults_between_fields(valid, document))
        yield from faults
        if valid.keys() >= {*ForcedBets._fields, "stacks"} and not faults:
            hand = post_blinds(valid["stacks"], *ForcedBets.of(valid))
            remedy = "Check the blinds, or cut the deeper stacks to that."
            yield from whole_game.depth_faults(hand, valid["big_blind"], remedy, "stacks")

    @classmethod
    def load(cls, document: object) -> Self:
        """Lines can be checked only against the tree, which grows from fields that are valid."""
        request = super().load(document)
        tree, _ = request.betting_tree, request.locked
        if request.line and request.line not in tree.indexes:
            raise refusal("no_such_decision", tree.explain_missing(request.line), "line")
        return request

    @cached_property
    def betting_tree(self) -> BettingTree:
        """The tree to solve."""
        betting = BettingRules.of(post_blinds(self.stacks, *self.bets), self.big_blind)
        return grow_tree(betting, self.tree or TreeOptions())

    @cached_property
    def locked(self) -> dict[int, Floats]:
        """The strategy of each locked decision."""
        return read_locks(self.locks or [], self.betting_tree)

    def weigh(self) -> int:
        return weigh_time(
            whole_game.predict_work(len(self.betting_tree.decisions), len(self.others))
        )

    def predict_memory(self) -> int:
        return whole_game.predict_memory(len(self.betting_tree.decisions), len(self.others))

    def service_faults(self) -> Iterator[Fault]:
        return whole_game.work_faults(len(self.betting_tree.decisions), len(self.others))


class PreflopSeat(SeatValue):
    """What one seat is worth, and how well it plays."""

    exploitability: float = about("What it gains per hand by its best response.")


class PreflopResult(Solved):
    """Every seat's value, and the decisions."""

    seats: list[PreflopSeat] = about("The seats, in order of action.")
    tree_size: int = about("How many decisions were solved, with those that are left out.")
    decisions: Sequence[PreflopDecision] = about("Each one comes before those that follow it.")


@operation(
    PreflopRequest,
    path="/preflop/solve",
    id="solve_preflop",
    summary="Solve the whole game before the flop",
    description=(
        "Finds an equilibrium with limps, raises, calls and all-ins, in chips or by ICM, with or "
        "without bounties. A pot that sees a flop is played on. The exploitability is measured on "
        "the returned strategies. Nine seats take several seconds."
    ),
    example={"stacks": [6, 6], "hands": False, "min_reach": 0.1},
)
def solve(request: PreflopRequest) -> PreflopResult:
    """Return each decision's ranges and gains, and what each seat is worth.

    >>> first = solve(stacks=[20, 20]).decisions[0]
    >>> [each.action for each in first.actions], first.actions[0].hands["AA"].frequency
    (['fold', 'call', 'raise 2', 'all-in'], 0.0)
    """
    table, tree, locks = post_table(request, request.stacks), request.betting_tree, request.locks
    found = whole_game.solve_betting(tree, table, request.locked)
    converged = whole_game.has_converged(found, table)
    chosen = choose_decisions(tree, found, request.min_reach, request.line or ())
    seats = zip(value_seats(table.payoff, found.values), found.regrets.tolist(), strict=True)
    return PreflopResult(
        unit=table.payoff.unit,
        exploitability=found.exploitability,
        converged=converged,
        seats=[PreflopSeat(**vars(seat), exploitability=regret) for seat, regret in seats],
        tree_size=len(tree.decisions),
        decisions=describe_decisions(tree, found, chosen, table, hands=request.hands),
        assumptions=[*_ASSUMPTIONS, *table.assumptions, *([LOCK_ASSUMPTION] if locks else [])],
        notes=[
            *table.notes,
            *lock_notes(locks or [], len(request.stacks)),
            *convergence_notes(converged),
            *map(forced_seat_note, table.hand.all_in_already),
            *_full_pot_notes(tree, found),
            *_missing_gain_notes(tree, request.tree),
        ],
    )


def _full_pot_notes(tree: BettingTree, found: Solution) -> Iterator[Note]:
    shut_out = 0.0
    for at, (turn, branches) in enumerate(zip(tree.decisions, tree.branches, strict=True)):
        fills = [len(each.line) > len(turn.line) + 1 for each in branches]
        if any(fills):
            shut_out += found.reach[at] * (found.shares[tree.actions_of(at)] @ fills)
    if shut_out > _MAX_SHUT_OUT:
        detail = (
            f"In {shut_out:.0%} of hands the pot is full before every seat has had its turn, so "
            "entering it looks better than it is. A tree with fewer sizes has more room."
        )
        yield note("pot_is_full", detail, "stacks")


def _missing_gain_notes(tree: BettingTree, options: TreeOptions | None) -> Iterator[Note]:
    for at, choice in enumerate((options and options.choices) or []):
        if tree.actions_at(tree.indexes[choice.line])[0] not in (FOLD, CHECK):
            detail = "A gain is over folding or checking, so this decision has none. Add either."
            yield note("not_given", detail, "tree", "choices", at, "actions")
