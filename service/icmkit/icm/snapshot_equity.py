"""`icm.equity`, POST /equity: each player's prize equity in one snapshot."""

import math
from collections.abc import Iterator
from typing import Any, Literal

import numpy as np

from icmkit.core.arguments import OptionalAmount, OptionalAmounts
from icmkit.core.fields import flag, text, whole_number
from icmkit.core.names import default_names
from icmkit.core.operation import operation
from icmkit.core.record_columns import RecordColumns, list_records
from icmkit.core.requests import Fields, argument, length_of
from icmkit.core.results import Note, Result, about, note
from icmkit.core.rules import MAX_PLAYERS, MAX_SEATS
from icmkit.core.worksheet import RuledRequest
from icmkit.errors import Fault
from icmkit.icm.bounties import (
    BOUNTIES,
    BOUNTY_ASSUMPTION,
    BOUNTY_CASH_SHARE,
    CASH_SHARE_ASSUMPTION,
    bounty_equity,
)
from icmkit.icm.engine import Method, place_probabilities, prize_pool, value_stacks
from icmkit.icm.envelopes import MysteryRequest
from icmkit.icm.skill import SKILL, SKILL_ASSUMPTION
from icmkit.icm.snapshots import ASSUMPTIONS, MODEL, EquityPlayer, SnapshotRequest, pool_notes
from icmkit.icm.study_record import write_record
from icmkit.jit.arrays import Floats

MAX_PLACE_CELLS = 1_000_000
PLACES_PER_WEIGHT = 5


class EquityRequest(MysteryRequest, RuledRequest, SnapshotRequest):
    """One snapshot to value."""

    places: int | None = argument(
        whole_number(0, MAX_PLAYERS),
        f"How many places, from first, to break down. Default: all for up to {MAX_SEATS} players, "
        f"else none. Players times places may be at most {MAX_PLACE_CELLS:,}.",
        default=None,
    )
    record: bool = argument(
        flag(), "Whether to add `record`, a study note to paste.", default=False
    )
    record_note: str | None = argument(
        text(1000), "A line of your own for the record.", default=None
    )
    skill: OptionalAmounts = argument(SKILL, default=None)
    bounties: OptionalAmounts = argument(BOUNTIES, default=None)
    bounty_cash_share: OptionalAmount = argument(BOUNTY_CASH_SHARE, default=None)

    by_player = ("names", "skill", "bounties")

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from super().faults_between_fields(valid, document)
        yield from place_count_faults(valid.get("places") or 0, length_of(document, "stacks"))

    def weigh(self) -> int:
        players = len(self.stacks)
        return players * (1 + min(self.places or 0, players) // PLACES_PER_WEIGHT)


def place_count_faults(places: int, players: int) -> Iterator[Fault]:
    """Yield a fault if there are too many places to break down for so many players."""
    if players * min(places, players) > MAX_PLACE_CELLS:
        detail = (
            f"Players times places may be at most {MAX_PLACE_CELLS:,}. With {players:,} "
            f"players, ask for at most {MAX_PLACE_CELLS // players:,} places."
        )
        yield Fault("too_large", detail, ("places",), limit=MAX_PLACE_CELLS // players)


def extra_place_notes(places: int, players: int) -> list[Note]:
    """Return a note if more places are asked for than there are players."""
    if places <= players:
        return []
    detail = f"There are {players:,} players, so only that many places are broken down."
    return [note("extra_places_ignored", detail, "places")]


class EquityResult(Result):
    """A valued snapshot."""

    model: Literal["malmuth-harville"] = about("The ranking model.")
    method: str = about(f"How it was computed, each exact to rounding: {', '.join(Method)}.")
    prize_pool: float = about("The sum of the prizes that these players can still win.")
    total_chips: float = about("The sum of the stacks.")
    players: list[EquityPlayer] = about("The players, in the request's order.")
    record: str | None = about("A study note to paste, if one was asked for.", default=None)


@operation(
    EquityRequest,
    path="/equity",
    id="value_snapshot",
    summary="Value every stack under the Independent Chip Model",
    description=(
        "Gives each player's chip share, prize equity and share of the pool, for 2 to "
        f"{MAX_PLAYERS:,} players. Nothing is sampled or rounded."
    ),
    example={"stacks": [50, 30, 20], "prizes": [100, 60, 0]},
    warm_ups=({"stacks": [1] * 20, "prizes": [1]},),
)
def equity(request: EquityRequest) -> EquityResult:
    """Return each player's prize equity, chip share and chance of each place.

    >>> [player.equity for player in equity(stacks=[3, 1], prizes=[70, 30]).players]
    [60.0, 40.0]
    """
    stacks, prizes, count = request.stacks, request.prizes, len(request.stacks)
    places = count * (count <= MAX_SEATS) if request.places is None else request.places
    notes = pool_notes(len(prizes), count, prizes[0]) + extra_place_notes(places, count)
    if request.record_note and not request.record:
        detail = "The note goes into the record. Set record to true to get one."
        notes.append(note("record_note_unused", detail, "record_note"))
    valuation, pool = value_stacks(stacks, prizes), prize_pool(prizes, count)
    chips = math.fsum(stacks.tolist())
    columns = _list_columns(request, valuation.equities, pool, chips, min(places, count))
    players: list[EquityPlayer] = (
        RecordColumns(EquityPlayer, columns).to_list()
        if request.record
        else list_records(EquityPlayer, columns)
    )
    has_bounties = request.bounties is not None
    return EquityResult(
        model=MODEL,
        method=valuation.method.value,
        prize_pool=pool,
        total_chips=chips,
        players=players,
        record=write_record(players, prizes, pool, request.record_note) if request.record else None,
        assumptions=[
            *ASSUMPTIONS,
            *[SKILL_ASSUMPTION] * (request.skill is not None),
            *[BOUNTY_ASSUMPTION] * has_bounties,
            *[CASH_SHARE_ASSUMPTION] * (has_bounties and request.bounty_cash_share is not None),
        ],
        notes=notes,
    )


def _list_columns(
    request: EquityRequest, equities: Floats, pool: float, chips: float, places: int
) -> dict[str, Any]:
    stacks, prizes, count = request.stacks, request.prizes, len(request.stacks)
    probabilities, place_prizes = place_probabilities(stacks, places), np.zeros(places)
    place_prizes[: len(prizes)] = prizes[:places]
    columns = {
        "name": request.names or default_names(count),
        "stack": stacks,
        "chip_share": stacks / chips,
        "equity": equities,
        "pool_share": equities / pool if pool else None,
        "place_probabilities": probabilities,
        "place_equities": probabilities * place_prizes,
    }
    if request.skill is not None:
        columns["skill_equity"] = value_stacks(stacks * request.skill, prizes).equities
    if request.bounties is not None:
        in_bounties = bounty_equity(stacks, request.bounties)
        columns |= {"bounty_equity": in_bounties, "total_equity": equities + in_bounties}
        if request.bounty_cash_share is not None:
            columns["bounty_cash"] = request.bounty_cash_share * request.bounties
    return columns
