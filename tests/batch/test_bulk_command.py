"""`icmkit batch --operation`."""

import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from icmkit import tournament
from icmkit.batch.bulk.answer_columns import RowByRow
from icmkit.batch.operations import BULK_OPERATIONS, OPERATIONS
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.reading.ndjson_files import JsonRows
from icmkit.batch.snapshots import BatchSnapshot
from icmkit.cli import main
from tests.support.batches import as_ndjson, read_ndjson
from tests.support.server import loopback_only

DEALS = [
    tournament.deal(stacks=each, prizes=[70, 30]).to_dict() for each in ([3000, 1000], [2, 1.5, 1])
]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, *more, text=None):
    return CliRunner().invoke(main, ["batch", *command.split(), *more], input=text)


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("name", BULK_OPERATIONS)
def test_any_operation_goes_to_parquet_with_its_whole_result(name):
    (row,) = BULK_OPERATIONS[name].example["requests"]
    rows = [row, row | {"unheard_of": 1}]

    done = run(f"- --out out.parquet --operation {name}", text=as_ndjson(rows))

    good, bad = pq.read_table("out.parquet").to_pylist(maps_as_pydicts="strict")
    expected = json.loads(OPERATIONS[name].example_reply)
    if name == "standings":
        expected["players"] = [each | {"id": str(each["id"])} for each in expected["players"]]
    assert (done.exit_code, good["id"], good["error"], bad["result"]) == (1, "a", None, None)
    assert without_nulls(good["result"]) == without_nulls(expected)
    assert bad["error"].startswith("unknown_field at line 2, unheard_of")


@pytest.mark.parametrize(
    "write",
    [
        lambda: pl.DataFrame({"stacks": [[3000.0, 1000.0], [2.0, 1.5, 1.0]]}).write_parquet(
            "in.parquet"
        ),
        lambda: pd.DataFrame(
            {"stack_2": [1000, 1.5], "stack_1": [3000, 2], "stack_3": [None, 1]}
        ).to_csv("in.csv"),
        lambda: Path("in.csv").write_text(
            "Deals\r\nStack 1;Stack 2;Stack 3\r\n3.000;1.000;\r\n2;1,50;1\r\n"
        ),
        lambda: duckdb.sql(
            "COPY (FROM (VALUES ([3000, 1000]), ([2, 1.5, 1])) t(stacks)) TO 'in.parquet'"
        ),
    ],
)
def test_tables_are_read_as_their_tools_write_them(write):
    write()

    done = run("in.* --out - --operation deal --prizes 70,30")

    assert [each["result"] for each in read_ndjson(done.stdout_bytes)[0]] == DEALS


def test_csv_cells_are_read_as_their_fields_need():
    table = "id,stack_1,stack_2,stack_3,hand_1,hand_2,hand_3,board\n"
    table += "a,5,5,9,22,AA,,Kd9s4h\nb,1.500,5,9,22,AA,,\n"

    good, bad = read_ndjson(
        run("- --in-format csv --out - --operation showdown", text=table).stdout_bytes
    )[0]

    assert (
        good["result"]
        == tournament.showdown(stacks=[5, 5, 9], hands=["22", "AA", None], board="Kd9s4h").to_dict()
    )
    (error,) = bad["problem"]["errors"]
    assert (bad["id"], error["pointer"], error["code"]) == ("b", "#/stacks/0", "ambiguous_number")


def test_kept_columns_keep_their_types(tmp_path):
    columns = {
        "pot": [150, -1],
        "day": [date(2025, 3, 1)] * 2,
        "level": pa.array([4, 5], pa.int8()),
    }
    (tmp_path / "export/event=7").mkdir(parents=True)
    pq.write_table(pa.table(columns), "export/event=7/part.parquet")
    options = (
        "--operation calculators/pot-odds --keep day --keep level --keep event --defaults",
        '{"call": 50}',
    )

    run(f"export --out out.parquet {options[0]}", options[1])
    line = run(
        f"- --out - {options[0]}", options[1], text='{"pot":1,"day":"a","level":0.5,"event":[1]}'
    )

    kept = pq.read_table("out.parquet", columns=["day", "level", "event"])
    assert kept == pa.table(columns).drop_columns("pot").append_column("event", [[7, 7]])
    assert line.stdout.splitlines()[0].endswith('},"day":"a","level":0.5,"event":[1]}')


@pytest.mark.parametrize(
    ("options", "text", "message"),
    [
        ("--operation deals", "", "Did you mean deal?"),
        ("--operation presets", "", "takes no rows"),
        ("--operation deal --group-by hand", "", "cannot group"),
        ("--defaults {}", "", "needs --operation"),
        ("--operation deal --defaults {", "", "--defaults: The JSON breaks"),
        ("--operation deal --keep event", "{}", "No input has a column 'event'"),
        (
            "--operation deal --in-format csv",
            "stack_1,stack_2,prise_1\n3,1,5",
            "'prise_1', is not known",
        ),
        ("--operation deal --in-format csv", "stack_1,stack_3\n3,1", "with no gaps"),
    ],
)
def test_a_job_that_cannot_run_says_why(options, text, message):
    done = run(f"- --out - {options}", text=text)

    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize("file_format", ["ndjson", "csv"])
def test_an_empty_input_gives_an_empty_result(file_format):
    done = run(f"- --in-format {file_format} --out out.parquet --operation deal", text="")

    assert (done.exit_code, pq.read_table("out.parquet").num_rows) == (0, 0)


@pytest.mark.parametrize("options", [[], ["--scheduler", "local"]])
def test_other_processes_give_the_rows_in_order(api, tmp_path, options):
    rows = [{"id": row, "pot": row % 1000, "call": 50} for row in range(25_000)]
    (tmp_path / "in.ndjson").write_bytes(lines := as_ndjson(rows))
    command = ["batch", "in.ndjson", "--out", "-", "--operation", "calculators/pot-odds"]

    with loopback_only() as environment:
        done = subprocess.run(
            [sys.executable, "-m", "icmkit", *command, *options],
            env=environment,
            capture_output=True,
        )

    assert (
        done.stdout == api.post("/batch/calculators/pot-odds", lines, "application/x-ndjson").data
    )
    assert done.returncode == 1


def deal(inputs):
    done = run(f"{inputs} --out - --operation deal --prizes 70,30")
    return read_ndjson(done.stdout_bytes)[0]


@pytest.mark.parametrize("file_format", ["parquet", "csv", "json"])
def test_a_field_that_an_export_is_partitioned_by_is_not_lost(file_format):
    rows = 'FROM (VALUES (0.5, 3), (25.0, 3)) t(round_to, "table")'
    stacks = "3 stack_1, 1 stack_2" if file_format == "csv" else "[3, 1] stacks"
    options = f'FORMAT {file_format}, PARTITION_BY (round_to, "table")'
    duckdb.sql(f"COPY (SELECT {stacks}, * {rows}) TO 'export' ({options})")

    outcomes = deal("export --in-format ndjson")

    amounts = [each["result"]["deals"]["icm"]["amounts"] for each in outcomes]
    assert amounts == [
        tournament.deal(stacks=[3, 1], prizes=[70, 30], round_to=step).deals.icm.amounts
        for step in (0.5, 25)
    ]
    assert amounts[0] != amounts[1]


def test_a_partition_key_may_be_in_its_parts_too():
    pl.DataFrame({"stacks": [[3000, 1000]], "event": [7]}).write_parquet("in", partition_by="event")

    assert deal("in") == [{"result": DEALS[0]}]


@pytest.mark.parametrize(
    "index",
    [
        pd.RangeIndex(2),
        pd.RangeIndex(5, 9, 2, name="hand"),
        pd.Index(["a", "b"], name="hand"),
        pd.Index([7, 3], name="id", dtype="int16"),
        pd.Index([2**64 - 1, 1], name="id", dtype="uint64"),
        pd.Index([date(2025, 3, 1), date(2025, 3, 2)]),
        pd.MultiIndex.from_tuples([(1, 1), (1, 2)]),
    ],
)
def test_parquet_has_the_ids_that_plain_equity_gives_it(index):
    pd.DataFrame({"stack_1": [3, 2], "stack_2": [1, 1]}, index).to_parquet("in.parquet")

    run("in.parquet --out plain.parquet --prizes 70,30")
    done = run("in.parquet --out deals.parquet --prizes 70,30 --operation deal")

    assert done.exit_code == 0
    assert pq.read_table("deals.parquet")["id"] == pq.read_table("plain.parquet")["id"]


def test_an_index_that_is_out_of_date_gets_a_warning():
    table = pa.Table.from_pandas(pd.DataFrame({"stack_1": [3, 2], "stack_2": [1, 1]}))
    pq.write_table(table.slice(1), "in.parquet")

    assert "does not fit its rows" in run("in.parquet --out - --operation deal").stderr


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Total,6,2", "total_row"),
        ("b,1,500,", "cells_may_be_shifted"),
        ("b,3,1,1", "unnamed_column"),
        ('"b,3,1', "invalid_csv"),
        ("9" * 9_000_000, "too_large"),
    ],
    ids=["total", "split number", "spare cell", "open quote", "long line"],
)
def test_a_broken_line_of_csv_fails_alone(line, code):
    Path("in.csv").write_text(f"id,stack_1,stack_2\na,3000,1000\n{line}\nc,3000,1000\n")

    first, broken, last = deal("in.csv")

    assert first["result"] == last["result"] == DEALS[0]
    assert (broken["problem"]["line"], broken["problem"]["errors"][0]["code"]) == (3, code)


def test_csv_has_the_ids_and_kept_cells_that_plain_equity_gives_it():
    Path("in.csv").write_text("id,stack_1,stack_2,fee,code\n1,3,1,1.5,007\n2,3,1,2,12\n")

    outcomes = deal("in.csv --keep fee --keep code")

    cells = [(each["id"], each["fee"], each["code"]) for each in outcomes]
    assert cells == [("1", 1.5, "007"), ("2", 2, "12")]


def test_a_bad_first_row_does_not_put_the_slow_rows_in_one_chunk():
    rows, layout = [{}, *[{"stacks": [5] * 5}] * 20], Layout.of(BatchSnapshot.schema())

    chunks = list(RowByRow("push-fold/solve", {}, "ndjson").cut(layout, JsonRows(rows, range(21))))

    assert [row for chunk in chunks for row in chunk.rows] == rows
    assert max(map(len, chunks)) == 2


def test_a_table_of_players_is_pointed_to_grouping():
    done = run("- --in-format csv --out - --prizes 1", text="id,stack\na,3\n")

    assert "--group-by" in done.stderr


def test_several_files_of_ndjson_are_read_and_a_problem_names_its_own():
    Path("event=7").mkdir()
    Path("event=7/a.ndjson").write_text('{"stacks": [3000, 1000], "event": 7}')
    Path("b.ndjson").write_text("{}")

    good, bad = deal("event=7 b.ndjson")

    assert (good["result"], bad["problem"]["file"]) == (DEALS[0], "b.ndjson")
