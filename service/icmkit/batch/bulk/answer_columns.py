"""Any operation as a step of the pipeline, which answers its rows one by one."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

import orjson
import pyarrow as pa

from icmkit.batch.bulk.answering import Answerer
from icmkit.batch.cells import TEXT, as_json, column_of, json_of, mark_as_json, sparse_texts
from icmkit.batch.pipeline import Answers
from icmkit.batch.reading.chunks import Chunk
from icmkit.batch.reading.layouts import Layout
from icmkit.batch.reading.names import MAX_COLUMNS
from icmkit.batch.results import RowProblem, describe_failure
from icmkit.batch.schemas import merge_orders
from icmkit.catalog import load_operation
from icmkit.core.json_replies import write_json
from icmkit.core.requests import Fields
from icmkit.errors import refusal

_TYPES = {float: pa.float64(), int: pa.int64(), bool: pa.bool_()}
_CHUNK_WEIGHT = 100_000  # About a third of a second.


@dataclass(frozen=True)
class RowByRow:
    """Answers requests. Parquet gets each `result` as a struct, and CSV a column for each value."""

    operation: str
    defaults: Fields
    file_format: str
    admitted: Answerer | None = None  # The service's, which has weighed the rows already.

    @property
    def _answerer(self) -> Answerer:
        return self.admitted or Answerer(
            load_operation(self.operation), self.defaults, is_service=False
        )

    def is_quick(self, layout: Layout) -> bool:
        return False

    def cut(self, layout: Layout, chunk: Chunk) -> Iterator[Chunk]:
        """Weighing a row can cost half as much as answering it, so it is done as a part doubles."""
        answerer, start = self._answerer, 0
        while start < len(chunk):
            count, room = 0, len(chunk) - start
            while count < room:
                count = min(2 * count or 1, room)
                weight = answerer.estimate(layout, chunk, start + count - 1).weight
                room = min(room, _CHUNK_WEIGHT // weight)
            yield chunk.between(start, start := start + count)

    def answer(self, layout: Layout, chunk: Chunk) -> Answers:
        answerer, ids = self._answerer, layout.read_ids(chunk)[0]
        if (usual := answerer.usual_id) is not None:
            ids = json_of(usual if each is None else each for each in _list_ids(ids))
        outcomes = [answerer.answer(layout, chunk, row) for row in range(len(chunk))]
        problems = {row: each for row, each in enumerate(outcomes) if isinstance(each, RowProblem)}
        results = [None if row in problems else each for row, each in enumerate(outcomes)]
        if self.file_format == "ndjson":
            written = sparse_texts(
                {row: write_json(each) for row, each in problems.items()}, len(chunk)
            )
            columns = {
                "result": mark_as_json(pa.array(results, TEXT)),
                "problem": mark_as_json(written),
            }
            return Answers(ids, columns, len(problems))
        read = [
            _ids_as_text(orjson.loads(each)) if isinstance(each, bytes) else None
            for each in results
        ]
        if self.file_format == "csv":
            columns = _flatten(read)
        else:
            columns = {"result": pa.array(read, _arrow_type(answerer.operation.result_type))}
        errors = {row: describe_failure(each) for row, each in problems.items()}
        return Answers(ids, columns | {"error": sparse_texts(errors, len(chunk))}, len(problems))


def _list_ids(ids: Any) -> list[Any]:
    return [each and orjson.loads(each) for each in as_json(ids).to_pylist()]


def _arrow_type(annotation: Any) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if isinstance(annotation, UnionType) or NoneType in arguments:
        kinds = [each for each in arguments if each is not NoneType]
        return _arrow_type(kinds[0]) if len(kinds) == 1 else TEXT
    if origin in (list, Sequence):
        return pa.list_(_arrow_type(arguments[0]))
    if origin is dict:
        return pa.map_(TEXT, _arrow_type(arguments[1]))
    if dataclasses.is_dataclass(annotation):
        fields = dataclasses.fields(annotation)
        return pa.struct({each.name: _arrow_type(each.type) for each in fields})
    return _TYPES.get(annotation, TEXT)


def _ids_as_text(result: Fields) -> Fields:
    """A player's id may be text or a number, but a column has one type."""
    for player in result.get("players", ()):
        if "id" in player:
            player["id"] = str(player["id"])
    return result


def _flatten(results: list[Fields | None]) -> dict[str, Any]:
    """Return a column for each value but the assumptions, such as `players_2.equity`."""
    rows = []
    for result in results:
        figures = {
            name: each
            for name, each in (result or {}).items()
            if name not in ("assumptions", "notes")
        }
        notes = " ".join(
            "{code}: {detail}".format(**each) for each in (result or {}).get("notes", ())
        )
        rows.append(dict(_list_values(figures, "")) | {"notes": notes or None})
    names = merge_orders(dict.fromkeys(map(tuple, rows))) or ["notes"]
    if len(names) > MAX_COLUMNS:
        detail = f"The results need over {MAX_COLUMNS:,} columns. Write .ndjson or .parquet."
        raise refusal("too_large", detail, limit=MAX_COLUMNS)
    return {name: column_of([row.get(name) for row in rows]) for name in names}


def _list_values(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _list_values(each, f"{name}.{key}" if name else key)
    elif isinstance(value, list):
        for number, each in enumerate(value, 1):
            yield from _list_values(each, f"{name}_{number}")
    else:
        yield name, value
