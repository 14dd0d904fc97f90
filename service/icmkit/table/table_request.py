"""A real table in a request: its stacks, its forced bets, and what its chips are worth."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from icmkit.core.amounts import AmountRule
from icmkit.core.arguments import Amount, OptionalAmount, OptionalAmounts, OptionalPrizes
from icmkit.core.requests import Fields, argument, length_of
from icmkit.core.results import Note, note
from icmkit.core.rules import MAX_PLAYERS, MAX_SEATS, stack_list
from icmkit.errors import Fault
from icmkit.icm.bounties import BOUNTIES, BOUNTY_CASH_SHARE, knockout_assumptions
from icmkit.icm.envelopes import MysteryRequest
from icmkit.icm.snapshots import BUST_ASSUMPTION, ICM_PRIZES, RANKING_ASSUMPTION, extra_prize_notes
from icmkit.jit.arrays import Floats
from icmkit.table.blinds import BlindsRequest, ForcedBets, blind_faults
from icmkit.table.payoffs import Payoff
from icmkit.table.positions import post_blinds
from icmkit.table.pots import Hand

BUBBLE_ASSUMPTION = (
    "From the stack before posting, each chip lost weighs the bubble factor and each chip won 1."
)
_SAME_BOUNTY_ASSUMPTION = "The players at other tables have the same bounty as those at this one."

_NO_CHIPS = "Leave out a player who has no chips."
SEAT_STACKS = stack_list(_NO_CHIPS, max_count=MAX_SEATS)
_FACTOR = AmountRule(0.01, 1000, False, "Give 1 for plain chips.", noun="factor", example="1.5")
_DEEP_STACK_BIG_BLINDS = 200


class TableRequest(MysteryRequest, BlindsRequest):
    """A table's forced bets, and what its chips are worth. Each subclass declares its `stacks`."""

    prizes: OptionalPrizes = argument(ICM_PRIZES, default=None)
    other_stacks: OptionalAmounts = argument(
        stack_list(_NO_CHIPS, 0, MAX_PLAYERS - 2),
        "With `prizes`, the stacks at the other tables.",
        default=None,
    )
    bubble_factor: OptionalAmount = argument(
        _FACTOR, "What a chip lost weighs against a chip won. Default: 1.", default=None
    )
    bounties: OptionalAmounts = argument(
        BOUNTIES,
        "The whole bounty on each head, in the reply's `unit`: for `stacks`, and then for "
        "`other_stacks`, of whose bounties only the total matters.",
        default=None,
    )
    bounty_cash_share: Amount = argument(BOUNTY_CASH_SHARE, default=1.0)

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from super().faults_between_fields(valid, document)
        seats, others, bounties = (
            length_of(document, name) for name in ("stacks", "other_stacks", "bounties")
        )
        if "prizes" in document and valid.get("bubble_factor") not in (None, 1):
            detail = (
                "The prizes already give each pair its own bubble factor. Leave one of the two out."
            )
            yield Fault("conflicting_fields", detail, ("bubble_factor",))
        if others and "prizes" not in document:
            yield Fault(
                "required", "Add 'prizes', without which other tables do not matter.", ("prizes",)
            )
        if seats + others > MAX_PLAYERS:
            detail = f"The field may have {MAX_PLAYERS:,} players, this table included."
            yield Fault("wrong_count", detail, ("other_stacks",), limit=MAX_PLAYERS - seats)
        if seats and bounties not in (0, seats, seats + others):
            wanted = f"{seats}, or {seats + others:,} with the other stacks" if others else seats
            detail = f"Give one bounty for each player: {wanted}."
            limit = seats if bounties < seats else seats + others
            yield Fault("wrong_count", detail, ("bounties",), limit=limit)
        elif others and 0 < bounties == seats and not _are_bounties_fixed(valid):
            detail = (
                "The bounties at other tables change what chips are worth here. Add one for each "
                f"other stack, to make {seats + others:,}. Only their total matters, so the "
                "average bounty will do for each."
            )
            yield Fault("wrong_count", detail, ("bounties",), limit=seats + others)
        stacks = valid.get("stacks")
        if stacks is not None and "big_blind" not in document and _are_deep(stacks, 1):
            detail = (
                f"Stacks of over {_DEEP_STACK_BIG_BLINDS} look like chips. Add 'big_blind' in "
                "chips too, or give it as 1 if they are big blinds."
            )
            yield Fault("required", detail, ("big_blind",))
        else:
            yield from blind_faults(valid, stacks)

    @property
    def others(self) -> Floats:
        """The stacks at other tables, if there are any."""
        return np.empty(0) if self.other_stacks is None else self.other_stacks


def _are_bounties_fixed(valid: Fields) -> bool:
    """Tell whether every head has the same bounty, which never grows. Faulty ones pass."""
    return not np.ptp(valid.get("bounties", 0)) and valid.get("bounty_cash_share", 1) == 1


def _are_deep(stacks: Floats, big_blind: float) -> bool:
    return bool(np.sort(stacks)[-2] > _DEEP_STACK_BIG_BLINDS * big_blind)


@dataclass(frozen=True)
class PostedTable:
    """A table with its forced bets posted, and what a reply should say about it."""

    hand: Hand
    payoff: Payoff
    bets: ForcedBets
    notes: list[Note]
    assumptions: list[str]

    @property
    def big_blind_value(self) -> float:
        """What a big blind of average chips is worth."""
        return self.bets.big_blind * self.payoff.chip_value

    @property
    def big_blind_worth(self) -> float:
        """What they play for, with any bounties and without the prize that everyone is sure of."""
        return self.bets.big_blind * self.payoff.chip_worth


def post_table(request: TableRequest, stacks: Floats) -> PostedTable:
    """Return the table at which these stacks play the request's hand."""
    bets, others, prizes, bounties = request.bets, request.others, request.prizes, request.bounties
    notes: list[Note] = []
    assumptions = knockout_assumptions(bounties)
    if _are_deep(stacks, bets.big_blind):
        detail = (
            f"Stacks are over {_DEEP_STACK_BIG_BLINDS} big blinds deep. "
            "Are the blinds given in chips too?"
        )
        notes.append(note("stacks_are_deep", detail, "big_blind"))
    if bounties is not None and (unknown := len(stacks) + len(others) - len(bounties)):
        assumptions.append(_SAME_BOUNTY_ASSUMPTION)
        bounties = np.pad(bounties, (0, unknown), "edge")
    payoff = Payoff(
        stacks, request.bubble_factor or 1, prizes, others, bounties, request.bounty_cash_share
    )
    if prizes is not None:
        assumptions += RANKING_ASSUMPTION, BUST_ASSUMPTION
        notes += extra_prize_notes(len(prizes), len(payoff.field))
    elif payoff.bubble_factor != 1:
        assumptions.append(BUBBLE_ASSUMPTION)
    return PostedTable(post_blinds(stacks, *bets), payoff, bets, notes, assumptions)
