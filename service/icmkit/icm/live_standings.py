"""`icm.standings`, POST /standings: a live event's whole field, ranked and valued."""

import math
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np

from icmkit.core.amounts import MONEY
from icmkit.core.arguments import (
    Converted,
    OptionalAmount,
    OptionalIds,
    OptionalIntegers,
    Prizes,
    RowsLike,
)
from icmkit.core.fields import flag, list_of, whole_number
from icmkit.core.ids import ID
from icmkit.core.operation import operation
from icmkit.core.prizes import PRIZES
from icmkit.core.progress import checkpoint
from icmkit.core.record_columns import list_records
from icmkit.core.requests import Fields, Request, argument
from icmkit.core.results import Note, Record, Result, about, note
from icmkit.core.rules import CHIPS, MAX_PLAYERS
from icmkit.errors import Fault, quoted
from icmkit.icm.bounties import BOUNTY_ASSUMPTION, BOUNTY_CASH_SHARE, CASH_SHARE_ASSUMPTION
from icmkit.icm.engine import prize_pool, value_stacks
from icmkit.icm.envelopes import ENVELOPES, OptionalEnvelopes, envelope_faults, mean_envelope
from icmkit.icm.finishers import Finisher, find_finishers, place_faults, prize_for
from icmkit.icm.live_field import LiveField
from icmkit.icm.snapshots import ASSUMPTIONS
from icmkit.icm.standing_players import LIVE_PLAYERS, Entrants
from icmkit.jit.arrays import Flags, Floats

_CHIPS = replace(CHIPS, zero_remedy="Give one above 0, or leave it out.")
_FIELD = ("players", "players_left", "total_chips", "top_of_list", "total_bounties")
_MAX_FINISHES = 20
_FINISHES_PER_WEIGHT = 5


class StandingsRequest(Request):
    """An event's players and prizes."""

    players: Converted[RowsLike, Entrants] = argument(
        LIVE_PLAYERS, "The players whom you know of, in any order. Those who are out may stay."
    )
    prizes: Prizes = argument(
        PRIZES, "The whole payout table from first place down, never rising, or its tiers."
    )
    players_left: int | None = argument(
        whole_number(1, MAX_PLAYERS),
        "How many are still in the event, listed or not. Default: the list is the whole field.",
        default=None,
    )
    total_chips: OptionalAmount = argument(
        _CHIPS, "All chips in play. It is needed if the list leaves players out.", default=None
    )
    top_of_list: bool = argument(
        flag(),
        "Whether a list that leaves players out holds the leaders. Give false for one table.",
        default=True,
    )
    big_blind: OptionalAmount = argument(
        _CHIPS, "In chips. It adds each stack in big blinds.", default=None
    )
    total_bounties: OptionalAmount = argument(
        MONEY, "The sum of the whole bounties on everyone left, listed or not.", default=None
    )
    envelopes: OptionalEnvelopes = argument(ENVELOPES, default=None)
    bounty_cash_share: OptionalAmount = argument(BOUNTY_CASH_SHARE, default=None)
    finish_within: OptionalIntegers = argument(
        list_of(whole_number(1, MAX_PLAYERS), "place", 0, _MAX_FINISHES),
        "Places, such as 9 for the final table. Each adds the chance to finish there or better.",
        default=None,
    )
    select: OptionalIds = argument(
        list_of(ID, "id", 0, MAX_PLAYERS),
        "The ids of the players to list. Default: all.",
        default=None,
    )

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        if "players" in valid and valid.get("select"):
            known = set(map(str, valid["players"].ids))
            for index, given in enumerate(map(str, valid["select"])):
                if given not in known:
                    detail = f"No player has the id {quoted(given)}. Select ids from 'players'."
                    yield Fault("unknown_id", detail, ("select", index))
        if all(name in valid for name in _FIELD):
            field = LiveField(*(valid[name] for name in _FIELD))
            yield from field.faults()
            yield from place_faults(field)
            yield from envelope_faults(valid, document, field.players_left)
            if "envelopes" in document and not np.isnan(field.players.bounties).all():
                detail = "The players have bounties already. Leave out those, or the envelopes."
                yield Fault("conflicting_fields", detail, ("envelopes",))

    def weigh(self) -> int:
        players = max(len(self.players.ids), self.players_left or 0)
        return players * (1 + len(self.finish_within or ()) // _FINISHES_PER_WEIGHT)


class Standing(Record):
    """One player's place in the field. One who is out or has no stack has nulls."""

    id: str | int = about("The player's id.")
    name: str | None = about("The player's name, or null if none was given.")
    rank: int | None = about("The position by chips, from 1. Equal stacks share the better one.")
    stack: float | None = about("The player's chips, or null if they are not known.")
    chip_share: float | None = about("The fraction of all chips in play.")
    equity: float | None = about("Model prize equity: the average prize, in the prizes' unit.")
    cash_probability: float | None = about("The chance of a prize above 0.")
    finish_within: list[float] | None = about(
        "For each place in the request's `finish_within`, the chance of that place or better."
    )
    big_blinds: float | None = about("The stack in big blinds. Needs `big_blind`.", default=None)
    bounty_equity: float | None = about(
        "Chip share times `total_bounties`, for a player who is still in.", default=None
    )
    total_equity: float | None = about("Prize equity plus bounty equity.", default=None)
    bounty_cash: float | None = about(
        "What knocking this player out pays at once. Needs `bounty` and `bounty_cash_share`.",
        default=None,
    )
    place: int | None = about("Where the player finished, if that is known.", default=None)
    prize: float | None = about("What that paid, if it is known, without bounties.", default=None)


class PayJump(Record):
    """The nearest place that pays more than the next player out gets."""

    place: int = about("The place. Everyone has reached it once this many players are left.")
    amount: float = about("The prize for that place.")
    increase: float = about("How much more that is than `next_prize`.")


class StandingsResult(Result):
    """A ranked and valued field."""

    players_left: int = about("How many players the valued field has, listed or not.")
    estimated_stacks: int = about("How many of their stacks are estimates.")
    total_chips: float = about("The chips of that field.")
    average_stack: float = about("Those chips divided by the players left.")
    total_bounties: float | None = about(
        "The bounties on all of their heads, if that is known.", default=None
    )
    prize_pool: float = about("The sum of the prizes that they can still win.")
    next_prize: float = about("What the next player out gets. A lone winner gets first prize.")
    next_pay_jump: PayJump | None = about("The next rise in prize. Null if none is left.")
    players: list[Standing] = about(
        "The listed players by chips, then those without a stack, then those who are out."
    )


@operation(
    StandingsRequest,
    path="/standings",
    id="get_standings",
    summary="Rank and value a live event's field",
    description=(
        "Gives each player's rank, prize equity, chance to cash and chance to finish within given "
        "places, with the next prize and the next pay jump. For a list of the leaders alone, give "
        "`players_left` and `total_chips`. Nothing is sampled or rounded."
    ),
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
def standings(request: StandingsRequest) -> StandingsResult:
    """Return the players by chips, each with a rank, an equity and a chance to cash.

    >>> field = [{"id": "a", "stack": 1}, {"id": "b", "stack": 3}, {"id": "c", "stack": 0}]
    >>> [(each.id, each.equity) for each in standings(players=field, prizes=[70, 30]).players]
    [('b', 60.0), ('a', 40.0), ('c', None)]
    """
    field = LiveField(
        request.players,
        request.players_left,
        request.total_chips,
        request.top_of_list,
        request.total_bounties,
    )
    if request.envelopes is not None:
        total = mean_envelope(request.envelopes) * field.players_left
        field = replace(field, given_bounties=total)
    prizes, left, stacks = request.prizes, field.players_left, field.listed_stacks
    bounties = field.total_bounties(request.bounty_cash_share)
    finishers = find_finishers(field, prizes)
    is_selected = np.ones(len(stacks), np.bool_)
    if request.select is not None:
        wanted = set(map(str, request.select))
        is_selected = np.array([str(each) in wanted for each in field.players.ids])
    valued = _list_valued(request, field, is_selected)
    if left == 1 and valued["id"]:
        winner = finishers[int(np.nanargmax(stacks))]
        valued |= {"place": [winner.place], "prize": [winner.prize]}
    uncounted = np.flatnonzero(np.isnan(stacks) & is_selected).tolist()
    out = np.flatnonzero((stacks == 0) & is_selected).tolist()
    out.sort(key=lambda row: finishers[row].place or math.inf)
    others = [_list_unvalued(request, row, None) for row in uncounted]
    others += [_list_unvalued(request, row, finishers[row]) for row in out]

    next_prize = prize_for(left, prizes)
    jump = _find_pay_jump(prizes, next_prize)
    assumptions = [field.describe(), *ASSUMPTIONS]
    if bounties is not None:
        assumptions += [BOUNTY_ASSUMPTION, CASH_SHARE_ASSUMPTION]
    return StandingsResult(
        players_left=left,
        estimated_stacks=len(field.estimates),
        total_chips=field.total_chips,
        average_stack=field.total_chips / left,
        total_bounties=bounties,
        prize_pool=prize_pool(prizes, left),
        next_prize=next_prize,
        next_pay_jump=jump,
        players=list_records(Standing, valued, others),
        assumptions=assumptions,
        notes=[
            *field.notes(int(np.count_nonzero(prizes))),
            *_explain_nulls(
                [finishers[row] for row in out], jump, field.has_bounties and bounties is None
            ),
        ],
    )


def _list_valued(request: StandingsRequest, field: LiveField, is_selected: Flags) -> dict[str, Any]:
    """Return the columns of the selected players who have chips, from the largest stack down."""
    every_stack, entrants, share = field.listed_stacks, field.players, request.bounty_cash_share
    rows = np.argsort(-every_stack, kind="stable")[: np.count_nonzero(every_stack > 0)]
    stacks, bounties = every_stack[rows], field.total_bounties(share)
    everyone, places = np.concatenate([stacks, field.estimates]), request.finish_within or []

    def value(amounts: Floats) -> Floats:
        checkpoint()
        return value_stacks(everyone, amounts).equities[: len(stacks)]

    def chance_within(place: int) -> Floats:
        """Such a chance is the equity in a prize of 1 for each place down to this one."""
        return value(np.ones(place) if place else np.zeros(1))

    has_ranks, chips = field.top_of_list or not field.unlisted, field.total_chips
    equities, kept = value(request.prizes), is_selected[rows]
    within = np.reshape([chance_within(place) for place in places], (len(places), len(stacks)))
    in_bounties = None if bounties is None else bounties * (stacks / chips)
    arrays = {
        "rank": 1 + np.searchsorted(-stacks, -stacks) if has_ranks else None,
        "stack": stacks,
        "chip_share": stacks / chips,
        "equity": equities,
        "cash_probability": chance_within(int(np.count_nonzero(request.prizes))),
        "finish_within": within.T,
        "big_blinds": stacks / request.big_blind if request.big_blind else None,
        "bounty_equity": in_bounties,
        "total_equity": None if in_bounties is None else equities + in_bounties,
    }
    listed = rows[kept].tolist()
    columns: dict[str, Any] = {
        "id": [entrants.ids[row] for row in listed],
        "name": [entrants.names[row] for row in listed],
    }
    if share is not None:
        cash = (share * entrants.bounties[listed]).tolist()
        columns["bounty_cash"] = [None if math.isnan(each) else each for each in cash]
    return columns | {name: None if each is None else each[kept] for name, each in arrays.items()}


def _list_unvalued(request: StandingsRequest, row: int, finisher: Finisher | None) -> Standing:
    """Return the entry of a player who is out, or without a `finisher`, of one with no stack."""
    chips = 0.0 if finisher else None
    return Standing(
        id=request.players.ids[row],
        name=request.players.names[row],
        rank=None,
        stack=chips,
        chip_share=chips,
        equity=None,
        cash_probability=None,
        finish_within=None,
        big_blinds=chips if request.big_blind else None,
        place=finisher.place if finisher else None,
        prize=finisher.prize if finisher else None,
    )


def _find_pay_jump(prizes: Floats, next_prize: float) -> PayJump | None:
    if not (place := int(np.count_nonzero(prizes > next_prize))):
        return None
    amount = prizes[place - 1].item()
    # In decimal, so that money comes out as it would on paper.
    increase = float(Decimal(repr(amount)) - Decimal(repr(next_prize)))
    return PayJump(place=place, amount=amount, increase=increase)


def _explain_nulls(
    out: list[Finisher], jump: PayJump | None, lacks_bounties: bool
) -> Iterator[Note]:
    if out:
        detail = f"A player with no chips is out, and has no rank or equity: {len(out):,} here."
        yield note("players_out", detail, "players")
    if unplaced := sum(each.place is None for each in out):
        detail = (
            f"The list does not tell where {unplaced:,} of the players who are out finished. Give "
            "each a 'place' to get their prize."
        )
        yield note("place_unknown", detail, "players")
    if lacks_bounties:
        detail = (
            "Some players' bounties are not known, so nobody has a bounty equity. Give "
            "'total_bounties', or a bounty for everyone left."
        )
        yield note("not_given", detail, "total_bounties")
    if jump is None:
        yield note("no_pay_jump", "Every place that is left pays the same.", "prizes")
