import json
import os
import pty
import signal
import subprocess
import sys
from decimal import Decimal
from itertools import product
from uuid import UUID

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from icmkit.cli import main
from tests.support.batches import CSV, NDJSON, as_ndjson, numbered_rows, read_csv, read_ndjson
from tests.support.server import wait_until

ROWS = [
    {"id": "a", "stacks": [3, 1]},
    {"id": "b", "stacks": [1, 0]},
    {"id": "c", "stacks": [1, 1, 1], "prizes": [6, 3]},
]
TABLE = b"id,stack_1,stack_2,stack_3,prize_1,prize_2\na,3,1\nb,1,0\nc,1,1,1,6,3\n"
COMMAND = [sys.executable, "-m", "icmkit", "batch", "--prizes", "70,30"]


def run(source, target, *options):
    arguments = ["batch", str(source), "--out", str(target), "--prizes", "70,30", *options]
    return CliRunner().invoke(main, arguments)


def write_input(path):
    if path.name == "lists.parquet":
        pq.write_table(pa.Table.from_pylist([{"prizes": None} | row for row in ROWS]), path)
    elif path.name == "columns.parquet":
        stacks = {"stack_1": [3, 1, 1], "stack_2": [1, 0, 1], "stack_3": [None, None, 1.0]}
        prizes = {"prize_1": [None, None, Decimal("6.00")], "prize_2": [None, None, "3"]}
        pq.write_table(pa.table({"id": list("abc")} | stacks | prizes), path, row_group_size=2)
    else:
        path.write_bytes(TABLE if path.suffix == ".csv" else as_ndjson(ROWS))
    return path


def read_output(path):
    """Return each row's id, its equities, and whether it failed."""
    if path.suffix == ".ndjson":
        rows = read_ndjson(path.read_bytes())[0]
    else:
        is_csv = path.suffix == ".csv"
        rows = read_csv(path.read_bytes()) if is_csv else pq.read_table(path).to_pylist()
    return [
        (
            row["id"],
            row.get("equities") or [float(row[n]) for n in row if "equity_" in n and row[n]],
            bool(row.get("problem") or row.get("error")),
        )
        for row in rows
    ]


@pytest.mark.parametrize(
    ("source", "target"),
    list(
        product(
            ["in.ndjson", "in.csv", "lists.parquet", "columns.parquet"],
            ["out.ndjson", "out.csv", "out.parquet"],
        )
    ),
)
def test_any_format_goes_to_any_other(tmp_path, source, target):
    result = run(write_input(tmp_path / source), tmp_path / target)

    assert (result.exit_code, result.stderr[:22]) == (1, "2 succeeded, 1 failed.")
    assert read_output(tmp_path / target) == [
        ("a", [60, 40], False),
        ("b", [], True),
        ("c", [3, 3, 3], False),
    ]
    assert {path.name for path in tmp_path.iterdir()} == {source, target}


@pytest.mark.parametrize(("suffix", "media_type"), [(".ndjson", NDJSON), (".csv", CSV)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_command_writes_what_the_service_sends(api, tmp_path, suffix, media_type, encoding):
    source, target = write_input(tmp_path / f"in{suffix}"), tmp_path / f"out{suffix}"
    served = api.post("/equity/batch?prizes=70,30", source.read_bytes(), media_type).data
    source.write_text(source.read_text(), encoding)

    run(source, target)

    assert target.read_bytes() == served


@pytest.mark.parametrize(
    ("source", "target", "options", "message"),
    [
        ("in.csv", "in.csv", [], "replace the input"),
        ("in.csv", "out.xlsx", [], "End it in"),
        ("in.csv", "nowhere/out.csv", [], "no folder"),
        ("in.csv", "out.csv", ["--prizes", "1,2"], "--prizes: 2nd place"),
        ("text.parquet", "out.csv", [], "cannot be read as Parquet"),
    ],
)
def test_a_job_that_cannot_run_says_why(tmp_path, source, target, options, message):
    result = run(write_input(tmp_path / source), tmp_path / target, *options)

    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert [path.name for path in tmp_path.iterdir()] == [source]


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_leaves_the_earlier_output_alone(tmp_path, interruption):
    source, target = tmp_path / "in.ndjson", tmp_path / "out.ndjson"
    source.write_bytes(numbered_rows(1000) * 1000)
    target.write_text("earlier")

    with subprocess.Popen([*COMMAND, source, "--out", target]) as process:
        wait_until(lambda: any(path.stat().st_size for path in tmp_path.glob(".*.partial")))
        process.send_signal(interruption)

    assert process.returncode not in (0, 1)
    assert target.read_text() == "earlier"
    assert len(list(tmp_path.iterdir())) == (3 if interruption == signal.SIGKILL else 2)


def test_a_terminal_gets_a_progress_bar(tmp_path):
    source = tmp_path / "in.ndjson"
    source.write_bytes(numbered_rows(10))
    screen, terminal = pty.openpty()

    subprocess.run([*COMMAND, source, "--out", tmp_path / "out.csv"], stderr=terminal, check=True)

    assert b"100%" in os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize(
    ("ids", "written"),
    [
        ([1e10, None], ["10000000000", None]),
        ([b"a", b"\xff"], ["a", "ff"]),
        (pa.array([UUID(int=1).bytes] * 2, pa.uuid()), [str(UUID(int=1))] * 2),
        ([2**60 + 1, 7], [2**60 + 1, 7]),
    ],
)
def test_parquet_ids_come_back(tmp_path, ids, written):
    pq.write_table(pa.table({"id": ids, "stacks": [[3, 1]] * 2}), tmp_path / "in.parquet")

    run(tmp_path / "in.parquet", tmp_path / "out.parquet")

    assert pq.read_table(tmp_path / "out.parquet")["id"].to_pylist() == written


@pytest.mark.parametrize(
    "index", ["__index_level_0__", {"kind": "range", "start": 5, "stop": 9, "step": 2}]
)
def test_the_index_of_pandas_serves_as_the_id(tmp_path, index):
    columns = {"stacks": [[3, 1]] * 2} | ({index: [5, 7]} if isinstance(index, str) else {})
    metadata = {"pandas": json.dumps({"index_columns": [index]})}
    pq.write_table(pa.table(columns, metadata=metadata), tmp_path / "in.parquet")

    run(tmp_path / "in.parquet", tmp_path / "out.ndjson")

    assert [row[0] for row in read_output(tmp_path / "out.ndjson")] == [5, 7]


def test_a_repeated_parquet_column_is_refused(tmp_path):
    pq.write_table(pa.table([[[3, 1]]] * 2, names=["stacks"] * 2), tmp_path / "in.parquet")

    result = run(tmp_path / "in.parquet", tmp_path / "out.csv")

    assert (result.exit_code, "repeats stacks" in result.stderr) == (2, True)


def test_a_failed_row_keeps_its_id_and_does_not_widen_the_table(tmp_path):
    (tmp_path / "in.ndjson").write_bytes(as_ndjson([{"id": 7.0, "stacks": [0] * 500}, ROWS[0]]))

    run(tmp_path / "in.ndjson", tmp_path / "out.csv")

    failed, _ = read_csv((tmp_path / "out.csv").read_bytes())
    assert (failed["id"], len(failed)) == ("7", 5)
