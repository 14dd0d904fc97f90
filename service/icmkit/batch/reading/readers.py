"""The reader for each format."""

import os
from collections.abc import Callable
from typing import IO

from icmkit.batch.reading.csv_files import CsvReader
from icmkit.batch.reading.csv_headers import is_blank
from icmkit.batch.reading.ndjson_files import NdjsonReader
from icmkit.batch.reading.parquet_files import ParquetReader

# Each is set up for one file, and yields at least one chunk, even if that has no rows.
Reader = CsvReader | NdjsonReader | ParquetReader


def open_reader(
    file: IO[bytes], file_format: str, is_known: Callable[[str], object], example: str
) -> Reader:
    """Prepare to read a file. A CSV file's header has names that are known, as in the example."""
    if file_format == "parquet":
        return ParquetReader.open(file)
    if file_format == "ndjson":
        return NdjsonReader(is_empty=not file.seek(0, os.SEEK_END))
    return (
        NdjsonReader(is_empty=True) if is_blank(file) else CsvReader.open(file, is_known, example)
    )
