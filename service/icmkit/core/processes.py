"""Make calls on every core of this machine."""

import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from itertools import chain, islice
from typing import TypeVar

from loky import ProcessPoolExecutor, cpu_count

Item = TypeVar("Item")


def call_side_by_side(
    calls: Iterable[Callable[[], Item]], ahead: int = 3
) -> Generator[Item, None, None]:
    """Yield the calls' results in order, with so many calls `ahead` for each core.

    So few that starting processes would not pay run here.
    """
    cores, calls = cpu_count(), iter(calls)
    first = list(islice(calls, ahead * cores))
    if cores == 1 or len(first) <= ahead:
        yield from (call() for call in chain(first, calls))
        return
    # Ctrl-C reaches the workers too, and it is for the command to stop them.
    pool = ProcessPoolExecutor(
        cores,
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
        env={"LOKY_MAX_CPU_COUNT": "1"},  # So that a worker shares out nothing itself.
    )
    try:
        running: deque[Future[Item]] = deque(map(pool.submit, first))
        while running:
            yield running.popleft().result()
            running.extend(map(pool.submit, islice(calls, 1)))
    finally:
        pool.shutdown(kill_workers=True)
