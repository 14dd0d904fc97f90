"""Write results as CSV: `id, equity_1…, notes, error`, in UTF-8 with commas and decimal points."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import IO

import numpy as np

from icmkit.batch.columns import equity_names
from icmkit.batch.notes import describe_failure, describe_notes
from icmkit.batch.results import write_numbers
from icmkit.batch.valuing import Results, Summary

_FORMULA = re.compile(r"(?!-[0-9]+\Z)(?:\s*[-=+@]|[\t\r])")
# Semicolons and tabs too, since a spreadsheet may be set to split on them.
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')


@dataclass(frozen=True)
class CsvWriter:
    """Writes a result on each row, with empty cells after a short table's equities."""

    players: int

    def encode(self, results: Results) -> bytes:
        ids = [b"" if row_id is None else write_cell(str(row_id)) for row_id in results.ids]
        note_cells = [b","] * len(ids)
        for row, notes in results.notes.items():
            note_cells[row] = write_cell(describe_notes(notes)) + b","
        for row, problem in results.problems.items():
            note_cells[row] = b"," + write_cell(describe_failure(problem))
        gaps = (self.players - np.maximum(results.equities.lengths, 1)).tolist()
        rows = zip(ids, write_numbers(results.equities), gaps, note_cells, strict=True)
        return b"".join(
            [
                b"%b,%b%b,%b\n" % (name, equities, b"," * gap, note_cell)
                for name, equities, gap, note_cell in rows
            ]
        )

    def assemble(self, pieces: Iterable[bytes], summary: Summary, file: IO[bytes]) -> None:
        file.write(",".join(["id", *equity_names(self.players), "notes", "error\n"]).encode())
        for piece in pieces:
            file.write(piece)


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
