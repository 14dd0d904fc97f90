"""Admit only as much work as leaves room for light requests and the probes, and fits in memory."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue

from flask import request

from icmkit.contract.operation import HEAVY, Operation
from icmkit.contract.progress import shows_progress
from icmkit.contract.requests import Fields
from icmkit.contract.results import Record
from icmkit.errors import Fault
from icmkit.web.memory import BYTES_PER_WEIGHT, FREE_BYTES, MemoryPool
from icmkit.web.metrics import Metrics
from icmkit.web.problems import RefusedRequestError

# Both come to a few tens of milliseconds of work.
HEAVY_BODY_BYTES = 128 * 1024
HEAVY_WEIGHT = 10_000

CLEANUP_KEY = "icmkit.cleanup"
GATE_KEY = "icmkit.gate"

_ADMITTED_KEY = "icmkit.admitted"
_CLAIMED_KEY = "icmkit.claimed"
_MEMORY_WAIT_SECONDS = 20.0  # Longer than the largest JSON batch takes.
_LIGHT_CALCULATIONS = 8  # At once. Each may need a few megabytes, however little it weighs.
_QUEUE_PER_SLOT = 4
_QUEUE_SECONDS = 1.0
_RETRY_SECONDS = 2
_BUSY = Fault("busy", "Too many heavy requests are running. Retry after the time in Retry-After.")


class HeavyGate:
    """One worker's slots for heavy requests, a short queue that smooths out bursts, and memory."""

    def __init__(self, slots: int, metrics: Metrics) -> None:
        self._slots = threading.Semaphore(slots)
        self._queue = threading.Semaphore(slots * _QUEUE_PER_SLOT)
        self._metrics, self.memory = metrics, MemoryPool()
        self.light_turns: SimpleQueue[None] = SimpleQueue()  # A semaphore at a tenth of the cost.
        for _ in range(_LIGHT_CALCULATIONS):
            self.light_turns.put(None)

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Hold a slot, or refuse the request with a 503."""
        if not self._take_slot():
            raise _busy()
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


def claim_memory(size: int) -> None:
    """Wait until this request may hold `size` bytes in all, or refuse it with a 503."""
    environ = request.environ
    if _CLAIMED_KEY not in environ:
        if size <= FREE_BYTES:
            return
        environ[CLEANUP_KEY].callback(environ[GATE_KEY].memory.claim, environ[CLEANUP_KEY], 0)
        environ[_CLAIMED_KEY] = True
    if not environ[GATE_KEY].memory.claim(environ[CLEANUP_KEY], size, _MEMORY_WAIT_SECONDS):
        raise _busy()


def compute_when_admitted(operation: Operation, arguments: Fields, held_bytes: int) -> Record:
    """Compute once there is room for the work, beside the bytes that its input holds."""
    operation.check_for_service(arguments)
    weight = operation.weigh(**arguments)
    if weight > HEAVY_WEIGHT:
        admit_as_heavy()
    # `HEAVY` marks work that is long, and only a little large.
    claim_memory(held_bytes + BYTES_PER_WEIGHT * (weight // HEAVY * HEAVY_WEIGHT or weight))
    if weight > HEAVY_WEIGHT:
        shows_progress.set(False)
        return operation.compute(**arguments)
    turns = request.environ[GATE_KEY].light_turns
    turns.get()
    try:
        return operation.compute(**arguments)
    finally:
        turns.put(None)


def _busy() -> RefusedRequestError:
    return RefusedRequestError(503, _BUSY, {"Retry-After": str(_RETRY_SECONDS)})
