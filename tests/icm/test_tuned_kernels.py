"""The tables in lanes, the place matrix and the all-ins of one table, against the oracles."""

from itertools import permutations

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from icmkit.icm.busts import value_after_hand
from icmkit.icm.engine import place_probabilities, value_stacks
from icmkit.icm.kernels.all_ins import integrate_all_ins
from icmkit.icm.rows import Rows, value_rows
from icmkit.table.payoffs import Payoff
from icmkit.table.pots import Hand
from icmkit.tournament.risk import bubble_factor_matrix, contested_prizes
from tests.oracles import icm as oracle
from tests.support.fields import HARD_FIELDS, HARD_PRIZES, usual_field


@pytest.mark.parametrize("seed", range(4))
def test_a_table_has_the_same_bits_whatever_shares_its_lanes(seed):
    chance = np.random.default_rng(seed)
    stacks = [
        10 ** chance.uniform(-6, 15 * chance.random(), chance.integers(2, 13)) for _ in range(400)
    ]
    prizes = [-np.sort(-chance.integers(0, 9, chance.integers(1, 12)) * 1.1) + 0.0 for _ in stacks]

    found = value_rows(Rows.from_arrays(stacks), Rows.from_arrays(prizes))

    for row, (table, paid) in enumerate(zip(stacks, prizes, strict=True)):
        assert_array_equal(found[row], value_stacks(table, paid).equities)
    for row in range(15):
        last = len(stacks[row]) - 1
        wanted = oracle.clock_equity(stacks[row], prizes[row], last)
        assert found[row][last] == pytest.approx(wanted, rel=1e-12, abs=0)


@pytest.mark.parametrize("counts", [(990, 6, 4), (20, 25, 30)])
@pytest.mark.parametrize("sizes", [(100, 150, 4000), (1e9, 1, 3)])
def test_every_chance_of_every_place_is_right_to_4e_14(sizes, counts):
    stacks = np.repeat(np.array(sizes, float), counts)

    found = place_probabilities(stacks, len(stacks))

    wanted = oracle.places_by_size(sizes, counts, len(stacks)).astype(float)
    assert_allclose(found, np.repeat(wanted, counts, axis=0), rtol=0, atol=4e-14)
    assert_array_equal(found[0], found[counts[0] - 1])


@pytest.mark.parametrize("players", [11, 40, 300])
@pytest.mark.parametrize("prize_shape", HARD_PRIZES)
@pytest.mark.parametrize("field", HARD_FIELDS)
def test_the_all_ins_of_a_table_match_a_valuation_of_each(field, prize_shape, players):
    stacks, seats = HARD_FIELDS[field](players), [0, 1, 2, players // 2, players - 1]
    stacks[2] = stacks[1] * (1 + 1e-9)  # It is left with a speck.
    prizes = contested_prizes(HARD_PRIZES[prize_shape](players), players)[0]

    won, lost = integrate_all_ins(stacks[seats], np.delete(stacks, seats), prizes)

    assert_allclose(won.diagonal(), value_stacks(stacks, prizes).equities[seats], rtol=1e-12)
    for (row, winner), (column, loser) in permutations(enumerate(seats), 2):
        after, stake = stacks.copy(), min(stacks[winner], stacks[loser])
        after[[winner, loser]] += stake, -stake
        wanted = value_after_hand(after, prizes, stacks_before=stacks)[[winner, loser]]
        assert_allclose([won[row, column], lost[row, column]], wanted, rtol=1e-12)


@pytest.mark.parametrize("players", [5, 60])
def test_bubble_factors_count_bounties_as_a_played_hand_does(players):
    stacks, prizes = usual_field(players), np.array([90.0, 50, 30, 10])
    stacks[1], bounties = stacks[0], np.arange(players) + 3.0
    payoff = Payoff(stacks, prizes=prizes, bounties=bounties, bounty_cash_share=0.5)
    hand = Hand(stacks, *np.zeros((2, players)))

    found = bubble_factor_matrix(stacks, prizes, range(4), bounties, 0.5)

    for pair in permutations(range(4), 2):
        outcomes = (hand.settle(list(pair), np.array(each)) for each in ([0, 1], [0, 0], [1, 0]))
        win, tie, loss = (payoff(each)[pair[0]] for each in outcomes)
        assert found[pair[0]][pair[1]] == pytest.approx((tie - loss) / (win - tie), rel=1e-10)
