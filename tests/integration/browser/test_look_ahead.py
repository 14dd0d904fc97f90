"""Look-ahead in the Push/fold and Deal views."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.pages import (
    click,
    error_of,
    field,
    message_of,
    printed,
    read_card,
    results,
    visit,
)

PASTED = {"stacks": "Ann 5,000\nBo 3,000\nCy 2,000", "prizes": "1st $1,000\n2nd $600\n3rd $400"}
NUMBERS = {"stacks": [5000, 3000, 2000], "prizes": [1000, 600, 400]}


def look_ahead_column(page):
    return results(page).get_by_label("Deal proposal").locator("tbody td:nth-child(6) strong")


def test_a_spot_looks_ahead_once_it_has_prizes(page, api):
    seats = api.answer("/push-fold/solve", stacks=[9, 6, 3], prizes=[65, 35], look_ahead=1)["seats"]
    visit(page, "push-fold", stacks="9 6 3")

    page.get_by_label("Hands to look ahead").fill("1")
    expect(error_of(page, field(page, "prizes"))).to_contain_text("Add the prizes. Look-ahead")
    field(page, "prizes").fill("65 35")
    results(page)
    page.reload()

    expect(read_card(page)).to_contain_text("Look-ahead1 hand, played all in or fold")
    expect(page.get_by_label("Every seat").locator("tbody td:nth-child(3)")).to_have_text(
        [f"{seat['value']:.2f}" for seat in seats]
    )


@pytest.mark.parametrize(
    ("view", "spot", "path"),
    [
        ("push-fold", {"stacks": "9 6 3 5", "prizes": "65 35"}, "push-fold/solve"),
        ("deal", PASTED | {"big_blind": 500, "button": "Bo"}, "deal"),
    ],
)
def test_a_depth_past_the_bound_offers_the_one_that_fits(page, view, spot, path):
    with page.expect_response(f"**/{path}") as refused:
        visit(page, view, **spot, look_ahead=8)
    limit = refused.value.json()["errors"][0]["limit"]
    expect(error_of(page, field(page, "look_ahead"))).to_contain_text("ahead at most. You can go")
    page.route(f"**/{path}", lambda route: None)  # Solving it takes seconds.

    click(page, f"Look {limit} hands ahead")

    expect(field(page, "look_ahead")).to_have_value(str(limit))


def test_the_blinds_and_the_button_add_a_deal_to_sign(page, api):
    table = {"big_blind": 1000, "ante": 100, "button": 1}
    amounts = api.answer("/deal", **NUMBERS, round_to=1, table=table)["deals"]["look_ahead"]
    visit(page, "deal", **PASTED, round_to=1)

    field(page, "big_blind").fill("1k")
    field(page, "ante").fill("100")
    expect(message_of(page, field(page, "button"))).to_contain_text("who has it")
    expect(results(page)).to_contain_text("Chip chop")
    page.get_by_label("Next button").select_option("Bo")
    page.get_by_label("Deal chosen").select_option("Look-ahead")
    results(page)
    page.reload()

    expect(look_ahead_column(page)).to_have_text([f"{each:.0f}" for each in amounts["amounts"]])
    (sheet,) = printed(page)
    for text in (
        "Deal chosen Look-ahead",
        "Bo has the button, Cy posts 500, Ann posts 1,000 and each antes 100",
        "all in or fold",
    ):
        assert text in sheet
    assert "Chip chop" not in sheet


def test_the_button_stays_with_its_player(page):
    visit(page, "deal", **PASTED, big_blind=1000, button="Cy")

    field(page, "stacks").fill("Ann 5,000\nBo 3,000")
    expect(error_of(page, field(page, "button"))).to_contain_text("Cy is not in the chip counts")
    field(page, "stacks").fill("Cy 2,000\nAnn 5,000")

    expect(results(page)).to_contain_text("Cy has the button, Cy posts 500 and Ann posts 1,000")


@pytest.mark.parametrize(
    ("typed", "at", "message"),
    [
        ({"deal": "look_ahead"}, "big_blind", "needs this"),
        ({"button": "Bo", "big_blind": 100, "small_blind": 200}, "small_blind", "at most 100"),
    ],
)
def test_there_is_no_sheet_while_the_look_ahead_deal_is_at_fault(page, typed, at, message):
    visit(page, "deal", **PASTED, **typed)

    expect(error_of(page, field(page, at))).to_contain_text(message)
    assert printed(page) == ["There is no deal to print. Mend the marked fields first."]


def test_four_deals_for_ten_fit_one_page(page):
    stacks = "\n".join(f"The player who sits in {seat};12,345,000" for seat in "ABCDEFGHIJ")
    prizes = "\n".join(f"{place}. ${1_000_000 * (13 - place):,}.50" for place in range(1, 11))
    table = {"big_blind": 5_000_000, "button": "The player who sits in C"}
    visit(page, "deal", stacks=stacks, prizes=prizes, **table)

    (sheet,) = printed(page)

    assert "Signature" in sheet
    assert "Look-ahead" in sheet
