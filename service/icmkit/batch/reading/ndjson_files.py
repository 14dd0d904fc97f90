"""Read rows of JSON: the lines of an NDJSON file, or the items of a request's list."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, pairwise
from typing import IO, Any, ClassVar

import jiter
import numpy as np
import pyarrow as pa
import pyarrow.json

from icmkit.batch.cells import column_of
from icmkit.batch.reading.blocks import Span, overlong_line, read_blocks
from icmkit.batch.reading.chunks import Block, Chunk
from icmkit.core.json_text import parse_json, read_json
from icmkit.core.requests import length_of
from icmkit.errors import InputError

_BLANK = b" \t\xef\xbb\xbf"  # With the byte order mark, which joined files have midway too.
_LINES_PER_CHUNK = 2**15  # A block can hold far more bad rows, whose problems take kilobytes each.
_SAMPLED_BYTES = 2**13
_BLOCK_SIZE, _ROW_SIZE = 80_000, 10  # In players.


@dataclass(frozen=True)
class NdjsonReader:
    """Reads a row from each line that is not blank."""

    is_empty: bool
    names: ClassVar[None] = None  # Each row has its own.
    index: ClassVar[None] = None

    def list_blocks(self, file: IO[bytes], size: int) -> Iterator[Block]:
        """Yield the rows in blocks of about so many bytes."""
        whole = Span(0, 0 if self.is_empty else file.seek(0, os.SEEK_END), 1)
        for span, data in read_blocks(file, whole, size):
            yield Block(partial(_parse, data, span.line, size), span.stop - span.start)


def _parse(data: bytes | None, first: int, size: int) -> Iterator["JsonLines"]:
    if data is None:
        yield JsonLines(b"null", [first], broken={0: overlong_line()})
        return
    step, text = min(_LINES_PER_CHUNK, size // 32), data.removesuffix(b"\n")
    count = text.count(b"\n") + 1
    if count <= step and b"\r" not in text and _has_one_object_a_line(text, count):
        yield JsonLines(text, range(first, first + count), is_tidy=True)
        return
    lines = [line.lstrip(_BLANK) for line in data.splitlines()]
    numbers = [number for number, line in enumerate(lines, first) if line]
    lines = list(filter(None, lines))
    for start in range(0, len(lines) or 1, step):
        yield JsonLines(b"\n".join(lines[start : start + step]), numbers[start : start + step])


def _has_one_object_a_line(text: bytes, lines: int) -> bool:
    return text.startswith(b"{") and text.count(b"}\n{") + 1 == lines


def split_rows(rows: list[Any]) -> Iterator[Block]:
    """Yield a few thousand rows at a time, so that only their written results are kept."""
    sizes = np.cumsum([_ROW_SIZE + length_of(row, "stacks") for row in rows])
    cuts = (np.flatnonzero(np.diff(sizes // _BLOCK_SIZE)) + 1).tolist()
    for start, stop in pairwise([0, *cuts, len(rows)] if rows else []):
        yield Block(partial(iter, [JsonRows(rows[start:stop], range(start, stop))]), 0)


@dataclass(frozen=True)
class JsonRows(Chunk):
    """Rows that are parsed already. One that is no object has no cells."""

    unit = "index"

    @cached_property
    def objects(self) -> list[dict[str, Any]]:
        """Each row, as far as it is an object."""
        return [each if type(each) is dict else {} for each in self._documents]

    @property
    def _documents(self) -> list[Any]:
        return list(self.rows)

    @property
    def unparsed(self) -> Sequence[int]:
        """The rows for which `document` may raise."""
        return ()

    @cached_property
    def table(self) -> Any:
        """All columns, if Arrow could read them quickly and exactly, or else None."""
        return None

    @cached_property
    def names(self) -> list[str]:
        return list(
            dict.fromkeys(chain.from_iterable(self.objects))
            if self.table is None
            else self.table.schema.names
        )

    def values(self, name: str) -> list[Any]:
        """Return a column's cells, each with its own type."""
        return [each.get(name) for each in self.objects]

    def column(self, name: str) -> Any:
        return column_of(self.values(name)) if self.table is None else self.table[name]

    def cell(self, name: str, row: int) -> Any:
        return self.objects[row].get(name)

    def document(self, row: int, *, keep_spelling: bool = False) -> Any:
        """Return a whole row, or raise an `InputError` about its JSON."""
        return self.rows[row]


@dataclass(frozen=True)
class JsonLines(JsonRows):
    """Text with a row on each line, which is parsed when it is needed."""

    unit = "line"

    is_tidy: bool = False  # Whether each line is known to start and end with a brace.

    @cached_property
    def lines(self) -> list[bytes]:
        """Each row's text."""
        return list(self.rows.splitlines())

    def _slice(self, start: int, stop: int) -> bytes:
        return b"\n".join(self.lines[start:stop])

    @property
    def _documents(self) -> list[Any]:
        return self._parsed[0]

    @property
    def unparsed(self) -> Sequence[int]:
        return self._parsed[1] if self.table is None else ()

    @cached_property
    def _parsed(self) -> tuple[list[Any], list[int]]:
        documents, unparsed = [], []
        for line in self.lines:
            try:
                documents.append(parse_json(line))
            except ValueError:
                unparsed.append(len(documents))
                documents.append(_salvage(line))
        return documents, unparsed

    @cached_property
    def table(self) -> Any:
        """Arrow is told the types of the first lines, and fails on any that does not fit them."""
        text = self.rows
        # Arrow would take several objects from one line, or one from several, and NaN for a number.
        is_one_a_line = self.is_tidy or _has_one_object_a_line(text, len(self))
        if not is_one_a_line or b"NaN" in text or b"Inf" in text:
            return None
        try:
            sample = map(parse_json, text[:_SAMPLED_BYTES].split(b"\n")[:-1] or self.lines[:1])
            schema = pa.schema(pa.array(list(sample)).type)
        except (ValueError, TypeError, OverflowError, pa.ArrowException):
            return None
        options = pyarrow.json.ReadOptions(use_threads=False, block_size=len(text) + 1)
        for types in dict.fromkeys((schema, pa.schema(map(_with_fractions, schema)))):
            parsing = pyarrow.json.ParseOptions(types, unexpected_field_behavior="error")
            with suppress(pa.ArrowException):
                [table] = pyarrow.json.read_json(
                    pa.BufferReader(text), options, parsing
                ).to_batches()
                table.validate(full=True)
                return table if len(table) == len(self) and "struct<>" not in str(types) else None
        return None

    def document(self, row: int, *, keep_spelling: bool = False) -> Any:
        line = self.positions[row]
        return read_json(self.lines[row], keep_spelling=keep_spelling, first_line=line)


def _with_fractions(field: Any) -> Any:
    is_whole = field.type == pa.list_(pa.int64())
    return field.with_type(pa.list_(pa.float64())) if is_whole else field


def _salvage(line: bytes) -> Any:
    """Return a line's JSON despite a huge number or a NaN, so that its problem keeps its id."""
    with suppress(ValueError):
        return jiter.from_json(
            line, allow_inf_nan=True, catch_duplicate_keys=True, cache_mode="keys"
        )
    with suppress(InputError):
        return read_json(line)
    return None
