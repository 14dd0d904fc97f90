"""What a record of tournaments or of cash hands comes to."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from icmkit.bankroll.cash_formulas import BLOCK, z_score
from icmkit.calculators.steps import Working
from icmkit.text.wording import counted


class TournamentRecord(NamedTuple):
    """The ROI is None if nothing was paid in."""

    profit: Fraction
    roi: Fraction | None
    itm: Fraction
    steps: list[str]


def sum_tournaments(buy_ins: Sequence[Fraction], cashes: Sequence[Fraction]) -> TournamentRecord:
    """Return the profit, the return on investment and the share of finishes in the money.

    >>> sum_tournaments([Fraction(10), Fraction(10)], [Fraction(0), Fraction(30)])[:3]
    (Fraction(10, 1), Fraction(1, 2), Fraction(1, 2))
    """
    working, count, cashed = Working(), len(buy_ins), sum(map(bool, cashes))
    played = counted(count, "tournament")
    paid = working.step("Buy-ins", f"the sum over {played}", sum(buy_ins, Fraction()))
    won = working.step("Cashes", f"the sum over {played}", sum(cashes, Fraction()))
    profit = working.step("Profit", "{} - {}", won - paid, won, paid)
    roi = working.step("ROI", "{} ÷ {}", profit / paid, profit, paid) if paid else None
    itm = working.step("In the money", "{} ÷ {}", Fraction(cashed, count), cashed, count)
    return TournamentRecord(profit, roi, itm, working.steps)


class CashRecord(NamedTuple):
    """None where the input does not define a figure."""

    profit: Fraction
    big_blinds: Fraction
    win_rate: Fraction
    hourly: Fraction | None
    low: Fraction | None
    high: Fraction | None
    steps: list[str]


def sum_cash(
    *,
    profit: Fraction,
    big_blind: Fraction,
    hands: int,
    hours: Fraction | None = None,
    std_dev: Fraction | None = None,
    confidence: Fraction = Fraction(95, 100),
) -> CashRecord:
    """Return the win rate in big blinds per 100 hands, and the range that the true one is in.

    >>> sum_cash(profit=Fraction(500), big_blind=Fraction(1, 2), hands=20_000).win_rate
    Fraction(5, 1)
    """
    working, hourly, low, high = Working(), None, None, None
    won = working.step("Big blinds won", "{} ÷ {}", profit / big_blind, profit, big_blind)
    rate = working.step("Win rate", "{} ÷ {} × 100", won / hands * BLOCK, won, hands)
    if hours:
        hourly = working.step("Hourly", "{} ÷ {}", profit / hours, profit, hours)
    if std_dev:
        z = z_score(float(confidence))
        margin = Fraction(z / math.sqrt(hands / BLOCK)) * std_dev
        working.step("Margin", "{} × {} ÷ √({} ÷ 100)", margin, z, std_dev, hands)
        low = working.step("Low", "{} - {}", rate - margin, rate, margin)
        high = working.step("High", "{} + {}", rate + margin, rate, margin)
    return CashRecord(profit, won, rate, hourly, low, high, working.steps)
