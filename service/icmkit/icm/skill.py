"""The fields for what ICM leaves out, skill and bounties, which several requests share."""

from icmkit.contract.amounts import FRACTION, MONEY, AmountRule, ListRule
from icmkit.contract.fields import Amount, Amounts
from icmkit.contract.rules import MAX_PLAYERS

SKILL_ASSUMPTION = (
    "The skill edge is your assumption, not the model's: each stack counts as its chips times its "
    "skill in the ranking."
)
BOUNTY_ASSUMPTION = (
    "Each chip has an equal claim on the bounties still on heads, a player's own included, since "
    "the winner keeps it."
)
KNOCKOUT_ASSUMPTION = (
    "Only a player who covers wins a bounty: the cash share at once, "
    "and the rest on their own head."
)

_MULTIPLIER = AmountRule(
    minimum=1e-6,
    maximum=1e6,
    allows_zero=False,
    zero_remedy="Give 1 for an average player.",
    noun="multiplier",
    example="1.2",
)


class Skill(Amounts):
    """An optional multiplier for each player."""

    def __init__(self) -> None:
        description = (
            "For each player, a multiplier on the stack's weight in the ranking; 1 is average. "
            "It adds a figure beside the plain one, and changes nothing else."
        )
        super().__init__(
            ListRule("multiplier", _MULTIPLIER, 2, MAX_PLAYERS), description, default=None
        )


class Bounties(Amounts):
    """An optional bounty for each player."""

    def __init__(
        self, description: str = "The whole bounty on each head, in the prizes' unit."
    ) -> None:
        super().__init__(ListRule("amount", MONEY, 2, MAX_PLAYERS), description, default=None)


class BountyCashShare(Amount):
    """How much of a bounty is paid at once."""

    def __init__(self) -> None:
        description = (
            "The part of a bounty that is paid at once: 0.5 in a usual progressive knockout."
        )
        super().__init__(FRACTION, description, default=1.0)
