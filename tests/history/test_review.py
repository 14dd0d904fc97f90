import json

import pytest
from click.testing import CliRunner

from icmkit import history, pushfold, tournament
from icmkit.cli import main
from icmkit.history.hands import Action, PlayedHand
from icmkit.history.review_spots import Spot, find_spot

REVIEW = "/history/review"


def write_hand(number, stacks, cards, lines, pots):
    """Ann has the button, then Bo and Cy post 100 and 200."""
    seats = [
        f"Seat {at}: {name} ({chips} in chips)"
        for at, (name, chips) in enumerate(zip(("Ann", "Bo", "Cy"), stacks, strict=True), 1)
    ]
    return "\n".join([
        f"PokerStars Hand #{number}: Tournament #7, $9.00+$1.00 USD Hold'em No Limit - "
        f"Level V (100/200) - 2025/03/01 21:00:{number % 60:02} ET",
        "Table '7 1' 3-max Seat #1 is the button",
        *seats,
        "Bo: posts small blind 100\nCy: posts big blind 200\n*** HOLE CARDS ***",
        f"Dealt to {cards}",
        *lines,
        f"*** SUMMARY ***\nTotal pot {pots} | Rake 0\n\n\n",
    ])  # fmt: skip


def fold(number, cards="Ah As", stacks=(2000, 2000, 2000)):
    lines = [
        "Ann: folds",
        "Bo: folds",
        "Uncalled bet (100) returned to Cy",
        "Cy collected 200 from pot",
    ]
    return write_hand(number, stacks, f"Ann [{cards}]", lines, 200)


THREE_WAY = write_hand(
    3,
    (1000, 2000, 3000),
    "Cy [Kd Kc]",
    [
        "Ann: raises 800 to 1000 and is all-in",
        "Bo: raises 1000 to 2000 and is all-in",
        "Cy: calls 1800",
        "*** FLOP *** [2c 7d Qd]\n*** TURN *** [2c 7d Qd] [9s]\n*** RIVER *** [2c 7d Qd 9s] [3h]",
        "*** SHOW DOWN ***\nBo: shows [Jh Js]\nCy: shows [Kd Kc]\nCy collected 2000 from side pot",
        "Ann: shows [Qs Qh]\nAnn collected 3000 from main pot",
    ],
    "5000 Main pot 3000. Side pot 2000.",
)
ON_THE_TURN = write_hand(
    4,
    (1000, 2000, 3000),
    "Ann [Ad Jd]",
    [
        "Ann: calls 200\nBo: calls 100\nCy: checks\n*** FLOP *** [2c 7d Qd]",
        "Bo: checks\nCy: checks\nAnn: checks\n*** TURN *** [2c 7d Qd] [9s]",
        "Bo: checks\nCy: checks\nAnn: bets 800 and is all-in\nBo: calls 800\nCy: calls 800",
        "*** RIVER *** [2c 7d Qd 9s] [4d]\nBo: checks\nCy: checks\n*** SHOW DOWN ***",
        "Bo: shows [Qs Qh]\nCy: shows [Kh Kc]\nAnn: shows [Ad Jd]\nAnn collected 3000 from pot",
    ],
    3000,
)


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
        ([10, 10, 10, 10], [("fold", 0), ("raise", 9.5)], Spot((), 1, True, 10)),
        ([60, 8, 9, 7], [("raise", 9)], Spot((), 0, True, 9)),
        ([4, 60, 60, 60], [("raise", 4), ("fold", 0)], Spot((0,), 1, False, 4)),
        ([8, 12, 30, 30], [("raise", 8), ("call", 8), ("fold", 0)], Spot((0, 1), 2, False, 12)),
        (
            [25, 30, 30, 3],
            [("raise", 25), ("fold", 0), ("fold", 0), ("fold", 0)],
            Spot((0,), 3, False, 3),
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
    hand = PlayedHand(
        stacks=stacks, posted=posted, antes=[0] * 4, cards=["AhAs"] * 4, actions=acted, **bets
    )

    spot = find_spot(hand, len(actions) - 1)

    assert (spot if isinstance(spot, Spot) else spot.code) == found


def test_a_table_that_is_not_the_whole_field_is_reviewed_in_chips_unless_the_rest_is_given():
    text, field = (
        fold(1) + fold(2, stacks=(2000, 2000, 5000)),
        {"players_left": 9, "total_chips": 30_000},
    )

    alone, among = (history.review(text, prizes=[5, 3, 2], **each) for each in ({}, field))

    assert (alone.unit, [each.code for each in alone.notes]) == ("chips", ["reviewed_in_chips"])
    assert (among.unit, [each.code for each in among.notes]) == ("prizes", ["field_estimated"])
    spot = among.decisions[1].spot
    assert (len(spot.other_stacks), sum(spot.other_stacks)) == (6, pytest.approx(21_000))


def test_bounties_count_only_when_asked_for():
    text = THREE_WAY.replace(" in chips)", " in chips, $10 bounty)")

    plain, counted = (
        history.review(text, prizes=[65, 35], bounty_cash_share=each) for each in (None, 0.5)
    )

    assert [each.code for each in plain.notes] == ["bounties_left_out"]
    assert (plain.all_ins[0].actual, counted.all_ins[0].actual) == (50, 50 + 5 + 25 / 2)


def test_bounties_that_the_history_does_not_show_get_a_note():
    shown = THREE_WAY.replace(" in chips)", " in chips, $10 bounty)")

    with_them, without = (
        history.review(each, prizes=[65, 35], bounty_cash_share=0.5) for each in (shown, THREE_WAY)
    )

    assert with_them.notes == []
    assert [(each.code, each.line) for each in without.notes] == [("bounties_left_out", 1)]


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


def test_too_much_solving_points_to_the_command_line(api):
    text = "".join(fold(number) for number in range(1, 3000))

    (error,) = api.problem(REVIEW, text, content_type="text/plain")["errors"]

    assert error["code"] == "too_large"
    assert "icmkit review" in error["detail"]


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
