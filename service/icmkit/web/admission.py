"""Let only a few heavy requests run at once, so that light ones and the probes always can."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from flask import request

from icmkit.errors import Fault
from icmkit.web.metrics import Metrics
from icmkit.web.problems import RefusedRequestError

# Both come to a few tens of milliseconds of work.
HEAVY_BODY_BYTES = 128 * 1024
HEAVY_WEIGHT = 10_000

CLEANUP_KEY = "icmkit.cleanup"
GATE_KEY = "icmkit.gate"

_ADMITTED_KEY = "icmkit.admitted"
_QUEUE_PER_SLOT = 4
_QUEUE_SECONDS = 1.0
_RETRY_SECONDS = 2
_BUSY = Fault("busy", "Too many heavy requests are running. Retry after the time in Retry-After.")


class HeavyGate:
    """One worker's slots for heavy requests, and a short queue that smooths out bursts."""

    def __init__(self, slots: int, metrics: Metrics) -> None:
        self._slots = threading.Semaphore(slots)
        self._queue = threading.Semaphore(slots * _QUEUE_PER_SLOT)
        self._metrics = metrics

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Hold a slot, or refuse the request with a 503."""
        if not self._take_slot():
            raise RefusedRequestError(503, _BUSY, {"Retry-After": str(_RETRY_SECONDS)})
        try:
            with self._metrics.heavy_requests.track_inprogress():
                yield
        finally:
            self._slots.release()

    def _take_slot(self) -> bool:
        if not self._queue.acquire(blocking=False):
            return False
        try:
            return self._slots.acquire(timeout=_QUEUE_SECONDS)
        finally:
            self._queue.release()


def until_reply_is_sent() -> ExitStack:
    """Return an `ExitStack` that is closed once this request's reply is sent, or has failed."""
    cleanup: ExitStack = request.environ[CLEANUP_KEY]
    return cleanup


def admit_as_heavy() -> None:
    """Hold a slot for the rest of this request, if it has none yet."""
    if _ADMITTED_KEY not in request.environ:
        until_reply_is_sent().enter_context(request.environ[GATE_KEY].slot())
        request.environ[_ADMITTED_KEY] = True
