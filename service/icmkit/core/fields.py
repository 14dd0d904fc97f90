"""marshmallow's fields, set up to be strict and to name the remedy.

A field's `also` metadata lists its other forms for the contract, as fields or as JSON Schemas.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any, TypeGuard

import numpy as np
from marshmallow import ValidationError, fields
from marshmallow.validate import Length, NoneOf, OneOf, Range

from icmkit.core.encodings import decode_text
from icmkit.core.messages import Message, faults_in, invalid, reporting
from icmkit.core.streams import check_size
from icmkit.core.wording import kind_of
from icmkit.errors import Fault, InvalidInputError, quoted

Field = fields.Field[Any]
Step = Callable[[Any], Any]

_LIST_TYPES = (list, tuple, range)
_DIGITS = re.compile("[0-9]+")
_PAST_ANY_LIMIT = Decimal("1e25")


def is_list(values: object) -> TypeGuard[Sequence[Any]]:
    """Tell whether the value is a list, a tuple, a range or an array."""
    return isinstance(values, _LIST_TYPES) or (isinstance(values, np.ndarray) and values.ndim > 0)


def _only(is_right: Callable[[object], bool], wanted: str, *then: Step) -> dict[str, Any]:
    """Return a field's options that refuse other types, which marshmallow would convert."""

    def check_type(value: object) -> object:
        if value is not None and not is_right(value):  # The field has judged a null already.
            raise invalid("wrong_type", f"Give {wanted}, not {kind_of(value)}.")
        return value

    null = Message("wrong_type", f"Give {wanted}, not {kind_of(None)}.")
    return {"pre_load": [check_type, *then], "error_messages": {"null": null}}


def flag() -> Field:
    """True or false."""
    return fields.Boolean(**_only(lambda value: isinstance(value, bool), "true or false"))


def text(max_length: int, read: Step = str, **options: Any) -> Field:
    """A short string, which `read` may turn into something else or refuse."""
    too_long = Message("too_long", f"The text has {{count}}. Cut it to {max_length:,}.", max_length)
    return fields.String(
        validate=Length(max=max_length, error=too_long),
        post_load=reporting(read),
        **_only(lambda value: isinstance(value, str), "text in quotes"),
        **options,
    )


def document_text(max_bytes: int, read_bytes: Step = decode_text) -> Field:
    """Free text, which Python may also give as the bytes of a file."""

    def decode(value: str | bytes) -> object:
        check_size(len(value), max_bytes)
        return value if isinstance(value, str) else read_bytes(value)

    return fields.Raw(
        metadata={"maxLength": max_bytes, "type": "string"},
        **_only(lambda value: isinstance(value, str | bytes), "text or a file's bytes", decode),
    )


def choice(choices: Iterable[str]) -> Field:
    """One of a few words."""
    words = list(map(str, choices))
    remedy = f"Give {' or '.join(map(repr, words))}"
    return fields.String(
        pre_load=lambda value: [value] if isinstance(value, bytes) else value,  # Not decoded.
        validate=OneOf(words, error=Message("unknown_choice", f"{remedy}, not {{given}}.")),
        error_messages=dict.fromkeys(("invalid", "null"), Message("unknown_choice", f"{remedy}.")),
    )


def whole_number(minimum: int, maximum: int) -> Field:
    """A number with no fraction, or a string of digits, as forms send it."""
    remedy = f"Give a whole number from {minimum:,} to {maximum:,}"
    too_large, too_small = (f"The number is too {size}. {remedy}." for size in ("large", "small"))
    no_number = Message("not_a_number", f"{remedy}, not {{given}}.")
    return fields.Integer(
        strict=True,
        pre_load=lambda value: _as_integer(value, remedy),
        validate=[
            Range(max=maximum, error=Message("too_large", too_large, maximum)),
            Range(min=0, error=Message("negative", too_small, minimum)),
            NoneOf([0] if minimum else [], error=Message("not_positive", too_small, minimum)),
            Range(min=minimum, error=Message("too_small", too_small, minimum)),
        ],
        error_messages={"invalid": no_number, "null": no_number},
        metadata={"also": [{"type": "string", "pattern": f"^{_DIGITS.pattern}$"}]},
    )


def whole_choice(choices: Sequence[int]) -> Field:
    """One of a few whole numbers."""
    remedy = f"Give the number {' or '.join(map(str, choices))}"
    unknown = Message("unknown_choice", f"{remedy}.")
    digits = {"type": "string", "pattern": f"^0*(?:{'|'.join(map(str, choices))})$"}
    return fields.Integer(
        strict=True,
        pre_load=lambda value: _as_integer(value, remedy, code="unknown_choice"),
        validate=OneOf(list(choices), error=unknown),
        error_messages={"invalid": unknown, "null": unknown},
        metadata={"also": [digits]},
    )


def _as_integer(value: object, remedy: str, code: str = "not_an_integer") -> object:
    """Turn 7.0 and "7" into 7, and leave what is no number for the field to refuse."""
    is_digits = isinstance(value, str) and _DIGITS.fullmatch(value)
    if not (is_digits or isinstance(value, float | Decimal)) or Decimal(str(value)).is_nan():
        return value
    number = max(-_PAST_ANY_LIMIT, min(Decimal(str(value)), _PAST_ANY_LIMIT))
    if number != int(number):
        raise invalid(code, f"{value} has a fraction. {remedy}.")
    return int(number)


SEED = whole_number(0, 2**53 - 1)
SEED.metadata = {**SEED.metadata, "description": "The same seed gives the same draws."}


def count_limits(min_count: int, max_count: int) -> tuple[Length, Length]:
    """Return the validators of a list's least and greatest length."""
    wanted = (
        f"exactly {max_count}" if min_count == max_count else f"from {min_count} to {max_count:,}"
    )
    detail = f"The list has {{count}}. Give {wanted}."
    return (
        Length(min=min_count, error=Message("wrong_count", detail, min_count)),
        Length(max=max_count, error=Message("wrong_count", detail, max_count)),
    )


def list_of(
    item: Field,
    noun: str,
    min_count: int,
    max_count: int,
    *,
    first: Sequence[Step] = (),
    **options: Any,
) -> Field:
    """A list. Its length is checked before its items, and so are any steps that come `first`."""
    limits = count_limits(min_count, max_count)
    guards = _only(is_list, f"the {noun}s as a list", *limits, *first)
    return fields.List(
        item, metadata={"minItems": min_count, "maxItems": max_count}, **guards, **options
    )


def unread_list(item: Field, noun: str, min_count: int, max_count: int, read: Step = list) -> Field:
    """A list whose items are left to `read`, or are loaded later so that a bad one fails alone."""
    described = list_of(item, noun, min_count, max_count)
    return fields.Raw(
        pre_load=described.pre_load,
        post_load=reporting(read),
        error_messages=described.error_messages,
        metadata={"also": [described]},
    )


def distinct_list(
    item: Field, code: str, max_count: int, key: Callable[[Any], Hashable] = str
) -> Field:
    """A list of at least two items. One with the key of an earlier one has the fault `code`."""
    noun = code.removeprefix("duplicate_")
    items = list_of(item, noun, 2, max_count)

    def read(values: list[Any]) -> list[Any]:
        loaded: Any
        faulty: dict[Any, Any] = {}
        try:
            loaded = items.deserialize(values)
        except ValidationError as error:  # A repeat is reported beside the other items' faults.
            loaded, faulty = error.valid_data, error.messages_dict
        indexes = (index for index in range(len(values)) if index not in faulty)
        found = [*faults_in(faulty), *repeats(zip(indexes, loaded, strict=True), code, key)]
        if found:
            raise InvalidInputError(sorted(found, key=lambda fault: fault.path))
        return list(loaded)

    field = unread_list(item, noun, 2, max_count, read)
    field.metadata["also"][0].metadata["uniqueItems"] = True
    return field


def repeats(
    items: Iterable[tuple[int, Any]], code: str, key: Callable[[Any], Hashable]
) -> Iterator[Fault]:
    """Yield a fault for each (index, value) whose value has the key of an earlier one."""
    firsts: dict[Hashable, int] = {}
    noun = code.removeprefix("duplicate_")
    for index, value in items:
        if (first := firsts.setdefault(key(value), index)) != index:
            detail = f"The {noun} {quoted(str(value))} is at index {first:,} too. Give another."
            yield Fault(code, detail, (index,))
