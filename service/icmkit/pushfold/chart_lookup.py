"""POST /push-fold/chart and GET /push-fold/charts"""

from typing import Any

from icmkit.contract.amounts import AmountRule
from icmkit.contract.fields import Amount, JsonSchema, WholeChoice
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Request
from icmkit.contract.results import (
    Calculation,
    Document,
    Reply,
    integer,
    list_of,
    nested,
    number,
    text,
)
from icmkit.errors import refusal
from icmkit.holdem.ranges import RangeSummary, summarise_range
from icmkit.pushfold.chart_store import BIG_BLIND_ANTES, CHARTS, STACKS, TABLE_SIZES, Chart
from icmkit.pushfold.seats import (
    GAME_ASSUMPTIONS,
    PushFoldResponse,
    describe_seats,
    short_stack_notes,
)
from icmkit.pushfold.solver import target_exploitability
from icmkit.pushfold.table import positions

_ASSUMPTIONS = (
    "All stacks are equal before posting, and chips count at face value: no ICM and no bounties.",
    *GAME_ASSUMPTIONS,
)


class ChartStack(Amount):
    """A stack that has a chart."""

    def read(self, value: object) -> float:
        if (stack := super().read(value)) not in STACKS:
            detail = (
                f"There is no chart for {stack:g}. Give 1, 1.5, … or 20, or solve the spot itself."
            )
            raise refusal("unknown_choice", detail)
        return stack

    def describe(self) -> JsonSchema:
        number, spelt = super().describe()["anyOf"]
        return {
            "anyOf": [
                number | {"minimum": STACKS[0], "maximum": STACKS[-1], "multipleOf": 0.5},
                spelt,
            ]
        }


class ChartRequest(Request):
    """Which chart."""

    table_size = WholeChoice(TABLE_SIZES, "How many are dealt in.")
    big_blind_ante = WholeChoice(BIG_BLIND_ANTES, "In big blinds.", default=0)
    stack = ChartStack(AmountRule(example="7.5"), "Everyone's big blinds: 1, 1.5, … 20.")


class ChartCalls(RangeSummary):
    """The hands that call one earlier seat."""

    against = integer("The index of the seat that pushed.")


class ChartSeat(Reply):
    """One seat's ranges, as text."""

    position = text("The seat's name.")
    push = nested(
        RangeSummary, "The hands that push first in. Null for the big blind.", nullable=True
    )
    calls = list_of(nested(ChartCalls), "The hands that call, against each earlier seat.")


class ChartSummary(Reply):
    """One chart."""

    table_size = integer("How many are dealt in.")
    big_blind_ante = integer("In big blinds.")
    stack = number("Everyone's big blinds.")
    seats = list_of(nested(ChartSeat), "The seats, in order of action.")


class ChartsResponse(Calculation):
    """Every chart."""

    charts = list_of(nested(ChartSummary), "By table size, then ante, then stack.")


def look_up(**which: Any) -> Document:
    """Return one chart, with each hand's gain."""
    chart = Chart(**which)
    play = chart.look_up()
    return {
        "unit": "chips",
        "exploitability": play.exploitability,
        "converged": play.exploitability <= target_exploitability(chart.table_size),
        "seats": describe_seats(chart.hand, play),
        "assumptions": _ASSUMPTIONS,
        "notes": list(short_stack_notes(chart.hand, play, lambda _: ("stack",))),
    }


def list_charts() -> Document:
    """Return every chart, as text."""
    charts = [chart._asdict() | {"seats": _summarise(chart)} for chart in CHARTS]
    return {"charts": charts, "assumptions": _ASSUMPTIONS, "notes": []}


def _summarise(chart: Chart) -> list[Document]:
    ranges = {decision: summarise_range(each) for decision, each in chart.frequencies.items()}
    return [
        {
            "position": position,
            "push": ranges.get((seat, seat)),
            "calls": [{"against": pusher} | ranges[pusher, seat] for pusher in range(seat)],
        }
        for seat, position in enumerate(positions(chart.table_size))
    ]


CHART = Operation(
    path="/push-fold/chart",
    id="get_push_fold_chart",
    summary="Look up a push/fold chart",
    description="The reply is that of `/push-fold/solve` for equal stacks, solved beforehand.",
    request=ChartRequest(),
    response=PushFoldResponse(),
    compute=look_up,
    example={"table_size": 2, "stack": 7.5},
)
ALL_CHARTS = Operation(
    path="/push-fold/charts",
    id="list_push_fold_charts",
    summary="Get every push/fold chart",
    description="Two, six and nine seats, with and without an ante, from 1 to 20 big blinds.",
    response=ChartsResponse(),
    compute=list_charts,
)
