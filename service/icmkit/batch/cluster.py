"""Run a batch on Dask. Workers are sent blocks of rows, and results come back in order.

A task changes nothing, so Dask can run it again when a worker dies without doubling a row.
"""

import concurrent.futures
import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import dask.system
from distributed import Client, KilledWorker, LocalCluster

from icmkit import __version__
from icmkit.batch.runners import Item
from icmkit.errors import IcmkitError

_TASKS_AHEAD_PER_THREAD = 3
_CALLS_PER_COUNT = 16  # Workers come and go, but counting them takes a round trip.
_CONNECT_SECONDS = 10
_WORKER_WAIT_SECONDS = 120
_LOOPBACK = "127.0.0.1"


class ClusterError(IcmkitError):
    """The cluster could not do the job."""


@contextmanager
def connect(scheduler: str, *, in_threads: bool) -> Iterator[Any]:
    """Yield a Dask client of the scheduler at an address, or of a new one for `local`."""
    with ExitStack() as stack:
        address = (
            stack.enter_context(_start_local(in_threads)) if scheduler == "local" else scheduler
        )
        try:
            client = Client(
                address,
                timeout=_CONNECT_SECONDS,
                set_as_default=False,
                direct_to_workers=scheduler == "local",
            )
        except (OSError, ValueError, TypeError):
            raise ClusterError(
                f"No Dask scheduler answers at {scheduler}. Give its address, such as "
                "tcp://HOST:8786, or 'local'."
            ) from None
        yield stack.enter_context(client)


def _start_local(in_threads: bool) -> Any:
    # Without a host for every listener, Dask looks for a route to the outside.
    return LocalCluster(
        host=_LOOPBACK,
        dashboard_address=f"{_LOOPBACK}:0",
        worker_dashboard_address=f"{_LOOPBACK}:0",
        scheduler_kwargs={"dashboard": False},
        protocol="tcp://",
        processes=not in_threads,
        n_workers=1 if in_threads else dask.system.CPU_COUNT,
        threads_per_worker=dask.system.CPU_COUNT if in_threads else 1,
        silence_logs=logging.ERROR,
    )


def call_on_cluster(client: Any, calls: Iterable[Callable[[], Item]]) -> Iterator[Item]:
    """Make each call on a worker, and yield the results in the calls' order."""
    running: deque[Any] = deque()
    for number, call in enumerate(calls):
        if number % _CALLS_PER_COUNT == 0:
            ahead = _TASKS_AHEAD_PER_THREAD * max(sum(client.nthreads().values()), 1)
        checked = partial(_call_if_same_version, __version__, call)
        running.append(client.submit(checked, pure=False, priority=-number))
        # Only a few run ahead of the writer, so memory stays flat however long the input is.
        while len(running) > ahead:
            yield _wait_for(client, running.popleft())
    while running:
        yield _wait_for(client, running.popleft())


def _wait_for(client: Any, future: Any) -> Any:
    """Return a task's result, or raise `ClusterError` with what to do about the cluster."""
    while True:
        try:
            return future.result(timeout=_WORKER_WAIT_SECONDS)
        except TimeoutError:
            if not client.nthreads():
                raise ClusterError(
                    "The cluster has no workers. Start some, and run again."
                ) from None
        except KilledWorker:
            detail = "Workers keep dying on one partition. Look at their logs and their memory."
            raise ClusterError(detail) from None
        except (ImportError, RuntimeError) as error:
            remedy = f"Install icmkit {__version__} on the scheduler and on every worker."
            raise ClusterError(f"The cluster could not load the job. {remedy}") from error
        except concurrent.futures.CancelledError:
            raise ClusterError("The scheduler went away. Start it, and run again.") from None


def _call_if_same_version(version: str, call: Callable[[], Item]) -> Item:
    if version != __version__:
        raise ClusterError(f"A worker has icmkit {__version__}. Install {version} on every one.")
    return call()
