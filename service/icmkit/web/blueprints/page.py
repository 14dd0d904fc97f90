"""The web page and the interactive API docs, from files that are read once at start."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from flask import Blueprint, Response

from icmkit.web.fixed_replies import FixedReply

_PAGES = {"/static/index.html": "/", "/static/docs.html": "/docs"}
_SWAGGER_FILES = ("swagger-ui-bundle.js", "swagger-ui.css")
_CONTENT_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def build_page_blueprint() -> Blueprint:
    """Return a blueprint with one route for each file, so that no path reaches the disk."""
    blueprint, swagger = Blueprint("page", __name__), files("flask_swagger_ui") / "dist"
    served = dict(_list_files(files("icmkit.web") / "static", "/static"))
    served |= {f"/static/{name}": swagger / name for name in _SWAGGER_FILES}
    for number, (path, file) in enumerate(served.items()):
        # Checked on each use, so that the modules of two releases never mix.
        reply = FixedReply(file.read_bytes(), _CONTENT_TYPES[path.rpartition(".")[2]], "no-cache")
        blueprint.add_url_rule(_PAGES.get(path, path), f"file_{number}", reply.send)

    @blueprint.after_request
    def restrict(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    return blueprint


def _list_files(folder: Traversable, path: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _list_files(entry, f"{path}/{entry.name}")
        elif entry.name.rpartition(".")[2] in _CONTENT_TYPES:
            yield f"{path}/{entry.name}", entry
