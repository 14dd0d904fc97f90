"""What can be run of deploy/ without a container engine."""

import base64
import hashlib
import json
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, suppress

import pytest

from tests.support.batches import NDJSON, numbered_rows, read_ndjson
from tests.support.server import Server, request_head, running_server, wait_until
from tests.support.tools import ROOT, SEARCH_PATH, run_tool

DEPLOY = ROOT / "deploy"
TABLE = {"stacks": [3, 1], "prizes": [70, 30]}
ORIGIN = "https://app.example.com"
USER = ("ann", "secret")


def test_the_files_pass_their_validators():
    manifests = sorted(DEPLOY.glob("kubernetes/*.yaml"))

    assert run_tool("dockerfile-utils", "lint", DEPLOY / "Dockerfile") == ""
    run_tool("check-jsonschema", "--builtin-schema", "compose-spec", DEPLOY / "compose.yaml")
    assert run_tool("kubernetes-validate", "--strict", *manifests).count("passed for") == 4


def test_the_dockerfile_installs_a_service_that_writes_only_to_its_scratch_folder(tmp_path):
    prefix, source, scratch = (tmp_path / name for name in ("opt", "src", "scratch"))
    source.mkdir()
    scratch.mkdir()
    text = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")
    text = text.replace("/tmp/", f"{scratch}/").replace("/opt/icmkit", str(prefix))
    steps = re.findall(r"^([A-Z]+) (?!--)(.*)", text, re.MULTILINE)
    for instruction, argument in steps:
        if instruction == "RUN":
            run_tool("sh", "-c", argument, cwd=source)
        elif instruction == "COPY":
            run_tool("cp", "-R", "--parents", *argument.split()[:-1], source, cwd=ROOT)
    shutil.rmtree(source)
    installed, final = set(prefix.rglob("*")), dict(steps)
    variables = dict(pair.split("=") for pair in final["ENV"].split())
    variables |= {"ICMKIT_HOST": "127.0.0.1", "TMPDIR": str(scratch), "HOME": str(prefix)}

    with running_server(program=json.loads(final["ENTRYPOINT"]), variables=variables) as server:
        assert server.post("/equity", json=TABLE).json()["players"][0]["equity"] == 60

    assert set(prefix.rglob("*")) == installed
    assert int(final["USER"].partition(":")[0]) > 0


@pytest.fixture
def proxy_and_replicas(app, tmp_path, request):
    """The committed configuration, with its addresses, its folders and any parameter changed."""
    digest = base64.b64encode(hashlib.sha1(USER[1].encode()).digest()).decode()
    (tmp_path / "htpasswd").write_text(f"{USER[0]}:{{SHA}}{digest}\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        replicas = [
            stack.enter_context(running_server(workers=1, cors_origins=ORIGIN)) for _ in range(2)
        ]
        text = (DEPLOY / "nginx.conf").read_text()
        for old, new in {
            "/tmp/": f"{tmp_path}/",
            **getattr(request, "param", {}),
            "/run/secrets/": f"{tmp_path}/",
            "listen 8080": f"listen 127.0.0.1:{port}",
            **{f"icmkit-{n}:8000": f"127.0.0.1:{each.port}" for n, each in enumerate(replicas, 1)},
        }.items():
            text = text.replace(old, new)
        (tmp_path / "nginx.conf").write_text(text)
        log = stack.enter_context((tmp_path / "log").open("a"))
        nginx = shutil.which("nginx", path=SEARCH_PATH)
        assert nginx, "Install nginx."
        options = ["-e", "stderr", "-g", "daemon off; master_process off;"]
        command = [nginx, "-c", tmp_path / "nginx.conf", *options]
        process = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
        stack.callback(process.terminate)
        proxy = Server(process, tmp_path / "log", port)

        def is_up():
            assert process.poll() is None, proxy.log
            with suppress(OSError):
                return proxy.get("/readyz").ok

        wait_until(is_up)
        yield proxy, replicas


def code_of(reply):
    assert reply.headers["Content-Type"] == "application/problem+json"
    return reply.status_code, reply.json()["errors"][0]["code"]


def test_nginx_authenticates_and_limits(proxy_and_replicas):
    proxy, _ = proxy_and_replicas

    anonymous = proxy.post("/equity?prizes=987654321", json=TABLE)

    assert code_of(anonymous) == (401, "unauthorized")
    assert anonymous.headers["WWW-Authenticate"].startswith("Basic")
    assert proxy.request("OPTIONS", "/equity").status_code == 200
    assert proxy.request("OPTIONS", "/equity", data="x").status_code == 401
    assert proxy.get("/healthz", data="x" * 2000).status_code == 413
    assert proxy.get("/healthz", headers={"X-Request-ID": "a-1"}).headers["X-Request-ID"] == "a-1"
    assert code_of(proxy.get("/metrics", auth=USER)) == (404, "not_found")
    assert code_of(proxy.post("/equity", json={}, auth=USER)) == (422, "required")
    assert proxy.exchange(request_head(Content_Length=2**31))[0] == 413
    assert proxy.exchange(request_head(Cookie="x" * 20_000))[0] == 400
    assert 429 in (proxy.exchange(request_head())[0] for _ in range(5000))
    assert "987654321" not in proxy.log


def test_nginx_uses_both_replicas_and_outlives_one(proxy_and_replicas):
    proxy, replicas = proxy_and_replicas

    def value_rows():
        options = {"data": numbered_rows(30_000), "headers": {"Content-Type": NDJSON}}
        return read_ndjson(proxy.post("/equity/batch?prizes=1", auth=USER, **options).content)[1]

    assert [value_rows()["succeeded"] for _ in range(2)] == [30_000] * 2
    wait_until(lambda: all("/equity/batch" in replica.log for replica in replicas))
    replicas[0].stop()
    assert [value_rows()["succeeded"] for _ in range(2)] == [30_000] * 2
    replicas[1].stop()
    assert code_of(proxy.post("/equity", json=TABLE, auth=USER)) == (503, "busy")


def test_a_browser_can_read_what_nginx_itself_replies(proxy_and_replicas):
    proxy, replicas = proxy_and_replicas
    page = {"Origin": ORIGIN}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }

    replies = [
        proxy.post("/equity", json=TABLE, headers=page, auth=USER),
        proxy.post("/equity", json=TABLE, headers=page),
        proxy.get("/metrics", headers=page),
        proxy.get("/healthz", data="x" * 2000, headers=page),
    ]
    assert 429 in (proxy.exchange(request_head())[0] for _ in range(5000))
    preflight = proxy.request("OPTIONS", "/equity", headers=page | asking)
    for replica in replicas:
        replica.stop()
    replies += [preflight, proxy.get("/readyz", headers=page)]

    assert [reply.status_code for reply in replies] == [200, 401, 404, 413, 200, 503]
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in replies} == {ORIGIN}
    assert {reply.headers["Vary"] for reply in replies} == {"Origin"}
    assert [reply.headers.get("Retry-After") for reply in replies] == [None] * 5 + ["5"]
    assert "Retry-After" in replies[-1].headers["Access-Control-Expose-Headers"]
    assert preflight.headers["Access-Control-Allow-Headers"] == "authorization"


@pytest.mark.parametrize("proxy_and_replicas", [{"timeout 600s": "timeout 1s"}], indirect=True)
def test_nginx_passes_over_a_replica_that_hangs(proxy_and_replicas):
    proxy, replicas = proxy_and_replicas
    (worker,) = replicas[0].workers

    worker.suspend()
    try:
        statuses = [proxy.post("/equity", json=TABLE, auth=USER).status_code for _ in range(3)]
    finally:
        worker.resume()

    assert statuses == [200] * 3
