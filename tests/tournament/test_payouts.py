from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from icmkit import InvalidInputError
from icmkit.tournament.payout_constraints import PayoutsRequest
from icmkit.tournament.payout_curve import build_payouts


def build(pool, entrants, **constraints):
    request = PayoutsRequest.load({"prize_pool": pool, "entrants": entrants, **constraints})
    return build_payouts(request.constraints)


def cents(amount):
    return Decimal(repr(amount)) * 100


@pytest.mark.parametrize(
    ("pool", "entrants", "prizes"),
    [(900, 9, [450, 270, 180]), (13.5, 9, [6.75, 4.05, 2.7]), (900, 6, [585, 315]), (20, 2, [20])],
)
def test_a_single_table_gets_the_usual_shares(pool, entrants, prizes):
    assert build(pool, entrants).prizes == prizes


@pytest.mark.parametrize("buy_in", [1, 9.1, 100, 1060])
@pytest.mark.parametrize("entrants", [27, 45, 70, 133, 180, 1000, 2345, 10_000, 100_000])
def test_a_default_table_is_fit_to_post(entrants, buy_in):
    prizes, tiers, _ = build(round(entrants * buy_in, 2), entrants)

    sizes = [tier.last_place - tier.first_place + 1 for tier in tiers]
    assert len(prizes) == pytest.approx(0.15 * entrants, abs=0.5)
    assert sizes == sorted(sizes)
    assert set(sizes[:7]) == {1}
    assert 1.5 * buy_in <= prizes[-1] <= 3.5 * buy_in
    assert all(lower > 0.55 * higher for higher, lower in pairwise(prizes))
    for tier, size in zip(tiers, sizes, strict=True):
        assert size == 1 or len(str(int(cents(tier.amount))).rstrip("0")) <= 3


def test_one_paid_place_takes_the_pool_whatever_the_unit():
    assert build(80, 4, first_prize=80, min_prize=1, round_to=100).prizes == [80]


@pytest.mark.parametrize(
    ("pool", "entrants", "first", "unit"), [(25_000, 500, 750, 25), (100_000, 1000, 2000, 0.01)]
)
def test_a_low_first_prize_still_stands_alone_above_growing_tiers(pool, entrants, first, unit):
    tiers = build(pool, entrants, first_prize=first, round_to=unit).tiers

    sizes = [tier.last_place - tier.first_place + 1 for tier in tiers]
    assert (sizes[0], sizes) == (1, sorted(sizes))


@pytest.mark.parametrize(
    ("pool", "entrants", "first", "unit"),
    [(1e15, 8, 1.25e14, 2_896_267), (1e6, 8, 125_000, 0.03), (1e6, 100, 10_100, 3)],
)
def test_a_low_first_prize_is_kept_in_any_unit(pool, entrants, first, unit):
    prizes = build(pool, entrants, first_prize=first, round_to=unit).prizes

    assert (prizes[0], sum(map(cents, prizes))) == (first, cents(pool))


@st.composite
def constraints(draw):
    pool, entrants = (
        draw(st.integers(100, 10**4) | st.integers(100, 10**9)) / 100,
        draw(st.integers(2, 3000)),
    )
    paid = draw(st.integers(1, entrants))
    optional = {
        "paid_places": st.just(paid),
        "first_prize": st.floats(0.9 / paid, 1).map(lambda share: round(pool * share, 2) or 0.01),
        "min_prize": st.floats(0, 1.1).map(lambda share: round(pool / paid * share, 2) or 0.01),
        "round_to": st.sampled_from([0.01, 0.25, 1, 3, 5, 100]),
    }
    return pool, entrants, draw(st.fixed_dictionaries({}, optional=optional))


def is_possible(pool, paid, first_prize=None, min_prize=0.01, round_to=0.01, paid_places=None):
    units, rest = divmod(cents(min_prize), cents(round_to))
    least = (units + bool(rest)) * cents(round_to)
    if paid_places not in (None, paid):
        return False
    if first_prize is None:
        return paid * least <= cents(pool)
    first = cents(first_prize)
    return min_prize <= first_prize and first + (paid - 1) * least <= cents(pool) <= paid * first


@settings(max_examples=1000)
@given(constraints())
def test_constraints_are_kept_or_refused_only_when_impossible(case):
    pool, entrants, given = case
    if not any(is_possible(pool, paid, **given) for paid in range(1, entrants + 1)):
        with pytest.raises(InvalidInputError):
            build(pool, entrants, **given)
        return

    prizes, tiers, unround = build(pool, entrants, **given)

    assert sum(map(cents, prizes)) == cents(pool)
    assert prizes == sorted(prizes, reverse=True)
    assert prizes[-1] >= given.get("min_prize", 0.01)
    assert prizes[0] == given.get("first_prize", prizes[0])
    assert len(prizes) == given.get("paid_places", len(prizes)) <= entrants
    assert [t.amount for t in tiers for _ in range(t.first_place, t.last_place + 1)] == prizes
    sizes = [tier.last_place - tier.first_place for tier in tiers]
    assert "first_prize" in given or len(tiers) <= 3 or sizes == sorted(sizes)
    assert sum(prizes[place - 1] != prizes[0] for place in unround) <= 1
