"""Prize equity by the integral, for many snapshots in one call."""

from icmkit.icm.kernels.checks import TOLERANCE, tidy_and_check
from icmkit.icm.kernels.integral import integrate
from icmkit.icm.kernels.tables import split_prizes
from icmkit.jit.arrays import Flags, Floats, Integers
from icmkit.jit.compiling import kernel


@kernel
def value_fields(
    stacks: Floats,
    stack_starts: Integers,
    prizes: Floats,
    prize_starts: Integers,
    equities: Floats,
    is_valued: Flags,
) -> None:
    """Fill in the rows that `value_tables` left, with the first integral of `value_stacks`."""
    for row in range(len(is_valued)):
        if is_valued[row]:
            continue
        start, stop = stack_starts[row], stack_starts[row + 1]
        prize_row = row if len(prize_starts) > 2 else 0
        paid = prizes[prize_starts[prize_row] : prize_starts[prize_row + 1]]
        contested, guaranteed = split_prizes(paid, stop - start)
        values, error = integrate(stacks[start:stop], contested, False)
        if error <= TOLERANCE and tidy_and_check(stacks[start:stop], contested, values):
            is_valued[row] = True
            for player in range(stop - start):
                equity = values[player]
                equities[start + player] = (
                    min(equity + guaranteed, paid[0]) if guaranteed else equity
                )
