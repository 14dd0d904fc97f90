"""One player's tournament results: a payout table, tilted until it yields their ROI.

Each place is likelier than the next by one constant factor. That is the smallest change to an
average player's equal chances that moves the average finish.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from icmkit.bankroll.kernels.tournaments import simulate_tournaments
from icmkit.bankroll.simulations import split_runs
from icmkit.errors import Fault
from icmkit.jit.arrays import Floats, Integers
from icmkit.jit.randomness import build_aliases

_TOLERANCE = 1e-12
_MAX_TILT = 700.0


@dataclass(frozen=True)
class Finishes:
    """Each distinct prize, 0 included, with its chance."""

    cost: float
    roi: float
    prizes: Floats
    chances: Floats

    @classmethod
    def tilted(cls, cost: float, entrants: int, prizes: Floats, roi: float) -> Self:
        """Return the chances that yield the ROI, which must have passed `roi_faults`.

        >>> Finishes.tilted(10, 2, np.array([20.0]), 0.1).chances.round(9).tolist()
        [0.55, 0.45]
        """
        amounts, above = _distinct_prizes(entrants, prizes)
        sizes, wanted = np.diff(above, append=entrants), cost * (1 + roi)

        def chances_at(tilt: float) -> Floats:
            from_likeliest = above if tilt > 0 else entrants - above - sizes
            weights = (
                np.exp(-abs(tilt) * from_likeliest) * -np.expm1(-abs(tilt) * sizes)
                if tilt
                else sizes
            )
            return np.asarray(weights / weights.sum())

        # Only a certain result yields the lowest or the highest possible ROI.
        if not amounts[-1] < wanted < amounts[0]:
            return cls(cost, roi, amounts[[0 if wanted >= amounts[0] else -1]], np.ones(1))
        tilt = _find_root(
            lambda each: (chances_at(each) * amounts).sum() - wanted,
            -_MAX_TILT,
            _MAX_TILT,
        )
        return cls(cost, roi, amounts, chances_at(tilt))

    @property
    def expected(self) -> float:
        """The mean profit of one tournament."""
        return self.cost * self.roi

    @property
    def std_dev(self) -> float:
        """The standard deviation of one tournament's profit."""
        deviations = self.prizes - (self.chances * self.prizes).sum()
        return math.sqrt((self.chances * deviations**2).sum())

    @property
    def itm(self) -> float:
        """The chance of a prize."""
        return min(float(self.chances[self.prizes > 0].sum()), 1.0)

    def required_bankroll(self, risk: float) -> float | None:
        """Return a bankroll whose risk of ruin is at most `risk`, or None if none is enough.

        By Lundberg's bound, which is too high by under one entry: the risk falls as exp(-R x),
        where the mean of exp(-R x) over one tournament's profit x is 1.
        """
        profits = self.prizes / self.cost - 1
        if profits.min() >= -_TOLERANCE:
            return self.cost
        if self.roi <= 0:
            return None

        def excess(log_rate: float) -> float:
            rate = math.exp(log_rate)
            return float(
                rate * (self.chances * profits**2 * _curvature(-rate * profits)).sum() - self.roi
            )

        log_rate = _find_root(excess, -1000, math.log(_MAX_TILT))
        entries = 1 - math.log(risk) / math.exp(log_rate) if log_rate > -650 else math.inf
        return self.cost * entries if math.isfinite(self.cost * entries) else None

    @property
    def drawing_table(self) -> tuple[Floats, Integers]:
        """The profits by [result, is its alias], and the thresholds that choose an alias."""
        thresholds, aliases = build_aliases(self.chances)
        return np.column_stack([self.prizes, self.prizes[aliases]]) - self.cost, thresholds

    def simulate(self, tournaments: int, runs: int, seed: int) -> tuple[Floats, Floats]:
        """Return each run's final profit and its lowest."""
        profits, thresholds = self.drawing_table
        finals, lowest = np.hstack(
            [
                simulate_tournaments(profits, thresholds, tournaments, count, own_seed)
                for count, own_seed in split_runs(runs, tournaments, seed)
            ]
        )
        return self.without_noise(finals, lowest, tournaments)

    def without_noise(
        self, finals: Floats, lowest: Floats, tournaments: int
    ) -> tuple[Floats, Floats]:
        """Return the runs' final and lowest profits, so that no rounding error counts as a loss."""
        noise = _TOLERANCE * self.cost * tournaments
        return np.where(abs(finals) < noise, 0, finals), lowest + noise


def roi_faults(cost: float, entrants: int, prizes: Floats, roi: float) -> Iterator[Fault]:
    """Yield a fault if no chances could make these prizes yield the ROI."""
    amounts, _ = _distinct_prizes(entrants, prizes)
    if not amounts[-1] * (1 - _TOLERANCE) <= cost * (1 + roi) <= amounts[0] * (1 + _TOLERANCE):
        # Rounded inwards, so that both ends are accepted.
        lowest = math.ceil(amounts[-1] / cost * 1e4) / 1e4 - 1
        highest = math.floor(amounts[0] / cost * 1e4) / 1e4 - 1
        detail = (
            f"These prizes yield an ROI from {lowest:.10g} to {highest:.10g}, where 0.2 is "
            "20%. Give one of those, or check that the prizes are in the buy-in's money."
        )
        limit = round(lowest if roi < lowest else highest, 4)
        yield Fault("unreachable_roi", detail, ("roi",), limit=limit)


def _distinct_prizes(entrants: int, prizes: Floats) -> tuple[Floats, Integers]:
    """Return each distinct prize from the highest down, and how many places are above it."""
    negated, above = np.unique(-np.append(prizes, 0.0)[:entrants], return_index=True)
    return 0 - negated, above


def _curvature(values: Floats) -> Floats:
    """Return (exp(x) - 1 - x) / x², without its cancellation near 0."""
    is_small = abs(values) < 1e-4
    others = np.where(is_small, 1, values)
    return np.where(
        is_small, 1 / 2 + values / 6 + values**2 / 24, (np.expm1(others) - others) / others**2
    )


def _find_root(rising: Callable[[float], float], low: float, high: float) -> float:
    for _ in range(100):
        middle = (low + high) / 2
        low, high = (low, middle) if rising(middle) > 0 else (middle, high)
    return (low + high) / 2
