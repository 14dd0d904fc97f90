"""POST /batch/{operation}, as JSON or as NDJSON."""

from functools import partial
from typing import Any

from flask import Blueprint, Response, request

from icmkit.batch.bulk.answer_columns import RowByRow
from icmkit.batch.bulk.answering import Answerer
from icmkit.batch.bulk.defaults import OPTIONS, declare_row, read_default_options
from icmkit.batch.operations import BULK_OPERATIONS, OPERATIONS
from icmkit.batch.pipeline import list_calls, run_here, tally, with_summary
from icmkit.batch.reading.blocks import BLOCK_BYTES
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.results import Summary
from icmkit.core.settings import Settings
from icmkit.errors import refusal
from icmkit.web.admission import current_ticket
from icmkit.web.blueprints.calculations import compute_reply, respond
from icmkit.web.bodies import JSON, NDJSON, read_query, require_media_type, stream_text
from icmkit.web.lifecycle import until_reply_is_sent
from icmkit.web.metrics import Metrics
from icmkit.web.uploads import spool_rows


def build_bulk_blueprint(settings: Settings, metrics: Metrics) -> Blueprint:
    """Return a blueprint with a route for each operation that can run in bulk."""
    blueprint = Blueprint("bulk", __name__)
    for name, bulk in BULK_OPERATIONS.items():
        blueprint.post(bulk.path, endpoint=bulk.id)(partial(_answer, name, settings, metrics))
    return blueprint


def _answer(name: str, settings: Settings, metrics: Metrics) -> Response:
    if require_media_type([JSON, NDJSON]) == NDJSON:
        return _answer_lines(name, settings, metrics)
    for option in OPTIONS.keys() & request.args.keys():
        detail = "With a JSON body, the shared fields go in its 'defaults'. Move this there."
        raise refusal("field_in_query", detail, option)
    reply: Any = compute_reply(BULK_OPERATIONS[name], settings)
    metrics.count_rows(Summary(reply.succeeded, reply.failed))
    return respond(reply)


def _answer_lines(name: str, settings: Settings, metrics: Metrics) -> Response:
    operation = OPERATIONS[name]
    answerer = Answerer(operation, read_default_options(operation, read_query()))
    (upload, held), summary = spool_rows(stream_text(settings.max_batch_bytes)), Summary()
    reader, layout = Layout.of(declare_row(operation).schema()).fit(upload, "ndjson", None)
    work, memory = answerer.check_work(layout, reader.list_blocks(upload, BLOCK_BYTES))
    current_ticket().admit(work, held + memory)
    until_reply_is_sent().callback(metrics.count_rows, summary)
    calculation = RowByRow(name, answerer.defaults, "ndjson", answerer)
    calls = list_calls(calculation, layout, reader.list_blocks(upload, BLOCK_BYTES), encodes=True)
    lines = (each.data for each in tally(run_here(calls), summary))
    return Response(with_summary(lines, summary), content_type=NDJSON)
