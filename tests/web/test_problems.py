from icmkit.icm import snapshot_equity
from icmkit.web.logs import JsonFormatter


def test_a_bug_is_a_problem_document_that_leaks_nothing(api, monkeypatch, caplog):
    def fail(stacks, prizes):
        raise RuntimeError(str(stacks.tolist()))

    monkeypatch.setattr(snapshot_equity, "value_stacks", fail)

    problem = api.problem("/equity", {"stacks": [987654321, 1], "prizes": [1]}, status=500)

    logged = JsonFormatter().format(caplog.records[0])
    assert "RuntimeError" in logged
    assert "987654321" not in logged + str(problem)
