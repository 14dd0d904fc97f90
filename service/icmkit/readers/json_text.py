"""Read JSON strictly: no duplicate keys, no NaN, no deep nesting.

orjson reads what is plainly sound. Anything in doubt goes to the standard parser, which is slower
but can say what is wrong, and can keep each number's spelling for the worksheet rules.
"""

import codecs
import json
import re
from typing import Any, NoReturn

import numpy as np
import orjson

from icmkit.errors import Fault, UnreadableInputError, quoted
from icmkit.maths.amounts import WrittenNumber

DEEPEST_NESTING = 32

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_DEPTH_CHANGE = np.zeros(256, np.int8)
_DEPTH_CHANGE[list(b"[{")], _DEPTH_CHANGE[list(b"]}")] = 1, -1
# An escaped colon would upset the count of keys, and an escaped letter could hide "worksheet".
_ESCAPED_COLON_OR_LETTER = re.compile(rb"\\u00(?:3[aA]|[67])")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONGEST_INTEGER = 100
_SURE_DIGITS = 15


def read_json(raw: bytes) -> Any:
    """Return the document, or raise `UnreadableInputError`.

    >>> read_json(b'{"stacks": [50, 30.5]}')
    {'stacks': [50, 30.5]}
    """
    if marked := encoding_from_mark(raw):
        raw = _decode(raw, marked).encode()
    if is_too_deep(raw):
        detail = f"The JSON is nested over {DEEPEST_NESTING} levels deep. Send a flatter document."
        _refuse("too_deep", detail)
    try:
        document = orjson.loads(raw)
    except orjson.JSONDecodeError:
        return _read_closely(raw)
    return document if was_read_whole(raw, document) else _read_closely(raw)


def encoding_from_mark(start: bytes) -> str | None:
    """Return the encoding that a byte order mark announces."""
    return next((name for mark, name in _BYTE_ORDER_MARKS if start.startswith(mark)), None)


def is_too_deep(raw: bytes) -> bool:
    """Tell whether brackets outside strings nest past the limit."""
    if b"\\" in raw:
        raw = raw.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = raw.translate(None, _NOT_STRUCTURE)
    if len(structure) <= DEEPEST_NESTING:
        return False
    marks = np.frombuffer(structure, np.uint8)
    in_string = np.logical_xor.accumulate(marks == ord('"'))
    depths = np.cumsum(_DEPTH_CHANGE[marks[~in_string]], dtype=np.int32)
    return bool(depths.max(initial=0) > DEEPEST_NESTING)


def was_read_whole(raw: bytes, document: Any) -> bool:
    """Tell whether orjson's reading lost nothing: neither a repeated key nor a needed spelling."""
    if b"worksheet" in raw or (b"\\" in raw and _ESCAPED_COLON_OR_LETTER.search(raw)):
        return False
    # A key that was overwritten takes its colon with it.
    return raw.count(b":") == orjson.dumps(document).count(b":")


def _read_closely(raw: bytes) -> Any:
    text = _decode(raw, "utf-8")
    if not text.strip():
        _refuse("invalid_json", "There is nothing to read. Send a JSON object.")
    try:
        document = _DECODER.decode(text)
        if _ESCAPED_SURROGATE.search(text):
            json.dumps(document, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        reason = error.msg.removesuffix(" at")
        _refuse("invalid_json", f"The JSON breaks at {place}: {reason}. Mend it there.")
    except UnicodeEncodeError:
        _refuse("invalid_encoding", "A \\u escape is half of a surrogate pair. Send both halves.")
    return document


def _decode(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        detail = f"Byte {error.start + 1} is not valid {error.encoding}. Save the text as UTF-8."
        _refuse("invalid_encoding", detail)


def _build_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    built: dict[str, Any] = {}
    for key, value in pairs:
        if key in built:
            _refuse("duplicate_key", f"The key {quoted(key)} is in one object twice. Keep one.")
        built[key] = value
    return built


def _read_float(text: str) -> float:
    is_spelt_as_it_prints = len(text) <= _SURE_DIGITS and "e" not in text.lower()
    return float(text) if is_spelt_as_it_prints else WrittenNumber(text)


def _read_integer(text: str) -> int | float:
    return int(text) if len(text) <= _LONGEST_INTEGER else float(text)


def _refuse_constant(name: str) -> NoReturn:
    _refuse("invalid_json", f"{name} is not JSON. Send a finite number.")


def _refuse(code: str, detail: str) -> NoReturn:
    raise UnreadableInputError([Fault(code, detail)]) from None


_DECODER = json.JSONDecoder(
    object_pairs_hook=_build_object,
    parse_float=_read_float,
    parse_int=_read_integer,
    parse_constant=_refuse_constant,
)
