import numpy as np
import pytest
from hypothesis import given
from numpy.testing import assert_allclose

from icmkit import prize_equity
from icmkit.icm.engine import Method, place_probabilities, value_stacks
from icmkit.icm.kernels.integral import integrate
from tests.oracles import icm as oracle
from tests.support.fields import HARD_FIELDS, HARD_PRIZES, snapshots

PRECISION = 1e-12


@given(snapshots(max_players=6))
def test_small_tables_match_exact_fractions(snapshot):
    assert_allclose(prize_equity(*snapshot), oracle.exact_equities(*snapshot), rtol=1e-14)


@given(snapshots(max_players=5))
def test_even_tiny_place_probabilities_match_exact_fractions(snapshot):
    found = place_probabilities(np.array(snapshot.stacks, float), len(snapshot.stacks))

    assert_allclose(found, np.array(oracle.exact_places(snapshot.stacks), float), rtol=1e-14)


@pytest.mark.parametrize("careful", [False, True])
@given(snapshot=snapshots(max_players=5))
def test_the_integral_matches_exact_fractions(snapshot, careful):
    found, _ = integrate(
        np.array(snapshot.stacks, float), np.array(snapshot.prizes, float), careful
    )

    assert_allclose(found, oracle.exact_equities(*snapshot), rtol=PRECISION)


@pytest.mark.parametrize("players", [13, 19, 90])
@pytest.mark.parametrize("prize_shape", HARD_PRIZES)
@pytest.mark.parametrize("field", HARD_FIELDS)
def test_hard_cases_match_the_plain_integral(field, prize_shape, players):
    stacks, prizes = HARD_FIELDS[field](players), HARD_PRIZES[prize_shape](players)
    watched = [0, 1, players - 1]

    expected = [oracle.clock_equity(stacks, prizes, player) for player in watched]

    assert_allclose(prize_equity(stacks, prizes)[watched], expected, rtol=PRECISION)


@pytest.mark.parametrize("players", [300, 5000, 100_000])
@pytest.mark.parametrize("field", HARD_FIELDS)
def test_hard_fields_match_the_closed_form_for_evenly_falling_prizes(field, players):
    stacks = HARD_FIELDS[field](players)
    watched = np.argsort(stacks)[np.linspace(0, players - 1, 25).astype(int)]

    found = prize_equity(stacks, np.arange(players - 1, -1, -1))

    expected = [oracle.rivals_beaten(stacks, player) for player in watched]
    assert_allclose(found[watched], expected, rtol=PRECISION)


@pytest.mark.parametrize(
    ("sizes", "counts"),
    [
        ((1000, 1, 900_000_000), (99_998, 1, 1)),
        ((1, 1e12, 1e6), (400, 300, 1)),
        ((1024, 2047, 1e-6), (950, 30, 1)),
        ((1500, 1100, 30_000), (2000, 25, 3)),
    ],
)
def test_large_fields_of_three_stack_sizes_match_counting(sizes, counts):
    stacks, players = np.repeat(np.array(sizes, float), counts), sum(counts)
    chances = oracle.places_by_size(sizes, counts, players)

    for shape in HARD_PRIZES.values():
        prizes = shape(players)
        expected = np.repeat((chances[:, : len(prizes)] @ prizes).astype(float), counts)
        assert_allclose(prize_equity(stacks, prizes), expected, rtol=PRECISION)
    places = min(players, 10**6 // players)
    expected = np.repeat(chances[:, :places].astype(float), counts, axis=0)
    assert_allclose(place_probabilities(stacks, places), expected, rtol=0, atol=1e-13)


@pytest.mark.parametrize("prize_shape", HARD_PRIZES)
@pytest.mark.parametrize("field", HARD_FIELDS)
def test_the_largest_field_never_needs_the_slow_fallback(field, prize_shape):
    stacks, prizes = HARD_FIELDS[field](100_000), HARD_PRIZES[prize_shape](100_000)

    equities, method = value_stacks(stacks, prizes)

    assert method in (Method.INTEGRAL, Method.CHIP_SHARE)
    assert equities.sum() == pytest.approx(prizes.sum(), rel=PRECISION)


@pytest.mark.parametrize("players", [12, 60, 1000])
@pytest.mark.parametrize("field", HARD_FIELDS)
def test_place_probabilities_sum_to_one_both_ways_and_give_the_equities(field, players):
    stacks, prizes = HARD_FIELDS[field](players), HARD_PRIZES["15% paid"](players)

    chances = place_probabilities(stacks, players)

    assert chances.min() >= 0
    assert_allclose(chances.sum(axis=0), 1, rtol=2e-12)
    assert_allclose(chances.sum(axis=1), 1, rtol=2e-12)
    assert_allclose(chances[:, : len(prizes)] @ prizes, prize_equity(stacks, prizes), rtol=1e-11)


@pytest.mark.parametrize(
    ("stacks", "prizes", "published", "rounding"),
    [
        pytest.param(
            [169, 301, 817],
            [10_000_000, 6_000_000, 4_000_000],
            [5_325_000, 6_287_000, 8_388_000],
            500,
            id="WSOP 2019, after Diaconis and Ethier, arXiv:2011.07610",
        ),
        pytest.param(
            [74_600, 67_925, 49_375, 43_325, 31_600, 27_300, 26_175, 10_175, 6_150],
            [8000000, 4658452, 3451175, 2574808, 1934579, 1463906, 1250000, 1100000, 1000000],
            [4089787, 3918533, 3375798, 3172393, 2729587, 2547844, 2498299, 1677554],
            0.5,
            id="WSOP 2016, hochgepokert.com, 29 July 2016",
        ),
        pytest.param(
            [5000, 3000, 1500, 500],
            [500, 300, 200],
            [377.78, 312.89, 225.60, 83.73],
            0.005,
            id="pailiku.com ICM calculator",
        ),
    ],
)
def test_published_values(stacks, prizes, published, rounding):
    found = prize_equity(stacks, prizes)[: len(published)]

    assert_allclose(found, published, rtol=0, atol=rounding)
