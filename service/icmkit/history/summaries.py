"""What the summary that a room saves beside a history says about the tournament."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TournamentSummary:
    """One summary. What it does not state is None."""

    room: str  # This and the next are as the tournament's hands have them.
    tournament: str
    currency: str | None = None
    entries: int | None = None
    has_rebuys: bool = False  # Or add-ons, so that the entries do not tell the chips in play.
    prizes: list[float] | None = None  # From first place down, without bounties, if all are shown.
    place: int | None = None  # Where the player who saved it finished.
    prize_buy_in: float | None = None
    starting_bounty: float | None = None
