"""Read JSON strictly: no duplicate keys, no NaN, no deep nesting.

orjson reads what is plainly sound. Anything in doubt goes to the standard parser, which is slower
but can say what is wrong, and can keep each number's spelling for the worksheet rules.
"""

import codecs
import json
import re
from contextlib import suppress
from typing import Any, NoReturn

import numpy as np
import orjson

from icmkit.contract.amounts import WrittenNumber
from icmkit.errors import Fault, UnreadableInputError, quoted
from icmkit.text.encodings import recode_as_utf8, wide_encoding

MAX_NESTING = 32

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_DEPTH_CHANGE = np.zeros(256, np.int8)
_DEPTH_CHANGE[list(b"[{")], _DEPTH_CHANGE[list(b"]}")] = 1, -1
_ESCAPED_COLON = re.compile(rb"\\u003[aA]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_STRING_OR_CONSTANT = re.compile(r'"(?:[^"\\]++|\\.)*+"|(NaN|-?Infinity)')
_ESCAPES = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]|(ud[89a-f])|.)", re.IGNORECASE)
_MAX_INTEGER_LENGTH = 100
_SURE_DIGITS = 15


class _ConstantError(ValueError):
    """The decoder met NaN or Infinity, and does not say where."""


def read_json(raw: bytes, *, keep_spelling: bool = False, first_line: int = 1) -> Any:
    """Return the document, or raise `UnreadableInputError`.

    Numbers keep their spelling if that is asked for, or if the document names the worksheet rules.

    >>> read_json(b'{"stacks": [50, 30.5]}')
    {'stacks': [50, 30.5]}
    """
    if encoding := wide_encoding(raw):
        raw = b"".join(recode_as_utf8([raw], encoding))
    raw = raw.removeprefix(codecs.BOM_UTF8)
    if _is_too_deep(raw):
        detail = f"The JSON is nested over {MAX_NESTING} levels deep. Send a flatter document."
        _refuse("too_deep", detail)
    with suppress(orjson.JSONDecodeError):
        document = orjson.loads(raw)
        is_worksheet = type(document) is dict and document.get("rules") == "worksheet"
        if not (keep_spelling or is_worksheet) and kept_every_key(raw, document):
            return document
        del document
    return _read_closely(raw, first_line)


def kept_every_key(raw: bytes, document: Any) -> bool:
    """Tell whether orjson surely met no key twice. One that it overwrote took a colon with it."""
    if b"\\" in raw and _ESCAPED_COLON.search(raw):
        return False
    try:
        return raw.count(b":") == orjson.dumps(document).count(b":")
    except orjson.JSONEncodeError:  # Too deep to write back.
        return False


def _is_too_deep(raw: bytes) -> bool:
    """Tell whether brackets outside strings nest past the limit."""
    if b"\\" in raw:
        raw = raw.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = raw.translate(None, _NOT_STRUCTURE)
    if len(structure) <= MAX_NESTING:
        return False
    marks = np.frombuffer(structure, np.uint8)
    in_string = np.logical_xor.accumulate(marks == ord('"'))
    depths = np.cumsum(_DEPTH_CHANGE[marks[~in_string]], dtype=np.int32)
    return bool(depths.max(initial=0) > MAX_NESTING)


def _read_closely(raw: bytes, first_line: int) -> Any:
    try:
        text = raw.decode()
    except UnicodeDecodeError as error:
        _refuse("invalid_encoding", f"Byte {error.start + 1} is not UTF-8. Save the text as UTF-8.")
    if not text.strip():
        _refuse("invalid_json", "There is nothing to read. Send a JSON object.")
    try:
        document = _DECODER.decode(text)
        if _ESCAPED_SURROGATE.search(text):
            json.dumps(document, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        place, reason = _place(text, error.pos, first_line), error.msg.removesuffix(" at")
        _refuse("invalid_json", f"The JSON breaks at {place}: {reason}. Mend it there.")
    except _ConstantError as error:
        found = (each for each in _STRING_OR_CONSTANT.finditer(text) if each[1])
        place = _place(text, next(found).start(), first_line)
        _refuse("invalid_json", f"{error} at {place} is not JSON. Send a finite number.")
    except UnicodeEncodeError:
        found = (each for each in _ESCAPES.finditer(text) if each[1])
        place = _place(text, next(found).start(), first_line)
        _refuse("invalid_encoding", f"The escape at {place} is half of a pair. Send both halves.")
    return document


def _place(text: str, position: int, first_line: int) -> str:
    line, line_start = first_line + text.count("\n", 0, position), text.rfind("\n", 0, position)
    return f"line {line}, column {position - line_start}"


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
    return int(text) if len(text) <= _MAX_INTEGER_LENGTH else float(text)


def _refuse_constant(name: str) -> NoReturn:
    raise _ConstantError(name)


def _refuse(code: str, detail: str) -> NoReturn:
    raise UnreadableInputError([Fault(code, detail)]) from None


_DECODER = json.JSONDecoder(
    object_pairs_hook=_build_object,
    parse_float=_read_float,
    parse_int=_read_integer,
    parse_constant=_refuse_constant,
)
