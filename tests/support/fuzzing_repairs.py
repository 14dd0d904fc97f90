"""Bring a request that fits its JSON Schema within the rules that JSON Schema cannot state.

Only a fault that is listed here is mended. Any other goes out, and the check in fuzzing_hooks.py
reports it as a wrong refusal. A legal request goes out as it was generated, however extreme.
"""

import copy
import math
from contextlib import suppress
from functools import reduce
from itertools import cycle, islice
from operator import getitem

from icmkit.batch.operations import BULK_OPERATIONS, OPERATIONS
from icmkit.errors import InvalidInputError

TABLE_FIELDS = "small_blind big_blind ante prizes other_stacks bounties bounty_cash_share"
GAME_FIELDS = "win_rate std_dev buy_in fee entrants prizes roi"
# By code, the fields that can have such a fault because of another field, or of what a text says.
BEYOND_JSON_SCHEMA = {
    "blank": "names hand hands range open_range",
    "chip_total_differs": "total_chips",
    "conflicting_fields": f"{TABLE_FIELDS} {GAME_FIELDS} table_size stack bounty cover "
    "bubble_factor locks place player_lines line ranges envelopes total_bounties rake "
    "prize_pool paid_places first_prize min_prize",
    "duplicate_card": "hand hands range open_range board dead",
    "duplicate_id": "id ids",
    "duplicate_name": "names",
    "duplicate_place": "first_place place",
    "duplicate_seat": "villain seats",
    "illegal_action": "action actions line",
    "no_chips": "stacks players",
    "no_equilibrium": "stacks",
    "no_such_decision": "seat against caller line action",
    "no_such_line": "title_lines player_lines",
    "place_gap": "first_place",
    "pool_too_small": "first_prize min_prize round_to prizes buy_in seat_value",
    "prizes_increase": "prizes amount set_aside",
    "required": f"{GAME_FIELDS} stacks table_size stack seats hands big_blind total_chips "
    "players_left open_range player_share",
    "too_large": "places offset snapshots method hands outs hero villain opener seats posted antes "
    "set_aside paid_places first_prize min_prize contributors contribution small_blind button "
    "open_size big_blind_ante total_chips tournaments look_ahead place bounties stacks tree "
    "open_range buy_in",
    "too_small": "total_chips first_prize players_left round_to big_blind stack stacks open_size "
    "last_place total_bounties range place seat_value",
    "unknown_card": "board dead",
    "unknown_id": "select hero",
    "unknown_range": "hand hands range open_range",
    "unreachable_roi": "roi",
    "wrong_count": "stacks prizes names ids skill bounties posted antes hand hands board "
    "envelopes tables",
}
BOUND_CODES = {"not_positive", "too_small", "too_large", "unknown_choice"}
WORKSHEET_CODES = BOUND_CODES | {"wrong_count", "too_many_decimals", "exponent_notation"}
MAX_MENDS_IN_PLACE, MAX_BULK_ROWS = 12, 3
MAX_STEPS, MAX_SAMPLES = 10_000_000, 100_000


def is_beyond_json_schema(body, path, code):
    field = next((step for step in reversed(path) if isinstance(step, str)), "")
    return (
        "ranges" in path  # Its keys are actions, and its values ranges.
        or field in BEYOND_JSON_SCHEMA.get(code, "").split()
        or (code in BOUND_CODES and isinstance(value_at(body, path), str))  # A number in quotes.
        or (code in WORKSHEET_CODES and body.get("rules") == "worksheet")
    )


def value_at(body, path):
    with suppress(LookupError, TypeError):
        return reduce(getitem, path, body)


def repair(path, body):
    """Mend the body in place."""
    if path.startswith("/batch/"):
        repair_bulk(path.removeprefix("/batch/"), body)
    elif path == "/equity/batch":  # Each row is read by itself, as `/equity` would read it.
        mend_all(OPERATIONS["equity/batch"], body)
        for row in body["snapshots"]:
            alone = {name: row.pop(name) for name in row.keys() - {"id"}}
            alone["prizes"] = alone.get("prizes") or body.get("prizes")
            mend_all(OPERATIONS["equity"], alone)
            row |= alone
    else:
        mend_all(OPERATIONS[path[1:]], body)
        limit_work(body)


def repair_bulk(name, body):
    """Complete a few rows from the example and mend each. A lone row becomes the defaults."""
    example = BULK_OPERATIONS[name].example["requests"][0]
    defaults, rows = body.pop("defaults", None), []
    for given in body["requests"][:MAX_BULK_ROWS]:
        row = {key: each for key, each in ((defaults or {}) | given).items() if each is not None}
        row = copy.deepcopy(example | row)
        own = {key: row.pop(key) for key in ("id", "text") if key in row}
        repair(f"/{name}", row)
        rows.append(row | own | ({"text": example["text"]} if "text" in example else {}))
    is_shared = defaults is not None and len(rows) == 1
    body |= {"defaults": rows[0], "requests": [{}]} if is_shared else {"requests": rows}


def limit_work(body):
    """The only change to a legal request: at the service's own limits, one takes seconds."""
    for holder in (body, body.get("table") or {}):
        if holder.get("look_ahead"):
            holder["look_ahead"] = int(len(body["stacks"] + (body.get("other_stacks") or [])) < 6)
    if body.get("samples"):
        body["samples"] = min(int(body["samples"]), MAX_SAMPLES)
    if "tournaments" in body or body.keys() >= {"win_rate", "hands", "runs"}:
        steps = int(body.get("tournaments") or math.ceil(int(body["hands"]) / 100))
        if int(body.get("runs") or 30_000) * steps > MAX_STEPS:
            body["runs"] = max(MAX_STEPS // steps, 2)


def faults_of(operation, body):
    text = {"text": operation.example["text"]} if operation.max_text_bytes else {}
    try:
        request = operation.request.load(body | text)
        if text:  # Whether the options fit a text shows only once it is read.
            operation.compute(request)
    except InvalidInputError as error:
        return error.faults
    return ()


def mend_all(operation, body):
    """Mend a few faults where they are, and then give up fields for the example's, one by one."""
    for turn in range(MAX_MENDS_IN_PLACE + len(body) + len(operation.example)):
        faults = faults_of(operation, body)
        if not (faults and all(is_beyond_json_schema(body, f.path, f.code) for f in faults)):
            return
        if turn >= MAX_MENDS_IN_PLACE or not any([mend(body, each) for each in faults]):  # noqa: C419
            fall_back(
                body, faults[0].path[0], {} if operation.max_text_bytes else operation.example
            )


def mend(body, fault):
    """Move a value to the limit that its fault names. Return whether anything was done."""
    holder, value = value_at(body, fault.path[:-1]), value_at(body, fault.path)
    if fault.code == "prizes_increase" and isinstance(holder, list):
        holder.sort(key=float, reverse=True)
    elif fault.limit is None or value is None or isinstance(holder, str):
        return False
    elif fault.code == "wrong_count" and isinstance(value, list):
        value[:] = islice(cycle(list(value)), int(fault.limit))
    elif fault.code in BOUND_CODES and isinstance(value, str | int | float) and fault.limit:
        holder[fault.path[-1]] = float(fault.limit)
    else:
        return False
    return True


def fall_back(body, name, example):
    """Make one more field as it is in the example, starting with the one at fault."""
    name = next(each for each in [name, *body, *example] if body.get(each) != example.get(each))
    if name in example:
        body[name] = copy.deepcopy(example[name])
    else:
        del body[name]
