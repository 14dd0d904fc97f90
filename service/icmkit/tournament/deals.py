"""`tournament.deal`, POST /deal: ways to share the remaining prizes."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from icmkit.contract.amounts import MONEY
from icmkit.contract.arguments import AmountLike, AmountsLike, PrizesLike, TextsLike
from icmkit.contract.fields import Amount
from icmkit.contract.names import default_names
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Object, length_of
from icmkit.contract.results import Note, Record, Result, about, note
from icmkit.errors import Fault
from icmkit.icm.skill import SKILL_ASSUMPTION, Skill
from icmkit.icm.snapshots import ASSUMPTIONS, SnapshotRequest, extra_prize_notes
from icmkit.jit.arrays import Floats
from icmkit.text.wording import counted, written
from icmkit.tournament.deal_shares import Proposal, propose_deals
from icmkit.tournament.deal_table import (
    DealTable,
    table_depth_faults,
    table_faults,
    value_at_table,
    weigh_table,
)
from icmkit.tournament.look_ahead import (
    LookAhead,
    describe_look_ahead,
    look_ahead_assumption,
    look_ahead_notes,
)
from icmkit.tournament.money import CENT, UNIT, Scale, unit_faults

_ASSUMPTIONS = (
    "This is a proposal, not a transaction: it binds nobody until the players and the house agree.",
    "Nobody gets less than the lowest remaining prize, or more than first less the set-aside.",
    "The set-aside is in no amount. It goes to whoever then wins.",
    *ASSUMPTIONS,
)
_TITLES = {"icm": "ICM", "chip_chop": "chip chop", "look_ahead": "look-ahead"}
_MAX_NAMES_IN_NOTE = 10
_WEIGHT_PER_PLAYER = 10


class DealRequest(SnapshotRequest):
    """The players left, and the prizes that are not yet paid."""

    skill = Skill()
    set_aside = Amount(
        MONEY,
        "Money left to play for. It comes off first prize, and may be at most first less second.",
        default=0.0,
    )
    round_to = Amount(UNIT, "The unit that amounts are paid in, such as 0.01 or 100.", default=CENT)
    table = Object(
        DealTable(),
        "The next hand's blinds and button, which add a look-ahead deal. `stacks` must then be in "
        "seat order, clockwise.",
    )

    by_player = ("names", "skill")

    def faults_between_fields(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        if table := valid.get("table"):
            yield from table_faults(table, valid.get("stacks"), length_of(document, "stacks"))
        if "prizes" not in valid:
            return
        first, second = [*valid["prizes"][:2].tolist(), 0.0][:2]
        scale = Scale.fitting([first, second, set_aside := valid.get("set_aside", 0)])
        if scale.exact(set_aside) > (gap := scale.exact(first) - scale.exact(second)):
            detail = (
                "The set-aside comes off first prize, which may not fall below second. "
                f"Set aside at most {scale.write(gap)}."
            )
            yield Fault("too_large", detail, ("set_aside",), limit=scale.amount(gap))
        if "round_to" in valid:
            yield from unit_faults(first, valid["round_to"])


class DealPlayer(Record):
    """One player's standing."""

    name: str = about("The player's name.")
    stack: float = about("The player's chips.")
    equity: float = about("Model prize equity in what is distributed, unrounded.")


class Deal(Record):
    """One way to share the money."""

    amounts: list[float] = about("What each player is paid. They sum to `distributed`.")
    differences_from_icm: list[float] = about("Each amount less that of the ICM deal.")


class Deals(Record):
    """The deals, side by side."""

    icm: Deal = about("By model prize equity.")
    chip_chop: Deal = about("The lowest prize to each, and the rest by chips, up to first prize.")
    equal: Deal = about("The same to each.")
    skill: Deal | None = about("By prize equity with `skill`, if that was given.", default=None)
    look_ahead: Deal | None = about(
        "With `table`, by prize equity after the next hands, played all in or fold.", default=None
    )


class DealResult(Result):
    """Deals that can be paid."""

    distributed: float = about("The remaining prizes, less the set-aside.")
    set_aside: float = about("The money left to play for.")
    players: list[DealPlayer] = about("The players, in the request's order.")
    deals: Deals = about("The deals.")
    look_ahead: LookAhead | None = about("With `table`, its depth and error.", default=None)


def _weigh(*, stacks: Floats, table: Fields | None, **_: object) -> int:
    return weigh_table(len(stacks), table) if table else _WEIGHT_PER_PLAYER * len(stacks)


@Operation(
    path="/deal",
    id="propose_deals",
    summary="Share the remaining prizes by ICM, by chips and equally",
    description=(
        "The amounts can be paid: they sum exactly, stay between the lowest prize and first, and "
        "never give a larger stack less. The skill deal ranks by stack times skill instead, and "
        "the look-ahead deal counts whose blinds are coming."
    ),
    request=DealRequest(),
    weigh=_weigh,
    service_faults=table_depth_faults,
    example={"stacks": [5000, 3000, 2000], "prizes": [1000, 600, 400], "set_aside": 100},
)
def deal(
    *,
    stacks: AmountsLike,
    prizes: PrizesLike,
    names: TextsLike | None = None,
    skill: AmountsLike | None = None,
    set_aside: AmountLike = 0.0,
    round_to: AmountLike = CENT,
    table: Mapping[str, Any] | None = None,
) -> DealResult:
    """Return what each player is paid under an ICM deal, a chip chop and an equal split.

    >>> deal(stacks=[3, 1], prizes=[70, 30]).deals.icm.amounts
    [60.0, 40.0]
    """
    return _propose(**locals())


def _propose(
    *,
    stacks: Floats,
    prizes: Floats,
    names: list[str] | None,
    skill: Floats | None,
    set_aside: float,
    round_to: float,
    table: Fields | None,
) -> DealResult:
    value_ahead = partial(value_at_table, stacks, table=table) if table else None
    proposal = propose_deals(
        stacks, prizes, skill=skill, value_ahead=value_ahead, set_aside=set_aside, round_to=round_to
    )
    names = names or default_names(len(stacks))
    deals = {
        name: Deal(amounts=shares.amounts, differences_from_icm=shares.differences_from_icm)
        for name, shares in proposal.deals.items()
    }
    assumptions = [*_ASSUMPTIONS, *([] if skill is None else [SKILL_ASSUMPTION])]
    notes = [
        *extra_prize_notes(len(prizes), len(stacks)),
        *_rounding_notes(proposal, names, round_to),
    ]
    ahead = None
    if table:
        ahead = describe_look_ahead(table["look_ahead"], max(table["look_ahead"] - 1, 0))
        assumptions.append(look_ahead_assumption(ahead.depth))
        notes += look_ahead_notes(ahead, stacks, table["big_blind"], "table", "look_ahead")
    return DealResult(
        distributed=proposal.distributed,
        set_aside=set_aside,
        players=DealPlayer.from_columns(
            name=names, stack=stacks.tolist(), equity=proposal.equities.tolist()
        ),
        deals=Deals(**deals),
        look_ahead=ahead,
        assumptions=assumptions,
        notes=notes,
    )


def _rounding_notes(proposal: Proposal, names: list[str], round_to: float) -> Iterator[Note]:
    for name, deal in proposal.deals.items():
        if unround := deal.unround_players:
            who = ", ".join(names[player] for player in unround[:_MAX_NAMES_IN_NOTE])
            who = who if len(unround) <= _MAX_NAMES_IN_NOTE else counted(len(unround), "player")
            detail = (
                f"The {_TITLES.get(name, name)} deal pays {who} no multiple of "
                f"{written(round_to)}, to keep the sum exact and every amount between the "
                "lowest prize and first."
            )
            yield note("unround_amount", detail, "round_to")
    if not proposal.is_exact:
        detail = (
            "An amount needs over 15 digits, so its last is rounded. Round the prizes to cents."
        )
        yield note("too_many_digits", detail, "prizes")
