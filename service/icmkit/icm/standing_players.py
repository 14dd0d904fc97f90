"""The `players` of a live event's standings: an id, a stack and perhaps a name for each."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np

from icmkit.contract.fields import Amount, JsonSchema, StrictField, Text, describe_list
from icmkit.contract.ids import Id, int_if_whole, is_id
from icmkit.contract.requests import Request, read_each
from icmkit.contract.rules import MAX_PLAYERS, TOURNAMENT
from icmkit.errors import MAX_FAULTS, Fault, InvalidInputError, quoted, refusal
from icmkit.jit.arrays import Floats
from icmkit.text.names import MAX_NAME_LENGTH


class LivePlayer(Request):
    """One player of the event."""

    id = Id('Your own id for the player. 7 and "7" are the same id.')
    name = Text(MAX_NAME_LENGTH, "The player's name, which others may share.", default=None)
    stack = Amount(TOURNAMENT.stacks_after_hand.amount, "The player's chips, or 0 if out.")

    shape = '{"id": 7, "name": "Ann", "stack": 25000}'


class Entrants(NamedTuple):
    """All the players, by column."""

    ids: list[str | int]
    names: list[str | None]
    stacks: Floats


_PLAYER = LivePlayer()


class LivePlayers(StrictField):
    """A list of players, which is read as `Entrants`."""

    schema = _PLAYER

    def read(self, value: object) -> Entrants:
        field = _read_columns(value) or _read_one_by_one(value)
        if not field.stacks.any():
            raise refusal("no_chips", "Every stack is 0. Give the chips of the players left.")
        return field

    def describe(self) -> JsonSchema:
        return describe_list(self.schema, 1, MAX_PLAYERS)


def _read_columns(rows: Any) -> Entrants | None:
    """Return the field if it is plainly valid. This is five times as quick as reading each row."""
    if type(rows) is not list or len(rows) > MAX_PLAYERS or set(map(type, rows)) != {dict}:
        return None
    ids, names, stacks = ([row.get(key) for row in rows] for key in ("id", "name", "stack"))
    if (
        _PLAYER.fields.keys() >= set(chain.from_iterable(rows))
        and all(map(is_id, ids))
        and len(set(map(str, ids))) == len(ids)
        and set(map(type, names)) <= {str, type(None)}
        and max(map(len, filter(None, names)), default=0) <= MAX_NAME_LENGTH
    ):
        with suppress(InvalidInputError):
            return Entrants(ids, names, TOURNAMENT.stacks_after_hand.read(stacks))
    return None


def _read_one_by_one(rows: Any) -> Entrants:
    repeats = list(islice(_repeated_ids(rows), MAX_FAULTS))
    try:
        players = read_each(rows, _PLAYER.read, "player", 1, MAX_PLAYERS)
    except InvalidInputError as error:
        raise InvalidInputError([*error.faults, *repeats]) from None
    if repeats:
        raise InvalidInputError(repeats)
    ids, names, stacks = ([each[key] for each in players] for key in ("id", "name", "stack"))
    return Entrants(ids, names, np.array(stacks))


def _repeated_ids(rows: Any) -> Iterator[Fault]:
    first_rows: dict[str, int] = {}
    for index, row in enumerate(rows[:MAX_PLAYERS] if isinstance(rows, list) else ()):
        given = int_if_whole(row.get("id")) if isinstance(row, dict) else None
        if is_id(given) and (first := first_rows.setdefault(str(given), index)) != index:
            detail = f"The player at index {first:,} has the id {quoted(str(given))} too."
            yield Fault("duplicate_id", f"{detail} Give each player one row.", (index, "id"))
