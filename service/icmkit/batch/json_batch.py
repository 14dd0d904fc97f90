"""`batch.equity`, POST /equity/batch with a JSON body: many snapshots in one call."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from icmkit.batch.pipeline import answer_rows, tally
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.results import BatchSummary, RowOutcome, Summary, read_outcome
from icmkit.batch.snapshot_columns import Equities
from icmkit.batch.snapshots import BatchSnapshot, SharedFields
from icmkit.core.arguments import Converted, OptionalPrizes, RowsLike
from icmkit.core.fields import unread_list, whole_number
from icmkit.core.json_replies import EncodedList
from icmkit.core.operation import operation
from icmkit.core.prizes import PRIZES
from icmkit.core.requests import Fields, argument, described, length_of, nested
from icmkit.core.results import Result, about
from icmkit.core.rules import MAX_PLAYERS
from icmkit.core.worksheet import TOURNAMENT, RuledRequest
from icmkit.errors import Fault, OversizedInputError
from icmkit.icm.bounties import BOUNTY_ASSUMPTION
from icmkit.icm.snapshot_equity import MAX_PLACE_CELLS, PLACES_PER_WEIGHT
from icmkit.icm.snapshots import ASSUMPTIONS

MAX_JSON_ROWS = 1_000_000
MAX_JSON_PLACE_CELLS = 10_000_000
ROW_WEIGHT = 20  # A row's `Request.weigh` at worst, when it fails and is checked alone.
SHARED_PRIZES = "The prizes for every row that has none of its own, from first place down."

_MAX_JSON_REPLY_BYTES = 256 * 2**20
_ROWS_WEIGHED = 4000
_USE_A_FILE = "Send fewer rows, or send them as NDJSON."


PLACES = described(
    whole_number(0, MAX_PLAYERS),
    "How many places, from first, to give `place_probabilities` for. Without it there are none. "
    f"A row's players times places may be at most {MAX_PLACE_CELLS:,}.",
)


def _count_place_cells(snapshots: list[Any], places: int | None) -> int:
    if not places:
        return 0
    players = np.array([length_of(row, "stacks") for row in snapshots], np.int64)
    return int(SharedFields(None, TOURNAMENT, places).place_cells(players).sum())


class BatchRequest(RuledRequest):
    """Many snapshots to value."""

    snapshots: Converted[RowsLike, list[Any]] = argument(
        unread_list(nested(BatchSnapshot), "snapshot", 0, MAX_JSON_ROWS),
        "The rows. Table sizes may differ.",
    )
    prizes: OptionalPrizes = argument(PRIZES, SHARED_PRIZES, default=None)
    places: int | None = argument(PLACES, default=None)

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        cells = _count_place_cells(valid.get("snapshots", []), valid.get("places"))
        if cells > MAX_JSON_PLACE_CELLS:
            detail = (
                f"That is {cells:,} place probabilities, and JSON takes up to "
                f"{MAX_JSON_PLACE_CELLS:,}. {_USE_A_FILE}"
            )
            yield Fault("too_large", detail, ("places",), limit=MAX_JSON_PLACE_CELLS)

    def weigh(self) -> int:
        players = sum(length_of(row, "stacks") for row in self.snapshots[:_ROWS_WEIGHED])
        in_places = _count_place_cells(self.snapshots, self.places) // PLACES_PER_WEIGHT
        return ROW_WEIGHT * len(self.snapshots) + players + in_places


class EquityBatchResult(BatchSummary, Result, contract_name="BatchResponse"):
    """A result for each row."""

    results: Sequence[RowOutcome] = about("The results, in the rows' order.")


@operation(
    BatchRequest,
    path="/equity/batch",
    id="value_batch",
    summary="Value many snapshots, from JSON, NDJSON or CSV",
    description=(
        "Results keep the rows' order and ids, and each is what `/equity` would give. A bad row "
        "gets a problem of its own and sinks no other. The reply has the request's media type."
    ),
    example={
        "prizes": [100, 60, 0],
        "snapshots": [{"id": "a", "stacks": [50, 30, 20]}, {"stacks": [3, 1], "prizes": [70, 30]}],
    },
    warm_ups=({"prizes": [70, 30], "places": 2, "snapshots": [{"stacks": [3, 1]}]},),
)
def equity(request: BatchRequest) -> EquityBatchResult:
    """Return each snapshot's equities. A bad row gets a `problem`, and raises nothing.

    >>> good, bad = equity(snapshots=[{"stacks": [3, 1]}, {"stacks": [3]}], prizes=[70, 30]).results
    >>> good.equities, bad.problem.errors[0].code
    ([60.0, 40.0], 'wrong_count')
    """
    shared, summary = SharedFields(request.prizes, request.rules, request.places or 0), Summary()
    pieces, size, has_bounties = [], 0, False
    layout, calculation = Layout.of(BatchSnapshot.schema()), Equities(shared, "ndjson")
    for piece in tally(answer_rows(calculation, layout, request.snapshots), summary):
        has_bounties |= "bounty_equities" in piece.schema.names
        pieces.append(piece.data)
        size += len(piece.data)
        if size > _MAX_JSON_REPLY_BYTES:
            detail = f"The reply would be over {_MAX_JSON_REPLY_BYTES:,} bytes. {_USE_A_FILE}"
            raise OversizedInputError(
                [Fault("too_large", detail, ("snapshots",), limit=_MAX_JSON_REPLY_BYTES)]
            )
    return EquityBatchResult(
        succeeded=summary.succeeded,
        failed=summary.failed,
        results=EncodedList(pieces, read_outcome),
        assumptions=[*ASSUMPTIONS, *[BOUNTY_ASSUMPTION] * has_bounties],
        notes=[],
    )
