"""The rules for players' names."""

import unicodedata

MAX_NAME_LENGTH = 100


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
