"""Review a folder's hands one at a time, so that nothing needs all of them at once."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Literal

from icmkit.core.results import Note, Record, about
from icmkit.core.wording import counted
from icmkit.errors import InputError, refusal
from icmkit.history.hands import PlayedHand, Skipped
from icmkit.history.reviewing.decisions import (
    HeroDecision,
    Judge,
    JudgedDecision,
    NotJudged,
    describe_decision,
    judge_decision,
)
from icmkit.history.reviewing.folder import Folder, Tournament, find_hero
from icmkit.history.reviewing.luck import ReviewedAllIn, list_shown_down, value_all_in
from icmkit.history.reviewing.spots import HeroSpot, Uncovered, find_spots
from icmkit.history.reviewing.stakes import GivenStakes, Stakes


class HandLine(Record):
    """Where a hand is."""

    id: str = about("The hand's id.")
    file: str | None = about("The file that holds it, in a folder or an archive.", default=None)
    line: int = about("The line on which it starts.")
    time: str | None = about("When it started, if the file says.", default=None)


class ReviewedTournament(Record):
    """One tournament, and what its hands were valued by."""

    room: str = about("The room or network.")
    id: str | None = about("Its number, or else its name, if either is given.")
    files: list[str] = about("The files that hold its hands, in a folder or an archive.")
    hands: int = about("How many of its hands were read.")
    valued_by: Literal["chips", "prizes", "chips_and_prizes", "nothing"] = about(
        "It is `nothing` if every hand needs an option that was not given."
    )
    detail: str = about("The same for people, with where the prizes and the field came from.")


@dataclass
class Findings:
    """What one hand of a file came to. A hand that is repeated has only `skipped`."""

    file_index: int  # In the folder.
    file_name: str | None = None
    skipped: list[Skipped] = field(default_factory=list)
    hand: HandLine | None = None
    tournament: ReviewedTournament | None = None
    is_dealt_in: bool = False
    stakes: Stakes | None = None  # If the hand was valued.
    decisions: list[JudgedDecision] = field(default_factory=list)
    pending: list[HeroDecision] = field(default_factory=list)
    not_judged: list[NotJudged] = field(default_factory=list)
    all_ins: list[ReviewedAllIn] = field(default_factory=list)
    is_luck_known: bool = True
    notes: list[Note] = field(default_factory=list)


def plan_review(
    folder: Folder, given: GivenStakes, judge: Judge | None
) -> Iterator[Callable[[], Findings]]:
    """Yield a call for each hand. Any process can make it. With no judge, decisions are pending."""
    if given.players_left and len(list(islice(folder.list_tournaments(), 2))) > 1:
        detail = "The hands are of several tournaments, and a field is one's. Review that alone."
        raise refusal("conflicting_fields", detail, "players_left")
    for tournament in folder.list_tournaments():
        fitted = given.fit_to([each.hand for each in tournament.hands], tournament.summary)
        about_it = _describe_tournament(tournament, fitted)
        for file, repeat in tournament.repeats:
            yield partial(Findings, file.index, skipped=[repeat])
        for (file, hand), stakes in zip(tournament.hands, fitted, strict=True):
            where = HandLine(id=hand.id, file=file.name, line=hand.line, time=hand.time)
            found = Findings(file.index, file.name, hand=where, tournament=about_it)
            hero = find_hero(hand, folder.hero)
            yield partial(_review_hand, found, hand, hero, stakes, judge)


def _review_hand(
    found: Findings, hand: PlayedHand, hero: int | None, stakes: Stakes, judge: Judge | None
) -> Findings:
    if hero is None:
        return found
    file, found.is_dealt_in = found.file_name, True
    spots, shown_down = list(find_spots(hand, hero)), list_shown_down(hand, hero)
    if stakes.needs:
        # Ask only for what a verdict or an all-in needs.
        is_needed = shown_down or any(isinstance(each, HeroSpot) for each in spots)
        notes, found.is_luck_known = stakes.needs * bool(is_needed), not shown_down
    else:
        notes, found.stakes, payoff = stakes.notes, stakes, stakes.value(hand)
        decisions = [
            describe_decision(hand, file, each, payoff)
            for each in spots
            if isinstance(each, HeroSpot)
        ]
        for decision in decisions:
            try:
                if judge:
                    found.decisions.append(judge_decision(decision, judge))
                else:
                    found.pending.append(decision)
            except InputError as error:
                spots.append(Uncovered("unusual_play", error.faults[0].detail))
        if shown_down:
            found.all_ins.append(value_all_in(hand, file, hero, shown_down, payoff))
    found.notes = [replace(each, line=hand.line) for each in notes]
    found.not_judged = [
        NotJudged(hand=hand.id, file=file, line=hand.line, code=why.code, detail=why.detail)
        for spot in spots
        for why in (stakes.needs[:1] if isinstance(spot, HeroSpot) else [spot])
    ]
    return found


def _describe_tournament(tournament: Tournament, fitted: list[Stakes]) -> ReviewedTournament:
    units = frozenset(each.unit for each in fitted if not each.needs)
    bases = Counter(each.describe() for each in fitted)
    first = tournament.hands[0].hand
    return ReviewedTournament(
        room=first.room,
        id=first.tournament,
        files=list(dict.fromkeys(file.name for file, _ in tournament.hands if file.name)),
        hands=len(fitted),
        valued_by="chips_and_prizes" if len(units) > 1 else next(iter(units), "nothing"),
        detail=" ".join(f"{counted(count, 'hand')} {basis}." for basis, count in bases.items()),
    )
