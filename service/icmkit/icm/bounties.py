"""What bounties are worth: each chip has an equal claim on those still on heads."""

import math

import numpy as np

from icmkit.jit.arrays import Floats
from icmkit.tournament.pots import Outcome


def bounty_equity(stacks: Floats, bounties: Floats) -> Floats:
    """Return each player's chip share of all bounties.

    >>> bounty_equity(np.array([3.0, 1.0]), np.array([0.0, 40.0])).tolist()
    [30.0, 10.0]
    """
    return math.fsum(bounties.tolist()) * (stacks / math.fsum(stacks.tolist()))


def bounty_value_after(outcome: Outcome, bounties: Floats, cash_share: float) -> Floats:
    """Return the cash from this hand's knockouts, plus the equity in what is still on heads."""
    cash, on_heads = np.zeros(len(bounties)), bounties.copy()
    for loser, winners in outcome.knockouts.items():
        on_heads[loser] = 0
        for winner in winners:
            cash[winner] += cash_share * bounties[loser] / len(winners)
            on_heads[winner] += (1 - cash_share) * bounties[loser] / len(winners)
    return cash + bounty_equity(outcome.stacks, on_heads)
