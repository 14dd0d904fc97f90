"""A data frame with a row for each player, against one request for each table."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from icmkit import InvalidInputError, batch, icm, tournament

PRIZES = {"a": [50, 30, 20], "b": [70, 30]}
PAYOUTS = pd.DataFrame(
    {"Event": list("babaa"), "PLACE": [2, 3, 1, 1, 2], "prize": [30, 20, 70, 50, 30]}
)
KEYS = {"group_by": "hand", "on": "event"}


def make_seats(hands=30):
    chance = np.random.default_rng(hands)
    hand = chance.permutation(np.repeat(np.arange(hands), chance.integers(2, 7, hands)))
    columns = {"hand": hand, "event": np.where(hand % 2, "a", "b")}
    stacks, index = chance.integers(1, 99, len(hand)), chance.integers(0, 9, len(hand))
    return pd.DataFrame(columns | {"stack": stacks}, index=index)


def test_each_row_gets_its_own_figures_and_keeps_its_index():
    seats = make_seats()

    valued = batch.value_players(seats, PAYOUTS, **KEYS, places=3, bubble_factors=True)

    pd.testing.assert_frame_equal(valued[seats.columns], seats)
    for _, rows in valued.groupby("hand"):
        table = {"stacks": rows["stack"].tolist(), "prizes": PRIZES[rows["event"].iloc[0]]}
        players = icm.equity(**table).players
        assert rows["equity"].tolist() == [each.equity for each in players]
        chances = [[*each.place_probabilities, 0][:3] for each in players]
        np.testing.assert_allclose(rows.filter(like="probability"), chances, atol=1e-15)
        factors = np.array(tournament.bubble_factors(**table).bubble_factors, float)
        np.testing.assert_array_equal(np.stack(rows["bubble_factors"]), factors)


@pytest.mark.parametrize("convert", [pl.from_pandas, pa.table])
def test_another_kind_of_table_comes_back_as_it_was_given(convert):
    seats = make_seats().reset_index(drop=True)

    valued = batch.value_players(convert(seats), convert(PAYOUTS), **KEYS, errors="column")

    assert type(valued) is type(convert(seats))
    assert np.array_equal(valued["equity"], batch.value_players(seats, PRIZES, **KEYS)["equity"])


def test_a_key_may_be_in_the_index():
    seats = make_seats()

    valued = batch.value_players(seats.set_index(["event", "hand"]), PAYOUTS, **KEYS)

    assert np.array_equal(valued["equity"], batch.value_players(seats, PRIZES, **KEYS)["equity"])


def test_each_bad_table_fails_alone_however_many_there_are():
    seats = make_seats(600)
    clean = batch.value_players(seats, PAYOUTS, **KEYS)["equity"]
    is_bad = (seats["hand"] % 3 == 0).to_numpy()
    seats["stack"] = np.where(is_bad & ~seats["hand"].duplicated(), 0, seats["stack"])

    valued = batch.value_players(
        seats, PAYOUTS, **KEYS, places=1, bubble_factors=True, errors="column"
    )

    assert valued["error"][is_bad].str.startswith("not_positive at stacks[").all()
    assert valued[is_bad].filter(regex="equity|place|bubble").isna().all(axis=None)
    assert valued["error"][~is_bad].isna().all()
    assert np.array_equal(valued["equity"][~is_bad], clean[~is_bad])
    with pytest.raises(InvalidInputError, match=r"stacks\["):
        batch.value_players(seats, PAYOUTS, **KEYS)


@pytest.mark.parametrize(
    ("hands", "events", "places", "prizes", "code"),
    [
        ([1, 1, 2, 2], "aazz", [1, 2], [7, 3], "required"),
        ([1, 1, 2, 2], "aabb", [1, 3], [7, 3], "place_gap"),
        ([1, 1, 2, 2], "aabb", [1, 1], [7, 3], "duplicate_place"),
        ([1, 1, 2, 2], "aabb", [1, 2], [3, 7], "prizes_increase"),
        ([1, 1, 2, 2], "aaba", [1, 2], [7, 3], "conflicting_fields"),
        ([1, 1, 2, 3], "aabb", [1, 2], [7, 3], "wrong_count"),
        ([1, 1, 2, 2, None], "aabbb", [1, 2], [7, 3], "required"),
    ],
)
def test_a_fault_of_one_event_leaves_the_others(hands, events, places, prizes, code):
    seats = pd.DataFrame({"hand": hands, "event": list(events), "stack": 1})
    payouts = pd.DataFrame({"event": list("abb"), "place": [1, *places], "prize": [8, *prizes]})

    valued = batch.value_players(seats, payouts, **KEYS, errors="column")

    assert valued["equity"][:2].tolist() == [4, 4]
    assert valued["error"][2:].str.startswith(code).all()
    assert valued["equity"][2:].isna().all()


def test_no_rows_give_no_rows_and_no_column_is_overwritten():
    seats = make_seats()

    assert batch.value_players(seats[:0], PAYOUTS, **KEYS, places=2, errors="column").shape == (
        0,
        7,
    )
    with pytest.raises(InvalidInputError, match="equity already"):
        batch.value_players(seats.assign(equity=1), [1], group_by="hand")


@pytest.mark.parametrize(
    ("seated", "paid"),
    [(7, "7"), (7.0, 7), (pd.Timestamp("2024-01-02"), "2024-01-02"), (True, "true")],
)
def test_an_event_is_found_however_each_table_types_it(seated, paid):
    seats = pd.DataFrame({"event": seated, "hand": 1, "stack": [3, 1]})
    payouts = pd.DataFrame({"event": paid, "place": [1, 2], "prize": [70, 30]})

    assert batch.value_players(seats, payouts, **KEYS)["equity"].tolist() == [60, 40]


def test_a_series_of_prizes_by_event_is_not_taken_for_one_list():
    prizes = pd.Series([70, 30, 7, 3], pd.MultiIndex.from_product([["a", "b"], [1, 2]]))

    with pytest.raises(InvalidInputError, match="reset_index"):
        batch.value_players(make_seats(), prizes, **KEYS)
