"""Lay columns of text out as rows, in one pass."""

import numpy as np
from numpy.typing import NDArray

from icmkit.jit.arrays import Integers
from icmkit.jit.compiling import kernel

Bytes = NDArray[np.uint8]

_ONE = np.uint64(1)  # Unsigned positions spare a check for negative indexes at every byte.


@kernel
def interleave(text: Bytes, starts: Integers, ends: Bytes, rows: int, joined: Bytes) -> int:
    """Write each row's cells in turn, each after its column's label. Return the bytes written.

    Column k has its label from `starts[2 * k]`, and its cells from `starts[2 * k + 1]`. Each cell
    is followed by the byte `ends[k]`.
    """
    cursors, written = starts[1::2].copy(), np.uint64(0)
    for _ in range(rows):
        for column in range(len(ends)):
            for at in range(np.uint64(starts[2 * column]), np.uint64(starts[2 * column + 1])):
                joined[written] = text[at]
                written += _ONE
            read, end = np.uint64(cursors[column]), ends[column]
            while text[read] != end:
                joined[written] = text[read]
                written, read = written + _ONE, read + _ONE
            cursors[column] = read + _ONE
    return int(written)
