"""Write results as CSV: `id, equity_1…, notes, error`, in UTF-8 with commas and decimal points."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import IO

import orjson

from icmkit.batch.notes import describe_failure, describe_notes
from icmkit.batch.number_columns import NumberColumns
from icmkit.batch.results import kept_as_text
from icmkit.batch.row_values import Results, Summary

NEGATIVE_NUMBER = r"^-[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?$"

_FORMULA = re.compile(r"(?!-[0-9]+\Z)(?:\s*[-=+@]|[\t\r])")
# Semicolons and tabs too, since a spreadsheet may be set to split on them.
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')


@dataclass(frozen=True)
class CsvWriter:
    """Writes a result on each row, with empty cells after a short table's equities."""

    numbers: NumberColumns
    kept: tuple[str, ...] = ()

    @property
    def width(self) -> int:
        return len(self.numbers)

    def encode(self, results: Results) -> bytes:
        ids = [b"" if row_id is None else write_cell(str(row_id)) for row_id in results.ids]
        note_cells = [b","] * len(ids)
        for row, notes in results.notes.items():
            note_cells[row] = write_cell(describe_notes(notes)) + b","
        for row, problem in results.problems.items():
            note_cells[row] = b"," + write_cell(describe_failure(problem))
        matrix = orjson.dumps(self.numbers.fill(results), option=orjson.OPT_SERIALIZE_NUMPY)
        numbers = matrix[2:-2].replace(b"null", b"").split(b"],[")
        kept = (map(write_value, results.kept[name]) for name in self.kept)
        rows = zip(ids, numbers, note_cells, *kept, strict=True)
        return b"\n".join([*map(b",".join, rows), b""])

    def assemble(self, pieces: Iterable[bytes], summary: Summary, file: IO[bytes]) -> None:
        names = ["id", *self.numbers.names, "notes", "error", *self.kept]
        file.write(b",".join(map(write_cell, names)) + b"\n")
        file.writelines(pieces)


def write_value(value: object) -> bytes:
    """Return any value as a CSV cell."""
    if isinstance(value, int | float | Decimal):  # A minus sign starts no formula here.
        return b"" if value != value else str(value).encode()
    text = kept_as_text(value) or ""
    return text.encode() if re.fullmatch(NEGATIVE_NUMBER, text) else write_cell(text)


def write_cell(text: str) -> bytes:
    """Return the text as a CSV cell, escaped so that a spreadsheet never runs it as a formula.

    >>> write_cell("=1+1"), write_cell("-12"), write_cell('a "b", c')
    (b"'=1+1", b'-12', b'"a ""b"", c"')
    """
    if _FORMULA.match(text):
        text = f"'{text}"
    if _NEEDS_QUOTES.search(text):
        text = '"' + text.replace('"', '""') + '"'
    return text.encode()
