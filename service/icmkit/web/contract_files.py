"""Bodies that are not JSON, and their query parameters, in the contract."""

from dataclasses import fields
from typing import Any, cast

from apispec import APISpec

from icmkit.batch.json_batch import EquityBatchResult
from icmkit.batch.options import FileOptionsRequest
from icmkit.batch.reading.blocks import MAX_ROW_BYTES
from icmkit.batch.reading.names import MAX_COLUMNS
from icmkit.batch.results import BatchSummaryLine
from icmkit.core.operation import Operation
from icmkit.core.requests import Request
from icmkit.core.result_schemas import schema_of
from icmkit.core.results import Document
from icmkit.core.settings import Settings
from icmkit.web.bodies import CSV, JSON, NDJSON, TEXT
from icmkit.web.contract_schemas import SchemaPlugin, beside_json, describe_lines

_REPLIES = {
    NDJSON: (
        "A `BatchResult` on each line, then a `BatchSummaryLine`. Streamed, so always a 200.",
        '{"id":"a","equities":[60.0,40.0]}\n{"summary":{"succeeded":1,"failed":0}}\n',
    ),
    CSV: (
        "Columns `id`, `equity_1`…, any `bounty_equity_1`… and `place_1_probability_1`…, `notes` "
        "and `error`.",
        "id,equity_1,equity_2,notes,error\na,60.0,40.0,,\n",
    ),
}


def add_file_formats(operation: Document, spec: APISpec, settings: Settings) -> None:
    """Add the two media types, their limits and their query parameters to the operation."""
    spec.components.schema("BatchSummaryLine", schema=schema_of(BatchSummaryLine))
    operation["description"] += (
        f" NDJSON and CSV may be up to {settings.max_batch_bytes:,} bytes, and each of their rows "
        f"up to {MAX_ROW_BYTES:,}."
    )
    bodies = operation["requestBody"]["content"]
    bodies[NDJSON] = describe_lines(
        "A `BatchSnapshot` on each line.", '{"id":"a","stacks":[3,1],"prizes":[70,30]}\n'
    )
    bodies[CSV] = _describe_text(
        f"Columns `id`, `stack_1`…, `prize_1`… and `bounty_1`…, up to {MAX_COLUMNS:,}.",
        "id,stack_1,stack_2,prize_1,prize_2\na,3,1,70,30\n",
    )
    for media_type in (NDJSON, CSV):
        operation["responses"]["200"]["content"][media_type] = _describe_file_reply(media_type)
    operation["responses"]["207"]["content"][CSV] = _describe_file_reply(CSV)
    operation["parameters"] = _describe_options(spec, FileOptionsRequest, "For NDJSON and CSV. ")


def _describe_file_reply(media_type: str) -> Document:
    described = _describe_text(*_REPLIES[media_type])
    names = [each.name for each in fields(EquityBatchResult)]
    schema = beside_json(described["schema"], EquityBatchResult.contract_name, names)
    return described | {"schema": schema}


def use_text_body(described: Document, spec: APISpec, operation: Operation) -> None:
    """Describe an operation that takes free text, with its other fields in the address."""
    example = operation.example["text"]
    content = _describe_text("Text in UTF-8, UTF-16, Windows-1252 or a declared charset.", example)
    described["requestBody"]["content"] = {
        TEXT: content,
        JSON: _describe_text("The text as a JSON string.", example),
        # Some generators of clients can send only this.
        "application/octet-stream": content | {"schema": content["schema"] | {"format": "binary"}},
    }
    described["parameters"] = _describe_options(spec, operation.request)


def _describe_options(spec: APISpec, request: type[Request], preface: str = "") -> list[Document]:
    converter, options = cast(SchemaPlugin, spec.plugins[0]).converter, []
    for name, field in request.schema().fields.items():
        if not field.required:
            description = preface + field.metadata["description"]
            schema = field.metadata.get("in_query") or cast(Any, converter).describe_value(field)
            description += " For example, `50,30,20`." * (name == "prizes")
            # Swagger UI sends a parameter's default with every body, and a JSON one refuses it.
            description += f" Default: `{field.load_default}`." * bool(field.load_default)
            options.append(
                {"name": name, "in": "query", "description": description, "schema": schema}
            )
    return options


def _describe_text(description: str, example: str) -> Document:
    return {"schema": {"type": "string", "description": description}, "example": example}
