"""Money and decisions in a tournament: deals, bubble factors, all-ins, showdowns and payouts."""

from icmkit.tournament.bubbles import BubbleFactorsResult, bubble_factors
from icmkit.tournament.calls import AllInResult, all_in
from icmkit.tournament.deals import DealResult, deal
from icmkit.tournament.field_estimates import EstimateFieldResult, estimate_field
from icmkit.tournament.payout_tables import PayoutsResult, payouts
from icmkit.tournament.showdowns import ShowdownResult, showdown

__all__ = [
    "AllInResult",
    "BubbleFactorsResult",
    "DealResult",
    "EstimateFieldResult",
    "PayoutsResult",
    "ShowdownResult",
    "all_in",
    "bubble_factors",
    "deal",
    "estimate_field",
    "payouts",
    "showdown",
]
