"""POST /batch/{operation} against a loop of single requests."""

import json

from benchmarks.fields import fresh_stacks
from benchmarks.load import one_core_server, requests_per_second
from benchmarks.measuring import Ratio, Results, side_by_side
from tests.support.server import request_head

_ROWS = 2000


def measure() -> Results:
    def rows() -> list[dict[str, object]]:
        tables = fresh_stacks(_ROWS, 6).astype(int).tolist()
        return [{"stacks": stacks, "prizes": [50, 30, 20]} for stacks in tables]

    def post(path: str, body: object) -> bytes:
        written = json.dumps(body).encode()
        return request_head(path, Content_Length=len(written)) + written

    with one_core_server() as server:
        bulk, single = side_by_side(
            lambda: (
                _ROWS
                * requests_per_second(server, [post("/batch/bubble-factors", {"requests": rows()})])
            ),
            lambda: requests_per_second(server, [post("/bubble-factors", row) for row in rows()]),
        )
    work = "Six-handed bubble factors in bulk, against a loop"
    yield Ratio(work, bulk / single, f"{bulk:,.0f} rows/s; {single:,.0f}/s", at_least=4)
