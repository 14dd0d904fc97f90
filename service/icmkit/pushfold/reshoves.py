"""`pushfold.reshove`, POST /push-fold/reshove: going all in over an open raise."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from icmkit.contract.amounts import AmountRule
from icmkit.contract.arguments import AmountLike
from icmkit.contract.fields import Amount, Choice, WholeNumber
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Request, index_faults
from icmkit.contract.results import about
from icmkit.contract.rules import MAX_SEATS
from icmkit.errors import Fault
from icmkit.holdem.hand_ranking import top_classes
from icmkit.holdem.range_reader import WrittenRange, class_frequencies
from icmkit.holdem.ranges import Range, RangeText, describe_range, range_notes
from icmkit.pushfold.reshove_game import COVERS, Reshove, usual_open_share, usual_open_size
from icmkit.pushfold.seats import Solved, convergence_notes
from icmkit.pushfold.solver import find_equilibrium, target_exploitability
from icmkit.pushfold.table import post_blinds
from icmkit.pushfold.table_request import BUBBLE_ASSUMPTION, BubbleFactor
from icmkit.text.wording import written

_ASSUMPTIONS = (
    "The opener's range is fixed. The reshove and the opener's call are solved together.",
    "Everyone else folds, which makes a reshove from an early seat look too good.",
    "The hero goes all in or folds. A flat call, which the big blind often prefers, is left out.",
)
_BOUNTY_ASSUMPTION = "A player who covers and wins is paid the bounty at once. Both heads carry it."
_BIG_BLINDS = AmountRule(maximum=10_000, example="15")
_AT_LEAST_ONE = AmountRule(
    1, 10_000, allows_zero=False, zero_remedy="Give 1 or more.", example="15"
)


class ReshoveRequest(Request):
    """An open raise, and the seat that may go all in over it. Amounts are in big blinds."""

    table_size = WholeNumber(2, MAX_SEATS, "How many are dealt in.")
    stack = Amount(_AT_LEAST_ONE, "The effective stack, from before posting.")
    opener = WholeNumber(0, MAX_SEATS - 2, "The index of the seat that raises, in order of action.")
    hero = WholeNumber(1, MAX_SEATS - 1, "The index of a later seat, which reshoves or folds.")
    big_blind_ante = Amount(_BIG_BLINDS, "What the big blind antes for the table.", default=0.0)
    open_size = Amount(
        _AT_LEAST_ONE, "What the opener raises to. Default: 2.2, or 2 heads-up.", default=None
    )
    open_range = RangeText(
        "What the opener raises with. Default: a usual share for the seat.", default=None
    )
    bubble_factor = BubbleFactor()
    bounty = Amount(_BIG_BLINDS, "What a knockout pays.", default=0.0)
    cover = Choice(COVERS, "Who can win the bounty. With `equal`, both.", default="equal")

    def faults_between_fields(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        yield from index_faults(valid.get("hero", 0), valid.get("table_size", 0), "hero")
        if "hero" in valid and valid.get("opener", 0) >= valid["hero"]:
            detail = f"The opener acts before the hero. Give an index below {valid['hero']}."
            yield Fault("too_large", detail, ("opener",))
        if valid.keys() >= {"table_size", "stack", "hero", "big_blind_ante", "open_size"}:
            stacks = np.full(valid["table_size"], valid["stack"])
            bets = post_blinds(stacks, big_blind_ante=valid["big_blind_ante"]).live
            open_size = valid["open_size"] or usual_open_size(len(stacks))
            if valid["hero"] < len(stacks) and (bet := float(bets[valid["hero"]])) <= open_size:
                detail = (
                    f"The hero can bet only {written(bet)}, which is no raise over "
                    f"{written(open_size)}. Give a deeper stack, or a smaller open_size."
                )
                yield Fault("too_small", detail, ("stack",))


class ReshoveResult(Solved):
    """The three ranges. Gains are in big blinds."""

    open_size: float = about("What the opener raised to.")
    open: Range = about("The opener's fixed range. A class has the mean weight of its hands.")
    reshove: Range = about("The hands that go all in.")
    call: Range = about("The part of the opening range that calls.")


@Operation(
    path="/push-fold/reshove",
    id="solve_reshove",
    summary="Solve an all-in over an open raise",
    description="By default the opener raises the best 15% to 45% of hands by Chen score.",
    request=ReshoveRequest(),
    example={"table_size": 9, "stack": 15, "opener": 6, "hero": 8, "big_blind_ante": 1},
)
def reshove(
    *,
    table_size: int,
    stack: AmountLike,
    opener: int,
    hero: int,
    big_blind_ante: AmountLike = 0.0,
    open_size: AmountLike | None = None,
    open_range: str | None = None,
    bubble_factor: AmountLike | None = None,
    bounty: AmountLike = 0.0,
    cover: str = "equal",
) -> ReshoveResult:
    """Return the hands that go all in over an open raise, and the hands that call them.

    >>> round(reshove(table_size=9, stack=15, opener=6, hero=8, big_blind_ante=1).reshove.share, 2)
    0.38
    """
    return _solve(**locals())


def _solve(
    *,
    open_size: float | None,
    open_range: WrittenRange | None,
    bubble_factor: float | None,
    **given: Any,
) -> ReshoveResult:
    open_size = open_size or usual_open_size(given["table_size"])
    spot = Reshove(**given, open_size=open_size, bubble_factor=bubble_factor or 1)
    if open_range:
        opened = class_frequencies(open_range.weights)
    else:
        opened = top_classes(
            usual_open_share(spot.table_size, spot.opener, has_ante=spot.big_blind_ante > 0)
        )
    target = target_exploitability(2)
    found = find_equilibrium(spot.build_game(opened), target)
    # A hand that never opens has no call to make, and so no gain.
    call_gains = [
        gain if frequency else None
        for gain, frequency in zip(found.gains[1].tolist(), opened, strict=True)
    ]
    return ReshoveResult(
        open_size=open_size,
        open=describe_range(opened),
        reshove=describe_range(found.strategies[0], found.gains[0].tolist()),
        call=describe_range(found.strategies[1] * opened, call_gains),
        exploitability=found.worst_regret,
        converged=found.worst_regret <= target,
        assumptions=[
            *_ASSUMPTIONS,
            *([BUBBLE_ASSUMPTION] if spot.bubble_factor != 1 else []),
            *([_BOUNTY_ASSUMPTION] if spot.bounty else []),
        ],
        notes=[
            *(range_notes(open_range, "open_range") if open_range else []),
            *convergence_notes(found.worst_regret <= target),
        ],
    )
