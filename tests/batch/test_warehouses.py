"""Files as warehouses export them, written here to match their documentation."""

import csv
import json
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from icmkit.cli import main

JOIN = "players.parquet --group-by hand --prizes-from pay.csv --on event"
TEN = datetime(2025, 3, 1, 10)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(options, out="out.ndjson"):
    return CliRunner().invoke(main, ["batch", *options.split(), "--out", out])


def rows_of(options):
    done = run(options)
    assert done.exit_code < 2, done.stderr
    rows = map(json.loads, Path("out.ndjson").read_text().splitlines())
    return [row for row in rows if "summary" not in row]


@pytest.mark.parametrize("mode", ["--keep until", "--keep until --operation deal", "--group-by id"])
def test_sparks_times_come_out_as_they_went_in(mode):
    times = [datetime(9999, 12, 31), datetime(1, 1, 1, 0, 0, 0, 123456)]
    stacks = {"stack": [3, 1]} if "group" in mode else {"stacks": [[3, 1]] * 2}
    table = pa.table({"id": [1, 1], **stacks, "until": times})
    pq.write_table(table, "in.parquet", use_deprecated_int96_timestamps=True, store_schema=False)

    run(f"in.parquet --prizes 8 {mode}", "out.parquet")

    kept = pq.read_table("out.parquet")["until"]
    assert (kept.type, kept.to_pylist()) == (pa.timestamp("us"), times)
    assert rows_of(f"in.parquet --prizes 8 {mode}")[0]["until"].startswith("9999-12-31")


@pytest.mark.parametrize("null", ["\\N", "\\\\N", '"\\N"'])
def test_a_null_mark_is_no_key_and_no_value(null):
    Path("in.csv").write_text(f"event|hand|stack\n1|7|3\n1|7|1\n2|{null}|5\n2|{null}|5\n")
    Path("pay.csv").write_text("event|place|prize\n1|1|8\n2|1|8\n")

    rows = rows_of("in.csv --group-by hand --prizes-from pay.csv --on event")

    assert [(row["hand"], row["equity"]) for row in rows] == [(7, 6), (7, 2), *[(None, None)] * 2]
    assert "The key is missing" in rows[2]["error"]


@pytest.mark.parametrize(
    ("stored", "written"),
    [
        *(
            (pa.array([TEN], pa.timestamp("us", zone)), text)
            for zone in (None, "UTC", "America/Los_Angeles")
            for text in (
                "2025-03-01 10:00:00 UTC",
                "2025-03-01 02:00:00.000 -0800",
                "2025-03-01 10:00:00.000 Z",
                "2025-03-01T10:00:00.000Z",
                "2025-03-01 11:00:00+01",
            )
        ),
        (pa.array([TEN.replace(microsecond=120_000, tzinfo=UTC)]), "2025-03-01 10:00:00.12 UTC"),
        (pa.array([datetime(9999, 12, 31, 8)]), "9999-12-31 00:00:00 -0800"),
        (pa.array([True]), "t"),
        (pa.array([False]), "f"),
        (pa.array([Decimal(0)], pa.decimal128(38, 9)), "0"),
        (pa.array([0]), "0E-9"),
        (pa.array([Decimal("1.5")], pa.decimal128(38, 9)), "1.50"),
    ],
    ids=lambda each: each if isinstance(each, str) else str(each.type),
)
def test_a_key_matches_however_it_is_written(stored, written):
    players = {"event": pa.concat_arrays([stored] * 2), "hand": [1, 1], "stack": [3, 1]}
    pq.write_table(pa.table(players), "players.parquet")
    Path("pay.csv").write_text(f"event,place,prize\n{written},1,8\n")

    assert [row["equity"] for row in rows_of(JOIN)] == [6, 2]


def test_keys_that_are_text_keep_their_last_zero():
    Path("in.csv").write_text("hand,stack\n1.1,3\n1.1,1\n1.10,1\n1.10,1\n")

    assert [row["equity"] for row in rows_of("in.csv --group-by hand --prizes 8")] == [6, 2, 4, 4]


@pytest.mark.parametrize("operation", ["", "--operation equity"])
@pytest.mark.parametrize("name", ["in.parquet", "text.parquet", "in.ndjson", "in.csv"])
def test_snowflakes_capitals_and_arrays_are_read(name, operation):
    row = {"ID": "a", "STACKS": [3, 1], "PRIZES": [8], "EVENT": 7, "LEVEL": 2}
    as_text = row | {"STACKS": "[\n  3,\n  1\n]", "PRIZES": "{8}"}
    pq.write_table(pa.Table.from_pylist([row]), "in.parquet")
    pq.write_table(pa.Table.from_pylist([as_text]), "text.parquet")
    Path("in.ndjson").write_text(json.dumps(row))
    with Path("in.csv").open("w", newline="") as file:
        csv.writer(file).writerows([as_text, as_text.values()])

    [read] = rows_of(f"{name} --keep event,level {operation}")

    equities = read.get("equities") or [each["equity"] for each in read["result"]["players"]]
    assert (read["id"], equities, read["event"], read["level"]) == ("a", [6, 2], 7, 2)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (r'"say \"hi\", Bo"', 'say "hi", Bo'),
        (r'"{\"a\":\"b\",\"c\":\"\\\"}"', '{"a":"b","c":"\\"}'),
        (r'"5\""', '5"'),
        (r'"C:\hands\"', "C:\\hands\\"),
        (r'"a\"", b"', 'a\\", b'),
    ],
)
def test_a_quote_is_escaped_as_spark_does_it_or_as_others_do(cell, text):
    Path("in.csv").write_text(f"note,hand,stack\n{cell},1,3\nplain,1,1\n")

    assert [row["note"] for row in rows_of("in.csv --group-by hand --prizes 8")] == [text, "plain"]


@pytest.mark.parametrize("lines", [200, 150_000])
def test_a_long_cell_of_many_lines_is_one_cell(lines):
    note = "Ann folds, and Bo wins.\n" * lines + "End"
    Path("in.csv").write_text("id,stack_1,stack_2,note\n" + f'a,3,1,"{note}"\n' * 2)

    assert [row["note"] for row in rows_of("in.csv --prizes 8 --keep note")] == [note] * 2


def test_the_rows_between_two_stray_quotes_are_not_one_cell():
    Path("in.csv").write_text('id,stack_1,stack_2\n"a,3,1\n' + "b,3,1\n" * 500 + 'c",3,1\n')

    assert ["problem" in row for row in rows_of("in.csv --prizes 8")] == [True] + [False] * 501


@pytest.mark.parametrize(
    ("stacks", "equities"), [(("3.000", "1.000"), [6, 2]), (("1.500", "500"), None)]
)
def test_a_point_before_three_digits_is_read_alike_in_every_mode(stacks, equities):
    Path("wide.csv").write_text(f"stack_1,stack_2\n{','.join(stacks)}\n")
    Path("long.csv").write_text("hand,stack\n" + "".join(f"1,{each}\n" for each in stacks))

    [plain], [asked] = (
        rows_of(f"wide.csv --prizes 8 {each}") for each in ("", "--operation equity")
    )
    grouped = rows_of("long.csv --prizes 8 --group-by hand")

    assert plain.get("equities") == equities
    players = asked.get("result", {}).get("players", [])
    assert [each["equity"] for each in players] == (equities or [])
    assert [row["equity"] for row in grouped] == (equities or [None, None])
    assert equities or all("ambiguous_number" in str(each) for each in (plain, asked, grouped))


def test_any_operation_writes_csv():
    Path("in.ndjson").write_text('{"stacks": [3, 1]}\n{"stacks": [3]}\n{"stacks": [2, 1, 1]}\n')

    run("in.ndjson --operation deal --prizes 8", "out.csv")

    two, bad, three = csv.DictReader(Path("out.csv").read_text().splitlines())
    amounts = [f"deals.icm.amounts_{player}" for player in (1, 2, 3)]
    assert [[row[name] for name in amounts] for row in (two, three)] == [
        ["6.0", "2.0", ""],
        ["4.0", "2.0", "2.0"],
    ]
    assert bad["error"].startswith("wrong_count at line 2")
