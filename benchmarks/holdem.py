"""Hold'em equity, against eval7's compiled sampler as a stand-in for OMPEval."""

import importlib.util
import time

import numpy as np

from benchmarks.measuring import (
    Ratio,
    Results,
    Skipped,
    duration,
    on_core,
    seconds_each,
    side_by_side,
)
from icmkit import holdem
from icmkit.holdem.cards import DECK, card_name
from icmkit.holdem.range_reader import read_range
from icmkit.holdem.showdowns import show_down
from icmkit.holdem.spots import Spot

_RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"]
_OMPEVAL_DEALS = {3: 46_000, 2: 35_000}  # By hands, its time in eval7's deals on one machine.
_SAMPLES = 3_400_000
_RANDOM = np.random.default_rng(1)


def measure() -> Results:
    if not importlib.util.find_spec("eval7"):
        yield Skipped("Hold'em", "eval7 is not installed")
        return
    with on_core(0):
        deal, three, two, ranges, sampled = side_by_side(
            _eval7_seconds_per_deal,
            lambda: seconds_each(_ask, [(_fresh_hands(3),) for _ in range(100)]),
            lambda: seconds_each(_ask, [(_fresh_hands(2),) for _ in range(100)]),
            lambda: seconds_each(_value, [(_RANGES, "exact")] * 100),
            lambda: seconds_each(_value, [(_RANGES, "monte-carlo")]) / _SAMPLES,
        )
    for hands, seconds, target in ((3, three, 3), (2, two, 5)):
        work = f"{hands} known hands, exact, against OMPEval by proxy"
        yield Ratio(work, _OMPEVAL_DEALS[hands] * deal / seconds, duration(seconds), target)
    yield Ratio(
        "Two ranges, exact, in eval7 deals", ranges / deal, duration(ranges), at_most=210_000
    )
    rates = f"{1e-6 / sampled:.1f} million/s; {1e-6 / deal:.1f} million/s"
    yield Ratio("Sampled deals a second, against eval7", deal / sampled, rates, at_least=1.9)


def _value(texts: list[str], method: str) -> None:
    spot = Spot.of([read_range(text).weights for text in texts])
    show_down(spot, method, _SAMPLES, int(_RANDOM.integers(2**32)))


def _ask(hands: list[str]) -> None:
    holdem.equity(hands=hands)


def _fresh_hands(count: int) -> list[str]:
    cards = _RANDOM.choice(DECK, (count, 2), replace=False).tolist()
    return ["".join(map(card_name, hand)) for hand in cards]


def _eval7_seconds_per_deal() -> float:
    import eval7

    hero, villain = map(eval7.HandRange, _RANGES)
    started = time.perf_counter()
    eval7.py_all_hands_vs_range(hero, villain, [], _SAMPLES // len(hero.hands))
    return (time.perf_counter() - started) / _SAMPLES
