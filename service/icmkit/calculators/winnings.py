"""POST /calculators/tournament-results and /calculators/win-rate"""

import numpy as np

from icmkit.calculators.winnings_maths import sum_cash, sum_tournaments
from icmkit.calculators.worked import Worked, worked
from icmkit.contract.amounts import MONEY, POSITIVE, SIGNED
from icmkit.contract.cash_games import confidence_field, hands_field, std_dev_field
from icmkit.contract.fields import Amount
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Objects, Request
from icmkit.contract.results import Document, note, number

_TOURNAMENT_ASSUMPTIONS = (
    "Any cash above 0 counts as in the money, even a bounty.",
    "This is what happened, not an edge: a few big scores decide the ROI over thousands of events.",
)
_CASH_ASSUMPTIONS = (
    "All hands were at one big blind, and the profit is after rake.",
    "The range takes results as independent and normal. It is rough under 1,000 hands.",
)
_WEIGHT_PER_RESULT = 3


class TournamentResult(Request):
    """One tournament."""

    buy_in = Amount(MONEY, "All that was paid in, with fees and re-entries.")
    cash = Amount(MONEY, "All that was paid out.")

    shape = '{"buy_in": 11, "cash": 0}'


class TournamentResultsRequest(Request):
    """A record of tournaments."""

    results = Objects(TournamentResult(), "result", 100_000, "The tournaments played.")


class TournamentResultsResponse(Worked):
    """What the record comes to."""

    profit = number("Cashes less buy-ins.")
    roi = number("Profit as a fraction of the buy-ins. Null if nothing was paid in.", nullable=True)
    itm = number("The share of tournaments that paid anything.")


class WinRateRequest(Request):
    """A record of cash hands."""

    profit = Amount(SIGNED, "The money won, or below 0 lost.")
    big_blind = Amount(POSITIVE, "The big blind, in the same money.")
    hands = hands_field()
    hours = Amount(POSITIVE, "The time played.", default=None)
    std_dev = std_dev_field(None)
    confidence = confidence_field()


class WinRateResponse(Worked):
    """What the record comes to."""

    profit = number("The money won.")
    big_blinds = number("The same in big blinds.")
    win_rate = number("Big blinds per 100 hands.")
    hourly = number("Money per hour. Null without `hours`.", nullable=True)
    low = number("The low end of the true win rate's range. Null without `std_dev`.", nullable=True)
    high = number("Its high end.", nullable=True)


def sum_results(*, results: list[Fields]) -> Document:
    """Add up the tournaments."""
    buy_ins, cashes = (np.array([each[name] for each in results]) for name in ("buy_in", "cash"))
    reply = worked(sum_tournaments, _TOURNAMENT_ASSUMPTIONS)(buy_ins=buy_ins, cashes=cashes)
    if reply["roi"] is None:
        reply["notes"].append(
            note("roi_undefined", "Nothing was paid in, so there is no ROI.", "results")
        )
    return reply


TOURNAMENT_RESULTS = Operation(
    path="/calculators/tournament-results",
    id="sum_tournament_results",
    summary="Find the profit, ROI and in-the-money share",
    description="The ROI is (cashes - buy-ins) ÷ buy-ins.",
    request=TournamentResultsRequest(),
    response=TournamentResultsResponse(),
    compute=sum_results,
    weigh=lambda *, results: _WEIGHT_PER_RESULT * len(results),
    example={"results": [{"buy_in": 11, "cash": 0}, {"buy_in": 22, "cash": 88}]},
)
WIN_RATE = Operation(
    path="/calculators/win-rate",
    id="find_win_rate",
    summary="Find a cash win rate, and how sure it is",
    description="The range is the win rate ± z × SD ÷ √(hands ÷ 100).",
    request=WinRateRequest(),
    response=WinRateResponse(),
    compute=worked(
        sum_cash,
        _CASH_ASSUMPTIONS,
        {"hours": "the hourly rate", "std_dev": "the range; about 100 is usual in no-limit"},
    ),
    example={"profit": 500, "big_blind": 0.5, "hands": 20_000, "hours": 50, "std_dev": 100},
)
