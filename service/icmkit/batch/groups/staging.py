"""Read a block of the input once, into its whole rows and the narrow table that is valued."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.cells import TEXT, as_text
from icmkit.batch.groups.table_cells import Cells
from icmkit.batch.reading.chunks import Block, Chunk
from icmkit.batch.reading.csv_files import CsvChunk
from icmkit.batch.reading.names import find_column
from icmkit.batch.reading.ndjson_files import JsonLines
from icmkit.batch.reading.parquet_files import UNNAMED_RANGE
from icmkit.batch.schemas import describe_text
from icmkit.batch.sources import Source, naming
from icmkit.batch.writers import OWN_FIELDS
from icmkit.core.amounts import AmountRule
from icmkit.errors import refusal

# A missing key is "".
PLAYERS = pa.schema({"key": TEXT, "event": TEXT, "stack": pa.float64(), "fault": TEXT})


class Staged(NamedTuple):
    """One chunk, with the names of its columns and its progress through the input."""

    rows: Any
    players: Any
    names: list[str]
    progress: int


@dataclass(frozen=True)
class Stager:
    """Stages blocks in any process."""

    group_by: Sequence[str]
    on: Sequence[str]
    numeric: Collection[str]  # The keys that some file stores as numbers with fractions.
    rule: AmountRule
    keeps_objects: bool

    def __call__(self, source: Source, block: Block) -> Iterator[Staged]:
        with naming(source):
            for at, chunk in enumerate(block.parse()):
                cells = Cells(source, chunk, self.numeric)
                keys = cells.keys(self.group_by).fill_null("")
                events = cells.keys(self.on).fill_null("") if self.on else pa.repeat("", len(chunk))
                columns = [keys, events, cells.amounts("stack", self.rule), cells.faults]
                folders = {
                    key: each for key, each in source.partitions.items() if key not in chunk.names
                }
                refuse_result_columns(names := [*chunk.names, *folders])
                own = self._list_columns(chunk) + [
                    (key, pa.repeat(each, len(chunk))) for key, each in folders.items()
                ]
                fields = [
                    pa.field(name, each.type) if isinstance(name, str) else name
                    for name, each in own
                ]
                rows = pa.record_batch([each for _, each in own], schema=pa.schema(fields))
                yield Staged(
                    rows, pa.record_batch(columns, schema=PLAYERS), names, 0 if at else block.size
                )

    def _list_columns(self, chunk: Chunk) -> list[tuple[Any, Any]]:
        """Return each column after its name or its field."""
        if self.keeps_objects and isinstance(chunk, JsonLines):
            return [(OWN_FIELDS, pa.array([line.rstrip()[1:-1] for line in chunk.lines], TEXT))]
        columns = {name: chunk.column(name) for name in chunk.names if name != UNNAMED_RANGE}
        if not isinstance(chunk, CsvChunk):
            return list(columns.items())
        if stack := find_column(chunk.names, "stack"):
            columns[stack] = _spell_plainly(chunk, stack)
        return [
            (describe_text(name, text, has_floats=name == stack), text)
            for name, text in columns.items()
        ]


def _spell_plainly(chunk: CsvChunk, name: str) -> Any:
    """Return a column's numbers with no marks but a decimal point. Other cells stay as written."""
    amounts, is_read = chunk.amounts([name])
    numbers = pa.array(amounts[:, 0], from_pandas=True)
    is_whole = (amounts[:, 0] % 1 == 0) & (np.abs(amounts[:, 0]) < 2**53)
    whole = pc.if_else(is_whole, numbers, None).cast(pa.int64()).cast(TEXT)
    text = whole if is_whole.all() else pc.coalesce(whole, as_text(numbers))
    return pc.if_else(is_read, text, chunk.column(name))


def find_strays(players: Any) -> dict[str, str]:
    """Return, by event, the fault of its first stack without a key, which some group lacks."""
    strays = players.filter(pc.and_(pc.equal(players["key"], ""), pc.is_finite(players["stack"])))
    faults = zip(strays["event"].to_pylist(), strays["fault"].to_pylist(), strict=True)
    return dict(reversed(list(faults)))


def refuse_result_columns(names: Iterable[str]) -> None:
    """Raise `InvalidInputError` for a column that a result would replace, in any SQL engine."""
    for name in names:
        if name.lower() in ("equity", "error"):
            detail = (
                f"There is a column {name} already, and the output adds one. Rename or drop it."
            )
            raise refusal("duplicate_column", detail)
