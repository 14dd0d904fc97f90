"""Clients generated from the committed contract call the running service."""

import importlib
import io
import json
import shutil
from pathlib import Path

from tests.support.tools import NODE, ROOT, run_tool

CONTRACT = ROOT / "openapi" / "openapi.yaml"


def test_the_python_client(server, tmp_path, monkeypatch):
    output = ["--meta", "none", "--output-path", tmp_path / "generated"]
    run_tool("openapi-python-client", "generate", "--path", CONTRACT, *output)
    monkeypatch.syspath_prepend(tmp_path)
    models = importlib.import_module("generated.models")
    client = importlib.import_module("generated").Client(
        server.url, httpx_args={"trust_env": False}, raise_on_unexpected_status=True
    )

    def call(operation, body):
        return importlib.import_module(f"generated.api.{operation}").sync(client=client, body=body)

    empty = call("icm.value_snapshot", models.EquityRequest(stacks=[3, "1"], prizes=[0]))
    problem = call("icm.value_snapshot", models.EquityRequest(stacks=[3, 1], prizes=[1, 2]))
    rows = [models.BatchSnapshot(stacks=[3, 1], id="a"), models.BatchSnapshot(stacks=[3, 0])]
    batch = call("batch.value_batch", models.BatchRequest(snapshots=rows, prizes=[70, 30]))

    pasted = importlib.import_module("generated.types").File(io.BytesIO(b"1st $5"))

    assert call("tournament.import_text", pasted).prizes == [5]
    assert models.EquityRequestRules.WORKSHEET == "worksheet"
    later = {"code": "from_a_later_release", "pointer": "#", "detail": ""}
    assert models.ProblemFault.from_dict(later).code == "from_a_later_release"
    assert empty.players[0].pool_share is None
    assert (type(problem), problem.errors[0].code) == (models.Problem, "prizes_increase")
    assert (batch.results[0].equities, batch.results[1].problem.index) == ([60, 40], 1)
    generated = {path.stem for path in Path(tmp_path, "generated", "api").rglob("*.py")}
    paths = server.get("/openapi.json").json()["paths"].values()
    assert {each["operationId"] for methods in paths for each in methods.values()} <= generated


def test_the_typescript_client(server, tmp_path):
    for name in ("caller.ts", "package.json"):
        shutil.copy(NODE / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(NODE / "node_modules")

    run_tool("openapi-typescript", CONTRACT, "--output", tmp_path / "contract.ts")
    run_tool("tsc", "--strict", "--module", "nodenext", "caller.ts", cwd=tmp_path)

    printed = run_tool("node", "caller.js", server.url, cwd=tmp_path)
    assert json.loads(printed) == [None, "prizes_increase", 60, 1, [60, 40], 0.75]
