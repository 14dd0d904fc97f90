"""Add up a review as its hands come: the summary, the leaks and the worst mistakes."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal

from icmkit.core.results import Record, about
from icmkit.history.reviewing.decisions import Depth, InHand, JudgedDecision
from icmkit.history.reviewing.findings import Findings
from icmkit.history.reviewing.spots import Situation

Unit = Literal["chips", "prizes", "big_blinds"]

_WORST_OF_LEAK, _WORST_OF_ALL = 3, 20


class ReviewSummary(Record):
    """The whole review in a few figures."""

    hands: int = about("How many hands were read.")
    hands_played: int = about("In how many of them the hero was dealt in.")
    judged: int = about("How many decisions were judged.")
    not_judged: int = about("How many could not be.")
    not_judged_because: dict[str, int] = about("The same by `code`, the commonest first.")
    mistakes: int = about("How many of those judged were mistakes.")
    loss: float = about("The sum of the decisions' losses, in `unit`.")
    luck: float | None = about(
        "The sum over the all-ins of `actual` less `expected`. Null if one could not be valued."
    )
    loss_big_blinds: float = about("The loss in big blinds.")
    luck_big_blinds: float | None = about("The luck in big blinds.")


class LeakHand(InHand):
    """One mistake of a leak."""

    cards: str = about("The hero's cards.")
    action: str = about("What the hero did.")
    best: str = about("What was best.")
    loss_big_blinds: float = about("What that cost.")


class Leak(Record):
    """The mistakes in one seat, at one depth and in one situation."""

    position: str = about("The hero's seat by name.")
    depth: Depth = about("The effective stack, in big blinds.")
    situation: Situation = about("As in `decisions`.")
    decisions: int = about("How many such decisions were judged.")
    mistakes: int = about("How many of them were mistakes.")
    loss_big_blinds: float = about("What the mistakes cost.")
    cost_per_100_hands: float = about("The same for every 100 hands played.")
    worst: list[LeakHand] = about(f"Up to {_WORST_OF_LEAK} mistakes, the costliest first.")


@dataclass
class _Mistakes:
    """Some decisions, of which only the worst are kept."""

    kept: int = _WORST_OF_LEAK
    decisions: int = 0
    count: int = 0
    loss: float = 0.0
    worst: list[JudgedDecision] = field(default_factory=list)

    def add(self, decision: JudgedDecision) -> None:
        self.decisions += 1
        if decision.is_mistake:
            self.count, self.loss = self.count + 1, self.loss + decision.loss_big_blinds
            ranked = sorted([*self.worst, decision], key=lambda each: -each.loss_big_blinds)
            self.worst = ranked[: self.kept]


class Totals:
    """A review so far. It takes no more memory for more hands."""

    def __init__(self, *, has_prizes: bool) -> None:
        self.mistakes = _Mistakes(_WORST_OF_ALL)
        self._groups: dict[tuple[str, Depth, Situation], _Mistakes] = defaultdict(_Mistakes)
        self._usual_unit: Unit = "prizes" if has_prizes else "chips"
        self._units: set[tuple[Unit, str | None]] = set()  # Each with its currency.
        self._hands, self._is_luck_known, self._not_judged = 0, True, Counter[str]()
        self._played = 0
        self._loss = self._loss_big_blinds = self._luck = self._luck_big_blinds = 0.0

    def add(self, found: Findings) -> None:
        """Count one hand."""
        self._hands += found.hand is not None
        self._played += found.is_dealt_in
        self._is_luck_known &= found.is_luck_known
        self._not_judged.update(each.code for each in found.not_judged)
        if found.stakes:
            self._units.add((found.stakes.unit, found.stakes.currency))
        for each in found.decisions:
            self.mistakes.add(each)
            self._groups[each.position, each.depth, each.situation].add(each)
            self._loss += each.loss
            self._loss_big_blinds += each.loss_big_blinds
        for all_in in found.all_ins:
            self._luck += all_in.actual - all_in.expected
            self._luck_big_blinds += all_in.luck_big_blinds

    @property
    def unit(self) -> Unit:
        """That of every hand. Where they differ, only big blinds can be added up."""
        if len(self._units) > 1:
            return "big_blinds"
        return next((unit for unit, _ in self._units), self._usual_unit)

    def summarise(self) -> ReviewSummary:
        """Return the review's figures."""
        is_mixed = self.unit == "big_blinds"
        luck = self._luck_big_blinds if is_mixed else self._luck
        return ReviewSummary(
            hands=self._hands,
            hands_played=self._played,
            judged=self.mistakes.decisions,
            not_judged=self._not_judged.total(),
            not_judged_because=dict(self._not_judged.most_common()),
            mistakes=self.mistakes.count,
            loss=self._loss_big_blinds if is_mixed else self._loss,
            luck=luck if self._is_luck_known else None,
            loss_big_blinds=self._loss_big_blinds,
            luck_big_blinds=self._luck_big_blinds if self._is_luck_known else None,
        )

    def list_leaks(self) -> list[Leak]:
        """Return the groups that have a mistake, the costliest first."""
        leaks = [
            Leak(
                position=position,
                depth=depth,
                situation=situation,
                decisions=group.decisions,
                mistakes=group.count,
                loss_big_blinds=group.loss,
                cost_per_100_hands=100 * group.loss / self._played,
                worst=[LeakHand(**each.part(LeakHand)) for each in group.worst],
            )
            for (position, depth, situation), group in self._groups.items()
            if group.count
        ]
        return sorted(leaks, key=lambda each: -each.loss_big_blinds)
