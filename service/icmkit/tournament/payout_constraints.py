"""What an organiser asks of a payout table, with the usual defaults filled in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from icmkit.core.amounts import FRACTION, MAX_AMOUNT
from icmkit.core.arguments import Amount, OptionalAmount
from icmkit.core.fields import whole_number
from icmkit.core.requests import Fields, Request, argument, weigh_time
from icmkit.core.rules import MAX_PLAYERS, MAX_SEATS
from icmkit.core.wording import counted, grouped, written
from icmkit.errors import Fault
from icmkit.tournament.money import CENT, UNIT, Scale, unit_faults

_PAID_PERCENT = 15
_PRIZE = replace(UNIT, noun="amount", example="1250.50", zero_remedy="Give one above 0.")
_RAKE = replace(FRACTION, noun="rake, as a fraction of the buy-in,", example="0.1")
_POOL_FIELDS = ("entrants", "prize_pool", "buy_in", "rake", "guarantee")
_MICROSECONDS = 10_000


def usual_paid_places(entrants: int) -> int:
    """Return how many places to pay: about 15% of the entrants, and more in a small field.

    >>> [usual_paid_places(entrants) for entrants in (2, 6, 9, 45, 180, 1000)]
    [1, 2, 3, 7, 27, 150]
    """
    if entrants < 8:
        return 1 if entrants < 5 else 2
    return max((entrants * _PAID_PERCENT + 50) // 100, 3)


def fewest_entrants(paid: int) -> int:
    """Return the smallest field that usually pays so many places, from four up.

    >>> fewest_entrants(27)
    177
    """
    return -(-(paid * 100 - 50) // _PAID_PERCENT)


@dataclass(frozen=True)
class PayoutConstraints:
    """The pool, the places paid and the bounds on prizes. Amounts are integers of `scale`."""

    scale: Scale
    pool: int
    entrants: int
    paid: int
    first: int | None
    minimum: int | None  # Rounded up to the unit.
    unit: int
    is_rounded_up: bool
    table_size: int
    entry: Fraction  # What one more entry adds to the pool.
    opening_pool: int | None = None  # The pool when these places were first paid, if that is known.

    @property
    def min_paid(self) -> int:
        """The fewest places that can take the whole pool, with none above first prize."""
        return -(-self.pool // self.first) if self.first else 1

    @property
    def max_paid(self) -> int:
        """The most places that the pool can pay."""
        lowest = self.minimum or self.unit
        return 1 + (self.pool - self.first) // lowest if self.first else self.pool // lowest

    def faults(self) -> Iterator[Fault]:
        """Yield a fault if no table can meet these constraints, for the schema to report."""
        if self.paid < self.min_paid:
            needed = -(-self.pool // (self.paid * self.unit)) * self.unit
            detail = (
                f"{counted(self.paid, 'place')} of at most this much cannot take the whole pool. "
                f"Give a first prize of at least {self.scale.write(needed)}"
                f"{', or pay more places' if self.paid < self.entrants else ''}."
            )
            yield Fault("too_small", detail, ("first_prize",), limit=self.scale.amount(needed))
        elif self.paid > self.max_paid:
            yield self._pool_too_small()

    def _pool_too_small(self) -> Fault:
        lowest, write = self.minimum or self.unit, self.scale.write
        needed = (self.first or lowest) + (self.paid - 1) * lowest
        remedies = [f"lower the {'minimum' if self.minimum else 'unit of rounding'}"]
        remedies += ["give a finer round_to"] if self.is_rounded_up else []
        remedies += ["lower first prize"] if self.first else []
        remedies += [f"pay at most {counted(self.max_paid, 'place')}"] if self.max_paid else []
        detail = (
            f"Paying {counted(self.paid, 'place')} at least {write(lowest)}"
            f"{' (the minimum, rounded up to round_to)' if self.is_rounded_up else ''}"
            f"{f', with {write(self.first)} for first,' if self.first else ''} takes "
            f"{write(needed)}, and the pool is {write(self.pool)}. "
            f"{', or '.join(remedies).capitalize()}."
        )
        field = "min_prize" if self.minimum else "first_prize" if self.first else "round_to"
        return Fault("pool_too_small", detail, (field,))


class PayoutsRequest(Request):
    """A field, its pool or its buy-in, and any constraints."""

    entrants: int = argument(whole_number(2, MAX_PLAYERS), "How many entered, with re-entries.")
    prize_pool: OptionalAmount = argument(
        _PRIZE, "The money to pay out. Give this or `buy_in`.", default=None
    )
    buy_in: OptionalAmount = argument(
        replace(_PRIZE, allows_zero=True),
        "What an entry costs, without any bounty or fee on top.",
        default=None,
    )
    rake: Amount = argument(
        _RAKE, "The fraction of `buy_in` that the house keeps, such as 0.1.", default=0.0
    )
    guarantee: OptionalAmount = argument(_PRIZE, "The least that the pool may be.", default=None)
    table_size: int = argument(
        whole_number(2, MAX_SEATS), "The seats at a table, which the tiers follow.", default=9
    )
    seat_value: OptionalAmount = argument(
        _PRIZE, "For a satellite, what one seat costs. The rest is paid in cash.", default=None
    )
    paid_places: int | None = argument(
        whole_number(1, MAX_PLAYERS), "How many to pay. Default: about 15%.", default=None
    )
    first_prize: OptionalAmount = argument(
        _PRIZE, "The exact first prize. Default: a usual share.", default=None
    )
    min_prize: OptionalAmount = argument(
        _PRIZE,
        "The least that a place pays, rounded up to `round_to`. Default: a usual one.",
        default=None,
    )
    round_to: Amount = argument(
        UNIT, "The smallest unit to pay in. Larger amounts are rounder still.", default=CENT
    )

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        faults, pool = list(_choice_faults(valid, document)), None
        if not faults and all(name in valid for name in _POOL_FIELDS):
            given = {name: valid[name] for name in (*_POOL_FIELDS, "round_to") if name in valid}
            pool = cls(**given).pool
        faults += _bound_faults(valid | {"pool": pool})
        if faults or valid.keys() != cls.schema().fields.keys():
            yield from faults
        else:
            yield from cls(**valid)._pool_faults()

    def _pool_faults(self) -> Iterator[Fault]:
        pool = self.pool
        if not 0 < pool <= MAX_AMOUNT:
            detail = f"The pool would be {written(pool)}. Check the buy-in, rake and guarantee."
            yield Fault("too_large" if pool else "pool_too_small", detail, ("buy_in",))
        elif faults := list(unit_faults(pool, self.round_to)):
            yield from faults
        elif not self.seat_value:
            yield from self.constraints.faults()
        elif self.seat_value > pool:
            detail = f"A pool of {written(pool)} buys no seat. Add a guarantee, or pay in cash."
            yield Fault("pool_too_small", detail, ("seat_value",), limit=pool)
        elif self.scale.exact(self.seat_value) * self.entrants < self.scale.exact(pool):
            detail = f"A pool of {written(pool)} buys more seats than there are entrants. Check it."
            yield Fault("too_small", detail, ("seat_value",))

    @cached_property
    def collected(self) -> float:
        """What the entries put into the pool. A rake such as 1/11 is rounded to the cent."""
        if self.buy_in is None:
            return self.prize_pool or 0.0
        amounts = (Decimal(written(each)) for each in (self.buy_in, self.round_to, CENT))
        finest = Decimal(1).scaleb(min(int(each.as_tuple().exponent) for each in amounts))
        exact = Decimal(written(self.buy_in)) * (1 - Decimal(written(self.rake))) * self.entrants
        return float((exact / finest).to_integral_value() * finest)

    @property
    def pool(self) -> float:
        """The money to pay out."""
        return max(self.collected, self.guarantee or 0)

    @cached_property
    def scale(self) -> Scale:
        """A scale that holds every amount exactly."""
        given = self.guarantee, self.seat_value, self.first_prize, self.min_prize, self.buy_in
        return Scale.fitting([self.collected, self.round_to, *filter(None, given)])

    @property
    def constraints(self) -> PayoutConstraints:
        """The constraints. `paid_places` defaults to the nearest to usual that fits."""
        entrants, exact, usual = self.entrants, self.scale.exact, usual_paid_places(self.entrants)
        unit, minimum = exact(self.round_to), exact(self.min_prize or 0)
        entry = Fraction(exact(self.collected), entrants)
        if self.buy_in:  # Before the rounding, so that it is the same for any number of entrants.
            entry = exact(self.buy_in) * (1 - Fraction(written(self.rake)))
        draft = PayoutConstraints(
            scale=self.scale,
            pool=exact(self.pool),
            entrants=entrants,
            paid=0,
            first=exact(self.first_prize or 0) or None,
            minimum=-(-minimum // unit) * unit or None,
            unit=unit,
            is_rounded_up=minimum % unit > 0,
            table_size=self.table_size,
            entry=entry,
        )
        paid = self.paid_places or min(max(min(usual, draft.max_paid), draft.min_paid), entrants)
        opening = max(int(entry * fewest_entrants(paid)), exact(self.guarantee or 0))
        is_usual = paid == usual and not self.paid_places
        return replace(draft, paid=paid, opening_pool=opening if is_usual else None)

    def weigh(self) -> int:
        return weigh_time(_MICROSECONDS) + self.entrants // 2


def _choice_faults(valid: Fields, document: Fields) -> Iterator[Fault]:
    if "prize_pool" in document and "buy_in" in document:
        detail = "The buy-in and the entrants already give the pool. Leave one of the two out."
        yield Fault("conflicting_fields", detail, ("prize_pool",))
    elif "prize_pool" not in document and "buy_in" not in document:
        yield Fault("required", "Add 'prize_pool', or else 'buy_in'.", ("prize_pool",))
    elif valid.get("rake") and "buy_in" not in document:
        detail = "The pool is what is left after the rake. Give 'buy_in' instead, or no rake."
        yield Fault("conflicting_fields", detail, ("rake",))
    for name in ("paid_places", "first_prize", "min_prize"):
        if name in document and "seat_value" in document:
            detail = "In a satellite, the seat's value decides this. Leave one of the two out."
            yield Fault("conflicting_fields", detail, (name,))


def _bound_faults(valid: Fields) -> Iterator[Fault]:
    for name, bound, detail in (
        ("paid_places", "entrants", "There are {grouped} entrants. Pay at most that many places."),
        ("first_prize", "pool", "First prize is more than the pool. Give at most {plain}."),
        ("min_prize", "first_prize", "The minimum is more than first prize. Give at most {plain}."),
    ):
        if (limit := valid.get(bound)) and (valid.get(name) or 0) > limit:
            filled = detail.format(grouped=grouped(limit), plain=written(limit))
            yield Fault("too_large", filled, (name,), limit=limit)
