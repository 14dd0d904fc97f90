"""What replies are made of.

Reply schemas only describe. Replies are plain dictionaries written by orjson, and the contract
tests hold them to their schemas.
"""

import math
from collections.abc import Iterable
from typing import Any

import orjson
from marshmallow import INCLUDE, Schema, fields, validate

from icmkit.errors import AccuracyError, Fault, pointer_to

Document = dict[str, Any]
Field = fields.Field[Any]


def _options(description: str, optional: bool) -> dict[str, Any]:
    return {
        "required": not optional,
        "metadata": {"description": description} if description else {},
    }


def number(description: str = "", *, nullable: bool = False, optional: bool = False) -> Field:
    """Describe a float."""
    return fields.Float(allow_none=nullable, **_options(description, optional))


def integer(description: str = "", *, nullable: bool = False, optional: bool = False) -> Field:
    """Describe a whole number."""
    return fields.Integer(allow_none=nullable, **_options(description, optional))


def text(description: str = "", *, nullable: bool = False, optional: bool = False) -> Field:
    """Describe a string."""
    return fields.String(allow_none=nullable, **_options(description, optional))


def flag(description: str) -> Field:
    """Describe true or false."""
    return fields.Boolean(**_options(description, False))


def word(choices: Iterable[str], description: str) -> Field:
    """Describe one of a set of words that will never grow."""
    return fields.String(validate=validate.OneOf(list(choices)), **_options(description, False))


def nested(
    schema: type[Schema], description: str = "", *, nullable: bool = False, optional: bool = False
) -> Field:
    """Describe an object."""
    return fields.Nested(schema, allow_none=nullable, **_options(description, optional))


def list_of(item: Field, description: str = "", *, optional: bool = False) -> Field:
    """Describe a list."""
    return fields.List(item, **_options(description, optional))


def mapping(item: Field, description: str = "") -> Field:
    """Describe an object whose keys are names."""
    return fields.Dict(values=item, **_options(description, False))


class Reply(Schema):
    """An object that later releases may add fields to."""

    class Meta:
        unknown = INCLUDE


class Note(Reply):
    """Something worth knowing about this input."""

    code = text("What kind of note this is, for programs.")
    pointer = text("The part of the request that it is about, as a JSON pointer.")
    detail = text("The note, for people.")
    line = integer("The line that it is about, from 1, in pasted text.", optional=True)


class Calculation(Reply):
    """What every calculation says about itself."""

    assumptions = list_of(text(), "What the result assumes, and where it stops being accurate.")
    notes = list_of(nested(Note), "Remarks on this input. Every undefined value has one.")


def note(code: str, detail: str, *path: str | int) -> Document:
    """Build one entry of `notes`."""
    return {"code": code, "pointer": pointer_to(path), "detail": detail}


def describe_fault(fault: Fault) -> Document:
    """Build one entry of `errors`, which has the shape of a note."""
    described = {"pointer": fault.pointer, "code": fault.code, "detail": fault.detail}
    return described if fault.line is None else described | {"line": fault.line}


def write_json(document: Document) -> bytes:
    """Serialise a reply. orjson would pass NaN off as null, so that is an error here."""
    written = orjson.dumps(document)
    if b"null" in written and not _is_finite(document):
        raise AccuracyError("A result was not a finite number. Please report this input.")
    return written


def _is_finite(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_is_finite, value.values()))
    if isinstance(value, list | tuple):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or math.isfinite(value)
