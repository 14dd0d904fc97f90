"""Where the chips and the bounties go at the end of a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from icmkit.jit.arrays import Floats

# A stack of 0.3 less an ante of 0.1 must be covered by 0.2, despite rounding error.
TOLERANCE = 4e-15


class Outcome(NamedTuple):
    """The stacks after a hand, and who knocked out whom."""

    stacks: Floats
    knockouts: dict[int, Sequence[int]]


@dataclass(frozen=True)
class Hand:
    """The stacks from before a hand, and what each has put in before the decision.

    A bet is won only as far as the winner matched it. Antes are dead money for the best hand,
    unless that player could not pay a whole one.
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
        """The seats that are all in from their antes and posted bets."""
        return [
            int(each) for each in np.flatnonzero(self.live - self.posted <= TOLERANCE * self.stacks)
        ]

    def has_nothing_to_call(self, bettor: int, seat: int) -> bool:
        """Tell whether matching the bettor's all-in costs the seat no more chips."""
        return seat in self.all_in_already or bool(self.posted[seat] >= self.live[bettor])

    def uncalled(self, pusher: int) -> Outcome:
        """Return the outcome when everyone folds to the pusher's all-in."""
        return self._settle([[pusher]])

    def called(self, pusher: int, caller: int) -> tuple[Outcome, Outcome, Outcome]:
        """Return the outcomes when the caller wins, ties and loses, in that order."""
        return (
            self._settle([[caller], [pusher]]),
            self._settle([[pusher, caller]]),
            self._settle([[pusher], [caller]]),
        )

    def _settle(self, best_first: list[list[int]]) -> Outcome:
        contenders = [player for group in best_first for player in group]
        bets, tolerances = self.posted.copy(), TOLERANCE * self.stacks
        bets[contenders] = np.maximum(bets[contenders], self.live[contenders].min())
        ante_claims = np.where(self.live > tolerances, self.antes.max(), self.antes)
        stacks = self.live - bets
        stacks[stacks <= tolerances] = 0
        takers: dict[int, Sequence[int]] = dict.fromkeys(np.flatnonzero(stacks == 0).tolist(), ())
        for put_in, claims in ((self.antes, ante_claims), (bets, bets)):
            below = 0.0
            for level in sorted(set(claims[contenders].tolist())):
                eligible = (
                    [each for each in group if claims[each] >= level] for group in best_first
                )
                winners = next(filter(None, eligible))
                stacks[winners] += (put_in.clip(below, level) - below).sum() / len(winners)
                takers |= {
                    each: winners for each in takers if put_in[each] > below + tolerances[each]
                }
                below = level
            stacks += np.maximum(put_in - below, 0)  # What nobody matched goes back.
        stacks[stacks <= tolerances] = 0
        return Outcome(stacks, {loser: by for loser, by in takers.items() if not stacks[loser]})
