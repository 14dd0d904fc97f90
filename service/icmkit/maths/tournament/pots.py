"""Where the chips and the bounties go at the end of a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from icmkit.kernels.arrays import Floats

# A stack of 0.3 less an ante of 0.1 must be covered by 0.2, though floats leave a speck.
SPECK = 4e-15


class Outcome(NamedTuple):
    """The stacks after a hand, and who knocked out whom."""

    stacks: Floats
    knockouts: dict[int, Sequence[int]]


@dataclass(frozen=True)
class Hand:
    """The stacks from before a hand, and what each has put in before the decision.

    Antes are dead money for the best hand. A bet is won only as far as the winner matched it.
    """

    stacks: Floats
    antes: Floats
    posted: Floats

    @cached_property
    def live(self) -> Floats:
        """The most that each player can bet."""
        return self.stacks - self.antes

    @cached_property
    def all_in_already(self) -> list[int]:
        """The players who have nothing behind."""
        return [
            int(each) for each in np.flatnonzero(self.live - self.posted <= SPECK * self.stacks)
        ]

    def uncalled(self, pusher: int) -> Outcome:
        """Everyone folds to an all-in."""
        return self._settle([[pusher]])

    def called(self, pusher: int, caller: int) -> tuple[Outcome, Outcome, Outcome]:
        """The caller wins, ties and loses."""
        return (
            self._settle([[caller], [pusher]]),
            self._settle([[pusher, caller]]),
            self._settle([[pusher], [caller]]),
        )

    def _settle(self, best_first: list[list[int]]) -> Outcome:
        contenders = [player for group in best_first for player in group]
        bets, specks = self.posted.copy(), SPECK * self.stacks
        matched = self.live[contenders].min()
        bets[contenders] = np.maximum(bets[contenders], matched)
        stacks = self.live - np.minimum(bets, bets[contenders].max())
        stacks[stacks <= specks] = 0
        stacks[best_first[0]] += self.antes.sum() / len(best_first[0])

        takers, below = dict.fromkeys(np.flatnonzero(stacks == 0).tolist(), best_first[0]), 0.0
        for level in sorted(set(bets[contenders].tolist())):
            eligible = ([each for each in group if bets[each] >= level] for group in best_first)
            winners = next(filter(None, eligible))
            stacks[winners] += (bets.clip(below, level) - below).sum() / len(winners)
            takers |= {loser: winners for loser in takers if bets[loser] > below + specks[loser]}
            below = level
        stacks[stacks <= specks] = 0
        return Outcome(stacks, {loser: by for loser, by in takers.items() if not stacks[loser]})
