"""Where a job reads and writes: files, folders of parts, globs, gzip and pipes."""

import gzip
import os
import re
import secrets
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import date
from fnmatch import fnmatch
from glob import glob, has_magic
from itertools import takewhile
from pathlib import Path
from typing import IO, Self, cast
from urllib.parse import unquote

from icmkit.errors import Fault, InputError, UnreadableInputError, refusal
from icmkit.text.encodings import is_wide, stream_as_utf8
from icmkit.text.streams import read_pieces

PIPE = "-"
FORMATS = {
    ".ndjson": "ndjson",
    ".jsonl": "ndjson",
    ".csv": "csv",
    ".tsv": "csv",
    ".parquet": "parquet",
}

PartitionValue = int | date | str | None

_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"
_GZIP_START = b"\x1f\x8b"
_GZIP_LEVEL = 4


@dataclass(frozen=True)
class Source:
    """One input file, or standard input if `path` is None."""

    path: Path | None
    format: str  # "ndjson", "csv" or "parquet".
    partitions: dict[str, PartitionValue] = field(default_factory=dict)  # From `key=value/`.
    is_format_assumed: bool = False

    @property
    def name(self) -> str:
        """What to call it in a message."""
        return "standard input" if self.path is None else str(self.path)


def find_sources(arguments: Sequence[str], given_format: str | None = None) -> list[Source]:
    """Return the files that the arguments name, each argument's in natural order.

    `given_format` is for a pipe, and for files whose names do not tell theirs.
    """
    sources: dict[object, Source] = {}
    for argument in arguments:
        for path in [None] if argument == PIPE else _expand(argument):
            source = _describe(path, given_format)
            identity = path and (path.stat().st_dev, path.stat().st_ino or path.resolve())
            if identity in sources:
                detail = f"The input has {source.name} twice, which would double its rows."
                raise refusal("same_file", f"{detail} Name it once.")
            sources[identity] = source
    if not sources:
        raise refusal("no_input", f"There is no data in {', '.join(arguments)}. Check the name.")
    return _with_typed_partitions(list(sources.values()))


def _expand(argument: str) -> list[Path]:
    if (
        Path(argument).is_file()
        and not _format_of(Path(argument))
        and _is_hidden(Path(argument).name)
    ):
        return []  # A `_SUCCESS` that the shell's * brought in.
    files = {file for match in _matches(argument) for file in _files_in(match)}
    if not files:
        raise refusal("no_input", f"There is no file in or matching {argument}. Check the name.")
    return sorted(files, key=_natural_order)


def _matches(argument: str) -> list[Path]:
    if Path(argument).exists():
        return [Path(argument)]
    fixed = len(list(takewhile(lambda part: not has_magic(part), Path(argument).parts)))
    matches = map(Path, glob(argument, recursive=True))  # noqa: PTH207 (It may be absolute.)
    return [match for match in matches if not any(map(_is_hidden, match.parts[fixed:]))]


def _files_in(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for child in path.iterdir():
        if not _is_hidden(child.name):
            yield from _files_in(child)


def _is_hidden(name: str) -> bool:
    """Tell whether Hive's convention leaves it out, as it does `_SUCCESS` and `.part.crc`."""
    return name.startswith(".") or (name.startswith("_") and "=" not in name)


def _natural_order(path: Path) -> tuple[list[list[object]], Path]:
    split = (re.split(r"([0-9]+)", part) for part in path.parts)
    return [[int(run) if at % 2 else run for at, run in enumerate(runs)] for runs in split], path


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _format_of(path: Path) -> str | None:
    return FORMATS.get(_suffix(path))


def _describe(path: Path | None, given_format: str | None) -> Source:
    if path is None:
        return Source(None, given_format or "ndjson", is_format_assumed=not given_format)
    if not (found := _format_of(path) or given_format):
        raise _unknown_format(path, "--in-format")
    pairs = (folder.split("=", 1) for folder in path.parent.parts if "=" in folder[1:])
    values = {
        unquote(key): None if text == _NULL_PARTITION else unquote(text) for key, text in pairs
    }
    return Source(path, found, dict(values))


def _unknown_format(path: Path, option: str) -> Exception:
    remedy = f"End it in .ndjson, .csv or .parquet, or give {option}."
    return refusal("unknown_format", f"The format of {path} is not known. {remedy}")


def _with_typed_partitions(sources: list[Source]) -> list[Source]:
    """Make a key's values whole numbers or dates, if all of them are written exactly so."""
    typed: dict[str, dict[PartitionValue, PartitionValue]] = {}
    for key in {key for source in sources for key in source.partitions}:
        texts = {text for source in sources if isinstance(text := source.partitions.get(key), str)}
        typed[key] = {}
        for parse in (_parse_int64, date.fromisoformat):
            with suppress(ValueError):
                if all(str(parse(text)) == text for text in texts):
                    typed[key] = {text: parse(text) for text in texts}
    return [
        replace(each, partitions={k: typed[k].get(v, v) for k, v in each.partitions.items()})
        for each in sources
    ]


def _parse_int64(text: str) -> int:
    if abs(number := int(text)) >= 2**63:
        raise ValueError(text)
    return number


@contextmanager
def readable_path(source: Source, scratch: Path) -> Iterator[Path]:
    """Yield the source's own path, or that of a plain copy in `scratch` that is deleted later.

    A pipe is copied, gzip is inflated, and UTF-16 and UTF-32 become UTF-8.
    """
    with ExitStack() as copies:
        with naming(source):
            path = _make_plain(source, lambda pieces: copies.enter_context(_copy(pieces, scratch)))
        yield path


@contextmanager
def naming(source: Source) -> Iterator[None]:
    """Put the source's name before each fault that is raised."""
    try:
        yield
    except InputError as error:
        named = (replace(each, detail=f"{source.name}: {each.detail}") for each in error.faults)
        raise type(error)(replace(each, path=()) for each in named) from None


def _make_plain(source: Source, copy: Callable[[Iterator[bytes]], Path]) -> Path:
    path = source.path
    if path is None:
        path = copy(read_pieces(sys.stdin.buffer))
    elif not path.is_file():
        with path.open("rb") as pipe:
            path = copy(read_pieces(pipe))
    if _start_of(path).startswith(_GZIP_START):
        path = copy(_inflate(path))
    if source.format != "parquet" and is_wide(_start_of(path)[:4]):
        with path.open("rb") as file:
            path = copy(stream_as_utf8(read_pieces(file)))
    first_character = _start_of(path).lstrip(b"\xef\xbb\xbf \t\r\n")[:1]
    if source.is_format_assumed and first_character not in (b"", b"{"):
        raise refusal("unknown_format", "It does not start as NDJSON does. Give its --in-format.")
    return path


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1024)


def _inflate(path: Path) -> Iterator[bytes]:
    try:
        with gzip.open(path) as file:
            yield from read_pieces(cast(IO[bytes], file))
    except (EOFError, gzip.BadGzipFile, zlib.error):
        detail = "The gzip data is cut off or damaged. Export it again."
        raise UnreadableInputError([Fault("invalid_gzip", detail)]) from None


@contextmanager
def _copy(pieces: Iterator[bytes], folder: Path) -> Iterator[Path]:
    with _temporary_path(folder, "input") as path:
        with path.open("xb") as file:
            file.writelines(pieces)
        yield path


@contextmanager
def _temporary_path(folder: Path, stem: str) -> Iterator[Path]:
    path = folder / f".{stem[:50]}.{secrets.token_hex(4)}.partial"
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


@dataclass(frozen=True)
class Target:
    """The output file, or standard output if `path` is None."""

    path: Path | None
    format: str

    @classmethod
    def check(cls, argument: str, inputs: Sequence[str], given_format: str | None = None) -> Self:
        """Return the output, or refuse one that the arguments `inputs` read, now or next time."""
        if argument == PIPE:
            return cls(None, given_format or "ndjson")
        path = Path(argument)
        named = None if _suffix(path) == ".tsv" else _format_of(path)
        if not (found := named or given_format):
            raise _unknown_format(path, "--out-format")
        if given_format not in (None, found):
            detail = f"{path} is not a name for {given_format}. Rename it, or drop --out-format."
            raise refusal("unknown_format", detail)
        if path.exists() and not path.is_file():
            raise refusal("not_a_file", f"{path} is not a file. Name one, or - for a pipe.")
        if not path.parent.is_dir():
            raise refusal("no_folder", f"There is no folder {path.parent}. Make it first.")
        for each in inputs:
            if each != PIPE:
                _refuse_overlap(path, each)
        return cls(path, found)

    @property
    def name(self) -> str:
        """What to call it in a message."""
        return "standard output" if self.path is None else str(self.path)

    @property
    def scratch(self) -> Path:
        """The folder for temporary files: beside the output, where cluster workers see them."""
        return Path(tempfile.gettempdir()) if self.path is None else self.path.parent

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """Yield a file to write to, which gets its name only if the block ends without an error."""
        if self.path is None:
            with _standard_output(is_streamed=self.format == "ndjson") as file:
                yield file
            return
        with _temporary_path(self.scratch, self.path.stem) as partial:
            with partial.open("xb") as file:
                if self.path.suffix.lower() == ".gz":
                    with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as packed:
                        yield cast(IO[bytes], packed)
                else:
                    yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self.path)


@contextmanager
def _standard_output(is_streamed: bool) -> Iterator[IO[bytes]]:
    """Hold the output back until it is whole, unless its format shows where it was cut off."""
    if is_streamed:
        yield sys.stdout.buffer
    else:
        with tempfile.TemporaryFile() as file:
            yield file
            file.seek(0)
            shutil.copyfileobj(file, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _refuse_overlap(target: Path, argument: str) -> None:
    matches = _matches(argument)
    if target.exists() and any(
        target.samefile(file) for each in matches for file in _files_in(each)
    ):
        raise refusal("same_file", "The output would replace the input. Give another name.")
    place, pattern = target.parent.resolve() / target.name, Path(argument)
    folders = [match.resolve() for match in matches if match.is_dir()]
    is_inside = any(
        place.is_relative_to(folder) and not any(map(_is_hidden, place.relative_to(folder).parts))
        for folder in folders
    )
    is_matched = (
        not (pattern.exists() or _is_hidden(target.name))
        and fnmatch(target.name, pattern.name)
        and any(each.resolve() == place.parent for each in _matches(str(pattern.parent)))
    )
    if is_inside or is_matched:
        detail = f"The next run would read {target} as part of {argument}. Write it elsewhere."
        raise refusal("same_file", detail)
