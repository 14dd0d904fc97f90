"""The baseline for large fields: the ICM integral by the plain recurrence, compiled with Numba.

Its cost grows as players × paid places × points in time. docs/methods.md derives the integral.
"""

from collections.abc import Iterator

import numba
import numpy as np

from icmkit.jit.arrays import Floats

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(12)
_NEGLIGIBLE = 1e-100  # Smaller chances are dropped, since arithmetic on denormals is slow.


def plain_equities(stacks: Floats, prizes: Floats) -> Floats:
    """Return each player's prize equity. Far fewer places than players must be paid."""
    rates, equities = stacks / stacks.sum(), np.zeros(len(stacks))
    later_prizes = np.zeros((len(stacks) + 1, len(prizes) + 1))
    later_prizes[-1, :-1] = prizes
    for time, weight in _points_in_time(rates, len(prizes)):
        silent = np.exp(-rates * time)
        equities += weight * rates * silent * _prize_on_ringing(silent, later_prizes)
    return equities


def _points_in_time(rates: Floats, paid: int) -> Iterator[tuple[float, float]]:
    """Yield Gauss-Legendre points and weights, until every prize has surely been taken."""
    start = rung = deviation = 0.0
    while rung - 9 * deviation - 12 <= paid:
        width = 4 * np.hypot(deviation, 1) / (rates @ np.exp(-rates * start))
        yield from zip(start + width / 2 * (1 + _NODES), width / 2 * _WEIGHTS, strict=True)
        start += width
        chances = -np.expm1(-rates * start)
        rung, deviation = chances.sum(), np.sqrt(chances @ (1 - chances))


@numba.njit(fastmath=True)
def _prize_on_ringing(silent: Floats, later_prizes: Floats) -> Floats:
    """Return the prize that each player expects if their clock rings now.

    `later_prizes[p, k]` becomes the expected prize if k players before p have rung.
    """
    players, paid = len(silent), later_prizes.shape[1] - 1
    for player in range(players - 1, 0, -1):
        after, here, stays = later_prizes[player + 1], later_prizes[player], silent[player]
        for rung in range(paid):
            prize = stays * after[rung] + (1 - stays) * after[rung + 1]
            here[rung] = prize if prize > _NEGLIGIBLE else 0.0
    expected, counts = np.zeros(players), np.zeros((2, paid + 1))
    counts[0, 1] = 1  # Column k + 1 is the chance that k earlier players have rung.
    for player in range(players):
        before, updated = counts[player % 2], counts[1 - player % 2]
        after, stays, prize = later_prizes[player + 1], silent[player], 0.0
        for rung in range(paid):
            prize += before[rung + 1] * after[rung]
            chance = stays * before[rung + 1] + (1 - stays) * before[rung]
            updated[rung + 1] = chance if chance > _NEGLIGIBLE else 0.0
        expected[player] = prize
    return expected
