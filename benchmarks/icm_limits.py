"""The ICM engine against what bounds it: JSON, the kernel itself, and the core's arithmetic."""

import json
from functools import partial

import numba
import numpy as np
import orjson

from benchmarks.fields import fresh_fields, fresh_stacks, power_prizes
from benchmarks.measuring import Ratio, Results, duration, seconds_each, side_by_side
from benchmarks.plain_icm import plain_equities
from icmkit import prize_equity
from icmkit.catalog import load_operation
from icmkit.core.json_replies import write_json
from icmkit.core.problems import describe_error
from icmkit.core.request_json import read_request_json
from icmkit.errors import InputError
from icmkit.icm.engine import place_probabilities, value_stacks
from icmkit.icm.rows import Rows, place_rows
from icmkit.jit.arrays import Floats
from icmkit.jit.lanes import WIDTH, load, multiply_add, total

_OPERATIONS_PER_TABLE = 7625  # docs/benchmarks.md counts them.
_DE_ICM_SECONDS = {1000: 0.2, 4000: 7.58}  # As reported for arXiv:2610.06028, on another machine.
_DE_ICM_ERROR = 4e-14


def measure() -> Results:
    for players in (5000, 100_000):
        yield from _large_field(players)
    yield from _final_tables()
    for players in _DE_ICM_SECONDS:
        yield from _place_matrix(players)


def answer(name: str, body: bytes) -> bytes:
    """Return the reply to a request's bytes, with no HTTP."""
    operation = load_operation(name)
    try:
        request = operation.request.load(read_request_json(body, operation.request))
    except InputError as error:
        return write_json(describe_error(error))
    return write_json(operation.compute(request))


def _large_field(players: int) -> Results:
    fields = fresh_fields(players, 500_000 // players)
    bodies = [json.dumps({"stacks": a.tolist(), "prizes": b.tolist()}).encode() for a, b in fields]
    reply = orjson.loads(answer("equity", bodies[0]))
    whole, parsing, writing, kernel, call = side_by_side(
        partial(seconds_each, answer, [("equity", each) for each in bodies]),
        partial(seconds_each, orjson.loads, [(each,) for each in bodies]),
        partial(seconds_each, orjson.dumps, [(reply,)] * len(bodies)),
        partial(seconds_each, value_stacks, fields),
        partial(seconds_each, prize_equity, fields),
    )
    figures = f"{duration(whole)}; {duration(kernel)}; {duration(parsing + writing)}"
    work = f"/equity for {players:,} less the kernel, against orjson"
    yield Ratio(work, (whole - kernel) / (parsing + writing), figures, at_most=2)
    figures = f"{duration(call)}; {duration(kernel)}"
    yield Ratio("An array in and out, against the kernel", call / kernel, figures, at_most=1.5)


def _final_tables(count: int = 50_000, steps: int = 10**7) -> Results:
    stacks, prizes, starts = fresh_stacks(count, 9), power_prizes(9, 9), fresh_stacks(3, WIDTH)
    in_lanes, singly, at_peak = side_by_side(
        lambda: seconds_each(prize_equity, [(stacks, prizes)]) / count,
        lambda: seconds_each(place_rows, [(Rows.from_matrix(stacks), 8)]) / count,
        lambda: seconds_each(_multiply_and_add, [(starts, steps, 0.5)]) / (2 * steps * starts.size),
    )
    figures = f"{duration(in_lanes)}; {duration(singly)}"
    yield Ratio("Nine-player rows, against a table at a time", singly / in_lanes, figures, 4)
    share = _OPERATIONS_PER_TABLE * at_peak / in_lanes
    yield Ratio("Their share of the core's peak", share, f"{1e-9 / at_peak:.0f} billion a second")


@numba.njit
def _multiply_and_add(starts: Floats, steps: int, factor: float) -> float:
    """Keep the core's multipliers busy from its registers."""
    first, second, third = load(starts, 0), load(starts, 1), load(starts, 2)
    for _ in range(steps):
        first = multiply_add(first, factor, factor)
        second = multiply_add(second, factor, factor)
        third = multiply_add(third, factor, factor)
    return float(total(first + second + third))


def _place_matrix(players: int) -> Results:
    (seconds,) = side_by_side(
        lambda: seconds_each(place_probabilities, [(fresh_stacks(players), players)])
    )
    work, reported = f"All places of {players:,}, against DE-ICM", _DE_ICM_SECONDS[players]
    yield Ratio(work, reported / seconds, f"{duration(seconds)}; {reported} s", at_least=10)
    stacks = fresh_stacks(players)
    found = place_probabilities(stacks, players)
    error = max(
        abs(found[:, place] - plain_equities(stacks, np.eye(place + 1)[place])).max()
        for place in (0, 9, players // 10, players // 3)
    )
    yield Ratio("Its error, against DE-ICM's", error / _DE_ICM_ERROR, f"{error:.1g}", at_most=1)
