"""Poker tournament maths, built around an exact Independent Chip Model."""

from icmkit.errors import AccuracyError, Fault, IcmkitError, InvalidInputError
from icmkit.icm.array_equity import prize_equity

__version__ = "0.1.0"

__all__ = ["AccuracyError", "Fault", "IcmkitError", "InvalidInputError", "prize_equity"]
