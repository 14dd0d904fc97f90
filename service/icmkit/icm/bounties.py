"""What bounties are worth: a knockout pays cash, and each chip has an equal claim on the rest."""

import math

from icmkit.core.amounts import FRACTION, MONEY, ListRule
from icmkit.core.requests import described
from icmkit.core.rules import MAX_PLAYERS
from icmkit.jit.arrays import Floats

BOUNTY_ASSUMPTION = (
    "Each chip has an equal claim on the bounties still on heads, a player's own included, since "
    "the winner keeps it."
)
CASH_SHARE_ASSUMPTION = (
    "The cash share does not change a bounty equity, since the part that goes on a head is paid "
    "later."
)
KNOCKOUT_ASSUMPTION = (
    "Only a player who covers wins a bounty: the cash share at once, "
    "and the rest on their own head."
)


BOUNTY_LIST = ListRule("amount", MONEY, 2, MAX_PLAYERS)
BOUNTIES = described(
    BOUNTY_LIST,
    "The whole bounty on each head, in the prizes' unit. For mystery bounties, give `envelopes`.",
)
BOUNTY_CASH_SHARE = described(
    FRACTION, "The part of a bounty that is paid at once: 0.5 in a usual progressive knockout."
)


def knockout_assumptions(bounties: Floats | None) -> list[str]:
    """Return what is assumed of a hand in which these bounties, if any, can be won."""
    return [] if bounties is None else [KNOCKOUT_ASSUMPTION, BOUNTY_ASSUMPTION]


def bounty_equity(stacks: Floats, bounties: Floats) -> Floats:
    """Return each player's chip share of all bounties.

    >>> import numpy as np
    >>> bounty_equity(np.array([3.0, 1.0]), np.array([0.0, 40.0])).tolist()
    [30.0, 10.0]
    """
    return math.fsum(bounties.tolist()) * (stacks / math.fsum(stacks.tolist()))
