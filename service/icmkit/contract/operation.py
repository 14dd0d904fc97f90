"""The declaration from which a route, its contract entry and its `icmkit run` name all come."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from icmkit.contract.requests import Fields, Request
from icmkit.contract.results import Document, Reply, write_json

HEAVY = 10**9  # The weight of work that is long whatever its counts.


@dataclass(frozen=True)
class TextBody:
    """A body of free text. The request's fields then come from the address, or from options."""

    example: str
    max_bytes: int


@dataclass(frozen=True, kw_only=True)
class Operation:
    """One calculation. Without a `request` it is a GET, and `compute` takes nothing."""

    path: str
    id: str
    summary: str
    description: str
    response: Reply
    compute: Callable[..., Document]
    request: Request | None = None
    worksheet_request: Request | None = None  # Takes over when `rules` is "worksheet".
    takes_rules: bool = False  # Whether `compute` needs `rules` once it has chosen the schema.
    text_body: TextBody | None = None  # `compute` gets it as `text`.
    example: Document | None = None
    warm_ups: tuple[Document, ...] = ()  # Requests for the kernels that the example misses.
    other_name: str | None = None  # For `icmkit run`, where two operations share a path.
    # From `compute`'s arguments, the work ahead, in units of one player in a reply.
    weigh: Callable[..., int] = lambda **_: 0
    # For a reply that can hold failures beside successes, whether this one does.
    has_failures: Callable[[Document], bool] | None = None

    @property
    def name(self) -> str:
        """What `icmkit run` calls it."""
        return self.other_name or self.path.removeprefix("/")

    def read(self, document: object) -> Fields:
        """Check a request, and return the arguments for `compute`."""
        if self.request is None:
            return {}
        is_worksheet = isinstance(document, dict) and document.get("rules") == "worksheet"
        schema = self.worksheet_request if is_worksheet and self.worksheet_request else self.request
        arguments = schema.read(document)
        if not self.takes_rules:
            arguments.pop("rules", None)
        return arguments

    def status_of(self, reply: Document) -> int:
        """Return the HTTP status that goes with a reply."""
        return 207 if self.has_failures and self.has_failures(reply) else 200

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
