import io

import pytest

from icmkit import batch, calculators
from icmkit.batch.bulk.answer_columns import RowByRow
from icmkit.batch.bulk.answering import Answerer
from icmkit.batch.pipeline import answer_rows
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.reading.ndjson_files import split_rows
from icmkit.batch.snapshots import BatchSnapshot
from icmkit.core.operation import Operation
from icmkit.core.progress import stop_if_unwanted

BULK = Answerer(Operation.of(calculators.pot_odds), {"pot": 150, "call": 50})
LAYOUT, ROWS = Layout.of(BatchSnapshot.schema()), [{}] * 3


@pytest.mark.parametrize(
    "work",
    [
        lambda: batch.equity(snapshots=[{"stacks": [3, 1]}] * 20_000, prizes=[1]),
        lambda: batch.equity(snapshots=[{"stacks": [3] * 1000}] * 200, prizes=[1]),
        lambda: batch.equity(snapshots=[{"stacks": [3]}] * 3, prizes=[1]),
        lambda: LAYOUT.fit(io.BytesIO(b"stack_1,stack_2\n" + b"3000,1000\n" * 60_000), "csv", None),
        lambda: BULK.check_work(LAYOUT, split_rows(ROWS)),
        lambda: list(answer_rows(RowByRow("", {}, "ndjson", BULK), LAYOUT, ROWS)),
    ],
    ids=["many rows", "large fields", "bad rows", "a file's scan", "weighing", "bulk rows"],
)
def test_the_work_can_be_stopped_part_way(work):
    turns = iter(range(3))
    token = stop_if_unwanted.set(lambda: 1 / (2 - next(turns)))
    try:
        with pytest.raises(ZeroDivisionError):
            work()
    finally:
        stop_if_unwanted.reset(token)
