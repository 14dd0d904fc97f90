"""POST /calculators/rake"""

from collections.abc import Iterator

from icmkit.calculators.rakeback_maths import take_rake
from icmkit.calculators.worked import Worked, worked
from icmkit.contract.amounts import FRACTION, MONEY, POSITIVE
from icmkit.contract.fields import Amount, WholeNumber
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Request
from icmkit.contract.results import Reply, nested, number
from icmkit.contract.rules import MAX_SEATS
from icmkit.errors import Fault

_ASSUMPTIONS = (
    "The whole pot is raked. A room may round the rake, or take none before the flop.",
    "You were dealt in, and count as a contributor unless your contribution is 0.",
)


class RakeRequest(Request):
    """One pot, and your part in it."""

    pot = Amount(POSITIVE, "The pot before rake.")
    rate = Amount(FRACTION, "The rake as a fraction: 0.05 for 5%.")
    cap = Amount(MONEY, "The most that is raked. Default: no cap.", default=None)
    rakeback = Amount(FRACTION, "The fraction of credited rake that is paid back.", default=0.0)
    dealt_in = WholeNumber(2, MAX_SEATS, "How many were dealt in.", default=None)
    contributors = WholeNumber(1, MAX_SEATS, "How many put money in.", default=None)
    contribution = Amount(MONEY, "How much of the pot was yours.", default=None)

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        for part, whole in (("contributors", "dealt_in"), ("contribution", "pot")):
            if valid.get(whole) and (valid.get(part) or 0) > valid[whole]:
                yield Fault("too_large", f"This is more than {whole!r}. Check both.", (part,))


class ByMethod(Reply):
    """A figure by each method, or null where its field was not given."""

    dealt = number("Shared evenly among all who were dealt in.", nullable=True)
    contributed = number("Shared evenly among those who put money in.", nullable=True)
    weighted = number("Shared by the money put in.", nullable=True)


class RakeResponse(Worked):
    """The rake, and your part of it."""

    rake = number("What the room takes.")
    net_pot = number("What is left to win.")
    credited = nested(ByMethod, "The rake that counts as yours.")
    rakeback = nested(ByMethod, "What you are paid back.")


RAKE = Operation(
    path="/calculators/rake",
    id="take_rake",
    summary="Find the rake and the rakeback of a pot",
    description="Rooms credit rake by the dealt, the contributed or the weighted method.",
    request=RakeRequest(),
    response=RakeResponse(),
    compute=worked(
        take_rake,
        _ASSUMPTIONS,
        {
            "dealt_in": "the dealt method",
            "contributors": "the contributed method",
            "contribution": "the weighted method",
        },
    ),
    example={
        "pot": 60,
        "rate": 0.05,
        "rakeback": 0.3,
        "dealt_in": 6,
        "contributors": 4,
        "contribution": 2,
    },
)
