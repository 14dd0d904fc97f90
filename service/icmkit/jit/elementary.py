"""The exponential, sine, cosine and complex product, on lanes and to rounding error."""

import math

import numpy as np

from icmkit.jit.compiling import inlined
from icmkit.jit.lanes import Lanes, minimum, multiply_add, power_of_two, repeat, rint

# Each constant is a short head, whose multiples are exact, and the rest of its digits.
_LOG_TWO_HEAD, _LOG_TWO_TAIL = 0.6931471803691238, 1.9082149292705877e-10
_PI_HEAD, _PI_TAIL = 3.1415926534682512, 1.2154201013012384e-10
_MAX_DECAY = 700.0  # exp(-700) is the last safely normal float, and as good as 0.

_INVERSE_FACTORIALS = np.array([1 / math.factorial(k) for k in range(24)])


@inlined
def decay(exponent: Lanes) -> tuple[Lanes, Lanes]:
    """Return exp(-exponent) and 1 - exp(-exponent), each to full relative precision."""
    exponent = minimum(exponent, _MAX_DECAY)
    halvings = rint(exponent * (1 / math.log(2)))
    rest = multiply_add(halvings, _LOG_TWO_TAIL, halvings * _LOG_TWO_HEAD - exponent)
    series = repeat(_INVERSE_FACTORIALS[13])
    for power in range(12, 0, -1):
        series = multiply_add(series, rest, _INVERSE_FACTORIALS[power])
    scale = power_of_two(-halvings)
    change = series * rest * scale
    return scale + change, (1.0 - scale) - change


@inlined
def cosine_and_sine(angle: Lanes) -> tuple[Lanes, Lanes]:
    """Return the cosine and the sine of angles of up to a million radians."""
    half_turns = rint(angle * (1 / math.pi))
    rest = (angle - half_turns * _PI_HEAD) - half_turns * _PI_TAIL
    odd = half_turns - 2.0 * rint(half_turns * 0.5)
    sign = 1.0 - 2.0 * odd * odd
    square = -rest * rest
    cosine, sine = repeat(_INVERSE_FACTORIALS[22]), repeat(_INVERSE_FACTORIALS[23])
    for power in range(20, -1, -2):
        cosine = multiply_add(cosine, square, _INVERSE_FACTORIALS[power])
        sine = multiply_add(sine, square, _INVERSE_FACTORIALS[power + 1])
    return sign * cosine, sign * sine * rest


@inlined
def complex_product(
    real: Lanes, imaginary: Lanes, other_real: Lanes, other_imaginary: Lanes
) -> tuple[Lanes, Lanes]:
    """Multiply two complex numbers, the first of which is in lanes."""
    return (
        multiply_add(real, other_real, imaginary * -other_imaginary),
        multiply_add(real, other_imaginary, imaginary * other_real),
    )
