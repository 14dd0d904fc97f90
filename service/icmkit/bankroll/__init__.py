"""Variance, downswings, the risk of ruin and the bankroll that a game needs."""

from icmkit.bankroll.cash_risk import RiskOfRuinResult, VarianceResult, risk_of_ruin, variance
from icmkit.bankroll.cash_simulation import DownswingsResult, downswings
from icmkit.bankroll.sizing import RequirementResult, requirement
from icmkit.bankroll.tournament_simulation import TournamentVarianceResult, tournament_variance

__all__ = [
    "DownswingsResult",
    "RequirementResult",
    "RiskOfRuinResult",
    "TournamentVarianceResult",
    "VarianceResult",
    "downswings",
    "requirement",
    "risk_of_ruin",
    "tournament_variance",
    "variance",
]
