"""`icmkit batch --group-by`, on files that real tools write, against a plain loop."""

import gzip
import json
import uuid
from collections import defaultdict
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import dask.dataframe as dd
import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from icmkit.cli import main
from icmkit.icm import prize_equity
from tests.support.batches import read_csv

PAYOUTS = {7: [50, 30, 20], 8: [100.5], 9: list(range(30, 0, -1))}
JOIN = "--prizes-from payouts.csv --on event"
CLEAN = "hand,player,stack\n007,Zoë,1500.5\n7,b,1000\n007,c,12000\n7,d,3000\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "it's [a]=1").mkdir()
    monkeypatch.chdir(folder)
    rows = [f"{e},{at},{p}\n" for e, ps in PAYOUTS.items() for at, p in enumerate(ps, start=1)]
    Path("payouts.csv").write_text("event,place,prize\n" + "".join(reversed(rows)))
    yield
    assert list(folder.glob(".*")) == []


def run(arguments, code=0, **named):
    result = CliRunner().invoke(main, ["batch", *arguments.split()], **named)
    assert result.exit_code == code, result.output
    return result


def value_csv(text, options="--prizes 8", code=0):
    Path("in.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    run(f"in.csv --out out.csv --group-by hand {options}", code)
    return read_csv(Path("out.csv").read_bytes())


def codes(rows):
    return [(row["error"] or "").split(" ")[0].rstrip(":") for row in rows]


def players(hands=60):
    random = np.random.default_rng(0)
    hand = random.permutation(
        np.repeat(np.arange(hands), np.r_[40, random.integers(2, 10, hands)[1:]])
    )
    stack = random.integers(4, 10**5, len(hand)) / 4
    return pd.DataFrame(
        {"n": range(len(hand)), "event": 9 - hand % 3, "hand": hand, "stack": stack}
    )


def assert_as_a_loop_gives(rows):
    hands = defaultdict(list)
    for row in rows:
        hands[row["hand"]].append(row)
    for hand in hands.values():
        expected = prize_equity([row["stack"] for row in hand], PAYOUTS[int(hand[0]["event"])])
        assert [row["equity"] for row in hand] == expected.tolist()


def by_duckdb(frame, options):
    duckdb.execute(f"COPY (FROM frame) TO 'in' ({options})")


WRITERS = {
    "pandas hive": lambda frame: frame.to_parquet("in", partition_cols=["event"]),
    "pandas csv": lambda frame: frame.to_csv("in.csv.gz"),
    "pandas json": lambda frame: frame.to_json("in.jsonl", orient="records", lines=True),
    "polars hive": lambda frame: pl.DataFrame(frame).write_parquet("in", partition_by="event"),
    "polars csv": lambda frame: pl.DataFrame(frame).write_csv("in.csv"),
    "polars json": lambda frame: pl.DataFrame(frame).write_ndjson("in.ndjson"),
    "duckdb hive": lambda frame: by_duckdb(frame, "FORMAT parquet, PARTITION_BY (event)"),
    "duckdb csv": lambda frame: by_duckdb(frame, "FORMAT csv, PARTITION_BY (event)"),
    "dask parquet": lambda frame: dd.from_pandas(frame, 12).to_parquet("in"),
    "dask csv": lambda frame: dd.from_pandas(frame, 3).to_csv("in/*.csv"),
}
READERS = {
    "parquet": [pd.read_parquet, pl.read_parquet, duckdb.read_parquet, dd.read_parquet],
    "csv": [pd.read_csv, pl.read_csv, duckdb.read_csv, dd.read_csv],
    "ndjson": [
        lambda path: pd.read_json(path, lines=True, precise_float=True),
        pl.read_ndjson,
        duckdb.read_json,
        lambda path: dd.read_json(path, precise_float=True),
    ],
}


@pytest.mark.parametrize("suffix", READERS)
@pytest.mark.parametrize("tool", WRITERS)
def test_what_one_tool_writes_is_valued_for_all_to_read(tool, suffix):
    frame = players()
    WRITERS[tool](frame)

    run(f"in* --out out.{suffix} --group-by hand {JOIN}")

    for read in READERS[suffix]:
        table = read(f"out.{suffix}")
        rows = pa.table(table.compute() if isinstance(table, dd.DataFrame) else table).to_pylist()
        assert_as_a_loop_gives(rows)
        kept = [{name: row[name] for name in frame} for row in rows]
        if "hive" in tool or tool == "duckdb csv":
            kept.sort(key=lambda row: row["n"])
        assert kept == frame.to_dict("records")


def test_groups_and_payouts_may_span_many_batches():
    frame = players(30_000).assign(event=lambda rows: rows["hand"])
    frame.to_parquet("in.parquet", row_group_size=9000)
    events = np.arange(30_000).repeat(3)
    places = np.tile([1, 2, 3], 30_000)
    pd.DataFrame({"event": events, "place": places, "prize": events / places}).to_csv("pay.csv")

    run("in.parquet --out out.parquet --group-by hand --prizes-from pay.csv --on event")

    valued = pd.read_parquet("out.parquet")
    pd.testing.assert_frame_equal(valued[list(frame)], frame)
    stacks, equities = valued["stack"].to_numpy(), valued["equity"].to_numpy()
    for hand, rows in valued.groupby("hand").indices.items():
        assert (equities[rows] == prize_equity(stacks[rows], [hand, hand / 2, hand / 3])).all()


def test_columns_keep_their_types():
    columns = {
        "hand": pa.array([uuid.UUID(int=1).bytes] * 2, pa.uuid()),
        "stack": [Decimal("0.3"), Decimal("0.1")],
        "seat": pa.array([None, 2**64 - 1], pa.uint64()),
        "at": pa.array([1, 2], pa.timestamp("ns", "Europe/Paris")),
        "took": pa.array([1, 2], pa.duration("s")),
        "room": pa.array(["a", "b"]).dictionary_encode(),
        "name": pa.array(["a", None], pa.string_view()),
        "cards": [["As"], None],
        "more": [{"on": date(2024, 1, 2)}, None],
        "raw": [b"\xff", b"a"],
    }
    pq.write_table(pa.table(columns), "in.parquet")

    for suffix in READERS:
        run(f"in.parquet --out out.{suffix} --group-by hand --prizes 8")

    assert pq.read_table("out.parquet").select(list(columns)) == pq.read_table("in.parquet")
    assert pq.read_table("out.parquet")["equity"].to_pylist() == list(prize_equity([0.3, 0.1], [8]))
    assert read_csv(Path("out.csv").read_bytes())[0]["more"] == '{"on":"2024-01-02"}'
    assert json.loads(Path("out.ndjson").read_text().split("\n")[1])["seat"] == 2**64 - 1


@pytest.mark.parametrize("index", [pd.RangeIndex(5, 9, 2, name="n"), pd.Index(["x", "y"])])
def test_pandas_keeps_its_index(index):
    frame = pd.DataFrame({"hand": 1, "stack": [3, 1], "seat": pd.array([1, None], "Int8")}, index)
    frame.to_parquet("in.parquet")

    run("in.parquet --out out.parquet --group-by hand --prizes 8")

    valued = pd.read_parquet("out.parquet").reset_index()
    pd.testing.assert_frame_equal(valued[list(frame.reset_index())], frame.reset_index())


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        (7, "7"),
        (7, "7.0"),
        (1e15, "1000000000000000"),
        (Decimal("70.00"), "70"),
        (2**62 + 1, str(2**62 + 1)),
        (date(2024, 1, 2), "2024-01-02"),
        (datetime(2024, 1, 2), "2024-01-02"),
        (datetime(2024, 1, 2, 3, 4, 50), "2024-01-02 03:04:50"),
    ],
)
def test_keys_match_across_files_and_types(typed, text):
    pq.write_table(pa.table({"event": [typed], "hand": [typed], "stack": [3]}), "a.parquet")
    Path("b.csv").write_text(f"stack,hand,event,note\n1,{text},{text},x\n")
    Path("payouts.csv").write_text(f"Event;Place;Prize (€)\n{text};1;8,00 €\n")

    run(f"a.parquet b.csv --out out.parquet --group-by hand {JOIN}")

    valued = pq.read_table("out.parquet").select(["equity", "note"])
    assert valued.to_pydict() == {"equity": [6, 2], "note": [None, "x"]}


def test_keys_may_have_several_columns():
    Path("pay.csv").write_text('a,hand,place,prize\n"x,y",z,1,8\nx,"y,z",1,4\n')
    text = 'a,hand,stack\n"x,y",z,3\nx,"y,z",1\n"x,y",z,1\nx,"y,z",3\n'

    rows = value_csv(text, "--group-by a --prizes-from pay.csv --on a,hand")

    assert [row["equity"] for row in rows] == ["6.0", "1.0", "2.0", "3.0"]


@pytest.mark.parametrize(
    ("rows", "payouts", "code"),
    [
        ("x,1,5\nx,1,-1", "1,1,9", "negative"),
        ("x,1,5\nx,1,0", "1,1,9", "not_positive"),
        ("x,1,5\nx,1", "1,1,9", "blank"),
        ("x,1,ten\nx,1,5", "1,1,9", "not_a_number"),
        ("x,1,1.500\nx,1,5", "1,1,9", "ambiguous_number"),
        ("x,1,5", "1,1,9", "wrong_count"),
        (",1,5\nNULL,1,5", "1,1,9", "required"),
        ("x,,5\nx,1,5", "1,1,9", "required"),
        ("x,2,5\nx,2,5", "1,1,9", "required"),
        ("x,1,5\nx,7,5", "1,1,9", "conflicting_fields"),
        ("x,1,5\nx,1,5", "1,1,9\n1,3,5", "place_gap"),
        ("x,1,5\nx,1,5", "1,1,9\n1,1,9", "duplicate_place"),
        ("x,1,5\nx,1,5", "1,1,9\n1,2,8\n1,3,10", "prizes_increase"),
        ("x,1,5\nx,1,5", "1,1,9\n1,1.5,5", "not_an_integer"),
        ("x,1,5\nx,1,5", "1,1,9\n1,2,", "blank"),
    ],
)
def test_a_bad_group_has_a_problem_on_each_row_and_spoils_no_other(rows, payouts, code):
    Path("payouts.csv").write_text(f"event,place,prize\n7,1,8\n{payouts}\n")
    count = len(rows.split("\n"))

    valued = value_csv(f"hand,event,stack\na,7,3\n{rows}\na,7,1\n", JOIN, code=1)

    assert codes(valued) == ["", *[code] * count, ""]
    assert [row["equity"] for row in valued] == ["6.0", *[""] * count, "2.0"]


def test_a_problem_names_the_cell_at_fault():
    rows = value_csv("hand,stack\na,3\n\na,ten\n", code=1)

    assert [row["stack"] for row in rows] == ["3", "ten"]
    assert rows[0]["error"].startswith("not_a_number at line 4 of in.csv, stack: 'ten'")


def test_a_group_past_the_limit_fails_whole():
    hands = np.r_[0, 0, np.ones(200_001, int), 2, 2]
    pq.write_table(pa.table({"hand": hands, "stack": hands + 1}), "in.parquet")

    run("in.parquet --out out.parquet --group-by hand --prizes 8", 1)

    valued = pd.read_parquet("out.parquet")
    assert valued["equity"].notna().tolist() == (hands != 1).tolist()
    assert valued["error"].nunique() == 1


def test_the_worksheet_rules_apply():
    text = "hand,stack\na,1\na,1\na,2\nb,1\nb,1\nc,0.125\nc,1\nc,1\n"

    rows = value_csv(text, "--prizes 8,0,0 --rules worksheet", code=1)

    assert codes(rows) == [""] * 3 + ["wrong_count"] * 2 + ["too_many_decimals"] * 3


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        gzip.compress(CLEAN.encode("cp1252")),
        "Stack report\n\n" + CLEAN.replace(",", " , ").replace("\n", ",,\n,,\n"),
        'hand;player;stack\n"007";Zoë;1.500,50\n7;b;1.000\n007;c;12k\n7;d;3 000',
    ],
    ids=["excel", "unicode text", "gzip", "title and padding", "european"],
)
def test_csv_as_people_save_it_is_read_as_a_clean_one(saved):
    expected = value_csv(CLEAN)

    assert value_csv(saved) == expected
    assert [(row["hand"], row["equity"]) for row in expected[1::2]] == [("7", "2.0"), ("7", "6.0")]
    assert expected[0]["hand"] == "007"


@pytest.mark.parametrize(("mark", "stack"), [(".", "1.5"), (",", "1500")])
def test_the_decimal_mark_settles_an_ambiguous_number(mark, stack):
    rows = value_csv("hand,stack\na,1.500\na,2\n", f"--prizes 8 --decimal-mark {mark}")

    assert rows[0]["stack"] == stack


def test_text_stays_text_in_a_spreadsheet():
    rows = value_csv('hand,stack,@name,net\n=1+1,3,"a\n""b"";",-1.5\n=1+1,1,-2+3,-2\n')

    cells = [(row["hand"], row["'@name"], row["net"]) for row in rows]
    assert cells == [("'=1+1", 'a\n"b";', "-1.5"), ("'=1+1", "'-2+3", "-2")]


def test_ndjson_rows_pass_through_a_pipe_as_they_are():
    lines = ['{"hand": 1, "stack": "3", "x": 1e999}', '{"stack": 1, "hand": "1", "x": [{}]}']
    lines += ['{"hand": 2, "stack": 1.5}', '{"hand": 2, "stack": true}']

    written = run("- --out - --group-by hand --prizes 8", 1, input="\n\n".join(lines)).stdout

    assert [line.partition(',"equity"')[0] + "}" for line in written.splitlines()] == lines
    assert [json.loads(line)["equity"] for line in written.splitlines()] == [6, 2, None, None]


@pytest.mark.parametrize("suffix", READERS)
@pytest.mark.parametrize("source", ["nothing.csv", "header.csv", "in.ndjson", "in.parquet"])
def test_empty_input_gives_an_empty_result(source, suffix):
    Path(source).write_text("event,hand,stack\n" if source == "header.csv" else "")
    if source == "in.parquet":
        players()[:0].to_parquet(source)

    run(f"{source} --out out.{suffix} --group-by hand {JOIN}")

    table = READERS[suffix][0](f"out.{suffix}")
    assert len(table) == 0
    assert suffix == "ndjson" or {"hand", "stack", "equity"} <= set(table)


@pytest.mark.parametrize(
    ("name", "text", "options", "message"),
    [
        ("in.csv", "hand,stack,Equity\n", "--prizes 8", "column Equity already"),
        ("in.ndjson", '{"hand":1,"stack":1,"equity":1}', "--prizes 8", "column equity already"),
        ("in.csv", "hand,chips\na,1\n", "--prizes 8", "in.csv: There is no column 'stack'"),
        ("in.ndjson", '{"game":1,"stack":1}', "--prizes 8", "no column 'hand'"),
        ("in.csv", "hand,stack,stack\n", "--prizes 8", "Two columns"),
        ("in.csv", "1,2\n", "--prizes 8", "No header"),
        ("in.csv", "hand,stack\na,1,500\n", "--prizes 8", "group of line 2 cannot be told"),
        ("in.csv", 'hand,stack\n"a,1\n', "--prizes 8", "group of line 2 cannot be told"),
        ("in.ndjson", '\n{"hand":1,"st', "--prizes 8", "group of line 2 cannot be told"),
        ("in.parquet", "PAR1", "--prizes 8", "cannot be read as Parquet"),
        ("in.csv", CLEAN, "", "no prizes"),
        ("in.csv", CLEAN, "--prizes-from payouts.csv", "go together"),
        ("in.csv", CLEAN, f"--prizes 8 {JOIN}", "not both"),
        ("in.csv", CLEAN, "--prizes 8 --memory 100MB", "768MiB or more"),
        ("in.csv", CLEAN, "--prizes 8 --memory lots", "such as 2GiB"),
        ("in.csv", CLEAN, "--prizes 8 --places 2", "--places"),
    ],
)
def test_a_job_that_cannot_be_done_writes_nothing(name, text, options, message):
    Path(name).write_text(text, "utf-8")

    assert message in run(f"{name} --out out.csv --group-by hand {options}", 2).output
    assert not Path("out.csv").exists()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("pay.csv", "event,place,prize\n7,1,8\n,2,4\n", "line 3 of pay.csv, event"),
        ("pay.ndjson", '{"event":7,"place":1,"amount":8}', "no column 'prize'"),
    ],
)
def test_payouts_that_cannot_be_told_apart_stop_the_job(name, text, message):
    Path(name).write_text(text)
    players().to_csv("in.csv")

    options = f"--group-by hand --prizes-from {name} --on event"
    assert message in run(f"in.csv --out out.csv {options}", 2).output


def test_the_payouts_are_never_replaced():
    players().to_csv("in.csv")

    assert "replace" in run(f"in.csv --out payouts.csv --group-by hand {JOIN}", 2).output


def test_options_of_groups_need_a_group():
    players().to_csv("in.csv")

    assert "--group-by" in run(f"in.csv --out out.csv {JOIN}", 2).output


@pytest.mark.parametrize(
    "key",
    [
        "timestamp '2025-03-01 19:30:00'",
        "timestamp '2025-03-01 19:30:00.25'",
        "timestamptz '2025-03-01 19:30:00+01'",
        "7::decimal(9, 2)",
        "true",
    ],
)
def test_a_key_is_the_same_whichever_tool_spells_it(key):
    Path("in").mkdir()
    duckdb.sql(f"select {key} as hand, 5 as stack").write_parquet("in/0.parquet")
    duckdb.read_parquet("in/0.parquet").write_csv("in/1.csv")
    pl.read_parquet("in/0.parquet").write_csv("in/2.csv")
    pd.read_parquet("in/0.parquet").to_csv("in/3.csv", index=False)

    run("in --out out.csv --group-by hand --prizes 8")

    assert pd.read_csv("out.csv")["equity"].tolist() == [2, 2, 2, 2]


def test_a_key_that_a_spreadsheet_rounded_stops_the_job():
    Path("in.csv").write_text("hand,stack\n" + "1.23457E+11,5\n" * 4)

    assert "lost digits" in run("in.csv --out out.csv --group-by hand --prizes 8", 2).stderr


def test_a_stack_without_a_key_fails_the_groups_of_its_event():
    Path("payouts.csv").write_text("event,place,prize\n7,1,8\n1,1,8\n")

    valued = value_csv("hand,event,stack\na,7,3\na,7,1\nb,1,3\nb,1,1\n,1,4\n,,\n", JOIN, code=1)

    assert [row["equity"] for row in valued[:5]] == ["6.0", "2.0", "", "", ""]
    assert "could lack the player at line 6" in valued[2]["error"]


def test_a_stack_that_any_group_could_lack_stops_the_job():
    Path("in.csv").write_text("hand,stack\na,3\na,1\n,4\n")
    command = "batch in.csv --out out.csv --group-by hand --prizes 8"

    done = CliRunner().invoke(main, command.split())

    assert (done.exit_code, Path("out.csv").exists()) == (2, False)
    assert "Any group could lack the player at line 4" in done.stderr
