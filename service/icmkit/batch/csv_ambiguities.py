"""Notes on CSV rows that can be valued, but may not mean what they seem to."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from icmkit.batch.columns import COLUMN_OF_FIELD
from icmkit.batch.csv_layout import CsvLayout
from icmkit.contract.results import Note, note
from icmkit.errors import quoted
from icmkit.text.delimited import TOTAL_LABELS, DelimitedRow
from icmkit.text.numbers import is_ambiguous

NotesByRow = Iterator[tuple[int, Note]]

_THREE_DECIMALS = re.compile(r"\.[0-9]{3}(?![0-9])")
_SPLIT_NUMBER = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}(?:\.[0-9]+)?")
_MIN_AMOUNTS = 3  # Two stacks and a prize.


def find_ambiguities(
    layout: CsvLayout, records: list[DelimitedRow], by_column: Sequence[Sequence[str]]
) -> dict[int, list[Note]]:
    """Return the notes by row."""
    notes = defaultdict(list)
    for row, found in chain(
        _assumed_point_notes(layout, by_column),
        _total_row_notes(layout, by_column),
        _shifted_cell_notes(layout, records),
    ):
        notes[row].append(found)
    return notes


def _assumed_point_notes(layout: CsvLayout, by_column: Sequence[Sequence[str]]) -> NotesByRow:
    if not layout.assumes_point:
        return
    noted = set()
    for field, group in layout.columns.amounts.items():
        kind = COLUMN_OF_FIELD[field]
        for position, cells in enumerate(by_column[column] for column in group):
            for row, cell in enumerate(cells if _THREE_DECIMALS.search(" ".join(cells)) else ()):
                if row not in noted and "." in cell and is_ambiguous(cell):
                    noted.add(row)
                    detail = (
                        f"The point in {kind}_{position + 1}, {quoted(cell)}, was read as a "
                        "decimal point. If it marks thousands, set the decimal mark to ','."
                    )
                    yield row, note("decimal_point_assumed", detail, field, position)


def _total_row_notes(layout: CsvLayout, by_column: Sequence[Sequence[str]]) -> NotesByRow:
    if layout.columns.id is None:
        return
    for row, cell in enumerate(by_column[layout.columns.id]):
        if cell.lower().strip(" :") in TOTAL_LABELS:
            detail = "The row was valued like any other. If it sums the others, remove it."
            yield row, note("total_row", detail, "id")


def _shifted_cell_notes(layout: CsvLayout, records: list[DelimitedRow]) -> NotesByRow:
    for row, (_, cells) in enumerate(records):
        if cells and len(cells) != layout.header_cells:
            is_short = len(cells) < layout.header_cells
            if reason := (_may_lack_gaps if is_short else _may_split_a_number)(layout, cells):
                detail = f"The row has {len(cells)} cells and the header {layout.header_cells}."
                yield row, note("cells_may_be_shifted", f"{detail} {reason}")


def _may_lack_gaps(layout: CsvLayout, cells: list[str]) -> str | None:
    """Return a warning if empty stack cells may have been left out, shifting prizes left."""
    stacks, prizes = layout.columns.stacks, layout.columns.prizes
    filled = sum(column < len(cells) for column in stacks)
    if prizes and max(prizes) >= len(cells) and filled >= _MIN_AMOUNTS and all(cells):
        return f"It was read as {filled} stacks. If it has fewer, keep their empty cells."
    return None


def _may_split_a_number(layout: CsvLayout, cells: list[str]) -> str | None:
    pairs = map(",".join, pairwise(cells)) if layout.delimiter == "," else ()
    if split := next(filter(_SPLIT_NUMBER.fullmatch, pairs), None):
        return f"If {split} is one number, put it in quotes."
    return None
