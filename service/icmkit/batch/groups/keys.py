"""Keys as text, the same however a tool typed or spelt them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.cells import TEXT, as_text, decoded, joined
from icmkit.errors import quoted, refusal

_ROUNDED = r"^[1-9]([.,][0-9]{1,8})?E\+[1-9][0-9]$"
_TIME = (
    r"^(?P<day>[0-9]{4}-[0-9-]{5})[T ](?P<clock>[0-9:]{8})(?:(?P<part>\.[0-9]*[1-9])0*|\.0+)?"
    r" ?(?:Z|UTC|(?P<zone>[-+][0-9]{2}(?::?[0-9]{2})?))?$"
)
_PLAIN_SPELLINGS = (
    # So pandas writes whole numbers in a column that has a gap, and dates that it holds as times.
    (r"^(?:(-?[0-9]+)\.0+|([0-9-]{10}) 00:00:00)$", r"\1\2"),
    (r"^0E-[0-9]+$", "0"),
    ("^(?:True|TRUE|t)$", "true"),
    ("^(?:False|FALSE|f)$", "false"),
)
_MAY_NEED_RESPELLING = r"[.:+]|^(?:True|TRUE|t|False|FALSE|f|0E-[0-9]+)$"


def join_keys(parts: Sequence[Any]) -> Any:
    """Return one text for each row, or null if a part is.

    >>> join_keys([as_key(pa.array([7.0, None])), as_key(pa.array(["007", "a"]))]).to_pylist()
    ['7,007', None]
    """
    if len(parts) == 1:
        return parts[0]
    escaped = (pc.replace_substring_regex(part, r"([\\,])", r"\\\1") for part in parts)
    return pc.binary_join_element_wise(*escaped, ",")


def as_key(values: Any, *, is_number: bool = False) -> Any:
    """Return a column as keys, with null for an empty one. A time without a zone is in UTC.

    `1.10` and `1.1` are one key only if the column `is_number`, here or in another file.
    """
    values = decoded(values)
    if pa.types.is_integer(values.type):
        return values.cast(TEXT)
    text = as_text(values, decodes=True)
    if pa.types.is_floating(values.type):
        values = values.cast(pa.float64())
        is_whole = pc.and_(pc.equal(pc.floor(values), values), pc.less(pc.abs(values), 2.0**63))
        whole = pc.if_else(is_whole, values, None).cast(pa.int64()).cast(TEXT)
        return pc.if_else(pc.is_nan(values), None, pc.coalesce(whole, text))
    if is_number or pa.types.is_decimal(values.type):
        text = pc.replace_substring_regex(text, r"^(-?[0-9]*\.[0-9]*[1-9])0*$", r"\1")
    if pc.any(pc.match_substring_regex(text, _MAY_NEED_RESPELLING)).as_py():
        text = _respell(text)
    return pc.if_else(pc.equal(text, ""), None, text)


def _respell(text: Any) -> Any:
    """Give one spelling to the times, whole numbers and booleans that tools write differently."""
    if rounded := text.filter(pc.match_substring_regex(text, _ROUNDED))[:1].to_pylist():
        detail = f"The key {quoted(rounded[0])} has lost digits, as in a spreadsheet's long number."
        raise refusal("ambiguous_number", f"{detail} Export that column as text.")
    day, clock, part, zone = pc.extract_regex(text, _TIME).flatten()
    zoned = pc.if_else(pc.equal(zone, ""), None, joined(day, " ", clock, zone))
    with suppress(pa.ArrowException):  # Then they are no times.
        in_utc = zoned.cast(pa.timestamp("s", "UTC")).cast(pa.timestamp("s")).cast(TEXT)
        text = pc.coalesce(joined(pc.coalesce(in_utc, joined(day, " ", clock)), part), text)
    for spelling, plain in _PLAIN_SPELLINGS:
        text = pc.replace_substring_regex(text, spelling, plain)
    return text
