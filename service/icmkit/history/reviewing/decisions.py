"""The hero's decisions, as a review gives them before and after they are judged."""

from collections.abc import Callable
from typing import Any, Literal

from icmkit.core.results import Record, about
from icmkit.history.hands import PlayedHand
from icmkit.history.reviewing.spots import HeroSpot, Situation, forced_bets
from icmkit.holdem.card_reader import read_cards
from icmkit.holdem.cards import CLASS_NAMES, CLASS_OF_HAND, HAND_OF_CARDS
from icmkit.preflop.betting import ALL_IN, FOLD
from icmkit.preflop.verdicts import Verdict
from icmkit.table.payoffs import Payoff
from icmkit.table.positions import positions

Judge = Callable[..., Verdict]  # It takes the arguments of `preflop.judge`.
Depth = Literal["up to 10", "10 to 20", "20 to 40", "over 40"]

_DEPTHS: dict[Depth, int] = {"up to 10": 10, "10 to 20": 20, "20 to 40": 40}


class InHand(Record):
    """Something in one hand."""

    hand: str = about("The hand's id.")
    file: str | None = about("The file that holds it, in a folder or an archive.", default=None)
    line: int = about("The line on which the hand starts.")


class NotJudged(InHand):
    """A decision that the model does not cover, or whose stakes are not known."""

    code: str = about("Why, for programs: such as `deep_stacks` or `bounty_needed`.")
    detail: str = about("Why, for people.")


class SolvedSpot(Record):
    """A table, as `/push-fold/solve` takes it. The preflop solver takes it without `overcalls`."""

    stacks: list[float] = about("The chips before the hand, in order of action.")
    small_blind: float = about("In chips.")
    big_blind: float = about("In chips.")
    ante: float = about("What each player antes.")
    big_blind_ante: float = about("What the big blind antes for the table.")
    overcalls: bool = about("Always true.")
    prizes: list[float] | None = about("The prizes, unless it is in chips.", default=None)
    other_stacks: list[float] | None = about("The estimated stacks elsewhere.", default=None)
    bounties: list[float] | None = about("The bounties, if they are counted.", default=None)
    bounty_cash_share: float | None = about("The part of one that is paid at once.", default=None)


class HeroDecision(InHand):
    """One of the hero's decisions before the flop."""

    tournament: str | None = about("Its tournament's `id`, if it has one.", default=None)
    time: str | None = about("When the hand started, if the file says.", default=None)
    situation: Situation = about(
        "First in: `push` at up to 20 big blinds, or else `open`. After nothing but all-ins: "
        "`call` or `overcall`. Otherwise, what the hero faced."
    )
    cards: str = about("The hero's cards.")
    hand_class: str = about("Their class, such as `AKs`.")
    position: str = about("The hero's seat by name, such as `BTN`.")
    big_blinds: float = about("The hero's effective stack, against those in the pot if any are.")
    depth: Depth = about("The band of big blinds in which that lies.")
    actions_before: list[str] = about("The betting so far, as the preflop solver takes its `line`.")
    seats_before: list[int] = about("The index of the seat that took each of those actions.")
    action: str = about("What the hero did.")
    played: bool = about("Whether the hero went all in, or played on against an all-in.")
    seat: int = about("The hero's index in the spot.")
    against: int | None = about("The index of the first seat that was all in.", default=None)
    caller: int | None = about("The index of the second.", default=None)
    spot: SolvedSpot = about("The table.")
    all_in_or_fold: bool = about("Whether the game allowed nothing else.")

    def judge_arguments(self) -> dict[str, Any]:
        """Return the arguments with which `preflop.judge` judges it."""
        table = {name: value for name, value in vars(self.spot).items() if name != "overcalls"}
        played = {"line": self.actions_before, "hand": self.cards, "action": self.action}
        return table | played | {"all_in_or_fold": self.all_in_or_fold}


class JudgedDecision(Verdict, HeroDecision):
    """One of the hero's decisions before the flop, and what it cost."""

    gain: float = about("The gain of going all in, or of calling where the hero could not raise.")


def describe_decision(
    hand: PlayedHand, file: str | None, spot: HeroSpot, payoff: Payoff
) -> HeroDecision:
    """Return a decision with all that it takes to judge it."""
    turn, action = spot.steps[-1]
    cards, (against, caller) = hand.cards[turn.seat] or "", (*spot.all_in, None, None)[:2]
    return HeroDecision(
        hand=hand.id,
        file=file,
        line=hand.line,
        tournament=hand.tournament,
        time=hand.time,
        situation=spot.situation,
        cards=cards,
        hand_class=CLASS_NAMES[CLASS_OF_HAND[HAND_OF_CARDS[read_cards(cards)]]],
        position=positions(len(hand.stacks))[turn.seat],
        big_blinds=spot.big_blinds,
        depth=next((name for name, most in _DEPTHS.items() if spot.big_blinds <= most), "over 40"),
        actions_before=list(turn.line),
        seats_before=[each.turn.seat for each in spot.steps[:-1]],
        action=action,
        played=action == ALL_IN or (action != FOLD and turn.raiser in spot.all_in),
        seat=turn.seat,
        against=against,
        caller=caller,
        all_in_or_fold=bool(hand.all_in_or_fold),
        spot=SolvedSpot(
            stacks=payoff.stacks.tolist(),
            **forced_bets(hand)._asdict(),
            overcalls=True,
            prizes=None if payoff.prizes is None else payoff.prizes[: len(payoff.field)].tolist(),
            other_stacks=payoff.other_stacks.tolist() or None,
            bounties=None if payoff.bounties is None else payoff.bounties.tolist(),
            bounty_cash_share=None if payoff.bounties is None else payoff.bounty_cash_share,
        ),
    )


def judge_decision(decision: HeroDecision, judge: Judge) -> JudgedDecision:
    """Return the decision with its verdict."""
    verdict = judge(**decision.judge_arguments())
    return JudgedDecision(
        **vars(decision) | verdict.part(Verdict), gain=[*verdict.gains.values()][-1]
    )
