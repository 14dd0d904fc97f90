"""Keep a large upload on disk until it is whole.

Most clients send everything before they read anything, so replying early would deadlock.
"""

import tempfile
from collections.abc import Iterator
from typing import IO

from icmkit.batch.json_batch import ROW_WEIGHT
from icmkit.web.admission import HEAVY_WEIGHT, admit_as_heavy, claim_memory, until_reply_is_sent
from icmkit.web.memory import memory_for_rows

IN_MEMORY_BYTES = 2**20

_MAX_LIGHT_LINES = HEAVY_WEIGHT // ROW_WEIGHT


def temporary_file() -> IO[bytes]:
    """Return a file with no name, which not even a killed worker leaves behind."""
    return until_reply_is_sent().enter_context(tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES))


def spool(pieces: Iterator[bytes]) -> tuple[IO[bytes], int]:
    """Return the upload as a file, and the memory claimed for its most demanding rows."""
    file, lines, stretch, most = temporary_file(), 0, 0, 0
    for piece in pieces:
        file.write(piece)
        if lines <= _MAX_LIGHT_LINES:
            lines += max(piece.count(b"\n"), piece.count(b"\r"))
        if lines > _MAX_LIGHT_LINES:
            admit_as_heavy()
        ends_a_row = b"\n" in piece or b"\r" in piece
        stretch += memory_for_rows(piece)
        most, stretch = max(most, stretch), 0 if ends_a_row else stretch
    claim_memory(most)
    return file, most
