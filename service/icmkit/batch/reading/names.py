"""The names of columns, in any case and spacing, and the field of a request that each holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import digits
from typing import NamedTuple

from icmkit.core.spelling import suggest
from icmkit.errors import Fault, InvalidInputError, quoted, refusal

MAX_COLUMNS = 20_000

_NOT_PART_OF_A_NAME = re.compile(r"\([^()0-9]*\)|[\W_]")  # Units in brackets, and punctuation.
_NUMBERED = re.compile(r"(.*?)([0-9]{1,6})")
_MAX_NAME_LENGTH = 100


class Slot(NamedTuple):
    """Where a column goes in a request: a whole field, or one item of a list, from 1."""

    field: str
    item: int | None = None

    def __str__(self) -> str:
        return self.field if self.item is None else f"{singular(self.field)}_{self.item}"


@dataclass(frozen=True)
class Names:
    """The fields of a request, and the other columns that may stand beside them."""

    fields: tuple[str, ...]
    kept: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()  # An index, and the folders' keys, which some tools repeat.

    def find_slot(self, name: str) -> Slot | None:
        """Return what a column holds, or None if it is no field.

        >>> str(Names(("stacks",)).find_slot("STACK 2 ($)"))
        'stack_2'
        """
        whole, items = _spell(self.fields)
        if (bare := bare_name(name)) in whole:
            return Slot(whole[bare])
        numbered = _NUMBERED.fullmatch(bare)
        return (
            Slot(items[numbered[1]], int(numbered[2]))
            if numbered and numbered[1] in items
            else None
        )

    def is_other(self, name: str) -> bool:
        """Keeping some columns lets the rest be left out, unless one looks like a misspelling."""
        if name in self.ignored or bare_name(name) in map(bare_name, self.kept):
            return True
        return bool(self.kept) and not _resembles(name[:_MAX_NAME_LENGTH], self.fields)

    def place(self, columns: Sequence[str]) -> dict[Slot, str]:
        """Return the column of each slot, in order of item, or refuse the columns."""
        if len(columns) > MAX_COLUMNS:
            detail = f"The table has over {MAX_COLUMNS:,} columns. Send such fields as NDJSON."
            raise refusal("too_large", detail, limit=MAX_COLUMNS)
        slots: dict[Slot, str] = {}
        faults = []
        for number, name in enumerate(columns, 1):
            slot, place = self.find_slot(name), f"Column {number}, {quoted(name)},"
            if slot is None:
                if name and not self.is_other(name):
                    faults.append(
                        Fault("unknown_field", f"{place} is not known. {self._advise(name)}")
                    )
                continue
            if slot in slots:
                faults.append(Fault("duplicate_column", f"{place} repeats {slot}. Keep one."))
            elif slot.item == 0:
                faults.append(Fault("unknown_field", f"{place} counts from 0. Count from 1."))
            slots[slot] = name
        if faults := faults + list(_find_gaps(slots)):
            raise InvalidInputError(faults)
        return dict(sorted(slots.items(), key=lambda each: each[0].item or 0))

    def _advise(self, name: str) -> str:
        if bare_name(name) == "stack":
            return "For a row for each player, use `icmkit batch --group-by`."
        if meant := suggest(name[:_MAX_NAME_LENGTH], self.fields):
            return f"Did you mean {meant!r}?"
        return f"Name it after one of {', '.join(self.fields)}, as in stack_1, or remove it."


def _find_gaps(slots: Collection[Slot]) -> Iterator[Fault]:
    for field, count in Counter(slot.field for slot in slots if slot.item is not None).items():
        least = 2 if field == "stacks" else 1
        wanted = (Slot(field, item) for item in range(1, max(count, least) + 1))
        if Slot(field) in slots:
            detail = f"There is a column {field}, and numbered ones too. Keep one or the others."
            yield Fault("duplicate_column", detail)
        elif Slot(field, 0) not in slots and (
            gap := next((each for each in wanted if each not in slots), None)
        ):
            detail = f"There is no column {gap}. Number the columns from 1, with no gaps."
            yield Fault("required", detail)


@lru_cache
def _spell(fields: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """Return the fields by their bare names, and by what may stand before an item's number."""
    whole = {bare_name(name): name for name in fields}
    lists = {bare: name for bare, name in whole.items() if name != singular(name)}
    return whole, lists | {bare_name(singular(name)): name for name in lists.values()}


@lru_cache(MAX_COLUMNS)
def _resembles(name: str, fields: tuple[str, ...]) -> bool:
    whole, items = _spell(fields)
    return (
        suggest(bare_name(name).rstrip(digits), items if name[-1:].isdigit() else whole) is not None
    )


def singular(field: str) -> str:
    """Return the name of one item of a list."""
    return re.sub("ies$", "y", field).removesuffix("s")


def bare_name(name: str) -> str:
    """Return a column's name without its case, spacing and unit."""
    return _NOT_PART_OF_A_NAME.sub("", name[:_MAX_NAME_LENGTH].casefold()) or name


def find_column(names: Collection[str], wanted: str) -> str | None:
    """Return the column of this name, or else the one that differs in case or spacing alone.

    >>> find_column(["Hand", "Stack ($)"], "stack")
    'Stack ($)'
    """
    if len(alike := [name for name in names if name == wanted]) > 1:
        raise refusal("duplicate_column", f"Two columns are named {quoted(wanted)}. Rename one.")
    alike = alike or [name for name in names if bare_name(name) == bare_name(wanted)]
    if len(alike) > 1:
        detail = f"Both {quoted(alike[0])} and {quoted(alike[1])} could be {wanted}. Rename one."
        raise refusal("duplicate_column", detail)
    return alike[0] if alike else None
