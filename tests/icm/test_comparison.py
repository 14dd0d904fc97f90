import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.api import column, note_codes
from tests.support.fields import snapshots

PATH = "/compare-snapshots"
TABLE = {"prizes": [100, 60, 0], "baseline": [50, 30, 20]}


def equities_after(api, prizes, baseline, stacks):
    reply = api.answer(PATH, prizes=prizes, baseline=baseline, snapshots=[{"stacks": stacks}])
    return column(reply["snapshots"][0]["players"], "equity")


def test_chips_won_are_worth_less_than_chips_lost(api):
    outcomes = [
        {"stacks": [60, 20, 20], "probability": 0.5, "label": "Win"},
        {"stacks": [40, 40, 20], "probability": "0.5"},
    ]

    reply = api.answer(PATH, **TABLE, snapshots=outcomes, rules="worksheet")

    first = [snapshot["players"][0] for snapshot in reply["snapshots"]]
    assert column(reply["snapshots"], "label") == ["Win", "Snapshot 2"]
    assert column(first, "stack_change") == [10, -10]
    assert column(first, "equity_change") == pytest.approx([78 - 985 / 14, 62 - 985 / 14])
    assert reply["expected"]["players"][0] == pytest.approx(
        {"name": "A", "equity": 70, "equity_change": -5 / 14}
    )
    assert reply["notes"] == []


@pytest.mark.parametrize(
    ("prizes", "baseline", "stacks", "expected"),
    [
        ([50, 30, 20], [1, 1, 1], [2, 1, 0], [130 / 3, 110 / 3, 20]),
        ([50, 30, 20], [50, 20, 30], [100, 0, 0], [50, 20, 30]),
        ([50, 30, 20], [50, 25, 25], [100, 0, 0], [50, 25, 25]),
        ([50, 30, 20], [9, 2, 2, 3, 1], [17, 0, 0, 0, 0], [50, 10, 10, 30, 0]),
        ([70, 30], [1, 1, 1, 1], [3, 1, 0, 0], [60, 40, 0, 0]),
        ([70, 30, 20], [1, 1], [0, 2], [30, 70]),
    ],
)
def test_busts_take_the_lowest_places(api, prizes, baseline, stacks, expected):
    assert equities_after(api, prizes, baseline, stacks) == pytest.approx(expected)


@given(snapshots(), st.randoms())
def test_busts_never_change_the_pool(api, snapshot, random):
    after = [1, *(random.choice([0, stack]) for stack in snapshot.stacks[1:])]

    equities = equities_after(api, snapshot.prizes, snapshot.stacks, after)

    assert sum(equities) == pytest.approx(sum(snapshot.prizes), rel=1e-12)


@pytest.mark.parametrize(
    ("baseline", "stacks", "notes"),
    [([0.1, 0.2], [0.15, 0.15], []), ([1e13, 5], [1e13, 6], ["chip_total_differs"])],
)
def test_a_different_chip_total_is_noted_but_rounding_is_not(api, baseline, stacks, notes):
    reply = api.answer(PATH, prizes=[1], baseline=baseline, snapshots=[{"stacks": stacks}])

    assert note_codes(reply) == notes


@pytest.mark.parametrize(
    ("chances", "notes"),
    [
        ([{}, {}], []),
        ([{"probability": 1}, {}], ["probability_missing"]),
        ([{"probability": 0.5}, {"probability": 0.4}], ["probabilities_do_not_sum_to_one"]),
        ([{"probability": 0}, {"probability": 0}], ["probabilities_do_not_sum_to_one"]),
    ],
)
def test_there_is_no_expectation_without_whole_probabilities(api, chances, notes):
    reply = api.answer(
        PATH, **TABLE, snapshots=[{"stacks": [40, 40, 20]} | each for each in chances]
    )

    assert "expected" not in reply
    assert note_codes(reply) == notes


@pytest.mark.parametrize(
    ("snapshot", "rules", "fault"),
    [
        ({"stacks": [80, 0, 20]}, "worksheet", ("#/snapshots/0/stacks/1", "not_positive")),
        ({"stacks": [0, 0, 0]}, "tournament", ("#/snapshots/0/stacks", "no_chips")),
        ({"stacks": [80, 20]}, "tournament", ("#/snapshots/0/stacks", "wrong_count")),
        ({"stacks": [80, 20]}, "worksheet", ("#/snapshots/0/stacks", "wrong_count")),
        (
            {"stacks": [1, 1, 1], "probability": 50},
            "tournament",
            ("#/snapshots/0/probability", "too_large"),
        ),
        (
            {"stacks": [1, 1, 1], "lable": ""},
            "tournament",
            ("#/snapshots/0/lable", "unknown_field"),
        ),
        ([1, 1, 1], "tournament", ("#/snapshots/0", "wrong_type")),
    ],
)
def test_a_bad_snapshot(api, snapshot, rules, fault):
    assert api.faults(PATH, TABLE | {"snapshots": [snapshot], "rules": rules}) == [fault]


def test_work_faults_is_refused_unread(api):
    body = {"prizes": [1], "baseline": [1] * 1000, "snapshots": [None] * 501}

    assert api.faults(PATH, body) == [("#/snapshots", "too_large")]


def test_long_snapshots_under_a_short_baseline_are_refused_unread(api):
    body = TABLE | {"snapshots": [{"stacks": [None] * 100_000}] * 6}

    assert api.faults(PATH, body) == [("#/snapshots", "too_large")]


def test_notes_on_chip_totals_stop_at_a_hundred(api):
    reply = api.answer(PATH, **TABLE, snapshots=[{"stacks": [1, 1, 1]}] * 150)

    assert note_codes(reply) == ["chip_total_differs"] * 100
