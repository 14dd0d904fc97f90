"""The example stays out of the user's work, and the user's work is not lost."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.pages import click, field, read_card, results, visit


@pytest.mark.parametrize(
    ("view", "name", "typed", "cleared"),
    [
        ("worksheet", "stacks", "55", ["snapshots"]),
        ("deal", "stacks", "Ann 5\nBo 3", ["prizes", "set_aside", "round_to"]),
        ("hands", "hands", "2c2d", ["board"]),
        ("push-fold", "stacks", "9 8", ["prizes", "small_blind", "big_blind", "big_blind_ante"]),
        ("variance", "win_rate", "7", ["bankroll"]),
    ],
)
def test_own_input_clears_the_example_even_after_a_reload(page, view, name, typed, cleared):
    visit(page, view)
    page.reload()
    expect(results(page)).to_contain_text("This is an example")
    before = [field(page, each).input_value() for each in cleared]

    field(page, name).first.fill(typed)

    assert [field(page, each).input_value() for each in cleared] == [""] * len(cleared)
    click(page, "Put back")
    assert [field(page, each).input_value() for each in cleared] == before
    assert all(before)


def test_a_pasted_table_is_dealt_whole_and_what_the_user_typed_stays(page):
    visit(page, "deal")

    field(page, "round_to").fill("5")
    field(page, "stacks").fill("Ann 3,000\nBo 1,000")
    field(page, "prizes").fill("1st $700\n2nd $300")

    expect(results(page)).to_contain_text("To share now1,000Left to play for0")
    expect(results(page).locator(".notice")).to_have_count(0)
    expect(field(page, "round_to")).to_have_value("5")


def test_what_is_left_of_the_example_is_named_until_it_is_kept(page):
    visit(page, "variance")

    field(page, "win_rate").fill("7")

    expect(results(page)).to_contain_text("Still from the example: standard deviation and hands.")
    click(page, "Keep")
    expect(results(page).locator(".notice")).to_have_count(0)
    expect(results(page)).to_contain_text("Expected+7,000")


def test_an_old_bookmark_of_the_example_is_still_the_example(page):
    page.goto("/#variance?win_rate=2.5&std_dev=100&hands=100000&bankroll=4000")

    expect(results(page)).to_contain_text("This is an example")


def test_presets_can_be_undone(page):
    visit(page, "worksheet", rules="tournament", names=["Ann", "Bo"], stacks=[7, 4], prizes=9)

    for preset in ("sit-and-go-bubble", "equal-prizes"):
        page.get_by_label("Preset").select_option(preset)
    expect(read_card(page)).to_contain_text("1st\u20133rd 40")
    click(page, "Undo")

    expect(read_card(page)).to_contain_text("Ann: 7 · Bo: 4")
    expect(field(page, "rules")).to_have_value("tournament")


def test_a_double_click_removes_one_row(page):
    visit(page, "worksheet", rules="tournament", stacks=[5, 4, 3, 2], prizes=9)

    page.get_by_label("Remove row 1 of the stacks").dblclick()

    expect(read_card(page)).to_contain_text("StacksA: 4 · B: 3 · C: 2")
