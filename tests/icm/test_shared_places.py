"""Players who go out at different tables on one hand, against every order that the rule allows."""

import random
from itertools import permutations

import numpy as np
import pytest

from icmkit import icm


def equities(baseline, stacks, prizes, **given):
    result = icm.compare_snapshots(
        baseline=baseline, prizes=prizes, snapshots=[{"stacks": stacks}], **given
    )
    return [player.equity for player in result.snapshots[0].players]


def test_two_who_burst_the_bubble_at_two_tables_share_the_last_prize():
    hand = [50, 30, 15, 5], [65, 35, 0, 0], [60, 30, 10]

    assert equities(*hand)[2:] == [10, 0]
    assert equities(*hand, tables=[1, 2, 1, 2])[2:] == [5, 5]


@pytest.mark.parametrize("seed", range(20))
def test_a_share_is_the_mean_of_the_orders_by_rank_at_the_table(seed):
    chance = random.Random(seed)
    before, tables = ([chance.randint(1, most) for _ in range(6)] for most in (4, 3))
    prizes, out = [32, 16, 8, 4, 2, 0], range(1, 6)
    ranks = {p: sum(tables[q] == tables[p] and before[q] > before[p] for q in out) for p in out}
    orders = [
        order
        for order in permutations(out)
        if [ranks[player] for player in order] == sorted(ranks.values())
    ]
    expected = np.mean([[prizes[1 + order.index(p)] for p in out] for order in orders], axis=0)

    found = equities(before, [sum(before), 0, 0, 0, 0, 0], prizes, tables=tables)

    assert found[1:] == pytest.approx(expected)
