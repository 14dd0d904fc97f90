"""Reading hand histories, against pokerkit's parser, and reviewing them."""

import importlib.util
import multiprocessing
import warnings
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

from benchmarks.measuring import (
    Ratio,
    Results,
    Skipped,
    duration,
    on_core,
    seconds_each,
    side_by_side,
)
from benchmarks.pushfold import fictitious_play
from icmkit import history
from icmkit.history.reading import EXAMPLE
from icmkit.history.reviewing.on_disk import open_folder, review_hands
from icmkit.history.reviewing.reviews import ReviewRequest
from icmkit.history.reviewing.totals import Totals

_HANDS, _LONGER, _FILES = 200, 20, 20
_SPAWN = multiprocessing.get_context("spawn")


def measure() -> Results:
    if not all(map(importlib.util.find_spec, ("eval7", "pokerkit"))):
        yield Skipped("Hand histories", "eval7 or pokerkit is not installed")
        return
    from benchmarks.sit_and_go import write_history

    short, long = write_history(_HANDS), write_history(_HANDS * _LONGER)
    with on_core(0):
        theirs, ours, ours_long = side_by_side(
            lambda: seconds_each(_read_with_pokerkit, [(short,)]) / _HANDS,
            lambda: seconds_each(_read, [(short,)] * 5) / _HANDS,
            lambda: seconds_each(_read, [(long,)]) / (_HANDS * _LONGER),
            rounds=3,
        )
    figures = f"{duration(ours)} a hand; {duration(theirs)}"
    yield Ratio("Reading PokerStars hands, against pokerkit", theirs / ours, figures, at_least=5)
    work = f"Time for a hand in a file {_LONGER} times as long"
    yield Ratio(work, ours_long / ours, duration(ours_long), at_most=1.5)
    yield from _time_reviews(write_history(150, players=9))
    yield _measure_memory(short)


def _time_reviews(text: str) -> Results:
    hands = len(history.read(text).hands)
    stacks = np.array([12, 35, 8, 22, 40, 15, 27, 18, 31], float)
    history.review(EXAMPLE)
    with on_core(0):
        baseline, alone = side_by_side(
            lambda: seconds_each(fictitious_play, [(stacks,)]),
            lambda: seconds_each(history.review, [(text,)]) / hands,
            rounds=1,
        )
    work, figures = "Reviewing a hand, against fictitious play", f"{duration(alone)}; "
    yield Ratio(work, alone / baseline, figures + duration(baseline), at_most=0.5 / 0.7)
    with TemporaryDirectory() as folder:
        Path(folder, "hands.txt").write_text(text)
        shared = seconds_each(history.review_all, [([folder],)]) / hands
    yield Ratio("The same on every core, against one", alone / shared, duration(shared))


def _measure_memory(text: str) -> Ratio:
    peaks = []
    for count in (_FILES, 10 * _FILES):
        with TemporaryDirectory() as folder, on_core(0), ProcessPoolExecutor(1, _SPAWN) as fresh:
            for number in range(count):
                renumbered = text.replace("Tournament #", f"Tournament #{number + 1000}")
                Path(folder, f"{number}.txt").write_text(renumbered)
            peaks.append(fresh.submit(_review_for_peak, folder).result())
    figures = "; ".join(f"{each / 1e6:.0f} MB" for each in reversed(peaks))
    return Ratio(
        "Memory for a folder ten times as large", peaks[1] / peaks[0], figures, at_most=1.05
    )


def _review_for_peak(folder: str) -> int:
    """Return the process's most bytes. Solving is left out, as it takes the same for any folder."""
    request = ReviewRequest.load({"text": "", "verdicts": "later"})
    totals, process, peak = Totals(has_prizes=False), psutil.Process(), 0
    with open_folder([folder], request) as files:
        for found in review_hands(files, request):
            totals.add(found)
            peak = max(peak, process.memory_info().rss)
    return peak


def _read(text: str) -> None:
    if skipped := history.read(text).skipped:
        raise AssertionError(skipped[0])


def _read_with_pokerkit(text: str) -> None:
    from pokerkit import HandHistory

    with warnings.catch_warnings(action="ignore"):
        read = len(list(HandHistory.from_pokerstars(text + "\n\n")))
    if read < 0.9 * _HANDS:
        raise AssertionError(f"pokerkit read only {read} of {_HANDS} hands.")
