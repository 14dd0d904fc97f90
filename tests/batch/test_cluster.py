"""A real scheduler and real workers, none of which may use an address beyond loopback."""

import gzip
import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.support.batches import numbered_rows
from tests.support.server import loopback_only, wait_until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def environment(app):
    with loopback_only() as guarded:
        yield guarded


@contextmanager
def started(environment, *arguments):
    process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)], env=environment)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def batch(source, target, *options):
    return ["icmkit", "batch", source, "--out", target, "--prizes", "50,30,20", *options]


def value(environment, source, target, *options):
    with started(environment, *batch(source, target, *options)) as process:
        assert process.wait(300) == 1
    return target.read_bytes()


def test_a_killed_worker_loses_and_doubles_no_row(environment, tmp_path):
    source, target, details = (tmp_path / name for name in ("in.ndjson", "out.ndjson", "dask.json"))
    source.write_bytes(numbered_rows(700_000) + b"{broken")
    expected = value(environment, source, tmp_path / "alone.ndjson")

    with ExitStack() as stack:
        scheduler = ["scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", details]
        stack.enter_context(started(environment, "dask", *scheduler))
        wait_until(lambda: details.exists() and details.read_text().endswith("}"))
        address = json.loads(details.read_text())["address"]
        worker = ["dask", "worker", address, *LOOPBACK, "--no-nanny", "--nthreads", 1]
        workers = [stack.enter_context(started(environment, *worker)) for _ in range(2)]
        job = stack.enter_context(
            started(environment, *batch(source, target, "--scheduler", address))
        )
        wait_until(lambda: any(p.stat().st_size > 2e7 for p in tmp_path.glob(".*.partial")), 300)
        workers[0].kill()

        assert job.poll() is None, "The job ended before the worker was killed."
        assert job.wait(300) == 1
    assert target.read_bytes() == expected


def test_a_local_cluster_gives_the_same_bytes(environment, tmp_path):
    source = tmp_path / "in.csv"
    rows = "".join(f'"row\n{row}";{row},5;1.000;7\n' for row in range(300_000))
    source.write_text(f"Title\nid;stack_1;stack_2;stack_3\n{rows}last;0;1;1", "utf-16")

    clustered = value(environment, source, tmp_path / "out.csv", "--scheduler", "local")

    assert clustered == value(environment, source, tmp_path / "alone.csv")


def test_a_cluster_values_a_folder_as_one_process_does(environment, tmp_path):
    for event in range(3):
        (folder := tmp_path / "export" / f"event={event}").mkdir(parents=True)
        (folder / "a.ndjson.gz").write_bytes(gzip.compress(numbered_rows(99) + b'{"level": 1.5}'))
        table = pa.table({"stack_1": [3, 0], "stack_2": [1, 1], "level": [event, None]})
        pq.write_table(table, folder / "b.parquet")
    source, options = tmp_path / "export", ["--keep", "event", "--keep", "level", "--places", 2]

    value(environment, source, tmp_path / "out.parquet", "--scheduler", "local", *options)
    value(environment, source, tmp_path / "alone.parquet", *options)

    clustered = pq.read_table(tmp_path / "out.parquet")
    assert (len(clustered), clustered) == (306, pq.read_table(tmp_path / "alone.parquet"))
