"""Call every kernel once, so that no request waits for the compiler."""

from collections.abc import Callable
from functools import partial

import numpy as np

from icmkit import holdem, tournament
from icmkit.batch.operations import OPERATIONS_BY_TAG
from icmkit.core.operation import Operation
from icmkit.icm import engine, prize_equity

_SLOWEST_TO_COMPILE = ("preflop", "holdem", "icm")


def list_warm_ups() -> dict[str, Callable[[], object]]:
    """Return named jobs that between them call every kernel."""
    jobs: dict[str, Callable[[], object]] = {"large fields": _warm_up_large_fields}
    for tag in dict.fromkeys([*_SLOWEST_TO_COMPILE, *OPERATIONS_BY_TAG]):
        jobs[tag] = partial(_warm_up_each, OPERATIONS_BY_TAG[tag])
    # No example has the three ranges that make hold'em list its deals.
    jobs["three ranges"] = partial(holdem.equity, hands=["AA", "KK", "QQ"], board="2h3h4h5c7d")
    return jobs


def warm_up() -> None:
    """Compile or load every kernel."""
    for job in list_warm_ups().values():
        job()


def _warm_up_large_fields() -> None:
    """The examples are small tables, which reach neither the integral nor the matrix kernels."""
    stacks = np.arange(1.0, 21.0)
    engine.place_probabilities(stacks, 3)
    prize_equity([stacks, stacks], [3, 2, 1])
    tournament.bubble_factors(stacks=stacks, prizes=[3, 2, 1], seats=[0, 1])


def _warm_up_each(operations: list[Operation]) -> None:
    for operation in operations:
        operation.warm_up()
