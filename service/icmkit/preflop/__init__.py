"""The whole game before the flop: folds, limps, raises and all-ins, in chips or for prizes."""

from icmkit.holdem.ranges import RangeHand
from icmkit.preflop.decisions import PreflopAction, PreflopDecision
from icmkit.preflop.solutions import PreflopResult, PreflopSeat, solve
from icmkit.preflop.verdicts import AssumedRange, VerdictResult, judge

__all__ = [
    "AssumedRange",
    "PreflopAction",
    "PreflopDecision",
    "PreflopResult",
    "PreflopSeat",
    "RangeHand",
    "VerdictResult",
    "judge",
    "solve",
]
