"""`preflop.judge`, POST /preflop/judge: what one action cost with one hand."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, Self

import numpy as np

from icmkit.core.arguments import Amounts, Converted
from icmkit.core.fields import flag, text
from icmkit.core.operation import operation
from icmkit.core.requests import argument, weigh_time
from icmkit.core.results import Document, Record, Result, about
from icmkit.errors import Fault, InvalidInputError, quoted, refusal
from icmkit.holdem.cards import CLASS_NAMES, CLASS_OF_HAND, share_of_hands
from icmkit.holdem.range_reader import read_range
from icmkit.holdem.range_writer import write_range
from icmkit.preflop import line_game, whole_game
from icmkit.preflop.betting import ALL_IN, BettingRules, Turn
from icmkit.preflop.decisions import PreflopDecision, describe_decisions
from icmkit.preflop.line_game import SolvedLine, solve_line
from icmkit.preflop.line_tree import Step, follow_line
from icmkit.preflop.menus import Menu
from icmkit.preflop.tree import TRIO
from icmkit.preflop.tree_request import ACTION, LINE, GivenLine
from icmkit.table.table_request import SEAT_STACKS, PostedTable, TableRequest, post_table

# The error of a loss: in big blinds, and as parts of the bet, a crowded pot and the best gain.
_LEAST_ERROR, _ERROR_OF_RISK, _ERROR_OF_CROWD, _ERROR_OF_GAIN = 0.05, 0.01, 0.08, 0.1
_ASSUMED_RANGE_FACTOR = 2
ASSUMPTIONS = (
    "A decision is solved for its own table, with the sizes that were played and the likeliest "
    "ways for the hand to go on. The others are taken to play the equilibrium.",
    "Against real opponents another play may have been better.",
)


def _read_class(written: str) -> int:
    classes = np.unique(CLASS_OF_HAND[read_range(written).weights > 0])
    if len(classes) != 1:
        raise refusal(
            "wrong_count", f"{quoted(written)} is not one hand. Give one, as AhKs or AKo."
        )
    return int(classes[0])


class JudgeRequest(TableRequest):
    """One table, the betting so far, and what a player then did with which cards."""

    stacks: Amounts = argument(
        SEAT_STACKS,
        "The chips from before posting, in order of action: the last two seats are the blinds.",
    )
    hand: Converted[str, int] = argument(text(20, _read_class), "Such as `AhKs` or `AKo`.")
    action: str = argument(
        ACTION, "`fold`, `check`, `call`, `all-in`, or `raise N` with the total."
    )
    line: GivenLine = argument(LINE, default=())
    all_in_or_fold: bool = argument(
        flag(), "Whether the game allows no limp and no smaller raise.", default=False
    )
    hands: bool = argument(flag(), "Give the whole decision too, hand by hand.", default=False)

    @classmethod
    def load(cls, document: object) -> Self:
        """Actions can be checked only at a table whose fields are valid."""
        request = super().load(document)
        depth = request.betting.contested_stack(request.steps[-1].turn) / request.big_blind
        if depth > whole_game.MAX_BIG_BLINDS:
            detail = (
                f"The effective stack is {depth:,.1f} big blinds, and the model is good for "
                f"{whole_game.MAX_BIG_BLINDS}. Check the blinds."
            )
            limit = whole_game.MAX_BIG_BLINDS * request.big_blind
            raise refusal("too_large", detail, "stacks", limit=limit)
        return request

    @cached_property
    def table(self) -> PostedTable:
        """The table with its forced bets posted."""
        return post_table(self, self.stacks)

    @cached_property
    def betting(self) -> BettingRules:
        """Its rules."""
        return BettingRules.of(self.table.hand, self.big_blind)

    @cached_property
    def steps(self) -> list[Step]:
        """The line, and last the action."""
        try:
            return follow_line(self.betting, [*self.line, self.action])
        except InvalidInputError as error:
            [fault] = error.faults
            path = ("action",) if fault.path == (len(self.line),) else ("line", *fault.path)
            raise refusal(fault.code, fault.detail, *path) from None

    def weigh(self) -> int:
        crowd = max(len(self.steps[-1].turn.players), 1)
        return weigh_time(line_game.predict_work(len(self.others)) * crowd**1.5)

    def predict_memory(self) -> int:
        return line_game.predict_memory(len(self.others))

    def service_faults(self) -> Iterator[Fault]:
        return whole_game.work_faults(line_game.USUAL_DECISIONS, len(self.others))


class AssumedRange(Record):
    """The hands that a player is given for an action that the equilibrium does not take."""

    seat: int = about("The index of the player's seat.")
    action: str = about("What they did.")
    share: float = about("The fraction of all 1,326 combinations.")
    range: str = about("The hands, as text.")


class Verdict(Record):
    """What one action cost."""

    unit: Literal["chips", "prizes"] = about("What the gains and the loss are counted in.")
    action: str = about("What was played: `fold`, `check`, `call`, `all-in` or `raise N`.")
    best: str = about("The action that gains most with these cards.")
    gains: dict[str, float] = about(
        "Each action's value over folding, or over checking where there is nothing to call."
    )
    loss: float = about("What the action gave up against the best one.")
    loss_big_blinds: float = about("The same in big blinds, at what the average chip plays for.")
    big_blind_worth: float = about("What one big blind is so worth, in `unit`.")
    model_error: float = about("The largest loss that may be only the model's own error.")
    is_mistake: bool = about("Whether the loss is over that.")
    assumed_ranges: list[AssumedRange] = about(
        "The earlier actions that the equilibrium does not take, each with the range it was given."
    )


class VerdictResult(Verdict, Result):
    """What one action cost, and the solution that says so."""

    decision: PreflopDecision | None = about(
        "With `hands`, how every hand plays the decision.", default=None
    )
    arriving: dict[str, float] | None = about(
        "With `hands`, how often each class gets there, as a part of the most.", default=None
    )


@operation(
    JudgeRequest,
    path="/preflop/judge",
    id="judge_preflop_action",
    summary="Judge one action before the flop",
    description=(
        "Solves only the part of the game that one decision needs, with the sizes that were "
        "played, in about half a second. A line that the equilibrium never takes is judged too."
    ),
    example={"stacks": [6, 6], "line": ["raise 2"], "hand": "AA", "action": "fold"},
)
def judge(request: JudgeRequest) -> VerdictResult:
    """Return each action's gain with these cards, and whether the one played was a mistake.

    >>> verdict = judge(stacks=[12, 12], line=["all-in"], hand="AhKs", action="fold")
    >>> verdict.best, verdict.is_mistake
    ('call', True)
    """
    table, (turn, action) = request.table, request.steps[-1]
    menu = (
        Menu(request.betting, (), (), "none") if request.all_in_or_fold else Menu(request.betting)
    )
    solved = solve_line(table, menu, request.steps)
    tree, at = solved.tree, solved.tree.indexes[turn.line]
    values = solved.found.action_values[tree.actions_of(at), request.hand]
    gains = dict(zip(tree.actions_at(at), (values - values[0]).tolist(), strict=True))
    best, worth = max(gains, key=gains.__getitem__), table.big_blind_worth
    at_stake = max(_measure_doubt(request.betting, turn, each) for each in (action, best))
    error = (_LEAST_ERROR + at_stake / request.big_blind) * worth + _ERROR_OF_GAIN * gains[best]
    error *= _ASSUMED_RANGE_FACTOR if solved.assumed else 1
    loss = gains[best] - gains[action] if worth else 0.0  # Equal prizes leave nothing to play for.
    whole = _describe_whole(solved, at, table) if request.hands else {}
    return VerdictResult(
        unit=table.payoff.unit,
        action=action,
        best=best,
        gains=gains,
        loss=loss,
        loss_big_blinds=loss / (worth or 1),
        big_blind_worth=worth,
        model_error=error,
        is_mistake=loss > error,
        assumed_ranges=[
            _describe_range(solved, each) for each in request.steps if each in solved.assumed
        ],
        **whole,
        assumptions=[*ASSUMPTIONS, *table.assumptions],
        notes=table.notes,
    )


def _measure_doubt(betting: BettingRules, turn: Turn, action: str) -> float:
    """Return the chips by which an action's value may be off. Crowded flops are the roughest."""
    after = betting.act(turn, action)
    playing_on = sum(after.bets[seat] < betting.live[seat] for seat in after.players)
    is_crowded = turn.seat in after.players and action != ALL_IN and playing_on >= TRIO
    return _ERROR_OF_RISK * after.bets[turn.seat] + _ERROR_OF_CROWD * sum(after.bets) * is_crowded


def _describe_whole(solved: SolvedLine, at: int, table: PostedTable) -> Document:
    [decision] = describe_decisions(solved.tree, solved.found, [at], table, hands=True)
    arriving = zip(CLASS_NAMES, solved.found.weigh_classes(at).tolist(), strict=True)
    return {"decision": decision, "arriving": dict(arriving)}


def _describe_range(solved: SolvedLine, step: Step) -> AssumedRange:
    at = solved.tree.indexes[step.turn.line]
    taken = solved.found.strategy[solved.tree.actions_of(at)][-1]
    held = (solved.found.weigh_classes(at) * taken).round(2)
    return AssumedRange(
        seat=step.turn.seat, action=step.action, share=share_of_hands(held), range=write_range(held)
    )
