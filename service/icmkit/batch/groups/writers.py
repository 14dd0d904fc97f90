"""Write rows with any columns as CSV, NDJSON or Parquet."""

from collections.abc import Iterable
from typing import IO, Any

import orjson
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.csv_writer import NEGATIVE_NUMBER, write_cell
from icmkit.batch.groups.staging import JSON_OBJECT
from icmkit.batch.parquet_files import write_parquet
from icmkit.batch.tables.cells import TEXT, as_text, decoded, text_of

_ORDINARY_CELL = r'^[\pL\pN_][^,;"\t\r\n]*$'  # Neither a formula nor in need of quotes.


def write_csv(batches: Iterable[Any], schema: Any, file: IO[bytes]) -> None:
    """Write UTF-8 with commas and decimal points, in which no text can run as a formula."""
    file.write(b",".join(map(write_cell, schema.names)) + b"\n")
    for rows in batches:
        lines = pc.binary_join_element_wise(*map(_csv_cells, rows.columns), ",")
        file.write("\n".join([*lines.to_pylist(), ""]).encode())


def _csv_cells(values: Any) -> Any:
    text = as_text(values)
    if not (pa.types.is_integer(values.type) or pa.types.is_floating(values.type)):
        is_safe = pc.match_substring_regex(text, f"{_ORDINARY_CELL}|{NEGATIVE_NUMBER}")
        is_special = pc.invert(is_safe).fill_null(False)
        special = text.filter(is_special).dictionary_encode()
        written = pa.array(map(write_cell, special.dictionary.to_pylist()), TEXT)
        text = pc.replace_with_mask(text, is_special, written.take(special.indices))
    return text.fill_null("")


def write_ndjson(batches: Iterable[Any], schema: Any, file: IO[bytes]) -> None:
    """Write an object for each row. One that came as an object keeps its bytes."""
    for rows in batches:
        names = [name for name in rows.schema.names if name != JSON_OBJECT]
        cells = zip(*(_json_values(rows[name]) for name in names), strict=True)
        keys = [name or "Unnamed: 0" for name in names]  # DuckDB cannot read an empty key.
        lines = [orjson.dumps(dict(zip(keys, row, strict=True)), default=text_of) for row in cells]
        if JSON_OBJECT in rows.schema.names:
            pairs = zip(rows[JSON_OBJECT].to_pylist(), lines, strict=True)
            lines = [b"%b,%b" % (given[:-1], added[1:]) for given, added in pairs]
        file.write(b"\n".join([*lines, b""]))


def _json_values(values: Any) -> Any:
    values = decoded(values)
    if pa.types.is_decimal(values.type):
        return [each and orjson.Fragment(each) for each in as_text(values).to_pylist()]
    return (as_text(values) if pa.types.is_temporal(values.type) else values).to_pylist()


WRITERS = {"csv": write_csv, "ndjson": write_ndjson, "parquet": write_parquet}
