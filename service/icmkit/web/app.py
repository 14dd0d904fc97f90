"""Assemble the Flask application."""

from flask import Flask

from icmkit.operations.catalog import FAMILIES, warm_up
from icmkit.settings import Settings
from icmkit.web.blueprints.calculations import build_family_blueprint
from icmkit.web.blueprints.service import build_service_blueprint
from icmkit.web.contract import build_contract
from icmkit.web.problems import answer_failures_with_problems


def create_app(settings: Settings) -> Flask:
    """Return the application, with every kernel already warm."""
    warm_up()
    app = Flask("icmkit", static_folder=None)
    app.url_map.merge_slashes = False  # Merging answers with a redirect in HTML.
    answer_failures_with_problems(app)
    app.register_blueprint(build_service_blueprint(build_contract(settings).to_dict()))
    for family, operations in FAMILIES.items():
        app.register_blueprint(build_family_blueprint(family, operations, settings))
    return app
