"""Payouts from entries, as a lobby shows them during registration, and satellites."""

import random
from decimal import Decimal
from itertools import pairwise

import pytest

from icmkit import InvalidInputError
from icmkit.tournament import payouts


def falls(tables):
    """Return each two tables in a row with the same places paid, where a prize falls."""
    return [
        (before, after)
        for before, after in pairwise(tables)
        if len(before) == len(after) and any(a < b for b, a in zip(before, after, strict=True))
    ]


def test_no_prize_falls_from_20_to_700_entries():
    tables = [payouts(prize_pool=225 * count, entrants=count).prizes for count in range(20, 701)]

    assert not falls(tables)


def draw_event(chance):
    buy_in = chance.choice([1, 3.3, 11, 55, 100, 250, 1060, 10_000])
    entrants = int(10 ** chance.uniform(1, 4))
    event = {
        "buy_in": buy_in,
        "rake": chance.choice([0, 0.08, 0.1]),
        "table_size": chance.randint(2, 10),
    }
    optional = {
        "guarantee": round(buy_in * (entrants + 3), 2),
        "round_to": chance.choice([each for each in (0.01, 1, 5, 25, 100) if each <= buy_in / 2]),
        "min_prize": round(buy_in * chance.choice([1, 1.5, 2]), 2),
        "first_prize": round(buy_in * entrants * chance.uniform(0.2, 0.4)),
    }
    if entrants < 30:
        del optional["first_prize"]
    return entrants, event | {
        name: each for name, each in optional.items() if chance.random() < 0.4
    }


@pytest.mark.parametrize("seed", [*range(40), 157, 222, 483])
def test_no_prize_falls_as_entries_come_in(seed):
    first, event = draw_event(random.Random(seed))

    assert not falls([payouts(entrants=first + more, **event).prizes for more in range(10)])


@pytest.mark.parametrize("seed", range(15))
def test_no_prize_falls_with_the_places_fixed(seed):
    chance = random.Random(seed)
    first, buy_in = chance.randint(60, 2000), chance.choice([5.5, 100, 225, 1060])
    event = {"buy_in": buy_in, "paid_places": chance.randint(10, first // 5)}

    assert not falls([payouts(entrants=first + more, **event).prizes for more in range(20)])


@pytest.mark.parametrize("seed", range(15))
def test_without_tiers_no_prize_falls_for_any_growth(seed):
    chance = random.Random(seed)
    event = {
        "entrants": 60,
        "paid_places": chance.randint(2, 9),
        "round_to": chance.choice([1, 25]),
    }
    pools = sorted(chance.randint(500_000, 530_000) / 100 for _ in range(20))

    assert not falls([payouts(prize_pool=pool, **event).prizes for pool in pools])


def test_no_prize_falls_when_several_tiers_are_due_to_climb():
    tables = [
        payouts(entrants=count, buy_in=100, paid_places=27).prizes for count in range(27, 330)
    ]

    assert not falls(tables)


def test_a_guarantee_far_above_the_entries_is_still_paid_in_round_amounts():
    tiers = payouts(entrants=100, buy_in=1, guarantee=1_000_000).tiers

    assert not any(tier.amount % 100 for tier in tiers)


def test_the_money_left_from_rounding_is_not_in_first_prize():
    result = payouts(prize_pool=98_325, entrants=437, round_to=10)

    assert payouts(prize_pool=98_325, entrants=437).prizes[0] % 100 == 0
    assert [note.code for note in result.notes] == ["unround_amount"]
    assert "first prize" not in result.notes[0].detail


@pytest.mark.parametrize(
    ("event", "pool", "rake", "overlay"),
    [
        ({"buy_in": 250, "rake": 0.1}, 100_350, 11_150, 0),
        ({"buy_in": 250, "rake": 0.1, "guarantee": 125_000}, 125_000, 11_150, 24_650),
        ({"buy_in": 1.1, "rake": 0.0909}, 446, 44.6, 0),
        ({"buy_in": 110, "rake": 10 / 110}, 44_600, 4460, 0),
        ({"buy_in": 0, "guarantee": 1000}, 1000, None, 1000),
        ({"prize_pool": 900, "guarantee": 1000}, 1000, None, 100),
    ],
)
def test_the_pool_comes_from_the_entries(event, pool, rake, overlay):
    result = payouts(entrants=446, **event)

    assert (result.prize_pool, result.rake, result.overlay) == (pool, rake, overlay)
    assert sum(Decimal(repr(each)) for each in result.prizes) == pool


@pytest.mark.parametrize("seats", range(2, 11))
def test_tiers_follow_the_tables(seats):
    ends = [tier.last_place for tier in payouts(entrants=2000, buy_in=100, table_size=seats).tiers]

    assert ends[:seats] == list(range(1, seats + 1))
    assert 2 * seats in ends
    assert not any(end % seats for end in ends[:-1] if end > 2 * seats)


@pytest.mark.parametrize(
    ("pool", "seat", "seats", "cash"),
    [(7000, 1100, 6, [400]), (6600, 1100, 6, []), (0.3, 0.1, 3, [])],
)
def test_a_satellite_pays_whole_seats_and_the_rest_in_cash(pool, seat, seats, cash):
    result = payouts(prize_pool=pool, entrants=70, seat_value=seat)

    assert (result.prizes, result.seats) == ([seat] * seats + cash, seats)


@pytest.mark.parametrize(
    ("event", "code", "name"),
    [
        ({}, "required", "prize_pool"),
        ({"buy_in": 10, "prize_pool": 700}, "conflicting_fields", "prize_pool"),
        ({"prize_pool": 700, "rake": 0.1}, "conflicting_fields", "rake"),
        ({"buy_in": 110, "rake": 10}, "too_large", "rake"),
        ({"buy_in": 110, "rake": 1}, "pool_too_small", "buy_in"),
        ({"buy_in": 10, "first_prize": 701}, "too_large", "first_prize"),
        ({"buy_in": 10, "seat_value": 701}, "pool_too_small", "seat_value"),
        ({"buy_in": 10, "seat_value": 9}, "too_small", "seat_value"),
        ({"buy_in": 10, "seat_value": 70, "paid_places": 3}, "conflicting_fields", "paid_places"),
    ],
)
def test_terms_that_do_not_fit_are_refused(event, code, name):
    with pytest.raises(InvalidInputError) as raised:
        payouts(entrants=70, **event)

    assert [(fault.code, fault.path) for fault in raised.value.faults] == [(code, (name,))]
