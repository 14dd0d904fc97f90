"""Write results as JSON."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

import orjson

from icmkit.core.record_columns import RecordColumns
from icmkit.errors import AccuracyError

Item = TypeVar("Item")


class EncodedList(Sequence[Item]):
    """A long list whose items are kept as JSON, and become objects only if Python reads them.

    Each piece holds some of the items, separated by commas.
    """

    def __init__(self, pieces: list[bytes], decode: Callable[[Any], Item]) -> None:
        self.pieces, self._decode = pieces, decode

    @cached_property
    def _items(self) -> list[Item]:
        return list(map(self._decode, orjson.loads(b"[%b]" % b",".join(self.pieces))))

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EncodedList | list) and self._items == list(other)

    def __repr__(self) -> str:
        return repr(self._items)


def write_json(result: object, indent: bool = False) -> bytes:
    """Return a result as JSON. NaN and infinity are errors, since orjson would write null."""
    fields = getattr(result, "__dict__", {})
    columns = {name: each.to_json() for name, each in fields.items() if type(each) is RecordColumns}
    option = orjson.OPT_INDENT_2 if indent else 0
    written = orjson.dumps(fields | columns if columns else result, _as_json, option)
    # Columns are quicker to check than their text is to search.
    if (columns or b"null" in written) and not _is_finite(result):
        raise AccuracyError("A result was not a finite number. Please report this input.")
    return written


def _as_json(value: EncodedList[Any]) -> list[orjson.Fragment]:
    return list(map(orjson.Fragment, value.pieces))


def _is_finite(value: Any) -> bool:
    kind = type(value)
    if kind is list:
        # A list holds one kind of value, and perhaps nulls.
        first = type(next(filter(None, value), 0))
        if first is list:  # A matrix is quicker to check as one list.
            return _is_finite([*chain.from_iterable(filter(None, value))])
        if first is float or first is int:
            return math.isfinite(sum(filter(None, value)))
        return first is str or all(map(_is_finite, value))
    if kind is RecordColumns:
        return value.is_finite and all(map(_is_finite, value.trailing))
    if kind is dict:
        return all(map(_is_finite, value.values()))
    if isinstance(value, float):
        return math.isfinite(value)
    return not hasattr(kind, "__dataclass_fields__") or all(map(_is_finite, vars(value).values()))
