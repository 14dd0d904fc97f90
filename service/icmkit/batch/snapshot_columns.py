"""Plain equity as a step of the pipeline. It works on whole columns, and gives whole columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.cells import joined, mark_as_json, sparse_texts, write_numbers
from icmkit.batch.pipeline import Answers
from icmkit.batch.reading.chunks import Chunk
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.reading.names import MAX_COLUMNS
from icmkit.batch.reading.readers import Reader
from icmkit.batch.results import describe_failure, describe_notes
from icmkit.batch.snapshots import Results, SharedFields, value_snapshots
from icmkit.core.json_replies import write_json
from icmkit.errors import refusal
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Floats

NUMBERS_PER_RUN = 500_000  # A chunk's places come to under this many, besides its first row's.


@dataclass(frozen=True)
class Equities:
    """Values snapshots. A table of them has a column for each number if it `is_flat`, or lists."""

    shared: SharedFields
    file_format: str
    is_flat: bool = False

    def is_quick(self, layout: Layout) -> bool:
        """One long list would widen every row of a flat table."""
        is_ragged = self.is_flat and not layout.list_numbered("stacks")
        return not (self.shared.places or is_ragged)

    def cut(self, layout: Layout, chunk: Chunk) -> Iterator[Chunk]:
        players = layout.read_lists(chunk, "stacks")[0].lengths
        width = max(players.max(), len(layout.list_numbered("stacks"))) * self.is_flat
        sizes = np.maximum(
            self.shared.place_cells(players), width * (1 + min(self.shared.places, width))
        )
        cuts = (np.flatnonzero(np.diff(np.cumsum(sizes) // NUMBERS_PER_RUN)) + 1).tolist()
        for start, stop in pairwise([0, *cuts, len(chunk)]):
            yield chunk.between(start, stop) if cuts else chunk

    def answer(self, layout: Layout, chunk: Chunk) -> Answers:
        results, count = value_snapshots(layout, chunk, self.shared), len(chunk)
        has_bounties = any(map(layout.has, ("bounties", "envelopes")))
        has_bounties |= len(results.bounty_equities.amounts) > 0
        if self.file_format == "ndjson":
            return Answers(results.ids, _as_json(results), len(results.problems))
        if self.is_flat:
            players = len(layout.list_numbered("stacks")) or results.equities.lengths.max(initial=2)
            columns = _as_numbered(results, int(players), has_bounties, self.shared.places)
        else:
            columns = {"equities": _as_lists(results.equities)}
            if has_bounties:
                columns["bounty_equities"] = _as_lists(results.bounty_equities)
            if self.shared.places:
                by_player = _as_lists(results.by_player())
                columns["place_probabilities"] = _as_lists(results.equities, by_player)
        notes = {row: describe_notes(each) for row, each in results.notes.items()}
        errors = {row: describe_failure(each) for row, each in results.problems.items()}
        columns |= {"notes": sparse_texts(notes, count), "error": sparse_texts(errors, count)}
        return Answers(results.ids, columns, len(errors))


def check_columns(reader: Reader, layout: Layout, shared: SharedFields) -> None:
    """Raise `InvalidInputError` for a table that can have no snapshot, or no prizes."""
    if reader.names is None or (reader.is_empty and not layout.has("stacks")):
        return
    if not layout.has("stacks"):
        detail = "There is no column stack_1. Number the columns from 1, with no gaps."
        raise refusal("required", detail)
    if not layout.has("prizes") and shared.prizes is None:
        detail = (
            "There are no prizes. Add columns prize_1, prize_2…, or share them: ?prizes=50,30,20 "
            "in the address, or --prizes on the command line."
        )
        raise refusal("required", detail, "prizes")


def _as_json(results: Results) -> dict[str, Any]:
    count, columns = len(results.equities), {"equities": _write_lists(results.equities)}
    if len(results.bounty_equities.amounts):
        columns["bounty_equities"] = _write_lists(results.bounty_equities)
    if len(results.place_probabilities.amounts):
        by_player = _as_lists(results.equities, _write_lists(results.by_player()))
        columns["place_probabilities"] = joined("[", pc.binary_join(by_player, ","), "]")
    for name, by_row in (("notes", results.notes), ("problem", results.problems)):
        columns[name] = sparse_texts({row: write_json(each) for row, each in by_row.items()}, count)
    return {name: mark_as_json(text) for name, text in columns.items()}


def _write_lists(rows: Rows) -> Any:
    text = joined(write_numbers(rows, b"["), "]")
    return text if rows.lengths.all() else pc.if_else(rows.lengths > 0, text, None)


def _as_lists(rows: Rows, items: Any = None) -> Any:
    starts, is_null = pa.array(rows.starts.astype(np.int32)), rows.lengths == 0
    mask = pa.array(is_null) if is_null.any() else None
    return pa.ListArray.from_arrays(starts, rows.amounts if items is None else items, mask=mask)


def _as_numbered(results: Results, players: int, has_bounties: bool, places: int) -> dict[str, Any]:
    """Return columns whose names end in the player's number, with nulls after a short table."""
    if players * max(places := min(places, players), 1) > MAX_COLUMNS:
        remedy = "Ask for fewer places, or use NDJSON." if places else "Write .ndjson or .parquet."
        detail = f"With {players:,} players, that needs over {MAX_COLUMNS:,} columns. {remedy}"
        path, limit = ["places"] * bool(places), MAX_COLUMNS // (players if places else 1)
        raise refusal("too_large", detail, *path, limit=limit)
    blocks = {"equity": _pad(results.equities, players)}
    if has_bounties:
        blocks["bounty_equity"] = _pad(results.bounty_equities, players)
    if places:
        by_player = np.full((len(results.equities), players, places), np.nan)
        by_player[~np.isnan(blocks["equity"])] = _pad(results.by_player(), places)
        blocks |= {f"place_{at + 1}_probability": by_player[..., at] for at in range(places)}
    columns, count = dict[str, Any](), len(results.equities)
    for kind, block in blocks.items():
        numbers = pa.array(block.T.ravel(), from_pandas=bool(np.isnan(block).any()))
        columns |= {f"{kind}_{at + 1}": numbers.slice(at * count, count) for at in range(players)}
    return columns


def _pad(rows: Rows, width: int) -> Floats:
    if len(rows.amounts) == len(rows) * width:
        return rows.amounts.reshape(len(rows), width)
    matrix = np.full((len(rows), width), np.nan)
    matrix[np.arange(width) < rows.lengths[:, None]] = rows.amounts
    return matrix
