"""A whole table's strategies, as `/push-fold/solve` and `/push-fold/chart` reply with them."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, Literal

import numpy as np

from icmkit.contract.results import Record, Result, about
from icmkit.holdem.cards import CLASSES
from icmkit.holdem.ranges import Range, describe_range, summarise_range
from icmkit.pushfold.play import Play
from icmkit.pushfold.table import positions
from icmkit.tournament.look_ahead import LookAhead
from icmkit.tournament.pots import Hand

ONE_HAND_ASSUMPTION = "Only this hand counts, and the others play the equilibrium too."
GAME_ASSUMPTIONS = (
    "The first player in pushes or folds, and those behind call or fold. Nobody limps.",
    "The first call ends the action. With no overcalls, early pushes come out slightly wide.",
    "Pushes are far too wide where a very short stack calls ahead of a deep one.",
    "Card removal holds between the pusher and each player behind. Earlier folds say nothing.",
    ONE_HAND_ASSUMPTION,
)
OVERCALL_ASSUMPTIONS = (
    "Each seat goes all in or folds. Nobody limps, and once three are in by choice the rest fold.",
    "Side pots are played, and a seat that is all in from its forced bets is in every showdown.",
    "Card removal holds among the players who go in, and earlier folds make high cards likelier in "
    "later hands. What folds say about the board is left out.",
    "Three-way equities between ranges are off by about 0.001. Dealt with a real deck, a seat can "
    "gain under 0.01 big blinds a hand, or 0.02 where one is all in from its forced bets.",
    "A seat's value is off by about 0.01 big blinds, or by more with large bounties.",
    ONE_HAND_ASSUMPTION,
)


class Calls(Range):
    """The hands that call one earlier seat."""

    against: int = about("The index of the seat that pushed.")


class Overcalls(Calls):
    """The hands that call after one seat has pushed and another has called."""

    caller: int = about("The index of the seat that called first.")


class Seat(Record):
    """One seat's strategy."""

    position: str = about("The seat's name, such as `UTG` or `BTN`.")
    value: float = about(
        "What the seat expects to hold after the hand, in `unit`, with any bounties."
    )
    equity: float | None = about(
        "With prizes, its plain ICM equity from before the hand.", default=None
    )
    equity_with_bounties: float | None = about(
        "With bounties, what it held before the hand with its chip share of them, to compare "
        "with `value`.",
        default=None,
    )
    push: Range | None = about("The hands that push first in. Null for the big blind.")
    calls: list[Calls] = about("The hands that call, against each earlier seat.")
    overcalls: list[Overcalls] | None = about(
        "With `overcalls`, the hands that call after each two earlier seats with a choice.",
        default=None,
    )


class Solved(Result):
    """How near an equilibrium some strategies are."""

    exploitability: float = about("The most that one seat gains per hand by its best response.")
    converged: bool = about(
        "Whether that is at most 1e-5 big blinds' worth: 1e-6 between two players, and 1e-3 "
        "with overcalls."
    )


class PushFoldResult(Solved):
    """Every seat's strategy."""

    unit: Literal["chips", "prizes"] = about(
        "What values, gains and the exploitability are counted in."
    )
    seats: list[Seat] = about("The seats, in order of action.")
    look_ahead: LookAhead | None = about("With `look_ahead`, its depth and error.", default=None)


def describe_seats(
    hand: Hand,
    play: Play,
    *,
    overcalls: bool = False,
    hands: bool = True,
    **before_hand: Sequence[float],
) -> list[Seat]:
    """Return each seat's ranges and value, and any figures from before the hand, by field."""
    names = positions(len(hand.stacks))

    def describe(*decision: int) -> dict[str, Any]:
        seat = decision[-1]
        if decision not in play.frequencies and seat not in hand.all_in_already:
            # The pusher is all in already, and meets whoever goes in first or is left last.
            decision = seat, seat
        frequencies = play.frequencies.get(decision, np.ones(CLASSES))
        if not hands:
            return vars(summarise_range(frequencies))
        return vars(
            describe_range(frequencies, play.gains.get(decision, np.zeros(CLASSES)).tolist())
        )

    def describe_overcalls(seat: int) -> list[Overcalls]:
        return [
            Overcalls(against=pusher, caller=caller, **describe(pusher, caller, seat))
            for pusher, caller in combinations(range(seat), 2)
            if (pusher, caller, seat) in play.frequencies
        ]

    return [
        Seat(
            position=name,
            value=value,
            push=Range(**describe(seat, seat)) if seat < len(names) - 1 else None,
            calls=[Calls(against=pusher, **describe(pusher, seat)) for pusher in range(seat)],
            overcalls=describe_overcalls(seat) if overcalls else None,
            **{field: figures[seat] for field, figures in before_hand.items()},
        )
        for seat, (name, value) in enumerate(zip(names, play.values.tolist(), strict=True))
    ]
