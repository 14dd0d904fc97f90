import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.api import column
from tests.support.batches import NDJSON, as_ndjson, read_ndjson
from tests.support.fields import snapshots

PATH = "/equity/batch"

ODD = st.sampled_from([0, -1, -0.0, True, None, "", "7.5", "1e3", [1], {}, 1e16, 1e-9, 10**30])
AMOUNTS = st.lists(st.integers(1, 9) | ODD, max_size=4) | ODD
ROWS = st.one_of(
    snapshots().map(lambda snapshot: snapshot._asdict()),
    st.fixed_dictionaries({}, optional={"stacks": AMOUNTS, "prizes": AMOUNTS}),
    st.just({"stacks": [5, 3, 1.25], "prizes": [0, 0, 0]}),
    st.just({"stacks": [5, 3], "prizes": [3, 2, 1]}),
)


def as_from_equity(api, row, shared):
    given = {name: each for name, each in row.items() if (name, each) != ("prizes", None)}
    reply = api.post("/equity", shared | given).json
    if "errors" in reply:
        return {"errors": reply["errors"]}
    notes = {"notes": reply["notes"]} if reply["notes"] else {}
    return {"equities": column(reply["players"], "equity"), **notes}


def essence(result):
    return {"errors": result["problem"]["errors"]} if "problem" in result else result


@pytest.mark.parametrize(
    "shared", [{}, {"prizes": [5, 3, 2]}, {"prizes": [5, 3, 2], "rules": "worksheet"}]
)
@given(rows=st.lists(ROWS, max_size=6))
def test_each_row_gets_what_equity_gives_to_the_bit(api, shared, rows):
    expected = [as_from_equity(api, row, shared) for row in rows]
    failed = sum("errors" in each for each in expected)
    query = f"rules={shared.get('rules', 'tournament')}{'&prizes=5,3,2' if shared else ''}"

    reply = api.answer(PATH, 207 if failed else 200, snapshots=rows, **shared)
    lines, summary = read_ndjson(api.post(f"{PATH}?{query}", as_ndjson(rows), NDJSON).data)

    assert list(map(essence, reply["results"])) == expected
    assert list(map(essence, lines)) == expected
    assert summary == {"succeeded": len(rows) - failed, "failed": failed}
    assert (reply["succeeded"], reply["failed"]) == (len(rows) - failed, failed)


def test_order_ids_and_indexes_hold_across_many_rows(api):
    rows = [{"id": row, "stacks": [1] * (2 + row % 3) + [row % 1000]} for row in range(9000)]

    results = api.post(PATH, {"snapshots": rows, "prizes": [1]}).json["results"]

    assert column(results, "id") == list(range(9000))
    failed = [result["problem"]["index"] for result in results if "problem" in result]
    assert failed == list(range(0, 9000, 1000))
    assert results[-1]["equities"] == pytest.approx([1 / 1003] * 4 + [999 / 1003])


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ([3, 1], ("#", "wrong_type")),
        ({"stacks": [3, 1], "stack": 1}, ("#/stack", "unknown_field")),
        *[({"stacks": [3, 1], "id": id}, ("#/id", "invalid_id")) for id in (True, 1.5, 2**64, [])],
    ],
)
def test_a_malformed_row_sinks_no_other(api, row, fault):
    reply = api.answer(PATH, 207, snapshots=[row, {"stacks": [3, 1]}], prizes=[4])

    bad, good = reply["results"]
    assert [(error["pointer"], error["code"]) for error in bad["problem"]["errors"]] == [fault]
    assert good == {"equities": [3, 1]}


def test_bad_shared_prizes_refuse_the_whole_batch(api):
    body = {"snapshots": [{"stacks": [1, 2]}], "prizes": [1, 2]}

    assert api.faults(PATH, body) == [("#/prizes/1", "prizes_increase")]


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ("prizes=1,000,500", ("#/prizes/1", "ambiguous_number")),
        ("prizes=5&prizes=3", ("#/prizes", "duplicate_key")),
        ("prize=5", ("#/prize", "unknown_field")),
        ("prizes=5,x", ("#/prizes/1", "not_a_number")),
    ],
)
def test_a_bad_query(api, query, fault):
    assert api.faults(f"{PATH}?{query}", b"", content_type=NDJSON) == [fault]


def test_a_bad_line_is_named_and_sinks_no_other(api):
    good = json.dumps({"stacks": [3, 1]})
    lines = [good, "", "{broken", '{"stacks": [1, 1], "stacks": [3, 1]}', "[" * 5000, "NaN", good]
    body = "\ufeff" + "\r\n".join([*lines, "1" * 9_000_000, good])

    results, summary = read_ndjson(api.post(f"{PATH}?prizes=4", body.encode(), NDJSON).data)

    problems = [result["problem"] for result in results if "problem" in result]
    assert [(problem["line"], problem["errors"][0]["code"]) for problem in problems] == [
        (3, "invalid_json"),
        (4, "duplicate_key"),
        (5, "too_deep"),
        (6, "invalid_json"),
        (8, "too_large"),
    ]
    assert summary == {"succeeded": 3, "failed": 5}
    assert results[-1] == {"equities": [3, 1]}
