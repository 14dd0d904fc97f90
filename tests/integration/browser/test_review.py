"""The Review view, from a hand history to a mistake's spot."""

import csv
import re

import pytest
from playwright.sync_api import expect

from icmkit import history
from icmkit.cli.reviewing.exports import DECISION_COLUMNS, LEAK_COLUMNS
from tests.history.three_seats import CASH, at_gg, fold, stars_summary, zipped
from tests.integration.browser.pages import (
    click,
    error_of,
    field,
    read_card,
    results,
    run_commands,
    visit,
)

HERO = "<img src=x onerror=alert(1)> Zoë"


def write_hand(number, cards, actions, pot):
    """Ann has the button, and the hero the big blind."""
    return f"""\
PokerStars Hand #{number}: Tournament #7, $9.00+$1.00 USD Hold'em No Limit - Level V (100/200) - \
2025/03/01 21:00:{number:02} ET
Table '7 1' 3-max Seat #1 is the button
Seat 1: Ann (1000 in chips)
Seat 2: Bo (2000 in chips)
Seat 3: {HERO} (3000 in chips)
Bo: posts small blind 100
{HERO}: posts big blind 200
*** HOLE CARDS ***
Dealt to {HERO} [{cards}]
{actions}
*** SUMMARY ***
Total pot {pot} | Rake 0


"""


FOLDS_TO_A_PUSH = f"""\
Ann: raises 800 to 1000 and is all-in
Bo: folds
{HERO}: folds
Uncalled bet (800) returned to Ann
Ann collected 500 from pot"""
OVERCALLS = f"""\
Ann: raises 800 to 1000 and is all-in
Bo: raises 1000 to 2000 and is all-in
{HERO}: calls 1800
*** FLOP *** [2c 7d Qd]
*** TURN *** [2c 7d Qd] [9s]
*** RIVER *** [2c 7d Qd 9s] [4h]
*** SHOW DOWN ***
Bo: shows [Jh Js]
{HERO}: shows [8d 3c]
Bo collected 2000 from side pot
Ann: shows [Qs Qh]
Ann collected 3000 from main pot"""
FOLDS_TO_A_RAISE = f"""\
Ann: folds
Bo: raises 200 to 400
{HERO}: folds
Uncalled bet (200) returned to Bo
Bo collected 400 from pot"""
HANDS = [
    write_hand(1, "Ad 9d", FOLDS_TO_A_PUSH, 500),
    write_hand(2, "Ah As", FOLDS_TO_A_PUSH, 500),
    write_hand(3, "8d 3c", OVERCALLS, "5000 Main pot 3000. Side pot 2000."),
    write_hand(4, "7h 2s", FOLDS_TO_A_RAISE, 400),
    write_hand(5, "Kh Ks", FOLDS_TO_A_PUSH, 500).partition("*** HOLE")[0],
]
HISTORY = "".join(HANDS)


def choose(page, **contents):
    files = [
        {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": content}
        for name, content in contents.items()
    ]
    field(page, "files").set_input_files(files)
    return results(page)


def test_a_dropped_file_is_reviewed_with_the_costliest_mistake_first(phone, api):
    review = api.post("/history/review", HISTORY, "text/plain").json
    losses = sorted(
        (each["loss"] for each in review["decisions"] if each["is_mistake"]), reverse=True
    )
    expect(visit(phone, "review")).to_contain_text("Drop a hand history here")
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "<b>night.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""

    phone.evaluate(drop, HISTORY)

    shown = results(phone)
    expect(read_card(phone)).to_contain_text("<b>night.txtHands4 hands read, and 1 skipped")
    expect(shown.locator(".mistakes strong")).to_have_text(
        [f"\u2212{each / 200:.2f}" for each in losses]
    )
    expect(shown.locator(".summary")).to_contain_text(
        f"judged4Not judged0Mistakes3Lost by choices{review['summary']['loss']:,.0f}"
        f"Luck\u2212{-review['summary']['luck']:,.0f}"
    )
    ring, dot = (shown.locator(f".all-in .{mark}").bounding_box() for mark in ("ring", "dot"))
    assert ring["y"] + 10 < dot["y"]
    expect(shown.get_by_text(review["skipped"][0]["detail"])).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("device", ["page", "phone"])
def test_a_mistake_shows_its_grid_on_screen_with_the_hand_marked_and_named(device, request):
    page = request.getfixturevalue(device)
    visit(page, "review", prizes="65 35")

    choose(page, night=HISTORY.encode()).get_by_role("button", name="Called with 83o").click()

    shown = page.get_by_role("dialog")
    expect(shown.locator(".hand-grid")).to_be_in_viewport(ratio=0.99)
    expect(shown.locator(".hand-grid [aria-current] b")).to_have_text("83o")
    expect(shown).to_contain_text("You held 83o, which is outlined. Best: Fold.")
    click(page, "Close")
    expect(page.locator(".mistakes")).to_be_visible()


def test_a_drill_takes_a_thumbs_answer_and_shows_its_cost(phone):
    aces = history.review(HANDS[1]).decisions[0]
    visit(phone, "review")
    choose(phone, night=HANDS[1].encode()).get_by_role("button", name="Drill your").tap()
    drill = phone.get_by_role("dialog")
    expect(drill.get_by_role("img")).to_have_accessible_name("AA")
    fold_button = drill.get_by_role("button", name="Fold")
    box = fold_button.bounding_box()

    fold_button.tap()

    assert (box["height"] >= 44, 500 < box["y"] < 700 - box["height"]) == (True, True)
    expect(drill).to_contain_text(
        f"Fold costs {aces.loss_big_blinds:.3g} in big blinds. Best: Call"
    )
    drill.get_by_role("button", name="Next hand").tap()
    drill.get_by_role("button", name="Call").tap()
    expect(drill).to_contain_text("of 2 hands")


@pytest.mark.parametrize("view", ["preflop", "push-fold"])
def test_any_solved_spot_can_be_drilled(phone, view):
    visit(phone, view, stacks="8 8").get_by_role("button", name="Drill this spot").tap()

    phone.get_by_role("dialog").get_by_role("button", name="All in").tap()

    expect(phone.get_by_role("dialog")).to_contain_text(re.compile("All in (is best|costs)"))


def test_a_folder_with_a_zip_gives_the_leaks_of_a_whole_review_and_exports_them(page, tmp_path):
    (folder := tmp_path / "=hands").mkdir()
    files = {
        "a.txt": (fold(1, "Th Ts") + fold(2)).encode("utf-16"),
        "b.txt": (fold(2) + fold(4, "7h 2c")).encode(),
        "gg.zip": zipped({"gg.txt": at_gg(fold(5, "Kh Ks", [5000] * 3), "Daily")}),
        "summary.txt": stars_summary(entries=3).encode(),
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    leaks = history.review(zipped(files)).leaks
    visit(page, "review")

    field(page, "folder").set_input_files(folder)

    expect(page.locator(".leaks strong")).to_have_text(
        [f"\u2212{each.cost_per_100_hands:.2f}" for each in leaks]
    )
    expect(results(page)).to_contain_text("3 hands valued by ICM, with the summary's prizes.")
    expect(results(page).locator(".chart .loss")).to_be_visible()
    rows = {}
    for name in ("Leaks", "Decisions"):
        with page.expect_download() as saved:
            click(page, name)
        rows[name] = list(csv.DictReader(saved.value.path().read_text().splitlines()))
    assert [list(each[0]) for each in rows.values()] == [[*LEAK_COLUMNS], [*DECISION_COLUMNS]]
    assert [float(each["loss_big_blinds"]) for each in rows["Leaks"]] == pytest.approx(
        [each.loss_big_blinds for each in leaks]
    )
    assert rows["Decisions"][0]["file"] == "'=hands/a.txt"


def test_verdicts_show_as_they_come_and_can_be_stopped_and_resumed(page):
    visit(page, "review")
    held = []
    page.route(
        "**/preflop/judge", lambda route: held.append(route) if len(held) < 2 else route.continue_()
    )
    field(page, "history").fill(HISTORY)
    expect(page.locator(".judging")).to_contain_text("0 of 4 judged")

    click(page, "Stop")
    held[0].continue_()

    expect(page.locator(".summary")).to_contain_text("Decisions judged1Still to judge3")
    expect(page.locator(".mistakes li")).to_have_count(1)
    held.append(None)
    click(page, "Go on")
    expect(page.locator(".mistakes li")).to_have_count(3)


def test_a_file_that_fails_to_upload_or_has_only_cash_hands_is_named(page):
    visit(page, "review")

    shown = choose(page, cash=CASH.encode())

    expect(error_of(page, field(page, "files"))).to_contain_text(
        re.compile("cash.txt: .*cash game")
    )
    expect(shown.locator(".summary")).to_have_count(0)
    page.route("**/history/review*", lambda route: route.abort())
    choose(page, one=HANDS[0].encode(), two=HANDS[1].encode())
    expect(error_of(page, field(page, "files"))).to_contain_text("one.txt and two.txt could not")


def test_a_pasted_history_and_a_name_stay_text_and_are_kept_nowhere(page):
    visit(page, "review")

    field(page, "history").fill(HISTORY)
    field(page, "hero").fill(HERO)
    click(page, "Calculate")

    expect(read_card(page)).to_contain_text(HERO)
    assert run_commands(results(page))[0]["summary"]["mistakes"] == 3
    assert not re.search("img|Ann|PokerStars", page.url)
    assert page.context.storage_state() == {"cookies": [], "origins": []}
    page.reload()
    expect(results(page)).to_contain_text("Drop a hand history here")
    expect(field(page, "hero")).to_be_empty()


def test_files_in_any_encoding_add_up_and_a_repeat_is_dropped(page):
    visit(page, "review")
    whole = choose(page, a=HISTORY.encode()).locator(".summary").inner_text()

    shown = choose(page, a=HANDS[0].encode("cp1252"), b="".join(HANDS[1:]).encode("utf-16"))

    expect(read_card(page)).to_contain_text("a.txt, b.txt")
    assert shown.locator(".summary").inner_text() == whole
    shown = choose(page, a=HISTORY.encode(), b=HANDS[0].encode())
    expect(shown).to_contain_text("b.txt, line 1: This hand is on line 1 of a.txt too.")
    assert shown.locator(".summary").inner_text() == whole
    click(page, "Clear the files and the text")
    expect(results(page)).to_contain_text("Drop a hand history here")


def test_a_file_that_is_no_history_is_named_and_sinks_no_other(page):
    visit(page, "review")

    shown = choose(page, night=HISTORY.encode(), shopping=b"Milk and eggs")

    expect(error_of(page, field(page, "files"))).to_contain_text("shopping.txt")
    expect(shown.locator(".mistakes li")).to_have_count(3)


def test_a_fault_of_an_option_is_shown_at_its_field(page):
    visit(page, "review", prizes="65 35", players_left=20, total_chips="5k")

    choose(page, night=HISTORY.encode())

    expect(error_of(page, field(page, "total_chips"))).to_contain_text("alone has 6000 chips")


def test_a_knockout_has_no_luck_until_its_bounties_are_answered(page):
    visit(page, "review")
    field(page, "history").fill(HISTORY.replace("$9.00+$1.00", "$4.50+$4.50+$1.00"))
    click(page, "Calculate")
    expect(results(page).locator(".summary")).to_contain_text("Not known")

    field(page, "bounty").fill("0")

    expect(results(page).locator(".summary")).not_to_contain_text("Not known")
    assert run_commands(results(page))[0]["summary"]["mistakes"] == 3
