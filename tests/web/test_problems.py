from icmkit.batch.snapshot_columns import Equities
from icmkit.icm import snapshot_equity
from icmkit.web.logs import JsonFormatter
from tests.support.batches import NDJSON, numbered_rows


def test_a_stream_that_fails_at_once_is_a_problem_document(api, monkeypatch):
    monkeypatch.setattr(Equities, "answer", lambda *_: 1 / 0)

    reply = api.post("/equity/batch?prizes=1", numbered_rows(2), NDJSON)

    assert (reply.status_code, reply.json["errors"][0]["code"]) == (500, "internal_error")


def test_a_bug_is_a_problem_document_that_leaks_nothing(api, monkeypatch, caplog):
    def fail(stacks, prizes):
        raise RuntimeError(str(stacks.tolist()))

    monkeypatch.setattr(snapshot_equity, "value_stacks", fail)

    problem = api.problem("/equity", {"stacks": [987654321, 1], "prizes": [1]}, status=500)

    logged = JsonFormatter().format(caplog.records[0])
    assert "RuntimeError" in logged
    assert "987654321" not in logged + str(problem)
