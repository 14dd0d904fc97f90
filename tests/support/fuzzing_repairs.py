"""Bring a request that fits its JSON Schema within the rules that JSON Schema cannot state.

The operation's own schema says where a request is at fault, and only that place is mended, so a
legal request goes out as it was generated, however extreme.

The schema's word is not enough, or a wrong refusal would be mended out of sight. Each mend states
its rule again, and changes nothing in a request that keeps it. Such a request goes out too, as does
one whose fault has no mend, and the check in fuzzing_hooks.py judges the refusal.
"""

import copy
import json
import math
from fractions import Fraction
from itertools import count, cycle, islice

from icmkit.batch.operations import BULK_OPERATIONS, OPERATIONS
from icmkit.batch.rows import BatchSnapshot
from icmkit.contract.fields import Amount, Amounts
from icmkit.contract.rules import rules_named_in
from icmkit.errors import InvalidInputError
from icmkit.text.names import MAX_NAME_LENGTH, appearance_of
from icmkit.text.wording import written
from tests.support.fuzzing_spellings import plainly_spelt

SCHEMAS = {each.path: each.request for each in OPERATIONS.values() if each.request}
RANGE_CODES = {"not_positive", "too_small", "too_large"}
AMOUNT_CODES = RANGE_CODES | {"too_many_decimals", "exponent_notation", "unknown_choice"}
MAX_AMOUNT = 10**15
MAX_ROUNDS = 400  # Mending one fault can uncover another, and there may be 175 locks to drop.
MAX_BULK_ROWS = 3
MAX_STEPS, MAX_SAMPLES = 10_000_000, 100_000
POWERS_OF_TEN = [float(f"1e{power}") for power in range(-8, 16)]
PRIZES = (3, 2, 1)
EQUAL_STACK_FIELDS = ("table_size", "stack", "bounty", "cover")
REAL_TABLE_FIELDS = (
    "small_blind",
    "big_blind",
    "ante",
    "prizes",
    "other_stacks",
    "bounties",
    "bounty_cash_share",
)
GAME_FIELDS = {
    "cash": {"win_rate": 2, "std_dev": 90},
    "event": {"buy_in": 1, "fee": 0, "entrants": 9, "prizes": PRIZES, "roi": 0.1},
}


def repair(path, body):
    """Mend the body in place."""
    if path.startswith("/batch/"):
        repair_bulk(path.removeprefix("/batch"), body)
    elif path == "/history/review":
        repair_review(body)
    else:
        with plainly_spelt(SCHEMAS[path], body):
            repair_plain(path, body)


def repair_review(options):
    """Fit the options to the example's history, in which Ann and Bo have 3,900 chips."""
    if options.keys() & {"players_left", "total_chips"}:
        options["players_left"] = min(max(int(options.get("players_left", 3)), 3), 100_000)
        options["total_chips"] = min(max(float(options.get("total_chips", 0)), 4000), MAX_AMOUNT)
    if options.keys() - {"hero"} and faults_of(SCHEMAS["/history/review"], options):
        options["prizes"] = "65,35"
    if float(options.get("bounty_cash_share", 0)) > 1:
        options["bounty_cash_share"] = 1
    if "hero" in options:
        options["hero"] = "Bo"


def repair_bulk(path, body):
    """Complete a few rows from the example and mend each. A lone row becomes the defaults."""
    example = BULK_OPERATIONS[path[1:]].example["requests"][0]
    defaults, rows = body.pop("defaults", None), []
    for given in body["requests"][:MAX_BULK_ROWS]:
        row = {name: each for name, each in ((defaults or {}) | given).items() if each is not None}
        needed = [name for name, field in SCHEMAS[path].fields.items() if field.required]
        row = copy.deepcopy({name: example[name] for name in needed} | row)
        own = {name: row.pop(name) for name in ("id", "text") if name in row}
        repair(path, row)
        rows.append(row | own | ({"text": example["text"]} if "text" in example else {}))
    is_shared = defaults is not None and len(rows) == 1
    body |= {"defaults": rows[0], "requests": [{}]} if is_shared else {"requests": rows}


def repair_plain(path, body):
    limit_work(path, body)
    rules = rules_named_in(body)
    mend_all(SCHEMAS[path].under(rules), body)
    if path == "/equity/batch":  # Its schema leaves each row to be read by itself.
        for row in body["snapshots"]:
            if "prizes" not in row:
                body.setdefault("prizes", list(PRIZES))
            mend_all(BatchSnapshot(rules), row)


def limit_work(path, body):
    """The only change to a legal request: fewer runs, samples or hands to look ahead.

    At the service's own limits one request takes seconds, and the fuzzing sends dozens near them.
    """
    for holder in (body, body.get("table", {})):
        if holder.get("look_ahead"):
            holder["look_ahead"] = int(len(body["stacks"]) + len(body.get("other_stacks", ())) < 6)
    if "samples" in body:
        body["samples"] = min(body["samples"], MAX_SAMPLES)
    if runs := SCHEMAS[path].fields.get("runs"):
        steps = body.get("tournaments") or math.ceil(body["hands"] / 100)
        if body.get("runs", runs.load_default) * steps > MAX_STEPS:
            body["runs"] = max(int(MAX_STEPS // steps), runs.minimum)


def faults_of(schema, body):
    try:
        schema.read(body)
    except InvalidInputError as error:
        return error.faults
    except Exception:  # The service will fail likewise, and Schemathesis reports that better.
        return ()
    return ()


def mend_all(schema, body):
    for _ in range(MAX_ROUNDS):
        faults, before = faults_of(schema, body), json.dumps(body)
        # Each value first, since the rules between fields take them to be within their bounds.
        for fault in faults:
            mend_field(schema, body, fault.path, fault.code)
        for fault in faults:
            if json.dumps(body) != before:
                break  # The other faults may be gone.
            name = next((step for step in reversed(fault.path) if isinstance(step, str)), None)
            if mend := MENDS.get((name, fault.code)):
                mend(body, *fault.path)
        if json.dumps(body) == before:
            return


def mend_field(schema, holder, path, code):
    """Mend an amount's bounds, or the length of a worksheet's list."""
    if path[:1] == ("table",):
        schema, holder, path = schema.fields["table"].schema, holder["table"], path[1:]
    while len(path) > 2:  # Into a list of objects.
        schema, holder, path = schema.fields[path[0]].schema, holder[path[0]][path[1]], path[2:]
    field = schema.fields.get(path[0]) if path and path[0] in holder else None
    if isinstance(field, Amount) and code in AMOUNT_CODES:
        holder[path[0]] = nearest_allowed(holder[path[0]], field.describe(), None)
    elif isinstance(field, Amounts):
        amounts, decimals = holder[path[0]], field.rule.amount.decimals
        if code in AMOUNT_CODES and len(path) == 2 and path[1] < len(amounts):
            amounts[path[1]] = nearest_allowed(
                amounts[path[1]], Amounts.describe(field)["items"], decimals
            )
        elif code == "wrong_count" and decimals:
            holder[path[0]] = resized(amounts, 3)


def nearest_allowed(given, described, decimals):
    """Hold a string to the contract's bounds on a number, and any amount to a worksheet's."""
    if not (isinstance(given, str) or decimals):
        return given
    bounds = described["anyOf"][0]
    least = bounds.get("minimum", math.ulp(0))
    if float(given) and "not" in bounds:
        least = bounds["not"]["exclusiveMaximum"]
    amount = min(max(float(given), least), bounds["maximum"])
    if step := bounds.get("multipleOf"):
        amount = round(amount / step) * step
    if decimals:
        amount = round(amount, decimals)
    if not isinstance(given, str):
        return amount
    # A string can have more decimals than its float keeps.
    is_allowed = amount == float(given) and (not decimals or Fraction(given) == exact(amount))
    return given if is_allowed else written(amount)


def resized(values, length):
    return list(islice(cycle(values), int(length)))  # A whole number may come as 3.0.


def exact(amount):
    return Fraction(repr(float(amount)))


def at_least(limit):
    return float(limit) if exact(limit) >= limit else math.nextafter(limit, math.inf)


def at_most(limit):
    return float(limit) if exact(limit) <= limit else math.nextafter(limit, 0)


def keep_at_most(body, name, limit):
    if exact(body.get(name, 0)) > limit:
        body[name] = at_most(limit)


def at_most_field(other):
    def mend(body, name):
        if other in body:
            body[name] = min(body[name], body[other], key=float)

    return mend


def holder_of(body, path):
    """Return the snapshot that a path leads into, or else the request."""
    return body["snapshots"][path[1]] if path[0] == "snapshots" else body


def mend_count(body, *path):
    holder, name = holder_of(body, path), path[-1]
    players = len(body.get("baseline") or body.get("stacks") or ())
    if name == "stacks" and "table" in body:
        del body[name][10:]
    elif name == "prizes" and "entrants" in body:
        body["entrants"] = max(body["entrants"], len(body["prizes"]))
    elif name == "bounties" and len(body[name]) == players + len(body.get("other_stacks", ())):
        return
    elif name == "hands":
        mend_hand_count(body, players)
    elif name == "names":
        body[name] = [*body[name], *map(str, range(players))][:players]
    elif name != "prizes":
        holder[name] = resized(holder[name], players)


def mend_hand_count(body, players):
    """One entry for each player, of which 2 to 10 are hands."""
    hands = body["hands"] = resized(body["hands"], players or len(body["hands"]))
    held = [seat for seat, hand in enumerate(hands) if hand is not None]
    for seat in held[10:]:
        hands[seat] = None
    for _ in range(2 - len(held)):
        hands[hands.index(None)] = "random"


def mend_missing_hand(body, name, seat=None):
    if seat is not None:
        held = [at for at, hand in enumerate(body[name]) if hand is not None]
        if len(held) >= 10:
            body[name][min(set(held) - {body["hero"], body["villain"]})] = None
        body[name][seat] = body[name][seat] or "random"
    elif name not in body:
        body.pop("board", None)


def mend_reshove_form(body, *_):
    """Keep the fields of one form: a real table if there are stacks, or else equal stacks."""
    for name in EQUAL_STACK_FIELDS if "stacks" in body else REAL_TABLE_FIELDS:
        body.pop(name, None)
    if "stacks" not in body:
        body.setdefault("table_size", 10)
        body.setdefault("stack", 15)


def mend_open(body, name):
    """With stacks an open is at least the big blind, and otherwise amounts are 1 to 10,000."""
    if name == "open_size" and float(body[name]) < float(body.get("big_blind", 1)):
        body[name] = body.get("big_blind", 1)
    elif "stacks" not in body:
        keep_at_most(body, name, 10_000)


def mend_reshove_seat(body, name, seat=None):
    """The opener and the hero each need more than their antes and the open."""
    if "opener" not in body or seat is None:
        return
    opening = float(body.get("open_size", 2.2 * float(body.get("big_blind", 1))))
    needed = opening + float(body.get("ante", 0))
    if seat == len(body[name]) - 1:
        needed += float(body.get("big_blind_ante", 0))
    if float(body[name][seat]) > needed * (1 + 1e-9):
        return
    if 2 * needed <= min(MAX_AMOUNT, 100_000 * float(body.get("big_blind", 1))):
        body[name][seat] = 2 * needed
    else:
        body["big_blind"] = max(max(map(float, body[name])) / 100, 1e-6)
        for amount in ("open_size", "ante", "big_blind_ante", "small_blind"):
            body.pop(amount, None)


def mend_prize_order(body, *_):
    body["prizes"].sort(key=float, reverse=True)


def mend_names(body, *_):
    taken = {""}
    for seat, name in enumerate(body["names"]):
        if appearance_of(name) in taken:
            body["names"][seat] = f"{seat} {name}"[:MAX_NAME_LENGTH]
        taken.add(appearance_of(body["names"][seat]))


def mend_no_chips(body, *path):
    if path == ("players",):
        if not any(float(player["stack"]) for player in body["players"]):
            body["players"][0]["stack"] = 1
        return
    stacks = holder_of(body, path)["stacks"]
    if not any(map(float, stacks)):
        stacks[0] = 1


def mend_missing(body, name):
    if name in game_fields(body) and name != "fee":
        body[name] = list(PRIZES) if name == "prizes" else game_fields(body)[name]
    elif name == "prizes" and (body.get("other_stacks") or body.get("look_ahead")):
        body[name] = list(PRIZES)
    elif name == "seats" and len(body["stacks"]) > 10:
        body[name] = list(range(10))


def mend_conflict(body, name):
    if "opener" in body:
        mend_reshove_form(body)
    is_from_other_game = "game" in body and name not in game_fields(body)
    if is_from_other_game or (
        name == "bubble_factor" and "prizes" in body and float(body[name]) != 1
    ):
        del body[name]


def game_fields(body):
    return GAME_FIELDS["cash" if body["game"] == "cash" else "event"] if "game" in body else {}


def mend_seats(body, *_):
    players = len(body["stacks"])
    free = (seat for seat in count() if seat not in body["seats"])
    seats = [seat if seat < players else next(free) for seat in body["seats"]]
    body["seats"] = [seat for seat in seats if seat < players]


def mend_player(body, name):
    if "stacks" not in body and "table_size" in body:
        body["table_size"] = max(body["table_size"], body[name] + 1)
    elif "opener" in body and "stacks" in body:
        body["stacks"] = resized(body["stacks"], max(len(body["stacks"]), body[name] + 1))
    elif "stacks" in body:
        body[name] %= len(body["stacks"])


def mend_villain(body, _):
    if body["villain"] == body["hero"]:
        body["villain"] = (body["hero"] + 1) % len(body["stacks"])


def mend_opener(body, _):
    body["opener"] %= body["hero"]


def mend_put_in(body, *_):
    for seat, left in enumerate(map(exact, body["stacks"])):
        for chips in (body[name] for name in ("antes", "posted") if name in body):
            if exact(chips[seat]) > left:
                chips[seat] = at_most(left) if left >= exact(1e-6) else 0
            left -= exact(chips[seat])


def mend_set_aside(body, name):
    first, second = map(exact, [*body["prizes"], 0][:2])
    keep_at_most(body, name, first - second if first - second >= exact(1e-100) else 0)


def mend_unit(body, name):
    """The largest amount, written to the unit's decimals, may have fifteen digits."""
    largest = exact(body.get("prize_pool") or body["prizes"][0])
    decimals = max(each for each in range(30) if largest * 10**each <= MAX_AMOUNT)
    unit = exact(body.get(name, 0.01))
    if round(unit, decimals) != unit:
        body[name] = float(round(unit, decimals)) or 1 / 10**decimals


def mend_players_left(body, name):
    body[name] = max(body[name], len(body["stacks"]))


def mend_total_chips(body, name):
    known, others = (
        math.fsum(map(float, body["stacks"])),
        body["players_left"] - len(body["stacks"]),
    )
    # The shortest of the others has over a thirtieth of their average, and needs 1e-6.
    needed = math.nextafter(known + others * 3e-5, math.inf) if others else known
    if others and float(body[name]) >= needed:
        return
    if needed > MAX_AMOUNT:
        body["stacks"] = [max(float(stack) / 2, 1e-6) for stack in body["stacks"]]
    elif needed != float(body[name]):
        body[name] = needed


def mend_first_prize(body, name):
    least = exact(body["prize_pool"]) / int(body.get("paid_places", body["entrants"]))
    if exact(body[name]) < least:
        body[name] = at_least(least)


def mend_small_pool(body, _):
    if "prize_pool" not in body:
        return
    pool, first = exact(body["prize_pool"]), exact(body.get("first_prize", 0))
    unit = exact(body.get("round_to", 0.01))
    paid = int(body.get("paid_places") or (math.ceil(pool / first) if first else 1))
    lowest = math.ceil(exact(body.get("min_prize", unit)) / unit) * unit
    places = paid - 1 if first else paid
    if places * lowest <= pool - first:
        return
    room = (pool - first) / places
    if room >= unit:
        body["min_prize"] = at_most(room // unit * unit)
    elif room >= max(exact(1e-8), 10 * pool / MAX_AMOUNT):  # A finer unit is allowed.
        body["round_to"] = max(each for each in POWERS_OF_TEN if exact(each) <= room)
    elif first:
        del body["first_prize"]
    else:
        body["paid_places"] = int(pool // exact(1e-8))


def mend_small_blind(body, *path):
    table = body.get("table", body)
    keep_at_most(table, path[-1], exact(table.get("big_blind", 1)))


def mend_big_blind(body, *_):
    table, deepest = body.get("table", body), max(map(float, body["stacks"]))
    if deepest > 100_000 * float(table.get("big_blind", 1)):
        table["big_blind"] = math.nextafter(deepest / 100_000, math.inf)


def mend_button(body, *_):
    body["table"]["button"] %= len(body["stacks"])


def mend_reshove_stack(body, name):
    """The hero needs more than the open, and in the big blind the ante too."""
    if "hero" not in body or "stacks" in body:
        return
    is_big_blind = body["hero"] == body["table_size"] - 1
    ante = float(body.get("big_blind_ante", 0)) if is_big_blind else 0
    opening = float(body.get("open_size", 2 if body["table_size"] == 2 else 2.2))
    if max(float(body[name]) - ante, 1) > opening:
        return
    if ante + opening <= 9_999:
        body[name] = ante + opening + 1e-6
    elif ante > opening:
        body["big_blind_ante"] = ante / 2
    else:
        body["open_size"] = opening / 2


def mend_roi(body, name):
    prizes = [*map(float, body["prizes"]), 0][: int(body["entrants"])]
    cost, roi = float(body["buy_in"]) + float(body.get("fee", 0)), float(body[name])
    if prizes[-1] <= cost * (1 + roi) <= prizes[0]:
        return
    roi = min(max(roi, prizes[-1] / cost - 1), prizes[0] / cost - 1, MAX_AMOUNT)
    if prizes[-1] * (1 - 1e-13) <= cost * (1 + roi) <= prizes[0] * (1 + 1e-13):
        body[name] = roi
    elif not prizes[-1]:
        body[name] = -1
    else:  # The prizes are so far from the cost that no float is an ROI between them.
        body |= {"buy_in": prizes[-1], "fee": 0}


def mend_range(body, name, seat=None):
    """No pattern could say which texts are ranges, so one that is not gives way to one that is."""
    if seat is None:
        body[name] = f"{len(body[name]) % 100 + 1}%"
    else:
        ranges = ["random", "40%", "22+, A2s+", "K2+:0.5,76s", "T9s-54s J2o+"]
        body[name][seat] = ranges[(len(body[name][seat]) + seat) % 5]


def mend_locked_range(body, name, position, field):
    mend_range(body[name][position], field)


def drop_lock(body, name, position, *_):
    del body[name][position]


def mend_cards(body, name):
    cards = "Jh7h2c3d9s" if name == "board" else "4c4d5c5d6c"
    body[name] = cards[: 6 + 2 * (len(body[name]) % 3)]


def mend_id(body, name, position, field):
    body[name][position][field] = f"row {position}"


def mend_selection(body, name, position):
    body[name][position] = body["players"][position % len(body["players"])]["id"]


def for_each(names, codes, mend):
    return {(name, code): mend for name in names.split() for code in codes.split()}


# By the field that a fault points at, and its code.
MENDS = {
    **for_each("stacks prizes names skill bounties posted antes hands", "wrong_count", mend_count),
    **for_each(
        " ".join(EQUAL_STACK_FIELDS + REAL_TABLE_FIELDS), "conflicting_fields", mend_conflict
    ),
    **for_each("stacks table_size stack", "required", mend_reshove_form),
    **for_each("open_size big_blind_ante", "too_small too_large", mend_open),
    **for_each("names", "blank duplicate_name", mend_names),
    **for_each("win_rate std_dev buy_in entrants prizes roi seats", "required", mend_missing),
    **for_each("win_rate std_dev bubble_factor", "conflicting_fields", mend_conflict),
    **for_each("buy_in fee entrants prizes roi", "conflicting_fields", mend_conflict),
    **for_each("hero villain", "too_large", mend_player),
    **for_each("posted antes", "too_large", mend_put_in),
    **for_each("total_chips", "too_small chip_total_differs", mend_total_chips),
    **for_each("first_prize min_prize round_to", "pool_too_small", mend_small_pool),
    **for_each("hands open_range", "blank unknown_range duplicate_card", mend_range),
    **for_each("board dead", "unknown_card duplicate_card wrong_count", mend_cards),
    **for_each("range", "blank unknown_range duplicate_card", mend_locked_range),
    **for_each("seat against caller locks", "no_such_decision conflicting_fields", drop_lock),
    ("prizes", "prizes_increase"): mend_prize_order,
    ("hands", "required"): mend_missing_hand,
    ("stacks", "too_small"): mend_reshove_seat,
    **for_each("stacks players", "no_chips", mend_no_chips),
    ("id", "duplicate_id"): mend_id,
    ("select", "unknown_id"): mend_selection,
    ("seats", "too_large"): mend_seats,
    ("villain", "duplicate_seat"): mend_villain,
    ("opener", "too_large"): mend_opener,
    ("set_aside", "too_large"): mend_set_aside,
    ("round_to", "too_small"): mend_unit,
    ("players_left", "too_small"): mend_players_left,
    ("paid_places", "too_large"): at_most_field("entrants"),
    ("first_prize", "too_large"): at_most_field("prize_pool"),
    ("first_prize", "too_small"): mend_first_prize,
    ("min_prize", "too_large"): at_most_field("first_prize"),
    ("contributors", "too_large"): at_most_field("dealt_in"),
    ("contribution", "too_large"): at_most_field("pot"),
    ("small_blind", "too_large"): mend_small_blind,
    ("big_blind", "too_small"): mend_big_blind,
    ("button", "too_large"): mend_button,
    ("stack", "too_small"): mend_reshove_stack,
    ("roi", "unreachable_roi"): mend_roi,
}
