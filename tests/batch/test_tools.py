"""Files as pandas, Polars, DuckDB and Dask write them, and our output as they read it."""

import dask
import dask.dataframe as dd
import duckdb
import pandas as pd
import polars as pl
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from icmkit.cli import main

SHARED = {"id": ["a", "b", "c"], "event": [1, 1, 2]}
COLUMNS = SHARED | {"stack_1": [3, 1, 1], "stack_2": [1, 1, 1], "stack_3": [None, None, 1]}
LISTS = SHARED | {"stacks": [[3, 1], [1, 1], [1, 1, 1]], "prizes": [None, [70, 30], None]}
FIRST_EQUITIES = [60, 50, pytest.approx(100 / 3)]
LINES = {"orient": "records", "lines": True}


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with dask.config.set({"scheduler": "synchronous", "dataframe.convert-string": False}):
        yield


def run(line):
    result = CliRunner().invoke(main, ["batch", "--prizes", "70,30", *line.split()])
    assert result.exit_code == 0, result.stderr
    return result


def in_dask(columns):
    return dd.from_pandas(pd.DataFrame(columns), npartitions=2)


def copy_with_duckdb(columns, path, options=""):
    with duckdb.connect() as database:
        database.register("hands", pl.DataFrame(columns).to_arrow())
        database.execute(f"COPY hands TO '{path}' {options}")


WRITERS = [
    ("pandas.csv", lambda path: pd.DataFrame(COLUMNS).to_csv(path)),
    ("pandas.csv.gz", lambda path: pd.DataFrame(COLUMNS).to_csv(path, index=False)),
    ("pandas.ndjson", lambda path: pd.DataFrame(LISTS).to_json(path, **LINES)),
    ("pandas.parquet", lambda path: pd.DataFrame(LISTS).set_index("id").to_parquet(path)),
    ("pandas", lambda path: pd.DataFrame(COLUMNS).to_parquet(path, partition_cols=["event"])),
    ("polars.csv", lambda path: pl.DataFrame(COLUMNS).write_csv(path)),
    ("polars.ndjson", lambda path: pl.DataFrame(LISTS).write_ndjson(path)),
    ("polars.parquet", lambda path: pl.DataFrame(LISTS).write_parquet(path)),
    ("polars", lambda path: pl.DataFrame(COLUMNS).write_parquet(path, partition_by="event")),
    ("duckdb.csv.gz", lambda path: copy_with_duckdb(COLUMNS, path)),
    ("duckdb.ndjson", lambda path: copy_with_duckdb(LISTS, path)),
    ("duckdb", lambda path: copy_with_duckdb(LISTS, path, "(FORMAT parquet, PARTITION_BY event)")),
    ("dask", lambda path: in_dask(COLUMNS).to_parquet(path, write_metadata_file=True)),
    ("dask-hive", lambda path: in_dask(COLUMNS).to_parquet(path, partition_on="event")),
    ("dask-*.csv", lambda path: in_dask(COLUMNS).to_csv(path)),
    ("dask-parts --in-format csv", lambda path: in_dask(COLUMNS).to_csv(path)),
]


@pytest.mark.parametrize(("source", "write"), WRITERS, ids=[source for source, _ in WRITERS])
def test_what_each_tool_writes_is_valued(source, write):
    write(source.split()[0])

    run(f"{source} --keep event --out out.parquet")

    rows = pq.read_table("out.parquet").to_pylist()
    assert {name: [row[name] for row in rows] for name in SHARED} == SHARED
    assert [row.get("equity_1") or row["equities"][0] for row in rows] == FIRST_EQUITIES


READERS = {
    "pandas": (pd.read_csv, lambda path: pd.read_json(path, **LINES), pd.read_parquet),
    "polars": (pl.read_csv, pl.read_ndjson, pl.read_parquet),
    "duckdb": [lambda path: duckdb.sql(f"FROM '{path}'").df()] * 3,
    "dask": [
        lambda path, read=read: read(path).compute()
        for read in (dd.read_csv, dd.read_json, dd.read_parquet)
    ],
}


@pytest.mark.parametrize("tool", READERS)
def test_each_tool_reads_the_output(tool):
    pl.DataFrame(LISTS).write_parquet("in.parquet")

    for target, read in zip(("o.csv", "o.ndjson", "o.parquet"), READERS[tool], strict=True):
        run(f"in.parquet --keep event --places 2 --out {target}")

        table = read(target)
        assert len(table) == 3 + (target == "o.ndjson")  # Its summary is a line too.
        assert {name: list(table[name])[:3] for name in SHARED} == SHARED
        first = next(iter(table["equity_1" if target == "o.csv" else "equities"]))
        assert first == 60 if target == "o.csv" else list(first) == [60, 40]


def test_an_index_that_no_longer_fits_gives_no_ids():
    pd.DataFrame(LISTS)[["stacks"]].to_parquet("all.parquet")
    pq.write_table(pq.read_table("all.parquet").filter([False, True, True]), "some.parquet")

    result = run("some.parquet --out out.parquet")

    assert pq.read_table("out.parquet")["id"].to_pylist() == [None, None]
    assert "index that is noted in some.parquet does not fit" in result.stderr


def test_the_index_of_dask_is_the_id_and_empty_parts_are_passed_over():
    hands = in_dask(COLUMNS)
    hands[hands.event == 2].drop(columns=["id", "event"]).to_parquet("in")
    pd.DataFrame().to_csv("in/nothing.csv")
    pd.DataFrame().to_parquet("in/nothing.parquet")

    run("in --out out.parquet")

    assert pq.read_table("out.parquet", columns=["id"]).to_pydict() == {"id": [2]}
