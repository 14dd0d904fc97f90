"""Reading hand histories, against pokerkit's parser, and reviewing one."""

import importlib.util
import warnings
from functools import partial

from benchmarks.measuring import (
    Ratio,
    Results,
    Skipped,
    duration,
    on_core,
    seconds_each,
    side_by_side,
)
from icmkit import history

_HANDS, _LONGER = 200, 20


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
    yield _review(write_history(100))


def _review(text: str) -> Ratio:
    review = partial(history.review, text, prizes=[50, 30, 20])
    summary = review().summary
    with on_core(0):
        reviewing, reading = seconds_each(review, [()]), seconds_each(_read, [(text,)])
    figures = f"{duration(reviewing)}, with {summary.judged} hands solved; {duration(reading)}"
    return Ratio(
        "Reviewing a 100-hand sit-and-go, against reading it", reviewing / reading, figures
    )


def _read(text: str) -> None:
    if skipped := history.read(text).skipped:
        raise AssertionError(skipped[0])


def _read_with_pokerkit(text: str) -> None:
    from pokerkit import HandHistory

    with warnings.catch_warnings(action="ignore"):
        read = len(list(HandHistory.from_pokerstars(text + "\n\n")))
    if read < 0.9 * _HANDS:
        raise AssertionError(f"pokerkit read only {read} of {_HANDS} hands.")
