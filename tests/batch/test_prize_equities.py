"""Columns of snapshots from Python, against one `/equity` call for each."""

import sys
from decimal import Decimal

import dask.dataframe as dd
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from icmkit import InvalidInputError, icm
from icmkit.batch import prize_equities

RANDOM = np.random.default_rng(1)
STACKS = [RANDOM.integers(1, 10**5, size).tolist() for size in (2, 9, 3, 60, 6, 300, 25, 2)]
PRIZES = [sorted(RANDOM.uniform(0, 99, n).tolist())[::-1] for n in (3, 3, 1, 20, 6, 45, 30, 2)]
LISTS = pa.array(STACKS)


def one_by_one(stacks, prizes):
    pairs = zip(stacks, prizes, strict=True)
    return [[each.equity for each in icm.equity(stacks=s, prizes=p).players] for s, p in pairs]


def faults_of(*arguments, **named):
    with pytest.raises(InvalidInputError) as raised:
        prize_equities(*arguments, **named)
    return [(fault.pointer, fault.code) for fault in raised.value.faults]


COLUMNS = {
    "list": list,
    "arrow": pa.array,
    "large": lambda rows: pa.array(rows, pa.large_list(pa.float64())),
    "view": lambda rows: pa.array(rows, pa.list_view(pa.float64())),
    "sliced": lambda rows: pa.array([[0, -1], *rows, None])[1:-1],
    "chunked": lambda rows: pa.chunked_array([pa.array(rows)[:3], pa.array(rows)[3:]]),
    "pandas": pd.Series,
    "pandas of arrays": lambda rows: pa.array(rows).to_pandas(),
    "pandas on arrow": lambda rows: pa.array(rows).to_pandas(types_mapper=pd.ArrowDtype),
    "polars": lambda rows: pl.Series(rows),
}


@pytest.mark.parametrize("make", COLUMNS.values(), ids=COLUMNS)
def test_lists_come_back_in_kind_and_to_the_bit(make):
    stacks = make(STACKS)

    own, shared = prize_equities(stacks, make(PRIZES)), prize_equities(stacks, PRIZES[3])

    assert isinstance(own, pa.Array if isinstance(stacks, pa.Array) else type(stacks))
    for result, prizes in (own, PRIZES), (shared, [PRIZES[3]] * len(STACKS)):
        rows = result.to_list() if hasattr(result, "to_list") else result
        rows = rows.to_pylist() if hasattr(rows, "to_pylist") else rows
        assert list(map(list, rows)) == one_by_one(STACKS, prizes)


def test_a_result_keeps_its_list_type_and_index():
    fixed = pa.array([[9, 9], [3, 1], [1, 1]], pa.list_(pa.int8(), 2))[1:]
    series = pd.Series([[3, 1], [1, 1]], index=["x", "x"])

    assert prize_equities(fixed, [8]) == pa.array([[6, 2], [4, 4]], pa.list_(pa.float64(), 2))
    assert prize_equities(LISTS, [8]).type == pa.list_(pa.float64())
    assert prize_equities(pl.Series(fixed), [8]).dtype == pl.Array(pl.Float64, 2)
    assert prize_equities(series, [8]).index.equals(series.index)
    assert prize_equities(np.array([[3, 1]]), pa.array([8])).tolist() == [[6, 2]]


def test_decimals_text_and_tiers_are_read_as_the_service_reads_them():
    expected = one_by_one([[0.1, 70.3]], [[5, 5]])
    tiers = [{"first_place": 1, "last_place": 2, "amount": 5}]

    assert prize_equities([[Decimal("0.1"), Decimal("70.3")]], tiers) == expected
    assert prize_equities([["0.1", 70.3]], [tiers]) == expected


@pytest.mark.parametrize("make", [list, np.array, pa.array, pd.Series, pl.Series])
def test_values_with_keys_come_back_in_their_order(make):
    keys = [f"g{group}" for group, row in enumerate(STACKS) for _ in row]
    mixed = RANDOM.permutation(keys).tolist()
    waiting = {f"g{group}": iter(row) for group, row in enumerate(STACKS)}
    stacks = make([next(waiting[key]) for key in mixed])
    by_key = {f"g{group}": row for group, row in enumerate(PRIZES)}
    valued = {f"g{group}": iter(row) for group, row in enumerate(one_by_one(STACKS, PRIZES))}
    expected = [next(valued[key]) for key in mixed]

    for prizes in by_key, pa.array([by_key[key] for key in mixed]):
        result = prize_equities(stacks, prizes, groups=make(mixed))

        assert np.asarray(result).tolist() == expected
        assert isinstance(result, pa.Array if make is pa.array else type(stacks))


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_keys_may_have_several_columns(make):
    keys = make({"event": [1, 2, 1, 2], "hand": ["a"] * 4})

    assert prize_equities([3, 1, 1, 1], {(1, "a"): [8], (2, "a"): [2]}, groups=keys) == [6, 1, 2, 1]


def test_keys_may_be_categories_with_unused_ones():
    keys = pd.Series(pd.Categorical(["b", "b"], categories=["a", "b"]))

    assert prize_equities(pd.Series([3, 1], dtype="Int64"), [8], groups=keys).tolist() == [6, 2]


@pytest.mark.parametrize("empty", [[], LISTS[:0], pd.Series([]), pl.Series([])], ids=type)
def test_no_rows_give_no_rows(empty):
    assert len(prize_equities(empty, [8])) == len(prize_equities(empty, empty)) == 0


def test_no_values_give_no_values():
    assert prize_equities([], [8], groups=[]) == prize_equities([], {}, groups=[]) == []


def test_faults_name_their_rows():
    assert faults_of(pa.array([[3, 1], None, [1, None], [5], [0, -1]]), [1, 2]) == [
        ("#/stacks/1", "wrong_type"),
        ("#/stacks/2/1", "not_a_number"),
        ("#/stacks/3", "wrong_count"),
        ("#/stacks/4/0", "not_positive"),
        ("#/stacks/4/1", "negative"),
        ("#/prizes/1", "prizes_increase"),
    ]
    assert faults_of([[1.5, True]], [8]) == [("#/stacks/0/1", "not_a_number")]
    assert faults_of([[3, 1], [3, 1]], [[8]]) == [("#/prizes", "wrong_count")]
    assert faults_of([[3, 1], [3, 1]], [[8], None]) == [("#/prizes/1", "wrong_type")]
    assert faults_of([3, 1], [8]) == faults_of("31", [8]) == [("#/stacks", "wrong_type")]


@pytest.mark.parametrize(
    ("stacks", "prizes", "groups", "fault"),
    [
        ([3, None], [8], [1, 1], ("#/stacks/1", "not_a_number")),
        ([3, 1, 2], [8], [1, 1, 2], ("#/groups/2", "wrong_count")),
        ([3, 1, 2], [8], [1, 1, np.nan], ("#/groups/2", "required")),
        ([3, 1, 2], [8], [1, 1], ("#/groups", "wrong_count")),
        ([3, 1], [8], [1, "1"], ("#/groups", "wrong_type")),
        ([3, 1], {2: [8]}, [1, 1], ("#/prizes/1", "required")),
        ([3, 1], {1: [-8]}, [1, 1], ("#/prizes/1/0", "negative")),
        ([3, 1], [[8], [9]], [1, 1], ("#/prizes/1", "conflicting_fields")),
        (pd.Series([3, 1]), [8], pd.Series([1, 1], [1, 0]), ("#/groups", "conflicting_fields")),
    ],
)
def test_a_bad_group_is_refused(stacks, prizes, groups, fault):
    assert faults_of(stacks, prizes, groups=groups) == [fault]


@pytest.mark.parametrize(
    "stacks", [pl.Series([3, 1], dtype=pl.Int128), dd.from_pandas(pd.Series([3, 1]))]
)
def test_a_column_that_arrow_cannot_take_is_refused_whole(stacks):
    assert faults_of(stacks, [8], groups=[1, 1]) == [("#/stacks", "wrong_type")]


@pytest.mark.parametrize("players", [6, 40])
def test_more_rows_make_no_more_calls_in_python(players):
    def count_calls(rows):
        stacks, calls = pa.array(RANDOM.uniform(1, 9, (rows, players)).tolist()), []
        sys.setprofile(lambda *_: calls.append(1))
        try:
            prize_equities(stacks, list(range(30, 0, -1)))
        finally:
            sys.setprofile(None)
        return len(calls)

    count_calls(1)

    assert count_calls(500) < count_calls(5) + 100
