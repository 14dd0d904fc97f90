"""POST /orders"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from icmkit.contract.fields import Amounts, Choice, WholeNumber
from icmkit.contract.names import default_names
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, length_of
from icmkit.contract.results import (
    Calculation,
    Document,
    Reply,
    integer,
    list_of,
    nested,
    note,
    number,
    text,
)
from icmkit.contract.rules import MAX_SEATS, TOURNAMENT, WORKSHEET
from icmkit.errors import Fault
from icmkit.icm.engine import place_probabilities
from icmkit.icm.order_probabilities import Finish, Orders
from icmkit.icm.snapshots import (
    ASSUMPTIONS,
    PRIZES,
    STACKS,
    Rules,
    SnapshotRequest,
    extra_prize_notes,
)
from icmkit.jit.arrays import Floats

_MAX_ORDERS = 5040
_OPTIONAL_PRIZES = f"{PRIZES} Adds `payouts` to each order."


class OrdersRequest(SnapshotRequest):
    """A table, and which page of its finishing orders to list."""

    stacks = Amounts(replace(TOURNAMENT.stacks, max_count=MAX_SEATS), STACKS)
    prizes = Amounts(TOURNAMENT.prizes, _OPTIONAL_PRIZES, default=None)
    rules = Rules()
    sort = Choice(
        ("seat", "probability"),
        "`seat` lists orders as a dictionary would. `probability` lists the likeliest first, "
        f"and reaches the first {_MAX_ORDERS:,}.",
        default="seat",
    )
    limit = WholeNumber(1, _MAX_ORDERS, "The most orders to list.", default=720)
    offset = WholeNumber(0, math.factorial(MAX_SEATS), "How many orders to skip.", default=0)

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from super().conflicts(valid, document)
        total = math.factorial(min(length_of(document, "stacks"), MAX_SEATS))
        if valid.get("sort") == "probability" and _MAX_ORDERS <= valid.get("offset", 0) < total:
            detail = (
                f"Sorting by probability reaches the first {_MAX_ORDERS:,} orders. "
                "Give a smaller offset, or sort by seat."
            )
            yield Fault("too_large", detail, ("offset",))


class WorksheetOrdersRequest(OrdersRequest):
    stacks = Amounts(WORKSHEET.stacks, STACKS)
    prizes = Amounts(WORKSHEET.prizes, _OPTIONAL_PRIZES, default=None)


class OrderStep(Reply):
    """How one place is filled."""

    name = text("Who takes the place.")
    stack = number("That player's chips.")
    chips_left = number("The chips of everyone not yet placed, that player included.")
    probability = number("The stack divided by the chips left.")


class FinishingOrder(Reply):
    """One way for the table to finish."""

    order = list_of(integer(), "The players' indexes, from first place down.")
    names = list_of(text(), "The players' names, from first place down.")
    probability = number("The product of the steps' probabilities.")
    steps = list_of(nested(OrderStep), "One step for each place.")
    payouts = list_of(number(), "What each player wins, by player. Needs `prizes`.", optional=True)


class OrdersResponse(Calculation):
    """One page of finishing orders."""

    total_orders = integer("How many orders the table has.")
    next_offset = integer("The offset of the next page. Null on the last page.", nullable=True)
    place_probabilities = list_of(list_of(number()), "Each place's chance, as [player][place].")
    orders = list_of(nested(FinishingOrder), "This page's orders.")


def list_orders(
    *,
    stacks: Floats,
    prizes: Floats | None,
    names: list[str] | None,
    sort: str,
    limit: int,
    offset: int,
) -> Document:
    """List one page of orders, each with the factors of its probability."""
    players, listed_stacks = len(stacks), stacks.tolist()
    orders, names = Orders(listed_stacks), names or default_names(players)
    notes = [] if prizes is None else extra_prize_notes(len(prizes), players)
    reach = orders.total if sort == "seat" else min(orders.total, _MAX_ORDERS)
    if offset >= reach:
        page = []
        detail = f"The table has {orders.total:,} orders, so this page is empty."
        notes.append(note("offset_past_end", detail, "offset"))
    elif sort == "seat":
        page = list(islice(orders.by_seat(offset), limit))
    else:
        page = list(islice(orders.by_probability(), offset, min(offset + limit, reach)))
    is_last_page = offset + limit >= reach
    if page and is_last_page and reach < orders.total:
        detail = f"Sorting by probability ends after {reach:,} orders. Sort by seat to see all."
        notes.append(note("probability_order_ends", detail, "sort"))

    paid = None if prizes is None else prizes[:players].tolist() + [0.0] * players
    return {
        "total_orders": orders.total,
        "next_offset": None if is_last_page else offset + limit,
        "place_probabilities": place_probabilities(stacks, players).tolist(),
        "orders": [_describe(orders.trace(order), names, listed_stacks, paid) for order in page],
        "assumptions": ASSUMPTIONS,
        "notes": notes,
    }


def _describe(
    finish: Finish, names: list[str], stacks: list[float], prizes: list[float] | None
) -> Document:
    steps = zip(finish.order, finish.chips_left, finish.factors, strict=True)
    described = {
        "order": finish.order,
        "names": [names[seat] for seat in finish.order],
        "probability": finish.probability,
        "steps": [
            {"name": names[seat], "stack": stacks[seat], "chips_left": chips, "probability": factor}
            for seat, chips, factor in steps
        ],
    }
    if prizes is not None:
        described["payouts"] = [prizes[finish.order.index(seat)] for seat in range(len(stacks))]
    return described


def _weigh(*, stacks: Floats, sort: str, limit: int, offset: int, **_: object) -> int:
    visited = limit if sort == "seat" else offset + limit
    return len(stacks) * min(visited, math.factorial(len(stacks)))


ORDERS = Operation(
    path="/orders",
    id="list_orders",
    summary="List finishing orders, with the factors of each probability",
    description=f"For 2 to {MAX_SEATS} players, so that any one path can be checked by hand.",
    request=OrdersRequest(),
    worksheet_request=WorksheetOrdersRequest(),
    response=OrdersResponse(),
    compute=list_orders,
    weigh=_weigh,
    example={"stacks": [50, 30, 20], "prizes": [100, 60, 0], "limit": 2},
)
