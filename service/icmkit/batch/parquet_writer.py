"""Write results as Parquet, in the input's shape: a list of equities, or a column for each."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from icmkit.batch.columns import equity_names
from icmkit.batch.notes import describe_failure, describe_notes
from icmkit.batch.valuing import Results, Summary

_ROW_GROUP_BYTES = 16 * 2**20


@dataclass(frozen=True)
class ParquetWriter:
    """Writes `id`, the equities, `notes` and `error`. What a row lacks is null."""

    players: int | None
    id_type: Any = None  # Text, unless the input was Parquet with whole-number ids.

    @property
    def _schema(self) -> Any:
        if self.players is None:
            equities = [("equities", pa.list_(pa.float64()))]
        else:
            equities = [(name, pa.float64()) for name in equity_names(self.players)]
        note_cells = [("notes", pa.string()), ("error", pa.string())]
        return pa.schema([("id", self.id_type or pa.string()), *equities, *note_cells])

    def encode(self, results: Results) -> bytes:
        ids = results.ids
        if self.id_type is None:
            ids = [None if row_id is None else str(row_id) for row_id in ids]
        notes: list[str | None] = [None] * len(ids)
        errors = notes.copy()
        for row, row_notes in results.notes.items():
            notes[row] = describe_notes(row_notes)
        for row, problem in results.problems.items():
            notes[row], errors[row] = None, describe_failure(problem)
        batch = pa.record_batch([ids, *self._equities(results), notes, errors], schema=self._schema)
        return bytes(batch.serialize())

    def assemble(self, pieces: Iterable[bytes], summary: Summary, file: IO[bytes]) -> None:
        schema, batches, size = self._schema, [], 0
        with pq.ParquetWriter(file, schema, use_dictionary=["notes"]) as parquet:
            for piece in pieces:
                batches.append(pa.ipc.read_record_batch(pa.py_buffer(piece), schema))
                size += len(piece)
                if size >= _ROW_GROUP_BYTES:
                    parquet.write_table(pa.Table.from_batches(batches))
                    batches, size = [], 0
            if batches:
                parquet.write_table(pa.Table.from_batches(batches))

    def _equities(self, results: Results) -> list[Any]:
        equities, lengths = results.equities, results.equities.lengths
        if self.players is None:
            starts = pa.array(equities.starts, pa.int32())
            return [pa.ListArray.from_arrays(starts, equities.amounts, mask=pa.array(lengths == 0))]
        is_filled = np.arange(self.players) < lengths[:, None]
        matrix = np.zeros(is_filled.shape)
        matrix[is_filled] = equities.amounts
        return [pa.array(matrix[:, seat], mask=~is_filled[:, seat]) for seat in range(self.players)]
