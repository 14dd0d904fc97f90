import itertools
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.oracles.icm import order_probability
from tests.support.api import column, note_codes
from tests.support.fields import snapshots


def read_all_pages(api, **body):
    orders, offset = [], 0
    while offset is not None:
        page = api.answer("/orders", **body, offset=offset)
        orders, offset = orders + page["orders"], page["next_offset"]
    return orders


def test_one_path_can_be_checked_by_hand(api):
    reply = api.answer("/orders", stacks=[50, 30, 20], prizes=[100, 60], offset=3, limit=1)

    assert (reply["total_orders"], reply["next_offset"]) == (6, 4)
    assert reply["place_probabilities"][1] == pytest.approx([0.3, 0.375, 0.325])
    assert reply["orders"] == [
        {
            "order": [1, 2, 0],
            "names": ["B", "C", "A"],
            "probability": 3 / 35,
            "steps": [
                {"name": "B", "stack": 30, "chips_left": 100, "probability": 0.3},
                {"name": "C", "stack": 20, "chips_left": 70, "probability": 2 / 7},
                {"name": "A", "stack": 50, "chips_left": 50, "probability": 1},
            ],
            "payouts": [0, 100, 60],
        }
    ]


@settings(max_examples=40)
@given(snapshots(max_players=5), st.sampled_from(["seat", "probability"]), st.integers(5, 40))
def test_pages_join_into_every_order_exactly(api, snapshot, sort, limit):
    stacks = snapshot.stacks
    expected = list(itertools.permutations(range(len(stacks))))
    if sort == "probability":
        expected.sort(key=lambda order: -order_probability(stacks, order))

    orders = read_all_pages(api, stacks=stacks, sort=sort, limit=limit)

    assert column(orders, "order") == list(map(list, expected))
    assert column(orders, "probability") == [float(order_probability(stacks, o)) for o in expected]


def test_the_last_order_of_ten_is_reached(api):
    reply = api.answer("/orders", stacks=[1] * 10, offset=math.factorial(10) - 1)

    assert column(reply["orders"], "order") == [list(range(9, -1, -1))]
    assert reply["next_offset"] is None


def test_sorting_by_probability_says_where_it_ends(api):
    body = {"stacks": list(range(1, 11)), "sort": "probability"}

    reply = api.answer("/orders", **body, offset=5000)

    assert (len(reply["orders"]), reply["next_offset"]) == (40, None)
    assert note_codes(reply) == ["probability_order_ends"]
    assert api.faults("/orders", body | {"offset": 5040}) == [("#/offset", "too_large")]


@pytest.mark.parametrize("sort", ["seat", "probability"])
def test_a_page_past_the_end_is_empty(api, sort):
    reply = api.answer("/orders", stacks=[1, 2, 3], offset=6000, sort=sort)

    assert (reply["orders"], reply["next_offset"], note_codes(reply)) == (
        [],
        None,
        ["offset_past_end"],
    )


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ({"stacks": [1] * 11}, ("#/stacks", "wrong_count")),
        ({"stacks": [1, 2], "rules": "worksheet"}, ("#/stacks", "wrong_count")),
        ({"stacks": [1, 2], "limit": 0}, ("#/limit", "not_positive")),
        ({"stacks": [1, 2], "limit": 5041}, ("#/limit", "too_large")),
    ],
)
def test_bad_requests(api, body, fault):
    assert api.faults("/orders", body) == [fault]
