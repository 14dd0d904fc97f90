"""The price of a call."""

from fractions import Fraction
from typing import NamedTuple

from icmkit.calculators.steps import Working


class PotOdds(NamedTuple):
    """The EV is None without an equity."""

    required_equity: Fraction
    ev: Fraction | None
    steps: list[str]


def price_pot(*, pot: Fraction, call: Fraction, equity: Fraction | None = None) -> PotOdds:
    """Return the equity at which a call breaks even, and its gain over folding.

    >>> price_pot(pot=Fraction(150), call=Fraction(50), equity=Fraction(3, 10))[:2]
    (Fraction(1, 4), Fraction(10, 1))
    """
    working, ev = Working(), None
    final = working.step("Pot after the call", "{} + {}", pot + call, pot, call)
    required = working.step("Required equity", "{} ÷ {}", call / final, call, final)
    if equity is not None:
        ev = working.step(
            "EV of the call", "{} × {} - {}", equity * final - call, equity, final, call
        )
    return PotOdds(required, ev, working.steps)
