"""Round a payout curve so that it sums to the pool, and no prize falls as the pool grows.

Each prize climbs a ladder of round amounts as one level rises, as in a divisor method of
apportionment. The pool sets the level, and the place that is next to climb holds what is left.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import chain, groupby, pairwise
from operator import mul
from typing import NamedTuple

from icmkit.core.results import Record, about
from icmkit.tournament.payout_constraints import PayoutConstraints
from icmkit.tournament.payout_shapes import (
    SINGLE_TABLE_SHARES,
    ideal_prizes,
    list_tier_sizes,
    usual_shares,
)

_LEVELS = 2**36
_ENTRIES_PER_PLACE = 7
_FINEST_ROUND_STEP, _COARSEST_FIRST_STEP = 1 / 20, 1 / 4  # In entries.
_FLAT_CURVE_ROOM = 1 / 4  # What a top place surely gets of an entry, against an average place.
_HEADROOM = 1 / 8  # How far a top place can surely rise, against a fixed first prize.
_TIER_ROUNDING, _PLACE_ROUNDING = 0.06, 0.03  # The coarsest rounding, as a fraction of a prize.


class PayoutTier(Record):
    """Places that are paid alike."""

    first_place: int = about("The tier's best place, from 1.")
    last_place: int = about("Its last place.")
    amount: float = about("What each of its places is paid.")


class Payouts(NamedTuple):
    """A table, by place and by tier."""

    prizes: list[float]
    tiers: list[PayoutTier]
    unround_places: list[int]


def build_payouts(constraints: PayoutConstraints) -> Payouts:
    """Return prizes that never rise by place, keep to the constraints and sum to the pool.

    >>> from icmkit.tournament.payout_constraints import PayoutsRequest
    >>> build_payouts(PayoutsRequest(prize_pool=900, entrants=9).constraints).prizes
    [450.0, 270.0, 180.0]
    """
    exact = [constraints.pool] if constraints.paid == 1 else _Ladders(constraints).pay()
    prizes = list(map(constraints.scale.amount, exact))
    unround = [place for place, prize in enumerate(exact, start=1) if prize % constraints.unit]
    return Payouts(prizes, list_tiers(prizes), unround)


def list_tiers(prizes: Sequence[float]) -> list[PayoutTier]:
    """Return the table as it would be posted."""
    tiers: list[PayoutTier] = []
    for amount, equals in groupby(prizes):
        above = tiers[-1].last_place if tiers else 0
        last_place = above + len(list(equals))
        tiers.append(PayoutTier(first_place=above + 1, last_place=last_place, amount=amount))
    return tiers


class _Ladders:
    """The round amounts that each tier can take, in integers of the scale.

    A whole tier climbs at once, and so does first prize above tiers. The rest of the final table
    shares what they leave, so it would lose by a climb that costs more than the pool has grown.
    Hence a climb costs no more than `room`, which is the rest's part of one entry. Where no round
    step is that cheap, the tiers wait, and climb when another place is paid.
    """

    def __init__(self, constraints: PayoutConstraints) -> None:
        self.constraints, unit, entry = constraints, constraints.unit, float(constraints.entry)
        self.sizes = list_tier_sizes(constraints.paid, constraints.table_size)
        self.shares, self.singles = usual_shares(self.sizes), self.sizes.count(1)
        self.floor = constraints.minimum or unit
        has_tiers, first = self.singles < len(self.sizes), constraints.first
        self.room = entry * float(self.shares[1 : self.singles].sum())
        if first:  # The curve then flattens, and most of an entry goes to the tiers.
            self.room = entry * self.singles / constraints.paid * _FLAT_CURVE_ROOM
        # A guarantee can make the prizes, and so their round steps, large beside an entry.
        worth = max(entry, (constraints.opening_pool or 0) / constraints.paid / _ENTRIES_PER_PLACE)
        is_dear = self.sizes[-1] * max(unit, worth * _FINEST_ROUND_STEP) > self.room
        self.waiting_pool = constraints.opening_pool if is_dear and has_tiers else None
        # Below a fixed first prize, the rest may have no room for what comes in while tiers wait.
        headroom = (first or math.inf) * (self.singles - 1) * _HEADROOM
        must_split = bool(self.waiting_pool) and _ENTRIES_PER_PLACE * entry > headroom
        self.are_tiers_whole = has_tiers and not must_split
        self.is_first_whole = self.are_tiers_whole and unit <= entry * _COARSEST_FIRST_STEP
        powers = range(len(str(unit)) - 1, len(str(constraints.pool)) + 1)
        steps = (digit * 10**power for power in powers for digit in (1, 5))
        self.steps: list[int] = [step for step in steps if not step % unit][::-1]

    def pay(self) -> list[int]:
        """Return each place's prize."""
        pool, singles = self.constraints.pool, self.singles
        if self.are_tiers_whole:
            whole = self._fill_whole_tiers(min(self.waiting_pool or pool, pool))
            tail = _by_place(whole[singles:], self.sizes[singles:])
            heads = [whole[:1]] if self.constraints.first or self.is_first_whole else []
            if not self.constraints.first:
                heads.append([])  # First prize can also climb with the rest.
            for head in heads:
                for is_round in (True, False):
                    tiers, left = range(len(head), singles), pool - sum(head) - sum(tail)
                    top = head + self._fill(tiers, left, tail[0], is_round)
                    if sum(top) + sum(tail) == pool and all(a >= b for a, b in pairwise(top)):
                        return top + tail
        # Without tiers this is the usual way. With them, it splits the one that is climbing.
        return self._fill(range(len(self.sizes)), pool, 0, is_round=True)

    def _fill_whole_tiers(self, pool: int) -> list[int]:
        """Return the prizes of the tiers that climb whole, within their part of the curve."""
        first, unit, tiers = self.constraints.first, self.constraints.unit, range(len(self.sizes))
        sizes = [size * (size > 1) for size in self.sizes]
        sizes[0] = int(bool(first) or self.is_first_whole)

        def cost(level: int, counts: Sequence[int]) -> int:
            ideals = float(unit) * ideal_prizes(self.constraints, self.shares, level / _LEVELS)
            return int(ideals.clip(float(self.floor), float(first or math.inf)) @ counts)

        level = bisect_right(range(_LEVELS), pool, lo=1, key=lambda each: cost(each, self.sizes))
        budget = cost(level, sizes)
        low, high = _bracket(lambda each: self._climb(tiers, each, 0, False), sizes, budget)
        left = budget - sum(map(mul, low, sizes))
        for tier, size in enumerate(sizes):
            if (left := left - (high[tier] - low[tier]) * size) >= 0:
                low[tier] = high[tier]
        return low

    def _fill(self, tiers: range, total: int, below: int, is_round: bool) -> list[int]:
        """Return the prizes of these tiers' places, which sum to `total` if any can."""
        sizes = self.sizes[tiers.start : tiers.stop]
        low, high = _bracket(lambda level: self._climb(tiers, level, below, is_round), sizes, total)
        prizes = _by_place(low, sizes)
        left = total - sum(prizes)
        for place, higher in enumerate(_by_place(high, sizes)):
            part = max(min(higher - prizes[place], left), 0)
            prizes[place], left = prizes[place] + part, left - part
        return prizes

    def _climb(self, tiers: range, level: int, below: int, is_round: bool) -> list[int]:
        """Return the tiers' prizes at a level. Each is above the next, unless that is the least."""
        first, unit = self.constraints.first, self.constraints.unit
        ideals, prizes = ideal_prizes(self.constraints, self.shares, level / _LEVELS), list[int]()
        for tier in reversed(tiers):
            ideal = int(ideals[tier]) * unit if level else 0
            prize = max(ideal - ideal % self._step(tier, ideal, is_round), self.floor, below)
            if self.floor < below == prize and self.constraints.paid not in SINGLE_TABLE_SHARES:
                step = self._step(tier, below, is_round)
                prize += step - below % step
            if first:
                prize = min(prize, first) if tier and level < _LEVELS else first
            prizes.append(below := prize)
        return prizes[::-1]

    def _step(self, tier: int, amount: int, is_round: bool) -> int:
        """Return the coarsest step that the amount may be rounded down to."""
        constraints, size = self.constraints, self.sizes[tier]
        is_whole = size > 1 or (not tier and self.is_first_whole)
        if constraints.paid in SINGLE_TABLE_SHARES or not (is_whole or is_round):
            return constraints.unit
        share = _TIER_ROUNDING if size > 1 else _PLACE_ROUNDING
        for step in self.steps:
            # A step is judged by the amount that it gives, or a coarser one could lower a prize.
            if rounded := amount - amount % step:
                limit = share * min(rounded, 4 * (rounded - (constraints.minimum or 0)))
                if is_whole:
                    three_digits = 10 ** max(len(str(rounded)) - 3, 0) if self.waiting_pool else 0
                    limit = min(limit, max(self.room / size, three_digits * (5 if size > 1 else 1)))
                if step <= limit:
                    return step
        return constraints.unit


def _bracket(
    prizes_at: Callable[[int], list[int]], sizes: Sequence[int], total: int
) -> tuple[list[int], list[int]]:
    """Return the prizes at the highest level that the total can pay, and at the next."""
    level = bisect_right(
        range(_LEVELS), total, lo=1, key=lambda each: sum(map(mul, prizes_at(each), sizes))
    )
    return prizes_at(level - 1), prizes_at(level)


def _by_place(prizes: Sequence[int], sizes: Sequence[int]) -> list[int]:
    return list(
        chain.from_iterable([prize] * size for prize, size in zip(prizes, sizes, strict=True))
    )
