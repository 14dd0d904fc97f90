"""POST /holdem/equity"""

import math
from collections.abc import Iterator

import numpy as np

from icmkit.contract.fields import (
    Choice,
    JsonSchema,
    Seed,
    StrictField,
    WholeNumber,
    describe_list,
    read_text,
)
from icmkit.contract.operation import HEAVY, Operation
from icmkit.contract.requests import Request, read_each
from icmkit.contract.results import (
    Calculation,
    Document,
    Reply,
    integer,
    list_of,
    nested,
    note,
    number,
    word,
)
from icmkit.contract.rules import MAX_SEATS
from icmkit.errors import refusal
from icmkit.holdem.card_reader import read_cards
from icmkit.holdem.range_reader import WrittenRange
from icmkit.holdem.ranges import RangeText, range_notes
from icmkit.holdem.showdowns import (
    DEFAULT_SAMPLES,
    MAX_SAMPLES,
    MIN_AUTO_SAMPLES,
    Method,
    Showdown,
    show_down,
)
from icmkit.holdem.spots import Spot
from icmkit.text.wording import counted

_ASSUMPTIONS = (
    "Every hand is shown down for one pot, with no further betting and no side pots.",
    "A deal is as likely as the product of its hands' weights, and no card is dealt twice.",
)
_SAMPLED = "The equities are sampled. The true value is within two standard errors 95% of the time."
_MAX_CARDS_LENGTH = 300
_MIN_SAMPLES = 100
_DEALS_PER_WEIGHT = 50
_RANGE = RangeText("")


class Hands(StrictField):
    """A hand or a range for each player."""

    def read(self, value: object) -> list[WrittenRange]:
        return read_each(value, _RANGE.read, "hand", 2, MAX_SEATS)

    def describe(self) -> JsonSchema:
        return describe_list(_RANGE.describe(), 2, MAX_SEATS)


class Cards(StrictField):
    """Some distinct cards."""

    def read(self, value: object) -> tuple[int, ...]:
        return read_cards(read_text(value, _MAX_CARDS_LENGTH))

    def describe(self) -> JsonSchema:
        return {"type": "string", "maxLength": _MAX_CARDS_LENGTH}


class Board(Cards):
    """Nothing yet, or a flop, a turn or a river."""

    def read(self, value: object) -> tuple[int, ...]:
        cards = super().read(value)
        if len(cards) not in (0, 3, 4, 5):
            detail = f"The board has {counted(len(cards), 'card')}. Give 3, 4 or 5, or none."
            raise refusal("wrong_count", detail)
        return cards


class HoldemEquityRequest(Request):
    """Hands and ranges to show down."""

    hands = Hands("For each player a hand such as `AhAs`, or a range such as `QQ+,AKs,76s:0.5`.")
    board = Board("The board so far, such as `Jh7h2c`.", default=None)
    dead = Cards("Cards that are out of the deck.", default=None)
    method = Choice(
        list(map(str, Method)), "`auto` is exact wherever that is affordable.", default="auto"
    )
    samples = WholeNumber(
        _MIN_SAMPLES,
        MAX_SAMPLES,
        f"How many deals to draw, if any are. `auto` draws at least {MIN_AUTO_SAMPLES:,}.",
        default=DEFAULT_SAMPLES,
    )
    seed = Seed()


class HoldemPlayer(Reply):
    """One player's prospects."""

    equity = number("The average share of the pot.")
    win = number("The chance of winning the whole pot.")
    tie = number("The chance of sharing the pot.")
    combinations = integer("How many hands of the range the seen cards and known hands leave.")
    standard_error = number("That of `equity`, if it was sampled.", optional=True)


class HoldemEquityResponse(Calculation):
    """Each player's share of the pot."""

    method = word([Method.EXACT.value, Method.MONTE_CARLO.value], "How it was found.")
    samples = integer("How many deals were drawn, if any were.", optional=True)
    seed = integer("The seed that they were drawn with.", optional=True)
    players = list_of(nested(HoldemPlayer), "The players, in the request's order.")


def value_hands(
    *,
    hands: list[WrittenRange],
    board: tuple[int, ...] | None,
    dead: tuple[int, ...] | None,
    method: str,
    samples: int,
    seed: int,
) -> Document:
    """Show the hands down."""
    spot = Spot.check([each.weights for each in hands], board or (), dead or ())
    result = show_down(spot, method, samples, seed)
    columns = {
        "equity": result.equities.tolist(),
        "win": result.wins.tolist(),
        "tie": result.ties.tolist(),
        "combinations": list(map(len, spot.hands)),
    }
    reply: Document = {"method": Method.EXACT}
    if result.standard_errors is not None:
        columns["standard_error"] = result.standard_errors.tolist()
        reply = {"method": Method.MONTE_CARLO, "samples": result.samples, "seed": seed}
    return reply | {
        "players": [
            dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
        ],
        "assumptions": (*_ASSUMPTIONS, _SAMPLED) if result.samples else _ASSUMPTIONS,
        "notes": list(_notes(hands, result, method, samples)),
    }


def _notes(
    hands: list[WrittenRange], result: Showdown, method: str, samples: int
) -> Iterator[Document]:
    for player, given in enumerate(hands):
        yield from range_notes(given, "hands", player)
    if method == Method.MONTE_CARLO and not result.samples:
        yield note("exact_instead", "The board is complete, so nothing was sampled.", "method")
    if result.samples and result.samples < samples:
        detail = f"The ranges clash so often that the limit on work gave {result.samples:,} deals."
        yield note("fewer_samples", detail, "samples")


def _weigh(
    *, hands: list[WrittenRange], method: str, samples: int, dead: object, **_: object
) -> int:
    deals = math.prod(int(np.count_nonzero(each.weights)) for each in hands)
    if method == Method.MONTE_CARLO:
        return samples // _DEALS_PER_WEIGHT if deals == 1 else HEAVY
    return deals // _DEALS_PER_WEIGHT if deals == 1 or (len(hands) == 2 and not dead) else HEAVY


HOLDEM_EQUITY = Operation(
    path="/holdem/equity",
    id="value_hands",
    summary="Find the equity of hands and ranges",
    description=(
        "Exact for known hands, for any heads-up spot without dead cards, and wherever else that "
        "is affordable. Otherwise it samples, and reports the standard error."
    ),
    request=HoldemEquityRequest(),
    response=HoldemEquityResponse(),
    compute=value_hands,
    weigh=_weigh,
    example={"hands": ["AhKh", "QQ+,AKs,76s:0.5"], "board": "Jh7h2c"},
    warm_ups=(
        {"hands": ["AA", "15%"]},
        {"hands": ["AhAs", "KdKc", "7h6h"]},
        {"hands": ["AA", "KK"], "method": "monte-carlo", "samples": _MIN_SAMPLES},
    ),
)
