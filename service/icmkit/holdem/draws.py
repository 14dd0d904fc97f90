"""POST and GET /holdem/outs"""

from collections.abc import Iterator

from icmkit.contract.fields import Choice, WholeNumber
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Request
from icmkit.contract.results import Calculation, Document, Reply, integer, list_of, nested, number
from icmkit.errors import Fault
from icmkit.holdem.draw_odds import UNSEEN, chance_of_hitting

_ASSUMPTIONS = (
    "Only your two cards and the board are seen: that leaves 47 on the flop, 46 on the turn.",
    "This is the chance of hitting an out, not of winning. Backdoor draws are not counted.",
)
_CHART_OUTS = 25


class OutsRequest(Request):
    """A draw."""

    outs = WholeNumber(0, UNSEEN["flop"], "How many cards complete the draw.")
    street = Choice(list(UNSEEN), "The last street that was dealt.")

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        if "street" in valid and valid.get("outs", 0) > (unseen := UNSEEN[valid["street"]]):
            yield Fault(
                "too_large", f"Only {unseen} cards are unseen. Give at most that.", ("outs",)
            )


class Chances(Reply):
    """The chances of hitting."""

    next_card = number("On the next card.")
    by_river = number("At least once by the river.")


class OutsResponse(Chances, Calculation):
    """The chances of hitting one draw."""


class OutsRow(Reply):
    """One number of outs."""

    outs = integer("How many cards complete the draw.")
    flop = nested(Chances, "From the flop.")
    turn = nested(Chances, "From the turn.")


class OutsChartResponse(Calculation):
    """The chances of hitting, by outs."""

    chart = list_of(nested(OutsRow), f"From 1 to {_CHART_OUTS} outs.")


def _chances(outs: int, street: str) -> Document:
    return {
        "next_card": chance_of_hitting(outs, UNSEEN[street], 1),
        "by_river": chance_of_hitting(outs, UNSEEN[street], 2 if street == "flop" else 1),
    }


def chart_outs() -> Document:
    """Tabulate every usual number of outs."""
    chart = [
        {"outs": outs} | {street: _chances(outs, street) for street in UNSEEN}
        for outs in range(1, _CHART_OUTS + 1)
    ]
    return {"chart": chart, "assumptions": _ASSUMPTIONS, "notes": []}


OUTS = Operation(
    path="/holdem/outs",
    id="count_outs",
    summary="Find the chance of hitting a draw",
    description="Exact, and not by the rule of 2 and 4.",
    request=OutsRequest(),
    response=OutsResponse(),
    compute=lambda **draw: _chances(**draw) | {"assumptions": _ASSUMPTIONS, "notes": []},
    example={"outs": 9, "street": "flop"},
)
OUTS_CHART = Operation(
    path="/holdem/outs",
    other_name="holdem/outs-chart",
    id="chart_outs",
    summary="Get the chart of outs",
    description="The chance of hitting from the flop and from the turn, for each number of outs.",
    response=OutsChartResponse(),
    compute=chart_outs,
)
