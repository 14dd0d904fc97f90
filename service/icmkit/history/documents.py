"""What the formats in JSON and TOML share. Any of their values may be of the wrong kind."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from icmkit.errors import quoted
from icmkit.history.hands import SkipError

PLAIN_FIELD = r'"[^"]{1,40}"\s{0,9}:\s{0,9}(?:"[^"]{0,200}"|[\w.+-]{1,40})\s{0,9},\s{0,99}'

_MAX_AMOUNT = 1e15


def load_json(text: str) -> Any:
    """Return the value with which the text starts."""
    try:
        return json.JSONDecoder().raw_decode(text)[0]
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise SkipError("cut_off", "The text stops before its result.") from None
        raise SkipError("unreadable", f"The JSON breaks on its line {error.lineno}.") from None


@contextmanager
def checking_shape() -> Iterator[None]:
    """Skip the document if it turns out not to have its format's shape."""
    try:
        yield
    except KeyError as error:
        detail = f"The text lacks, or does not define, {quoted(str(error.args[0]))}."
        raise SkipError("unreadable", detail) from None
    except (ArithmeticError, AttributeError, IndexError, RuntimeError, TypeError, ValueError):
        detail = "A value is not of the kind that the format asks for."
        raise SkipError("unreadable", detail) from None


def read_number(value: Any) -> float:
    """Return chips or money, inside `checking_shape`."""
    if isinstance(value, bool) or not 0 <= float(value) <= _MAX_AMOUNT:
        raise ValueError(value)
    return float(value)
