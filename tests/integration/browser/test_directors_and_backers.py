"""The jobs of a tournament director and of a backer."""

import re

from playwright.sync_api import expect

from tests.integration.browser.pages import click, error_of, field, results, visit


def test_payouts_follow_the_entries_and_the_guarantee(page):
    shown = visit(page, "payouts", entrants=100, buy_in="$110", rake="10%", guarantee="12k")
    expect(shown.locator(".figures")).to_contain_text(re.compile("12,000.*15.*1,100.*2,100"))

    field(page, "seat_value").fill("1100")

    expect(results(page)).to_contain_text("The pool buys 10 seats. The rest is cash.")
    expect(shown.locator("tbody")).to_contain_text(re.compile("1st-10th1,100.*11th1,000"))


def test_a_deal_takes_the_envelopes_that_are_left(page):
    visit(page, "deal", stacks="Ann 300\nBo 100", prizes="1st 70\n2nd 30")

    click(page, "Add an amount")
    field(page, "envelope_amounts").fill("200")
    expect(results(page).or_(page.locator("form:visible")).first).to_contain_text(
        "1 envelope for 2"
    )
    field(page, "envelope_counts").fill("2")

    expect(results(page).locator(".sheet")).to_contain_text(re.compile("To share now500.*360.*140"))


def test_players_at_two_tables_share_a_place(page):
    spot = {"rules": "tournament", "stacks": [50, 30, 15, 5], "prizes": [60, 30, 10]}

    shown = visit(page, "worksheet", **spot, snapshots="65 35 0 0", tables="1 2 1 2")

    expect(shown.get_by_label("Snapshot 1")).to_contain_text(re.compile(r"C05\.00.*D05\.00"))


def test_backing_shows_both_sides(page):
    shown = visit(page, "backing")

    expect(shown.locator(".figures").first).to_contain_text(re.compile(r"143\.75.*\+1,250.*ruin"))
    expect(shown.locator(".figures").last).to_contain_text("+8,750")
    expect(shown.locator(".path")).to_have_count(40)
    field(page, "player_share").fill("50")
    expect(results(page)).to_contain_text("Makeup left")
    field(page, "markup").fill("15")
    expect(error_of(page, field(page, "markup"))).to_contain_text("1.2 for 20% more")
