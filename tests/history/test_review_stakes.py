import re

import pytest
from click.testing import CliRunner

from icmkit import history, pushfold
from icmkit.cli import main
from tests.history.three_seats import THREE_WAY, at_gg, fold, stars_summary

PRIZES = [65, 35]
FIELD = {"prizes": [650, 350], "players_left": 30, "total_chips": 90_000}
BO_IS_THIRD = "Bo finished the tournament in 3rd place"
FIXED = "Cy wins the $10 bounty for eliminating Bo"
PROGRESSIVE = "Cy wins ${} for eliminating Bo and their own bounty increases by ${} to $15"
WINAMAX = """\
Winamax Poker - Tournament "{name}" buyIn: 18€ + 2€ level: 5 - HandId: #1-{number}-1 - \
Holdem no limit (100/200) - 2025/03/01 21:00:0{number} UTC
Table: '{name}(7)#001' 3-max (real money) Seat #1 is the button
{seats}
*** ANTE/BLINDS ***
{play}
*** SUMMARY ***


"""


def listed(text):
    return text.replace(" in chips)", " in chips, $10 bounty)")


def bought_in(text, parts="$10+$10+$2"):
    return text.replace("$9.00+$1.00", parts)


def ending(text, *lines):
    return text.replace("*** SUMMARY ***", "\n".join([*lines, "*** SUMMARY ***"]))


def at_winamax(name, grown=None):
    """Cy knocks out Bo, and if there is a next hand, it shows Cy's new bounty."""
    seats = (
        "Seat 1: Ann (900, 9€ bounty)\nSeat 2: Bo (900, 9€ bounty)\nSeat 3: Cy (1000, 9€ bounty)"
    )
    play = (
        "Bo posts small blind 100\nCy posts big blind 200\nDealt to Cy [Kd Kc]\nAnn folds\n"
        "Bo raises 700 to 900 and is all-in\nCy calls 700\nBo shows [Jh Js]\n"
        "Board: [2c 7d Qd 9s 3h]\nCy collected 1800 from pot"
    )
    text = WINAMAX.format(name=name, number=1, seats=seats, play=play)
    seats = f"Seat 1: Ann (900, 9€ bounty)\nSeat 3: Cy (1900, {grown}€ bounty)"
    play = "Ann posts small blind 100\nCy posts big blind 200\nAnn folds\nCy collected 300 from pot"
    return text + WINAMAX.format(name=name, number=2, seats=seats, play=play) * bool(grown)


def at_level(text, blind):
    """Return a folded hand with another big blind."""
    return re.sub(r"\b([12])00\b", lambda found: str(blind // 2 * int(found[1])), text)


def codes(entries):
    return [each.code for each in entries]


def test_listed_bounties_are_counted_with_no_option(api):
    reply = api.post("/history/review?prizes=65,35", listed(THREE_WAY), "text/plain").json

    api.validate({"$ref": "#/components/schemas/ReviewResponse"}, reply)
    # Cy takes half of Bo's 10 in cash, and has half of the chips for the 25 left on heads.
    assert reply["all_ins"][0]["actual"] == 50 + 5 + 25 / 2
    (kings,), (note,) = reply["decisions"], reply["notes"]
    pushed_or_folded = pushfold.solve(**kings["spot"]).seats[2].overcalls[0].hands["KK"].gain
    assert kings["gain"] == pytest.approx(pushed_or_folded, rel=0.05)
    assert (reply["bounty_cash_share"], kings["spot"]["bounties"]) == (0.5, [10, 10, 10])
    assert "cash share of 0.5, because PokerStars lists" in note["detail"]


@pytest.mark.parametrize(
    ("text", "options", "share", "bounty"),
    [
        (ending(listed(THREE_WAY), PROGRESSIVE.format("5.01", "5")), {}, 0.5, 10),
        (ending(listed(THREE_WAY), PROGRESSIVE.format("7.50", "2.50")), {}, 0.75, 10),
        (ending(listed(THREE_WAY), FIXED), {}, 1, 10),
        (ending(listed(THREE_WAY), f'Bo said, "{FIXED}"'), {}, 0.5, 10),
        (bought_in(fold(1) + ending(THREE_WAY, FIXED, BO_IS_THIRD)), {}, 1, 10),
        (bought_in(THREE_WAY), {"bounty_cash_share": 1}, 1, 10),
        (listed(THREE_WAY), {"bounty_cash_share": 1}, 1, 10),
        (at_winamax("TEA"), {}, 0.5, 9),
        (at_winamax("TEA", grown=13.5), {}, 0.5, 9),
        (at_winamax("TEA", grown=9), {}, 1, 9),
        (at_winamax("MYSTERY KO"), {"bounty": 30, "bounty_cash_share": 1}, 1, 30),
        (at_gg(THREE_WAY, "Daily"), {"bounty": 4, "bounty_cash_share": 0.5}, 0.5, 4),
    ],
    ids=lambda each: "text" if isinstance(each, str) else None,
)
def test_the_share_is_the_one_given_or_paid_or_implied(text, options, share, bounty):
    reviewed = history.review(text, prizes=PRIZES, **options)

    spot = reviewed.decisions[0].spot
    assert (reviewed.bounty_cash_share, spot.bounty_cash_share) == (share, share)
    assert (spot.bounties, codes(reviewed.notes)) == ([bounty] * 3, ["bounties_counted"])


BOTH = ["bounty_needed", "bounty_share_needed"]


@pytest.mark.parametrize(
    ("text", "options", "asked"),
    [
        (listed(THREE_WAY), {"prizes": None}, ["prizes_needed"]),
        (bought_in(listed(THREE_WAY), "$45+$45+$10"), {}, ["prizes_needed"]),
        *(
            (bought_in(listed(THREE_WAY), "$100+$100+$15"), {"prizes": shares}, ["prizes_needed"])
            for shares in ([33.33] * 3, [0.33] * 3, [34] * 3, [25, 15, 10])
        ),
        (at_winamax("TEA"), {"prizes": [0.5, 0.3, 0.2]}, ["prizes_needed"]),
        (at_winamax("TEA"), {"prizes": [0.25, 0.15, 0.1]}, ["prizes_needed"]),
        (at_winamax("TEA").replace("9€ b", "50€ b"), {"prizes": [50, 30, 20]}, ["prizes_needed"]),
        (listed(THREE_WAY), FIELD | {"prizes": PRIZES}, ["prizes_needed"]),
        (bought_in(THREE_WAY), {}, ["bounty_share_needed"]),
        (bought_in(ending(THREE_WAY, PROGRESSIVE.format(5, 5))), {}, ["bounty_needed"]),
        (bought_in(ending(THREE_WAY, FIXED.replace("10", "250"))), {}, BOTH),
        (bought_in(ending(THREE_WAY, BO_IS_THIRD)), {"bounty_cash_share": 1}, ["bounty_needed"]),
        (ending(THREE_WAY, FIXED), {}, ["bounty_needed"]),
        (listed(THREE_WAY).replace("PokerStars", "Some Room"), {}, ["bounty_share_needed"]),
        *(
            (at_gg(THREE_WAY, name), {}, BOTH)
            for name in (
                "Bounty Hunters $10",
                "Saturday K.O. $10",
                "$10 Pko Turbo",
                "SuperKO",
                "$5KO",
            )
        ),
        (at_gg(THREE_WAY, "Daily"), {"bounty_cash_share": 0.5}, ["bounty_needed"]),
        (at_winamax("MYSTERY KO", grown=9), {}, BOTH),
        (at_winamax("ORBIT - SPACE KO"), {"bounty_cash_share": 0.5}, ["bounty_needed"]),
        (ending(THREE_WAY, BO_IS_THIRD.replace("3rd", "27th")), {}, ["field_needed"]),
    ],
    ids=lambda each: "text" if isinstance(each, str) else None,
)
def test_unknown_stakes_are_asked_for_and_give_no_verdict_or_luck(text, options, asked):
    reviewed = history.review(text, **{"prizes": PRIZES} | options)

    assert (codes(reviewed.notes), codes(reviewed.not_judged)) == (asked, asked[:1])
    assert (reviewed.decisions, reviewed.all_ins, reviewed.summary.luck) == ([], [], None)


@pytest.mark.parametrize(
    ("text", "options"), [(listed(THREE_WAY), {"bounty": 0}), (THREE_WAY, {"bounty_cash_share": 1})]
)
def test_bounties_are_left_out_on_request_or_where_there_are_none(text, options):
    reviewed = history.review(text, prizes=PRIZES, **options)

    assert (reviewed.all_ins[0].actual, codes(reviewed.notes)) == (50, ["bounties_left_out"])


@pytest.mark.parametrize("name", ["Tokyo $10", "Kosmos $10", "Gecko $10", "MAKO $10"])
def test_the_letters_ko_inside_a_word_are_no_knockout(name):
    assert history.review(at_gg(THREE_WAY, name), prizes=PRIZES).all_ins[0].actual == 50


def test_each_tournament_of_a_file_has_its_own_format():
    fixed = bought_in(ending(THREE_WAY, FIXED)).replace("#7", "#8")

    reviewed = history.review(listed(fold(1)) + fixed + fold(4).replace("#7", "#9"), prizes=PRIZES)

    assert [each.spot.bounty_cash_share for each in reviewed.decisions] == [0.5, 1, None]
    assert reviewed.bounty_cash_share is None


def test_a_table_among_others_is_judged_only_once_the_field_is_given():
    text = listed(fold(1) + fold(2, stacks=(2000, 2000, 5000)))

    alone, among = history.review(text, prizes=PRIZES), history.review(text, **FIELD)

    assert (alone.decisions, codes(alone.not_judged)) == ([], ["field_needed"] * 2)
    assert codes(among.notes) == ["field_estimated", "bounties_counted"]
    spot = among.decisions[1].spot
    assert (sum(spot.other_stacks), spot.bounties) == (pytest.approx(81_000), [10] * 30)


def test_a_final_table_is_judged_where_a_place_shows_that_it_is_one():
    text = fold(1, stacks=(900, 900, 900)) + fold(2) + ending(THREE_WAY, BO_IS_THIRD)

    reviewed = history.review(text, prizes=PRIZES)

    assert [each.hand for each in reviewed.decisions] == ["2", "3"]
    assert codes(reviewed.not_judged) == ["field_needed"]


def test_a_count_of_players_holds_for_its_level_and_a_place_renews_it():
    twelfth = ending(THREE_WAY, BO_IS_THIRD.replace("3rd", "12th")).replace(":03 ET", ":09 ET")
    text = at_level(fold(1), 120) + at_level(fold(2), 160) + fold(4) + twelfth

    reviewed = history.review(text, **FIELD)

    others = {each.hand: len(each.spot.other_stacks) for each in reviewed.decisions}
    assert others == {"1": 27, "4": 9, "3": 9}
    assert [(each.hand, each.code) for each in reviewed.not_judged] == [("2", "field_needed")]


def test_the_command_asks_by_its_own_options_and_prints_no_luck(tmp_path):
    (tmp_path / "a.txt").write_text(at_gg(THREE_WAY, "Bounty Hunters $10"))

    done = CliRunner().invoke(main, ["review", str(tmp_path), "--prizes", "65,35"])

    assert ("Give --bounty," in done.stderr, "--bounty-cash-share" in done.stderr) == (True, True)
    assert done.stdout.splitlines()[-1] == "Luck cannot be told."


def test_without_prizes_a_bounty_is_worth_the_chips_that_its_money_bought():
    text = bought_in(listed(fold(1, stacks=(5000, 5000, 5000))), "$20+$10+$3")

    reviewed = history.review(text)

    assert (reviewed.unit, reviewed.decisions[0].spot.bounties) == ("chips", [2500] * 3)
    assert "with bounties in chips" in reviewed.tournaments[0].detail


def test_grown_bounties_show_the_starting_stack():
    text = bought_in(listed(fold(1, stacks=(2100, 1900, 2000))), "$5+$5+$1")

    # The bounties have doubled, so a quarter of the players are left, who began with 500 each.
    assert history.review(text).decisions[0].spot.bounties == [1000] * 3


def test_winamax_puts_the_bounty_in_the_buy_in():
    text = at_winamax("TEA").replace("(1000, 9€", "(9000, 9€")

    assert history.review(text).decisions[0].spot.bounties == [9000] * 3


def test_only_the_bounties_that_cannot_be_valued_are_left_out_on_request():
    text = listed(THREE_WAY) + at_gg(fold(1), "Mystery $10")

    reviewed = history.review(text, prizes=PRIZES, unknown_bounties="leave_out")

    assert [each.spot.bounties for each in reviewed.decisions] == [None, [10] * 3]
    assert "without bounties" in reviewed.tournaments[0].detail


def test_a_summary_gives_the_prizes_unless_others_are_given():
    text = stars_summary(entries=3) + fold(1)

    found, given = history.review(text), history.review(text, prizes=[20, 7])

    assert (found.unit, found.decisions[0].spot.prizes) == ("prizes", [17.55, 9.45])
    assert found.tournaments[0].detail == "1 hand valued by ICM, with the summary's prizes."
    assert given.decisions[0].spot.prizes == [20, 7]


def test_a_summary_gives_the_field_near_the_heros_place_and_the_rest_is_in_chips():
    first = at_level(fold(1, stacks=(5000, 5000, 5000)), 120)
    last = THREE_WAY.replace("Dealt to Cy [Kd Kc]", "Dealt to Ann [Qs Qh]")
    last = last.replace("2c 7d Qd", "2c 7d 8d").replace("Ann collected", "Cy collected")

    reviewed = history.review(stars_summary(entries=30, place=12) + first + last)

    early, late = reviewed.decisions
    assert (early.unit, late.unit, reviewed.unit) == ("chips", "prizes", "big_blinds")
    assert (len(late.spot.other_stacks), sum(late.spot.other_stacks)) == (9, pytest.approx(144_000))
    assert reviewed.summary.loss == early.loss_big_blinds + late.loss_big_blinds
    assert reviewed.tournaments[0].valued_by == "chips_and_prizes"


def test_ggpokers_bounties_are_estimated_from_its_summary():
    summary = (
        "Tournament #7, Bounty Hunters $10, Hold'em No Limit\nBuy-in: $4.6+$0.8+$4.6\n"
        "100 Players\nTotal Prize Pool: $920\nTournament started 2025/03/01 21:00:00\n"
        "40th : Hero, $0\nYou finished the tournament in 40th place.\n"
        "You received a total of $0.\n\n\n"
    )
    hands = fold(1, stacks=[5000] * 3) + fold(2, stacks=[20_000] * 3)

    reviewed = history.review(summary + at_gg(hands, "Bounty Hunters $10"))

    # With a quarter of the players left, half of the bounties are still on their heads.
    assert [each.spot.bounties[0] for each in reviewed.decisions] == pytest.approx([5000, 10_000])
