"""Admission by memory. `make bench` measures the bound itself."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor, wait

import yaml

from icmkit.settings import MEGABYTE
from icmkit.web.memory import MAX_WORKER_BYTES, MemoryPool
from tests.support.batches import NDJSON, numbered_rows
from tests.support.server import request_head, running_server
from tests.support.tools import ROOT

TABLE = {"stacks": [3, 1], "prizes": [70, 30]}


def test_claims_share_the_pool_and_one_at_a_time_may_pass_it():
    pool = MemoryPool(100)

    assert [pool.claim(*each) for each in [("a", 60), ("b", 30), ("b", 500)]] == [True] * 3
    assert [pool.claim(*each) for each in [("c", 41), ("c", 40), ("a", 61)]] == [False, True, False]
    assert [pool.claim(*each) for each in [("b", 900), ("a", 50), ("b", 10)]] == [True] * 3
    assert [pool.claim(*each) for each in [("d", 1), ("e", 1), ("d", 0)]] == [True, False, True]
    assert pool.claim("e", 1)


def test_a_second_large_request_waits_for_the_first_while_small_ones_go_on(app):
    large = b"{}".ljust(2**21) + b"\n" + numbered_rows(1000) * 200
    head = request_head("/equity/batch?prizes=1", NDJSON, Content_Length=len(large))
    second = {
        "data": json.dumps(TABLE).ljust(2**21),
        "headers": {"Content-Type": "application/json"},
    }
    with running_server(workers=1) as server, ThreadPoolExecutor() as threads:
        with server.connect() as unread:
            unread.sendall(head + large)
            unread.recv(1, socket.MSG_PEEK)
            waiting = threads.submit(server.post, "/equity", **second)

            assert server.post("/equity", json=TABLE).status_code == 200
            assert not wait([waiting], 0.5).done
        assert waiting.result().status_code == 200


def test_millions_of_brackets_are_refused_unparsed(api):
    assert api.faults("/equity", b"[%b" % (b"[]," * 3_200_000), 413) == [("#", "too_large")]


def test_the_docs_and_the_containers_agree_with_the_bound():
    def read(name):
        return yaml.safe_load((ROOT / "deploy" / name).read_text())

    def megabytes_for(workers):
        return int(workers) * MAX_WORKER_BYTES // MEGABYTE + 512  # With the master process.

    (container,) = read("kubernetes/deployment.yaml")["spec"]["template"]["spec"]["containers"]
    (setting,), resources = container["env"], container["resources"]
    replica = read("compose.yaml")["x-replica"]
    ((name, workers),) = replica["environment"].items()

    assert name == setting["name"] == "ICMKIT_WORKERS"  # Other settings would move the bound.
    assert resources["limits"]["memory"] == f"{megabytes_for(setting['value'])}Mi"
    assert resources["requests"]["memory"] == resources["limits"]["memory"]
    assert replica["mem_limit"] == f"{megabytes_for(workers)}m"
    assert f"**{MAX_WORKER_BYTES // MEGABYTE:,} MB**" in (ROOT / "docs/deployment.md").read_text()
