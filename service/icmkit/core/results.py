"""The frozen objects that calculations return. Written as JSON, they are the HTTP replies."""

from dataclasses import MISSING, dataclass, field, fields, replace
from typing import Any, ClassVar, Self, cast, dataclass_transform

import numpy as np
import orjson

from icmkit.core.json_replies import write_json
from icmkit.core.reprs import short_repr
from icmkit.errors import pointer_to

Document = dict[str, Any]


def about(description: str, *, default: Any = MISSING, schema: type | None = None) -> Any:
    """Declare a field of a `Record`, with its description for the contract.

    A field with `default=None` is left out of the reply when it is None. Any other None is
    written as null. `schema` names the request schema of a field that holds a request.
    """
    return field(default=default, metadata={"description": description, "schema": schema})


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(about,))
class Record:
    """A result or a part of one. Each subclass is a frozen dataclass."""

    contract_name: ClassVar[str]
    _optional_fields: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, contract_name: str | None = None) -> None:
        declared: Any = dataclass(frozen=True, kw_only=True, repr=False)(cls)
        cls._optional_fields = tuple(each.name for each in fields(declared) if each.default is None)
        stem = cls.__name__.removesuffix("Result")
        cls.contract_name = contract_name or (stem if stem == cls.__name__ else f"{stem}Response")

    def __post_init__(self) -> None:
        """Leave the instance's dictionary exactly as the reply's JSON object is to be."""
        values = self.__dict__
        for name in self._optional_fields:
            if values[name] is None:
                del values[name]

    def __repr__(self) -> str:
        return short_repr(self)

    def part(self, other: type["Record"]) -> Document:
        """Return the values of the fields that another class has too."""
        return {each.name: getattr(self, each.name) for each in fields(cast(Any, other))}

    def to_dict(self) -> Document:
        """Return the same data as plain dictionaries and lists, equal to the HTTP reply's JSON."""
        document: Document = orjson.loads(write_json(self))
        return document


class Note(Record):
    """Something worth knowing about this input."""

    code: str = about("What kind of note this is, for programs.")
    pointer: str = about("The part of the request that it is about, as a JSON pointer.")
    detail: str = about("The note, for people.")
    line: int | None = about("The line that it is about, from 1, in pasted text.", default=None)

    def under(self, *parents: str | int) -> Self:
        """Return the same note, with these steps put at the start of its pointer."""
        return replace(self, pointer=pointer_to(parents) + self.pointer.removeprefix("#"))


class Result(Record):
    """What every calculation says about itself."""

    _closing_fields: ClassVar[tuple[str, ...]] = ("assumptions", "notes")  # After the figures.

    assumptions: list[str] = about("What the result assumes, and where it stops being accurate.")
    notes: list[Note] = about("Remarks on this input. Every undefined value has one.")

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self._closing_fields:
            self.__dict__[name] = self.__dict__.pop(name)


def note(code: str, detail: str, *path: str | int, line: int | None = None) -> Note:
    """Return a note about the part of the request that `path` leads to."""
    return Note(code=code, pointer=pointer_to(path), detail=detail, line=line)


def status_of(result: Record) -> int:
    """Return the HTTP status that goes with a result, which is 207 if some of its rows failed."""
    return 207 if getattr(result, "failed", 0) else 200


def as_list(column: np.ndarray[Any, Any] | None, count: int) -> list[Any]:
    """Return a column for `count` records, with None for each if it was not asked for."""
    return [None] * count if column is None else column.tolist()
