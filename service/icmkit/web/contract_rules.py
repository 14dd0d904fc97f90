"""The rules between a request's fields that JSON Schema can state. The fuzzing tests them."""

from typing import Any

from icmkit.core.rules import MAX_SEATS
from icmkit.core.worksheet import PLAYERS, WORKSHEET

JsonSchema = dict[str, Any]


def _gives(*names: str, **rules: JsonSchema) -> JsonSchema:
    fields = {name: {"not": {"type": "null"}} for name in names} | rules
    return {"required": list(fields), "properties": fields}


def _worksheet(stacks: str) -> JsonSchema:
    three = _gives(**{stacks: {"minItems": PLAYERS, "maxItems": PLAYERS}})
    return {"if": _gives(rules={"const": WORKSHEET}), "then": three}


RULES_BY_REQUEST: dict[str, JsonSchema] = {
    "EquityRequest": _worksheet("stacks"),
    "OrdersRequest": _worksheet("stacks"),
    "CompareRequest": _worksheet("baseline"),
    "DealRequest": {"if": _gives("table"), "then": _gives(stacks={"maxItems": MAX_SEATS})},
    "BubbleFactorsRequest": {
        "if": _gives(stacks={"minItems": MAX_SEATS + 1}),
        "then": _gives("seats"),
    },
    "SolveRequest": {
        "if": _gives(other_stacks={"type": "array", "minItems": 1}),
        "then": _gives("prizes"),
    },
    "ReshoveRequest": {"if": _gives("stacks"), "else": _gives("table_size", "stack")},
    "PayoutsRequest": {"oneOf": [_gives("prize_pool"), _gives("buy_in")]},
    "RequirementRequest": {
        "if": _gives(game={"const": "cash"}),
        "then": _gives("win_rate", "std_dev"),
        "else": _gives("buy_in", "entrants", "prizes", "roi"),
    },
}
