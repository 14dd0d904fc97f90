"""Find the name that someone meant to type."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_MIN_LIKENESS = 0.8
_MAX_LENGTH_DIFFERENCE = 2  # A whole word more or less makes another name, not a slip.
_SEPARATORS = re.compile(r"[\W_]")


def suggest(given: str, known: Iterable[str]) -> str | None:
    """Return the known name that differs only in case, separators or a slip of the hand, if any.

    >>> [suggest(name, ["big_blind", "stacks"]) for name in ("bigBlind", "stakcs", "small_blind")]
    ['big_blind', 'stacks', None]
    """
    letters = _letters_of(given)
    names = {_letters_of(name): name for name in known}
    alike = [name for name in names if abs(len(name) - len(letters)) <= _MAX_LENGTH_DIFFERENCE]
    nearest = get_close_matches(letters, alike, n=1, cutoff=_MIN_LIKENESS)
    return names[nearest[0]] if nearest else None


def _letters_of(name: str) -> str:
    return _SEPARATORS.sub("", name.lower())
