"""`history.review`, POST /history/review: which all-in decisions cost money, and the luck."""

import math
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from icmkit.contract.amounts import FRACTION
from icmkit.contract.arguments import AmountLike, PrizesLike
from icmkit.contract.fields import Amount, Text, WholeNumber
from icmkit.contract.operation import HEAVY, Operation
from icmkit.contract.prizes import WrittenPrizes
from icmkit.contract.progress import track
from icmkit.contract.requests import Fields, Request
from icmkit.contract.results import Note, Record, Result, about, note
from icmkit.contract.rules import MAX_PLAYERS, TOURNAMENT
from icmkit.errors import Fault, quoted, refusal
from icmkit.history.hands import PlayedHand, Skipped
from icmkit.history.reading import TEXT_BODY, read_hands, refuse_long_text
from icmkit.history.review_decisions import JudgedDecision, judge
from icmkit.history.review_luck import AllIn, list_shown_down, value_all_in
from icmkit.history.review_spots import MAX_BIG_BLINDS, Spot, Uncovered, find_spot
from icmkit.history.review_stakes import Stakes
from icmkit.icm.bounties import BOUNTY_ASSUMPTION, KNOCKOUT_ASSUMPTION
from icmkit.icm.snapshots import BUST_ASSUMPTION, RANKING_ASSUMPTION
from icmkit.pushfold.real_game import predict_real_game_work
from icmkit.text.names import MAX_NAME_LENGTH

_ASSUMPTIONS = (
    f"A decision is judged at up to {MAX_BIG_BLINDS} big blinds, when everyone before has folded "
    "or gone all in. The others are taken to play the equilibrium, with overcalls.",
    "Against real opponents, or with a smaller raise, another play may have been better.",
    "Luck counts only the cards that came after the last chips went in, in the hero's showdowns.",
)
_WHOLE_FIELD = "The table is taken to be the whole field."
_MAX_SERVICE_WORK = 60_000_000  # About a microsecond each.
_ALL_IN_WORK = 3000
_BYTES_PER_SLOW_WORK = 10_000  # About ten hands, a few of which are solved.


class ReviewOptions(Request):
    """What a hand history does not say about its tournament."""

    prizes = WrittenPrizes(
        "The prizes from first place down. Default: review in chips.", default=None
    )
    players_left = WholeNumber(
        2,
        MAX_PLAYERS,
        "If other tables were playing, all who were left at the first hand.",
        default=None,
    )
    total_chips = Amount(
        TOURNAMENT.stacks.amount, "With that, all the chips in play.", default=None
    )
    bounty_cash_share = Amount(
        FRACTION,
        "Counts the bounties, of which this part is paid at once: 0.5 if they are progressive.",
        default=None,
    )
    hero = Text(MAX_NAME_LENGTH, "Whom to review. Default: who was dealt the cards.", default=None)

    def faults_between_fields(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        field = {"players_left", "total_chips"}
        needed = (field if field & document.keys() else set()) | {"prizes"}
        if document.keys() & {*field, "bounty_cash_share"}:
            yield from map(self.missing_fault, sorted(needed - document.keys()))


class HandLine(Record):
    """Where a hand is."""

    id: str = about("The hand's id.")
    line: int = about("The line on which it starts.")


class NotJudged(Record):
    """A decision that the model does not cover."""

    hand: str = about("The hand's id.")
    line: int = about("The line on which the hand starts.")
    code: str = about("Why, for programs: such as `limp`, `small_raise` or `deep_stacks`.")
    detail: str = about("Why, for people.")


class ReviewSummary(Record):
    """The whole review in a few figures."""

    hands: int = about("How many hands were read.")
    judged: int = about("How many decisions were judged.")
    not_judged: int = about("How many were not.")
    mistakes: int = about("How many were mistakes.")
    loss: float = about("The sum of the decisions' losses, in `unit`.")
    luck: float = about("The sum over the all-ins of `actual` less `expected`.")


class ReviewResult(Result):
    """The hero's decisions and all-ins, oldest first."""

    unit: Literal["chips", "prizes"] = about("What values, gains and losses are counted in.")
    summary: ReviewSummary = about("The mistakes, their cost and the luck.")
    decisions: list[JudgedDecision] = about("The decisions that were judged.")
    all_ins: list[AllIn] = about("The hero's all-ins with every hand shown.")
    not_judged: list[NotJudged] = about("The hero's other first decisions before the flop.")
    hands: list[HandLine] = about("Every hand that was read.")
    skipped: list[Skipped] = about("The parts of the file that were not.")


class _Task(NamedTuple):
    """What there is to do in one of the hero's hands."""

    hand: PlayedHand
    hero: int
    others: int
    spot: Spot | Uncovered | None
    shown_down: list[int]

    @property
    def work(self) -> float:
        solving = predict_real_game_work(len(self.hand.stacks), self.others)
        valuing = _ALL_IN_WORK + 3 ** len(self.shown_down) * self.others / 8
        return solving * isinstance(self.spot, Spot) + float(valuing) * bool(self.shown_down)


class _Plan(NamedTuple):
    hands: list[PlayedHand]
    skipped: list[Skipped]
    stakes: Stakes
    notes: list[Note]
    tasks: list[_Task]


def _plan(*, text: str, hero: str | None, **stakes: Any) -> _Plan:
    hands, skipped = read_hands(text)
    fitted, notes = Stakes(**stakes).fit_to(hands)
    tasks = [
        _Task(hand, seat, others, find_spot(hand, seat), list_shown_down(hand, seat))
        for hand, others in zip(hands, fitted.count_others(hands), strict=True)
        if (seat := _seat_of(hero, hand)) is not None
    ]
    if hands and not tasks:
        if hero is not None:
            detail = f"Nobody is named {quoted(hero)}. Spell the name as the history does."
            raise refusal("unknown_id", detail, "hero")
        notes.append(note("no_hero", "The history shows nobody's own cards. Name a hero.", "hero"))
    return _Plan(hands, skipped, fitted, notes, tasks)


def _seat_of(hero: str | None, hand: PlayedHand) -> int | None:
    if hero is None:
        return hand.hero
    return hand.names.index(hero) if hero in hand.names else None


def _work_faults(**arguments: Any) -> Iterator[Fault]:
    if too_long := list(refuse_long_text(**arguments)):
        yield from too_long
        return
    work = 0.0
    for task in _plan(**arguments).tasks:
        if (work := work + task.work) > _MAX_SERVICE_WORK:
            detail = (
                f"This is too much to solve in one call, from the hand on line {task.hand.line:,}. "
                "Send fewer hands, or use `icmkit review` on the command line."
            )
            yield Fault("too_large", detail, line=task.hand.line)
            return


@Operation(
    path="/history/review",
    id="review_history",
    summary="Review a tournament's all-in decisions and luck",
    description=(
        "Solves the table of each of the hero's push/fold decisions, and values each all-in as it "
        "stood and as it fell. The service takes about a minute of solving at a time."
    ),
    request=ReviewOptions(),
    text_body=TEXT_BODY,
    weigh=lambda *, text, **_: HEAVY * (1 + len(text) // _BYTES_PER_SLOW_WORK),
    service_faults=_work_faults,
    example={},
)
def review(
    text: str | bytes,
    *,
    prizes: PrizesLike | None = None,
    players_left: int | None = None,
    total_chips: AmountLike | None = None,
    bounty_cash_share: AmountLike | None = None,
    hero: str | None = None,
) -> ReviewResult:
    """Return what each of the hero's push/fold decisions lost, and the luck of each all-in.

    >>> review(TEXT_BODY.example, prizes=[65, 35]).summary.mistakes
    0
    """
    return _review(**locals())


def _review(**arguments: Any) -> ReviewResult:
    plan = _plan(**arguments)
    decisions, all_ins, not_judged = [], [], []
    with track("Reviewing", sum(task.work for task in plan.tasks)) as advance:
        for task in plan.tasks:
            hand = task.hand
            verdict: JudgedDecision | Spot | Uncovered | None = task.spot
            if task.work:
                payoff = plan.stakes.value(hand, task.others)
                verdict = judge(hand, task.spot, payoff) if isinstance(task.spot, Spot) else verdict
                if task.shown_down:
                    all_ins.append(value_all_in(hand, task.hero, task.shown_down, payoff))
                advance(task.work)
            if isinstance(verdict, JudgedDecision):
                decisions.append(verdict)
            elif isinstance(verdict, Uncovered):
                not_judged.append(NotJudged(hand=hand.id, line=hand.line, **verdict._asdict()))
    return ReviewResult(
        unit="chips" if plan.stakes.prizes is None else "prizes",
        summary=ReviewSummary(
            hands=len(plan.hands),
            judged=len(decisions),
            not_judged=len(not_judged),
            mistakes=sum(each.is_mistake for each in decisions),
            loss=math.fsum(each.loss for each in decisions),
            luck=math.fsum(each.actual - each.expected for each in all_ins),
        ),
        decisions=decisions,
        all_ins=all_ins,
        not_judged=not_judged,
        hands=[HandLine(id=hand.id, line=hand.line) for hand in plan.hands],
        skipped=plan.skipped,
        assumptions=[*_ASSUMPTIONS, *_list_assumptions(plan.stakes)],
        notes=plan.notes,
    )


def _list_assumptions(stakes: Stakes) -> Iterator[str]:
    if stakes.prizes is None:
        yield "The review is in chips, so it leaves out the prizes and any bounties."
        return
    yield from (RANKING_ASSUMPTION, BUST_ASSUMPTION)
    if stakes.players_left is None:
        yield _WHOLE_FIELD
    if stakes.bounty_cash_share is not None:
        yield from (KNOCKOUT_ASSUMPTION, BOUNTY_ASSUMPTION)
