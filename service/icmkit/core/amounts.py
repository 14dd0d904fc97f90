"""Rules for amounts and lists of amounts. Requests and files are held to the same ones."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from numbers import Real
from typing import Any, ClassVar

import numpy as np
from marshmallow import ValidationError, fields
from marshmallow.validate import NoneOf, Range

from icmkit.core.fields import Field, count_limits, is_list, list_of
from icmkit.core.messages import Message, faults_in, invalid, load
from icmkit.core.wording import grouped, kind_of, ordinal, written
from icmkit.errors import MAX_FAULTS, Fault, InvalidInputError, quoted, refusal
from icmkit.jit.arrays import Floats

MAX_AMOUNT = 1e15
PLAIN_DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
PLAIN_NUMBER_TYPES = frozenset((int, float))

_FLOAT = np.dtype(np.float64)
_SIGNED_DECIMAL = re.compile(f"-?{PLAIN_DECIMAL}")
_WITH_EXPONENT = re.compile(f"[-+]?{PLAIN_DECIMAL}[eE][-+]?[0-9]+")


@dataclass(frozen=True)
class AmountRule:
    """What one amount may be: a number or a plain decimal string, from `minimum` to `maximum`."""

    minimum: float = 0.0
    maximum: float = MAX_AMOUNT
    allows_zero: bool = True
    zero_remedy: str = "Give one above 0."
    noun: str = "amount"
    example: str = "1250.50"

    checks_spelling: ClassVar[bool] = False  # If so, an amount cannot be judged from its float.

    @property
    def field(self) -> Field:
        """The field that applies this rule."""
        return _build_amount_field(self)

    def read(self, value: object) -> float:
        """Return the amount, or raise `InvalidInputError`.

        >>> AmountRule().read("50.25")
        50.25
        """
        amount: float = load(_build_amount_field(self), value)
        return amount

    def to_float(self, value: object) -> float:
        """Refuse what marshmallow alone would take for a number, such as "1e3" and "1_0"."""
        if isinstance(value, str):
            self._check_text(value)
        elif type(value) not in PLAIN_NUMBER_TYPES and (
            isinstance(value, bool | np.timedelta64) or not isinstance(value, Real | Decimal)
        ):
            raise ValidationError(self.no_number.format(value))
        try:
            amount = float(value)  # type: ignore[arg-type]
        except OverflowError:
            return -math.inf if value < 0 else math.inf  # type: ignore[operator]
        except ValueError:  # A signalling NaN.
            amount = math.nan
        if math.isnan(amount):
            raise ValidationError(self.no_number.format(amount))
        return amount + 0.0  # Drops the sign of -0.0.

    def _check_text(self, text: str) -> None:
        if _SIGNED_DECIMAL.fullmatch(text):
            if text.startswith("-") and self.minimum >= 0:
                raise ValidationError(self.negative)
        elif not text.strip():
            raise invalid("blank", f"The value is blank. Type a number, such as {self.example}.")
        elif _WITH_EXPONENT.fullmatch(text):
            detail = f"{quoted(text)} has an exponent. Write the number out, such as 1000 for 1e3."
            raise invalid("exponent_notation", detail)
        else:
            remedy = f"Use only digits and a decimal point, such as {self.example}."
            raise invalid("not_a_number", f"{quoted(text)} is not a plain number. {remedy}")

    @property
    def no_number(self) -> Message:
        return Message("not_a_number", f"Give a number, such as {self.example}, not {{given}}.")

    @property
    def negative(self) -> Message:
        wanted, limit = ("0 or more", 0) if self.allows_zero else ("one above 0", self.minimum)
        return Message("negative", f"The {self.noun} is negative. Give {wanted}.", limit)


@cache
def _build_amount_field(rule: AmountRule) -> Field:
    least, most, skips_small = rule.minimum, rule.maximum, rule.allows_zero and rule.minimum > 0
    shown = f"{least:g}" if 0 < least < 1e-9 else grouped(least)
    remedy = f"Give {'0, or ' * skips_small}one from {shown} to {grouped(most)}."
    too_small = Message("too_small", f"The {rule.noun} is too small. {remedy}", least)
    too_large = Message("too_large", f"The {rule.noun} is too large. {remedy}", most)
    zero = Message("not_positive", f"The {rule.noun} is 0. {rule.zero_remedy}", least)
    at_least = Range(min=least, error=too_small)
    described: dict[str, Any] = {
        "also": [{"type": "string", "pattern": f"^{'-?' * (least < 0)}{PLAIN_DECIMAL}$"}]
    }
    if skips_small:
        described["not"] = {"exclusiveMinimum": 0, "exclusiveMaximum": least}
    elif not (least or rule.allows_zero):
        described["exclusiveMinimum"] = 0
    return fields.Float(
        pre_load=rule.to_float,
        allow_nan=True,  # An infinity is then too large.
        validate=[
            *([Range(min=0, error=rule.negative)] if least >= 0 else []),
            Range(max=most, error=too_large),
            *([] if rule.allows_zero else [NoneOf([0], error=zero)]),
            (lambda amount: amount and at_least(amount)) if skips_small else at_least,
        ],
        error_messages={"null": rule.no_number},
        metadata=described,
    )


# Beyond these bounds, a markup is a percentage: 20, 120 or 0.2 for 1.2.
MARKUP = AmountRule(
    minimum=0.5,
    maximum=3,
    allows_zero=False,
    zero_remedy="Give 1 for no markup.",
    noun="markup, a multiple such as 1.2 for 20% more,",
    example="1.2",
)
FRACTION = AmountRule(maximum=1.0, noun="fraction", example="0.25")
# Far smaller amounts would underflow, and lose the precision that is promised.
MONEY = AmountRule(minimum=1e-100)
POSITIVE = AmountRule(minimum=MONEY.minimum, allows_zero=False)
SIGNED = AmountRule(minimum=-MAX_AMOUNT, example="-2.5")


@dataclass(frozen=True)
class ListRule:
    """What a list of amounts may be."""

    noun: str
    amount: AmountRule
    min_count: int
    max_count: int
    never_rises: bool = False

    @property
    def field(self) -> Field:
        """The field that applies this rule."""
        return AmountArray(self)

    def read(self, values: object) -> Floats:
        """Return the amounts as a fresh array, or raise `InvalidInputError` with every fault."""
        if not is_list(values):
            raise refusal("wrong_type", self.no_list(values))
        if self.min_count <= len(values) <= self.max_count and not self.amount.checks_spelling:
            amounts = _plain_numbers(values)
            if amounts is not None and _load_bounds_kernel()(amounts, *self.bounds):
                return amounts
        return self._read_one_by_one(values)

    def no_list(self, value: object) -> str:
        """Return what to say of a value that is no list."""
        return f"Give the {self.noun}s as a list, such as [50, 30, 20], not {kind_of(value)}."

    @cached_property
    def bounds(self) -> tuple[float, float, bool, bool]:
        """The rule as (minimum, maximum, allows_zero, never_rises), for `jit.bounds`."""
        amount = self.amount
        return amount.minimum, amount.maximum, amount.allows_zero, self.never_rises

    def _read_one_by_one(self, values: Sequence[object]) -> Floats:
        faults, item = list(count_faults(len(values), self)), self.amount.field
        is_far_too_long = len(values) > max(self.max_count, MAX_FAULTS)
        amounts = np.full(0 if is_far_too_long else len(values), np.nan)
        for position in range(len(amounts)):
            try:
                amounts[position] = item.deserialize(values[position])
            except ValidationError as error:
                faults.extend(faults_in({position: error.messages}))
                if len(faults) >= MAX_FAULTS:
                    break
        if self.never_rises:
            faults.extend(_rising_prize_faults(amounts))
        if faults:
            raise InvalidInputError(sorted(faults, key=lambda fault: fault.path))
        return amounts


class AmountArray(fields.Field[Floats]):
    """A list of amounts, checked in one step. `fields.List` takes a thousand times as long."""

    def __init__(self, rule: ListRule, also: Sequence[object] = (), **options: Any) -> None:
        described = list_of(rule.amount.field, rule.noun, rule.min_count, rule.max_count)
        null = Message("wrong_type", rule.no_list(None))
        super().__init__(
            error_messages={"null": null}, metadata={"also": [described, *also]}, **options
        )
        self.rule = rule

    def _deserialize(self, value: object, attr: object, data: object, **kwargs: Any) -> Floats:
        try:
            return self.rule.read(value)
        except InvalidInputError as error:
            raise ValidationError(list(error.faults)) from None


def count_faults(count: int, rule: ListRule) -> Iterator[Fault]:
    """Yield a fault if a list of this length breaks the rule."""
    for check in count_limits(rule.min_count, rule.max_count):
        try:
            check(range(count))
        except ValidationError as error:
            yield from faults_in(error.messages)


@cache
def _load_bounds_kernel() -> Callable[..., bool]:
    """Imported late, so that a calculation that takes no list does without Numba."""
    from icmkit.jit.bounds import within_bounds

    return within_bounds


def _plain_numbers(values: Sequence[Any]) -> Floats | None:
    """Return a float array if every value is an int or a float, or else None.

    NumPy alone would convert True and "1e3" too.
    """
    if isinstance(values, np.ndarray):
        is_plain = type(values) is np.ndarray and values.ndim == 1 and values.dtype.kind in "fiu"
    else:
        is_plain = PLAIN_NUMBER_TYPES.issuperset(map(type, values))
    try:
        return np.array(values, _FLOAT) if is_plain else None
    except OverflowError:
        return None


def _rising_prize_faults(prizes: Floats) -> Iterator[Fault]:
    for position in (np.flatnonzero(prizes[1:] > prizes[:-1])[:MAX_FAULTS] + 1).tolist():
        detail = (
            f"{ordinal(position + 1)} place ({written(prizes[position])}) pays more than "
            f"{ordinal(position)} ({written(prizes[position - 1])}). "
            "List prizes from first place down."
        )
        yield Fault("prizes_increase", detail, (position,), limit=prizes[position - 1].item())
