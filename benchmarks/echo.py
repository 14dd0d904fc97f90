"""A bare Flask route that echoes JSON: what a request costs before icmkit does anything."""

from typing import Any

from flask import Flask, request

app = Flask(__name__)


@app.post("/equity")
def echo() -> Any:
    return request.get_json()
