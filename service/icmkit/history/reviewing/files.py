"""The files to review: those on disk, in folders, and in zip archives."""

import os
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from icmkit.core.encodings import decode_text
from icmkit.core.streams import read_bounded
from icmkit.errors import Fault, InputError, InvalidInputError, OversizedInputError
from icmkit.history.reading import MAX_BYTES

Paths = Iterable[str | os.PathLike[str]]

MAX_FILES, MAX_UNZIPPED_BYTES = 10_000, 512 * 2**20  # In one archive, with those inside it.

_ZIP_STARTS, _ZIP_ENTRY = (b"PK\x03\x04", b"PK\x05\x06"), b"PK\x01\x02"
_MAX_NESTING = 3
_SYSTEM_FILES = "__MACOSX", "Thumbs.db", "desktop.ini"
_ZIP_ERRORS = BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError
_BROKEN = Fault("invalid_archive", "The archive is damaged, or has a password. Zip it again.")


class HistoryFile(NamedTuple):
    """One file, or why it cannot be opened."""

    name: str | None  # None for a history that came by itself.
    content: str | bytes | InputError | OSError


@dataclass
class _Allowance:
    """What one archive may hold, and how much of that is taken."""

    max_bytes: int
    size: int = 0
    files: int = 0

    def take(self, *, size: int = 0, files: int = 0) -> None:
        self.size, self.files = self.size + size, self.files + files
        limits = (
            (self.files, MAX_FILES, "files"),
            (self.size, self.max_bytes, "bytes once unzipped"),
        )
        for taken, limit, noun in limits:
            if taken > limit:
                detail = f"The archive holds over {limit:,} {noun}. Send fewer at a time."
                raise OversizedInputError([Fault("too_large", detail, limit=limit)])


def as_text(content: str | bytes) -> str:
    """Return a file's text. Bytes that are no character spoil only the hand that holds them."""
    return content if isinstance(content, str) else decode_text(content, errors="replace")


def list_files(paths: Paths, leave_out: Paths) -> Iterator[HistoryFile]:
    """Yield each file once. A folder or an archive stands for all in it that are not hidden."""
    seen = set(map(os.path.realpath, leave_out))
    for path in (each for given in paths for each in _walk(Path(given), seen)):
        name = os.fsencode(path).decode(errors="replace")
        try:
            with path.open("rb") as file:
                yield from unpack(name, read_bounded(file, MAX_BYTES))
        except (InputError, OSError) as error:
            yield HistoryFile(name, error)


def _walk(path: Path, seen: set[str]) -> Iterator[Path]:
    if (real := os.path.realpath(path)) in seen:
        return
    seen.add(real)
    try:
        children = sorted(path.iterdir())
    except OSError:  # It is a file, or opening it will say what is wrong.
        yield path
        return
    for child in children:
        if not _is_hidden(child.name):
            yield from _walk(child, seen)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in _SYSTEM_FILES


def unpack(
    name: str | None, content: str | bytes, max_bytes: int = MAX_UNZIPPED_BYTES
) -> Iterator[HistoryFile]:
    """Yield an archive's files, or any other file itself. Raise `InputError` past a limit."""
    return _unpack(name, content, _Allowance(max_bytes), _MAX_NESTING)


def _unpack(
    name: str | None, content: str | bytes, allowance: _Allowance, nesting: int
) -> Iterator[HistoryFile]:
    if isinstance(content, str) or not (nesting and content.startswith(_ZIP_STARTS)):
        yield HistoryFile(name, content)
        return
    allowance.take(files=content.count(_ZIP_ENTRY))  # Listing them first would take long.
    try:
        archive = ZipFile(BytesIO(content))
    except _ZIP_ERRORS:
        yield HistoryFile(name, InvalidInputError([_BROKEN]))
        return
    members = [
        each
        for each in sorted(archive.infolist(), key=lambda each: each.filename)
        if not (
            each.filename.endswith("/") or any(map(_is_hidden, PurePosixPath(each.filename).parts))
        )
    ]
    allowance.take(size=sum(each.file_size for each in members))
    if not members:
        yield HistoryFile(name, "")
    for member in members:
        inner = "/".join(filter(None, (name, member.filename)))
        try:
            held = _read_member(archive, member)
        except InputError as error:
            yield HistoryFile(inner, error)
        else:
            yield from _unpack(inner, held, allowance, nesting - 1)


def _read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    # Python puts no bound on what the other methods inflate to.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        detail = "The archive is compressed in an unusual way. Zip it again, with Deflate."
        raise InvalidInputError([Fault("invalid_archive", detail)])
    try:
        with archive.open(member) as file:
            return read_bounded(file, MAX_BYTES)
    except InputError:
        raise
    except _ZIP_ERRORS:
        raise InvalidInputError([_BROKEN]) from None
