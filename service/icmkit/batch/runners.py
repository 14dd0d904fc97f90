"""Who makes a pipeline's calls: the cores of this machine, or a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain
from typing import Any, Protocol, TypeVar

from icmkit.core.processes import call_side_by_side
from icmkit.errors import IcmkitError

Item = TypeVar("Item")


class Runner(Protocol):
    """Yields all that each call yields, in order."""

    def __call__(self, calls: Iterable[Callable[[], Iterable[Item]]]) -> Iterator[Item]: ...


def choose_runner(scheduler: str | None, cleanup: ExitStack, *, is_python: bool) -> Runner:
    """Return the scheduler's runner, or else that of every core.

    Threads start at once and copy nothing, but work that `is_python` would take turns in them.
    """
    make: Callable[..., Iterator[list[object]]] = partial(
        call_side_by_side, in_threads=not is_python
    )
    if scheduler is not None:
        try:
            from icmkit.batch.cluster import call_on_cluster, connect
        except ImportError:
            remedy = "Install icmkit with its extra: pip install '.[cluster]'"
            raise IcmkitError(f"--scheduler needs Dask. {remedy}") from None
        make = partial(
            call_on_cluster, cleanup.enter_context(connect(scheduler, in_threads=not is_python))
        )

    def run(calls: Iterable[Callable[[], Iterable[Item]]]) -> Iterator[Item]:
        results: Any = make(partial(_list_all, call) for call in calls)
        return chain.from_iterable(cleanup.enter_context(closing(results)))

    return run


def _list_all(call: Callable[[], Iterable[Item]]) -> list[Item]:
    return list(call())
