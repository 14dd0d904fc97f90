"""The page and the API docs, in real Chromium against real gunicorn."""

import io
import json
import os
import re
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from tests.support.server import running_server

VIEWS = ["worksheet", "deal", "hands", "push-fold", "variance"]
MARKUP = "<img src=x onerror=alert(1)> O'Hara $(echo ran) `echo ran` \\"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name it in CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, server):
    """Fails its test on a script error, a breach of the policy, or a request to another origin."""
    context = browser.new_context(
        base_url=server.url, permissions=["clipboard-read", "clipboard-write"]
    )
    page, complaints = context.new_page(), []
    page.on("pageerror", complaints.append)
    page.on("dialog", complaints.append)
    page.on("console", lambda line: "Security Policy" in line.text and complaints.append(line.text))
    page.on(
        "request",
        lambda sent: (
            sent.url.startswith((server.url, "blob:", "data:")) or complaints.append(sent.url)
        ),
    )
    yield page
    context.close()
    assert complaints == []


def results(page):
    found = page.locator("[data-view]:visible .results")
    expect(found).to_have_attribute("aria-busy", "false", timeout=30_000)
    return found


def visit(page, view, **values):
    page.goto(f"/#{view}?{urlencode(values, doseq=True)}")
    return results(page)


def field(page, name):
    return page.locator(f"[data-view]:visible [name={name}]")


def error_of(page, control):
    expect(control).to_have_attribute("aria-invalid", "true")
    return page.locator(f"#{control.get_attribute('aria-describedby')}")


def run_commands(shown):
    script = (
        shown.locator(".curl")
        .text_content()
        .replace("curl ", "curl -sS --fail --noproxy '*' -w '\\n' ")
    )
    return list(
        map(json.loads, subprocess.check_output(["sh", "-ec", script], text=True).splitlines())
    )


def test_the_worksheet_is_the_first_view(page):
    reply = page.goto("/")

    for text in ("70.357143", "0.439732", "50/100 × 30/50 × 20/20", "+9.500000"):
        expect(results(page)).to_contain_text(text)
    expect(page.get_by_label("Model chance of each place").get_by_text("1.000000")).to_have_count(6)
    assert "default-src 'none'" in reply.headers["content-security-policy"]
    assert "unsafe" not in reply.headers["content-security-policy"]


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_fits_a_phone_and_has_assumptions_labels_and_commands_that_run(page, view):
    page.set_viewport_size({"width": 360, "height": 700})

    shown = visit(page, view)

    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for reply in run_commands(shown):
        expect(shown).to_contain_text(reply["assumptions"][0])
    unlabelled = "(all) => all.filter((each) => !each.labels.length && !each.ariaLabel).length"
    assert page.locator("input, select, textarea").evaluate_all(unlabelled) == 0


def test_presets_fill_the_form_and_an_empty_pool_has_no_share(page):
    visit(page, "worksheet")

    page.get_by_label("Preset").select_option("zero-pool")
    expect(results(page).locator(".bars").get_by_text("undefined")).to_have_count(3)
    page.get_by_label("Preset").select_option("wsop-2016-final-table")

    expect(results(page)).to_contain_text("The likeliest 24 of 362,880")
    expect(field(page, "stacks")).to_have_count(9)


def test_an_error_stands_beside_its_field_and_no_old_numbers_stay(page):
    visit(page, "worksheet")
    second_prize = page.get_by_label("Prize for place 2")

    second_prize.fill("120")

    expect(error_of(page, second_prize)).to_contain_text("2nd place (120) pays more")
    expect(results(page)).not_to_contain_text("70.357143")
    second_prize.fill("60")
    expect(page.locator(".error")).to_have_count(0)


@pytest.mark.parametrize(
    ("view", "name", "typed", "message"),
    [
        ("worksheet", "snapshots", "1 1 1\n1 x 1", "Entry 2"),
        ("deal", "prizes", "1st $9\n3rd $5", "line 2"),
        ("deal", "set_aside", "99999", "at most 31500"),
        ("hands", "board", "Jh7h", "2 cards"),
        ("push-fold", "stacks", "10 1,000", "'1,000'"),
        ("push-fold", "stacks", "12,5 10", "'12,5'"),
        ("variance", "hands", "1.5", "whole number"),
    ],
)
def test_every_view_finds_the_field_of_an_error(page, view, name, typed, message):
    visit(page, view)

    field(page, name).fill(typed)

    expect(error_of(page, field(page, name))).to_contain_text(message)


def test_a_slow_reply_never_replaces_a_newer_one(page):
    # Without this, the browser's own cancelling would hide whether the page checks.
    page.add_init_script(
        "AbortController.prototype.abort = function () {"
        "Object.defineProperty(this.signal, 'aborted', { value: true }); };"
    )
    visit(page, "hands")
    held = []
    page.route("**/holdem/equity", lambda route: held.append(route), times=1)
    with page.expect_request("**/holdem/equity"):
        field(page, "board").fill("2c3c4d")
    field(page, "board").fill("QhJhTh")
    expect(results(page)).to_contain_text("100.00%")

    with page.expect_response("**/holdem/equity") as late:
        held[0].continue_()
    late.value.finished()
    page.evaluate("new Promise((resolve) => setTimeout(resolve, 200))")

    expect(results(page)).to_contain_text("100.00%")


def test_a_service_that_does_not_answer_is_named(page):
    page.route("**/holdem/equity", lambda route: route.abort())

    expect(visit(page, "hands")).to_contain_text("did not answer")


def test_names_stay_text_on_the_page_in_the_commands_and_in_the_record(page):
    visit(page, "worksheet")

    page.get_by_label("Name of player 1").fill(MARKUP)

    shown = results(page)
    expect(shown.get_by_role("rowheader", name=MARKUP, exact=True).first).to_be_visible()
    valued = run_commands(shown)[0]
    page.get_by_role("button", name="Copy the study record").click()
    assert valued["players"][0]["name"] == MARKUP
    assert page.evaluate("navigator.clipboard.readText()") == valued["record"]


def test_a_spot_is_typed_by_keyboard_and_shared_by_its_address(page):
    visit(page, "hands")

    field(page, "hands").last.focus()
    for key in ("Tab", "Enter", "J", "J", "Enter"):
        page.keyboard.press(key)
    shown, address = results(page).inner_text(), page.url
    page.goto("about:blank")
    page.goto(address)

    assert "JJ" in shown
    assert results(page).inner_text() == shown


def test_a_deal_for_ten_prints_on_one_page(page):
    stacks = "\n".join(
        f"Player {letter};{1000 * (seat + 1)}" for seat, letter in enumerate("ABCDEFGHIJ")
    )
    shown = visit(page, "deal", stacks=stacks, prizes="1st $1,000.50\n2nd-10th $100")

    (sheet,) = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages

    expect(shown.get_by_label("Model bubble factors").locator("tbody tr")).to_have_count(10)
    for text in ("Player J", "190.05", "1,900.50", "not a transaction"):
        assert text in " ".join(sheet.extract_text().split())


def test_the_grid_shows_a_solved_spot_a_chart_and_a_reshove(page):
    shown = visit(page, "push-fold")
    expect(shown.locator(".hand-grid td")).to_have_count(169)

    field(page, "show").select_option(label="BTN calls CO")
    expect(results(page).locator(".plays b")).to_have_text(["AA", "KK", "QQ", "JJ"])
    expect(shown.locator(".hand-grid td").first).to_contain_text(re.compile(r"plays \+\d"))
    page.reload()
    expect(results(page)).to_contain_text("BTN calls CO")
    field(page, "mode").select_option("chart")
    expect(results(page)).to_contain_text(re.compile(r"BTN calls CO.*big blinds.*UTG\+2"))
    field(page, "mode").select_option("reshove")

    expect(results(page)).to_contain_text("BB reshoves over BTN: 37.7%")


def test_a_seat_keeps_its_name_at_another_table_size(page):
    visit(page, "push-fold", mode="chart", table_size=6, stack=12, show="BTN pushes")

    field(page, "table_size").select_option("9")

    expect(results(page)).to_contain_text("UTG+2")
    expect(results(page).locator("h2").first).to_contain_text("BTN pushes")


def test_an_address_is_answered_whole_or_not_at_all(page):
    shown = visit(page, "worksheet", rules="tournament", stacks=[10] * 250, prizes=100)
    expect(shown).to_contain_text("0.400000")

    shown = visit(page, "push-fold", mode="chart", table_size=8, stack=12)

    expect(shown).to_contain_text("No result")
    expect(page.locator(".error")).to_contain_text('asks for "8"')


def test_variance_draws_its_paths_and_the_risk_of_ruin(page):
    shown = visit(page, "variance", win_rate=5, std_dev=100, hands=10_000, bankroll=2000)

    expect(shown.locator(".path")).to_have_count(20)
    expect(shown.locator(".figures")).to_contain_text(re.compile(r"1,460 to \+2,460.*13\.5%"))


def test_every_example_in_the_api_docs_runs(page, api):
    page.goto("/docs")
    operations = page.locator(".opblock")
    expect(operations).to_have_count(sum(map(len, api.contract["paths"].values())))

    for operation in operations.all():
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Execute").click()
        status = operation.locator(".live-responses-table tbody .response-col_status")
        expect(status).to_have_text("200", timeout=30_000)
        operation.locator(".opblock-summary-control").click()


def test_only_a_listed_origin_can_call_from_its_own_page(app, browser, server, tmp_path):
    call = """(url) => fetch(url, {
        method: "POST",
        headers: {"Content-Type": "application/json"},
        body: '{"stacks": [3, 1], "prizes": [70, 30]}',
    }).then((reply) => reply.json()).then((reply) => reply.players[0].equity, () => "blocked")"""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{site.server_port}"
        with running_server(workers=1, cors_origins=origin) as allowing, browser.new_page() as page:
            page.goto(origin)
            answers = [page.evaluate(call, f"{each.url}/equity") for each in (allowing, server)]
        site.shutdown()

    assert answers == [60, "blocked"]
