"""Make calls on every core of this machine."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from itertools import chain, islice
from typing import TypeVar

from loky import ProcessPoolExecutor, cpu_count

Item = TypeVar("Item")

_CALLS_AHEAD_PER_CORE = 3


def call_on_every_core(calls: Iterable[Callable[[], Item]]) -> Iterator[Item]:
    """Yield the calls' results in order. So few that starting processes would not pay run here."""
    cores, calls = cpu_count(), iter(calls)
    first = list(islice(calls, _CALLS_AHEAD_PER_CORE * cores))
    if cores == 1 or len(first) <= _CALLS_AHEAD_PER_CORE:
        yield from (call() for call in chain(first, calls))
        return
    # Ctrl-C reaches the workers too, and it is for the command to stop them.
    pool = ProcessPoolExecutor(
        cores, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        running: deque[Future[Item]] = deque(map(pool.submit, first))
        while running:
            yield running.popleft().result()
            running.extend(map(pool.submit, islice(calls, 1)))
    finally:
        pool.shutdown(kill_workers=True)
