"""The rows of an NDJSON file."""

import os
from collections.abc import Iterator
from typing import IO

from icmkit.batch.blocks import BLANK, MAX_ROW_BYTES, Span, read_blocks
from icmkit.batch.bulk.answering import Row, Unreadable
from icmkit.errors import Fault, OversizedInputError

_TOO_LONG = Fault(
    "too_large",
    f"The row is over {MAX_ROW_BYTES:,} bytes. Put each request on its own line.",
    limit=MAX_ROW_BYTES,
)


def read_lines(file: IO[bytes], **place: str) -> Iterator[Row]:
    """Yield a row for each line that is not blank."""
    for span, data in read_blocks(file, Span(0, file.seek(0, os.SEEK_END), 1)):
        if data is None:
            yield Row(Unreadable(OversizedInputError([_TOO_LONG])), {"line": span.line, **place})
            continue
        for number, line in enumerate(data.splitlines(), span.line):
            if request := line.lstrip(BLANK):
                yield Row(request, {"line": number, **place})
