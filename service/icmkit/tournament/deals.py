"""`tournament.deal`, POST /deal: ways to share the remaining prizes."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from icmkit.core.amounts import MAX_AMOUNT
from icmkit.core.arguments import Amount, AmountLike, AmountsLike, Converted, OptionalAmounts
from icmkit.core.names import default_names
from icmkit.core.operation import operation
from icmkit.core.requests import Fields, argument, length_of, nested
from icmkit.core.results import Record, Result, about, as_list
from icmkit.errors import Fault
from icmkit.icm.bounties import BOUNTIES, BOUNTY_ASSUMPTION, BOUNTY_CASH_SHARE, bounty_equity
from icmkit.icm.envelopes import MysteryRequest
from icmkit.icm.skill import SKILL, SKILL_ASSUMPTION
from icmkit.icm.snapshots import ASSUMPTIONS, SnapshotRequest, extra_prize_notes
from icmkit.jit.arrays import Floats
from icmkit.preflop.ahead.depths import (
    LookAhead,
    depth_faults,
    look_ahead_assumption,
    look_ahead_notes,
)
from icmkit.preflop.ahead.work import find_max_service_depth, predict_memory, weigh_look_ahead
from icmkit.tournament.deal_notes import DealNote, rounding_notes
from icmkit.tournament.deal_shares import DealName, propose_deals
from icmkit.tournament.deal_table import DealTable, table_faults, value_at_table
from icmkit.tournament.money import CENT, UNIT, unit_faults
from icmkit.tournament.set_asides import SET_ASIDE, by_place, set_aside_faults

_TERMS = (
    "This is a proposal, not a transaction: it binds nobody until the players and the house agree.",
    "Nobody gets less than the lowest remaining prize, or more from the prizes than first less its "
    "set-aside.",
    "The set-aside is in no amount. It goes to whoever then takes the places that it came from.",
)
_BOUNTY_TERMS = (
    "Every bounty still on a head is paid out whole and is in the amounts, so none is left to win. "
    "Bounty cash that was won earlier is not."
)
_WEIGHT_PER_PLAYER = 10


class DealRequest(MysteryRequest, SnapshotRequest):
    """The players left, and the prizes that are not yet paid."""

    skill: OptionalAmounts = argument(SKILL, default=None)
    bounties: OptionalAmounts = argument(BOUNTIES, default=None)
    bounty_cash_share: Amount = argument(BOUNTY_CASH_SHARE, default=1.0)
    set_aside: Converted[AmountLike | AmountsLike, Floats | float] = argument(
        SET_ASIDE, default=0.0
    )
    round_to: Amount = argument(
        UNIT, "The unit that amounts are paid in, such as 0.01 or 100.", default=CENT
    )
    table: Converted[Mapping[str, Any] | None, DealTable | None] = argument(
        nested(DealTable),
        "The next hand's blinds and button, which add a look-ahead deal. `stacks` must then be in "
        "seat order, clockwise.",
        default=None,
    )

    by_player = ("names", "skill", "bounties")

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from super().faults_between_fields(valid, document)
        players, bounties = length_of(document, "stacks"), valid.get("bounties")
        envelopes = valid.get("envelopes")
        if envelopes is not None and len(envelopes) > players:
            detail = (
                f"A deal pays out one envelope for each of its {players:,} players, and there are "
                f"{len(envelopes):,}. Let those that were won be drawn first."
            )
            yield Fault("wrong_count", detail, ("envelopes",))
        bounties = bounties if envelopes is None else envelopes
        if table := valid.get("table"):
            yield from table_faults(table, valid.get("stacks"), players)
        if "prizes" not in valid:
            return
        yield from set_aside_faults(valid.get("set_aside", 0.0), valid["prizes"], players)
        most = valid["prizes"][0] + (0 if bounties is None else bounties.sum())
        if most > MAX_AMOUNT:
            detail = f"With first prize these come to over {MAX_AMOUNT:,.0f}. Use a larger unit."
            yield Fault("too_large", detail, ("bounties",))
        elif "round_to" in valid:
            yield from unit_faults(most, valid["round_to"])

    def weigh(self) -> int:
        if self.table:
            return weigh_look_ahead(self.table.later_hands, len(self.stacks), 0, overcalls=True)
        return _WEIGHT_PER_PLAYER * len(self.stacks)

    def predict_memory(self) -> int:
        if self.table:
            return predict_memory(self.table.later_hands, len(self.stacks), 0)
        return super().predict_memory()

    def service_faults(self) -> Iterator[Fault]:
        if self.table:
            limit = 1 + find_max_service_depth(len(self.stacks), 0, overcalls=True)
            yield from depth_faults(self.table.look_ahead, limit, "table", "look_ahead")


class DealPlayer(Record):
    """One player's standing."""

    name: str = about("The player's name.")
    stack: float = about("The player's chips.")
    equity: float = about("Model prize equity in what is distributed, unrounded.")
    bounty_equity: float | None = about(
        "Chip share times all `bounties`, if they were given, unrounded.", default=None
    )


class Deal(Record):
    """One way to share the money."""

    amounts: list[float] = about(
        "What each player is paid, with any bounties. They sum to `distributed`."
    )
    differences_from_icm: list[float] = about("Each amount less that of the ICM deal.")
    assumptions: list[str] = about("Those of the result's assumptions that concern this deal.")


class Deals(Record):
    """The deals, side by side."""

    icm: Deal = about("By model prize equity, and any bounties by chips.")
    chip_chop: Deal = about("The lowest prize to each, and the rest by chips, up to first prize.")
    equal: Deal = about("The same to each.")
    skill: Deal | None = about("By prize equity with `skill`, if that was given.", default=None)
    look_ahead: Deal | None = about(
        "With `table`, by prize equity after the next hands, played all in or fold.", default=None
    )


class DealResult(Result):
    """Deals that can be paid."""

    notes: list[DealNote] = about(  # type: ignore[assignment]
        "Remarks on this input. One that concerns a single deal names it in `deal`."
    )
    distributed: float = about("The remaining prizes and any bounties, less the set-aside.")
    set_aside: float = about("The money left to play for, in all.")
    set_aside_by_place: list[float] = about("The same by place, from first.")
    bounty_pool: float | None = about("The sum of `bounties`, if they were given.", default=None)
    players: list[DealPlayer] = about("The players, in the request's order.")
    deals: Deals = about("The deals.")
    look_ahead: LookAhead | None = about("With `table`, its depth.", default=None)


@operation(
    DealRequest,
    path="/deal",
    id="propose_deals",
    summary="Share the remaining prizes by ICM, by chips and equally",
    description=(
        "The amounts can be paid: they sum exactly, stay between the lowest prize and first plus "
        "any bounties, and never give a larger stack less. The skill deal ranks by stack times "
        "skill instead, and the look-ahead deal counts whose blinds are coming."
    ),
    example={"stacks": [5000, 3000, 2000], "prizes": [1000, 600, 400], "set_aside": 100},
)
def deal(request: DealRequest) -> DealResult:
    """Return what each player is paid under an ICM deal, a chip chop and an equal split.

    >>> deal(stacks=[3, 1], prizes=[70, 30]).deals.icm.amounts
    [60.0, 40.0]
    """
    stacks, prizes, bounties = request.stacks, request.prizes, request.bounties
    table, set_aside = request.table, by_place(request.set_aside)
    value_ahead = None
    if table:
        value_ahead = partial(value_at_table, table, stacks, bounties, request.bounty_cash_share)
    proposal = propose_deals(
        stacks,
        prizes,
        skill=request.skill,
        # Only the sum counts here, and that of the envelopes' mean would not be exact.
        bounties=bounties if request.envelopes is None else request.envelopes,
        value_ahead=value_ahead,
        set_aside=set_aside,
        round_to=request.round_to,
    )
    names = request.names or default_names(len(stacks))
    in_bounties = None if bounties is None else bounty_equity(stacks, bounties)
    terms, model = list(_TERMS), list(ASSUMPTIONS)
    if bounties is not None:
        terms.append(_BOUNTY_TERMS)
        model.append(BOUNTY_ASSUMPTION)
    assumed: dict[DealName, list[str]] = {"icm": model, "skill": [*model, SKILL_ASSUMPTION]}
    notes = [DealNote.of(each) for each in extra_prize_notes(len(prizes), len(stacks))]
    for name, shares in proposal.deals.items():
        notes += rounding_notes(name, shares, names, stacks, request.round_to)
    ahead = None
    if table:
        ahead = LookAhead(depth=table.look_ahead)
        assumed["look_ahead"] = [*model, look_ahead_assumption(ahead.depth)]
        remarks = look_ahead_notes(stacks, table.big_blind)
        notes += [DealNote.of(each, "look_ahead") for each in remarks]
    deals = {
        name: Deal(
            amounts=shares.amounts,
            differences_from_icm=shares.differences_from_icm,
            assumptions=[*terms, *assumed.get(name, [])],
        )
        for name, shares in proposal.deals.items()
    }
    return DealResult(
        distributed=proposal.distributed,
        set_aside=proposal.set_aside,
        set_aside_by_place=set_aside,
        bounty_pool=None if bounties is None else proposal.bounty_pool,
        players=[
            DealPlayer(name=name, stack=stack, equity=equity, bounty_equity=bounty)
            for name, stack, equity, bounty in zip(
                names,
                stacks.tolist(),
                proposal.equities.tolist(),
                as_list(in_bounties, len(names)),
                strict=True,
            )
        ],
        deals=Deals(
            icm=deals["icm"],
            chip_chop=deals["chip_chop"],
            equal=deals["equal"],
            skill=deals.get("skill"),
            look_ahead=deals.get("look_ahead"),
        ),
        look_ahead=ahead,
        assumptions=list({each: None for one in deals.values() for each in one.assumptions}),
        notes=notes,
    )
