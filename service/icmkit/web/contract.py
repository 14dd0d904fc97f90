"""Generate the OpenAPI contract from the operations and their schemas."""

import inspect
from typing import Any

import orjson
from apispec import APISpec

from icmkit import __version__
from icmkit.batch.operations import BULK_OPERATIONS, EQUITY_BATCH, OPERATIONS_BY_TAG
from icmkit.core.codes import ERROR_CODES, NOTE_CODES
from icmkit.core.json_text import MAX_NESTING
from icmkit.core.operation import Operation
from icmkit.core.problems import MEDIA_TYPE, Problem, describe_problem
from icmkit.core.result_schemas import schema_of
from icmkit.core.results import Document, Record, about
from icmkit.core.settings import Settings
from icmkit.errors import Fault
from icmkit.web.bodies import JSON
from icmkit.web.contract_bulk import add_bulk_lines
from icmkit.web.contract_files import add_file_formats, use_text_body
from icmkit.web.contract_schemas import SchemaPlugin, open_choice

_INTRODUCTION = """\
Poker tournament maths, built around an exact Independent Chip Model.

- Shares and probabilities are fractions of 1. Players count from 0, and places from 1.
- An amount is a JSON number or a plain decimal string, within the same limits. A whole number
  may be a string of digits. An optional field that is null is left out.
- Unknown request fields are refused. Replies may gain fields.
- An undefined value is null, with an entry in `notes`. The same request gives the same bytes.
- Every failure is an RFC 9457 problem document that lists each fault with its remedy.
  [The codes](problems/) of faults and notes are listed, and a later release may add more.
- Any body may be gzipped, and a large reply is if `Accept-Encoding` allows it.
- Examples show only the start of a long list or table.
- A JSON body may be up to {max_body_bytes:,} bytes, and nested up to {nesting} levels deep.
"""
_TAGS = {
    "icm": "The Independent Chip Model: from stacks and prizes to prize equity.",
    "batch": "Many snapshots at once.",
    "tournament": "Deals, bubbles, bounties, payout tables and pasted input.",
    "holdem": "Hand and range equity, outs and starting hands.",
    "preflop": "The equilibrium of the whole game before the flop, with raises, limps and calls.",
    "push-fold": "Nash equilibria for short stacks: any spot, charts and reshoves.",
    "history": "Tournament hand histories.",
    "bankroll": "Variance, downswings and the risk of ruin.",
    "calculators": "Everyday arithmetic, with its steps.",
    "bulk": "Any calculation, for many requests at once.",
    "service": "The service itself.",
}
_FAILURES = {
    400: ("Unreadable", "The body cannot be read: broken, cut off, too deep, or repeats a key."),
    408: ("Stalled", "The request arrived too slowly."),
    413: ("TooLarge", "The body is past the size limit."),
    415: ("WrongMediaType", "The body's media type or encoding is not accepted."),
    422: ("Invalid", "The request breaks a rule. `errors` lists every fault."),
    503: ("Busy", "Too many heavy requests are running. Try again after `Retry-After`."),
}
_MAX_EXAMPLE_LENGTH, _MAX_FIELDS, _SHOWN_ITEMS = 20, 50, 3
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
_EXAMPLE_FAULT = Fault(
    "prizes_increase",
    "2nd place (120) pays more than 1st (100). List prizes from first place down.",
    ("prizes", 1),
)


class Status(Record):
    """A probe's answer."""

    status: str = about("`ok` or `ready`.")


def build_contract(settings: Settings) -> APISpec:
    """Return the contract, with the limits that these settings impose."""
    introduction = _INTRODUCTION.format(nesting=MAX_NESTING, **vars(settings))
    spec = APISpec(
        title="icmkit",
        version=__version__,
        openapi_version="3.1.0",
        plugins=[SchemaPlugin()],
        info={"description": introduction, "license": {"name": "MIT", "identifier": "MIT"}},
        servers=[{"url": "."}],  # Relative, so that it keeps a proxy's path prefix.
        security=[],
        tags=[{"name": name, "description": about} for name, about in _TAGS.items()],
    )
    for status, (name, description) in _FAILURES.items():
        example = describe_problem(status, [_EXAMPLE_FAULT]).to_dict() if status == 422 else None
        reply = _describe_reply(description, schema_of(Problem), example, MEDIA_TYPE)
        spec.components.response(name, reply | ({"headers": _RETRY_AFTER} if status == 503 else {}))
    spec.components.response(
        "Failed", _describe_reply("Any other failure.", schema_of(Problem), None, MEDIA_TYPE)
    )

    for tag, operations in OPERATIONS_BY_TAG.items():
        for operation in operations:
            method = "post" if operation.takes_input else "get"
            described = _describe_operation(spec, tag, operation)
            if operation is EQUITY_BATCH:
                add_file_formats(described, spec, settings)
            spec.path(operation.path, operations={method: described})
    for bulk in BULK_OPERATIONS.values():
        described = _describe_operation(spec, "bulk", bulk)
        add_bulk_lines(described, bulk)
        spec.path(bulk.path, operations={"post": described})
    _add_service_paths(spec)
    _list_codes(spec, "ProblemFault", "ErrorCode", ERROR_CODES)
    _list_codes(spec, "Note", "NoteCode", NOTE_CODES)
    return spec


def _list_codes(spec: APISpec, holder: str, name: str, codes: list[str]) -> None:
    description = "The codes of this release. `/problems/` explains them."
    spec.components.schema(name, {"type": "string", "enum": codes, "description": description})
    code = spec.components.schemas[holder]["properties"]["code"]
    del code["type"]
    code |= open_choice(name)


def _describe_reply(
    description: str, schema: Any, example: Any, media_type: str = JSON
) -> Document:
    """Return an OpenAPI response object."""
    content = {"schema": schema} | ({} if example is None else {"example": example})
    return {"description": description, "content": {media_type: content}}


def _describe_operation(spec: APISpec, tag: str, operation: Operation) -> Document:
    reply, schema = orjson.loads(operation.example_reply), schema_of(operation.result_type)
    summary = inspect.getdoc(operation.result_type) or operation.summary
    responses: Document = {"200": _describe_reply(summary, schema, _shorten(reply))}
    if "failed" in reply:
        responses["207"] = _describe_reply("Some rows failed.", schema, None)
    described: Document = {
        "operationId": operation.id,
        "tags": [tag],
        "summary": operation.summary,
        "description": operation.description,
    }
    if operation.takes_input:
        content = {"schema": operation.request.schema(), "example": operation.example}
        described["requestBody"] = {"required": True, "content": {JSON: content}}
        responses |= {str(status): name for status, (name, _) in _FAILURES.items()}
        if operation.max_text_bytes:
            use_text_body(described, spec, operation)
    else:
        responses["304"] = {
            "description": "The reply whose `ETag` was sent in `If-None-Match` holds."
        }
    return described | {"responses": responses | {"default": "Failed"}}


def _shorten(value: Any) -> Any:
    """Cut an example's long tables, and round its floats, which differ between processors."""
    if isinstance(value, dict):
        keys = list(value)[: _SHOWN_ITEMS if len(value) > _MAX_FIELDS else None]
        return {key: _shorten(value[key]) for key in keys}
    if isinstance(value, list):
        return list(
            map(_shorten, value[: _SHOWN_ITEMS if len(value) > _MAX_EXAMPLE_LENGTH else None])
        )
    return round(value, 6) + 0.0 if isinstance(value, float) else value


def _add_service_paths(spec: APISpec) -> None:
    metrics = 'icmkit_requests_total{method="POST",route="/equity",status="200"} 1.0\n'
    status, contract = schema_of(Status), {"type": "object", "additionalProperties": True}
    for path, operation_id, summary, schema, example in (
        ("/healthz", "check_health", "Tell that the service is alive", status, {"status": "ok"}),
        (
            "/readyz",
            "check_readiness",
            "Tell that the kernels are warm",
            status,
            {"status": "ready"},
        ),
        ("/metrics", "get_metrics", "Get Prometheus metrics", {"type": "string"}, metrics),
        ("/openapi.json", "get_contract", "Get this contract", contract, {"openapi": "3.1.0"}),
    ):
        media_type = "text/plain" if isinstance(example, str) else JSON
        success = _describe_reply("Success.", schema, example, media_type)
        described = {
            "operationId": operation_id,
            "tags": ["service"],
            "summary": summary,
            "description": f"{summary}. Takes no input.",
            "responses": {"200": success, "default": "Failed"},
        }
        spec.path(path, operations={"get": described})
