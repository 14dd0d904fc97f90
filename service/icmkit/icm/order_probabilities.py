"""Finishing orders and the factors of their probabilities.

Chips are held as exact integers, so each figure is rounded once, and orders that are equally
likely tie exactly and keep their places from one page to the next.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, permutations

Order = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Finish:
    """One finishing order. Each list runs from first place down."""

    order: Order
    probability: float
    chips_left: list[float]
    factors: list[float]


class Orders:
    """The finishing orders of one table.

    >>> orders = Orders([50, 30, 20])
    >>> finish = orders.trace(next(orders.by_probability()))
    >>> finish.order, finish.factors, finish.probability
    ((0, 1, 2), [0.5, 0.6, 1.0], 0.3)
    """

    def __init__(self, stacks: Sequence[float]) -> None:
        ratios = [float(stack).as_integer_ratio() for stack in stacks]
        self._scale = max(denominator for _, denominator in ratios)
        self._chips = [
            numerator * (self._scale // denominator) for numerator, denominator in ratios
        ]
        self._product = math.prod(self._chips)
        self.total = math.factorial(len(stacks))

    def by_seat(self, offset: int = 0) -> Iterator[Order]:
        """Yield the orders in lexicographic order of seats, skipping the first `offset`."""
        return _orders_from(tuple(range(len(self._chips))), offset)

    def by_probability(self) -> Iterator[Order]:
        """Yield the orders from the likeliest down, and equally likely ones by seat.

        Letting a smaller stack pass its neighbour never makes an order likelier, so the next
        one is always a single such swap away from one that has been given.
        """
        players = len(self._chips)
        likeliest = tuple(sorted(range(players), key=lambda seat: -self._chips[seat]))
        rank = {seat: position for position, seat in enumerate(likeliest)}
        # Every order has the same numerator, so the smallest denominator is the likeliest.
        waiting, seen = [(math.prod(self._chips_left(likeliest)), likeliest)], {likeliest}
        while waiting:
            _, order = heapq.heappop(waiting)
            yield order
            for place in range(players - 1):
                ahead, behind = order[place : place + 2]
                swapped = (*order[:place], behind, ahead, *order[place + 2 :])
                if rank[ahead] < rank[behind] and swapped not in seen:
                    seen.add(swapped)
                    heapq.heappush(waiting, (math.prod(self._chips_left(swapped)), swapped))

    def trace(self, order: Order) -> Finish:
        """Return the order's probability, with the chips left and the factor at each place."""
        chips_left = self._chips_left(order)
        return Finish(
            order,
            self._product / math.prod(chips_left),
            [chips / self._scale for chips in chips_left],
            [self._chips[seat] / chips for seat, chips in zip(order, chips_left, strict=True)],
        )

    def _chips_left(self, order: Order) -> list[int]:
        return list(accumulate(self._chips[seat] for seat in reversed(order)))[::-1]


def _orders_from(seats: Order, offset: int) -> Iterator[Order]:
    """Skip to an offset by arithmetic, without walking through the orders before it."""
    if not offset:
        yield from permutations(seats)
    elif seats:
        leader, offset = divmod(offset, math.factorial(len(seats) - 1))
        for first in range(leader, len(seats)):
            rest = _orders_from(
                seats[:first] + seats[first + 1 :], offset if first == leader else 0
            )
            yield from ((seats[first], *order) for order in rest)
