import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from icmkit import prize_equity
from icmkit.icm.engine import place_probabilities
from tests.support.fields import snapshots, usual_field


@given(snapshots())
def test_equities_sum_to_the_pool(snapshot):
    assert prize_equity(*snapshot).sum() == pytest.approx(sum(snapshot.prizes), rel=1e-12)


@given(snapshots())
def test_scaling_every_stack_changes_no_equity(snapshot):
    scaled = [stack * 7 for stack in snapshot.stacks]

    assert_allclose(prize_equity(scaled, snapshot.prizes), prize_equity(*snapshot), rtol=1e-12)


@given(snapshots())
def test_scaling_every_prize_scales_every_equity(snapshot):
    scaled = [prize * 3 for prize in snapshot.prizes]

    assert_allclose(prize_equity(snapshot.stacks, scaled), 3 * prize_equity(*snapshot), rtol=1e-12)


@given(snapshots())
def test_a_larger_stack_is_never_worth_less(snapshot):
    rising = prize_equity(sorted(snapshot.stacks), snapshot.prizes)

    assert (rising[1:] >= rising[:-1] * (1 - 1e-12)).all()


@given(snapshots(), st.randoms())
def test_seats_make_no_difference(snapshot, random):
    seats = random.sample(range(len(snapshot.stacks)), len(snapshot.stacks))

    moved = prize_equity([snapshot.stacks[seat] for seat in seats], snapshot.prizes)

    assert_allclose(moved, prize_equity(*snapshot)[seats], rtol=1e-12)


@given(snapshots())
def test_equal_stacks_get_identical_results(snapshot):
    stacks = np.array([*snapshot.stacks, snapshot.stacks[0]], float)

    equities, chances = prize_equity(stacks, snapshot.prizes), place_probabilities(stacks, 3)

    assert equities[0] == equities[-1]
    assert chances[0].tolist() == chances[-1].tolist()


def test_equal_stacks_get_identical_equities_in_a_large_field():
    stacks = usual_field(20_000).round(-2) + 100

    equities = prize_equity(stacks, np.arange(3000, 0, -1))

    assert len(set(zip(stacks, equities, strict=True))) == len(set(stacks))


@given(snapshots())
def test_equal_prizes_for_all_are_paid_exactly(snapshot):
    prizes = [snapshot.prizes[0]] * len(snapshot.stacks)

    assert prize_equity(snapshot.stacks, prizes).tolist() == prizes
