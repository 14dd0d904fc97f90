"""Routes about the service itself."""

import orjson
from flask import Blueprint, Response

from icmkit.operations.replies import Document
from icmkit.web.bodies import JSON


def build_service_blueprint(contract: Document) -> Blueprint:
    """Return the probes and the contract."""
    blueprint = Blueprint("service", __name__)
    written_contract = orjson.dumps(contract)

    @blueprint.get("/healthz")
    def check_health() -> Response:
        return Response(b'{"status":"ok"}', content_type=JSON)

    @blueprint.get("/readyz")
    def check_readiness() -> Response:
        # The application does not exist until its kernels are warm, so to answer is to be ready.
        return Response(b'{"status":"ready"}', content_type=JSON)

    @blueprint.get("/openapi.json")
    def get_contract() -> Response:
        return Response(written_contract, content_type=JSON)

    return blueprint
