"""A route for each declared operation."""

from collections.abc import Iterable
from functools import partial

from flask import Blueprint, Response, request

from icmkit.errors import Fault, InvalidInputError
from icmkit.operations.operation import Operation
from icmkit.operations.requests import Request
from icmkit.readers.json_text import read_json
from icmkit.settings import Settings
from icmkit.web.bodies import JSON, read_body, require_media_type


def build_family_blueprint(
    family: str, operations: Iterable[Operation], settings: Settings
) -> Blueprint:
    """Return a blueprint with one route for each of a family's operations."""
    blueprint = Blueprint(family, __name__)
    for operation in operations:
        view = partial(_answer, operation, settings)
        method = "POST" if operation.request else "GET"
        blueprint.add_url_rule(operation.path, operation.id, view, methods=[method])
    return blueprint


def _answer(operation: Operation, settings: Settings) -> Response:
    document = None
    if operation.request:
        require_media_type([JSON])
        document = read_json(read_body(settings.max_body_bytes))
        refuse_fields_in_query(operation.request)
    return Response(operation.answer(operation.read(document)), content_type=JSON)


def refuse_fields_in_query(schema: Request) -> None:
    """Refuse `?rules=worksheet` and the like, which would otherwise be silently ignored."""
    if request.query_string and (
        misplaced := [name for name in request.args if name in schema.fields]
    ):
        raise InvalidInputError(
            Fault("field_in_query", f"Move {name!r} from the address into the JSON body.", (name,))
            for name in misplaced
        )
