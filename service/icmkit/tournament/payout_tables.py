"""`tournament.payouts`, POST /payouts: a payout table for a prize pool."""

from collections.abc import Iterator

from icmkit.core.operation import operation
from icmkit.core.results import Note, Result, about, note
from icmkit.core.wording import counted, ordinal, written
from icmkit.tournament.payout_constraints import PayoutsRequest, usual_paid_places
from icmkit.tournament.payout_curve import PayoutTier, build_payouts, list_tiers

_ASSUMPTIONS = (
    "The pool is what is paid out, after fees, bounties and any other deduction.",
    "The defaults follow common practice, not a rule: about 15% paid, on a power curve.",
)
_SATELLITE_ASSUMPTION = (
    "Every seat is worth the same, and what buys no seat goes to the next place."
)


class PayoutsResult(Result):
    """A payout table that sums to the pool."""

    prizes: list[float] = about("The prize for each paid place, from first down.")
    tiers: list[PayoutTier] = about("The same table, as it would be posted.")
    prize_pool: float = about("The sum of the prizes.")
    overlay: float = about("What the house adds to meet `guarantee`.")
    rake: float | None = about("With `buy_in`, what the house keeps of the entries.", default=None)
    seats: int | None = about("In a satellite, how many places win a seat.", default=None)


@operation(
    PayoutsRequest,
    path="/payouts",
    id="build_payouts",
    summary="Build a payout table",
    description=(
        "Gives round amounts that never rise, keep to the minimum and sum exactly to the pool, in "
        "tiers that grow unless the constraints flatten the table. While the same places are paid, "
        "another entry lowers no prize. Constraints that cannot all be met are refused."
    ),
    example={"prize_pool": 4500, "entrants": 45},
)
def payouts(request: PayoutsRequest) -> PayoutsResult:
    """Return a payout table of round amounts that sums exactly to the pool.

    >>> payouts(prize_pool=900, entrants=9).prizes
    [450.0, 270.0, 180.0]
    """
    scale, seats, notes = request.scale, None, []
    pool, collected = scale.exact(request.pool), scale.exact(request.collected)
    if request.seat_value:
        seats, cash = divmod(pool, scale.exact(request.seat_value))
        prizes = [request.seat_value] * seats + [scale.amount(cash)] * bool(cash)
        tiers, assumptions = list_tiers(prizes), [_ASSUMPTIONS[0], _SATELLITE_ASSUMPTION]
    else:
        prizes, tiers, unround = build_payouts(request.constraints)
        fit = f"Tiers after the final table fit tables of {request.table_size}."
        assumptions, notes = [*_ASSUMPTIONS, fit], list(_explain(request, len(prizes), unround))
    paid_in = scale.exact(request.buy_in or 0) * request.entrants
    return PayoutsResult(
        prizes=prizes,
        tiers=tiers,
        prize_pool=request.pool,
        overlay=scale.amount(pool - collected),
        rake=scale.amount(paid_in - collected) if paid_in else None,
        seats=seats,
        assumptions=assumptions,
        notes=notes,
    )


def _explain(request: PayoutsRequest, paid: int, unround: list[int]) -> Iterator[Note]:
    if request.paid_places is None and paid != (usual := usual_paid_places(request.entrants)):
        detail = f"To fit the amounts, the table pays {counted(paid, 'place')}, not {usual:,}."
        yield note("paid_places_adjusted", detail, "paid_places")
    if unround:
        kept = "first prize and the sum" if request.first_prize else "the sum"
        which = (
            " and ".join(map(ordinal, unround)) if len(unround) <= 2 else f"{len(unround):,} places"
        )
        unit = written(request.round_to)
        detail = f"To keep {kept} exact, no multiple of {unit} is paid for {which}."
        yield note("unround_amount", detail, "round_to")
