"""Text as editors and spreadsheets save it: UTF-8, UTF-16, UTF-32 or Windows-1252."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from icmkit.errors import Fault, UnreadableInputError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Senders often declare these for text that is in another of them, so the bytes decide.
_TOLD_FROM_BYTES = re.compile(r"utf-8.*|utf-16|utf-32|ascii|iso8859-1|cp1252")
_TAKEN_AS_DECLARED = re.compile(
    r"utf-(16|32)-.e|cp[0-9]{3,4}|(iso8859|koi8|mac|euc|gb|big5|shift_jis).*"
)


def declared_encoding(charset: str) -> str | None:
    """Name the encoding to decode by, or None if the bytes will show it. Raises `LookupError`.

    >>> declared_encoding("Windows-1251"), declared_encoding("UTF-8")
    ('cp1251', None)
    """
    with suppress(ValueError):
        name = codecs.lookup(charset).name
        if _TOLD_FROM_BYTES.fullmatch(name):
            return None
        if _TAKEN_AS_DECLARED.fullmatch(name):
            return name
    raise LookupError(charset)


def narrow_text(pieces: Iterator[bytes], declared: str | None = None) -> Iterator[bytes]:
    """Yield text so that `decode_lines` can read it."""
    first = next(pieces, b"")
    encoding = wide_encoding(first) or (None if first.startswith(codecs.BOM_UTF8) else declared)
    pieces = chain([first], pieces)
    return recode_as_utf8(pieces, encoding) if encoding else pieces


def wide_encoding(start: bytes) -> str | None:
    """Name the encoding of text that spends two or four bytes on a letter, from its first four.

    >>> wide_encoding("id".encode("utf-16-be")), wide_encoding(b"id,a")
    ('utf-16-be', None)
    """
    for mark, name in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return name
    is_zero = [byte == 0 for byte in start[:4]]
    if is_zero == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if is_zero == [True, False, True, False] else None


def recode_as_utf8(pieces: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    """Yield the same text in UTF-8."""
    try:
        yield from (text.encode() for text in codecs.iterdecode(pieces, encoding))
    except UnicodeError:
        detail = f"The text starts as {encoding.upper()} and then breaks. Save it again as UTF-8."
        raise UnreadableInputError([Fault("invalid_encoding", detail)]) from None


def decode_lines(raw: bytes) -> str:
    """Decode UTF-8, and any line that is not UTF-8 as Windows-1252.

    >>> decode_lines("Zoë\\n".encode() + "5 €".encode("cp1252"))
    'Zoë\\n5 €'
    """
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return "".join(map(_decode_line, raw.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
