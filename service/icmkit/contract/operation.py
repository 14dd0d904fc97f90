"""The one declaration of a calculation.

Its Python function, its route, its contract entry and its `icmkit run` name all come from it.
"""

import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from icmkit.contract.arguments import as_json_value
from icmkit.contract.json_replies import write_json
from icmkit.contract.requests import Fields, Request
from icmkit.contract.results import Document, Record
from icmkit.errors import refusal
from icmkit.text.encodings import decode_text
from icmkit.text.streams import check_size
from icmkit.text.wording import kind_of

Function = TypeVar("Function", bound=Callable[..., Record])

HEAVY = 10**9  # The weight of work that takes long however small its input is.


@dataclass(frozen=True)
class TextBody:
    """A body of free text. The request's fields then come from the query string or options."""

    example: str
    max_bytes: int

    def read(self, value: object) -> str:
        """Return a Python caller's text, which may also be the bytes of a file."""
        if not isinstance(value, str | bytes):
            raise refusal("wrong_type", f"Give text or a file's bytes, not {kind_of(value)}.")
        raw = value.encode(errors="replace") if isinstance(value, str) else value
        check_size(len(raw), self.max_bytes)
        return raw.decode() if isinstance(value, str) else decode_text(raw)


@dataclass(frozen=True, kw_only=True)
class Operation:
    """One calculation's declaration, used as a decorator on the function that computes it.

    Callers of the public function have their arguments checked by `request`, so the function's
    body sees only checked values: floats, arrays of floats, and a default for what was left out.
    An operation with no `request` is a GET, and takes no arguments.
    """

    path: str
    id: str
    summary: str
    description: str
    request: Request | None = None
    text_body: TextBody | None = None  # The function gets the body as `text`.
    example: Document | None = None
    warm_ups: tuple[Document, ...] = ()  # More requests, to compile kernels that `example` misses.
    command_name: str | None = None  # For `icmkit run`, where two operations share a path.
    # Estimates the work from the checked arguments, so that the service can limit heavy requests.
    # One unit is about the work of one player in a reply.
    weigh: Callable[..., int] = lambda **_: 0
    # For a result that can hold failures beside successes, tells whether this one does.
    has_failures: Callable[[Any], bool] | None = None
    compute: Callable[..., Record] = field(default=Record)  # Set by decorating a function.

    def __call__(self, compute: Function) -> Function:
        operation, signature = replace(self, compute=compute), inspect.signature(compute)

        @wraps(compute)
        def checked(*positional: Any, **named: Any) -> Record:
            if positional:
                named = signature.bind(*positional, **named).arguments
            return compute(**operation.read_arguments(named))

        checked.__doc__ = inspect.cleandoc(compute.__doc__ or "") + self._describe_arguments()
        vars(checked)["operation"] = operation
        return cast(Function, checked)

    @staticmethod
    def of(function: Callable[..., Record]) -> "Operation":
        """Return the operation behind a public function."""
        operation: Operation = vars(function)["operation"]
        return operation

    @property
    def name(self) -> str:
        """The name that `icmkit run` takes."""
        return self.command_name or self.path.removeprefix("/")

    @property
    def result_type(self) -> type:
        """The class of the result, from which the reply's schema is derived."""
        return cast(type, inspect.signature(self.compute).return_annotation)

    def read(self, document: object) -> Fields:
        """Check a request's JSON, and return the arguments for `compute`."""
        return self.request.read(document) if self.request else {}

    def read_arguments(self, arguments: Fields) -> Fields:
        """Check a Python caller's arguments, and return those for `compute`.

        An optional argument that is None counts as left out.
        """
        if self.request is None:
            return arguments
        document, fields = as_json_value(arguments), self.request.fields
        for name in fields.keys() & document.keys():
            if document[name] is None and not fields[name].required:
                del document[name]
        text = {"text": self.text_body.read(document.pop("text", None))} if self.text_body else {}
        return self.read(document) | text

    def status_of(self, result: Record) -> int:
        """Return the HTTP status that goes with a result."""
        return 207 if self.has_failures and self.has_failures(result) else 200

    @cached_property
    def example_reply(self) -> bytes:
        """The reply to the example, as JSON."""
        body = {"text": self.text_body.example} if self.text_body else {}
        return write_json(self.compute(**self.read(self.example), **body))

    def warm_up(self) -> None:
        """Compile or load every kernel and table that a request could need."""
        for request in self.warm_ups:
            self.compute(**self.read(request))
        _ = self.example_reply

    def _describe_arguments(self) -> str:
        """Return the fields' descriptions as a docstring section, for `help` and notebooks."""
        if self.request is None:
            return ""
        entries = (
            f"    {name}: {each.metadata['description']}"
            for name, each in self.request.fields.items()
        )
        wrapped = (textwrap.fill(entry, 96, subsequent_indent=" " * 8) for entry in entries)
        return "\n\nArgs:\n" + "\n".join(wrapped)
