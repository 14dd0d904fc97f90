"""A whole table's strategies, as `/push-fold/solve` and `/push-fold/chart` reply with them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

import numpy as np

from icmkit.contract.results import Note, Record, Result, about, note
from icmkit.errors import Path
from icmkit.holdem.cards import CLASSES, share_of_hands
from icmkit.holdem.ranges import Range, describe_range
from icmkit.pushfold.first_call import Play, rank_all_in
from icmkit.pushfold.table import positions
from icmkit.tournament.pots import Hand

GAME_ASSUMPTIONS = (
    "The first player in pushes or folds, and those behind call or fold. Nobody limps.",
    "The first call ends the action. With no overcalls, early pushes come out slightly wide.",
    "Pushes are far too wide where a very short stack calls ahead of a deep one.",
    "Card removal holds between the pusher and each player behind. Earlier folds say nothing.",
    "Only this hand counts, and the others play the equilibrium too.",
)
_WIDE_CALL_SHARE = 0.6


class Calls(Range):
    """The hands that call one earlier seat."""

    against: int = about("The index of the seat that pushed.")


class Seat(Record):
    """One seat's strategy."""

    position: str = about("The seat's name, such as `UTG` or `BTN`.")
    value: float = about(
        "What the seat expects to hold after the hand, in `unit`, with any bounties."
    )
    equity: float | None = about(
        "With prizes, its plain ICM equity from before the hand.", default=None
    )
    push: Range | None = about("The hands that push first in. Null for the big blind.")
    calls: list[Calls] = about("The hands that call, against each earlier seat.")


class Solved(Result):
    """How near an equilibrium some strategies are."""

    exploitability: float = about("The most that one seat gains per hand by its best response.")
    converged: bool = about(
        "Whether that is at most 1e-5 big blinds' worth, or 1e-6 between two players."
    )


class PushFoldResult(Solved):
    """Every seat's strategy."""

    unit: Literal["chips", "prizes"] = about(
        "What values, gains and the exploitability are counted in."
    )
    seats: list[Seat] = about("The seats, in order of action.")


def describe_seats(hand: Hand, play: Play, equities: Sequence[float] = ()) -> list[Seat]:
    """Return each seat's ranges and value, and its ICM equity if `equities` are given."""
    names = positions(len(hand.stacks))

    def describe(pusher: int, seat: int) -> Range:
        if (pusher, seat) in play.frequencies:
            return describe_range(play.frequencies[pusher, seat], play.gains[pusher, seat].tolist())
        if seat not in hand.all_in_already and (seat, seat) in play.frequencies:
            # The pusher is all in already, and meets whoever goes in first or is left last.
            return describe(seat, seat)
        return describe_range(np.ones(CLASSES), [0.0] * CLASSES)

    return [
        Seat(
            position=name,
            value=value,
            push=describe(seat, seat) if seat < len(names) - 1 else None,
            calls=[Calls(against=pusher, **vars(describe(pusher, seat))) for pusher in range(seat)],
            equity=equities[seat] if equities else None,
        )
        for seat, (name, value) in enumerate(zip(names, play.values.tolist(), strict=True))
    ]


def short_stack_notes(hand: Hand, play: Play, pointer: Callable[[int], Path]) -> Iterator[Note]:
    """Yield a note for each seat whose short stack makes the model differ from real play."""
    for rank, seat in enumerate(rank_all_in(hand)):
        treatment = (
            "A larger stack is all in too, so it loses whenever another seat goes in"
            if rank
            else "It shows down against a push that nobody else calls, or against the last seat "
            "left, and loses when two others show down"
        )
        detail = (
            f"Seat {seat} is all in from its forced bets. {treatment}. So its value is too low."
        )
        yield note("all_in_from_forced_bets", detail, *pointer(seat))
    for seat in sorted(
        {
            seat
            for pusher, seat in play.frequencies
            if _blocks_later_callers(hand, play, pusher, seat)
        }
    ):
        detail = (
            f"Seat {seat} calls so widely that the seats behind seldom get to. In real play they "
            "would overcall, so pushes into it are far too wide."
        )
        yield note("overcalls_matter", detail, *pointer(seat))


def _blocks_later_callers(hand: Hand, play: Play, pusher: int, seat: int) -> bool:
    is_live = pusher < seat < len(hand.stacks) - 1 and seat not in hand.all_in_already
    return is_live and share_of_hands(play.frequencies[pusher, seat]) > _WIDE_CALL_SHARE


def convergence_notes(has_converged: bool) -> list[Note]:
    """Return a `not_converged` note if the solver missed its target, or else no notes."""
    detail = "The limit on work came first. These are the best strategies that were found."
    return [] if has_converged else [note("not_converged", detail)]
