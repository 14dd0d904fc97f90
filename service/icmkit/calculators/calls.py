"""POST /calculators/pot-odds"""

from icmkit.calculators.pots_maths import price_pot
from icmkit.calculators.worked import Worked, worked
from icmkit.contract.amounts import FRACTION, MONEY, POSITIVE
from icmkit.contract.fields import Amount
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Request
from icmkit.contract.results import number

_ASSUMPTIONS = (
    "The call ends the betting, so there are no implied odds.",
    "Chips count at face value, and there is no rake. In a tournament, use /all-in.",
)


class PotOddsRequest(Request):
    """A bet to call."""

    pot = Amount(POSITIVE, "The pot before the call, with the bet in it.")
    call = Amount(MONEY, "What it costs to call.")
    equity = Amount(FRACTION, "Your share of the pot at showdown, as a fraction.", default=None)


class PotOddsResponse(Worked):
    """The price of the call."""

    required_equity = number("The equity at which calling breaks even.")
    ev = number("What calling gains over folding. Null without `equity`.", nullable=True)


POT_ODDS = Operation(
    path="/calculators/pot-odds",
    id="find_pot_odds",
    summary="Find the pot odds and the EV of a call",
    description="Required equity is call ÷ (pot + call). The EV is equity × (pot + call) - call.",
    request=PotOddsRequest(),
    response=PotOddsResponse(),
    compute=worked(price_pot, _ASSUMPTIONS, {"equity": "the EV"}),
    example={"pot": 150, "call": 50, "equity": 0.3},
)
