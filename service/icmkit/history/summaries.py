"""What the summary that a room saves beside a history says about the tournament."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TournamentSummary:
    """One summary. What it does not state is None."""

    room: str  # This and the next are as the tournament's hands have them.
    tournament: str
    currency: str | None = None  # Such as `USD`.
    entries: int | None = None
    has_rebuys: bool = False  # Or add-ons, so that the entries do not tell the chips in play.
    prizes: list[float] | None = None  # From first place down, without bounties, if all are shown.
    place: int | None = None  # Where the player who saved it finished.
    prize_buy_in: float | None = None
    starting_bounty: float | None = None


def list_prizes(paid: Iterable[tuple[int, float]], pool: float) -> list[float] | None:
    """Return the prizes, if these places and their winnings account for the whole pool.

    >>> list_prizes([(2, 3.5), (1, 6.5), (3, 0)], 10), list_prizes([(1, 0), (2, 3.5)], 10)
    ([6.5, 3.5], None)
    """
    winners = sorted((place, prize) for place, prize in paid if prize)
    prizes = [prize for _, prize in winners]
    if not prizes or winners != list(enumerate(sorted(prizes, reverse=True), start=1)):
        return None
    # Each prize may be rounded to a cent, but that must not hide a missing one.
    return prizes if abs(sum(prizes) - pool) < min(0.01 * len(prizes), prizes[-1] / 2) else None
