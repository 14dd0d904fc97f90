from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from icmkit.tournament.deal_shares import propose_deals
from tests.oracles.icm import exact_equities
from tests.support.fields import HARD_FIELDS, HARD_PRIZES


def exact(amount):
    return Fraction(Decimal(repr(float(amount))))


def deal(stacks, prizes, **options):
    return propose_deals(np.array(stacks, float), np.array(prizes, float), **options)


def slow_chip_chop(stacks, prizes):
    amounts, spare = [prizes[-1]] * len(stacks), sum(prizes) - prizes[-1] * len(stacks)
    while spare:
        below = [seat for seat, amount in enumerate(amounts) if amount < prizes[0]]
        for seat in below:
            amounts[seat] += spare * Fraction(stacks[seat], sum(stacks[each] for each in below))
        spare = sum(max(amount - prizes[0], 0) for amount in amounts)
        amounts = [min(amount, prizes[0]) for amount in amounts]
    return amounts


@st.composite
def final_tables(draw):
    players = draw(st.integers(2, 5))
    stacks = draw(
        st.lists(st.integers(1, 9) | st.integers(1, 10**7), min_size=players, max_size=players)
    )
    cents = st.integers(0, 10**7) | st.integers(0, 40).map(lambda each: each * 2500)
    prizes = sorted(draw(st.lists(cents, min_size=players, max_size=players)), reverse=True)
    set_aside = draw(st.just(0) | st.integers(0, prizes[0] - prizes[1]))
    unit = draw(st.sampled_from([0.01, 0.05, 1, 5, 100, 1000]))
    return stacks, [prize / 100 for prize in prizes], set_aside / 100, unit


@settings(max_examples=600)
@given(final_tables())
def test_every_deal_can_be_paid_and_is_within_a_unit_of_its_share(table):
    stacks, prizes, set_aside, unit = table
    left = [exact(prizes[0]) - exact(set_aside), *map(exact, prizes[1:])]
    shares = {
        "icm": exact_equities(stacks, left),
        "chip_chop": slow_chip_chop(stacks, left),
        "equal": [sum(left) / len(stacks)] * len(stacks),
    }

    proposal = deal(stacks, prizes, set_aside=set_aside, round_to=unit)

    for name, paid in proposal.deals.items():
        amounts = list(map(exact, paid.amounts))
        assert sum(amounts) == sum(left) == exact(proposal.distributed)
        assert left[-1] <= min(amounts) <= max(amounts) <= left[0]
        assert paid.amounts == pytest.approx(shares[name], abs=unit * 1.000001)
        for one, other in permutations(range(len(stacks)), 2):
            assert stacks[one] <= stacks[other] or amounts[one] >= amounts[other]
        unround = [seat for seat, amount in enumerate(amounts) if amount % exact(unit)]
        assert unround == paid.unround_players
        assert sum(amounts[seat] not in (left[0], left[-1]) for seat in unround) <= 1
        icm = map(exact, proposal.deals["icm"].amounts)
        differences = [own - plain for own, plain in zip(amounts, icm, strict=True)]
        assert list(map(exact, paid.differences_from_icm)) == differences


@pytest.mark.parametrize(
    ("stacks", "prizes", "unit", "amounts"),
    [
        ([1, 1, 1], [50, 30, 20], 0.01, [33.34, 33.33, 33.33]),
        ([1, 3], [0.02], 0.01, [0, 0.02]),
        ([1, 1, 4], [100], 1, [17, 16, 67]),
        ([1000, 1000, 1], [1000, 600, 420], 100, [800, 800, 420]),
        ([5, 3, 2], [109, 109, 109], 5, [109, 109, 109]),
        ([1, 1], [60, 43], 10, [53, 50]),
        ([1, 1], [0], 1, [0, 0]),
    ],
)
def test_ties_go_to_the_larger_stack_and_the_bounds_win_over_roundness(
    stacks, prizes, unit, amounts
):
    assert deal(stacks, prizes, round_to=unit).deals["icm"].amounts == amounts


def test_a_capped_chip_chop_shares_the_excess_by_chips():
    assert deal([48, 6, 3, 3], [2000, 1400, 900, 700]).deals["chip_chop"].amounts == [
        2000,
        1150,
        925,
        925,
    ]


@pytest.mark.parametrize("field", HARD_FIELDS)
def test_a_large_field_sums_exactly(field):
    stacks, prizes = HARD_FIELDS[field](2000), (1e9 * HARD_PRIZES["15% paid"](2000)).round(2)

    proposal = propose_deals(stacks, prizes, skill=np.geomspace(1e-6, 1e6, 2000))

    for paid in proposal.deals.values():
        assert sum(map(exact, paid.amounts)) == sum(map(exact, prizes))
