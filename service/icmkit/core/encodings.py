"""Text as editors and spreadsheets save it: UTF-8, UTF-16, UTF-32 or Windows-1252."""

import codecs
import json
from collections.abc import Iterator
from itertools import chain

from icmkit.errors import Fault, UnreadableInputError

# Latin-1 takes any bytes, so no statistical detector is asked. Those misread `1st £100`.
_ENCODINGS = ["utf-8", "cp1252", "latin-1"]


def decode_text(raw: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """Return the text without its byte order mark. "utf-8" says that it is not UTF-16 or UTF-32.

    >>> decode_text("£100".encode("cp1252")), decode_text("£1".encode("utf-16"))
    ('£100', '£1')
    """
    if encoding != "utf-8":
        raw = b"".join(stream_as_utf8(iter([raw]), encoding, errors))
    raw = raw.removeprefix(codecs.BOM_UTF8)
    text, found = _decode(raw)
    if found in ("ascii", "utf-8"):
        return text
    # A file may have been joined from parts that were saved differently.
    return "".join(_decode(line)[0] for line in raw.splitlines(keepends=True))


def _decode(raw: bytes) -> tuple[str, str | None]:
    if raw.isascii():  # Most files are, and are spared an import of a tenth of a second.
        return raw.decode(), "ascii"
    from bs4 import UnicodeDammit

    decoded = UnicodeDammit(raw, _ENCODINGS)
    return decoded.unicode_markup or "", decoded.original_encoding


def is_wide(start: bytes) -> bool:
    """Tell from its first four bytes whether text is in UTF-16 or UTF-32."""
    return not json.detect_encoding(start).startswith("utf-8")


def stream_as_utf8(
    pieces: Iterator[bytes], declared: str | None = None, errors: str = "strict"
) -> Iterator[bytes]:
    """Yield UTF-16, UTF-32 or a declared encoding as UTF-8, and any other text unchanged."""
    first = next(pieces, b"")
    found, pieces = json.detect_encoding(first), chain([first], pieces)
    encoding = (declared or found) if found == "utf-8" else found
    if encoding.startswith("utf-8"):
        yield from pieces
        return
    try:
        yield from (text.encode() for text in codecs.iterdecode(pieces, encoding, errors))
    except UnicodeError:
        name = encoding.upper().removesuffix("-LE").removesuffix("-BE")
        detail = f"The text starts as {name} and then breaks. Save it again as UTF-8."
        raise UnreadableInputError([Fault("invalid_encoding", detail)]) from None
