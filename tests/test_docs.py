"""The manual's examples are run, and its links followed."""

import doctest
import gzip
import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from icmkit.batch.operations import OPERATIONS
from icmkit.cli import main
from icmkit.core.codes import ERROR_CODES, NOTE_CODES
from scripts import write_codes

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# The command prints only their messages.
COMMAND_LINE_CODES = {"unknown_format", "same_file", "no_folder", "invalid_parquet"}
COMMAND_LINE_CODES |= {"no_input", "not_a_file", "invalid_gzip"}
# A shell block with one curl, then a block with the reply or a part of it.
EXAMPLE = re.compile(r"```sh\n(curl [^`]*?)\n```\s+```(json|text)\n(.*?)\n```", re.DOTALL)
EXAMPLES = [
    pytest.param(*example, id=f"{page.name}-{number}")
    for page in PAGES
    for number, example in enumerate(EXAMPLE.findall(page.read_text("utf-8")))
]


def assert_shown_in(shown, actual):
    """The docs may leave out fields and the ends of lists, and round numbers."""
    if isinstance(shown, dict):
        for key, value in shown.items():
            assert_shown_in(value, actual[key])
    elif isinstance(shown, list):
        assert len(shown) <= len(actual)
        assert shown or not actual
        for pair in zip(shown, actual, strict=False):
            assert_shown_in(*pair)
    elif isinstance(shown, float):
        decimals = min(len(repr(shown).partition(".")[2]), 9)
        assert actual == pytest.approx(shown, abs=0.51 * 10**-decimals)
    else:
        assert shown == actual


@pytest.mark.parametrize(("command", "language", "shown"), EXAMPLES)
def test_a_curl_example_gives_the_reply_shown(api, command, language, shown):
    _, url, *words = shlex.split(command.replace("\\\n", ""))
    options = dict(zip(words[::2], words[1::2], strict=True))
    body = options.get("-d") or options["--data-binary"]

    reply = api.post(url.removeprefix("localhost:8000"), body, options["-H"].partition(": ")[2])

    if language == "json":
        assert_shown_in(json.loads(shown), reply.json)
    else:
        assert reply.text.splitlines() == shown.splitlines()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_python_examples_run_and_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    session = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, page.name, None, 0)
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)

    assert doctest.DocTestRunner().run(session).failed == 0
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_no_curl_example_is_passed_over():
    assert sum(page.read_text("utf-8").count("\ncurl ") for page in PAGES) == len(EXAMPLES)


def test_the_batch_commands_run_as_shown(tmp_path, monkeypatch):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    commands = re.findall(r"^icmkit (batch (?!/shared).*)", manual, re.M)
    monkeypatch.chdir(tmp_path)
    for path in map(Path, ["snapshots.csv", "export/event=7/part.0.csv", "late/a.csv.gz"]):
        path.parent.mkdir(parents=True, exist_ok=True)
        table = b"stack_1,stack_2\n3,1\n"
        path.write_bytes(gzip.compress(table) if path.suffix == ".gz" else table)
    Path("players").mkdir()
    Path("players/part.csv").write_text("event,hand,stack\n7,1,3\n7,1,1\n")
    Path("payouts.csv").write_text("event,place,prize\n7,1,70\n")

    assert {CliRunner().invoke(main, command).exit_code for command in commands} == {0}


def test_the_review_command_runs_as_shown(tmp_path, monkeypatch):
    (command,) = re.findall(
        r"^icmkit (review .*)", (ROOT / "docs/review.md").read_text("utf-8"), re.M
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    Path("HandHistory").mkdir()
    Path("HandHistory/history.txt").write_text(OPERATIONS["history/review"].example["text"])

    assert "1 decision judged" in CliRunner().invoke(main, command).stdout


def test_every_calculation_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    names = [operation.path.rpartition("/")[2] for operation in OPERATIONS.values()]

    assert [name for name in names if name not in manual] == []


def test_the_listed_codes_are_those_of_the_source():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    source += (ROOT / "deploy" / "nginx.conf").read_text("utf-8")
    errors = re.findall(r'\b(?:refusal|_refuse|[fF]ault)\(\s*"([a-z_]+)"', source)
    notes = re.findall(r'\bnote\(\s*"([a-z_]+)"', source)

    assert set(errors) - COMMAND_LINE_CODES - set(ERROR_CODES) == set()
    assert set(notes) - set(NOTE_CODES) == set()
    assert [code for code in ERROR_CODES + NOTE_CODES if f'"{code}"' not in source] == []


def test_the_manual_lists_the_current_codes():
    written = "\n".join(write_codes.write_lines())

    assert write_codes.PAGE.read_text("utf-8") == written, "Run `make openapi`."
