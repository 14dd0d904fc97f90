"""The fields that the rows of a bulk job share."""

from collections.abc import Mapping
from typing import Any

from icmkit.batch.options import read_options
from icmkit.catalog import NAMES, load_operation
from icmkit.core.ids import ID
from icmkit.core.json_text import read_json
from icmkit.core.operation import Operation
from icmkit.core.requests import Fields, Request, argument, unknown_names
from icmkit.core.spelling import suggest
from icmkit.core.worksheet import RuledRequest
from icmkit.errors import InputError, InvalidInputError, quoted, refusal

OPTIONS = {
    "defaults": "The fields that every row shares, as a JSON object.",
    "prizes": "A short form of `prizes` in the defaults, such as `50,30,20`.",
    "rules": "A short form of `rules` in the defaults.",
}


def find_operation(name: str) -> Operation:
    """Return the operation that a command names."""
    if name not in NAMES:
        meant = suggest(name, NAMES)
        remedy = f"Did you mean {meant}?" if meant else "`icmkit run --help` lists them."
        raise refusal("unknown_choice", f"{quoted(name)} is no operation. {remedy}", "operation")
    if not (operation := load_operation(name)).takes_input:
        detail = f"{name} takes no rows of requests. Choose another, or leave the option out."
        raise refusal("unknown_choice", detail, "operation")
    return operation


def stem_of(operation: Operation) -> str:
    """Return how the contract's names for the operation in bulk start, such as `BulkDeal`."""
    return "Bulk" + "".join(filter(str.isalpha, operation.name.title()))


def declare_request(name: str, summary: str, base: type[Request], **fields: Any) -> type[Request]:
    """Return a new request class with these `argument`s."""
    return type(
        name, (base,), fields | {"__annotations__": dict.fromkeys(fields, Any), "__doc__": summary}
    )


def declare_row(operation: Operation) -> type[Request]:
    """Return a request of the operation's fields and an id, with no rule but each field's own."""
    request = operation.request
    fields = {
        "id": argument(ID, "Your own name for the row, which its outcome repeats.", default=None)
    }
    for name, field in request.schema().fields.items():
        fields[name] = argument(field, default=None if field.required else field.load_default)
    summary = f"One request for `{operation.path}`. Fields that it leaves out come from `defaults`."
    base = RuledRequest if issubclass(request, RuledRequest) else Request
    return declare_request(f"{stem_of(operation)}Row", summary, base, **fields)


def read_defaults(row: type[Request], given: Any) -> Fields:
    """Return the shared fields as they were given. They are checked again with each row."""
    row.load(given)
    return {name: each for name, each in given.items() if each is not None}


def read_default_options(operation: Operation, given: Mapping[str, str]) -> Fields:
    """Return the defaults from the `OPTIONS`, which come as text in an address or a command."""
    if faults := list(unknown_names(given, OPTIONS)):
        raise InvalidInputError(faults)
    row = declare_row(operation)
    try:
        text = given.get("defaults", "{}").encode(errors="replace")
        defaults = read_defaults(row, read_json(text, keep_spelling=True))
    except InputError as error:
        raise InvalidInputError(fault.under("defaults") for fault in error.faults) from None
    short: Fields = {name: given[name] for name in given if name != "defaults"}
    for name in short.keys() & defaults.keys():
        raise refusal("conflicting_fields", f"The defaults have {name!r} too. Keep one.", name)
    if (prizes := read_options(short).shared.prizes) is not None:
        short["prizes"] = prizes.tolist()
    return defaults | read_defaults(row, short)
