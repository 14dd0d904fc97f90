"""Variance, downswings, the risk of ruin and the bankroll that a game needs."""

from icmkit.bankroll.cash_risk import RiskOfRuinResult, VarianceResult, risk_of_ruin, variance
from icmkit.bankroll.cash_simulation import (
    Band,
    Downswing,
    DownswingsResult,
    PassingChance,
    SimulatedFigure,
    downswings,
)
from icmkit.bankroll.simulations import Quantile
from icmkit.bankroll.sizing import Guideline, RequirementResult, requirement
from icmkit.bankroll.staking import StakedSide, StakingOutlook
from icmkit.bankroll.tournament_simulation import TournamentVarianceResult, tournament_variance

__all__ = [
    "Band",
    "Downswing",
    "DownswingsResult",
    "Guideline",
    "PassingChance",
    "Quantile",
    "RequirementResult",
    "RiskOfRuinResult",
    "SimulatedFigure",
    "StakedSide",
    "StakingOutlook",
    "TournamentVarianceResult",
    "VarianceResult",
    "downswings",
    "requirement",
    "risk_of_ruin",
    "tournament_variance",
    "variance",
]
