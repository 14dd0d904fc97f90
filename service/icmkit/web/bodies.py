"""Read request bodies, plain or gzipped, counting the bytes.

Stock Flask silently truncates an oversized chunked body, and accepts one that was cut off.
"""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import IO, NoReturn

from flask import request
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_input_stream
from zlib_ng import gzip_ng, zlib_ng

from icmkit.core.encodings import stream_as_utf8
from icmkit.core.streams import check_size, read_pieces
from icmkit.errors import Fault, InvalidInputError, UnreadableInputError, quoted
from icmkit.web.problems import RefusedRequestError
from icmkit.web.uploads import admit_upload, spool

JSON, NDJSON, CSV = "application/json", "application/x-ndjson", "text/csv"
TSV, TEXT = "text/tab-separated-values", "text/plain"

# Senders often declare these for text that is in another of them, so the bytes decide.
_UNRELIABLE_CHARSETS = re.compile(r"utf-8.*|utf-16|utf-32|ascii|iso8859-1|cp1252")
# Python also has codecs that are no charset, such as `rot13` and `unicode_escape`.
_OTHER_CHARSETS = re.compile(
    r"utf-(16|32)-.e|cp[0-9]{3,4}|(iso8859|koi8|mac|euc|gb|big5|shift_jis).*"
)
_CUT_OFF = Fault("body_cut_off", "The body ended early or was garbled. Send it again, whole.")
_BROKEN_GZIP = Fault(
    "invalid_encoding", "The body is not sound gzip. Gzip it again, or drop Content-Encoding."
)
_UNDECLARED_GZIP = Fault(
    "invalid_encoding", "The body is still gzipped. Gzip it once, and send Content-Encoding: gzip."
)
_GZIP_START = b"\x1f\x8b\x08"


def require_media_type(accepted: Sequence[str]) -> str:
    """Return the body's media type, or refuse the request with a 415."""
    media_type: str = request.environ.get("CONTENT_TYPE", "")  # Parsing it takes longer.
    if media_type not in accepted and (media_type := request.mimetype) not in accepted:
        _refuse_media_type(" or ".join(accepted))
    return media_type


def refuse_forms() -> None:
    """Refuse an upload form. Any other type is text, since browsers and curl mislabel files."""
    if request.mimetype.startswith("multipart/"):
        _refuse_media_type(f"the text itself, as {TEXT}")


def _refuse_media_type(wanted: str) -> NoReturn:
    given = f"is {quoted(request.mimetype)}" if request.mimetype else "is missing"
    detail = f"The Content-Type header {given}. Send {wanted}."
    raise RefusedRequestError(415, Fault("unsupported_media_type", detail))


def stream_body(limit: int) -> Iterator[bytes]:
    """Return the inflated body in pieces, which raise unless it is whole and within the limit."""
    encoding = request.environ.get("HTTP_CONTENT_ENCODING", "").lower()
    if encoding in ("", "identity"):
        pieces = _receive(limit)
    elif encoding in ("gzip", "x-gzip"):
        # The limit is on the inflated bytes, but gzip can also go on for ever and hold nothing.
        pieces = _inflate(spool(_receive(limit, slack=limit))[0], limit)
    else:
        detail = f"The Content-Encoding {quoted(encoding)} is not supported. Send gzip, or none."
        fault = Fault("unsupported_encoding", detail)
        raise RefusedRequestError(415, fault, {"Accept-Encoding": "gzip"})
    first = next(pieces, b"")
    if first.startswith(_GZIP_START):
        raise UnreadableInputError([_UNDECLARED_GZIP])
    return chain([first], pieces)


def _receive(limit: int, slack: int = 0) -> Iterator[bytes]:
    """Yield the bytes as they were sent, and raise unless they arrive whole."""
    environ, received = request.environ, 0
    declared = int(environ.get("CONTENT_LENGTH") or 0)  # A chunked body has none.
    check_size(declared - slack, limit)
    admit_upload(declared)
    try:
        for piece in read_pieces(get_input_stream(environ)):
            received += len(piece)
            check_size(received - slack, limit)
            admit_upload(received)
            yield piece
    except (OSError, ClientDisconnected):
        raise UnreadableInputError([_CUT_OFF]) from None
    if received < declared:
        raise UnreadableInputError([_CUT_OFF])


def _inflate(zipped: IO[bytes], limit: int) -> Iterator[bytes]:
    """Yield what the gzip holds. It is measured first, which is far quicker than keeping it."""
    try:
        size = sum(len(piece) for piece in read_pieces(gzip_ng.open(zipped), limit))
    except EOFError:
        raise UnreadableInputError([_CUT_OFF]) from None
    except (gzip_ng.BadGzipFile, zlib_ng.error):  # type: ignore[misc]  # Its stub is wrong.
        raise UnreadableInputError([_BROKEN_GZIP]) from None
    admit_upload(size)
    zipped.seek(0)
    yield from read_pieces(gzip_ng.open(zipped))
    zipped.close()


def stream_text(limit: int) -> Iterator[bytes]:
    """Yield a body of text in pieces, in UTF-8 or Windows-1252 whatever it was sent in."""
    return stream_as_utf8(stream_body(limit), declared_encoding())


def declared_encoding() -> str | None:
    """Return the codec that the body's charset names, or None if its bytes are to decide."""
    charset = request.mimetype_params.get("charset", "utf-8")
    with suppress(LookupError, ValueError):
        name = codecs.lookup(charset).name
        if _UNRELIABLE_CHARSETS.fullmatch(name):
            return None
        if _OTHER_CHARSETS.fullmatch(name):
            return name
    detail = f"The charset {quoted(charset)} is not known. Send UTF-8."
    raise RefusedRequestError(415, Fault("unsupported_encoding", detail))


def read_query() -> dict[str, str]:
    """Return the query string's parameters, or raise `InvalidInputError` if one is repeated."""
    if repeated := [name for name, values in request.args.lists() if len(values) > 1]:
        remedy = "Give this parameter once."
        raise InvalidInputError(Fault("duplicate_key", remedy, (name,)) for name in repeated)
    return request.args.to_dict()
