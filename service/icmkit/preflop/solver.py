"""Find an equilibrium of any tree, by regret matching, and measure how near it is."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from icmkit.core.progress import track
from icmkit.holdem.cards import CLASSES
from icmkit.jit.arrays import Flags, Floats
from icmkit.preflop.endings import settle_endings
from icmkit.preflop.flop import Flops
from icmkit.preflop.game import Game
from icmkit.preflop.kernels.best_response import respond
from icmkit.preflop.kernels.regret import Learner, Pace, learn
from icmkit.preflop.showdowns import FINE, FINER
from icmkit.preflop.threads import one_blas_thread
from icmkit.preflop.tree import GrownTree
from icmkit.table.pots import Hand, Outcome

Valuer = Callable[[Outcome], Floats]
Locks = Mapping[int, Floats]  # By decision, its fixed strategy as [action, class].

_MIN_GROWTH, _MAX_GROWTH = 1.15, 2  # Of the rounds played, from one check to the next.
# An action that is given up is dropped if it was taken in so few rounds, and so seldom.
_PURE_ROUNDS, _MAX_TRACE = 8, 0.05


class Goal(NamedTuple):
    """When to stop. Some games circle an equilibrium, so the aim gives way to what is enough."""

    aim: float  # An exploitability, in big blinds.
    enough: float
    first_check: int  # The rest are counts of rounds.
    patience: int
    limit: int


@dataclass(frozen=True)
class Solution:
    """A strategy, and how it fares in the payoff's unit."""

    strategy: Floats  # [action, class]
    action_values: Floats  # [action, class]. Only differences within a decision have a meaning.
    arriving: Floats  # [decision, class]: in proportion to how often its seat plays to get there.
    reach: Floats  # [decision]
    shares: Floats  # [action]: its chance, once its decision has come.
    values: Floats  # [seat]
    regrets: Floats  # [seat]: what its best response gains.

    @property
    def exploitability(self) -> float:
        """The most that one seat gains by its best response."""
        return float(self.regrets.max())

    def weigh_classes(self, decision: int) -> Floats:
        """Return how often each class gets to a decision, if only by mistake. The most is 1."""
        return np.asarray(self.arriving[decision] / self.arriving[decision].max())


class Training:
    """A game's strategies as they are learnt. At first, every hand takes the first action.

    Without play after the flop, it is quickest if bettors and callers take turns to learn.
    """

    def __init__(self, game: Game, locks: Locks) -> None:
        self.game, self.rounds, starts = game, 0, game.tree.starts
        strategy, self.is_free = np.zeros(game.action_values.shape), np.ones(len(starts) - 1, bool)
        strategy[starts[:-1]] = 1
        for decision, fixed in locks.items():
            strategy[starts[decision] : starts[decision + 1], :CLASSES] = fixed
            self.is_free[decision] = False
        self.learner = Learner.of(strategy)

    def play(self, rounds: int, advance: Callable[[float], object] = lambda _: None) -> None:
        """Learn until so many rounds have been played in all."""
        while self.rounds < rounds:
            self.rounds += 1
            lesson = self.game.play_round(self.learner.current, self.learner.average, self.rounds)
            lesson.weights[~self.is_free] = 0
            pace = Pace.together(self.rounds)
            if not self.game.flops:
                lesson.weights[self.game.tree.entered % 2 != self.rounds % 2] = 0
                pace = Pace.in_turn((self.rounds + 1) // 2)
            learn(self.learner, pace, self.game.tree.starts, lesson)
            advance(1)

    def settle(self) -> Floats:
        """Return the average strategy, without the traces of actions that were given up."""
        _, average, regrets, _ = self.learner
        is_trace = (regrets <= 0) & (average < min(_PURE_ROUNDS / self.rounds, _MAX_TRACE))
        starts = self.game.tree.starts
        strategy = np.where(is_trace & self.is_free.repeat(np.diff(starts))[:, None], 0, average)
        if len(strategy):
            strategy /= np.add.reduceat(strategy, starts[:-1]).repeat(np.diff(starts), axis=0)
        return strategy


def measure_regrets(game: Game, strategy: Floats, is_free: Flags) -> Floats:
    """Return what each seat gains by its best response to the strategy that was valued last."""
    worth = [
        [
            respond(game.tree, seat, strategy, free, game.beliefs, game.endings)
            for free in (is_free, is_free & False)
        ]
        for seat in range(game.endings.means.shape[1])
    ]
    return np.asarray(np.array(worth) @ game.holdings.prior @ (1, -1)).clip(0)


@one_blas_thread()
def solve_tree(
    grown: GrownTree[Any],
    hand: Hand,
    payoff: Valuer,
    goal: Goal,
    *,
    big_blind_value: float,
    locks: Locks,
    bunching: bool = True,
    solved: Locks | None = None,
) -> Solution:
    """Return the best strategy found. With one that is `solved` already, only judge that."""
    payoffs = list(map(payoff, settle_endings(grown, hand, FINE)))
    # Changes of up to 1 keep their precision under any prizes, even in single precision.
    base = payoffs[0][0, 0]
    unit = max(float(abs(each - base).max()) for each in payoffs) or 1
    flops = Flops(grown, hand, lambda outcome: (payoff(outcome) - base) / unit)
    changes = [(each - base) / unit for each in payoffs]
    if len(flops.endings):
        game = Game(grown, changes, bunching=bunching, flops=flops, detail=FINER)
    else:
        game = Game(grown, changes, bunching=bunching)
    training = Training(game, locks)

    def judge(strategy: Floats, mistakes: Floats) -> Solution:
        values = base + unit * game.value(strategy, mistakes)[0]
        regrets = unit * measure_regrets(game, strategy, training.is_free)
        by_class = strategy, unit * game.action_values, game.beliefs.arriving.copy()
        own, worth, arriving = (each[:, :CLASSES] for each in by_class)
        reach, shares = game.beliefs.reach[game.decision_nodes], game.beliefs.shares.copy()
        return Solution(own, worth, arriving, reach, shares, values, regrets)

    if solved is not None:
        given = Training(game, solved).learner.average
        return judge(given, given)
    found, rounds = [], goal.first_check
    with track("Solving", goal.patience) as advance:
        while True:
            training.play(min(rounds, goal.limit), advance)
            found.append(judge(training.settle(), training.learner.average))
            found = [min(found, key=lambda each: each.exploitability)]
            is_patient = rounds < goal.patience
            excess = found[0].exploitability / (big_blind_value or unit)
            excess /= goal.aim if is_patient else goal.enough
            if excess <= 1 or rounds >= goal.limit:
                return found[0]
            # The exploitability falls about as the square of the rounds.
            rounds = math.ceil(rounds * min(max(math.sqrt(excess), _MIN_GROWTH), _MAX_GROWTH))
            rounds = min(rounds, goal.patience) if is_patient else rounds
