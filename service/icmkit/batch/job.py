"""One run of `icmkit batch`: its files, who does the work, and the writing of its output."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from icmkit.batch import writers
from icmkit.batch.pipeline import Spool
from icmkit.batch.reading.chunks import Block
from icmkit.batch.reading.readers import Reader
from icmkit.batch.runners import Runner, choose_runner
from icmkit.batch.schemas import conform
from icmkit.batch.sources import Source, naming
from icmkit.batch.target import Target
from icmkit.batch.temporary_files import make_plain

Advance = Callable[[int], None]  # Takes each amount of work once it is done.

_BLOCK_BYTES = 2**21
_CSV_BYTES_FOR_PROCESSES = 2**27  # Python splits quoted CSV. Less is not worth their start.


class Part(NamedTuple):
    """A source, the plain file that holds its rows, and how to read them."""

    source: Source
    path: Path
    reader: Reader

    def list_blocks(self) -> Iterator[Block]:
        """Yield all of its rows."""
        with naming(self.source), self.path.open("rb") as file:
            yield from self.reader.list_blocks(file, _BLOCK_BYTES)


@dataclass(frozen=True)
class Job:
    """The files, the cluster if there is one, and how the user hears of the work."""

    sources: list[Source]
    target: Target
    scheduler: str | None
    start_progress: Callable[[int], Advance]  # Shows a bar for this amount of work.
    warn: Callable[[str], None]
    cleanup: ExitStack  # Its owner closes it once the run is over.

    def choose_runner(self, parts: Iterable[Part], *, is_python: bool) -> Runner:
        """Return who makes the calls."""
        sizes = (part.path.stat().st_size for part in parts if part.source.format == "csv")
        is_python |= sum(sizes) > _CSV_BYTES_FOR_PROCESSES
        return choose_runner(self.scheduler, self.cleanup, is_python=is_python)

    @property
    def in_threads(self) -> Runner:
        """Who makes the calls whose data is not worth sending anywhere."""
        return choose_runner(None, self.cleanup, is_python=False)

    def readable_path(self, source: Source) -> Path:
        """Return a plain file with the source's rows, which lasts until the run is over."""
        with naming(source):
            return make_plain(source, self.target.scratch, self.cleanup)

    def open_spool(self) -> Spool:
        """Return a spool beside the output."""
        return self.cleanup.enter_context(closing(Spool(self.target.scratch)))

    def encode(self, batches: Iterable[Any], schema: Any) -> Iterator[Any]:
        """Yield the batches as pieces of the output, under one schema."""
        return self.in_threads(
            partial(_encode, self.target.format, rows, schema) for rows in batches
        )


def _encode(file_format: str, rows: Any, schema: Any) -> Iterator[Any]:
    is_as_it_came = writers.OWN_FIELDS in rows.schema.names
    yield writers.encode(file_format, rows if is_as_it_came else conform(rows, schema))
