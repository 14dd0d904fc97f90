"""Tell in one pass whether lists of amounts keep to their rule."""

import numpy as np

from icmkit.jit.arrays import Flags, Floats, Integers
from icmkit.jit.compiling import kernel


@kernel
def within_bounds(
    amounts: Floats, minimum: float, maximum: float, allows_zero: bool, never_rises: bool
) -> bool:
    """Tell whether every amount is in range and, if asked, no larger than the one before.

    Also turns -0.0 into 0.0, in place.
    """
    ceiling = maximum
    for position in range(len(amounts)):
        amount = amounts[position]
        if amount == 0 and allows_zero:
            amounts[position] = 0.0
        elif not minimum <= amount <= ceiling:
            return False
        if never_rises:
            ceiling = amount
    return True


@kernel
def rows_within_bounds(
    amounts: Floats,
    starts: Integers,
    minimum: float,
    maximum: float,
    allows_zero: bool,
    never_rises: bool,
) -> Flags:
    """Return `within_bounds` for each row, where row k is `amounts[starts[k] : starts[k + 1]]`."""
    passed = np.empty(len(starts) - 1, np.bool_)
    for row in range(len(passed)):
        listed = amounts[starts[row] : starts[row + 1]]
        passed[row] = within_bounds(listed, minimum, maximum, allows_zero, never_rises)
    return passed
