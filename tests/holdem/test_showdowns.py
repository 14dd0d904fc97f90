import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from icmkit import InvalidInputError
from icmkit.holdem import sampled
from icmkit.holdem.card_reader import read_cards
from icmkit.holdem.cards import HAND_CARDS, HAND_MASKS, HAND_OF_CARDS, HANDS
from icmkit.holdem.exact import tally_deals
from icmkit.holdem.kernels.sampling import sample_deals
from icmkit.holdem.preflop import BOARDS, TABLE_PATH, load_class_table, load_wins
from icmkit.holdem.range_reader import read_range
from icmkit.holdem.showdowns import show_down
from icmkit.holdem.spots import Spot, card_faults
from tests.oracles.holdem import slow_showdown


def spot_of(hands, board="", dead=""):
    return Spot.of(
        [read_range(each).weights for each in hands], read_cards(board), read_cards(dead)
    )


def assert_matches_the_oracle(result, weights, board, dead):
    ranges = [
        {tuple(HAND_CARDS[hand].tolist()): row[hand] for hand in np.flatnonzero(row)}
        for row in weights
    ]
    wanted = slow_showdown(ranges, board, dead)
    assert np.array([result.equities, result.wins, result.ties]) == pytest.approx(wanted, abs=1e-12)


@st.composite
def small_spots(draw):
    """A few weighted hands each, from so few cards that they clash, flush and tie."""
    deck = draw(
        st.sampled_from([range(52), range(0, 52, 2), range(28, 52)]).flatmap(st.permutations)
    )
    board, live = deck[: draw(st.integers(3, 5))], deck[5:17]
    hand = st.lists(st.sampled_from(live), min_size=2, max_size=2, unique=True).map(tuple)
    held = st.dictionaries(hand, st.sampled_from([1, 0.5, 1e-6]), min_size=1, max_size=3)
    weights = np.zeros((draw(st.integers(2, 4)), HANDS))
    for row in weights:
        for cards, weight in draw(held).items():
            row[HAND_OF_CARDS[cards]] = weight
    return weights, board, deck[17 : draw(st.integers(17, 24))]


@settings(max_examples=150)
@given(small_spots())
def test_exact_equity_matches_every_deal_and_board(case):
    weights, board, dead = case
    try:
        if faults := list(card_faults(weights, board, dead)):
            raise InvalidInputError(faults)
        result = show_down(Spot.of(weights, board, dead), "exact")
    except InvalidInputError:
        ranges = [dict.fromkeys(map(tuple, HAND_CARDS[row > 0].tolist()), 1) for row in weights]
        assert slow_showdown(ranges, board, dead) is None
    else:
        assert_matches_the_oracle(result, weights, board, dead)


@pytest.mark.parametrize(
    ("hands", "board", "dead"),
    [
        (["AhKh", "QsJs", "9h9s"], "", "2c3c4c5c6c7c8c9cTcJcQcKcAc2d3d4d5d6d7d8d9dTdJdQd2h3s"),
        (["AA,KK:0.5", "AKs", "QQ"], "2h7h9hJh", ""),
        (["AA", "KK", "AKs"], "2h2s7h7s", "3c3d"),
        (["TT+,A5s:0.25", "AK,JJ"], "Kh7h2c3d", "4s"),
    ],
)
def test_grouped_boards_and_swapped_suits_match_the_oracle(hands, board, dead):
    spot = spot_of(hands, board, dead)

    assert_matches_the_oracle(show_down(spot, "exact"), spot.weights, spot.board, spot.dead)


def test_a_sample_of_the_shipped_table_is_recomputed():
    pairs = np.random.default_rng(0).integers(HANDS, size=(400, 2))

    for one, other in pairs[HAND_MASKS[pairs[:, 0]] & HAND_MASKS[pairs[:, 1]] == 0]:
        tally = tally_deals(np.array([[one, other]]), np.ones(1))
        assert [load_wins()[one, other], load_wins()[other, one]] == tally[1:3].tolist()
        assert tally.sum() == BOARDS
    assert load_class_table().pairs.sum() == 1326 * 1225
    assert TABLE_PATH.stat().st_size < 2_000_000


@pytest.mark.parametrize(
    ("hands", "board", "in_turn"),
    [
        (["random", "QQ+,AK:0.3"], "", False),
        (["AK,QQ", "AQs+,KK:0.2", "Ah5h"], "Kh7h2c", False),
        (["KK+", "KK+,72s:0.001", "QQ+", "QQ+,AKs:0.1", "QQ+", "KK+,QQ:0.01"], "2h7h9s3d", True),
        (["AA,72o:0.000001"] * 3, "", True),
        (["AhAs,72o:0.000001", "AhAd,KK:0.000001"], "", True),
    ],
)
def test_sampling_is_unbiased_and_its_reported_error_is_honest(monkeypatch, hands, board, in_turn):
    spot, ways = spot_of(hands, board), set()
    exact = show_down(spot, "exact").equities

    def watch(*arguments):
        ways.add(arguments[4])
        return sample_deals(*arguments)

    monkeypatch.setattr(sampled.sampling, "sample_deals", watch)
    runs = [show_down(spot, "monte-carlo", 4000, seed) for seed in range(400)]

    scores = np.array([(run.equities - exact) / run.standard_errors for run in runs])
    assert (True in ways) == in_turn
    assert abs(scores.mean(axis=0)).max() < 0.2
    assert scores.std(axis=0) == pytest.approx(1, abs=0.13)


def test_a_result_that_never_came_up_still_leaves_an_error():
    result = show_down(spot_of(["AhAs", "KhKs"], "Ad7d2c"), "monte-carlo", 100)

    assert result.equities[0] == 1 < 989 / 990 + 2 * result.standard_errors[0]


def test_ten_random_hands_share_equally():
    result = show_down(spot_of(["random"] * 10))

    assert result.equities == pytest.approx(0.1, abs=4 * result.standard_errors.max())


def test_icm_alone_loads_no_cards():
    script = "import sys, icmkit; icmkit.prize_equity([2, 1], [1]); print(*sys.modules)"

    modules = subprocess.check_output([sys.executable, "-c", script], text=True)

    assert "icmkit.icm" in modules
    assert "holdem" not in modules
