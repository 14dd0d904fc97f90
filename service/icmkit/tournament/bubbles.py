"""`tournament.bubble_factors`, POST /bubble-factors: each all-in's risk against its reward."""

from collections.abc import Iterator

from icmkit.core.arguments import Amount, OptionalAmounts, OptionalIntegers
from icmkit.core.fields import distinct_list, whole_number
from icmkit.core.names import default_names
from icmkit.core.operation import operation
from icmkit.core.requests import Fields, argument, index_faults, length_of
from icmkit.core.results import Result, about, note
from icmkit.core.rules import MAX_PLAYERS, MAX_SEATS
from icmkit.errors import Fault
from icmkit.icm.bounties import BOUNTIES, BOUNTY_CASH_SHARE, knockout_assumptions
from icmkit.icm.envelopes import MysteryRequest
from icmkit.icm.snapshots import ASSUMPTIONS, SnapshotRequest, extra_prize_notes
from icmkit.tournament.risk import bubble_factor_matrix

_ASSUMPTIONS = (
    "Each all-in is for the shorter of the two stacks, with no blinds in the pot and no tie.",
    *ASSUMPTIONS,
)
_WEIGHT_PER_PLAYER = 2


class BubbleFactorsRequest(MysteryRequest, SnapshotRequest):
    """A field, and the table in it to study."""

    seats: OptionalIntegers = argument(
        distinct_list(whole_number(0, MAX_PLAYERS - 1), "duplicate_seat", MAX_SEATS),
        f"The players at one table, by index. Needed in a field of over {MAX_SEATS}. Default: all.",
        default=None,
    )
    bounties: OptionalAmounts = argument(BOUNTIES, default=None)
    bounty_cash_share: Amount = argument(BOUNTY_CASH_SHARE, default=1.0)

    by_player = ("names", "bounties")

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from super().faults_between_fields(valid, document)
        players = length_of(document, "stacks")
        if players > MAX_SEATS and "seats" not in document:
            detail = f"Add 'seats': the indexes of up to {MAX_SEATS} of the {players:,} players."
            yield Fault("required", detail, ("seats",))
        for position, seat in enumerate(valid.get("seats") or ()):
            yield from index_faults(seat, players, "seats", position)

    def weigh(self) -> int:
        return _WEIGHT_PER_PLAYER * len(self.stacks)


class BubbleFactorsResult(Result):
    """Matrices as [hero][villain], in the order of `seats`, with null on the diagonal."""

    seats: list[int] = about("The players in the matrices, by index.")
    names: list[str] = about("Their names.")
    bubble_factors: list[list[float | None]] = about(
        "Equity lost by losing an all-in, over equity gained by winning it, with any bounties."
    )
    required_equity: list[list[float | None]] = about(
        "The chance of winning at which that all-in breaks even."
    )
    risk_premium: list[list[float | None]] = about("Required equity less one half.")


@operation(
    BubbleFactorsRequest,
    path="/bubble-factors",
    id="tabulate_bubble_factors",
    summary="Weigh each all-in's risk against its reward",
    description="Gives the full matrix for one table, which may sit in a field of any size.",
    example={"stacks": [4000, 3500, 1500, 1000], "prizes": [50, 30, 20]},
)
def bubble_factors(request: BubbleFactorsRequest) -> BubbleFactorsResult:
    """Return the bubble factor and required equity of an all-in between each two seats.

    >>> bubble_factors(stacks=[1, 1, 1], prizes=[300, 300]).bubble_factors[0]
    [None, 2.0, 2.0]
    """
    stacks, prizes, bounties = request.stacks, request.prizes, request.bounties
    seats = request.seats or list(range(len(stacks)))
    factors = bubble_factor_matrix(stacks, prizes, seats, bounties, request.bounty_cash_share)
    notes = extra_prize_notes(len(prizes), len(stacks))
    if undefined := sum(row.count(None) - 1 for row in factors):
        detail = (
            f"In {undefined} of the pairs the hero can gain or lose nothing, or so little that "
            "rounding hides it. Those values are null."
        )
        notes.append(note("bubble_factor_undefined", detail, "prizes"))
    required = [[None if each is None else each / (1 + each) for each in row] for row in factors]
    names = request.names or default_names(max(seats) + 1)
    return BubbleFactorsResult(
        seats=seats,
        names=[names[seat] for seat in seats],
        bubble_factors=factors,
        required_equity=required,
        risk_premium=[[None if each is None else each - 0.5 for each in row] for row in required],
        assumptions=[*_ASSUMPTIONS, *knockout_assumptions(bounties)],
        notes=notes,
    )
