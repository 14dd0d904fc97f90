"""Deals: ways to share the remaining prizes, in amounts that can be paid."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from icmkit.icm.engine import value_stacks
from icmkit.jit.arrays import Floats
from icmkit.tournament.money import CENT, Scale, share_out

_MAX_WEIGHT = 2.0**200  # Scaled up to this, a float weight becomes an integer exactly.


@dataclass(frozen=True)
class Shares:
    """What each player is paid."""

    amounts: list[float]
    differences_from_icm: list[float]
    unround_players: list[int]


@dataclass(frozen=True)
class Proposal:
    """The deals side by side, with the unrounded equities behind the ICM one."""

    distributed: float
    equities: Floats
    deals: dict[str, Shares]
    is_exact: bool  # False if a prize has so many digits that a float cannot hold some amount.


def propose_deals(
    stacks: Floats,
    prizes: Floats,
    *,
    skill: Floats | None = None,
    value_ahead: Callable[[Floats], Floats] | None = None,
    set_aside: float = 0.0,
    round_to: float = CENT,
) -> Proposal:
    """Return the ICM, chip-chop, equal and skill deals, with the set-aside off first prize.

    Every deal pays the lowest prize to all, and shares the rest by its own weights. `value_ahead`
    adds a look-ahead deal: it takes the prizes, and returns the equities.

    >>> propose_deals(np.ones(3), np.array([50.0, 30, 20])).deals["icm"].amounts
    [33.34, 33.33, 33.33]
    """
    listed = prizes[: len(stacks)].tolist()
    scale = Scale.fitting([*listed, set_aside, round_to])
    exact = [*map(scale.exact, listed), *[0] * (len(stacks) - len(listed))]
    exact[0] -= scale.exact(set_aside)
    total, floor, cap, unit = sum(exact), exact[-1], exact[0], scale.exact(round_to)

    def pay(weights: Floats, rank_by: Floats) -> list[int]:
        # Sorting the weights too keeps rounding noise from putting a smaller stack ahead.
        ranked = np.sort(weights)[::-1] / (weights.max() or 1) * _MAX_WEIGHT
        whole = [int(weight) or 1 for weight in ranked.tolist()]
        amounts = share_out(total, whole, floor=floor, cap=cap, unit=unit)
        ranks = np.argsort(np.argsort(-rank_by, kind="stable"))
        return [amounts[rank] for rank in ranks.tolist()]

    contested = np.array([scale.amount(prize - floor) for prize in exact])
    above_floor = value_stacks(stacks, contested).equities
    paid = {
        "icm": pay(above_floor, stacks),
        "chip_chop": pay(stacks, stacks),
        "equal": pay(np.ones(len(stacks)), stacks),
    }
    if skill is not None:
        paid["skill"] = pay(value_stacks(stacks * skill, contested).equities, stacks * skill)
    if value_ahead is not None:
        ahead = value_ahead(contested).clip(0)
        paid["look_ahead"] = pay(ahead, ahead)
    deals = {
        name: Shares(
            list(map(scale.amount, amounts)),
            [scale.amount(own - icm) for own, icm in zip(amounts, paid["icm"], strict=True)],
            [player for player, amount in enumerate(amounts) if amount % unit],
        )
        for name, amounts in paid.items()
    }
    unround = {amount for amounts in paid.values() for amount in amounts if amount % unit}
    is_exact = all(scale.exact(scale.amount(each)) == each for each in (total, *unround))
    return Proposal(scale.amount(total), above_floor + scale.amount(floor), deals, is_exact)
