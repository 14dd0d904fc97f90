"""An organiser's constraints for a payout table: the usual defaults, and what cannot be had."""

from dataclasses import dataclass
from typing import Self

from icmkit.errors import refusal
from icmkit.text.wording import counted
from icmkit.tournament.money import CENT, Scale, check_unit

_PAID_PERCENT = 15


def usual_paid_places(entrants: int) -> int:
    """Return about 15% of the field, and more of a single table.

    >>> [usual_paid_places(entrants) for entrants in (2, 6, 9, 45, 180, 1000)]
    [1, 2, 3, 7, 27, 150]
    """
    if entrants < 8:
        return 1 if entrants < 5 else 2
    return max((entrants * _PAID_PERCENT + 50) // 100, 3)


@dataclass(frozen=True)
class PayoutConstraints:
    """PayoutConstraints that can all be met, with amounts as exact integers of `scale`."""

    scale: Scale
    pool: int
    paid: int
    first: int | None
    minimum: int | None  # Rounded up to the unit.
    unit: int
    is_rounded_up: bool

    @classmethod
    def settle(
        cls,
        prize_pool: float,
        entrants: int,
        *,
        paid_places: int | None = None,
        first_prize: float | None = None,
        min_prize: float | None = None,
        round_to: float = CENT,
    ) -> Self:
        """Settle how many are paid, or raise `InvalidInputError` with the reason."""
        check_unit(prize_pool, round_to)
        scale = Scale.fitting([prize_pool, first_prize or 0, min_prize or 0, round_to])
        pool, unit = scale.exact(prize_pool), scale.exact(round_to)
        first = scale.exact(first_prize) if first_prize else None
        minimum = -(-scale.exact(min_prize) // unit) * unit if min_prize else None
        if paid_places and paid_places > entrants:
            detail = f"There are {entrants:,} entrants. Pay at most that many places."
            raise refusal("too_large", detail, "paid_places")
        if first and first > pool:
            detail = f"First prize is more than the pool. Give at most {scale.write(pool)}."
            raise refusal("too_large", detail, "first_prize")
        if first and min_prize and scale.exact(min_prize) > first:
            detail = f"The minimum is more than first prize. Give at most {scale.write(first)}."
            raise refusal("too_large", detail, "min_prize")

        least = minimum or unit
        fewest, most = (
            (-(-pool // first), 1 + (pool - first) // least) if first else (1, pool // least)
        )
        paid = paid_places or min(max(min(usual_paid_places(entrants), most), fewest), entrants)
        constraints = cls(
            scale, pool, paid, first, minimum, unit, scale.exact(min_prize or 0) % unit > 0
        )
        if paid < fewest:
            detail = (
                f"{counted(paid, 'place')} of at most this much cannot take the whole pool. "
                f"Give a first prize of at least {scale.write(-(-pool // (paid * unit)) * unit)}"
                f"{', or pay more places' if paid < entrants else ''}."
            )
            raise refusal("too_small", detail, "first_prize")
        if paid > most:
            constraints._refuse_as_too_generous(most)
        return constraints

    def _refuse_as_too_generous(self, most: int) -> None:
        least, write = self.minimum or self.unit, self.scale.write
        needed = (self.first or least) + (self.paid - 1) * least
        remedies = [f"lower the {'minimum' if self.minimum else 'unit of rounding'}"]
        remedies += ["give a finer round_to"] if self.is_rounded_up else []
        remedies += ["lower first prize"] if self.first else []
        remedies += [f"pay at most {counted(most, 'place')}"] if most else []
        detail = (
            f"Paying {counted(self.paid, 'place')} at least {write(least)}"
            f"{' (the minimum, rounded up to round_to)' if self.is_rounded_up else ''}"
            f"{f', with {write(self.first)} for first,' if self.first else ''} takes "
            f"{write(needed)}, and the pool is {write(self.pool)}. "
            f"{', or '.join(remedies).capitalize()}."
        )
        field = "min_prize" if self.minimum else "first_prize" if self.first else "round_to"
        raise refusal("pool_too_small", detail, field)
