"""A whole table's strategies, as `/push-fold/solve` and `/push-fold/chart` reply with them."""

from collections.abc import Iterator

import numpy as np

from icmkit.maths.holdem.cards import CLASSES
from icmkit.maths.pushfold.game import Play
from icmkit.maths.pushfold.table import positions
from icmkit.maths.tournament.pots import Hand
from icmkit.operations.holdem.ranges import Range, describe_range
from icmkit.operations.replies import (
    Calculation,
    Document,
    Reply,
    flag,
    integer,
    list_of,
    nested,
    note,
    number,
    text,
    word,
)

GAME_ASSUMPTIONS = (
    "The first player in pushes or folds, and those behind call or fold. Nobody limps.",
    "The first call ends the action. With no overcalls, early pushes come out slightly wide.",
    "Card removal holds between the pusher and each player behind. Earlier folds say nothing.",
    "Only this hand counts, and the others play the equilibrium too.",
)


class Calls(Range):
    """The hands that call one earlier seat."""

    against = integer("The index of the seat that pushed.")


class Seat(Reply):
    """One seat's strategy."""

    position = text("The seat's name, such as `UTG` or `BTN`.")
    value = number("What the seat expects to hold after the hand, in `unit`, with any bounties.")
    equity = number("With prizes, its plain ICM equity from before the hand.", optional=True)
    push = nested(Range, "The hands that push first in. Null for the big blind.", nullable=True)
    calls = list_of(nested(Calls), "The hands that call, against each earlier seat.")


class Solved(Calculation):
    """How near an equilibrium some strategies are."""

    exploitability = number("The most that one seat gains per hand by its best response.")
    converged = flag("Whether that is at most 1e-5 big blinds' worth, or 1e-6 between two players.")


class TableResponse(Solved):
    """Every seat's strategy."""

    unit = word(["chips", "prizes"], "What values, gains and the exploitability are counted in.")
    seats = list_of(nested(Seat), "The seats, in order of action.")


def describe_seats(hand: Hand, play: Play) -> list[Document]:
    """Build the list of `Seat`."""
    names = positions(len(hand.stacks))

    def describe(pusher: int, seat: int) -> Document:
        if (pusher, seat) in play.frequencies:
            return describe_range(play.frequencies[pusher, seat], play.gains[pusher, seat])
        # One of the two is all in already, so this decision never comes.
        return describe_range(
            np.full(CLASSES, float(seat in hand.all_in_already)), np.zeros(CLASSES)
        )

    return [
        {
            "position": name,
            "value": value,
            "push": describe(seat, seat) if seat < len(names) - 1 else None,
            "calls": [{"against": pusher} | describe(pusher, seat) for pusher in range(seat)],
        }
        for seat, (name, value) in enumerate(zip(names, play.values.tolist(), strict=True))
    ]


def all_in_notes(hand: Hand, field: str) -> Iterator[Document]:
    """Say how each seat that has no decision was treated."""
    for seat in hand.all_in_already:
        detail = (
            f"Seat {seat} is all in from its forced bets, so its ranges hold every hand. It shows "
            "down against a push that nobody else calls, or against the last seat left. It loses "
            "its chips when two other seats show down."
        )
        yield note(
            "all_in_from_forced_bets", detail, *((field, seat) if field == "stacks" else (field,))
        )


def convergence_notes(has_converged: bool) -> list[Document]:
    """Warn of strategies that are not within the target."""
    detail = "The limit on work came first. These are the best strategies that were found."
    return [] if has_converged else [note("not_converged", detail)]
