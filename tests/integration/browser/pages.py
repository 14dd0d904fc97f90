"""Use the page as a person would, and read what it shows."""

import io
import json
import subprocess
import unicodedata
from urllib.parse import urlencode

from playwright.sync_api import expect
from pypdf import PdfReader

VIEWS = ["worksheet", "deal", "payouts", "hands", "preflop", "push-fold", "variance", "backing"]


def results(page):
    found = page.locator("[data-view]:visible .results")
    expect(found).to_have_attribute("aria-busy", "false", timeout=30_000)
    return found


def visit(page, view, **values):
    """Without values, the view opens with its example."""
    page.goto(f"/#{view}?{urlencode(values, doseq=True)}")
    return results(page)


def field(page, name):
    return page.locator(f"[data-view]:visible [name={name}]")


def error_of(page, control):
    expect(control).to_have_attribute("aria-invalid", "true")
    return message_of(page, control).and_(page.locator(".error"))


def message_of(page, control):
    results(page)
    ids = control.get_attribute("aria-describedby").split()
    return page.locator(", ".join(f"#{each}" for each in ids))


def run_commands(shown):
    script = (
        shown.locator(".curl")
        .text_content()
        .replace("curl ", "curl -sS --fail --noproxy '*' -w '\\n' ")
    )
    return list(
        map(json.loads, subprocess.check_output(["sh", "-ec", script], text=True).splitlines())
    )


def read_card(page):
    return results(page).locator(".read")


def click(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def printed(page, paper="Letter"):
    """Return the text of each printed page."""
    sheets = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    texts = (unicodedata.normalize("NFKC", sheet.extract_text()) for sheet in sheets)  # Ligatures.
    return [" ".join(text.split()) for text in texts]
