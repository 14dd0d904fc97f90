"""The web page and the interactive API docs."""

from functools import partial
from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, redirect, send_file

_STATIC = Path(__file__).parents[1] / "static"
_SWAGGER = Path(flask_swagger_ui.__file__).with_name("dist")
_FILES = {
    "/": _STATIC / "index.html",
    "/docs": _STATIC / "docs.html",
    "/static/swagger-ui-bundle.js": _SWAGGER / "swagger-ui-bundle.js",
    "/static/swagger-ui.css": _SWAGGER / "swagger-ui.css",
}
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def build_page_blueprint() -> Blueprint:
    """Return the blueprint that serves the files.

    Flask sends each with `no-cache`, so the modules of two releases never mix in a browser.
    """
    blueprint = Blueprint("page", __name__, static_folder=_STATIC, static_url_path="/static")
    for number, (path, file) in enumerate(_FILES.items()):
        blueprint.add_url_rule(path, f"file_{number}", partial(send_file, file))
    # Relative, like every link on the pages, so that it holds behind a proxy's path prefix.
    blueprint.add_url_rule("/docs/", "docs_folder", partial(redirect, "../docs", 308))

    @blueprint.after_request
    def restrict(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    return blueprint
