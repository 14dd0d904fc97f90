"""One decision, solved on a small tree. The whole game is its oracle."""

from random import Random

import numpy as np
import pytest

from icmkit import preflop
from icmkit.errors import InputError
from icmkit.holdem.cards import CLASS_NAMES
from icmkit.holdem.three_way import PRIOR
from icmkit.preflop.betting import BettingRules, raise_to
from icmkit.preflop.line_tree import Given, follow_line, grow_line_tree
from icmkit.preflop.menus import Menu
from icmkit.table.positions import post_blinds

JUDGE = "/preflop/judge"
TABLE = {"stacks": [25, 14, 30, 20], "big_blind_ante": 1}


def gains_of(decision):
    return np.array([[each.hands[name].gain for name in CLASS_NAMES] for each in decision.actions])


@pytest.mark.parametrize("stakes", [{}, {"prizes": [50, 30, 20]}])
def test_the_best_actions_lose_next_to_nothing_in_the_whole_game(stakes):
    whole = {tuple(each.line): each for each in preflop.solve(**TABLE, **stakes).decisions}
    big_blind = 100 / 89 if stakes else 1

    for line in [(), ("fold", "fold"), ("raise 2",), ("raise 2", "fold", "fold")]:
        part = preflop.judge(**TABLE, **stakes, line=line, hand="AA", action="fold", hands=True)

        offered = [each.action for each in whole[line].actions]
        assert list(part.gains) == offered
        ours, theirs = gains_of(part.decision), gains_of(whole[line])
        lost = theirs.max(axis=0) - theirs[ours.argmax(axis=0), range(len(CLASS_NAMES))]
        assert PRIOR @ lost < 0.015 * big_blind  # Where that solver stops.


def test_a_verdict_is_its_own_decisions_figures(api):
    reply = api.post(JUDGE, TABLE | {"hand": "AhAs", "action": "fold", "hands": True}).json

    api.validate({"$ref": "#/components/schemas/VerdictResponse"}, reply)
    gains = {each["action"]: each["hands"]["AA"]["gain"] for each in reply["decision"]["actions"]}
    assert (reply["gains"], reply["best"]) == (gains, "raise 2")
    assert reply["loss"] == reply["loss_big_blinds"] == gains["raise 2"] > reply["model_error"]


def test_a_loss_within_the_models_error_is_no_mistake():
    verdict = preflop.judge(stacks=[10, 10, 10], hand="AA", action="all-in")

    assert (0 < verdict.loss < verdict.model_error, verdict.is_mistake) == (True, False)


@pytest.mark.parametrize(
    ("action", "offered"),
    [
        ("raise 2.7", ["fold", "raise 2.7", "all-in"]),
        ("raise 6", ["fold", "raise 2", "raise 6", "all-in"]),
        ("raise 20", ["fold", "raise 2", "raise 20"]),
        ("call", ["fold", "call", "raise 2", "all-in"]),
    ],
)
def test_what_was_played_is_added_or_stands_for_a_size_like_it(action, offered):
    assert list(preflop.judge(stacks=[25] * 3, hand="KK", action=action).gains) == offered


@pytest.mark.parametrize(
    ("stacks", "line", "least", "most"),
    [
        ([30] * 4, ["call"], 0.3, 0.4),
        ([60] * 4, ["all-in"], 0.03, 0.2),
        ([40] * 4, ["raise 9"], 0.05, 0.3),
    ],
)
def test_a_line_that_the_equilibrium_lacks_has_a_sensible_range(stacks, line, least, most):
    aces, junk = (
        preflop.judge(stacks=stacks, line=line, hand=hand, action=action)
        for hand, action in (("AA", "fold"), ("72o", "all-in"))
    )

    assert (aces.is_mistake, junk.is_mistake) == (True, True)
    [assumed] = aces.assumed_ranges
    assert (assumed.seat, assumed.action, least < assumed.share < most) == (0, line[0], True)
    assert "+" in assumed.range.split(",")[0]  # It starts with the best pairs.


def test_an_action_that_no_hand_gains_by_is_given_good_hands():
    satellite = {"stacks": [30, 30, 30, 2], "prizes": [1, 1, 1]}

    verdict = preflop.judge(**satellite, line=["all-in", "call"], hand="AA", action="call")

    assert "ATs+:0.5" in verdict.assumed_ranges[-1].range
    assert verdict.best == "fold"


@pytest.mark.parametrize(
    ("depth", "line", "hand", "action"),
    [
        (75, ["raise 2", *["call"] * 4], "AA", "raise 14"),
        (25, ["raise 2", *["call"] * 4], "KK", "raise 10"),
        (100, ["raise 2.5", "call", "fold"], "22", "call"),
        (100, ["all-in", *["fold"] * 4], "QQ", "call"),
    ],
)
def test_standard_play_is_no_mistake(depth, line, hand, action):
    assert not preflop.judge(stacks=[depth] * 6, line=line, hand=hand, action=action).is_mistake


def test_aces_raise_after_many_limps():
    verdict = preflop.judge(stacks=[75] * 6, line=["call"] * 3, hand="AA", action="call")

    assert (verdict.best, verdict.is_mistake) == ("raise 5.5", True)


def test_a_game_of_all_in_or_fold_has_no_other_action():
    verdict = preflop.judge(stacks=[8, 8], hand="AA", action="all-in", all_in_or_fold=True)

    assert list(verdict.gains) == ["fold", "all-in"]


def test_every_legal_line_is_in_its_tree():
    random = Random(0)
    for _ in range(40):
        stacks = random.choices([0.4, 1, 1.5, 4, 15, 60], k=random.randint(2, 7))
        betting = BettingRules.of(post_blinds(np.array(stacks, float), ante=0.1), 1)
        turn = betting.start()
        while turn.seat >= 0:
            wish = random.choice(["fold", "call", "check", "all-in", raise_to(3 * turn.to_match)])
            try:
                turn = betting.act(turn, betting.read(turn, wish))
            except InputError:
                continue
        if steps := follow_line(betting, turn.line):
            tree = grow_line_tree(Menu(betting), steps, Given())

            played = [each for each in steps if each.action != "fold" or each is steps[-1]]
            assert all(action in tree.actions_at(tree.indexes[at.line]) for at, action in played)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"hand": "AK"}, ("#/hand", "wrong_count")),
        ({"action": "check"}, ("#/action", "illegal_action")),
        ({"line": ["fold", "raise 1.5"]}, ("#/line/1", "illegal_action")),
        ({"line": ["fold"] * 3}, ("#/action", "no_such_decision")),
        ({"stacks": [150, 150]}, ("#/stacks", "too_large")),
    ],
)
def test_bad_input_is_named(api, given, fault):
    assert api.faults(JUDGE, TABLE | {"hand": "AA", "action": "fold"} | given) == [fault]


def test_a_short_stack_is_judged_beside_deep_ones():
    assert preflop.judge(stacks=[8, 300, 300], big_blind=1, hand="AA", action="fold").is_mistake
