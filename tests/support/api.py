"""Call the application in process, and hold every reply to the contract."""

import json

import jsonschema_rs


class Api:
    def __init__(self, client):
        self.client = client
        self.contract = client.get("/openapi.json").json
        self._validators = {}

    def post(self, path, body, content_type="application/json"):
        data = body if isinstance(body, str | bytes) else json.dumps(body)
        return self.client.post(path, data=data, content_type=content_type, buffered=True)

    def answer(self, path, status=200, /, **body):
        reply = self.post(path, body)
        assert reply.status_code == status, reply.text
        described = self.contract["paths"][path]["post"]["responses"][str(status)]
        self.validate(described["content"]["application/json"]["schema"], reply.json)
        return reply.json

    def problem(self, path, body, status=422, content_type="application/json"):
        reply = self.post(path, body, content_type)
        assert (reply.status_code, reply.mimetype) == (status, "application/problem+json"), (
            reply.text
        )
        self.validate({"$ref": "#/components/schemas/Problem"}, reply.json)
        return reply.json

    def faults(self, path, body, status=422, content_type="application/json"):
        """Return each fault as (pointer, code)."""
        errors = self.problem(path, body, status, content_type)["errors"]
        return [(error["pointer"], error["code"]) for error in errors]

    def validate(self, schema, document):
        """Validate with every object closed, so that an undocumented field fails."""
        key = json.dumps(schema)
        if key not in self._validators:
            schemas = self.contract["components"]["schemas"]
            closed = {
                name: each | {"additionalProperties": False} for name, each in schemas.items()
            }
            whole = schema | {"components": {"schemas": closed}}
            self._validators[key] = jsonschema_rs.Draft202012Validator(whole)
        self._validators[key].validate(document)


def column(players, name):
    return [player[name] for player in players]


def note_codes(reply):
    return column(reply["notes"], "code")
