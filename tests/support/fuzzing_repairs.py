"""Bring a request that fits its schema within the rules between its fields."""

from itertools import cycle, islice


def resized(values, length):
    return list(islice(cycle(values), length))


def in_range(amount, largest, smallest=0.01):
    """A pattern cannot bound a decimal string, so bring strings within the numbers' limits."""
    if isinstance(amount, str):
        return f"{min(max(float(amount), smallest), largest):.2f}"
    return amount


def repair(path, body):
    repair_snapshots(body)
    repair_fractions(body)
    if path in REPAIRS:
        REPAIRS[path](body)


def repair_snapshots(body):
    is_worksheet = body.get("rules") == "worksheet"
    for holder in (body, *body.get("snapshots", ())):
        for name in holder.keys() & {"stacks", "baseline", "prizes", "skill", "bounties"}:
            amounts = resized(map(str, holder[name]), 3) if is_worksheet else holder[name]
            holder[name] = [in_range(amount, 1e6) for amount in amounts]
        if "prizes" in holder:
            holder["prizes"].sort(key=float, reverse=True)
        for name in holder.keys() & {"probability", "bounty_cash_share"}:
            holder[name] = in_range(holder[name], 1)
    if "snapshots" in body and "baseline" not in body:
        body.setdefault("prizes", [3, 2, 1])
    players = len(body.get("stacks") or body.get("baseline") or ())
    for name in body.keys() & {"names", "skill", "bounties", "posted", "antes"}:
        body[name] = resized(body[name], players)
    if "names" in body:
        body["names"] = [f"{seat} {name[:90]}" for seat, name in enumerate(body["names"])]
    if "baseline" in body:
        for snapshot in body["snapshots"]:
            snapshot["stacks"] = resized(snapshot["stacks"], players)


def repair_deal(body):
    prizes = body["prizes"] = [round(min(float(prize), 1e9), 2) for prize in body["prizes"]]
    gap = prizes[0] - [*prizes, 0][1]
    body["set_aside"] = min(float(body.get("set_aside", 0)), gap // 2)
    body["round_to"] = round(min(float(body.get("round_to", 0)), 1e9), 2) or 0.01


def repair_bubble_factors(body):
    body["seats"] = list(
        {seat % len(body["stacks"]) for seat in [0, 1, *body.get("seats", [])[2:]]}
    )


def repair_all_in(body):
    stacks = list(map(float, body["stacks"]))
    body["hero"] %= len(stacks)
    body["villain"] = (body["hero"] + 1 + body["villain"] % (len(stacks) - 1)) % len(stacks)
    for name in body.keys() & {"posted", "antes"}:
        pairs = zip(body[name], stacks, strict=True)
        body[name] = [min(float(chips), stack / 2) * (stack > 1) for chips, stack in pairs]


def repair_estimate_field(body):
    body["players_left"] = max(body["players_left"], len(body["stacks"]) + 1)
    body["total_chips"] = min(
        sum(map(float, body["stacks"])) + 1 + float(body["total_chips"]), 1e15
    )


def repair_payouts(body):
    pool = body["prize_pool"] = round(min(float(body["prize_pool"]), 1e12) + 1e6, 2)
    if "paid_places" in body:
        body["paid_places"] = min(body["paid_places"], body["entrants"])
    if "first_prize" in body:
        body["first_prize"] = pool // 2 + 1
    for name in body.keys() & {"min_prize", "round_to"}:
        body[name] = round(min(float(body[name]), 2), 2) or 0.01


def repair_holdem_equity(body):
    """No pattern could say which texts are ranges, so they are swapped for ones that are."""
    ranges = ["random", "40%", "22+, A2s+", "K2+:0.5,76s", "T9s-54s J2o+"]
    body["hands"] = [ranges[(len(text) + seat) % 5] for seat, text in enumerate(body["hands"])]
    for name, cards in (("board", "Jh7h2c3d9s"), ("dead", "4c4d5c5d6c")):
        if name in body:
            body[name] = cards[: 6 + 2 * (len(body[name]) % 3)]
    body["samples"] = min(body.get("samples", 1000), 30_000)


def repair_solve(body):
    body["stacks"] = [min(float(stack), 1e4) for stack in body["stacks"][:4]]
    body["big_blind"] = max(min(float(body.get("big_blind", 1)), 1e6), 1)
    for name in body.keys() & {"small_blind", "ante", "big_blind_ante"}:
        body[name] = round(min(float(body[name]), body["big_blind"]), 6)
    if "bounties" in body:
        body["bounties"] = body["bounties"][:4]
    if "other_stacks" in body:
        body["other_stacks"] = [in_range(stack, 1e6) for stack in body["other_stacks"]]
        body.setdefault("prizes", [3, 2, 1])
    if "prizes" in body:
        body.pop("bubble_factor", None)


def repair_chart(body):
    if isinstance(body["stack"], str):
        body["stack"] = "7.5"


def repair_reshove(body):
    body["table_size"] = max(body["table_size"], body["hero"] + 1)
    body["opener"] %= body["hero"]
    for name in body.keys() & {"open_size", "big_blind_ante", "bubble_factor", "bounty"}:
        body[name] = max(min(float(body[name]), 5), 1)
    body["stack"] = max(min(float(body["stack"]), 1e4), 11)
    if "open_range" in body:
        body["open_range"] = f"{len(body['open_range']) % 100 + 1}%"


def repair_strings(body, **limits):
    """Bring decimal strings between each field's least and most."""
    for name in body.keys() & limits.keys():
        body[name] = in_range(body[name], limits[name][1], limits[name][0])


def repair_event(body):
    body.setdefault("prizes", [45, 27, 18])
    body["prizes"] = [1000, *(min(float(prize), 1000) for prize in body["prizes"][1:]), 0]
    body["entrants"] = max(body.get("entrants", 9), len(body["prizes"]))
    body["roi"] = max(min(float(body.get("roi", 0.1)), 4), -1)
    for name in ("buy_in", "fee"):
        body[name] = max(min(float(body.get(name, 1)), 100), 0.01)


def repair_requirement(body):
    repair_strings(body, risk=(0.01, 1))
    cash = {"win_rate": body.pop("win_rate", 2), "std_dev": body.pop("std_dev", 90)}
    if body["game"] == "cash":
        for name in ("buy_in", "fee", "entrants", "prizes", "roi"):
            body.pop(name, None)
        body |= cash
    else:
        repair_event(body)


def repair_simulation(body):
    body["runs"] = min(body.get("runs", 100), 1000)
    for name in body.keys() & {"hands", "tournaments"}:
        body[name] = min(body[name], 10_000)
    if "tournaments" in body:
        repair_event(body)


def repair_fractions(body):
    fractions = ("confidence", "equity", "rate", "rakeback", "share", "player_share", "markup")
    repair_strings(body, **dict.fromkeys(fractions, (0.01, 0.99)))
    for part, whole in (("contributors", "dealt_in"), ("contribution", "pot")):
        if part in body and whole in body:
            body[part] = min(body[part], body[whole], key=float)


REPAIRS = {
    "/bankroll/requirement": repair_requirement,
    "/bankroll/downswings": repair_simulation,
    "/bankroll/tournament-variance": repair_simulation,
    "/push-fold/solve": repair_solve,
    "/push-fold/chart": repair_chart,
    "/push-fold/reshove": repair_reshove,
    "/holdem/equity": repair_holdem_equity,
    "/deal": repair_deal,
    "/bubble-factors": repair_bubble_factors,
    "/all-in": repair_all_in,
    "/estimate-field": repair_estimate_field,
    "/payouts": repair_payouts,
}
