"""Players' names: the caller's own, or letters."""

import unicodedata
from functools import lru_cache
from string import ascii_uppercase

from icmkit.core.fields import distinct_list, text
from icmkit.core.requests import described
from icmkit.core.rules import MAX_PLAYERS
from icmkit.errors import refusal

MAX_NAME_LENGTH = 100


def _check_name(name: str) -> str:
    if not appearance_of(name):
        raise refusal("blank", "The name is blank. Type one, or leave out all names.")
    return name


def default_names(players: int) -> list[str]:
    """Name players as a spreadsheet names its columns.

    >>> default_names(28)[24:]
    ['Y', 'Z', 'AA', 'AB']
    """
    return _spell_names(1 << players.bit_length())[:players]


@lru_cache(maxsize=4)
def _spell_names(players: int) -> list[str]:
    names = list(ascii_uppercase)
    for stem in names:  # It grows as it is read.
        if len(names) >= players:
            break
        names += [stem + letter for letter in ascii_uppercase]
    return names


def appearance_of(name: str) -> str:
    """Return the name without invisible characters or extra spaces, to find duplicates by.

    >>> appearance_of(" Ann\\u200b  Lee\\n")
    'Ann Lee'
    """
    words = " ".join(unicodedata.normalize("NFC", name).split())
    if words.isprintable():
        return words
    visible = (each for each in words if unicodedata.category(each) not in ("Cc", "Cf"))
    return " ".join("".join(visible).split())


NAMES = described(
    distinct_list(
        text(MAX_NAME_LENGTH, _check_name, metadata={"minLength": 1}),
        "duplicate_name",
        MAX_PLAYERS,
        appearance_of,
    ),
    "A distinct name for each player. Default: A, B, … Z, AA.",
)
