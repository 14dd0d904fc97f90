"""The chance of each way that a showdown with side pots can end.

Take the players from the deepest stack to the shortest. Each pot is contested by the first few, so
it only matters whether each player is behind, level with or ahead of the best hand before them.
Those digits, 0, 1 and 2, for all but the first player, are a *lead code* in base 3. Ten players
have 19,683 codes, where they have 102 million finishing orders.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from icmkit.holdem.showdowns import tally_results
from icmkit.holdem.spots import Spot
from icmkit.jit.arrays import Floats, Integers

_BEHIND, _LEVEL, _AHEAD = range(3)


@dataclass(frozen=True)
class Leads:
    """The endings that came up, a row for each."""

    places: Integers  # [ending, player]: lowest is best, among the first few players or all.
    chances: Floats
    squares: Floats  # The sum of each drawn deal's squared chance, for standard errors.
    deals: int  # How many were drawn, or 0 if all were counted.

    @classmethod
    def of(cls, spot: Spot, method: str, samples: int, seed: int, *, folded: int = 0) -> Self:
        """Return the endings. The last `folded` players hold cards, but do not show them down."""
        sample = tally_results(spot, method, samples, seed, by_lead=True)
        tally, squares = (
            each.reshape(-1, 3**folded).sum(axis=1) for each in (sample.tally, sample.squares)
        )
        codes, total = np.flatnonzero(tally), tally.sum()
        places = _places(codes, spot.players - folded)
        return cls(places, tally[codes] / total, squares[codes] / total / total, sample.deals)


def count_lead_codes(players: int) -> int:
    """Return the most endings that a showdown can have."""
    return int(3 ** (players - 1))


def _places(codes: Integers, players: int) -> Integers:
    """Return places that give each pot to the same players as the codes do.

    >>> _places(np.array([2 * 9 + 0 * 3 + 1]), 4).tolist()
    [[-1, -2, 0, -2]]
    """
    digits = codes[:, None] // 3 ** np.arange(players)[::-1] % 3
    digits[:, 0] = _AHEAD
    return np.where(digits == _BEHIND, 0, -np.cumsum(digits == _AHEAD, axis=1))
