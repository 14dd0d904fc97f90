"""Find the CSV rows that could be valued, but may not mean what they seem to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import IO, Any, Self

import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.reading.blocks import read_blocks
from icmkit.batch.reading.csv_headers import Header
from icmkit.errors import InputError, refusal
from icmkit.parsing.delimited import TOTAL_LABELS, DelimitedRow

_SPLIT_NUMBER = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}(?:\.[0-9]+)?")
_MIN_STACKS = 2


@dataclass(frozen=True)
class RowShape:
    """What a sound row of one file looks like."""

    delimiter: str
    id_at: int | None
    amounts: dict[str, list[int]]  # The columns of the stacks, the prizes and the bounties.
    header_cells: int
    row_cells: int  # More than the header's, if the file ends every row with a delimiter.

    @classmethod
    def inspect(
        cls, file: IO[bytes], header: Header, id_at: int | None, amounts: dict[str, list[int]]
    ) -> Self:
        """Learn the shape from the first rows, so that every part of a file is read alike."""
        header_cells = len(header.names)
        shape = cls(header.dialect.delimiter, id_at, amounts, header_cells, header_cells)
        data = next(read_blocks(file, header.rows, dialect=header.dialect))[1] or b""
        first_rows = [cells for _, cells in header.split(data) if cells]
        least = min(map(len, first_rows), default=0)
        shortest = (cells for cells in first_rows if len(cells) == least)
        if least > header_cells and not all(any(shape._split_numbers(each)) for each in shortest):
            return replace(shape, row_cells=least)
        return shape

    def has_total(self, rows: Any) -> bool:
        """Tell whether any of some lists of cells, as Arrow holds them, is a total."""
        if self.id_at is None:
            return False
        ids = pc.ascii_trim(pc.ascii_lower(pc.list_element(rows, self.id_at)), " :")
        return bool(pc.any(pc.is_in(ids, pa.array(TOTAL_LABELS))).as_py())

    def find_errors(self, records: Sequence[DelimitedRow]) -> Iterator[tuple[int, InputError]]:
        """Yield each row that is a total, or whose cells may be in the wrong columns."""
        at = self.id_at
        for row, (_, cells) in enumerate(records):
            if not cells:
                continue
            if at is not None and at < len(cells) and cells[at].lower().strip(" :") in TOTAL_LABELS:
                detail = "This looks like a sum of other rows. Remove it, or give it another id."
                yield row, refusal("total_row", detail, "id")
            elif len(cells) != self.header_cells and (doubt := self._why_shifted(cells)):
                detail = f"The row has {len(cells)} cells and the header {self.header_cells}."
                yield row, refusal("cells_may_be_shifted", f"{detail} {doubt}")

    def _why_shifted(self, cells: list[str]) -> str | None:
        is_short = len(cells) < self.header_cells
        for number in self._split_numbers(cells):
            # In a short row, only a group such as `000` is unlike an amount of its own.
            if len(cells) > self.row_cells or (is_short and ",0" in number):
                return f"If {number} is one number, put it in quotes. If not, match the header."
        if is_short and all(cells) and self._may_lack_gaps(cells):
            return (
                "If it has fewer players, its other amounts have moved into their columns. Give "
                "it a cell for every column, and leave the spare ones empty."
            )
        return None

    def _split_numbers(self, cells: list[str]) -> Iterator[str]:
        amounts = (at for group in self.amounts.values() for at in group)
        pairs = (",".join(cells[at : at + 2]) for at in amounts if self.delimiter == ",")
        return filter(_SPLIT_NUMBER.fullmatch, pairs)

    def _may_lack_gaps(self, cells: list[str]) -> bool:
        """Tell whether the row would also make sense with empty cells after fewer stacks."""
        stacks, prizes, bounties = self.amounts.values()
        filled = [at for at in stacks if at < len(cells)]
        if len(filled) <= _MIN_STACKS:
            return False
        if not prizes:  # Then half of what was read as stacks could be bounties.
            return min(bounties, default=0) >= len(cells) and len(filled) % 2 == 0
        if max(prizes) < len(cells) or bounties:
            return max(prizes) >= len(cells)
        moved = [float(cell) for cell in cells[filled[-1] :] if cell.strip().isdecimal()]
        return all(higher >= lower for higher, lower in pairwise(moved))  # As prizes must be.
