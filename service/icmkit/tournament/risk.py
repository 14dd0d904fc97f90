"""What an all-in risks: bubble factors for a table, and the price of one call."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from icmkit.icm.busts import value_after_hand
from icmkit.icm.engine import value_stacks
from icmkit.icm.kernels.tables import split_prizes
from icmkit.jit.arrays import Floats
from icmkit.tournament.payoffs import Payoff
from icmkit.tournament.pots import Hand

# Equities carry noise of about 1e-15, so a difference this small would keep under six digits.
MIN_DIFFERENCE = 1e-9


def contested_prizes(prizes: Floats, players: int) -> tuple[Floats, float]:
    """Return the prizes less what every player is guaranteed, and that guaranteed amount.

    Leaving it in would hide small differences of equity in rounding error.
    """
    contested, guaranteed = split_prizes(prizes, players)
    return contested if len(contested) else np.zeros(1), guaranteed


def bubble_factor_matrix(
    stacks: Floats, prizes: Floats, seats: Sequence[int]
) -> list[list[float | None]]:
    """Return equity lost by losing an all-in over equity gained by winning it, as [hero][villain].

    An entry is None on the diagonal, and where the gain or the loss is within rounding error of 0.

    >>> bubble_factor_matrix(np.ones(3), np.array([300.0, 300.0]), [0, 1])
    [[None, 2.0], [2.0, None]]
    """
    prizes, _ = contested_prizes(prizes, len(stacks))
    before = value_stacks(stacks, prizes).equities
    gains, losses = {}, {}
    for winner, loser in permutations(seats, 2):
        after, stake = stacks.copy(), min(stacks[winner], stacks[loser])
        after[winner] += stake
        after[loser] -= stake
        values = value_after_hand(after, prizes, stacks_before=stacks)
        gains[winner, loser] = _difference(values[winner], before[winner])
        losses[loser, winner] = _difference(before[loser], values[loser])

    def factor(hero: int, villain: int) -> float | None:
        gain, loss = gains.get((hero, villain)), losses.get((hero, villain))
        return loss / gain if gain and loss else None

    return [[factor(hero, villain) for villain in seats] for hero in seats]


def _difference(higher: float, lower: float) -> float | None:
    return float(higher - lower) if higher - lower > MIN_DIFFERENCE * higher else None


def required_equity(*, fold: float, win: float, lose: float) -> float | None:
    """Return the chance of winning at which calling is worth the same as folding.

    None when the result of the hand makes no difference, as with equal prizes.

    >>> required_equity(fold=200, win=300, lose=0)
    0.6666666666666666
    """
    at_stake = _difference(win, lose)
    return float(fold - lose) / at_stake if at_stake else None


@dataclass(frozen=True)
class Call:
    """The hero's value and chips after each of fold, win, tie and lose."""

    values: dict[str, float]
    chips: dict[str, float]
    required_equity: float | None
    chip_required_equity: float | None


def price_call(
    hand: Hand,
    prizes: Floats,
    *,
    hero: int,
    villain: int,
    bounties: Floats | None = None,
    bounty_cash_share: float = 1.0,
) -> Call:
    """Return the hero's value and chips for fold, win, tie and lose, and the equity to call."""
    prizes, guaranteed = contested_prizes(prizes, len(hand.stacks))
    payoff = Payoff(
        hand.stacks, prizes=prizes, bounties=bounties, bounty_cash_share=bounty_cash_share
    )
    folded, called = hand.uncalled(villain), hand.called(villain, hero)
    values, chips = (
        dict(zip(("fold", "win", "tie", "lose"), np.vstack(each)[:, hero].tolist(), strict=True))
        for each in ((payoff(folded), payoff(called)), (folded.stacks, called.stacks))
    )
    # With nothing to call, a "fold" would take back chips that are already in the pot.
    passed = "lose" if hand.has_nothing_to_call(villain, hero) else "fold"
    return Call(
        {name: each + guaranteed for name, each in values.items()},
        chips,
        *(
            required_equity(fold=by[passed], win=by["win"], lose=by["lose"])
            for by in (values, chips)
        ),
    )
