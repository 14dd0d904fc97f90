"""POST /bankroll/risk-of-ruin and /bankroll/variance"""

from icmkit.bankroll.cash_formulas import loss_probability, risk_of_ruin, spread_after
from icmkit.contract.amounts import AmountRule
from icmkit.contract.cash_games import (
    NORMAL_ASSUMPTIONS,
    confidence_field,
    hands_field,
    std_dev_field,
    win_rate_field,
)
from icmkit.contract.fields import Amount
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Request
from icmkit.contract.results import Calculation, Document, number


class RiskOfRuinRequest(Request):
    """A cash-game player and their money."""

    win_rate = win_rate_field()
    std_dev = std_dev_field()
    bankroll = Amount(AmountRule(), "In big blinds.")


class RiskOfRuinResponse(Calculation):
    """The chance of going broke."""

    risk_of_ruin = number(
        "The chance of ever losing it all. It is 1 for a player who does not win."
    )


class VarianceRequest(Request):
    """A cash-game player and a stretch of hands."""

    win_rate = win_rate_field()
    std_dev = std_dev_field()
    hands = hands_field()
    confidence = confidence_field()


class VarianceResponse(Calculation):
    """What the hands may bring, in big blinds."""

    expected = number("The mean profit.")
    std_dev = number("Its standard deviation.")
    low = number("The low end of the range.")
    high = number("The high end.")
    loss_probability = number("The chance of being behind at the end.")


def find_risk(*, win_rate: float, std_dev: float, bankroll: float) -> Document:
    """Apply the formula for endless play."""
    return {
        "risk_of_ruin": risk_of_ruin(win_rate, std_dev, bankroll),
        "assumptions": (
            *NORMAL_ASSUMPTIONS,
            "The risk of ruin is for endless play, and is rough below a few buy-ins.",
        ),
        "notes": [],
    }


def find_variance(*, win_rate: float, std_dev: float, hands: int, confidence: float) -> Document:
    """Spread the result around its mean."""
    return spread_after(win_rate, std_dev, hands, confidence)._asdict() | {
        "loss_probability": loss_probability(win_rate, std_dev, hands),
        "assumptions": (*NORMAL_ASSUMPTIONS, "The range is rough under about a thousand hands."),
        "notes": [],
    }


RISK_OF_RUIN = Operation(
    path="/bankroll/risk-of-ruin",
    id="find_risk_of_ruin",
    summary="Find the risk of ruin in a cash game",
    description="It is exp(-2 × win rate × bankroll ÷ SD²).",
    request=RiskOfRuinRequest(),
    response=RiskOfRuinResponse(),
    compute=find_risk,
    example={"win_rate": 5, "std_dev": 100, "bankroll": 2000},
)
VARIANCE = Operation(
    path="/bankroll/variance",
    id="find_variance",
    summary="Find the range of results over some hands",
    description="The range is the mean ± z × SD × √(hands ÷ 100).",
    request=VarianceRequest(),
    response=VarianceResponse(),
    compute=find_variance,
    example={"win_rate": 2.5, "std_dev": 100, "hands": 100_000},
)
