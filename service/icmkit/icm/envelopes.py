"""Mystery bounties. Nobody knows which envelope a knockout draws, so each is worth their mean."""

import math
from collections.abc import Iterator

import numpy as np

from icmkit.core.amounts import MONEY
from icmkit.core.arguments import Amount, Converted, RowsLike
from icmkit.core.fields import list_of, whole_number
from icmkit.core.messages import invalid
from icmkit.core.requests import Fields, Request, argument, described, length_of, nested
from icmkit.core.rules import MAX_PLAYERS
from icmkit.core.wording import counted
from icmkit.errors import Fault
from icmkit.jit.arrays import Floats

_MAX_KINDS = 1000

OptionalEnvelopes = Converted[RowsLike | None, Floats | None]


class Envelope(Request):
    """Mystery bounties of one amount that have not been drawn."""

    amount: Amount = argument(MONEY, "What each pays, in the unit of `bounties`.")
    count: int = argument(whole_number(0, MAX_PLAYERS), "How many are left.", default=1)

    shape = '{"amount": 500, "count": 12}'


def _list_each(kinds: list[Envelope]) -> Floats:
    counts = [each.count for each in kinds]
    if not 1 <= sum(counts) <= MAX_PLAYERS:
        detail = f"The counts sum to {sum(counts):,}. Give from 1 to {MAX_PLAYERS:,} envelopes."
        raise invalid("wrong_count", detail)
    return np.repeat([each.amount for each in kinds], counts)


ENVELOPES = described(
    list_of(nested(Envelope), "envelope", 1, _MAX_KINDS, post_load=_list_each),
    "For mystery bounties, the envelopes that are left, in place of `bounties`. A knockout is "
    "worth their mean.",
)


def mean_envelope(envelopes: Floats) -> float:
    """Return what a knockout is worth."""
    return math.fsum(envelopes.tolist()) / len(envelopes)


class MysteryRequest(Request):
    """A request with `stacks` and `bounties`, whose bounties may be given as envelopes."""

    envelopes: OptionalEnvelopes = argument(ENVELOPES, default=None)

    def __post_init__(self) -> None:
        if self.envelopes is not None:
            given = vars(self)
            stacks = (given.get(name) for name in ("stacks", "other_stacks"))
            players = sum(len(each) for each in stacks if each is not None)
            given["bounties"] = np.full(players, mean_envelope(self.envelopes))

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        players = length_of(document, "stacks") + length_of(document, "other_stacks")
        yield from super().faults_between_fields(valid, document)
        yield from envelope_faults(valid, document, players)


def envelope_faults(valid: Fields, document: Fields, players: int) -> Iterator[Fault]:
    """Yield a fault if the envelopes are too few, or stand beside another kind of bounty."""
    if "envelopes" not in document:
        return
    for name in document.keys() & {"bounties", "total_bounties"}:
        detail = "The envelopes already give the bounties. Leave one of the two out."
        yield Fault("conflicting_fields", detail, (name,))
    if valid.get("bounty_cash_share") not in (None, 1):
        detail = "An envelope is paid whole. Leave out the cash share."
        yield Fault("conflicting_fields", detail, ("bounty_cash_share",))
    if "envelopes" in valid and (count := len(valid["envelopes"])) < players:
        detail = (
            f"The counts come to {counted(count, 'envelope')} for {players:,} players. Give all "
            "that are left, with the winner's own, and each amount's `count`."
        )
        yield Fault("wrong_count", detail, ("envelopes",))
