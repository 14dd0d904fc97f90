"""POST /equity/batch, in JSON or as a file."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, cast

from flask import Blueprint, Response, request

from icmkit.batch import writers
from icmkit.batch.json_batch import EquityBatchResult
from icmkit.batch.operations import EQUITY_BATCH
from icmkit.batch.options import read_options
from icmkit.batch.pipeline import Piece, list_calls, run_here, tally, with_summary
from icmkit.batch.reading.blocks import BLOCK_BYTES
from icmkit.batch.reading.chunks import Block
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.results import Summary
from icmkit.batch.snapshot_columns import NUMBERS_PER_RUN, Equities, check_columns
from icmkit.batch.snapshots import BatchSnapshot, SharedFields
from icmkit.core.requests import BYTES_PER_WEIGHT
from icmkit.core.settings import Settings
from icmkit.core.streams import read_pieces
from icmkit.errors import Fault, OversizedInputError, refusal
from icmkit.icm.snapshot_equity import MAX_PLACE_CELLS, PLACES_PER_WEIGHT
from icmkit.web.admission import current_ticket
from icmkit.web.blueprints.calculations import compute_reply, respond
from icmkit.web.bodies import CSV, JSON, NDJSON, TSV, read_query, require_media_type, stream_text
from icmkit.web.lifecycle import until_reply_is_sent
from icmkit.web.metrics import Metrics
from icmkit.web.uploads import spool_rows, temporary_file, weigh_bytes

_UPLOAD_BYTES_PER_PLACE_CELL = 10  # The work on places then follows the limit on uploads.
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
        return respond(reply)

    (shared, mark), summary = read_options(read_query()), Summary()
    until_reply_is_sent().callback(metrics.count_rows, summary)
    upload, held = spool_rows(stream_text(settings.max_batch_bytes))
    file_format = "ndjson" if media_type == NDJSON else "csv"
    usual = Layout.of(BatchSnapshot.schema(), is_scale_free=True)
    reader, layout = usual.fit(upload, file_format, mark)
    check_columns(reader, layout, shared)
    if file_format == "csv" and not layout.list_numbered("stacks"):
        detail = "No header was found with the columns stack_1, stack_2… Add one, or send NDJSON."
        raise refusal("no_header", detail)
    if shared.places:
        max_cells = settings.max_batch_bytes // _UPLOAD_BYTES_PER_PLACE_CELL
        held = _admit_places(
            layout, reader.list_blocks(upload, BLOCK_BYTES), shared, held, max_cells
        )
    calculation = Equities(shared, file_format, is_flat=file_format == "csv")
    calls = list_calls(calculation, layout, reader.list_blocks(upload, BLOCK_BYTES), encodes=True)
    pieces = tally(run_here(calls), summary)
    if file_format == "csv":
        return _answer_csv(
            pieces, upload, summary, held, _MAX_CSV_GROWTH * settings.max_batch_bytes
        )
    return Response(with_summary((each.data for each in pieces), summary), content_type=NDJSON)


def _admit_places(
    layout: Layout, blocks: Iterable[Block], shared: SharedFields, held: int, limit: int
) -> int:
    """Admit the place probabilities, of which a few bytes can ask for many; return the claim."""
    cells = 0
    for chunk in (chunk for block in blocks for chunk in block.parse()):
        cells += int(shared.place_cells(layout.read_lists(chunk, "stacks")[0].lengths).sum())
        if cells > limit:
            detail = (
                f"That is over {limit:,} place probabilities. Ask for fewer, or send fewer rows."
            )
            raise refusal("too_large", detail, "places", limit=limit)
    held += BYTES_PER_WEIGHT * min(cells, NUMBERS_PER_RUN + MAX_PLACE_CELLS) // PLACES_PER_WEIGHT
    current_ticket().admit(cells // PLACES_PER_WEIGHT, held)
    return held


def _answer_csv(
    pieces: Iterator[Piece], upload: IO[bytes], summary: Summary, held: int, limit: int
) -> Response:
    first, reply = next(pieces), temporary_file()
    data = (each.data for each in chain([first], pieces))
    writers.write("csv", _limit_size(data, held, limit), first.schema, reply)
    upload.close()
    current_ticket().finish_work()
    headers = {"Content-Length": str(reply.tell())}
    reply.seek(0)
    return Response(read_pieces(reply), 207 if summary.failed else 200, headers, mimetype=CSV)


def _limit_size(pieces: Iterable[bytes], held: int, limit: int) -> Iterator[bytes]:
    """Yield the pieces, and raise `OversizedInputError` once they pass `limit` bytes.

    Short rows under a wide header make a reply far larger than its request.
    """
    size = 0
    for piece in pieces:
        size += len(piece)
        current_ticket().admit(weigh_bytes(size), held)
        if size > limit:
            detail = f"The reply would be over {limit:,} bytes. Send fewer rows, or use NDJSON."
            raise OversizedInputError([Fault("too_large", detail, limit=limit)])
        yield piece
