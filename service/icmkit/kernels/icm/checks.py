"""The test that every result must pass before anyone sees it."""

from icmkit.kernels.arrays import Floats
from icmkit.kernels.compiling import helper, kernel
from icmkit.kernels.icm.ties import share_among_equals

TOLERANCE = 2e-12
_UNDERFLOW = 1e-290  # Amounts this small have no relative precision to check.


@kernel
def settle(stacks: Floats, prizes: Floats, values: Floats) -> bool:
    """Tell whether the values lie between 0 and first prize and sum to the prizes.

    Also tidies their rounding in place: into that range, and identical for equal stacks.
    """
    slack = TOLERANCE * prizes[0] + _UNDERFLOW
    for player in range(len(values)):
        if not -slack <= values[player] <= prizes[0] + slack:
            return False
        values[player] = min(max(values[player], 0.0), prizes[0])
    share_among_equals(stacks, values)
    pool = careful_sum(prizes)
    return abs(careful_sum(values) - pool) <= TOLERANCE * pool + _UNDERFLOW


@helper
def careful_sum(values: Floats) -> float:
    """Add up with Kahan's correction, so that the error does not grow with the field."""
    total = lost = 0.0
    for value in values:
        addend = value - lost
        before, total = total, total + addend
        lost = (total - before) - addend
    return total
