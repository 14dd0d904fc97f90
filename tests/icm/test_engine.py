import numpy as np
import pytest
from numpy.testing import assert_allclose

from icmkit import AccuracyError
from icmkit.icm import engine
from icmkit.icm.busts import value_after_hand, value_after_hands
from tests.support.fields import usual_field

STACKS, PRIZES = usual_field(200), np.arange(30.0, 0, -1)

FAULTS = {
    "a small error": lambda values: (values * (1 + 1e-10), 0.0),
    "NaN": lambda values: (values * np.nan, 0.0),
    "a negative value": lambda values: (
        values + np.eye(200)[0] * 99 - np.eye(200)[1] * 99,
        0.0,
    ),
}


def spoil_integral(monkeypatch, fault, also_when_careful):
    sound, sound_places = engine.integrate, engine.integrate_places

    def spoiled(stacks, payoffs, careful):
        values, error = sound(stacks, payoffs, careful)
        return fault(values) if also_when_careful or not careful else (values, error)

    def spoiled_places(stacks, careful, chances):
        sound_places(stacks, careful, chances)
        if also_when_careful or not careful:
            chances[:] = fault(chances.T)[0].T

    monkeypatch.setattr(engine, "integrate", spoiled)
    monkeypatch.setattr(engine, "integrate_places", spoiled_places)


@pytest.mark.parametrize("fault", [*FAULTS.values(), lambda values: (values, 1e-9)])
def test_a_failed_check_falls_back_to_the_careful_method(monkeypatch, fault):
    equities, chances = (
        engine.value_stacks(STACKS, PRIZES)[0],
        engine.place_probabilities(STACKS, 3),
    )
    spoil_integral(monkeypatch, fault, also_when_careful=False)

    valuation = engine.value_stacks(STACKS, PRIZES)

    assert valuation.method == "careful-integral"
    assert_allclose(valuation.equities, equities, rtol=1e-12)
    assert_allclose(engine.place_probabilities(STACKS, 3), chances, rtol=1e-12)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_wrong_number_is_never_returned(monkeypatch, api, fault):
    spoil_integral(monkeypatch, FAULTS[fault], also_when_careful=True)

    with pytest.raises(AccuracyError):
        engine.value_stacks(STACKS, PRIZES)
    with pytest.raises(AccuracyError):
        engine.place_probabilities(STACKS, 3)
    body = {"stacks": STACKS.tolist(), "prizes": PRIZES.tolist()}
    assert api.faults("/equity", body) == [("#", "accuracy_check_failed")]


@pytest.mark.parametrize(
    ("players", "paid", "method"),
    [(500, 1, "chip-share"), (9, 9, "subsets"), (16, 3, "subsets"), (16, 16, "integral")],
)
def test_the_cheapest_method_is_chosen(players, paid, method):
    assert engine.value_stacks(usual_field(players), PRIZES[:paid]).method == method


@pytest.mark.parametrize("players", [3, 50])
def test_the_smallest_prizes_keep_their_precision(players):
    stacks = np.geomspace(1e-6, 1e15, players)

    tiny, usual = (engine.value_stacks(stacks, np.array([2, 1]) * unit)[0] for unit in (1e-100, 1))

    assert_allclose(tiny * 1e100, usual, rtol=1e-12)


@pytest.mark.parametrize(("players", "paid"), [(2, 2), (6, 3), (6, 9), (9, 7), (40, 39)])
def test_many_endings_are_valued_as_each_alone_is(players, paid):
    random = np.random.default_rng(players)
    before, prizes = random.integers(1, 4, players) * 1.0, np.linspace(90, 10, paid)
    endings = random.random((30, players)) * (random.random((30, players)) < 0.7)
    endings[:, 0] += 1

    together = value_after_hands(endings, prizes, stacks_before=before)

    alone = [value_after_hand(each, prizes, stacks_before=before) for each in endings]
    np.testing.assert_allclose(together, alone, rtol=1e-15)
