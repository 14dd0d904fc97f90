"""`icm.standings`, POST /standings: a live event's whole field, ranked and valued."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

import numpy as np

from icmkit.contract.arguments import ArrayLike, IntegersLike, PrizesLike, RowsLike
from icmkit.contract.fields import WholeNumber
from icmkit.contract.ids import Id
from icmkit.contract.operation import Operation
from icmkit.contract.prizes import Prizes
from icmkit.contract.requests import Fields, Items, Request
from icmkit.contract.results import Note, Record, Result, about, note
from icmkit.contract.rules import MAX_PLAYERS
from icmkit.errors import Fault, quoted
from icmkit.icm.engine import prize_pool, value_stacks
from icmkit.icm.snapshots import ASSUMPTIONS
from icmkit.icm.standing_players import Entrants, LivePlayers
from icmkit.jit.arrays import Floats

_MAX_FINISHES = 20
_FINISHES_PER_WEIGHT = 5


class StandingsRequest(Request):
    """An event's players and prizes."""

    players = LivePlayers("Everyone who is still in, in any order. Players who are out may stay.")
    prizes = Prizes("The whole payout table from first place down, never rising, or its tiers.")
    finish_within = Items(
        WholeNumber(1, MAX_PLAYERS, ""),
        "place",
        _MAX_FINISHES,
        "Places, such as 9 for the final table. Each adds the chance to finish there or better.",
    )
    select = Items(Id(""), "id", MAX_PLAYERS, "The ids of the players to list. Default: all.")

    def faults_between_fields(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        if "players" in valid and valid.get("select"):
            known = set(map(str, valid["players"].ids))
            for index, given in enumerate(map(str, valid["select"])):
                if given not in known:
                    detail = f"No player has the id {quoted(given)}. Select ids from 'players'."
                    yield Fault("unknown_id", detail, ("select", index))


class Standing(Record):
    """One player's place in the field. A player who is out has nulls."""

    id: str | int = about("The player's id.")
    name: str | None = about("The player's name, or null if none was given.")
    rank: int | None = about("The position by chips, from 1. Equal stacks share the better one.")
    stack: float = about("The player's chips.")
    equity: float | None = about("Model prize equity: the average prize, in the prizes' unit.")
    cash_probability: float | None = about("The chance of a prize above 0.")
    finish_within: list[float] | None = about(
        "For each place in the request's `finish_within`, the chance of that place or better."
    )


class PayJump(Record):
    """The nearest place that pays more than the next player out gets."""

    place: int = about("The place. Everyone has reached it once this many players are left.")
    amount: float = about("The prize for that place.")
    increase: float = about("How much more that is than `next_prize`.")


class StandingsResult(Result):
    """A ranked and valued field."""

    players_left: int = about("How many players have chips.")
    prize_pool: float = about("The sum of the prizes that they can still win.")
    next_prize: float = about("What the next player out gets. A lone winner gets first prize.")
    next_pay_jump: PayJump | None = about("The next rise in prize. Null if none is left.")
    players: list[Standing] = about("The players, largest stack first. Those who are out are last.")


def _weigh(*, players: Entrants, finish_within: list[int] | None, **_: object) -> int:
    return len(players.ids) * (1 + len(finish_within or ()) // _FINISHES_PER_WEIGHT)


@Operation(
    path="/standings",
    id="get_standings",
    summary="Rank and value a live event's field",
    description=(
        "Gives each player's rank, prize equity, chance to cash and chance to finish within given "
        "places, with the next prize and the next pay jump. Nothing is sampled or rounded."
    ),
    request=StandingsRequest(),
    weigh=_weigh,
    example={
        "players": [
            {"id": 7, "name": "Ann", "stack": 20},
            {"id": 8, "name": "Bo", "stack": 0},
            {"id": 9, "name": "Cy", "stack": 50},
            {"id": 10, "name": "Di", "stack": 30},
        ],
        "prizes": [100, 60],
        "finish_within": [1],
    },
)
def standings(
    *,
    players: RowsLike,
    prizes: PrizesLike,
    finish_within: IntegersLike | None = None,
    select: Sequence[str | int] | ArrayLike | None = None,
) -> StandingsResult:
    """Return the players by chips, each with a rank, an equity and a chance to cash.

    >>> field = [{"id": "a", "stack": 1}, {"id": "b", "stack": 3}, {"id": "c", "stack": 0}]
    >>> [(each.id, each.equity) for each in standings(players=field, prizes=[70, 30]).players]
    [('b', 60.0), ('a', 40.0), ('c', None)]
    """
    return _rank_field(**locals())


def _rank_field(
    *,
    players: Entrants,
    prizes: Floats,
    finish_within: list[int] | None,
    select: list[str | int] | None,
) -> StandingsResult:
    order = np.argsort(-players.stacks, kind="stable")
    left = int(np.count_nonzero(players.stacks))
    figures = _compute_columns(players.stacks[order[:left]], prizes, finish_within or [])
    listed = np.arange(len(order))
    if select is not None:
        wanted = set(map(str, select))
        listed = np.flatnonzero([str(players.ids[row]) in wanted for row in order.tolist()])
    rows, still_in = order[listed].tolist(), listed[listed < left]
    out = len(listed) - len(still_in)
    next_prize = prizes[left - 1].item() if left <= len(prizes) else 0.0
    jump = _find_pay_jump(prizes, next_prize)
    return StandingsResult(
        players_left=left,
        prize_pool=prize_pool(prizes, left),
        next_prize=next_prize,
        next_pay_jump=jump,
        players=Standing.from_columns(
            id=[players.ids[row] for row in rows],
            name=[players.names[row] for row in rows],
            stack=players.stacks[rows].tolist(),
            **{name: each[still_in].tolist() + [None] * out for name, each in figures.items()},
        ),
        assumptions=list(ASSUMPTIONS),
        notes=list(_explain_nulls(out, jump)),
    )


def _compute_columns(stacks: Floats, prizes: Floats, places: list[int]) -> dict[str, Any]:
    """Return the columns of `Standing` that are computed, for stacks from the largest down."""

    def chance_within(place: int) -> Floats:
        """Such a chance is the equity in a prize of 1 for each place down to this one."""
        return value_stacks(stacks, np.ones(place) if place else np.zeros(1)).equities

    chances = np.reshape([chance_within(place) for place in places], (len(places), len(stacks)))
    return {
        "rank": 1 + np.searchsorted(-stacks, -stacks),
        "equity": value_stacks(stacks, prizes).equities,
        "cash_probability": chance_within(int(np.count_nonzero(prizes))),
        "finish_within": chances.T,
    }


def _find_pay_jump(prizes: Floats, next_prize: float) -> PayJump | None:
    if not (place := int(np.count_nonzero(prizes > next_prize))):
        return None
    amount = prizes[place - 1].item()
    # In decimal, so that money comes out as it would on paper.
    increase = float(Decimal(repr(amount)) - Decimal(repr(next_prize)))
    return PayJump(place=place, amount=amount, increase=increase)


def _explain_nulls(players_out: int, jump: PayJump | None) -> Iterator[Note]:
    if players_out:
        detail = f"A player with no chips is out, and has no rank or equity: {players_out:,} here."
        yield note("players_out", detail, "players")
    if jump is None:
        yield note("no_pay_jump", "Every place that is left pays the same.", "prizes")
