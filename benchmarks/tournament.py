"""The cost of a bubble-factor matrix, the readers' growth, and the error of an estimated field."""

import json
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.fields import fresh_fields
from benchmarks.measuring import (
    Ratio,
    Results,
    Skipped,
    duration,
    on_core,
    seconds_each,
    side_by_side,
)
from icmkit import prize_equity
from icmkit.errors import InputError
from icmkit.icm.field_model import estimate_others
from icmkit.importers.formats import read_pasted
from icmkit.jit.arrays import Floats
from icmkit.tournament import bubble_factors

_TABLES_PER_FIELD = 50
_AWKWARD_PIECES = [
    "1",
    "1 ",
    "1,",
    " ",
    '"',
    "1-",
    "(1",
    "Seat 1: (",
    "1st $1, ",
    "a;1\n",
    "a 1\n",
    "1\n",
    "(1) ",
    "a\n1\n",
    "$1 ",
]


def measure(snapshots: Path | None) -> Results:
    with on_core(0):
        matrix, single = side_by_side(
            lambda: seconds_each(_nine_seats, fresh_fields(1000, 100)),
            lambda: seconds_each(prize_equity, fresh_fields(1000, 400)),
        )
        work = "Nine-seat matrix in 1,000 players, against one valuation"
        yield Ratio(work, matrix / single, f"{duration(matrix)}; {duration(single)}", at_most=10)
        yield _reader_growth()
    yield from _estimate_errors(snapshots)


def _nine_seats(stacks: Floats, prizes: Floats) -> None:
    bubble_factors(stacks=stacks, prizes=prizes, seats=list(range(9)))


def _reader_growth() -> Ratio:
    def seconds(piece: str, count: int) -> float:
        started = time.perf_counter()
        with suppress(InputError):
            read_pasted(f"1{piece * count}1")
        return time.perf_counter() - started

    growths = {}
    for piece in _AWKWARD_PIECES:
        short, long = side_by_side(*(partial(seconds, piece, n) for n in (5000, 50_000)))
        growths[piece] = long / short
    worst = max(growths, key=growths.__getitem__)
    return Ratio("Import of ten times the text, at worst", growths[worst], repr(worst), at_most=15)


def _estimate_errors(path: Path | None) -> Results:
    work = "Estimated field, mean error in percent"
    if path is None:
        yield Skipped(work, "it needs real fields; give SNAPSHOTS=file.ndjson")
        return
    rows = [
        row for row in map(json.loads, path.read_text().splitlines()) if len(row["stacks"]) >= 50
    ]
    real = [(np.array(row["stacks"], float), sorted(row["prizes"], reverse=True)) for row in rows]
    yield Ratio(work, *_estimate_error(real), at_most=1.2)
    # The real fields are in the money, where the sure prize dilutes the error.
    bubbles = [(stacks, prizes[: len(stacks) * 9 // 10]) for stacks, prizes in real]
    yield Ratio("The same with the last tenth unpaid", *_estimate_error(bubbles))


def _estimate_error(fields: list[tuple[Floats, list[float]]]) -> tuple[float, str]:
    random, errors = np.random.default_rng(0), []
    for stacks, prizes in fields:
        actual, by_table = prize_equity(stacks, prizes), []
        for _ in range(_TABLES_PER_FIELD):
            seats = random.choice(len(stacks), 9, replace=False)
            others = estimate_others(stacks[seats], len(stacks), stacks.sum())
            estimated = prize_equity(np.concatenate([stacks[seats], others]), prizes)[:9]
            by_table.append(abs(estimated / actual[seats] - 1))
        errors.append(100 * np.array(by_table))
    worst = f"worst field {np.mean(errors, (1, 2)).max():.1f}, worst player {np.max(errors):.1f}"
    return float(np.mean(errors)), f"{len(errors)} fields; {worst}"
