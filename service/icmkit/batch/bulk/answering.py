"""Answer one row of a bulk job, with a result or else a problem."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import orjson

from icmkit.batch.json_batch import ROW_WEIGHT
from icmkit.batch.reading.chunks import Block, Chunk
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.results import RowProblem, describe_row_error
from icmkit.core.ids import ID, int_if_whole
from icmkit.core.json_replies import write_json
from icmkit.core.messages import load
from icmkit.core.operation import Operation
from icmkit.core.progress import checkpoint, shows_progress
from icmkit.core.requests import BYTES_PER_WEIGHT, Fields, Request
from icmkit.core.worksheet import asks_for_worksheet
from icmkit.errors import AccuracyError, Fault, InputError, InvalidInputError, OversizedInputError

# In the unit of `Request.weigh`. The whole comes to about a minute.
MAX_WORK = 25_000_000

_TEXT_PER_WEIGHT = 256
_MAX_KEPT_ROWS, _BYTES_PER_KEPT_ROW, _MAX_KEPT_AMOUNTS = 50_000, 2048, 20


class Demand(NamedTuple):
    """How long some work takes, as a weight, and the most bytes that it holds at once."""

    weight: int
    memory: int


@dataclass(frozen=True)
class Answerer:
    """An operation, and the fields that its rows share."""

    operation: Operation
    defaults: Fields
    is_service: bool = True
    # The service loads every row to weigh it. Small ones are kept, by place, and not loaded again.
    _kept: dict[int, Request] = field(default_factory=dict)

    @property
    def usual_id(self) -> object:
        """The id of a row that has none."""
        return int_if_whole(self.defaults.get("id"))

    def answer(self, layout: Layout, chunk: Chunk, row: int) -> bytes | RowProblem:
        """Return the row's result as JSON, or its problem."""
        shows_progress.set(False)
        checkpoint()
        try:
            request = self._kept.pop(chunk.positions[row], None) or self._load(layout, chunk, row)
            return write_json(self.operation.compute(request))
        except (InputError, AccuracyError) as error:
            return describe_row_error(error, chunk.unit, chunk.positions[row], layout.file)

    def estimate(self, layout: Layout, chunk: Chunk, row: int) -> Demand:
        """Return what the row asks for. One that fails costs as little as any can."""
        checkpoint()
        try:
            request = self._kept.get(chunk.positions[row]) or self._load(layout, chunk, row)
        except InputError:
            return Demand(self._least_work, BYTES_PER_WEIGHT * self._least_work)
        if self.is_service and len(self._kept) < _MAX_KEPT_ROWS and _is_small(request):
            self._kept[chunk.positions[row]] = request
        weight, memory = request.weigh(), request.predict_memory()
        return Demand(self._least_work + weight, BYTES_PER_WEIGHT * self._least_work + memory)

    def estimate_all(self, layout: Layout, blocks: Iterable[Block]) -> Iterator[Demand]:
        """Yield what each row asks for."""
        chunks = (chunk for block in blocks for chunk in block.parse())
        return (self.estimate(layout, chunk, row) for chunk in chunks for row in range(len(chunk)))

    def check_work(self, layout: Layout, blocks: Iterable[Block]) -> Demand:
        """Return what the rows ask for, one after another, or refuse them once it is too much."""
        work = most_memory = 0
        for count, (weight, memory) in enumerate(self.estimate_all(layout, blocks)):
            work, most_memory = work + weight, max(most_memory, memory)
            if work > MAX_WORK:
                detail = (
                    f"This is too much work for one call. Send the first {count:,} requests, and "
                    "then the rest, or use `icmkit batch --operation`."
                )
                raise OversizedInputError([Fault("too_large", detail, ("requests",), limit=count)])
        return Demand(work, most_memory + _BYTES_PER_KEPT_ROW * len(self._kept))

    @cached_property
    def _least_work(self) -> int:
        """Every row reads the defaults again, and writes a reply about as long as the example's."""
        defaults, reply = orjson.dumps(self.defaults, default=str), self.operation.example_reply
        return ROW_WEIGHT + (16 * len(defaults) + len(reply)) // _TEXT_PER_WEIGHT

    def _load(self, layout: Layout, chunk: Chunk, row: int) -> Request:
        """Return the row's request. A null takes the default too, which a folder may give."""
        document = layout.read_request(chunk, row)
        if asks_for_worksheet(document) or asks_for_worksheet(self.defaults):
            document = layout.read_request(chunk, row, keep_spelling=True)
        if not isinstance(document, dict):
            return self.operation.request.load(document)
        defaults = self.defaults | layout.read_folders() if layout.folders else self.defaults
        given = document | defaults
        faults: list[Fault] = []
        if defaults:
            given |= {name: each for name, each in document.items() if each is not None}
        try:
            if (row_id := given.pop("id", None)) is not None:
                load(ID, row_id)
        except InvalidInputError as error:
            faults += (fault.under("id") for fault in error.faults)
        try:
            request = self.operation.request.load(given)
        except InvalidInputError as error:
            faults += error.faults
        if faults := faults or list(request.service_faults() if self.is_service else ()):
            raise InvalidInputError(faults)
        return request


def _is_small(request: Request) -> bool:
    return all(
        len(each) <= _MAX_KEPT_AMOUNTS
        if isinstance(each, np.ndarray | str)
        else isinstance(each, float | int | None)
        for each in vars(request).values()
    )
