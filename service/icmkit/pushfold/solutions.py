"""`pushfold.solve`, POST /push-fold/solve: the equilibrium of any all-in or fold spot."""

from typing import Any

from icmkit.contract.arguments import AmountLike, AmountsLike
from icmkit.contract.operation import HEAVY, Operation
from icmkit.icm.engine import value_stacks
from icmkit.jit.arrays import Floats
from icmkit.pushfold.first_call import solve_hand
from icmkit.pushfold.seats import (
    GAME_ASSUMPTIONS,
    PushFoldResult,
    convergence_notes,
    describe_seats,
    short_stack_notes,
)
from icmkit.pushfold.solver import target_exploitability
from icmkit.pushfold.table_request import TableRequest, read_table

_MAX_LIGHT_SEATS = 3


class SolveRequest(TableRequest):
    """One table, and what its chips are worth."""


def _weigh(*, stacks: Floats, other_stacks: Floats | None, **_: object) -> int:
    if len(stacks) > _MAX_LIGHT_SEATS:
        return HEAVY
    return 0 if other_stacks is None else len(other_stacks)


@Operation(
    path="/push-fold/solve",
    id="solve_push_fold",
    summary="Solve a push/fold spot",
    description=(
        "Finds a Nash equilibrium for any stacks, in chips, with a bubble factor or by full ICM, "
        "with or without bounties. The exploitability is measured on the returned strategies."
    ),
    request=SolveRequest(),
    weigh=_weigh,
    example={"stacks": [10, 10]},
)
def solve(
    *,
    stacks: AmountsLike,
    small_blind: AmountLike | None = None,
    big_blind: AmountLike = 1.0,
    ante: AmountLike = 0.0,
    big_blind_ante: AmountLike = 0.0,
    prizes: AmountsLike | None = None,
    other_stacks: AmountsLike | None = None,
    bubble_factor: AmountLike | None = None,
    bounties: AmountsLike | None = None,
    bounty_cash_share: AmountLike = 1.0,
) -> PushFoldResult:
    """Return each seat's equilibrium ranges for pushing and calling, and what the seat is worth.

    >>> small_blind, big_blind = solve(stacks=[10, 10]).seats
    >>> round(small_blind.push.share, 3), round(big_blind.calls[0].share, 3)
    (0.583, 0.374)
    """
    return _solve(**locals())


def _solve(**fields: Any) -> PushFoldResult:
    table = read_table(**fields)
    hand, payoff = table.hand, table.payoff
    play = solve_hand(hand, payoff, big_blind=table.big_blind)
    equities: list[float] = []
    if payoff.prizes is not None:
        equities = value_stacks(payoff.field, payoff.prizes).equities[: len(hand.stacks)].tolist()
    has_converged = (
        play.exploitability <= target_exploitability(len(hand.stacks)) * table.big_blind_value
    )
    return PushFoldResult(
        unit="chips" if payoff.prizes is None else "prizes",
        exploitability=play.exploitability,
        converged=has_converged,
        seats=describe_seats(hand, play, equities),
        assumptions=[*GAME_ASSUMPTIONS, *table.assumptions],
        notes=[
            *table.notes,
            *short_stack_notes(hand, play, lambda seat: ("stacks", seat)),
            *convergence_notes(has_converged),
        ],
    )
