"""Open Parquet to read it, and gather rows to write it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from icmkit.errors import Fault, UnreadableInputError

_BUFFER_BYTES = 2**16
_ROW_GROUP_BYTES = 2**23


@contextmanager
def open_parquet(file: IO[bytes]) -> Iterator[Any]:
    """Yield the file for reading in pieces. Damage that shows in the block is an `InputError`."""
    try:
        yield pq.ParquetFile(file, buffer_size=_BUFFER_BYTES, pre_buffer=False)
    except (pa.ArrowException, OSError) as error:
        detail = f"The file cannot be read as Parquet. Export it again. {error}"
        raise UnreadableInputError([Fault("invalid_parquet", detail)]) from None


def gather_row_groups(batches: Iterable[Any], min_bytes: int) -> Iterator[Any]:
    """Yield tables of a useful size, however small the record batches are."""
    held, size = [], 0
    for batch in batches:
        held.append(batch)
        if (size := size + batch.nbytes) >= min_bytes:
            yield pa.Table.from_batches(held)
            held, size = [], 0
    if held:
        yield pa.Table.from_batches(held)


def write_parquet(batches: Iterable[Any], schema: Any, file: IO[bytes]) -> None:
    """Write record batches that have this schema."""
    with pq.ParquetWriter(file, schema) as writer:
        for rows in gather_row_groups(batches, _ROW_GROUP_BYTES):
            writer.write(rows)
