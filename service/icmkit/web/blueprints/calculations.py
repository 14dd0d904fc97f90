"""A route for each declared operation."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import partial

from flask import Blueprint, Response, request
from werkzeug import Response as BaseResponse
from werkzeug.http import generate_etag

from icmkit.core.encodings import decode_text
from icmkit.core.json_replies import write_json
from icmkit.core.json_text import read_json
from icmkit.core.operation import Operation
from icmkit.core.request_json import read_request_json
from icmkit.core.results import Record, status_of
from icmkit.core.settings import Settings
from icmkit.errors import MAX_FAULTS, UnreadableInputError, refusal
from icmkit.web.admission import current_ticket
from icmkit.web.bodies import (
    JSON,
    declared_encoding,
    read_query,
    refuse_forms,
    require_media_type,
    stream_body,
)
from icmkit.web.memory import BYTES_PER_BODY_BYTE, BYTES_PER_TEXT_BYTE, check_containers
from icmkit.web.uploads import spool, weigh_bytes


def build_tag_blueprint(tag: str, operations: Iterable[Operation], settings: Settings) -> Blueprint:
    """Return a blueprint with one route for each of the operations."""
    blueprint = Blueprint(tag, __name__)
    for operation in operations:
        if operation.takes_input:
            blueprint.post(operation.path, endpoint=operation.id)(
                partial(_answer, operation, settings)
            )
        else:
            body = operation.example_reply
            view = partial(_answer_fixed, body, generate_etag(body))
            blueprint.get(operation.path, endpoint=operation.id)(view)
    return blueprint


def _answer_fixed(body: bytes, etag: str) -> BaseResponse:
    """Send a reply that changes only with a release, or a 304 to a caller who has it."""
    response = Response(body, content_type=JSON, headers={"Cache-Control": "public, max-age=3600"})
    response.set_etag(etag)
    return response.make_conditional(request)


def _answer(operation: Operation, settings: Settings) -> Response:
    return respond(compute_reply(operation, settings))


def compute_reply(operation: Operation, settings: Settings) -> Record:
    """Read the current request, wait for a slot if it is heavy, and compute."""
    if operation.max_text_bytes:
        refuse_forms()
        limit = min(settings.max_body_bytes, operation.max_text_bytes)
        raw, held = _read_when_admitted(stream_body(limit), BYTES_PER_TEXT_BYTE)
        if "text" in request.args:
            raise refusal(
                "unknown_field", "Send the text as the body, and not in the address.", "text"
            )
        document = {"text": _read_text(raw), **read_query()}
    else:
        require_media_type([JSON])
        raw, held = _read_when_admitted(stream_body(settings.max_body_bytes), BYTES_PER_BODY_BYTE)
        check_containers(raw)
        document = read_request_json(raw, operation.request)
        _refuse_fields_in_query(operation.request.schema().fields)
    loaded = operation.request.load(document)
    del raw, document
    return current_ticket().compute(operation, loaded, held)


def _read_when_admitted(pieces: Iterator[bytes], growth: int) -> tuple[bytes, int]:
    """Return the whole body, and the memory that was claimed for parsing it."""
    upload, size = spool(pieces)
    current_ticket().admit(weigh_bytes(size), growth * size)
    with upload:
        return upload.read(), growth * size


def _read_text(raw: bytes) -> str | bytes:
    """Return a file as it is, unless a header says how to read it.

    Text may come as a JSON string, and clients also mislabel plain text as JSON.
    """
    if not ((encoding := declared_encoding()) or request.mimetype == JSON):
        return raw
    text = decode_text(raw, encoding)
    if request.mimetype == JSON and text.lstrip("\ufeff \t\r\n").startswith('"'):
        with suppress(UnreadableInputError):
            return str(read_json(text.encode()))
    return text


def respond(reply: Record) -> Response:
    """Send a computed reply."""
    body = write_json(reply)
    current_ticket().finish_work(2 * len(body))  # A slow reader holds the reply, and its gzip.
    return Response(body, status_of(reply), content_type=JSON)


def _refuse_fields_in_query(fields: Iterable[str]) -> None:
    """Refuse `?rules=worksheet` and the like, which would otherwise be silently ignored."""
    for name in list(request.args)[:MAX_FAULTS] if request.query_string else ():
        # Other parameters pass, since gateways and caches add their own.
        if meant := get_close_matches(name[:100].lower(), fields, n=1, cutoff=0.85):
            detail = f"Move {meant[0]!r} from the address into the JSON body."
            raise refusal("field_in_query", detail, meant[0])
