"""POST /equity/batch, as JSON."""

from typing import Any

import orjson

from icmkit.batch.results import BatchResult, BatchSummary, write_results
from icmkit.batch.rows import BatchSnapshot, Snapshots, gather_documents
from icmkit.batch.valuing import Summary, Terms, value_snapshots
from icmkit.contract.fields import Amounts, JsonSchema, StrictField, describe_list
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Request, length_of
from icmkit.contract.results import Calculation, Document, list_of, nested
from icmkit.contract.rules import TOURNAMENT, WORKSHEET
from icmkit.errors import Fault, OversizedInputError, refusal
from icmkit.icm.snapshots import ASSUMPTIONS, Rules
from icmkit.jit.arrays import Floats
from icmkit.text.wording import kind_of

MAX_JSON_ROWS = 1_000_000
ROW_WEIGHT = 20  # What a row costs if it fails, and is read again by itself.
SHARED_PRIZES = "The prizes for every row that has none of its own, from first place down."

_MAX_JSON_REPLY_BYTES = 256 * 2**20
_ROWS_PER_CHUNK = 4000
_USE_A_FILE = "Send fewer rows, or send them as NDJSON."


class UnreadSnapshots(StrictField):
    """A list whose rows are checked later, so that a bad one sinks no other."""

    def read(self, value: object) -> list[Any]:
        if not isinstance(value, list):
            raise refusal("wrong_type", f"Give the snapshots as a list, not {kind_of(value)}.")
        if len(value) > MAX_JSON_ROWS:
            raise refusal("wrong_count", f"JSON takes up to {MAX_JSON_ROWS:,} rows. {_USE_A_FILE}")
        return value

    def describe(self) -> JsonSchema:
        return describe_list(BatchSnapshot(), 0, MAX_JSON_ROWS)


class BatchRequest(Request):
    """Many snapshots to value."""

    snapshots = UnreadSnapshots("The rows. Table sizes may differ.")
    prizes = Amounts(TOURNAMENT.prizes, SHARED_PRIZES, default=None)
    rules = Rules()


class WorksheetBatchRequest(BatchRequest):
    prizes = Amounts(WORKSHEET.prizes, SHARED_PRIZES, default=None)


class BatchResponse(BatchSummary, Calculation):
    """A result for each row."""

    results = list_of(nested(BatchResult), "The results, in the rows' order.")


def value_batch(*, snapshots: list[Any], prizes: Floats | None, rules: str) -> Document:
    """Value the rows a few thousand at a time, keeping only their written results."""
    terms, summary = Terms(prizes, rules), Summary()
    pieces, size = [], 0
    for start in range(0, len(snapshots), _ROWS_PER_CHUNK):
        documents = snapshots[start : start + _ROWS_PER_CHUNK]
        indexes = range(start, start + len(documents))
        rows = Snapshots(*gather_documents(documents), documents.__getitem__, "index", indexes)
        results = value_snapshots(rows, terms)
        summary.count(len(documents), len(results.problems))
        pieces.append(b",".join(write_results(results)))
        size += len(pieces[-1])
        if size > _MAX_JSON_REPLY_BYTES:
            detail = f"The reply would be over {_MAX_JSON_REPLY_BYTES:,} bytes. {_USE_A_FILE}"
            raise OversizedInputError([Fault("too_large", detail, ("snapshots",))])
    return {
        **vars(summary),
        "results": [orjson.Fragment(piece) for piece in pieces],
        "assumptions": ASSUMPTIONS,
        "notes": [],
    }


def _weigh(*, snapshots: list[Any], **_: Any) -> int:
    players = sum(length_of(row, "stacks") for row in snapshots[:_ROWS_PER_CHUNK])
    return ROW_WEIGHT * len(snapshots) + players


EQUITY_BATCH = Operation(
    path="/equity/batch",
    id="value_batch",
    summary="Value many snapshots, from JSON, NDJSON or CSV",
    description=(
        "Results keep the rows' order and ids, and each is what `/equity` would give. A bad row "
        "gets a problem of its own and sinks no other. The reply has the request's media type."
    ),
    request=BatchRequest(),
    worksheet_request=WorksheetBatchRequest(),
    response=BatchResponse(),
    compute=value_batch,
    weigh=_weigh,
    takes_rules=True,
    has_failures=lambda reply: reply["failed"] > 0,
    example={
        "prizes": [100, 60, 0],
        "snapshots": [{"id": "a", "stacks": [50, 30, 20]}, {"stacks": [3, 1], "prizes": [70, 30]}],
    },
)
