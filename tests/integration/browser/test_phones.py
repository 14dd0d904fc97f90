"""Wide tables, long tables and the hand grid on a small screen."""

from playwright.sync_api import expect

from tests.integration.browser.pages import click, read_card, visit

NINE = {
    "rules": "tournament",
    "names": [f"The player in seat {seat}" for seat in range(1, 10)],
    "stacks": range(9_125_000, 1_000_000, -1_000_000),
    "prizes": [500, 300, 200],
}


def test_a_wide_table_keeps_its_names_in_view(phone):
    table = visit(phone, "worksheet", **NINE).get_by_label("Model chance of each place")
    row = table.locator("tbody tr").first

    row.locator("td").last.scroll_into_view_if_needed()

    assert table.evaluate("(scroller) => scroller.scrollLeft") > 200
    expect(row.locator("th")).to_be_in_viewport(ratio=0.99)


def test_the_orders_are_short_until_they_are_opened(phone):
    orders = visit(phone, "worksheet", **NINE).locator(".orders")

    assert orders.bounding_box()["height"] < 1000
    orders.get_by_text("18 more orders").click()
    expect(orders.locator("tbody tr:visible")).to_have_count(24)
    orders.locator("th summary").first.click()
    expect(orders.locator("small:visible")).to_contain_text("9,125,000/46,125,000 ×")


def test_the_grid_has_legible_gains_or_fits_the_screen(phone):
    shown = visit(phone, "push-fold")
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    clipped = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"

    assert min(shown.locator(".hand-grid small").evaluate_all(sizes)) >= 12
    assert shown.locator(".hand-grid small").evaluate_all(clipped) == 0
    phone.get_by_label("Fit the whole grid").check()
    assert shown.locator(".grid-frame .scroller").evaluate_all(clipped) == 0


def test_calculate_leads_to_what_was_read(phone):
    visit(phone, "deal", stacks="Ann 5\nBo 3", prizes="Event 5\n1st $70\n2nd $30")

    click(phone, "Calculate")

    expect(read_card(phone).locator(".doubts")).to_be_in_viewport(ratio=1)
    expect(read_card(phone).get_by_label("Players as read")).to_be_in_viewport(ratio=1)
