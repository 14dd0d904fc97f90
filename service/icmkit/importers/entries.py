"""What a format finds in a pasted text, before its numbers are read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from icmkit.errors import refusal
from icmkit.importers.lines import Cell


class Player(NamedTuple):
    """A line that may be a player. `patterns` decides whether it is one."""

    name: Cell | None
    stack: Cell
    bounty: Cell | None = None
    in_big_blinds: bool = False
    layout: str = ""  # The labels and separators of its line, which most lines share.


@dataclass
class Entries:
    """The players, or the prizes. Each prize is paid to as many places as its span says."""

    format: str
    players: list[Player] = field(default_factory=list)
    prizes: list[Cell] = field(default_factory=list)
    spans: list[int] = field(default_factory=list)
    is_declared: bool = False  # Whether a header or a seat label says that each line is a player.
    has_typed_names: bool = False  # Whether only a space parts a name from the numbers.


def require_kind(kind: str | None, found: str, what: str) -> None:
    """Refuse a text that holds another kind of list than the caller asked for."""
    if kind not in (None, found):
        raise refusal(
            "wrong_kind", f"This is {what}, which holds {found}. Paste the {kind}.", "kind"
        )
