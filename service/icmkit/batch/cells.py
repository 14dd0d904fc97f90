"""Arrow columns of any type as text and as JSON."""

import json
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from typing import Any

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.icm.rows import Rows

TEXT, JSON = pa.string(), pa.json_()


def decoded(values: Any) -> Any:
    """Return a categorical column's values, and any other column as it is."""
    return values.dictionary_decode() if pa.types.is_dictionary(values.type) else values


def joined(*parts: Any) -> Any:
    """Return each row's texts end to end, or null if one is."""
    return pc.binary_join_element_wise(*parts, "")


def as_text(values: Any, *, decodes: bool = False) -> Any:
    """Return a column as text. Bytes are in hexadecimal, unless it `decodes` those that are text.

    >>> as_text(pa.array([60.0, 0.1, None])).to_pylist(), as_text(pa.array([[1]])).to_pylist()
    (['60.0', '0.1', None], ['[1]'])
    """
    values = decoded(values)
    kind = values.type
    if kind == JSON:
        return texts_of(each and orjson.loads(each) for each in values.to_pylist())
    if pa.types.is_floating(kind):  # It keeps its point, so that it is read back as a float.
        text = values.cast(TEXT)
        return pc.if_else(pc.ascii_is_decimal(pc.ascii_ltrim(text, "-")), joined(text, ".0"), text)
    if "binary" in str(kind) and decodes and not pa.types.is_nested(kind):
        return texts_of(map(_decode, values.to_pylist()))
    if not (isinstance(kind, pa.UuidType | pa.DurationType) or "binary" in str(kind)):
        with suppress(pa.ArrowException):
            text = values.cast(TEXT)
            if not (pa.types.is_decimal(kind) and pc.any(pc.match_substring(text, "E")).as_py()):
                return text
    return texts_of(values.to_pylist())


def _decode(value: bytes | None) -> str | bytes | None:
    with suppress(UnicodeDecodeError):
        return value and value.decode()
    return value


def texts_of(values: Iterable[Any]) -> Any:
    """Return Python values as a column of text, with lists and objects as JSON."""
    return pa.array(
        [each if each is None or type(each) is str else _text_of(each) for each in values], TEXT
    )


def _text_of(value: Any) -> str:
    written = write_value(value)
    return str(orjson.loads(written)) if written.startswith(b'"') else written.decode()


def write_value(value: Any) -> bytes:
    """Return any cell as JSON.

    >>> write_value([Decimal("0E-2"), b"\\xff", None]), write_value(2**70)
    (b'[0.00,"ff",null]', b'1180591620717411303424')
    """
    try:
        return orjson.dumps(value, _as_json)
    except TypeError:  # An integer of over 64 bits.
        return json.dumps(value).encode()


def _as_json(value: object) -> object:
    if isinstance(value, Decimal):
        return orjson.Fragment(f"{value:f}")
    return value.hex() if isinstance(value, bytes) else str(value)


def json_of(values: Iterable[Any]) -> Any:
    """Return Python values as a column of JSON."""
    return mark_as_json(
        pa.array([None if each is None else write_value(each) for each in values], TEXT)
    )


def mark_as_json(text: Any) -> Any:
    """Return a column of text that holds JSON, as one that is written without quotes."""
    return pa.ExtensionArray.from_storage(JSON, text)


def as_json(values: Any) -> Any:
    """Return a column as text that is JSON, with null where it is null."""
    values = decoded(values)
    kind, types = values.type, pa.types
    if kind == JSON:
        return values.storage
    if types.is_floating(kind):
        return pc.if_else(pc.is_finite(values.cast(pa.float64())), as_text(values), None)
    if types.is_integer(kind) or types.is_boolean(kind) or types.is_decimal(kind):
        return as_text(values)
    if not types.is_nested(kind):
        values = as_text(values)
        if not pc.any(pc.match_substring_regex(values, r'["\\\x00-\x1f]')).as_py():
            return joined('"', values, '"')
    return json_of(values.to_pylist()).storage


def column_of(values: list[Any]) -> Any:
    """Return Python values as a column of their one type, or as text if they have several."""
    kinds = set(map(type, values)) - {type(None)}
    if len(kinds) <= 1 or kinds == {int, float}:
        with suppress(pa.ArrowException, OverflowError):
            if "struct<>" not in str(
                (column := pa.array(values)).type
            ):  # Parquet has no such type.
                return column
    return texts_of(values)


def sparse_texts(texts: dict[int, Any], count: int) -> Any:
    """Return a column of `count` rows, which is null but for the rows that have a text."""
    if not texts:
        return pa.nulls(count, TEXT)
    return pa.array(map(texts.get, range(count)), TEXT, size=count)


def write_numbers(rows: Rows, start: bytes = b"") -> Any:
    """Return each row's numbers after `start`, with commas between them and nothing for NaN.

    >>> write_numbers(Rows.from_lists([[1.5, 2], [], [3]])).to_pylist()
    ['1.5,2.0', '', '3.0']
    """
    text = orjson.dumps(rows.amounts, option=orjson.OPT_SERIALIZE_NUMPY)
    text = text.replace(b"null", b"") if np.isnan(rows.amounts).any() else text
    commas = np.flatnonzero(np.frombuffer(text, np.uint8) == ord(","))
    offsets = np.r_[0, commas, len(text) - 1][rows.starts].astype(np.int32)
    buffers = None, pa.py_buffer(offsets), pa.py_buffer(text)
    with_marks = pa.Array.from_buffers(pa.binary(), len(rows), buffers)  # Each follows `[` or `,`.
    return pc.binary_replace_slice(with_marks, 0, 1, start).view(TEXT)
