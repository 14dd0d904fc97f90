"""POST /estimate-field"""

from dataclasses import replace

from icmkit.contract.fields import Amount, Amounts, WholeNumber
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Request
from icmkit.contract.results import Calculation, Document, list_of, number
from icmkit.contract.rules import MAX_PLAYERS, TOURNAMENT
from icmkit.jit.arrays import Floats
from icmkit.tournament.field_model import SPREAD, estimate_others

_ASSUMPTIONS = (
    "The stacks after the known ones are an estimate, not a count.",
    f"They are spread log-normally, with a deviation of {SPREAD}, and hold the missing chips.",
    "It is least accurate near a bubble or a pay jump, where the shortest stacks matter most.",
)
_CHIPS = replace(TOURNAMENT.stacks.amount, zero_remedy="Give all the chips in play.")


class EstimateFieldRequest(Request):
    """What one player can see."""

    stacks = Amounts(
        replace(TOURNAMENT.stacks, min_count=1), "The known stacks, such as one table's."
    )
    players_left = WholeNumber(2, MAX_PLAYERS, "How many are left, the known players included.")
    total_chips = Amount(_CHIPS, "All chips in play: the average stack times the players left.")


class EstimateFieldResponse(Calculation):
    """A whole field, ready for `/equity`."""

    stacks = list_of(number(), "The known stacks, then the estimates from the largest down.")


def estimate(*, stacks: Floats, players_left: int, total_chips: float) -> Document:
    """Fill in the stacks that are not known."""
    others = estimate_others(stacks, players_left, total_chips)
    return {"stacks": stacks.tolist() + others.tolist(), "assumptions": _ASSUMPTIONS, "notes": []}


ESTIMATE_FIELD = Operation(
    path="/estimate-field",
    id="estimate_field",
    summary="Estimate the stacks at the other tables",
    description="Needs only the known stacks, the number of players left and the total chips.",
    request=EstimateFieldRequest(),
    response=EstimateFieldResponse(),
    compute=estimate,
    weigh=lambda *, players_left, **_: players_left // 2,
    example={"stacks": [52000, 31000, 12000], "players_left": 6, "total_chips": 180000},
)
