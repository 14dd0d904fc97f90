"""The ICM engine against its peers, against its own size, and over HTTP."""

import importlib.util
import json
from functools import partial
from itertools import pairwise

from numpy.testing import assert_allclose

from benchmarks import icm_limits
from benchmarks.fields import fresh_fields, fresh_stacks, power_prizes
from benchmarks.icm_limits import answer
from benchmarks.load import one_core_echo_server, one_core_server, requests_per_second
from benchmarks.measuring import (
    Ratio,
    Results,
    Skipped,
    duration,
    on_core,
    peak_bytes,
    seconds_each,
    side_by_side,
)
from benchmarks.plain_icm import plain_equities
from icmkit import prize_equity
from tests.support.server import request_head

_NINE_PRIZES = power_prizes(9, 9).tolist()


def measure() -> Results:
    with on_core(0):
        yield from _against_pokerkit()
        yield from _against_baseline()
        yield from _against_size()
        yield from icm_limits.measure()
        yield _standings()
        yield _worksheet_refusal()
    yield _over_http()


def _against_pokerkit() -> Results:
    work = "9 players, all paid, against pokerkit"
    if not importlib.util.find_spec("pokerkit"):
        yield Skipped(work, "pokerkit is not installed")
        return
    from pokerkit import calculate_icm

    def tables(count: int) -> list[tuple[list[float], list[float]]]:
        return [(stacks, _NINE_PRIZES) for stacks in fresh_stacks(count, 9).tolist()]

    def peer(stacks: list[float], prizes: list[float]) -> tuple[float, ...]:
        return calculate_icm(prizes, stacks)

    sample = tables(1)[0]
    assert_allclose(prize_equity(*sample), peer(*sample), rtol=1e-9)
    ours, theirs = side_by_side(
        lambda: seconds_each(prize_equity, tables(10_000)), lambda: seconds_each(peer, tables(1))
    )
    yield Ratio(work, theirs / ours, f"{duration(ours)}; {duration(theirs)}", at_least=20_000)


def _against_baseline() -> Results:
    for players, target in ((1000, 5), (3000, 25)):
        sample = fresh_fields(players, 1)[0]
        assert_allclose(prize_equity(*sample), plain_equities(*sample), rtol=1e-12)
        ours, theirs = side_by_side(
            lambda players=players: seconds_each(prize_equity, fresh_fields(players, 100)),
            lambda players=players: seconds_each(plain_equities, fresh_fields(players, 2)),
        )
        figures = f"{duration(ours)}; {duration(theirs)}"
        yield Ratio(f"{players:,} players against the baseline", theirs / ours, figures, target)


def _against_size() -> Results:
    def seconds_for(players: int) -> float:
        return seconds_each(prize_equity, fresh_fields(players, 20))

    sizes = (1000, 10_000, 100_000)
    times = side_by_side(*(partial(seconds_for, size) for size in sizes))
    peaks = [peak_bytes(partial(prize_equity, *fresh_fields(size, 1)[0])) for size in sizes]
    for small, large in pairwise(range(len(sizes))):
        work = f"{sizes[large]:,} players against {sizes[small]:,}"
        figures = f"{duration(times[large])}; {duration(times[small])}"
        yield Ratio(f"{work}, time", times[large] / times[small], figures, at_most=12)
        figures = f"{peaks[large] / 1e6:.2f} MB; {peaks[small] / 1e6:.2f} MB"
        yield Ratio(f"{work}, memory", peaks[large] / peaks[small], figures, at_most=12)


def _standings(players: int = 5000) -> Ratio:
    stacks, prizes = (each.round(2).tolist() for each in fresh_fields(players, 1)[0])
    rows = [{"id": at, "name": f"Player {at}", "stack": stack} for at, stack in enumerate(stacks)]
    bodies = {
        "standings": {"players": rows, "prizes": prizes, "finish_within": [9, 1]},
        "equity": {"stacks": stacks, "prizes": prizes},
    }
    calls = [[(name, json.dumps(body).encode())] * 10 for name, body in bodies.items()]
    assert all(b'"equity"' in answer(*each[0]) for each in calls)
    ranked, plain = side_by_side(*(partial(seconds_each, answer, each) for each in calls))
    figures = f"{duration(ranked)}; {duration(plain)}"
    return Ratio("/standings against /equity, 5,000 players", ranked / plain, figures, at_most=3)


def _worksheet_refusal() -> Ratio:
    stacks = fresh_stacks(100_000).round(2).tolist()
    bodies = [
        {"stacks": stacks, "prizes": [3, 2, 1], "rules": each} for each in ("worksheet", None)
    ]
    calls = [[("equity", json.dumps(body).encode())] for body in bodies]
    refused, answered = side_by_side(*(partial(seconds_each, answer, each) for each in calls))
    work = "A worksheet's refusal of 100,000 stacks, against an answer"
    return Ratio(work, refused / answered, f"{duration(refused)}; {duration(answered)}", at_most=1)


def _over_http(count: int = 3000) -> Ratio:
    def equity_requests() -> list[bytes]:
        tables = fresh_stacks(count, 3).astype(int).tolist()
        bodies = [json.dumps({"stacks": row, "prizes": [50, 30, 20]}).encode() for row in tables]
        return [request_head(Content_Length=len(body)) + body for body in bodies]

    with one_core_echo_server() as bare, one_core_server() as server:
        echo, equity = side_by_side(
            lambda: requests_per_second(bare, equity_requests()),
            lambda: requests_per_second(server, equity_requests()),
        )
    work = "/equity for three players against a bare Flask echo, rate"
    return Ratio(work, equity / echo, f"{equity:,.0f}/s; {echo:,.0f}/s", at_least=0.4)
