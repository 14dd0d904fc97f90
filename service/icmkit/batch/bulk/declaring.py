"""Derive POST /batch/{operation}, with its request and its result, from an `Operation`."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any, ClassVar

from marshmallow import fields

from icmkit.batch.bulk.answer_columns import RowByRow
from icmkit.batch.bulk.answering import Answerer, Demand
from icmkit.batch.bulk.defaults import declare_request, declare_row, read_defaults, stem_of
from icmkit.batch.json_batch import MAX_JSON_ROWS
from icmkit.batch.pipeline import answer_rows
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.reading.ndjson_files import split_rows
from icmkit.batch.results import RowProblem, Summary
from icmkit.core.fields import unread_list
from icmkit.core.json_replies import EncodedList
from icmkit.core.messages import reporting
from icmkit.core.operation import Operation
from icmkit.core.requests import Fields, Request, argument, length_of, nested
from icmkit.core.results import Record, about
from icmkit.core.worksheet import asks_for_worksheet
from icmkit.errors import Fault, OversizedInputError

_MAX_REPLY_BYTES, _REPLY_COPIES = 128 * 2**20, 3
_ROWS_WEIGHED = 100  # To decide on admission. The limit on work is checked with every row.


class _BulkRequest(Request):
    """What every operation's request in bulk does. Each declares the fields for its own rows."""

    single: ClassVar[Operation]
    layout: ClassVar[Layout]
    shape = '{"requests": [{…}, {…}]}'

    defaults: Fields | None = argument(fields.Raw(), default=None)
    requests: list[Any] = argument(fields.Raw())

    @classmethod
    def checks_spelling(cls, document: Any) -> bool:
        rows = document["requests"] if length_of(document, "requests") else []
        return any(map(asks_for_worksheet, [document.get("defaults"), *rows] if rows else []))

    def weigh(self) -> int:
        return self._demand.weight

    def predict_memory(self) -> int:
        return self._demand.memory

    def answer(self) -> Fields:
        """Return the fields of the reply, or refuse too much work or too long a reply."""
        self._answerer.check_work(self.layout, split_rows(self.requests))
        calculation = RowByRow(self.single.name, self._answerer.defaults, "ndjson", self._answerer)
        summary, size, pieces = Summary(), 0, list[bytes]()
        for piece in answer_rows(calculation, self.layout, self.requests):
            if (size := size + len(piece.data)) > _MAX_REPLY_BYTES:
                count = summary.succeeded + summary.failed
                detail = (
                    f"The reply would be over {_MAX_REPLY_BYTES:,} bytes. Send {count:,} "
                    "requests at a time, or send them as NDJSON."
                )
                raise OversizedInputError([Fault("too_large", detail, ("requests",), limit=count)])
            summary.count(piece.rows, piece.failed)
            pieces.append(piece.data)
        return vars(summary) | {"results": EncodedList(pieces, dict)}

    @cached_property
    def _answerer(self) -> Answerer:
        return Answerer(self.single, self.defaults or {})

    @cached_property
    def _demand(self) -> Demand:
        """Judge by the first rows. One row is worked on at a time, and only its reply is kept."""
        first = list(
            self._answerer.estimate_all(self.layout, split_rows(self.requests[:_ROWS_WEIGHED]))
        )
        weights, memories = zip(*first or [Demand(0, 0)], strict=True)
        count = len(self.requests)
        weight, memory = (sum(each) * count // len(each) for each in (weights, memories))
        return Demand(weight, min(memory, max(memories) + _REPLY_COPIES * _MAX_REPLY_BYTES))


def in_bulk(single: Operation) -> Operation:
    """Return the operation that answers many of this one's requests."""
    row, result_type = declare_row(single), _build_result_type(single)
    defaults = fields.Raw(
        post_load=reporting(partial(read_defaults, row)), metadata={"also": [nested(row)]}
    )
    request: Any = declare_request(
        f"{stem_of(single)}Request",
        f"Many requests for `{single.path}`.",
        _BulkRequest,
        defaults=argument(
            defaults, "The fields that every row shares, unless it has its own.", default=None
        ),
        requests=argument(unread_list(nested(row), "request", 0, MAX_JSON_ROWS), "The requests."),
    )
    request.single, request.layout = single, Layout.of(row.schema())

    def compute(given: _BulkRequest) -> Record:
        return result_type(**given.answer())

    compute.__annotations__["return"] = result_type
    return Operation(
        request,
        compute,
        path=f"/batch{single.path}",
        id=f"{single.id}_in_bulk",
        summary=f"{single.summary}, in bulk",
        description=(
            f"Each result is what `{single.path}` would give, in the rows' order. A bad row gets a "
            "problem of its own and sinks no other. One call may hold about a minute of work: a "
            "million of the quickest requests, or about 170 push/fold tables of nine."
        ),
        example={"requests": [{"id": "a", **single.example}]},
    )


def _build_result_type(single: Operation) -> type[Record]:
    reply_type: Any = single.result_type

    class Outcome(Record, contract_name=f"{stem_of(single)}Outcome"):
        """What became of one row: a `result`, or a `problem`."""

        id: str | int | None = about("The row's id, if it had one.", default=None)
        result: reply_type | None = about("The reply to the row.", default=None)
        problem: RowProblem | None = about("Why the row failed.", default=None)

    class BulkResult(Record, contract_name=f"{stem_of(single)}Response"):
        """An outcome for each row."""

        succeeded: int = about("How many rows have a result.")
        failed: int = about("How many rows have a problem.")
        results: Sequence[Outcome] = about("The outcomes, in the rows' order.")

    return BulkResult
