"""Money as whole numbers of a tiny fraction, so that sums are exact, and its rounding."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from icmkit.core.amounts import AmountRule
from icmkit.core.wording import written
from icmkit.errors import Fault

CENT = 0.01
UNIT = AmountRule(
    minimum=1e-8, allows_zero=False, zero_remedy="Give 0.01 for cents.", noun="unit", example="5"
)

_GUARD_DIGITS = 12  # Extra decimals, for the remainders that decide who is rounded up.
_MAX_UNITS = 10**15  # A float holds fifteen decimal digits exactly.
_TIE_DIGITS = 12  # Remainders that agree to this many digits of the largest amount are a tie.


@dataclass(frozen=True)
class Scale:
    """Converts between amounts as they are written and exact integers."""

    decimals: int

    @classmethod
    def fitting(cls, amounts: Iterable[float]) -> Self:
        """Return a scale that holds each of these amounts exactly."""
        return cls(max(map(_count_decimals, set(amounts))) + _GUARD_DIGITS)

    def exact(self, amount: float) -> int:
        """Return the amount times 10**decimals, as an exact integer.

        >>> Scale(3).exact(0.1) + Scale(3).exact(0.2) == Scale(3).exact(0.3)
        True
        """
        numerator, denominator = Decimal(repr(float(amount))).as_integer_ratio()
        return int(numerator * 10**self.decimals // denominator)

    def amount(self, exact: int) -> float:
        """Return the float nearest to an integer of this scale: the inverse of `exact`."""
        return float(exact / 10**self.decimals)

    def write(self, exact: int) -> str:
        """Return the amount as a message shows it."""
        return written(self.amount(exact))


def _count_decimals(amount: float) -> int:
    return len(written(amount).partition(".")[2])


def unit_faults(max_amount: float, unit: float) -> Iterator[Fault]:
    """Yield a fault if `round_to` is so fine that a float could not hold the amounts to be paid."""
    if max_amount * 10 ** _count_decimals(unit) > _MAX_UNITS:
        finest = next(10.0**-d for d in range(15, -1, -1) if max_amount * 10**d <= _MAX_UNITS)
        detail = (
            f"Amounts up to {written(max_amount)} would need over 15 digits. "
            f"Give a multiple of {written(finest)}."
        )
        yield Fault("too_small", detail, ("round_to",), limit=finest)


def capped_shares(total: int, weights: Sequence[int], cap: int) -> list[int]:
    """Return `total` shared by weights that never rise. The others share any excess over `cap`."""
    capped, weight_left = 0, sum(weights)
    while capped < len(weights) and total * weights[capped] > cap * weight_left:
        total, weight_left, capped = total - cap, weight_left - weights[capped], capped + 1
    return [cap] * capped + [total * weight // weight_left for weight in weights[capped:]]


def remainders_of(shares: Sequence[int], *, floor: int, cap: int, unit: int) -> list[int]:
    """Return each share's claim to be rounded up, coarsely enough that noise breaks no tie."""
    tie = min(10 ** max(len(str(cap - floor)) - _TIE_DIGITS, 1), unit // 1000 or 1)
    return [(share % unit + tie // 2) // tie * tie for share in shares]


def round_shares(total: int, shares: list[int], *, floor: int, cap: int, unit: int) -> list[int]:
    """Return the shares rounded to `unit` by largest remainder, and kept from `floor` to `cap`."""
    lows = [max(share - share % unit, floor) for share in shares]
    highs = [min(share - share % unit + unit, cap) for share in shares]
    remainders = remainders_of(shares, floor=floor, cap=cap, unit=unit)
    queue = sorted(range(len(shares)), key=lambda seat: -remainders[seat])
    amounts, left = lows.copy(), total - sum(lows)
    for next_up in queue:
        step = highs[next_up] - lows[next_up]
        if step > left:
            break
        amounts[next_up], left = highs[next_up], left - step
    if not left:
        return amounts

    # Less than one step is left. If possible, settle it among amounts that are unround already.
    unround = [seat for seat in queue if amounts[seat] % unit]
    can_add = {seat: highs[seat] - amounts[seat] for seat in unround}
    can_remove = {seat: amounts[seat] - lows[seat] for seat in reversed(unround)}
    if sum(can_add.values()) >= left:
        _spread(amounts, can_add, left, sign=1)
    elif sum(can_remove.values()) >= step - left and not highs[next_up] % unit:
        amounts[next_up] = highs[next_up]
        _spread(amounts, can_remove, step - left, sign=-1)
    else:
        amounts[next_up] += left
    return amounts


def _spread(amounts: list[int], limits: dict[int, int], change: int, *, sign: int) -> None:
    for seat, limit in limits.items():
        part = min(limit, change)
        amounts[seat] += sign * part
        change -= part
