"""Every format and every runner gives the same rows. `/equity`, row by row, is the oracle."""

import csv
import io
import json
from itertools import product
from random import Random

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from icmkit import batch, icm
from icmkit.batch import job
from icmkit.cli import main
from icmkit.core import processes
from icmkit.errors import InputError

PRIZES, FORMATS, SEATS = [50, 30, 20], ("csv", "ndjson", "parquet"), 6


def draw_rows(seed):
    random = Random(seed)
    amounts = [1, 7, 2.5, 1250, 0.125, 10**9] * 20 + [0, -3]
    return [
        {
            "id": f"row {at}",
            "stacks": random.choices(amounts, k=random.randint(1, SEATS)),
            "note": random.choice(["plain", 'a "b", c', "two\nlines", "é", None]),
        }
        for at in range(300)
    ]


def expect(row):
    try:
        equities = [each.equity for each in icm.equity(stacks=row["stacks"], prizes=PRIZES).players]
    except InputError as error:
        return row["id"], error.faults[0].code, row["note"]
    return row["id"], equities, row["note"]


def save(rows, path):
    if path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(rows), path, row_group_size=70)
    elif path.suffix == ".ndjson":
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    else:
        with path.open("w", newline="", encoding="utf-8") as file:
            heading = ["id", *(f"stack_{seat + 1}" for seat in range(SEATS)), "note"]
            cells = (
                [row["id"], *(row["stacks"] + [""] * SEATS)[:SEATS], row["note"]] for row in rows
            )
            csv.writer(file).writerows([heading, *cells])


def load(path):
    if path.suffix == ".parquet":
        rows = pq.read_table(path).to_pylist()
    elif path.suffix == ".ndjson":
        rows = list(map(json.loads, path.read_text("utf-8").splitlines()[:-1]))
    else:
        rows = csv.DictReader(io.StringIO(path.read_text("utf-8")))
    return [(row["id"], read_outcome(row), row["note"] or None) for row in rows]


def read_outcome(row):
    if row.get("problem") or row.get("error"):
        return row["problem"]["errors"][0]["code"] if "problem" in row else row["error"].split()[0]
    if "result" in row:
        return [each["equity"] for each in row["result"]["players"]]
    cells = (value for name, value in row.items() if "equity_" in name or name.endswith(".equity"))
    return row.get("equities") or [float(each) for each in cells if each not in ("", None)]


def run_all(tmp_path, seed, *options, pairs=None):
    rows = draw_rows(seed)
    for source, target in pairs or product(FORMATS, FORMATS):
        save(rows, path := tmp_path / f"in.{source}")
        out = tmp_path / f"out.{target}"
        arguments = [path, "--out", out, "--prizes", "50,30,20", "--keep", "note", *options]

        done = CliRunner().invoke(main, ["batch", *map(str, arguments)])

        assert done.exit_code == 1, done.stderr
        assert load(out) == list(map(expect, rows)), (source, target)


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(job, "_BLOCK_BYTES", 1500)


@pytest.mark.parametrize("operation", [[], ["--operation", "equity"]], ids=["at once", "by row"])
@pytest.mark.parametrize(("seed", "cores"), [(0, 1), (1, 2)])
def test_every_format_gives_the_same_rows(tmp_path, monkeypatch, seed, cores, operation):
    monkeypatch.setattr(processes, "cpu_count", lambda: cores)

    run_all(tmp_path, seed, *operation)


@pytest.mark.parametrize("runner", [[], ["--scheduler", "local"]], ids=["processes", "dask"])
def test_every_runner_gives_the_same_rows(tmp_path, monkeypatch, runner):
    monkeypatch.setattr(processes, "cpu_count", lambda: 2)
    monkeypatch.setattr(processes, "_SECONDS_ALONE", 0)
    monkeypatch.setattr(job, "_CSV_BYTES_FOR_PROCESSES", 0)

    run_all(tmp_path, 2, *runner, pairs=[("csv", "parquet")])
    run_all(tmp_path, 3, *runner, "--operation", "equity", pairs=[("parquet", "csv")])


def test_python_and_http_give_the_same_rows(api):
    rows = [row | {"note": None} for row in draw_rows(4)]
    snapshots = [{"id": row["id"], "stacks": row["stacks"]} for row in rows]
    lines = "\n".join(map(json.dumps, snapshots))

    listed = batch.equity(snapshots=snapshots, prizes=PRIZES).to_dict()["results"]
    streamed = api.post("/equity/batch?prizes=50,30,20", lines, "application/x-ndjson").text

    for results in (listed, map(json.loads, streamed.splitlines()[:-1])):
        assert [(each["id"], read_outcome(each), None) for each in results] == [*map(expect, rows)]


@pytest.mark.parametrize(
    "odd",
    [
        '{"id":"b","stacks":[3,1]}{"id":"c","stacks":[3,1]}',
        '{"id":"b","stacks":[3,1],"stacks":[1,1]}',
        '{"id":"b","stacks":[3,NaN]}',
        '{"id":"b","stacks":[3,true]}',
        '{"id":"b","stacks":[3,null]}',
        '{"id":"b","stacks":[3,1],"prize":null}',
        '{"id":"\\ud800","stacks":[3,1]}',
    ],
)
def test_a_line_that_arrow_would_take_otherwise_fails_alone(api, odd):
    good = '{"id":"2025-03-01","stacks":[3,1]}\n'

    reply = api.post(
        "/equity/batch?prizes=8", f"{good * 41}{odd}\n{good * 40}", "application/x-ndjson"
    )

    *rows, summary = map(json.loads, reply.text.splitlines())
    assert (summary["summary"]["failed"], rows.pop(41)["problem"]["line"]) == (1, 42)
    assert rows == [{"id": "2025-03-01", "equities": [6, 2]}] * 81
