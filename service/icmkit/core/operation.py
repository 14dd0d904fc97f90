"""A calculation: one request, one function and one result.

Its Python signature, route, contract entry, `icmkit run` name and bulk form all come from those.
"""

import inspect
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property, wraps
from typing import Any, ParamSpec, TypeVar, cast, get_args, get_origin

from icmkit.core.arguments import Converted, as_json_value, misaligned_series
from icmkit.core.json_replies import write_json
from icmkit.core.record_columns import RecordColumns
from icmkit.core.requests import Fields, Request
from icmkit.core.results import Document, Record
from icmkit.errors import InvalidInputError

Arguments = ParamSpec("Arguments")
Loaded = TypeVar("Loaded", bound=Request)
Reply = TypeVar("Reply", bound=Record)


@dataclass(frozen=True)
class Operation:
    """One calculation. If its request has no fields, it is a GET."""

    request: type[Request]
    compute: Callable[[Any], Record]
    path: str
    id: str
    summary: str
    description: str
    example: Document
    warm_ups: tuple[Document, ...] = ()  # More requests, to compile kernels that `example` misses.
    command_name: str | None = None  # For `icmkit run`, where two operations share a path.

    @staticmethod
    def of(function: Callable[..., Record]) -> "Operation":
        """Return the operation behind a public function."""
        return cast(Operation, vars(function)["operation"])

    @property
    def name(self) -> str:
        """The name that `icmkit run` takes."""
        return self.command_name or self.path.removeprefix("/")

    @property
    def takes_input(self) -> bool:
        """Whether the request has any fields."""
        return bool(self.request.schema().fields)

    @cached_property
    def max_text_bytes(self) -> int | None:
        """The limit of a request's `text`. It is sent as the body, and the rest as options."""
        text = self.request.schema().fields.get("text")
        return text.metadata["maxLength"] if text and text.required else None

    @property
    def result_type(self) -> type:
        """The class of the result, from which the reply's schema is derived."""
        return cast(type, inspect.signature(self.compute).return_annotation)

    @cached_property
    def example_reply(self) -> bytes:
        """The reply to the example, as JSON."""
        return write_json(self.compute(self.request.load(self.example)))

    def warm_up(self) -> None:
        """Compile or load every kernel and table that a request could need."""
        for document in self.warm_ups:
            write_json(self.compute(self.request.load(document)))
        _ = self.example_reply


def operation(
    request: Callable[Arguments, Loaded],
    *,
    path: str,
    id: str,
    summary: str,
    description: str,
    example: Document | None = None,
    warm_ups: tuple[Document, ...] = (),
    command_name: str | None = None,
) -> Callable[[Callable[[Loaded], Reply]], Callable[Arguments, Reply]]:
    """Turn a function of a checked request into one that takes its fields as arguments."""
    request_class = cast(type[Request], request)

    def declare(compute: Callable[[Loaded], Reply]) -> Callable[Arguments, Reply]:
        about = path, id, summary, description, example or {}, warm_ups, command_name
        declared = Operation(request_class, compute, *about)
        signature = _derive_signature(declared)

        @wraps(compute)
        def public(*positional: Any, **named: Any) -> Reply:
            if positional:  # Raises the usual `TypeError` unless the function takes one.
                named = signature.bind(*positional, **named).arguments
            result = compute(cast(Loaded, load_arguments(request_class, named)))
            for name, value in vars(result).items():
                if isinstance(value, RecordColumns):
                    vars(result)[name] = value.to_list()
            return result

        public.__doc__ = inspect.cleandoc(compute.__doc__ or "") + _describe_fields(declared)
        public.__annotations__ = {
            name: each.annotation for name, each in signature.parameters.items()
        } | {"return": signature.return_annotation}
        vars(public).update(operation=declared, __signature__=signature)
        return cast(Callable[Arguments, Reply], public)

    return declare


def load_arguments(request: type[Loaded], arguments: Fields) -> Loaded:
    """Return the request that a Python caller's arguments make, or raise `InvalidInputError`."""
    faults = list(misaligned_series(arguments))
    try:
        loaded = request.load(as_json_value(arguments))
    except InvalidInputError as error:
        faults += error.faults
    if faults:
        raise InvalidInputError(faults)
    return loaded


def _derive_signature(declared: Operation) -> inspect.Signature:
    """Return the request's own signature, with the types that a caller may pass."""
    own = inspect.signature(declared.request).parameters
    parameters = [
        each.replace(annotation=get_args(each.annotation)[0])
        if get_origin(each.annotation) is Converted
        else each
        for each in map(own.__getitem__, declared.request.schema().fields)
    ]
    return inspect.Signature(parameters, return_annotation=declared.result_type)


def _describe_fields(declared: Operation) -> str:
    """Return docstring sections on the arguments and the result, for `help` and notebooks."""
    arguments = {}
    for name, field in declared.request.schema().fields.items():
        choices = [
            f" One of {check.choices}." for check in field.validators if hasattr(check, "choices")
        ]
        arguments[name] = "".join([field.metadata["description"], *choices])
    attributes = {each.name: each.metadata["description"] for each in fields(declared.result_type)}
    return _section("Args", arguments) + _section("Result attributes", attributes)


def _section(title: str, descriptions: Mapping[str, str]) -> str:
    entries = (
        textwrap.fill(f"    {name}: {description}", 96, subsequent_indent=" " * 8)
        for name, description in descriptions.items()
    )
    return "\n".join([f"\n\n{title}:", *entries]) if descriptions else ""
