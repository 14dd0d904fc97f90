"""Make calls on every core of this machine."""

import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

from loky import ProcessPoolExecutor, cpu_count

Item = TypeVar("Item")

_SECONDS_ALONE = 2  # Processes take longer to start, so a short job does without them.


def call_side_by_side(
    calls: Iterable[Callable[[], Item]], ahead: int = 3, *, in_threads: bool = False
) -> Generator[Item, None, None]:
    """Yield the calls' results in order, with so many calls `ahead` for each core."""
    cores, calls, started = cpu_count(), iter(calls), time.monotonic()
    for call in calls:
        if cores > 1 and (in_threads or time.monotonic() > started + _SECONDS_ALONE):
            break
        yield call()
    else:
        return
    pool = ThreadPoolExecutor(cores) if in_threads else _start_processes(cores)
    try:
        running: deque[Future[Item]] = deque(
            map(pool.submit, chain([call], islice(calls, ahead * cores - 1)))
        )
        while running:
            yield running.popleft().result()
            running.extend(map(pool.submit, islice(calls, 1)))
    finally:
        pool.shutdown(**{"cancel_futures" if in_threads else "kill_workers": True})


def _start_processes(cores: int) -> ProcessPoolExecutor:
    # Ctrl-C reaches the workers too, and it is for the command to stop them.
    return ProcessPoolExecutor(
        cores,
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
        env={"LOKY_MAX_CPU_COUNT": "1"},  # So that a worker shares out nothing itself.
    )
