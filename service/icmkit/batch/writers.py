"""Write record batches as CSV, NDJSON or Parquet. Workers encode them, and one process writes."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import IO, Any

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from icmkit.batch.cells import JSON, as_json, as_text, joined, write_numbers
from icmkit.icm.rows import Rows

# The column of rows that pass from NDJSON to NDJSON as they are, without their braces.
OWN_FIELDS = "\0own fields"

_OPTIONAL = "id", "equities", "bounty_equities", "place_probabilities", "notes", "result", "problem"
_ROW_GROUP_BYTES = 16 * 2**20
# They neither repeat nor compress, and trying takes longer than valuing them.
_EQUITIES = re.compile(r"(bounty_)?equit(ies|y_\d+)|place_(probabilities|\d+_probability_\d+)")
_NUMBER = r"^-[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?$"
_FORMULA = r"^([\s\pZ]*[-=+@]|[\t\r])"
_NEEDS_QUOTES = r'[,;"\t\r\n]'  # Semicolons and tabs too, since a spreadsheet may split on them.


def encode(file_format: str, rows: Any) -> Any:
    """Return a batch as a piece of the output."""
    if file_format == "parquet":
        return rows
    return _encode_json(rows) if file_format == "ndjson" else _encode_csv(rows)


def write(file_format: str, pieces: Iterable[Any], schema: Any, file: IO[bytes]) -> None:
    """Write a whole output."""
    if file_format == "parquet":
        _write_parquet(pieces, schema, file)
        return
    if file_format == "csv":
        file.write(",".join(write_cells(pa.array(schema.names)).to_pylist()).encode() + b"\n")
    file.writelines(pieces)


def _write_parquet(batches: Iterable[Any], schema: Any, file: IO[bytes]) -> None:
    settings: dict[str, Any] = {}
    if len(packed := [name for name in schema.names if not _EQUITIES.fullmatch(name)]) < len(
        schema
    ):
        settings = {
            "use_dictionary": [name for name in packed if name != "id"],
            "compression": dict.fromkeys(packed, "snappy"),
            "write_statistics": packed,
        }
    with pq.ParquetWriter(file, schema, **settings) as writer:
        held, size = [], 0
        for batch in chain(batches, [None]):
            if batch is not None:
                held.append(batch)
                size += batch.nbytes
            if held and (batch is None or size >= _ROW_GROUP_BYTES):
                writer.write(pa.Table.from_batches(held, schema))
                held, size = [], 0


def _encode_json(rows: Any) -> bytes:
    """Return an object for each row. A reply's own fields are left out where they are null."""
    parts: list[Any] = []  # Each member starts with a comma.
    for name, values in zip(rows.schema.names, rows.columns, strict=True):
        key = orjson.dumps(name or "Unnamed: 0").decode()  # DuckDB cannot read an empty key.
        if name == OWN_FIELDS:
            parts += ",", values
        elif not (values.null_count and values.type == JSON and name in _OPTIONAL):
            parts += f",{key}:", as_json(values).fill_null("null")
        elif values.null_count < len(values):
            parts.append(joined(f",{key}:", values.storage).fill_null(""))
    if isinstance(parts[0], str):
        return _as_bytes(joined("{" + parts[0][1:], *parts[1:], "}\n"))
    return _as_bytes(pc.binary_replace_slice(joined(*parts, "}\n"), 0, 1, "{"))


def _encode_csv(rows: Any) -> bytes:
    """Return UTF-8 with commas and decimal points."""
    return _as_bytes(joined(pc.binary_join_element_wise(*_list_cells(rows), ","), "\n"))


def _list_cells(rows: Any) -> Iterator[Any]:
    """Neighbouring floats are written together, since there may be thousands."""
    for are_floats, alike in groupby(rows.columns, lambda each: each.type == pa.float64()):
        columns = list(alike)
        matrix = np.column_stack([each.to_numpy(False) for each in columns]) if are_floats else None
        if matrix is None or np.isinf(matrix).any():
            yield from map(write_cells, columns)
        else:
            yield write_numbers(Rows.from_lengths(matrix.ravel(), np.full(len(rows), len(columns))))


def write_cells(values: Any) -> Any:
    """Return a column as CSV cells, escaped so that a spreadsheet runs none as a formula.

    >>> write_cells(pa.array(["=1+1", "-12", 'a "b", c', None])).to_pylist()
    ["'=1+1", '-12', '"a ""b"", c"', '']
    """
    text = as_text(values)
    is_number = pa.types.is_integer(values.type) or pa.types.is_floating(values.type)
    if (
        not is_number
        and pc.any(pc.match_substring_regex(text, f"{_FORMULA}|{_NEEDS_QUOTES}")).as_py()
    ):
        is_formula = pc.and_not(
            *(pc.match_substring_regex(text, each) for each in (_FORMULA, _NUMBER))
        )
        text = pc.if_else(is_formula, joined("'", text), text)
        in_quotes = joined('"', pc.replace_substring(text, '"', '""'), '"')
        text = pc.if_else(pc.match_substring_regex(text, _NEEDS_QUOTES), in_quotes, text)
    return text.fill_null("")


def _as_bytes(lines: Any) -> bytes:
    """Return a new column's texts, which lie end to end in its buffer."""
    return bytes(
        memoryview(lines.buffers()[2] or b"")[: pc.sum(pc.binary_length(lines)).as_py() or 0]
    )
