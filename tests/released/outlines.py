"""Compact outlines of replies and of the contract, and the comparison of two outlines.

An outline keeps what a program can rely on. It leaves out the sentences meant for people, and the
middle of long tables. A later release may add to an outline, but not change or remove anything.
"""

import json
import math

MAX_ITEMS, MAX_KEYS = 4, 20


def send(client, request):
    """Return the status and outline of the reply to a recorded request."""
    body = request.get("body", "").encode(request.get("encoding", "utf-8"))
    reply = client.open(
        request["path"],
        method="POST" if "body" in request else "GET",
        data=body,
        content_type=request.get("type", "application/json"),
    )
    lines = reply.text.splitlines()
    if reply.mimetype == "text/csv":
        content = [[as_number(cell) for cell in line.split(",")[:3]] for line in lines]
    else:
        content = reply.json if reply.is_json else list(map(json.loads, lines))
    return {"status": reply.status_code, "type": reply.mimetype, "reply": outline(content)}


def as_number(cell):
    try:
        return float(cell)
    except ValueError:
        return cell.partition(":")[0]


def outline(value, name=""):
    if name in ("notes", "errors"):
        keys = ("code", "line", "pointer")
        return {" ".join(str(each[key]) for key in keys if key in each): 1 for each in value}
    if name in ("detail", "assumptions"):
        return type(value).__name__
    if isinstance(value, dict):
        keys = list(value)[:: 60 if len(value) > MAX_KEYS else 1]
        return {key: outline(value[key], key) for key in keys}
    if isinstance(value, list) and len(value) > MAX_ITEMS:
        return {"length": len(value), "first": outline(value[0]), "last": outline(value[-1])}
    if isinstance(value, list):
        return list(map(outline, value))
    return float(f"{value:.11g}") if isinstance(value, float) else value


def outline_contract(contract):
    operations = {
        f"{method} {path}": {
            "id": operation["operationId"],
            "tags": operation["tags"],
            "parameters": dict.fromkeys(each["name"] for each in operation.get("parameters", ())),
            "request": outline_content(operation.get("requestBody", {})),
            "responses": {key: outline_content(e) for key, e in operation["responses"].items()},
        }
        for path, methods in contract["paths"].items()
        for method, operation in methods.items()
    }
    return operations | {
        name: outline_component(each) if "properties" in each else outline_schema(each)
        for name, each in contract["components"]["schemas"].items()
    }


def outline_content(body):
    return {kind: outline_schema(each["schema"]) for kind, each in body.get("content", {}).items()}


def outline_component(schema):
    """A request's optional fields must stay optional, and a reply's sure fields must stay sure."""
    is_request, required = not schema["additionalProperties"], schema.get("required", ())
    promise = "optional" if is_request else "required"
    return {
        name: outline_schema(each) | ({promise: 1} if (name in required) != is_request else {})
        for name, each in schema["properties"].items()
    }


def outline_schema(schema):
    types = schema.get("type", [])
    found = dict.fromkeys([types] if isinstance(types, str) else types, 1)
    if "$ref" in schema:
        found[schema["$ref"].rpartition("/")[2]] = 1
    for option in schema.get("anyOf", ()):
        found = merge(found, outline_schema(option))
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            found[key] = outline_schema(schema[key])
    if "enum" in schema:
        found["enum"] = dict.fromkeys(map(str, schema["enum"]), 1)
    return found | ({"default": schema["default"]} if "default" in schema else {})


def merge(first, second):
    if not (isinstance(first, dict) and isinstance(second, dict)):
        return second
    return first | {key: merge(first.get(key), value) for key, value in second.items()}


def list_breaks(released, current, path="#"):
    """Yield each place where the current outline lacks or changes a part of the released one."""
    if isinstance(released, dict) and isinstance(current, dict):
        for key, value in released.items():
            if key in current:
                yield from list_breaks(value, current[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is gone"
    elif isinstance(released, list) and isinstance(current, list) and len(released) == len(current):
        for index, pair in enumerate(zip(released, current, strict=True)):
            yield from list_breaks(*pair, f"{path}/{index}")
    elif isinstance(released, float) and isinstance(current, float):
        # The last digits differ between processors.
        if not math.isclose(released, current, rel_tol=1e-9, abs_tol=1e-9):
            yield f"{path} is {current}, not {released}"
    elif type(released) is not type(current) or released != current:
        yield f"{path} is {current!r}, not {released!r}"
