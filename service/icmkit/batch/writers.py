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

from icmkit.batch.cells import JSON, TEXT, as_json, as_text, joined, write_numbers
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
    members = []
    for name, values in zip(rows.schema.names, rows.columns, strict=True):
        if name == OWN_FIELDS:
            members.append(values)
            continue
        is_optional = values.type == JSON and name in _OPTIONAL
        if is_optional and values.null_count == len(values):
            continue
        text = as_json(values) if is_optional else as_json(values).fill_null("null")
        key = orjson.dumps(name or "Unnamed: 0").decode()  # DuckDB cannot read an empty key.
        members.append(joined(f"{key}:", text))
    if not len(rows):
        return b""
    return _as_bytes(
        joined("{", pc.binary_join_element_wise(*members, ",", null_handling="skip"), "}\n")
    )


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
    whole = pa.ListArray.from_arrays([0, len(lines)], lines.cast(TEXT))
    return bytes(pc.binary_join(whole, "")[0].as_buffer())
