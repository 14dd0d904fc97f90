import numba
import numpy as np
from numpy.testing import assert_allclose

from icmkit.jit.elementary import cosine_and_sine, decay
from icmkit.jit.lanes import WIDTH, load, store


def apply(function, numbers):
    @numba.njit
    def run(numbers, results):
        for start in range(0, len(numbers), WIDTH):
            first, second = function(load(numbers, start))
            store(results, (0, start), first)
            store(results, (1, start), second)

    results = np.empty((2, len(numbers)))
    run(numbers, results)
    return results


def test_decay_keeps_relative_precision_on_both_sides():
    exponents = np.geomspace(1e-30, 699, 1000 * WIDTH)

    assert_allclose(
        apply(decay, exponents), [np.exp(-exponents), -np.expm1(-exponents)], rtol=1e-15
    )


def test_cosine_and_sine_match_numpy():
    angles = np.linspace(-1e4, 1e4, 1000 * WIDTH)

    expected = [np.cos(angles), np.sin(angles)]
    assert_allclose(apply(cosine_and_sine, angles), expected, rtol=0, atol=1e-15)
