"""Exact arithmetic on amounts as they were written, and its steps as text."""

from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

import numpy as np


def exact(amount: float) -> Fraction:
    """Return the decimal that the amount was written as, so that 0.1 and 0.2 make 0.3."""
    return Fraction(Decimal(repr(amount)))


def shown(amount: Fraction | float) -> str:
    """Write a figure for a step, with up to six decimals, or six digits if it is small.

    >>> shown(Fraction(1, 3)), shown(1250000.5), shown(1 / 3e7)
    ('0.333333', '1250000.5', '0.0000000333333')
    """
    return np.format_float_positional(
        float(amount), precision=6, fractional=abs(float(amount)) >= 0.1, trim="-"
    )


@dataclass
class Working:
    """The lines of a calculation."""

    steps: list[str] = field(default_factory=list)

    def step(
        self, name: str, formula: str, value: Fraction, *figures: Fraction | float
    ) -> Fraction:
        """Record how a value came about, and return it. Each `{}` takes a figure.

        >>> working = Working()
        >>> working.step("Profit", "{} - {}", Fraction(7), 5, -2), working.steps
        (Fraction(7, 1), ['Profit = 5 - (-2) = 7'])
        """
        written = (f"({shown(each)})" if each < 0 else shown(each) for each in figures)
        self.steps.append(f"{name} = {formula.format(*written)} = {shown(value)}")
        return value
