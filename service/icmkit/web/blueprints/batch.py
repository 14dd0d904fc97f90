"""POST /equity/batch, in JSON or as a file."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, cast

from flask import Blueprint, Response, request

from icmkit.batch.csv_reader import CsvReader
from icmkit.batch.csv_writer import CsvWriter
from icmkit.batch.formats import tally, value_span
from icmkit.batch.json_batch import EquityBatchResult
from icmkit.batch.ndjson import NdjsonReader, NdjsonWriter
from icmkit.batch.operations import EQUITY_BATCH
from icmkit.batch.options import FileOptions, read_options
from icmkit.batch.valuing import Summary
from icmkit.errors import Fault, OversizedInputError, refusal
from icmkit.settings import Settings
from icmkit.text.streams import read_pieces
from icmkit.web.admission import admit_as_heavy, until_reply_is_sent
from icmkit.web.blueprints.calculations import compute_reply, respond
from icmkit.web.bodies import CSV, JSON, NDJSON, TSV, read_query, require_media_type, stream_text
from icmkit.web.metrics import Metrics
from icmkit.web.uploads import IN_MEMORY_BYTES, spool, temporary_file

_MAX_CSV_GROWTH = 8  # An equity takes about 18 characters, and a stack may take 2.


def build_batch_blueprint(settings: Settings, metrics: Metrics) -> Blueprint:
    """Return the blueprint with the batch route."""
    blueprint = Blueprint("batch", __name__)
    view = partial(_answer, settings, metrics)
    blueprint.add_url_rule(EQUITY_BATCH.path, EQUITY_BATCH.id, view, methods=["POST"])
    return blueprint


def _answer(settings: Settings, metrics: Metrics) -> Response:
    media_type = require_media_type([JSON, NDJSON, CSV, TSV])
    if media_type == JSON:
        if "decimal_mark" in request.args:
            detail = "JSON always has decimal points. Leave out decimal_mark."
            raise refusal("unknown_field", detail, "decimal_mark")
        reply = cast(EquityBatchResult, compute_reply(EQUITY_BATCH, settings))
        metrics.count_rows(Summary(reply.succeeded, reply.failed))
        return respond(EQUITY_BATCH, reply)

    options, summary = read_options(read_query()), Summary()
    until_reply_is_sent().callback(metrics.count_rows, summary)
    upload, _ = spool(stream_text(settings.max_batch_bytes))
    if media_type == NDJSON:
        return _answer_ndjson(upload, options, summary)
    return _answer_csv(upload, options, summary, _MAX_CSV_GROWTH * settings.max_batch_bytes)


def _answer_ndjson(upload: IO[bytes], options: FileOptions, summary: Summary) -> Response:
    reader, writer = NdjsonReader.inspect(upload, options), NdjsonWriter()
    pieces = value_span(reader, writer, options.shared, upload, reader.whole)
    return Response(writer.stream(tally(pieces, summary), summary), content_type=NDJSON)


def _answer_csv(upload: IO[bytes], options: FileOptions, summary: Summary, limit: int) -> Response:
    reader = CsvReader.inspect(upload, options)
    writer, reply = CsvWriter(reader.stack_columns), temporary_file()
    pieces = value_span(reader, writer, options.shared, upload, reader.whole)
    writer.assemble(_limit_size(tally(pieces, summary), limit), summary, reply)
    upload.close()
    headers = {"Content-Length": str(reply.tell())}
    reply.seek(0)
    return Response(read_pieces(reply), 207 if summary.failed else 200, headers, mimetype=CSV)


def _limit_size(pieces: Iterable[bytes], limit: int) -> Iterator[bytes]:
    """Yield the pieces, and raise `OversizedInputError` once they pass `limit` bytes.

    Short rows under a wide header make a reply far larger than its request.
    """
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > IN_MEMORY_BYTES:
            admit_as_heavy()
        if size > limit:
            detail = f"The reply would be over {limit:,} bytes. Send fewer rows, or use NDJSON."
            raise OversizedInputError([Fault("too_large", detail, limit=limit)])
        yield piece
