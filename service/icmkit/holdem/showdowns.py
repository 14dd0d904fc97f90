"""Each player's share of the pot: exact where that is affordable, and otherwise sampled."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

import numpy as np

from icmkit.core.requests import weigh_time
from icmkit.errors import InvalidInputError, refusal
from icmkit.holdem.exact import WORK_PER_HAND, Plan, plan_exact
from icmkit.holdem.sampled import Sample, sample_showdowns
from icmkit.holdem.spots import Spot
from icmkit.jit.arrays import Floats

MIN_AUTO_SAMPLES, DEFAULT_SAMPLES, MAX_SAMPLES = 20_000, 500_000, 10_000_000

# About half a second, and five seconds.
_MAX_AUTO_WORK, _MAX_EXACT_WORK = 150_000_000, 1_500_000_000
_WORK_PER_MICROSECOND, _WORK_PER_SAMPLED_HAND = 300, 8
SHOWDOWN_BYTES = 4 * 2**20  # However long it takes, since deals are tallied a piece at a time.
# The rule of three: a result never seen in n deals may have a chance of 3 / n, or two errors.
UNSEEN_DEALS = 1.5


class Dealing(StrEnum):
    """How to find the equities."""

    AUTO = "auto"
    EXACT = "exact"
    MONTE_CARLO = "monte-carlo"


@dataclass(frozen=True)
class Showdown:
    """By player: the share of the pot, the chance of winning alone, and that of sharing it."""

    equities: Floats
    wins: Floats
    ties: Floats
    standard_errors: Floats | None = None
    samples: int | None = None


def show_down(
    spot: Spot, method: str = Dealing.AUTO, samples: int = DEFAULT_SAMPLES, seed: int = 0
) -> Showdown:
    """Return each player's equity, or raise `InvalidInputError` for no deals or too many."""
    sample = tally_results(spot, method, samples, seed)
    result = _summarise(sample.tally)
    if not sample.deals:
        return result
    deviations = _pot_shares(spot.players) - result.equities[:, None]
    variances = (deviations**2 * sample.squares).sum(axis=1) / sample.tally.sum() ** 2
    variances += (UNSEEN_DEALS / sample.deals) ** 2
    return Showdown(result.equities, result.wins, result.ties, np.sqrt(variances), sample.deals)


def weigh_showdown(ranges: Sequence[Floats], method: str, samples: int) -> int:
    """Return the `Request.weigh` of a showdown between these ranges, with five cards to come."""
    deals = math.prod(int(np.count_nonzero(each)) for each in ranges)
    counting = deals * WORK_PER_HAND[5] * len(ranges)
    sampling = samples * _WORK_PER_SAMPLED_HAND * len(ranges)
    if method == Dealing.MONTE_CARLO:
        work = sampling
    elif method == Dealing.EXACT:
        work = min(counting, _MAX_EXACT_WORK)
    else:
        work = counting if counting <= _MAX_AUTO_WORK else max(sampling, _MAX_AUTO_WORK)
    return weigh_time(work / _WORK_PER_MICROSECOND)


def tally_results(
    spot: Spot, method: str, samples: int, seed: int, *, by_lead: bool = False
) -> Sample:
    """Return the weight of each result. In an exact tally, the squares and the deals are 0."""
    if plan := _choose_plan(spot, method, by_lead):
        tally = plan()
        sample = Sample(tally, np.zeros(len(tally)), 0)
    else:
        if method == Dealing.AUTO:
            samples = max(samples, MIN_AUTO_SAMPLES)
        sample = sample_showdowns(spot, samples, seed, by_lead=by_lead)
        if sample.deals < min(samples, MIN_AUTO_SAMPLES):
            raise _no_deal("so many of the same cards that hardly any deal exists, or none")
    if not sample.tally.any():
        raise _no_deal("the same cards, so no deal exists")
    return sample


def _choose_plan(spot: Spot, method: str, by_lead: bool) -> Plan | None:
    # A complete board leaves nothing to sample but the hands.
    if method == Dealing.MONTE_CARLO and spot.missing:
        return None
    max_work = _MAX_EXACT_WORK if method == Dealing.EXACT else _MAX_AUTO_WORK
    plan = plan_exact(spot, max_work, by_lead=by_lead)
    if plan is None and method == Dealing.EXACT:
        detail = (
            "There are too many deals to count. Use 'auto' or 'monte-carlo', which report their "
            "error, or narrow the ranges."
        )
        raise refusal("too_large", detail, "method")
    return plan


def _summarise(tally: Floats) -> Showdown:
    parts = _list_results(len(tally).bit_length() - 1)
    return Showdown(*np.minimum((parts * (tally / tally.sum())).sum(axis=2), 1))


@cache
def _list_results(players: int) -> Floats:
    """Return each player's part of the pot, wins and ties, each by [player, set of winners]."""
    shares = _pot_shares(players)
    return np.array([shares, shares == 1, (shares > 0) & (shares < 1)])


def _pot_shares(players: int) -> Floats:
    """Return each player's part of the pot, by [player, set of winners]."""
    has_won = np.arange(1 << players) >> np.arange(players)[:, None] & 1
    return np.asarray(has_won / np.maximum(has_won.sum(axis=0), 1))


def _no_deal(reason: str) -> InvalidInputError:
    return refusal("no_legal_deal", f"The ranges need {reason}. Widen one of them.", "hands")
