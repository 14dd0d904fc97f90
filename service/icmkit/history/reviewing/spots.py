"""Find the hero's decisions before the flop, in the solver's terms, or say why it has none."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from icmkit.errors import InvalidInputError
from icmkit.history.hands import Action, PlayedHand
from icmkit.history.seating import TOLERANCE
from icmkit.preflop.betting import ALL_IN, CALL, FOLD, BettingRules, Turn, raise_to
from icmkit.preflop.line_tree import Step
from icmkit.preflop.whole_game import MAX_BIG_BLINDS
from icmkit.table.blinds import ForcedBets
from icmkit.table.positions import post_blinds
from icmkit.table.pots import Hand

Situation = Literal[
    "push",
    "open",
    "facing_limp",
    "facing_raise",
    "facing_reraise",
    "facing_all_in",
    "call",
    "overcall",
]

_PUSHING_DEPTH = 20  # In big blinds.
_NEARLY_ALL_IN = 0.9  # Of the effective stack. People often keep a few chips back.
_COMMITTED = 1 / 3  # One who has called an all-in for so much of it counts as all in too.


class HeroSpot(NamedTuple):
    """A decision that the model covers."""

    steps: list[Step]  # The last is the hero's.
    situation: Situation
    all_in: list[int]  # The other seats that are, in the order in which they came in.
    big_blinds: float


class Uncovered(NamedTuple):
    """Why a decision cannot be judged."""

    code: str
    detail: str


_UNUSUAL_PLAY = Uncovered("unusual_play", "A player made a move that the model lacks.")
_NO_CHOICE = Uncovered("no_choice", "The hero had nothing more to put in.")


def forced_bets(hand: PlayedHand) -> ForcedBets:
    """Return the level's blinds and antes."""
    return ForcedBets(hand.small_blind, hand.big_blind, hand.ante, hand.big_blind_ante)


def find_spots(hand: PlayedHand, hero: int) -> Iterator[HeroSpot | Uncovered]:
    """Yield each of the hero's decisions before the flop."""
    table = post_blinds(np.array(hand.stacks, float), *forced_bets(hand))
    betting = BettingRules.of(table, hand.big_blind)
    turn, bets, steps = betting.start(), list(hand.posted), list[Step]()
    reason = _why_unlike_the_model(hand, table, hero)
    for action in (each for each in hand.actions if each.street == "preflop"):
        bets[action.seat] += action.amount
        step = None
        if not reason and action.seat == turn.seat:
            try:
                step = Step(turn, _name_action(betting, turn, action, bets[action.seat]))
                turn, steps = betting.act(*step), [*steps, step]
            except InvalidInputError:
                reason = _UNUSUAL_PLAY
        elif not reason and action.seat in turn.waiting:
            reason = _UNUSUAL_PLAY
        if action.seat == hero:
            yield _describe_spot(betting, steps) if step else reason or _NO_CHOICE


def _name_action(betting: BettingRules, turn: Turn, action: Action, total: float) -> str:
    if action.action in ("bet", "raise"):
        is_all_in = total >= _NEARLY_ALL_IN * betting.effective_stack(turn)
        return betting.read(turn, ALL_IN if is_all_in else raise_to(total))
    # Some rooms let a player check when the big blind was posted short.
    is_owed = action.action != FOLD and turn.bets[turn.seat] < turn.to_match
    return betting.read(turn, CALL if is_owed else action.action)


def _describe_spot(betting: BettingRules, steps: list[Step]) -> HeroSpot | Uncovered:
    turn = steps[-1].turn
    if (depth := betting.contested_stack(turn) / betting.big_blind) > MAX_BIG_BLINDS:
        return Uncovered("deep_stacks", f"The stacks were over {MAX_BIG_BLINDS} big blinds deep.")
    stack = betting.effective_stack(turn)
    rivals = [seat for seat in turn.players if seat != turn.seat]
    parts = {seat: turn.bets[seat] / min(betting.live[seat], stack) for seat in rivals}
    least = _COMMITTED if parts.get(turn.raiser, 0) >= 1 else 1
    all_in = [
        seat
        for seat, part in parts.items()
        if part >= 1 or (part >= least and turn.bets[seat] == turn.to_match)
    ]
    situation: Situation
    if not turn.players:
        situation = "push" if depth <= _PUSHING_DEPTH else "open"
    elif len(all_in) == len(turn.players):
        situation = "call" if len(all_in) == 1 else "overcall"
    elif turn.raiser in all_in:
        situation = "facing_all_in"
    elif turn.raises:
        situation = "facing_raise" if turn.raises == 1 else "facing_reraise"
    else:
        situation = "facing_limp"
    return HeroSpot(steps, situation, all_in, depth)


def _why_unlike_the_model(hand: PlayedHand, table: Hand, hero: int) -> Uncovered | None:
    if hand.cards[hero] is None:
        return Uncovered("cards_unknown", "The history does not show the hero's cards.")
    usual = np.append(table.posted, table.antes + table.table_antes)
    if np.abs(usual - [*hand.posted, *hand.antes]).max() > TOLERANCE:
        return Uncovered("unusual_blinds", "The blinds or antes were not posted in the usual way.")
    return None
