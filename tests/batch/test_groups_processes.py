"""`--group-by` as a real process: on a Dask cluster that keeps to loopback, and interrupted."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import icmkit
from tests.support.server import loopback_only, wait_until

COMMAND = [sys.executable, "-m", "icmkit", "batch", "in", "--group-by", "hand"]
JOIN = ["--prizes-from", "payouts.csv", "--on", "event"]


@pytest.fixture
def start(tmp_path):
    random = np.random.default_rng(0)
    hands = random.integers(0, 150_000, 700_000)
    rows = {"event": hands % 4, "hand": hands, "stack": random.integers(0, 5000, len(hands))}
    frame = pd.DataFrame(rows).astype({"hand": "Int64", "stack": "Int64"})
    frame.loc[::5000, ["hand", "stack"]] = None
    frame.assign(day=frame.index % 3).to_parquet(tmp_path / "in", partition_cols=["day"])
    (tmp_path / "in/late.csv").write_text("event,hand,stack\n1,0,5\n1,1,7.5\n")
    (tmp_path / "payouts.csv").write_text("event,place,prize\n0,1,9\n1,1,7\n1,2,3\n2,2,5\n")
    with loopback_only() as environment:
        environment["PYTHONPATH"] += f"{os.pathsep}{Path(icmkit.__file__).parents[1]}"
        yield lambda *options: subprocess.Popen([*COMMAND, *options], cwd=tmp_path, env=environment)
    assert list(tmp_path.glob(".*")) == []


@pytest.mark.parametrize("prizes", [JOIN, ["--prizes", "50,30,20"]], ids=["joined", "shared"])
def test_a_cluster_gives_the_same_bytes(start, tmp_path, prizes):
    assert start(*prizes, "--out", "alone.parquet").wait(300) == 1
    assert start(*prizes, "--out", "dask.parquet", "--scheduler", "local").wait(300) == 1

    assert (tmp_path / "dask.parquet").read_bytes() == (tmp_path / "alone.parquet").read_bytes()
    assert pd.read_parquet(tmp_path / "dask.parquet")["equity"].count() > 300_000


@pytest.mark.parametrize(
    ("sign", "options"),
    [
        (".groups*/players*", []),
        (".groups*/results*", []),
        (".out*", []),
        (".groups*/players*", ["--scheduler", "local"]),
    ],
    ids=["reading", "grouping", "writing", "on dask"],
)
def test_an_interrupted_job_leaves_nothing(start, tmp_path, sign, options):
    with start(*JOIN, "--out", "out.csv", *options) as job:
        wait_until(lambda: any(tmp_path.glob(sign)), 300)
        job.send_signal(signal.SIGTERM)

        assert job.wait(60) == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "payouts.csv"]


def test_a_job_whose_terminal_closes_leaves_nothing(start, tmp_path):
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may run under nohup.
    with start(*JOIN, "--out", "out.csv") as job:
        signal.signal(signal.SIGHUP, before)
        wait_until(lambda: any(tmp_path.glob(".groups*/players*")), 300)
        job.send_signal(signal.SIGHUP)

        assert job.wait(60) == 2
