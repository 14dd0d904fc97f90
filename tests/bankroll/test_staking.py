"""A staking deal, against every sequence of results, settled by hand."""

from itertools import product

import numpy as np
import pytest

from icmkit import InvalidInputError, bankroll, calculators, tournament

# Heads-up for 10 + 1, won 60% of the time.
EVENT = {"buy_in": 10, "fee": 1, "entrants": 2, "prizes": [20], "roi": 1 / 11, "tournaments": 9}


def settle(prizes, share, markup=1, player_share=0, makeup=0, settle_every=1, **_):
    """Return the backer's and the player's profit after each tournament, from 0."""
    price, sides, period = 11 * share * markup, [(0, 0)], 0
    for played, prize in enumerate(prizes, start=1):
        cut, period = 0, period + share * prize - price
        if played % settle_every == 0 or played == len(prizes):
            cut, makeup, period = player_share * max(period - makeup, 0), max(makeup - period, 0), 0
        backer, player = sides[-1]
        kept = (1 - share) * prize - (11 - price)
        sides.append((backer + share * prize - price - cut, player + kept + cut))
    return np.array(sides)


@pytest.mark.parametrize(
    "deal",
    [
        {"share": 0.5, "markup": 1.15},
        {"share": 1, "player_share": 0.5},
        {"share": 0.8, "markup": 1.05, "player_share": 0.4, "makeup": 7, "settle_every": 4},
        {"share": 0.95, "markup": 1.3},
    ],
)
def test_both_sides_agree_with_an_enumeration(deal):
    runs = list(product([20, 0], repeat=9))
    chances = np.array([0.6 ** run.count(20) * 0.4 ** run.count(0) for run in runs])
    paths = np.array([settle(run, **deal) for run in runs])

    found = bankroll.tournament_variance(
        **EVENT, bankroll=12.1, staking=deal | {"backer_bankroll": 25.1}, runs=200_000
    ).staking

    for index, (side, money) in enumerate([(found.backer, 25.1), (found.player, 12.1)]):
        own = paths[..., index]
        error = 4 * side.expected_standard_error + 1e-9
        assert side.expected == pytest.approx(chances @ own[:, -1], abs=error)
        assert side.loss_probability == pytest.approx(chances @ (own[:, -1] < -1e-9), abs=0.005)
        is_ruined = (money + own < side.entry).any(axis=1)
        assert side.risk_of_ruin == pytest.approx(chances @ is_ruined, abs=0.005)
        assert all(np.isclose(own, path).all(axis=1).any() for path in side.paths)


def test_a_run_is_settled_as_the_makeup_calculator_settles_it():
    found = bankroll.tournament_variance(**EVENT, staking={"share": 1, "player_share": 0.5}).staking
    profits = np.diff(np.add(found.backer.paths[0], found.player.paths[0]))

    periods = calculators.makeup(profits=profits, player_share=0.5).periods

    assert found.player.paths[0][-1] == pytest.approx(sum(each.player_paid for each in periods))


def test_a_player_who_sells_nothing_has_the_plain_figures():
    given = EVENT | {"tournaments": 1234, "runs": 500, "bankroll": 100}

    result = bankroll.tournament_variance(**given, staking={"share": 0})

    player, played = result.staking.player, result.staking.path_tournaments
    assert (player.quantiles, player.risk_of_ruin) == (result.quantiles, result.risk_of_ruin)
    assert (played[0], played[-1], len(played)) == (0, 1234, len(player.paths[0]))


def test_half_the_action_at_a_markup_in_a_large_field():
    event = {"buy_in": 225, "entrants": 446}
    deal = {"share": 0.5, "markup": 1.15, "backer_bankroll": 7500}
    prizes = tournament.payouts(**event).prizes

    found = bankroll.tournament_variance(
        **event, fee=25, prizes=prizes, roi=0.2, tournaments=200, staking=deal
    ).staking

    assert found.backer.expected == pytest.approx(1250)
    assert found.backer.risk_of_ruin == pytest.approx(0.38, abs=0.015)


def test_makeup_needs_the_players_part():
    with pytest.raises(InvalidInputError, match="player_share"):
        bankroll.tournament_variance(**EVENT, staking={"share": 1, "makeup": 50})
