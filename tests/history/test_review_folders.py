"""Many files, folders and archives, in Python, over HTTP and from the command."""

import csv
import json
import signal
import subprocess
import sys
import time
import zipfile

import pytest
from click.testing import CliRunner

from icmkit import history
from icmkit.cli import main
from icmkit.cli.reviewing import kept_verdicts
from icmkit.history.reviewing.files import MAX_FILES
from tests.history.three_seats import CASH, THREE_WAY, at_gg, fold, stars_summary, zipped

REVIEW, ZIP = "/history/review", "application/zip"


def run(*arguments, typed=None):
    return CliRunner().invoke(main, ["review", *map(str, arguments)], input=typed)


@pytest.fixture
def folder(tmp_path):
    """A sit-and-go in two files that overlap, with its summary, and a zip from another room."""
    (folder := tmp_path / "hands").mkdir()
    (folder / "march").mkdir()
    (folder / "march" / "a\x1b.txt").write_text(fold(1, "Th Ts") + fold(2, "7h 2c"), "utf-16")
    (folder / "=b.txt").write_text(fold(2, "7h 2c") + fold(4))
    (folder / "summary.txt").write_text(stars_summary(entries=3))
    (folder / ".DS_Store").write_bytes(b"\0")
    gg = at_gg(fold(5, "Kh Ks", (5000, 5000, 5000)) + THREE_WAY, "Daily")
    (folder / "gg.zip").write_bytes(zipped({"gg.txt": gg, "__MACOSX/._gg.txt": b"\0"}))
    return folder


def test_an_archive_joins_tournaments_drops_repeats_and_ranks_the_leaks(api, folder):
    files = {str(each.relative_to(folder)): each.read_bytes() for each in folder.rglob("*.*")}

    reply = api.post(REVIEW, zipped(files | {"cash.txt": CASH}), ZIP).json

    api.validate({"$ref": "#/components/schemas/ReviewResponse"}, reply)
    valued = [(each["room"], each["hands"], each["valued_by"]) for each in reply["tournaments"]]
    assert valued == [("PokerStars", 3, "prizes"), ("GGPoker", 2, "chips")]
    assert [(each["file"], each["code"]) for each in reply["skipped"]] == [
        ("march/a\x1b.txt", "repeated")
    ]
    assert [each["file"] for each in reply["unread_files"]] == ["cash.txt"]
    tens, _, aces, _, kings = reply["decisions"]
    assert (kings["file"], reply["unit"]) == ("gg.zip/gg.txt", "big_blinds")
    leaks = {each["depth"]: each for each in reply["leaks"]}
    short, lost = leaks["up to 10"], aces["loss_big_blinds"] + tens["loss_big_blinds"]
    assert (short["position"], short["decisions"], short["mistakes"]) == ("BTN", 3, 2)
    assert short["cost_per_100_hands"] == pytest.approx(lost * 100 / 5)
    assert [each["cards"] for each in short["worst"]] == ["AhAs", "ThTs"]
    costs = [each["cost_per_100_hands"] for each in reply["leaks"]]
    assert (len(costs), costs) == (2, sorted(costs, reverse=True))


def test_python_gives_each_file_its_part_of_the_review(folder):
    reviews = history.review_all([folder, folder / "=b.txt"])

    hands = {path.name: review.summary.hands for path, review in reviews.items()}
    assert hands == {"=b.txt": 2, "gg.txt": 2, "a\x1b.txt": 1}
    assert reviews[folder / "=b.txt"].unit == "prizes"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CASH.encode(), "cash game"),
        (b"", "is empty"),
        (zipped({}), "is empty"),
        (bytes(range(256)), "not text"),
        (b"Play better.", "No hand was found"),
        (zipped({"a.txt": fold(1)})[:-30], "damaged"),
        (zipped({"a.txt": fold(1)}, zipfile.ZIP_BZIP2), "unusual way"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_without_a_hand_is_an_error_that_names_the_cause(api, tmp_path, content, cause):
    (tmp_path / "odd.txt").write_bytes(content)

    done, [error] = run(tmp_path), api.problem(REVIEW, content, content_type=ZIP)["errors"]

    assert (done.exit_code, done.stdout, cause in error["detail"]) == (1, "", True)
    assert done.stderr.startswith(f"Error: {tmp_path / 'odd.txt'}")
    assert cause in done.stderr


def test_a_stray_byte_costs_only_its_hand(api):
    text = (fold(1) + fold(2).replace("Ah As", "Ah A\ud800") + fold(3)).encode(
        "utf-16", "surrogatepass"
    )

    reply = api.post(f"{REVIEW}?verdicts=later", text + b"\0", "text/plain").json

    assert [each["id"] for each in reply["hands"]] == ["1", "3"]


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({"a.zip": zipped({"a.txt": b" " * 40_000_000})}, 32 * 2**20),
        (dict.fromkeys(map(str, range(MAX_FILES + 1)), b""), MAX_FILES),
    ],
    ids=["bytes", "files"],
)
def test_an_archive_is_bounded(api, files, limit):
    [error] = api.problem(REVIEW, zipped(files), content_type=ZIP, status=413)["errors"]

    assert (error["code"], error["limit"]) == ("too_large", limit)


def test_the_command_reports_and_exports_a_folder(folder):
    decisions, leaks = folder / "decisions.csv", folder / "leaks.csv"
    run(folder, "--csv", decisions)

    done = run(folder, "--csv", decisions, "--leaks-csv", leaks)

    lines = done.stdout.splitlines()
    assert (done.exit_code, "\x1b" in done.output) == (0, False)
    losses = [float(each.split()[0]) for each in lines[1:4]]
    assert losses == sorted(losses, reverse=True)
    assert {each.split()[1] for each in lines[1:4]} == {"AA", "KK", "TT"}
    assert "PokerStars 7: 3 hands valued by ICM, with the summary's prizes." in lines
    assert "5 hands: 5 decisions judged, 0 not judged, 3 mistakes." in lines
    assert "Dropped 1 hand" in done.stderr
    rows = list(csv.DictReader(decisions.read_text().splitlines()))
    assert [each["is_mistake"] for each in rows] == ["true", "false", "true", "false", "true"]
    assert {each["worst"] for each in csv.DictReader(leaks.read_text().splitlines())} == {
        "4, 1",
        "TM5",
    }


def test_the_command_prints_each_files_review_as_json(folder):
    lines = map(json.loads, run(folder, "--json").stdout.splitlines())

    assert sorted(each["review"]["summary"]["mistakes"] for each in lines) == [1, 1, 1]


def test_a_name_is_no_formula_in_an_export(folder, monkeypatch):
    monkeypatch.chdir(folder)

    run("=b.txt", "--csv", "out.csv")

    assert ",'=b.txt," in (folder / "out.csv").read_text()


@pytest.mark.parametrize(
    ("options", "said"),
    [(["--prizes", "35,65"], "--prizes: 2nd place"), (["--csv", "gg.zip"], "written over")],
)
def test_the_command_names_a_bad_option(folder, options, said):
    done = run(folder, *options)

    assert (done.exit_code, said in done.stderr) == (2, True)


def test_a_drill_deals_the_mistake_and_then_other_hands(tmp_path):
    (tmp_path / "a.txt").write_text(fold(1))

    shown = run(tmp_path / "a.txt", "--drill", typed="1\n3\nq\n").stdout

    loss = history.review(fold(1)).summary.loss_big_blinds
    assert "You are BTN with AA." in shown
    assert f"That costs {loss:.2f} big blinds. Best: raise to 2." in shown
    assert (shown.count("You are BTN"), shown.endswith("in 2 hands.\n")) == (3, True)


def test_a_verdict_is_solved_once(tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text(fold(1, "Qh Qs", (1234, 2000, 2000)))
    first = run(tmp_path / "a.txt", "--json").stdout

    monkeypatch.delattr(kept_verdicts, "judge")

    assert run(tmp_path / "a.txt", "--json").stdout == first != ""


def test_an_interrupted_review_reports_what_it_has_finished(tmp_path):
    hands = (fold(number, stacks=(5000 + number, 5000, 5000)) for number in range(1, 2000))
    (tmp_path / "a.txt").write_text("".join(hands))
    out = tmp_path / "out.csv"
    command = [sys.executable, "-m", "icmkit", "review", tmp_path / "a.txt", "--csv", out]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as job:
        while job.poll() is None and not (out.exists() and out.read_text().count("\n") > 3):
            time.sleep(0.05)
        job.send_signal(signal.SIGINT)
        printed = job.communicate()[0]

    finished = out.read_text().count("\n") - 1
    assert (job.returncode, finished < 1999) == (130, True)
    assert f"{finished} decisions judged" in printed
