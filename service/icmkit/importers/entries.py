"""What a format finds in a pasted text, as it was written."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Cell(NamedTuple):
    """A name or a number as it was written, with its line."""

    line: int
    text: str


@dataclass
class Entries:
    """What a format found, before its numbers are read. Each prize covers `spans` places."""

    format: str
    names: list[Cell] = field(default_factory=list)
    stacks: list[Cell] = field(default_factory=list)
    bounties: list[Cell] = field(default_factory=list)
    prizes: list[Cell] = field(default_factory=list)
    spans: list[int] = field(default_factory=list)
