"""POST /equity"""

import math
from collections.abc import Iterator

import numpy as np

from icmkit.contract.fields import Amounts, Flag, Text, WholeNumber
from icmkit.contract.names import default_names
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, length_of
from icmkit.contract.results import (
    Calculation,
    Document,
    Reply,
    list_of,
    nested,
    note,
    number,
    text,
    word,
)
from icmkit.contract.rules import MAX_PLAYERS, MAX_SEATS, WORKSHEET
from icmkit.errors import Fault
from icmkit.icm.bounties import bounty_equity
from icmkit.icm.engine import Method, place_probabilities, prize_pool, value_stacks
from icmkit.icm.skill import (
    BOUNTY_ASSUMPTION,
    SKILL_ASSUMPTION,
    Bounties,
    Skill,
)
from icmkit.icm.snapshots import (
    ASSUMPTIONS,
    MODEL,
    PRIZES,
    STACKS,
    Rules,
    SnapshotRequest,
    pool_notes,
    pool_shares,
)
from icmkit.icm.study_record import write_record
from icmkit.jit.arrays import Floats

MAX_PLACE_CELLS = 1_000_000
_PLACES_PER_WEIGHT = 5


class EquityRequest(SnapshotRequest):
    """One snapshot to value."""

    rules = Rules()
    places = WholeNumber(
        0,
        MAX_PLAYERS,
        f"How many places, from first, to break down. Default: all for up to {MAX_SEATS} players, "
        f"else none. Players times places may be at most {MAX_PLACE_CELLS:,}.",
        default=None,
    )
    record = Flag("Whether to add `record`, a study note to paste.", default=False)
    record_note = Text(1000, "A line of your own for the record.", default=None)
    skill = Skill()
    bounties = Bounties()

    by_player = ("names", "skill", "bounties")

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        players = length_of(document, "stacks")
        if players * min(valid.get("places") or 0, players) > MAX_PLACE_CELLS:
            detail = (
                f"Players times places may be at most {MAX_PLACE_CELLS:,}. With {players:,} "
                f"players, ask for at most {MAX_PLACE_CELLS // players:,} places."
            )
            yield Fault("too_large", detail, ("places",))


class WorksheetEquityRequest(EquityRequest):
    stacks = Amounts(WORKSHEET.stacks, STACKS)
    prizes = Amounts(WORKSHEET.prizes, PRIZES)


class EquityPlayer(Reply):
    """One player's standing."""

    name = text("The player's name.")
    stack = number("The player's chips.")
    chip_share = number("The fraction of all chips, which is also the chance of first place.")
    equity = number("Model prize equity: the average prize, in the prizes' unit.")
    pool_share = number("Equity as a fraction of the pool. Null if the pool is 0.", nullable=True)
    place_probabilities = list_of(
        number(), "The chance of each place asked for, from first, to within about 1e-13."
    )
    place_equities = list_of(number(), "Each of those places' chance times its prize.")
    skill_equity = number("Prize equity with `skill`, if that was given.", optional=True)
    bounty_equity = number("Chip share times all `bounties`, if they were given.", optional=True)
    total_equity = number("Plain prize equity plus bounty equity.", optional=True)


class EquityResponse(Calculation):
    """A valued snapshot."""

    model = word([MODEL], "The ranking model.")
    method = text(f"How it was computed, each exact to rounding: {', '.join(Method)}.")
    prize_pool = number("The sum of the prizes that these players can still win.")
    total_chips = number("The sum of the stacks.")
    players = list_of(nested(EquityPlayer), "The players, in the request's order.")
    record = text("A study note to paste, if one was asked for.", optional=True)


def value_snapshot(
    *,
    stacks: Floats,
    prizes: Floats,
    names: list[str] | None,
    places: int | None,
    record: bool,
    record_note: str | None,
    skill: Floats | None,
    bounties: Floats | None,
) -> Document:
    """Value each stack, and break the first places down."""
    count, listed_stacks = len(stacks), stacks.tolist()
    notes = pool_notes(len(prizes), count, prizes[0])
    if places is None:
        places = count if count <= MAX_SEATS else 0
    elif places > count:
        places = count
        detail = f"There are {count:,} players, so only that many places are broken down."
        notes.append(note("extra_places_ignored", detail, "places"))
    if record_note and not record:
        detail = "The note goes into the record. Set record to true to get one."
        notes.append(note("record_note_unused", detail, "record_note"))

    valuation = value_stacks(stacks, prizes)
    equities, pool, chips = (
        valuation.equities.tolist(),
        prize_pool(prizes, count),
        math.fsum(listed_stacks),
    )
    probabilities = place_probabilities(stacks, places)
    place_prizes = np.zeros(places)
    place_prizes[: len(prizes)] = prizes[:places]
    players = [
        {
            "name": name,
            "stack": stack,
            "chip_share": stack / chips,
            "equity": equity,
            "pool_share": pool_share,
            "place_probabilities": chances,
            "place_equities": contributions,
        }
        for name, stack, equity, pool_share, chances, contributions in zip(
            names or default_names(count),
            listed_stacks,
            equities,
            pool_shares(equities, pool),
            probabilities.tolist(),
            (probabilities * place_prizes).tolist(),
            strict=True,
        )
    ]
    assumptions = list(ASSUMPTIONS)
    if skill is not None:
        _add_column(players, "skill_equity", value_stacks(stacks * skill, prizes).equities)
        assumptions.append(SKILL_ASSUMPTION)
    if bounties is not None:
        in_bounties = bounty_equity(stacks, bounties)
        _add_column(players, "bounty_equity", in_bounties)
        _add_column(players, "total_equity", valuation.equities + in_bounties)
        assumptions.append(BOUNTY_ASSUMPTION)
    return {
        "model": MODEL,
        "method": valuation.method,
        "prize_pool": pool,
        "total_chips": chips,
        "players": players,
        **({"record": write_record(players, prizes, pool, record_note)} if record else {}),
        "assumptions": assumptions,
        "notes": notes,
    }


def _add_column(players: list[Document], name: str, values: Floats) -> None:
    for player, value in zip(players, values.tolist(), strict=True):
        player[name] = value


def _weigh(*, stacks: Floats, places: int | None, **_: object) -> int:
    return len(stacks) * (1 + min(places or 0, len(stacks)) // _PLACES_PER_WEIGHT)


EQUITY = Operation(
    path="/equity",
    id="value_snapshot",
    summary="Value every stack under the Independent Chip Model",
    description=(
        "Gives each player's chip share, prize equity and share of the pool, for 2 to "
        f"{MAX_PLAYERS:,} players. Nothing is sampled or rounded."
    ),
    request=EquityRequest(),
    worksheet_request=WorksheetEquityRequest(),
    response=EquityResponse(),
    compute=value_snapshot,
    weigh=_weigh,
    example={"stacks": [50, 30, 20], "prizes": [100, 60, 0]},
)
