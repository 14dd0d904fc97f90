"""Batches over HTTP against Python's `json`, and the command against the bare engine."""

import gc
import http.client
import json
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.parquet as pq
from click.testing import CliRunner

from benchmarks import memory
from benchmarks.fields import fresh_stacks
from benchmarks.load import one_core_server
from benchmarks.measuring import Ratio, Results, duration, on_core, seconds_each, side_by_side
from icmkit import prize_equity
from icmkit.cli import main
from tests.support.batches import NDJSON
from tests.support.server import Server

_ROWS = 50_000
_PARQUET_ROWS = 2_000_000
_JSON = "application/json"


def measure() -> Results:
    yield from _over_http()
    yield from memory.measure()
    yield from _through_the_command()
    yield from _parquet_to_parquet()
    yield from _ndjson_to_ndjson()
    yield from _on_dask()


def _rows(count: int, bad_every: int = 0) -> list[dict[str, Any]]:
    stacks = fresh_stacks(count, 9).astype(int)
    if bad_every:
        stacks[::bad_every, 4] = 0
    return [{"id": number, "stacks": row} for number, row in enumerate(stacks.tolist())]


def _as_json(rows: list[dict[str, Any]]) -> bytes:
    return json.dumps({"prizes": [50, 30, 20], "snapshots": rows}).encode()


def _as_ndjson(rows: list[dict[str, Any]]) -> bytes:
    return b"".join(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows)


def _post(server: Server, body: bytes, media_type: str, status: int) -> bytes:
    path = "/equity/batch?prizes=50,30,20" if media_type == NDJSON else "/equity/batch"
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("POST", path, body, {"Content-Type": media_type})
    reply = connection.getresponse()
    if reply.status != status:
        raise RuntimeError(f"The benchmark got a {reply.status}.")
    return reply.read()


def _over_http() -> Results:
    def seconds_for(body: bytes, media_type: str = _JSON, status: int = 200) -> float:
        return seconds_each(_post, [(server, body, media_type, status)])

    def load_and_dump() -> float:
        body = _as_json(_rows(_ROWS))
        reply = json.loads(_post(server, body, _JSON, 200))
        gc.disable()  # Or `json` would pay for walking this process's other objects.
        try:
            return seconds_each(json.loads, [[body]]) + seconds_each(json.dumps, [[reply]])
        finally:
            gc.enable()

    with one_core_server() as server:
        plain, clean, lines, flawed = side_by_side(
            load_and_dump,
            lambda: seconds_for(_as_json(_rows(_ROWS))),
            lambda: seconds_for(_as_ndjson(_rows(_ROWS)), NDJSON),
            lambda: seconds_for(_as_json(_rows(_ROWS, bad_every=100)), status=207),
        )
    for work, ours, other, target in (
        ("50,000 snapshots against json's load and dump", clean, plain, 1),
        ("the same as NDJSON, against JSON", lines, clean, 2),
        ("with 1% bad rows, against none", flawed, clean, 2),
    ):
        yield Ratio(work, ours / other, f"{duration(ours)}; {duration(other)}", at_most=target)


def _through_the_command() -> Results:
    rounds = [[_run_command(rows) for rows in (10**6, 10**7)] for _ in range(3)]
    (small_time, small_peak), (large_time, large_peak) = np.median(rounds, axis=0).tolist()
    work = "10 million rows against 1 million"
    figures = f"{duration(large_time)}; {duration(small_time)}"
    yield Ratio(f"{work}, time", large_time / small_time, figures, at_most=11)
    figures = f"{large_peak / 1e6:.0f} MB; {small_peak / 1e6:.0f} MB"
    yield Ratio(f"{work}, peak memory", large_peak / small_peak, figures, at_most=1.2)


def _parquet_to_parquet() -> Results:
    stacks = fresh_stacks(_PARQUET_ROWS, 9).astype(np.int64)
    numbers = pa.array(np.arange(_PARQUET_ROWS))
    columns = {f"stack_{seat}": column for seat, column in enumerate(stacks.T, start=1)}
    lists = pa.ListArray.from_arrays(np.arange(0, stacks.size + 1, 9), stacks.ravel())
    tables = {
        "columns, whole ids": pa.table({"id": numbers} | columns),
        "lists, text ids": pa.table({"id": numbers.cast(pa.string()), "stacks": lists}),
    }
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "in.parquet")
        for shape, table in tables.items():
            pq.write_table(table, source)
            for prizes in ([50, 30, 20], [30, 20, 14, 10, 8, 6, 5, 4, 3]):
                bare, command, shared = side_by_side(
                    partial(seconds_each, prize_equity, [(stacks, prizes)]),
                    partial(_seconds_on_one_core, source, prizes),
                    partial(_seconds_in_process, source, prizes),
                    rounds=3,
                )
                work = f"2 million Parquet rows ({shape}, {len(prizes)} prizes) against the array"
                figures = f"{duration(command)}; {duration(bare)}"
                yield Ratio(work, command / bare, figures, at_most=3)
                yield Ratio(
                    "The same on every core", command / shared, duration(shared), at_least=1.5
                )


def _ndjson_to_ndjson() -> Results:
    lines = _as_ndjson(_rows(_ROWS)).splitlines(keepends=True) * (10**6 // _ROWS)
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "in.ndjson")).write_bytes(b"".join(lines))
        plain, command = side_by_side(
            partial(seconds_each, lambda: [json.dumps(json.loads(each)) for each in lines], [()]),
            partial(_seconds_in_process, source, [50, 30, 20]),
            rounds=3,
        )
    work = "A million NDJSON rows, against json.loads and dumps alone"
    yield Ratio(work, plain / command, f"{duration(command)}; {duration(plain)}", at_least=3)


def _on_dask() -> Results:
    """The job is made long enough to take a minute without Dask."""
    stacks, prizes = fresh_stacks(10**5, 16), list(range(16, 0, -1))
    table = pa.table({f"stack_{seat}": column for seat, column in enumerate(stacks.T, start=1)})
    with tempfile.TemporaryDirectory() as folder:
        pq.write_table(table, source := Path(folder, "in.parquet"))
        copies = round(60 / _seconds_in_process(source, prizes))
        pq.write_table(pa.concat_tables([table] * copies), source)
        alone = _seconds_in_process(source, prizes)
        clustered = _seconds_in_process(source, prizes, "--scheduler", "local")
    figures = f"{duration(clustered)}; {duration(alone)}"
    yield Ratio(
        "The rate on a local Dask cluster, against none", alone / clustered, figures, at_least=0.8
    )


def _seconds_on_one_core(source: Path, prizes: list[int]) -> float:
    with on_core(0):
        return _seconds_in_process(source, prizes)


def _seconds_in_process(source: Path, prizes: list[int], *options: str) -> float:
    """Time the command in this process, which leaves out its start-up."""
    target, listed = source.with_stem("out"), ",".join(map(str, prizes))
    target.unlink(missing_ok=True)
    started = time.perf_counter()
    result = CliRunner().invoke(
        main, ["batch", str(source), "--out", str(target), "--prizes", listed, *options]
    )
    if result.exit_code:
        raise RuntimeError(f"The benchmark's job failed. {result.stderr}")
    return time.perf_counter() - started


def _run_command(rows: int) -> tuple[float, int]:
    """Return the seconds and the peak bytes of one run, from NDJSON to NDJSON."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.ndjson"), Path(folder, "out.ndjson")
        with source.open("wb") as file:
            file.writelines(_as_ndjson(_rows(_ROWS)) for _ in range(rows // _ROWS))
        command = ["-m", "icmkit", "batch", source, "--out", target, "--prizes", "50,30,20"]
        started = time.perf_counter()
        peak = subprocess.check_output([sys.executable, "-c", _PRINT_PEAK, *command])
        return time.perf_counter() - started, int(peak) * (1 if sys.platform == "darwin" else 1024)


# A child's peak starts at its parent's size, so a small process stands between.
_PRINT_PEAK = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
