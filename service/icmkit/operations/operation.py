"""The declaration from which a route, its contract entry and its `icmkit run` name all come."""

from collections.abc import Callable
from dataclasses import dataclass

from icmkit.operations.replies import Document, Reply, write_json
from icmkit.operations.requests import Fields, Request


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
    example: Document | None = None

    @property
    def name(self) -> str:
        """What `icmkit run` calls it."""
        return self.path.removeprefix("/")

    def read(self, document: object) -> Fields:
        """Check a request, and return the arguments for `compute`."""
        if self.request is None:
            return {}
        is_worksheet = isinstance(document, dict) and document.get("rules") == "worksheet"
        schema = self.worksheet_request if is_worksheet and self.worksheet_request else self.request
        arguments = schema.read(document)
        arguments.pop("rules", None)  # It has done its work by choosing the schema.
        return arguments

    def answer(self, arguments: Fields) -> bytes:
        """Compute the reply, as JSON."""
        return write_json(self.compute(**arguments))
