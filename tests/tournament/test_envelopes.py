"""Mystery bounties, against every way that the envelopes can lie on the heads."""

from itertools import permutations

import numpy as np
import pytest

from icmkit import InvalidInputError, batch, icm, pushfold, tournament

TABLE = {"stacks": [4000, 3500, 1500, 1000], "prizes": [5000, 3000, 2000]}
ENVELOPES = [{"amount": 100, "count": 3}, {"amount": 4000}, {"amount": 9, "count": 0}]
EACH, MEAN = [100, 100, 100, 4000], [1075] * 4
CALL = {"hero": 0, "villain": 3, "posted": [200, 0, 0, 1000]}


def test_a_call_is_worth_its_average_over_every_draw():
    def values(**bounties):
        found = tournament.all_in(**TABLE, **CALL, **bounties).values
        return [found.fold, found.win, found.tie, found.lose]

    drawn = [values(bounties=order) for order in permutations(EACH)]

    assert values(envelopes=ENVELOPES) == pytest.approx(np.mean(drawn, axis=0), rel=1e-12)


@pytest.mark.parametrize(
    "ask",
    [
        icm.equity,
        tournament.bubble_factors,
        tournament.deal,
        lambda **given: tournament.showdown(**given, hands=["AhAs", None, None, "KdKc"]),
        lambda **given: pushfold.solve(**given, big_blind=400, overcalls=False),
        lambda **given: list(batch.equity(snapshots=[given]).results),
    ],
)
def test_envelopes_count_as_their_mean_on_every_head(ask):
    assert ask(**TABLE, envelopes=ENVELOPES) == ask(**TABLE, bounties=MEAN)


def test_other_tables_and_unlisted_players_have_the_mean_too():
    spot = {"stacks": [10, 8], "other_stacks": [9, 7], "prizes": TABLE["prizes"]}
    feed = {"players": [{"id": 1, "stack": 50}], "players_left": 4, "total_chips": 100}

    assert pushfold.solve(**spot, envelopes=ENVELOPES) == pushfold.solve(**spot, bounties=MEAN)
    assert icm.standings(**feed, prizes=[1], envelopes=ENVELOPES).players[0].bounty_equity == 2150


def test_a_deal_pays_out_the_envelopes_to_the_cent():
    envelopes = [{"amount": 500}, {"amount": 250, "count": 2}]

    result = tournament.deal(stacks=[3, 2, 1], prizes=[50, 30, 20], envelopes=envelopes)

    assert (result.bounty_pool, result.distributed) == (1000, 1100)


@pytest.mark.parametrize(
    ("ask", "given", "name"),
    [
        (icm.equity, {"envelopes": ENVELOPES, "bounties": MEAN}, "bounties"),
        (icm.equity, {"envelopes": ENVELOPES, "bounty_cash_share": 0.5}, "bounty_cash_share"),
        (icm.equity, {"envelopes": [{"amount": 100}, {"amount": 4000}]}, "envelopes"),
        (icm.equity, {"envelopes": [{"amount": 100, "count": 0}]}, "envelopes"),
        (tournament.deal, {"envelopes": [{"amount": 100, "count": 5}]}, "envelopes"),
    ],
)
def test_envelopes_that_do_not_fit_are_refused(ask, given, name):
    with pytest.raises(InvalidInputError) as raised:
        ask(**TABLE, **given)

    assert [fault.path for fault in raised.value.faults] == [(name,)]
