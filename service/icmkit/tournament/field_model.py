"""A stand-in for the stacks that a player cannot see."""

import math
from statistics import NormalDist

import numpy as np

from icmkit.contract.rules import TOURNAMENT
from icmkit.errors import refusal
from icmkit.jit.arrays import Floats
from icmkit.text.wording import counted, written

SPREAD = 0.65  # The deviation of log stack, fitted on real fields; see docs/benchmarks.md.

_TOLERANCE = 1e-12


def estimate_others(stacks: Floats, players_left: int, total_chips: float) -> Floats:
    """Return the missing stacks, largest first: log-normal quantiles that hold the missing chips.

    >>> estimate_others(np.array([40.0]), 4, 100).round(1).tolist()
    [33.0, 17.6, 9.4]
    """
    others, known = players_left - len(stacks), math.fsum(stacks.tolist())
    if others < 0:
        detail = f"Count the known players too: give at least {len(stacks):,}."
        raise refusal("too_small", detail, "players_left")
    if others == 0:
        if not math.isclose(known, total_chips, rel_tol=_TOLERANCE):
            detail = f"Every stack is known, so give their sum, {written(known)}, or more players."
            raise refusal("chip_total_differs", detail, "total_chips")
        return np.empty(0)
    quantile = NormalDist(sigma=SPREAD).inv_cdf
    weights = np.exp([-quantile((rank + 0.5) / others) for rank in range(others)])
    estimates: Floats = (total_chips - known) * (weights / weights.sum())
    if estimates[-1] < TOURNAMENT.stacks.amount.minimum:
        detail = (
            f"The known stacks hold {written(known)}, which leaves too little for "
            f"{counted(others, 'other player')}. Give all the chips in play."
        )
        raise refusal("too_small", detail, "total_chips")
    return estimates
