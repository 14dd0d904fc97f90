"""Real Chromium against real gunicorn."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

PHONE = {
    "viewport": {"width": 390, "height": 700},
    "is_mobile": True,
    "has_touch": True,
    "locale": "de-DE",  # Its keypad has a comma.
}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name it in CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, server):
    yield from watched_page(browser, server)


@pytest.fixture
def phone(browser, server):
    yield from watched_page(browser, server, **PHONE)


def watched_page(browser, server, **device):
    """Fails its test on a script error, a breach of the policy, or a request to another origin."""
    context = browser.new_context(
        base_url=server.url, permissions=["clipboard-read", "clipboard-write"], **device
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
