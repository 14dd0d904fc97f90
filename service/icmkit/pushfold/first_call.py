"""The push/fold game: the first player in pushes or folds, and the first call ends the action.

Earlier folds carry no information, so the game is a chain of subgames, one for each seat that
may be first in. Each depends on the next only through what folding is worth.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from icmkit.holdem.cards import CLASSES
from icmkit.holdem.preflop import BOARDS, load_class_table
from icmkit.jit.arrays import Flags, Floats
from icmkit.pushfold.kernels.subgame import Subgame, assess
from icmkit.tournament.pots import Hand, Outcome

_TOLERANCE = 1e-11

Valuer = Callable[[Outcome], Floats]


class Odds(NamedTuple):
    """The cards' part of a `Subgame`."""

    prior: Floats
    odds: Floats
    odds_by_caller: Floats

    @classmethod
    def against(cls, caller_range: Floats) -> Self:
        """Return the odds when the caller is known to hold a hand from this range."""
        pairs, wins = load_class_table()
        boards = np.stack([wins.T, BOARDS * pairs - wins - wins.T, wins], axis=1) * caller_range
        by_class = boards.sum(axis=(1, 2))
        odds = np.ascontiguousarray(boards / by_class[:, None, None])
        return cls(by_class / by_class.sum(), odds, np.ascontiguousarray(odds.T))


@cache
def usual_odds() -> Odds:
    """Return the odds when callers may hold anything."""
    return Odds.against(np.ones(CLASSES))


@dataclass(frozen=True)
class Assessment:
    """How the strategies of one subgame fare, by [seat, class] or by seat."""

    strategies: Floats
    gains: Floats  # Over folding, given the hand and that the decision has come.
    chances: Floats  # That the seat holds the class and has to decide.
    regrets: Floats  # What each seat would gain by its best response.
    wrong_hands: Flags  # Those that lose more than rounding by how they are played.
    push_share: float
    push_values: Floats  # Each payoff times its chance, over the pushes alone.

    @classmethod
    def of(cls, game: Subgame, strategies: Floats) -> Self:
        """Assess the strategies."""
        weighted, chances, values = assess(game, strategies)
        regrets = (np.maximum(weighted, 0) - strategies * weighted).sum(axis=1) * ~game.is_forced
        pushed = game.prior * strategies[0]
        gains = np.divide(weighted, chances, out=np.zeros(chances.shape), where=chances > 0)
        noise = _TOLERANCE * abs(game.called[:, :, : len(strategies)]).max()
        is_wrong = (np.maximum(gains, 0) - strategies * gains > noise) & ~game.is_forced[:, None]
        push_values = (values * pushed).sum(axis=1)
        return cls(strategies, gains, chances, regrets, is_wrong, pushed.sum(), push_values)

    @property
    def worst_regret(self) -> float:
        """The most that one seat would gain."""
        return float(self.regrets.max())


@dataclass(frozen=True)
class Play:
    """Strategies for a whole table, and how they fare. Keys are (pusher, seat)."""

    frequencies: dict[tuple[int, int], Floats]
    gains: dict[tuple[int, int], Floats]
    values: Floats
    exploitability: float


def play_hand(
    hand: Hand, value: Valuer, choose: Callable[[Subgame, list[int]], Assessment]
) -> Play:
    """Work back from the blinds. `choose` gives the strategies of each subgame's seats.

    Seats that are all in already cannot block the others. The largest shows down against whoever is
    left uncalled, and in any other showdown they all lose.
    """
    seats = len(hand.stacks)
    all_in = rank_all_in(hand)
    order = [seat for seat in range(seats) if seat not in all_in] + all_in[:1]
    # Counting from one outcome keeps a large sure prize from drowning the differences.
    start_values = value(hand.uncalled(order[-1]))

    def change(outcome: Outcome) -> Floats:
        return value(outcome) - start_values

    values, regrets = _value_all_folding(hand, change, all_in), np.zeros(seats)
    frequencies, gains = {}, {}
    for start in reversed(range(len(order) - 1)):
        acting = order[start:]
        columns = acting + [seat for seat in range(seats) if seat not in acting]
        found = choose(_build_subgame(hand, change, acting, columns, values[acting[0]]), acting)
        values, regrets = values * (1 - found.push_share), regrets * (1 - found.push_share)
        values[columns] += found.push_values
        regrets[acting] += found.regrets
        for row, seat in enumerate(acting):
            frequencies[acting[0], seat], gains[acting[0], seat] = (
                found.strategies[row],
                found.gains[row],
            )
    return Play(frequencies, gains, start_values + values, float(regrets.max()))


def rank_all_in(hand: Hand) -> list[int]:
    """Return the seats that are all in from their forced bets, from the largest and latest."""
    return sorted(hand.all_in_already, key=lambda seat: (hand.stacks[seat], seat), reverse=True)


def _value_all_folding(hand: Hand, value: Valuer, all_in: list[int]) -> Floats:
    """Return the change from the last seat taking the pot, if two are all in and must show down."""
    if len(all_in) < 2:
        return np.zeros(len(hand.stacks))
    prior, odds, _ = usual_odds()
    chances = (prior[:, None] * odds.sum(axis=2)).sum(axis=0)
    return np.asarray((chances[:, None] * list(map(value, hand.called(*all_in[:2])))).sum(axis=0))


def _build_subgame(
    hand: Hand, value: Valuer, acting: Sequence[int], columns: list[int], folded: float
) -> Subgame:
    pusher, *callers = acting
    called = np.zeros((len(acting), 3, len(columns)))
    called[1:] = [
        [value(outcome)[columns] for outcome in hand.called(pusher, caller)] for caller in callers
    ]
    is_forced = [
        all(hand.has_nothing_to_call(caller, pusher) for caller in callers),
        *(hand.has_nothing_to_call(pusher, caller) for caller in callers),
    ]
    uncalled = value(hand.uncalled(pusher))[columns]
    return Subgame(*usual_odds(), called, uncalled, float(folded), np.array(is_forced))
