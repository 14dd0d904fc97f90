"""`history.review`, POST /history/review: which all-in decisions cost money, and the luck."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from icmkit.core.fields import text
from icmkit.core.names import MAX_NAME_LENGTH
from icmkit.core.operation import operation
from icmkit.core.progress import checkpoint, track
from icmkit.core.requests import argument, weigh_time
from icmkit.core.results import Note, Record, Result, about
from icmkit.core.rules import MAX_SEATS
from icmkit.errors import Fault, quoted, refusal
from icmkit.history.hands import PlayedHand, Skipped
from icmkit.history.reading import EXAMPLE, HistoryRequest, read_history
from icmkit.history.review_decisions import JudgedDecision, judge
from icmkit.history.review_luck import ReviewedAllIn, list_shown_down, value_all_in
from icmkit.history.review_spots import MAX_BIG_BLINDS, HeroSpot, Uncovered, find_spot
from icmkit.history.review_stakes import GivenStakes, Stakes
from icmkit.history.splitting import split_hands
from icmkit.icm.bounties import BOUNTY_ASSUMPTION, KNOCKOUT_ASSUMPTION
from icmkit.icm.snapshots import BUST_ASSUMPTION, RANKING_ASSUMPTION
from icmkit.preflop.push_fold.tables import predict_real_game_memory, predict_real_game_work

_ASSUMPTIONS = (
    f"A decision is judged at up to {MAX_BIG_BLINDS} big blinds, when everyone before has folded "
    "or gone all in. The others are taken to play the equilibrium, with overcalls.",
    "Against real opponents, or with a smaller raise, another play may have been better.",
    "Luck counts only the cards that came after the last chips went in, in the hero's showdowns.",
)
_WHOLE_FIELD = "The table is taken to be the whole field, unless the history shows other tables."
_NO_BOUNTIES = "No bounties are counted. Not every room's history shows that there were any."
# The hands must be read to find the work, and so many are read in under a second.
MAX_SERVICE_HANDS = 1000
_MAX_SERVICE_WORK = 60_000_000  # About a microsecond each.
_ALL_IN_WORK = 3000
_WORK_PER_CHARACTER = 60  # In a sit-and-go, where about a third of the hands are solved.


class ReviewRequest(GivenStakes, HistoryRequest):
    """A history, and what it does not say about its tournament."""

    hero: str | None = argument(
        text(MAX_NAME_LENGTH), "Whom to review. Default: who was dealt the cards.", default=None
    )

    def weigh(self) -> int:
        return weigh_time(_WORK_PER_CHARACTER * len(self.text))

    def predict_memory(self) -> int:
        """One hand is solved at a time."""
        return super().predict_memory() + predict_real_game_memory(
            MAX_SEATS, self.players_left or 0
        )

    def service_faults(self) -> Iterator[Fault]:
        yield from list(super().service_faults()) or _work_faults(self)


class HandLine(Record):
    """Where a hand is."""

    id: str = about("The hand's id.")
    line: int = about("The line on which it starts.")


class NotJudged(Record):
    """A decision that the model does not cover, or whose stakes are not known."""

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
    luck: float | None = about(
        "The sum over the all-ins of `actual` less `expected`. Null if one could not be valued."
    )


class ReviewResult(Result):
    """The hero's decisions and all-ins, oldest first."""

    unit: Literal["chips", "prizes"] = about("What values, gains and losses are counted in.")
    bounty_cash_share: float | None = about(
        "The share that bounties were counted with, if there was one. A note says why.",
        default=None,
    )
    summary: ReviewSummary = about("The mistakes, their cost and the luck.")
    decisions: list[JudgedDecision] = about("The decisions that were judged.")
    all_ins: list[ReviewedAllIn] = about(
        "The hero's all-ins with every hand shown and known stakes."
    )
    not_judged: list[NotJudged] = about("The hero's other first decisions before the flop.")
    hands: list[HandLine] = about("Every hand that was read.")
    skipped: list[Skipped] = about("The parts of the file that were not.")


class _Task(NamedTuple):
    """What there is to do in one of the hero's hands."""

    hand: PlayedHand
    hero: int
    spot: HeroSpot | Uncovered | None
    shown_down: list[int]

    @property
    def needs_stakes(self) -> bool:
        return isinstance(self.spot, HeroSpot) or bool(self.shown_down)

    def predict_work(self, others: int) -> float:
        solving = predict_real_game_work(len(self.hand.stacks), others)
        valuing = _ALL_IN_WORK + 3 ** len(self.shown_down) * others / 8
        return solving * isinstance(self.spot, HeroSpot) + float(valuing) * bool(self.shown_down)


_Plan = list[tuple[_Task, Stakes]]


def _find_task(hand: PlayedHand, hero: str | None) -> _Task | None:
    seat = hand.hero
    if hero is not None:
        seat = hand.names.index(hero) if hero in hand.names else None
    if seat is None:
        return None
    return _Task(hand, seat, find_spot(hand, seat), list_shown_down(hand, seat))


def _work_faults(request: ReviewRequest) -> Iterator[Fault]:
    remedy = "Send fewer hands, or use `icmkit review` on the command line."
    pieces = list(
        islice((each for each in split_hands(request.text) if each.room), MAX_SERVICE_HANDS + 1)
    )
    if len(pieces) > MAX_SERVICE_HANDS:
        detail = f"The service reviews up to {MAX_SERVICE_HANDS:,} hands at a time. {remedy}"
        yield Fault("too_large", detail, line=pieces[-1].line, limit=MAX_SERVICE_HANDS)
        return
    work = 0.0
    for count, read in enumerate(read_history(request.text).hands):
        if not (task := _find_task(read, request.hero)):
            continue
        work += task.predict_work(max((request.players_left or 0) - len(task.hand.stacks), 0))
        if work > _MAX_SERVICE_WORK:
            detail = (
                "The service does up to a minute of solving at a time, which is the first "
                f"{count:,} hands of this history. {remedy}"
            )
            yield Fault("too_large", detail, line=task.hand.line, limit=count)
            return


@operation(
    ReviewRequest,
    path="/history/review",
    id="review_history",
    summary="Review a tournament's all-in decisions and luck",
    description=(
        "Solves the table of each of the hero's push/fold decisions, and values each all-in as it "
        "stood and as it fell. The service takes up to "
        f"{MAX_SERVICE_HANDS:,} hands and about a minute of solving at a time."
    ),
    example={"text": EXAMPLE},
)
def review(request: ReviewRequest) -> ReviewResult:
    """Return what each of the hero's push/fold decisions lost, and the luck of each all-in.

    >>> review(EXAMPLE, prizes=[65, 35]).summary.mistakes
    0
    """
    hands, _, skipped = read_history(request.text)
    if not hands and all(each.code == "not_a_hand" for each in skipped):
        raise refusal("nothing_found", "No hand was found.")
    plan = _plan(hands, request)
    decisions, not_judged, all_ins = _carry_out(plan)
    luck = math.fsum(each.actual - each.expected for each in all_ins)
    has_all_luck = len(all_ins) == sum(bool(task.shown_down) for task, _ in plan)
    shares = {stakes.bounty_cash_share for _, stakes in plan} - {None}
    return ReviewResult(
        unit="chips" if request.prizes is None else "prizes",
        bounty_cash_share=next(iter(shares)) if len(shares) == 1 else None,
        summary=ReviewSummary(
            hands=len(hands),
            judged=len(decisions),
            not_judged=len(not_judged),
            mistakes=sum(each.is_mistake for each in decisions),
            loss=math.fsum(each.loss for each in decisions),
            luck=luck if has_all_luck else None,
        ),
        decisions=decisions,
        all_ins=all_ins,
        not_judged=not_judged,
        hands=[HandLine(id=hand.id, line=hand.line) for hand in hands],
        skipped=skipped,
        assumptions=[*_ASSUMPTIONS, *_list_assumptions(request, has_bounties=bool(shares))],
        notes=_list_notes(plan),
    )


def _plan(hands: list[PlayedHand], request: ReviewRequest) -> _Plan:
    plan, hero = [], request.hero
    for hand, stakes in zip(hands, request.fit_to(hands), strict=True):
        checkpoint()
        if task := _find_task(hand, hero):
            plan.append((task, stakes))
    if hands and not plan:
        if hero is None:
            detail = "The history shows nobody's own cards. Name a hero to review."
            raise refusal("no_hero", detail, "hero")
        detail = f"Nobody is named {quoted(hero)}. Spell the name as the history does."
        raise refusal("unknown_id", detail, "hero")
    return plan


def _carry_out(plan: _Plan) -> tuple[list[JudgedDecision], list[NotJudged], list[ReviewedAllIn]]:
    """Judge each decision and value each all-in, unless the hand's stakes are not known."""
    decisions, not_judged, all_ins = [], [], []
    work = sum(task.predict_work(stakes.others) for task, stakes in plan if not stakes.needs)
    with track("Reviewing", work) as advance:
        for task, stakes in plan:
            hand = task.hand
            verdict: HeroSpot | JudgedDecision | Uncovered | None = task.spot
            if task.needs_stakes and not stakes.needs:
                payoff = stakes.value(hand)
                if isinstance(verdict, HeroSpot):
                    verdict = judge(hand, verdict, payoff)
                if task.shown_down:
                    all_ins.append(value_all_in(hand, task.hero, task.shown_down, payoff))
                advance(task.predict_work(stakes.others))
            if isinstance(verdict, JudgedDecision):
                decisions.append(verdict)
            elif verdict:
                why = stakes.needs[0] if isinstance(verdict, HeroSpot) else verdict
                not_judged.append(
                    NotJudged(hand=hand.id, line=hand.line, code=why.code, detail=why.detail)
                )
    return decisions, not_judged, all_ins


def _list_notes(plan: _Plan) -> list[Note]:
    """Return each note once, at its first hand. Ask only for what a verdict or an all-in needs."""
    lines: dict[Note, int] = {}
    for task, stakes in plan:
        for each in stakes.needs * task.needs_stakes if stakes.needs else stakes.notes:
            lines.setdefault(each, task.hand.line)
    return [replace(each, line=line) for each, line in lines.items()]


def _list_assumptions(given: GivenStakes, *, has_bounties: bool) -> Iterator[str]:
    if given.prizes is None:
        yield "The review is in chips, so it leaves out the prizes."
    else:
        yield from (RANKING_ASSUMPTION, BUST_ASSUMPTION)
        if given.players_left is None:
            yield _WHOLE_FIELD
    yield from (KNOCKOUT_ASSUMPTION, BOUNTY_ASSUMPTION) if has_bounties else (_NO_BOUNTIES,)
