import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from icmkit import history, pushfold, tournament
from icmkit.cli import main
from icmkit.core.operation import Operation
from icmkit.core.progress import stop_if_unwanted
from icmkit.history.hands import Action
from icmkit.history.reading import EXAMPLE
from icmkit.history.reviewing.spots import HeroSpot, find_spot
from tests.history.three_seats import ON_THE_TURN, THREE_WAY, fold, write_hand

REVIEW = "/history/review"


def test_a_decision_gains_what_the_solver_says_at_its_spot(api):
    reply = api.post(
        f"{REVIEW}?prizes=65,35", fold(1) + fold(2, "7h 2c") + THREE_WAY, "text/plain"
    ).json

    api.validate({"$ref": "#/components/schemas/ReviewResponse"}, reply)
    aces, junk, kings = reply["decisions"]
    first, last = (pushfold.solve(**each["spot"]).seats for each in (aces, kings))
    assert aces["loss"] == aces["gain"] == first[0].push.hands["AA"].gain > 0
    assert (junk["played"], junk["loss"], junk["is_mistake"]) == (False, 0, False)
    assert (kings["situation"], kings["against"], kings["caller"]) == ("overcall", 0, 1)
    assert kings["gain"] == last[2].overcalls[0].hands["KK"].gain
    assert (reply["summary"]["mistakes"], reply["summary"]["loss"]) == (1, aces["loss"])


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
    assert ([each.code for each in reviewed.not_judged], reviewed.decisions) == (["limp"], [])
    assert history.review(ON_THE_TURN, hero="Bo").all_ins[0].actual == 1000


@pytest.mark.parametrize(
    ("stacks", "actions", "found"),
    [
        ([10, 10, 10, 10], [("fold", 0), ("raise", 9.5)], HeroSpot((), 1, True, 10)),
        ([60, 8, 9, 7], [("raise", 9)], HeroSpot((), 0, True, 9)),
        ([4, 60, 60, 60], [("raise", 4), ("fold", 0)], HeroSpot((0,), 1, False, 4)),
        ([8, 12, 30, 30], [("raise", 8), ("call", 8), ("fold", 0)], HeroSpot((0, 1), 2, False, 12)),
        (
            [25, 30, 30, 3],
            [("raise", 25), ("fold", 0), ("fold", 0), ("fold", 0)],
            HeroSpot((0,), 3, False, 3),
        ),
        ([1, 99, 99, 99], [("call", 1), ("raise", 99), ("call", 98.5)], "deep_stacks"),
        ([10, 10, 10, 10], [("raise", 2), ("raise", 10)], "small_raise"),
        ([10, 10, 10, 10], [("call", 1), ("fold", 0)], "limp"),
        ([4, 60, 60, 60], [("raise", 4), ("call", 4)], "flat_call"),
        ([30, 30, 30, 30], [("fold", 0)], "deep_stacks"),
        ([5, 5, 5, 5], [("raise", 5), ("call", 5), ("call", 4.5), ("fold", 0)], "many_all_in"),
    ],
)
def test_only_what_the_model_covers_is_judged(stacks, actions, found):
    posted = [0, 0, 0.5, 1]
    acted = [
        Action(
            seat=seat,
            street="preflop",
            action=kind,
            amount=amount,
            all_in=amount + posted[seat] == stacks[seat],
        )
        for seat, (kind, amount) in enumerate(actions)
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

    spot = find_spot(hand, len(actions) - 1)

    assert (spot if isinstance(spot, HeroSpot) else spot.code) == found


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

    assert f"the first {error['limit']} hands" in error["detail"]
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


def test_the_command_prints_the_costliest_mistakes_first(tmp_path):
    (tmp_path / "march").mkdir()
    (tmp_path / "march" / "a\x1b.txt").write_text(fold(1, "Th Ts"), "utf-16")
    (tmp_path / "b.txt").write_text(fold(2, "7h 2c") + fold(3))
    (tmp_path / "notes.txt").write_text("Play better.")
    command = ["review", str(tmp_path), str(tmp_path / "b.txt"), "--prizes", "65,35"]

    printed, listed = (CliRunner().invoke(main, command + each) for each in ([], ["--json"]))

    aces, tens, counts, _ = printed.stdout.splitlines()
    assert [each.split()[1] for each in (aces, tens)] == ["AA", "TT"]
    assert "\x1b" not in tens
    assert counts == "3 hands: 3 decisions judged, 0 not judged, 2 mistakes."
    assert (printed.exit_code, "notes.txt: " in printed.stderr) == (1, True)
    assert json.loads(listed.stdout.splitlines()[0])["review"]["summary"]["mistakes"] == 1


def test_the_command_warns_of_hands_that_are_in_two_files(tmp_path):
    for name, text in {"a": fold(1), "b": fold(2), "c": fold(3) + fold(1)}.items():
        (tmp_path / name).write_text(text)

    [warning] = CliRunner().invoke(main, ["review", str(tmp_path)]).stderr.splitlines()

    assert warning.startswith(f"{tmp_path / 'c'}: It shares hand numbers with {tmp_path / 'a'}.")


def test_the_command_names_a_bad_option(tmp_path):
    done = CliRunner().invoke(main, ["review", str(tmp_path), "--prizes", "35,65"])

    assert (done.exit_code, "--prizes: 2nd place" in done.stderr) == (2, True)


def test_a_hero_who_calls_and_then_folds_was_not_all_in():
    lines = [
        "Ann: raises 900 to 1100 and is all-in\nBo: calls 1000",
        "Cy: raises 1900 to 3000 and is all-in\nBo: folds\nUncalled bet (1900) returned to Cy",
        "Board [2c 7d Qd 9s 3h]\nAnn: shows [Qs Qh]\nCy: shows [Kd Kc]",
        "Ann collected 3300 from pot",
    ]

    reviewed = history.review(write_hand(1, (1100, 3000, 3000), "Bo [Ah As]", lines, 3300))

    assert ([each.code for each in reviewed.not_judged], reviewed.decisions) == (["flat_call"], [])


def test_players_elsewhere_need_chips_of_their_own(api):
    reply = api.post(
        f"{REVIEW}?prizes=65,35&players_left=50&total_chips=6000", fold(1), "text/plain"
    )

    assert [(each["pointer"], each["limit"]) for each in reply.json["errors"]] == [
        ("#/players_left", 3)
    ]
