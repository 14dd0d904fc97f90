"""The two rule sets for stacks and prizes."""

from dataclasses import dataclass, replace

from icmkit.contract.amounts import MONEY, AmountRule, ListRule

MAX_PLAYERS = 100_000
MAX_SEATS = 10


@dataclass(frozen=True, slots=True)
class RuleSet:
    """What stacks and prizes may be. `later_stacks` come after a hand, so some may be out."""

    stacks: ListRule
    later_stacks: ListRule
    prizes: ListRule


_STACK = AmountRule(
    minimum=1e-6,
    allows_zero=False,
    zero_remedy="Drop a player who has no chips, or value the bust with /compare-snapshots.",
)
TOURNAMENT = RuleSet(
    stacks=ListRule("stack", _STACK, 2, MAX_PLAYERS),
    later_stacks=ListRule("stack", replace(_STACK, allows_zero=True), 2, MAX_PLAYERS),
    prizes=ListRule("prize", MONEY, 1, MAX_PLAYERS, never_rises=True),
)

_WORKSHEET_AMOUNT = AmountRule(maximum=1e6, decimals=2)
_WORKSHEET_STACK = replace(
    _WORKSHEET_AMOUNT,
    minimum=0.01,
    allows_zero=False,
    zero_remedy=(
        "The worksheet needs three players with chips. Under tournament rules, drop the player "
        "or value the bust with /compare-snapshots."
    ),
)
WORKSHEET = RuleSet(
    stacks=ListRule("stack", _WORKSHEET_STACK, 3, 3),
    later_stacks=ListRule("stack", _WORKSHEET_STACK, 3, 3),
    prizes=ListRule("prize", _WORKSHEET_AMOUNT, 3, 3, never_rises=True),
)

RULE_SETS = {"tournament": TOURNAMENT, "worksheet": WORKSHEET}
