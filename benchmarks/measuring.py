"""Timing, and the lines that report it."""

import os
import platform
import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import llvmlite.binding


@dataclass(frozen=True)
class Ratio:
    work: str
    value: float
    figures: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_missed(self) -> bool:
        return not (self.at_least or 0) <= self.value <= (self.at_most or float("inf"))

    def __str__(self) -> str:
        target = f">= {self.at_least:,g}" if self.at_least else f"<= {self.at_most or 0:,g}"
        verdict = "MISSED" if self.is_missed else "ok"
        if not (self.at_least or self.at_most):
            target = verdict = ""
        return f"  {verdict:7}{self.work:58}{self.value:>11,.2f}x {target:10} {self.figures}"


@dataclass(frozen=True)
class Skipped:
    work: str
    reason: str
    is_missed = False

    def __str__(self) -> str:
        return f"  SKIPPED {self.work}: {self.reason}"


Results = Iterator[Ratio | Skipped]


def describe_machine() -> str:
    processor = llvmlite.binding.get_host_cpu_name()
    python = platform.python_version()
    return f"{platform.machine()} ({processor}), {os.cpu_count()} cores, Python {python}"


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.3g} µs"
    return f"{seconds * 1e3:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def seconds_each(function: Callable[..., Any], inputs: Sequence[Sequence[Any]]) -> float:
    """Return the mean time of one call over the inputs."""
    started = time.perf_counter()
    for arguments in inputs:
        function(*arguments)
    return (time.perf_counter() - started) / len(inputs)


def side_by_side(*measurements: Callable[[], float], rounds: int = 7) -> list[float]:
    """Take the measurements in turn, and return each one's median. A first round only warms up."""
    taken = [[measure() for measure in measurements] for _ in range(rounds + 1)]
    return [statistics.median(column) for column in zip(*taken[1:], strict=True)]


def peak_bytes(function: Callable[[], Any]) -> int:
    """Return the most that Python, NumPy and Numba held at once during a call."""
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@contextmanager
def on_core(position: int) -> Iterator[None]:
    """Keep this process, and any that it starts, on one core where the system allows."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {cores[position]})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
