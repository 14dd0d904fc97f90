"""Some rows of a file. Each format gives them as whole columns, and one cell at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from icmkit.batch.reading.amounts import holds_numbers, to_floats
from icmkit.errors import InputError
from icmkit.jit.arrays import Flags, Floats


@dataclass(frozen=True)
class Chunk(ABC):
    """Rows that can go to another process."""

    unit: ClassVar[str] = "line"  # What `positions` counts, as a problem names it.

    rows: Any
    positions: Sequence[int]
    broken: dict[int, InputError] = field(default_factory=dict, kw_only=True)

    def __len__(self) -> int:
        return len(self.positions)

    def between(self, start: int, stop: int) -> Self:
        """Return the rows from `start` up to `stop`."""
        broken = {row - start: each for row, each in self.broken.items() if start <= row < stop}
        rows, positions = self._slice(start, stop), self.positions[start:stop]
        return replace(self, rows=rows, positions=positions, broken=broken)

    def _slice(self, start: int, stop: int) -> Any:
        return self.rows[start:stop]

    @property
    @abstractmethod
    def names(self) -> Sequence[str]:
        """The columns."""

    @abstractmethod
    def column(self, name: str) -> Any:
        """Return a column as an Arrow array."""

    def cell(self, name: str, row: int) -> Any:
        """Return a cell as JSON would give it, or None if it is empty."""
        value = self.column(name)[row].as_py()
        return None if value != value else value  # pandas writes a gap as NaN.

    def amount(self, name: str, row: int) -> Any:
        """The same for a cell that should hold a number. It may raise `InvalidInputError`."""
        return self.cell(name, row)

    def amounts(self, names: Sequence[str]) -> tuple[Floats, Flags]:
        """Return [row, column] with NaN for no number, and the rows with nothing else there."""
        matrix, is_plain = np.empty((len(self), len(names))), np.ones(len(self), np.bool_)
        for at, column in enumerate(map(self.column, names)):
            matrix[:, at] = to_floats(column)
            if not holds_numbers(column):
                is_plain &= np.asarray(column.is_null())
        return matrix, is_plain


class Block(NamedTuple):
    """A part of a file that was quick to take out, and the call that makes chunks of it."""

    parse: Callable[[], Iterable[Chunk]]
    size: int  # Its part of the file's bytes.
