"""Several inputs, pipes, gzip and kept columns."""

import gzip
import io
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from icmkit.cli import main
from tests.support.batches import as_ndjson, read_csv, read_ndjson

HEADER = "id,stack_1,stack_2"


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, piped=None):
    return CliRunner().invoke(main, ["batch", "--prizes", "70,30", *line.split()], input=piped)


def save(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        pq.write_table(pa.table(content), name)
    else:
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def results(line):
    return read_ndjson(run(f"{line} --out -").stdout_bytes)[0]


@pytest.mark.parametrize("inputs", ["in", "in/*", "in/**", "in/**/*.csv"])
def test_parts_come_in_natural_order_without_the_markers(inputs):
    for number in (10, 9, 2):
        save(f"in/part.{number}.csv", f"{HEADER}\n{number},3,1")
    for marker in ("_SUCCESS", "_metadata", ".part.2.csv.crc", "_temporary/part.3.csv"):
        save(f"in/{marker}", "junk")

    assert [row["id"] for row in results(inputs)] == ["2", "9", "10"]


@pytest.mark.parametrize("inputs", ["lake", "lake/table/day=1", "lake/table/*/*.parquet"])
@pytest.mark.parametrize(
    ("log", "kind"),
    [
        ("_delta_log/00000000000000000001.json", "Delta Lake"),
        (".hoodie/hoodie.properties", "Hudi"),
        ("metadata/00001-a.metadata.json", "Iceberg"),
    ],
)
def test_a_table_that_keeps_its_deleted_rows_is_read_only_by_named_files(inputs, log, kind):
    for name in ("deleted", "current"):
        save(f"lake/table/day=1/{name}.parquet", {"id": [name], "stacks": [[3, 1]]})
    save(f"lake/table/{log}", "{}")

    refused = run(f"{inputs} --out out.csv")

    assert refused.exit_code == 2
    assert kind in refused.stderr
    assert [row["id"] for row in results("lake/table/day=1/current.parquet")] == ["current"]


def test_parts_may_differ_in_format_width_and_ids():
    save("in/a.csv.gz", gzip.compress(f"{HEADER}\na,3,1\nb,3,-1".encode("utf-16")))
    save("in/b.parquet", {"id": [7], "stack_1": [1], "stack_2": [1], "stack_3": [2]})
    save("in/c.ndjson", as_ndjson([{"stacks": [3, 1], "bounties": [0, 40]}]))

    assert run("in --out out.csv.gz").exit_code == run("in --out out.parquet").exit_code == 1

    rows = read_csv(gzip.decompress(Path("out.csv.gz").read_bytes()))
    cells = [(row["id"], row["equity_3"][:4], row["bounty_equity_1"]) for row in rows]
    assert cells == [("a", "", ""), ("b", "", ""), ("7", "45.0", ""), ("", "", "30.0")]
    assert rows[1]["error"].startswith("negative at line 3 of in/a.csv.gz, stack_2:")
    table = pq.read_table("out.parquet").to_pydict()
    assert table["id"] == ["a", "b", "7", None]
    assert table["bounty_equities"] == [None, None, None, [30, 10]]
    assert results("in")[1]["problem"]["file"] == "in/a.csv.gz"
    assert not list(Path().glob(".*"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("in in/a.csv --out o.csv", "in/a.csv twice"),
        ("in/*.parquet --out o.csv", "no file in or matching in/*.parquet"),
        ("in --out in/a.csv", "replace the input"),
        ("in --out in/o.parquet", "The next run would read"),
        ("in/**/*.csv --out in/o.csv", "The next run would read"),
        ("in cut.csv.gz --out o.csv", "cut.csv.gz: The gzip data is cut off"),
        ("in odd.csv --out o.csv", "odd.csv: Column 4, 'prise_1', is not known"),
        ("odd.csv --keep event --out o.csv", "'prise_1', is not known"),
        ("in --keep event --out o.csv", "--keep: No input has a column 'event'"),
        ("in --keep notes --out o.csv", "--keep: The output has its own 'notes'"),
        ("in --places x --out o.csv", "--places: Give a whole number"),
        ("in --out o.csv --out-format parquet", "not a name for parquet"),
        ("- --out o.csv", "Give its --in-format"),
    ],
)
def test_a_job_that_cannot_run_writes_nothing(line, message):
    save("in/a.csv", table := f"{HEADER}\na,3,1")
    save("cut.csv.gz", gzip.compress(table.encode())[:-9])
    save("odd.csv", f"{HEADER},prise_1,event\na,3,1,5,x")
    before = set(Path().rglob("*"))

    result = run(line, table)

    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert set(Path().rglob("*")) == before


def test_pipes_carry_every_format():
    lines = run("- --out -", gzip.compress(b'{"stacks": [3, 1]}')).stdout_bytes
    table = run("- --in-format csv --out - --out-format parquet", f"{HEADER}\na,3,1").stdout_bytes

    assert read_ndjson(lines)[0] == [{"equities": [60, 40]}]
    assert pq.read_table(io.BytesIO(table))["equity_1"].to_pylist() == [60]


@pytest.mark.parametrize("kind", ["csv", "parquet"])
def test_a_job_that_breaks_midway_pipes_no_table(kind):
    for name in ("a.parquet", "b.parquet"):
        save(name, {"stack_1": [3], "stack_2": [1]})
    with Path("b.parquet").open("r+b") as file:
        file.write(b"PAR1" + b"\xff" * 40)

    result = run(f"a.parquet b.parquet --out - --out-format {kind}")

    assert (result.exit_code, result.stdout_bytes) == (2, b"")
    assert "b.parquet: The file cannot be read" in result.stderr


@pytest.mark.parametrize("name", ["in.csv", "in.ndjson", "in.parquet"])
def test_an_empty_input_gives_an_empty_result(name):
    save(name, {} if name == "in.parquet" else "")

    for target in ("o.csv", "o.ndjson", "o.parquet"):
        assert run(f"{name} --out {target} --keep event").exit_code == 0

    assert Path("o.csv").read_text() == "id,equity_1,equity_2,notes,error,event\n"
    assert read_ndjson(Path("o.ndjson").read_bytes()) == ([], {"succeeded": 0, "failed": 0})
    assert len(pq.read_table("o.parquet")) == 0


def test_kept_columns_keep_their_types_in_failed_rows_too():
    kept = {
        "fee": pa.array([Decimal("-5.50"), None]),
        "at": pa.array([datetime(2026, 1, 2, 3, tzinfo=UTC)] * 2, pa.timestamp("ms", "UTC")),
        "room": pa.array(["=a", "b"]).dictionary_encode(),
        "names": pa.array([["Al", "Bo"], []]),
        "level": pa.array([1, 2], pa.int8()),
    }
    save(
        "in/day=2026-01-02/site=a%2Fb/0.parquet", {"stacks": [[3, 1], [0]], "spare": [1, 2]} | kept
    )
    line = "in --keep day --keep site " + " ".join(f"--keep {name}" for name in kept)

    run(f"{line} --out o.parquet")
    run(f"{line} --out o.csv")

    expected = pa.table({"day": [date(2026, 1, 2)] * 2, "site": ["a/b"] * 2} | kept)
    assert pq.read_table("o.parquet").select(expected.schema.names) == expected
    assert list(read_csv(Path("o.csv").read_bytes())[0].values())[5:] == [
        *("2026-01-02", "a/b", "-5.50", "2026-01-02 03:00:00.000Z", "'=a", '["Al","Bo"]', "1")
    ]
    assert [(row["fee"], row["names"]) for row in results(line)] == [
        (-5.5, ["Al", "Bo"]),
        (None, []),
    ]


def test_kept_text_gets_the_one_type_that_loses_nothing():
    save("in/k=1/a.csv", f"{HEADER}, Seat,fee,code\na,3,1, 1,5,12\nb,3,1,,5.5,007")
    save(
        "in/k=__HIVE_DEFAULT_PARTITION__/b.ndjson", '{"stacks": ["3", 1], "seat": 2, "code": true}'
    )

    assert run("in --keep seat --keep fee --keep code --keep k --out o.parquet").exit_code == 0

    kept = {"seat": [1, None, 2], "fee": [5, 5.5, None], "code": ["12", "007", "true"]}
    assert pq.read_table("o.parquet", columns=[*kept, "k"]) == pa.table(kept | {"k": [1, 1, None]})


@pytest.mark.parametrize("number", ["1e999", "-1e999", "9" * 5000, "NaN", "Infinity"], ids=len)
def test_a_row_with_an_impossible_number_keeps_its_id(number):
    save("in.ndjson", f'{{"id": "a", "stacks": [{number}, 1]}}')

    (row,) = results("in.ndjson")

    assert (row["id"], "problem" in row) == ("a", True)


def test_an_amount_or_an_id_in_a_folders_name_is_not_passed_over():
    for folder in ("prizes/prize_1=8", "ids/id=7"):
        save(f"{folder}/part.csv", "stack_1,stack_2\n3,1")

    refused, warned = run("prizes --out out.csv"), run("ids --out out.csv")

    assert (refused.exit_code, "prize_1" in refused.stderr) == (2, True)
    assert (warned.exit_code, "does not give the rows ids" in warned.stderr) == (0, True)


def test_a_kept_negative_decimal_stays_a_number_in_csv():
    save("in.csv", f"{HEADER},net\na,3,1,-1.50\nb,3,1,-1+2")

    run("in.csv --out out.csv --keep net")

    assert [row["net"] for row in read_csv(Path("out.csv").read_bytes())] == ["-1.50", "'-1+2"]
