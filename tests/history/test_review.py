from dataclasses import replace

import pytest

from icmkit import history, preflop, pushfold, tournament
from icmkit.core.operation import Operation
from icmkit.core.progress import stop_if_unwanted
from icmkit.history.hands import Action
from icmkit.history.reading import EXAMPLE
from icmkit.history.reviewing.spots import HeroSpot, find_spots
from tests.history.three_seats import ON_THE_TURN, THREE_WAY, at_gg, fold, write_hand

REVIEW = "/history/review"


def test_a_decision_gains_what_the_solver_says_at_its_spot(api):
    reply = api.post(
        f"{REVIEW}?prizes=65,35", fold(1) + fold(2, "7h 2c") + THREE_WAY, "text/plain"
    ).json

    api.validate({"$ref": "#/components/schemas/ReviewResponse"}, reply)
    aces, junk, kings = reply["decisions"]
    table = {name: value for name, value in aces["spot"].items() if name != "overcalls"}
    alone = preflop.judge(**table, line=aces["actions_before"], hand="AA", action=aces["action"])
    assert aces["loss"] == aces["gains"][aces["best"]] == alone.loss > 0
    assert (aces["line"], aces["gain"]) == (1, alone.gains["all-in"])
    assert (junk["played"], junk["loss"], junk["is_mistake"]) == (False, 0, False)
    assert (kings["situation"], kings["against"], kings["caller"]) == ("overcall", 0, 1)
    pushed_or_folded = pushfold.solve(**kings["spot"]).seats[2].overcalls[0].hands["KK"].gain
    assert kings["gain"] == pytest.approx(pushed_or_folded, rel=0.05)
    assert (reply["summary"]["mistakes"], reply["summary"]["loss"]) == (1, aces["loss"])
    assert aces["loss_big_blinds"] == pytest.approx(aces["loss"] / (200 * 100 / 6000))


def test_verdicts_can_be_left_for_later():
    now, later = (history.review(fold(1) + THREE_WAY, verdicts=each) for each in ("now", "later"))

    assert (later.decisions, later.all_ins, now.pending) == ([], now.all_ins, None)
    judged = [preflop.judge(**each.judge_arguments()).gains for each in later.pending]
    assert judged == [each.gains for each in now.decisions]


def test_an_all_in_is_valued_with_its_side_pot():
    spot = {"stacks": [1000, 2000, 3000], "hands": ["QsQh", "JhJs", "KdKc"], "prizes": [65, 35]}

    reviewed = history.review(THREE_WAY, prizes=[65, 35])

    (all_in,) = reviewed.all_ins
    assert all_in.expected == pytest.approx(tournament.showdown(**spot).players[2].value)
    assert (all_in.actual, reviewed.summary.luck) == (50, 50 - all_in.expected)


def test_a_later_all_in_counts_only_the_cards_to_come_and_the_chips_bet():
    reviewed = history.review(ON_THE_TURN)

    (all_in,) = reviewed.all_ins
    # Of 42 unseen cards, nine diamonds make the flush, and the two and the nine pair the board.
    assert (all_in.street, all_in.actual) == ("turn", 3000)
    assert all_in.expected == pytest.approx(3000 * 7 / 42)
    assert all_in.luck_big_blinds == pytest.approx(2500 / 200)
    assert history.review(ON_THE_TURN, hero="Bo").all_ins[0].actual == 1000


@pytest.mark.parametrize(
    ("stacks", "actions", "found"),
    [
        ([10] * 4, "fold, raise 9.5", [("push", "all-in", 10)]),
        ([60, 8, 9, 7], "raise 9", [("push", "all-in", 9)]),
        ([30] * 4, "fold", [("open", "fold", 30)]),
        ([4, 60, 60, 60], "raise 4, call 4", [("call", "call", 4)]),
        ([8, 12, 30, 30], "raise 8, call 8, fold", [("overcall", "fold", 12)]),
        ([5] * 4, "raise 5, call 5, call 4.5, fold", [("overcall", "fold", 5)]),
        ([10] * 4, "call 1, fold, fold, check", [("facing_limp", "check", 10)]),
        ([10, 40, 40, 40], "raise 2, raise 5", [("facing_raise", "raise 5", 10)]),
        ([40] * 4, "raise 2, raise 6, fold", [("facing_reraise", "fold", 40)]),
        (
            [40, 9, 40, 40],
            "raise 2, raise 9, fold, fold, call 7",
            [("open", "raise 2", 40), ("facing_all_in", "call", 9)],
        ),
        ([150] * 4, "fold", ["deep_stacks"]),
        ([10] * 4, "call 1, fold, fold, fold", ["unusual_play"]),
        ([10, 10, 10, 0.4], "fold, fold, fold", ["no_choice"]),
    ],
)
def test_each_decision_is_found_or_has_a_reason(stacks, actions, found):
    posted = [0, 0, 0.5, min(stacks[3], 1)]
    actions = [(*each.split(), 0)[:2] for each in actions.split(", ")]
    acted = [
        Action(seat=at % 4, street="preflop", action=kind, amount=float(amount), all_in=False)
        for at, (kind, amount) in enumerate(actions)
    ]
    bets = {"small_blind": 0.5, "big_blind": 1, "ante": 0, "big_blind_ante": 0}
    hand = replace(
        history.read(EXAMPLE).hands[0],
        stacks=stacks,
        posted=posted,
        antes=[0] * 4,
        cards=["AhAs"] * 4,
        actions=acted,
        **bets,
    )

    spots = find_spots(hand, acted[-1].seat)

    assert found == [
        (each.situation, each.steps[-1].action, each.big_blinds)
        if isinstance(each, HeroSpot)
        else each.code
        for each in spots
    ]


def test_a_history_without_a_hero_is_refused(api):
    text = fold(1).replace("Dealt to Ann [Ah As]\n", "")

    assert api.faults(REVIEW, text, content_type="text/plain") == [("#/hero", "no_hero")]


@pytest.mark.parametrize(
    ("query", "faults"),
    [
        ("prizes=1,000", [("#/prizes/1", "ambiguous_number")]),
        ("players_left=9", [("#/prizes", "required"), ("#/total_chips", "required")]),
        ("prizes=5&players_left=9&total_chips=5000", [("#/total_chips", "too_small")]),
        ("prizes=5&players_left=3&total_chips=9000", [("#/players_left", "too_small")]),
        ("hero=ann", [("#/hero", "unknown_id")]),
    ],
)
def test_bad_options_are_named(api, query, faults):
    assert api.faults(f"{REVIEW}?{query}", fold(1), content_type="text/plain") == faults


def test_too_many_hands_are_refused_by_their_count(api):
    text = "".join(fold(number) for number in range(1, 3000))

    (error,) = api.problem(REVIEW, text, content_type="text/plain")["errors"]

    assert (error["code"], error["limit"]) == ("too_large", 1000)
    assert "1,000 hands" in error["detail"]
    assert "icmkit review" in error["detail"]


def test_too_much_solving_says_how_many_hands_fit(api):
    options = {"prizes": [65, 35], "players_left": 100_000, "total_chips": 1e9}
    query = "prizes=65,35&players_left=100000&total_chips=1000000000"
    hands = [fold(number) for number in range(1, 400)]

    (error,) = api.problem(f"{REVIEW}?{query}", "".join(hands), content_type="text/plain")["errors"]

    assert f"up to {error['limit']} hands" in error["detail"]
    operation, fitting = Operation.of(history.review), "".join(hands[: error["limit"]])
    assert not list(operation.request.load({"text": fitting, **options}).service_faults())


@pytest.mark.parametrize("work", [history.read, history.review])
def test_the_work_can_be_stopped_between_hands(work):
    turns = iter(range(2))
    token = stop_if_unwanted.set(lambda: 1 / (1 - next(turns)))
    try:
        with pytest.raises(ZeroDivisionError):
            work(fold(1) + fold(2))
    finally:
        stop_if_unwanted.reset(token)


def test_each_of_a_hands_decisions_is_judged():
    lines = [
        "Ann: raises 900 to 1100 and is all-in\nBo: calls 1000",
        "Cy: raises 1900 to 3000 and is all-in\nBo: folds\nUncalled bet (1900) returned to Cy",
        "Board [2c 7d Qd 9s 3h]\nAnn: shows [Qs Qh]\nCy: shows [Kd Kc]",
        "Ann collected 3300 from pot",
    ]

    reviewed = history.review(write_hand(1, (1100, 3000, 3000), "Bo [Ah As]", lines, 3300))

    called, folded = reviewed.decisions
    assert (called.action, called.played, called.is_mistake) == ("call", True, False)
    assert (folded.actions_before, folded.seats_before) == (["all-in", "call", "all-in"], [0, 1, 2])
    assert (folded.best, folded.is_mistake) == ("call", True)


def test_players_elsewhere_need_chips_of_their_own(api):
    reply = api.post(
        f"{REVIEW}?prizes=65,35&players_left=50&total_chips=6000", fold(1), "text/plain"
    )

    assert [(each["pointer"], each["limit"]) for each in reply.json["errors"]] == [
        ("#/players_left", 3)
    ]


def test_a_field_is_one_tournaments(api):
    text, query = fold(1) + fold(2).replace("#7", "#8"), "prizes=5&players_left=9&total_chips=9000"

    faults = api.faults(f"{REVIEW}?{query}", text, content_type="text/plain")

    assert faults == [("#/players_left", "conflicting_fields")]


def test_a_tournament_of_all_in_or_fold_has_no_other_action():
    [aces] = history.review(at_gg(fold(1), "$1 All-in or Fold")).decisions

    assert list(aces.gains) == ["fold", "all-in"]


def test_hands_without_the_hero_do_not_thin_a_leak():
    unseen = fold(2).replace("Dealt to Ann [Ah As]\n", "")

    alone, among = (history.review(text).leaks[0] for text in (fold(1), fold(1) + unseen))

    assert among.cost_per_100_hands == alone.cost_per_100_hands


def test_hands_with_one_number_and_other_cards_are_no_repeats():
    assert len(history.read(fold(1) + fold(1, "7h 2c")).hands) == 2
