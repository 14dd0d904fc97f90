"""Read request bodies, plain or gzipped, counting the bytes.

Stock Flask silently truncates an oversized chunked body, and accepts one that was cut off.
"""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, Any, NoReturn, cast

from flask import request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_input_stream

from icmkit.errors import Fault, InvalidInputError, UnreadableInputError, quoted
from icmkit.text.encodings import stream_as_utf8
from icmkit.text.streams import check_size, read_pieces
from icmkit.web.admission import HEAVY_BODY_BYTES, admit_as_heavy
from icmkit.web.problems import STALLED, RefusedRequestError
from icmkit.web.sockets import ClientStalledError

JSON, NDJSON, CSV = "application/json", "application/x-ndjson", "text/csv"
TSV, TEXT = "text/tab-separated-values", "text/plain"
BODY_READ_KEY = "icmkit.body_read"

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
    media_type = _plain_media_type()
    if media_type not in accepted:
        _refuse_media_type(media_type, " or ".join(accepted))
    return media_type


def refuse_forms() -> None:
    """Refuse an upload form. Any other type is text, since browsers and curl mislabel files."""
    if (media_type := _plain_media_type()).startswith("multipart/"):
        _refuse_media_type(media_type, f"the text itself, as {TEXT}")


def _plain_media_type() -> str:
    content_type: str = request.environ.get("CONTENT_TYPE", "")
    return content_type.partition(";")[0].strip().lower()


def _refuse_media_type(media_type: str, wanted: str) -> NoReturn:
    given = f"is {quoted(media_type)}" if media_type else "is missing"
    detail = f"The Content-Type header {given}. Send {wanted}."
    raise RefusedRequestError(415, Fault("unsupported_media_type", detail))


class _SentBody(io.RawIOBase):
    """The bytes as they were sent. Reading raises unless they arrive whole."""

    def __init__(self, environ: dict[str, Any], limit: int, slack: int = 0) -> None:
        length = environ.get("CONTENT_LENGTH")  # A chunked body has none.
        self._declared = int(length) if length else None
        self._environ, self._limit, self._received = environ, limit, 0
        self._stream, self._slack = get_input_stream(environ), slack
        _admit_body(self._declared or 0, limit, slack)

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1, /) -> bytes:
        try:
            piece: bytes = self._stream.read(size)
        except ClientStalledError:
            raise RefusedRequestError(408, STALLED) from None
        except (OSError, ParseException, ClientDisconnected):
            raise UnreadableInputError([_CUT_OFF]) from None
        self._received += len(piece)
        if piece:
            _admit_body(self._received, self._limit, self._slack)
        elif self._declared in (None, self._received):
            self._environ[BODY_READ_KEY] = True
        else:
            raise UnreadableInputError([_CUT_OFF])
        return piece

    def readinto(self, buffer: Any, /) -> int:
        piece = self.read(len(buffer))
        buffer[: len(piece)] = piece
        return len(piece)


def _admit_body(size: int, limit: int, slack: int = 0) -> None:
    check_size(size - slack, limit)
    if size > HEAVY_BODY_BYTES:
        admit_as_heavy()


def _open_body(limit: int) -> IO[bytes]:
    environ = request.environ
    encoding = environ.get("HTTP_CONTENT_ENCODING", "").lower()
    if encoding in ("", "identity"):
        return cast(IO[bytes], _SentBody(environ, limit))
    if encoding in ("gzip", "x-gzip"):
        # The limit is on the inflated bytes, but gzip can also go on for ever and hold nothing.
        sent = _SentBody(environ, limit, slack=limit)
        return cast(IO[bytes], gzip.open(io.BufferedReader(sent)))
    detail = f"The Content-Encoding {quoted(encoding)} is not supported. Send gzip, or none."
    fault = Fault("unsupported_encoding", detail)
    raise RefusedRequestError(415, fault, {"Accept-Encoding": "gzip"})


def stream_body(limit: int) -> Iterator[bytes]:
    """Yield the inflated body in pieces, and raise unless it is whole and within the limit."""
    size = 0
    try:
        for piece in read_pieces(_open_body(limit)):
            if not size and piece.startswith(_GZIP_START):
                raise UnreadableInputError([_UNDECLARED_GZIP])
            size += len(piece)
            _admit_body(size, limit)
            yield piece
    except EOFError:
        raise UnreadableInputError([_CUT_OFF]) from None
    except (gzip.BadGzipFile, zlib.error):
        raise UnreadableInputError([_BROKEN_GZIP]) from None


def read_body(limit: int) -> bytes:
    """Return the whole body."""
    return b"".join(stream_body(limit))


def stream_text(limit: int) -> Iterator[bytes]:
    """Yield a body of text in pieces, in UTF-8 or Windows-1252 whatever it was sent in."""
    return stream_as_utf8(stream_body(limit), _declared_encoding())


def _declared_encoding() -> str | None:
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
