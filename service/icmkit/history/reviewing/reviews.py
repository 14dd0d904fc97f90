"""`history.review`, POST /history/review: which decisions cost money, the leaks, and the luck."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from icmkit.core.arguments import Converted
from icmkit.core.fields import choice, document_text, text
from icmkit.core.names import MAX_NAME_LENGTH
from icmkit.core.operation import operation
from icmkit.core.progress import track
from icmkit.core.requests import argument, weigh_time
from icmkit.core.results import Note, Record, Result, about
from icmkit.errors import Fault, InputError, InvalidInputError
from icmkit.history.hands import Skipped
from icmkit.history.reading import EXAMPLE, MAX_BYTES
from icmkit.history.reviewing.decisions import HeroDecision, JudgedDecision, NotJudged
from icmkit.history.reviewing.files import as_text, unpack
from icmkit.history.reviewing.findings import Findings, HandLine, ReviewedTournament, plan_review
from icmkit.history.reviewing.folder import Folder
from icmkit.history.reviewing.luck import ReviewedAllIn
from icmkit.history.reviewing.stakes import GivenStakes
from icmkit.history.reviewing.totals import Leak, ReviewSummary, Totals, Unit
from icmkit.history.splitting import count_starts
from icmkit.icm.bounties import BOUNTY_ASSUMPTION, KNOCKOUT_ASSUMPTION
from icmkit.icm.snapshots import BUST_ASSUMPTION, RANKING_ASSUMPTION
from icmkit.preflop import line_game, verdicts

_LUCK = (
    "Luck counts only the cards that came after the last chips went in, in the hero's showdowns."
)
_WHOLE_FIELD = "The table is taken to be the whole field, unless the history shows other tables."
_NO_BOUNTIES = "No bounties are counted. Not every room's history shows that there were any."
_NAME = text(MAX_NAME_LENGTH)
ONLY_SUMMARIES = Fault("nothing_found", "Only summaries were found. Add the hand histories.")

_MAX_SERVICE_BYTES = 32 * 2**20  # Once unzipped.
# By `verdicts`, the most hands and the most work, at about a microsecond each.
_SERVICE_LIMITS = {"now": (1000, 600e6), "later": (30_000, 60e6)}
_MAX_BYTES_PER_HAND = 4000  # A log of a whole game has only one start.
_READING_WORK, _WORK_PER_OTHER = 2000, 20
_BYTES_PER_HAND, _BYTES_PER_OTHER, _BYTES_PER_BYTE = 10_000, 100, 12


class ReviewRequest(GivenStakes):
    """Histories, and what they do not say about their tournaments."""

    text: Converted[str | bytes, str | bytes] = argument(
        document_text(MAX_BYTES, lambda raw: raw),
        "A history, or the bytes of one or of a zip archive.",
        kw_only=False,
    )
    hero: str | None = argument(
        _NAME, "Whom to review. Default: who was dealt the cards.", default=None
    )
    verdicts: str = argument(
        choice(_SERVICE_LIMITS),
        "With `later`, the decisions come at once in `pending`, for `/preflop/judge` to judge.",
        default="now",
    )

    def weigh(self) -> int:
        hands, size = self._size
        return weigh_time(hands * self._work_per_hand + size)

    def predict_memory(self) -> int:
        """One hand is solved at a time."""
        (hands, size), others = self._size, self.players_left or 0
        held = hands * (_BYTES_PER_HAND + _BYTES_PER_OTHER * others) + _BYTES_PER_BYTE * size
        return held + line_game.predict_memory(others)

    def service_faults(self) -> Iterator[Fault]:
        if self._size[0] > self._max_hands:
            later = "set verdicts to 'later', " * (self.verdicts == "now")
            detail = (
                f"The service reviews up to {self._max_hands:,} hands like these at a time. Send "
                f"fewer hands, {later}or use `icmkit review` on the command line."
            )
            yield Fault("too_large", detail, limit=self._max_hands)

    @property
    def _work_per_hand(self) -> float:
        others = self.players_left or 0
        if self.verdicts == "now":
            return line_game.predict_work(others)
        return _READING_WORK + _WORK_PER_OTHER * others

    @property
    def _max_hands(self) -> int:
        hands, work = _SERVICE_LIMITS[self.verdicts]
        return min(hands, int(work / self._work_per_hand))

    @cached_property
    def _size(self) -> tuple[int, int]:
        """About how many hands there are, and their bytes. Reading them would take too long."""
        hands = size = 0
        for _, content in unpack(None, self.text, _MAX_SERVICE_BYTES):
            if isinstance(content, str | bytes) and hands <= self._max_hands:
                found = count_starts(as_text(content), self._max_hands + 1)
                hands += max(found, len(content) // _MAX_BYTES_PER_HAND)
                size += len(content)
        return hands, size


class UnreadFile(Record):
    """A file of an archive that could not be reviewed."""

    file: str = about("Its name.")
    code: str = about("Why, for programs: such as `nothing_found` or `no_hero`.")
    detail: str = about("Why, for people.")


class ReviewResult(Result):
    """The hero's decisions and all-ins, tournament by tournament and oldest first."""

    unit: Unit = about(
        "What the summary is counted in. It is the unit of every decision and all-in, or "
        "`big_blinds` if they differ in unit or in currency."
    )
    bounty_cash_share: float | None = about(
        "The share that bounties were counted with, if there was one. A note says why.",
        default=None,
    )
    summary: ReviewSummary = about("The mistakes, their cost and the luck.")
    leaks: list[Leak] = about("The mistakes by seat, depth and situation, the costliest first.")
    tournaments: list[ReviewedTournament] = about("What each tournament was valued by.")
    decisions: list[JudgedDecision] = about("The decisions that were judged.")
    pending: list[HeroDecision] | None = about(
        "With `verdicts` set to `later`, those that can be.", default=None
    )
    all_ins: list[ReviewedAllIn] = about(
        "The hero's all-ins with every hand shown and known stakes."
    )
    not_judged: list[NotJudged] = about("The hero's other decisions before the flop.")
    hands: list[HandLine] = about("Every hand that was read.")
    skipped: list[Skipped] = about("The parts of the files that were not.")
    unread_files: list[UnreadFile] = about("The files of an archive that gave nothing.")


@operation(
    ReviewRequest,
    path="/history/review",
    id="review_history",
    summary="Review a player's decisions before the flop, and their luck",
    description=(
        "Takes a hand history, or a zip archive of histories and tournament summaries. Judges each "
        "of the hero's decisions before the flop in about half a second, groups the mistakes into "
        "leaks, and values each all-in as it stood and as it fell. The service takes up to "
        f"{_SERVICE_LIMITS['now'][0]:,} hands at a time, or {_SERVICE_LIMITS['later'][0]:,} if "
        "the verdicts are left for later."
    ),
    example={"text": EXAMPLE},
)
def review(request: ReviewRequest) -> ReviewResult:
    """Return what each of the hero's decisions lost, the leaks, and the luck of each all-in.

    >>> review(EXAMPLE, prizes=[65, 35]).summary.mistakes
    0
    """
    judge, findings = verdicts.judge if request.verdicts == "now" else None, []
    with tempfile.SpooledTemporaryFile(2**20) as spool:
        folder = Folder(unpack(None, request.text), request.hero, spool)
        with track("Reviewing", sum(file.hands for file in folder.files)) as advance:
            for call in plan_review(folder, request, judge):
                findings.append(call())
                advance(1)
        skipped = [each for file in folder.files for each in folder.list_skipped(file)]
    faults = [
        (file.name, fault)
        for file in folder.files
        if isinstance(file.error, InputError)
        for fault in file.error.faults
    ]
    if not findings:
        named = [
            replace(each, detail=f"{name}: {each.detail}") if name else each
            for name, each in faults
        ]
        raise InvalidInputError(named or [ONLY_SUMMARIES])
    unread = [
        UnreadFile(file=str(name), code=each.code, detail=each.detail) for name, each in faults
    ]
    return gather(findings, request, skipped, unread)


def gather(
    findings: list[Findings],
    request: ReviewRequest,
    skipped: list[Skipped],
    unread: list[UnreadFile],
) -> ReviewResult:
    """Return the review of some hands."""
    totals = Totals(has_prizes=request.prizes is not None)
    for found in findings:
        totals.add(found)
    shares = {each.stakes.bounty_cash_share for each in findings if each.stakes} - {None}
    tournaments = {
        repr(vars(each.tournament)): each.tournament for each in findings if each.tournament
    }
    skipped = skipped + [each for found in findings for each in found.skipped]
    pending = [each for found in findings for each in found.pending]
    told: set[str] = set()
    return ReviewResult(
        unit=totals.unit,
        bounty_cash_share=next(iter(shares)) if len(shares) == 1 else None,
        summary=totals.summarise(),
        leaks=totals.list_leaks(),
        tournaments=list(tournaments.values()),
        decisions=[each for found in findings for each in found.decisions],
        pending=pending if request.verdicts == "later" else None,
        all_ins=[each for found in findings for each in found.all_ins],
        not_judged=[each for found in findings for each in found.not_judged],
        hands=[each.hand for each in findings if each.hand],
        skipped=sorted(skipped, key=lambda each: (each.file or "", each.line)),
        unread_files=unread,
        assumptions=list(_list_assumptions(request, totals.unit, has_bounties=bool(shares))),
        notes=[
            replace(each, detail=f"{found.file_name}: {each.detail}") if found.file_name else each
            for found in findings
            for each in list_new_notes(found, told)
        ],
    )


def list_new_notes(found: Findings, told: set[str]) -> list[Note]:
    """Return the hand's notes whose details are not among those `told`, and add them there."""
    notes = [each for each in found.notes if each.detail not in told]
    told.update(each.detail for each in notes)
    return notes


def _list_assumptions(given: GivenStakes, unit: Unit, *, has_bounties: bool) -> Iterator[str]:
    yield from (*verdicts.ASSUMPTIONS, _LUCK)
    if unit == "chips":
        yield "The review is in chips, so it leaves out the prizes."
    else:
        yield from (RANKING_ASSUMPTION, BUST_ASSUMPTION)
    if given.prizes is not None and given.players_left is None:
        yield _WHOLE_FIELD
    yield from (KNOCKOUT_ASSUMPTION, BOUNTY_ASSUMPTION) if has_bounties else (_NO_BOUNTIES,)
