"""A reshove: an opener raises with a fixed range, and one seat behind goes all in or folds."""

from dataclasses import dataclass, replace

import numpy as np

from icmkit.jit.arrays import Floats
from icmkit.pushfold.first_call import FirstCallGame, Odds
from icmkit.pushfold.game import Game
from icmkit.pushfold.kernels.subgame import LOSE, WIN, Subgame
from icmkit.tournament.payoffs import Payoff
from icmkit.tournament.pots import Hand

COVERS = ("equal", "hero", "opener")

_FIRST_SHARE, _BUTTON_SHARE = 0.15, 0.45
_NO_ANTE_FACTOR = 0.8


def usual_open_size(table_size: int) -> float:
    """Return the default size of an open raise, in big blinds."""
    return 2.0 if table_size == 2 else 2.2


def usual_open_share(table_size: int, opener: int, *, has_ante: bool) -> float:
    """Return the fraction of hands that a seat opens, which grows by one factor seat by seat.

    >>> [round(usual_open_share(6, seat, has_ante=True), 2) for seat in range(5)]
    [0.15, 0.22, 0.31, 0.45, 0.45]
    """
    before_button = max(table_size - 3 - opener, 0)
    # A table of under six is one of six whose first seats have folded.
    lateness = 1 - before_button / max(table_size - 3, 3)
    share = float(_FIRST_SHARE * (_BUTTON_SHARE / _FIRST_SHARE) ** lateness)
    return share if has_ante else share * _NO_ANTE_FACTOR


@dataclass(frozen=True)
class Reshove:
    """The spot, with the forced bets posted. The other seats fold."""

    hand: Hand
    payoff: Payoff
    opener: int
    hero: int
    open_size: float
    # Between equal stacks, `cover` says who can knock the other out and be paid `bounty`.
    bounty: float = 0.0
    cover: str = "equal"

    def build_game(self, open_range: Floats) -> Game:
        """Return the game, with the hero as the pusher and the opener as the only caller."""
        posted = self.hand.posted.copy()
        posted[self.opener] = self.open_size
        hand, seats = replace(self.hand, posted=posted), [self.hero, self.opener]
        folded = self.payoff(hand.uncalled(self.opener))[seats]
        # Prizes are relative to one outcome, so that a large guaranteed one costs no precision.
        start = np.zeros(2) if self.payoff.prizes is None else folded
        called = np.zeros((2, 3, 2))
        called[1] = self.payoff(hand.called(*seats))[:, seats] - start
        if self.cover != "opener":
            called[1, LOSE, 0] += self.bounty
        if self.cover != "hero":
            called[1, WIN, 1] += self.bounty
        uncalled = self.payoff(hand.uncalled(self.hero))[seats] - start
        payoffs = called, uncalled, float(folded[0] - start[0])
        return FirstCallGame(Subgame(*Odds.against(open_range), *payoffs, np.zeros(2, np.bool_)))
