"""A hand that was read and checked, and text that was not."""

from typing import Literal

from icmkit.core.results import Record, about

Street = Literal["preflop", "flop", "turn", "river"]
SkipCode = Literal[
    "cash_game",
    "cut_off",
    "inconsistent",
    "not_a_hand",
    "other_game",
    "repeated",
    "unreadable",
    "unsupported",
]


class Action(Record, contract_name="HandAction"):
    """One thing that a player chose to do."""

    seat: int = about("The index of the player's seat.")
    street: Street = about("The round of betting.")
    action: Literal["fold", "check", "call", "bet", "raise"] = about("What the player did.")
    amount: float = about("The chips that this action added, even if nobody called them.")
    all_in: bool = about("Whether it took the player's last chip.")


class Knockout(Record, contract_name="HandKnockout"):
    """What one hand shows about its tournament's bounties."""

    format: Literal["fixed", "progressive", "mystery", "unknown"] = about("How they are paid.")
    bounty_cash_share: float | None = about(
        "The part of a bounty that this hand paid at once, if it says.", default=None
    )
    starting_bounty: float | None = about("The buy-in's part for the bounty.", default=None)
    prize_buy_in: float | None = about("The buy-in's part for the prizes.", default=None)
    buy_in: float | None = about(
        "Those two parts together, without the fee, if only their sum is given.", default=None
    )


class PlayedHand(Record):
    """One hand. Its seats are the players dealt in, in order of action, with the big blind last."""

    id: str = about("The room's number for the hand.")
    line: int = about("The line on which it starts, from 1.")
    room: str = about("The room or network in whose format it is written.")
    tournament: str | None = about("The tournament's number, or else its name, if either is given.")
    table: str | None = about("The table's name, if it is given.")
    time: str | None = about(
        "When it started, in the file's own time zone, such as `2025-03-01 21:00:30`.", default=None
    )
    names: list[str] = about("Each player's name.")
    seat_numbers: list[int] = about("The room's number for each seat.")
    stacks: list[float] = about("Each player's chips before any blind or ante.")
    bounties: list[float] | None = about("The bounty on each head, as written.", default=None)
    knockout: Knockout | None = about("Any sign that bounties were played for.", default=None)
    all_in_or_fold: bool | None = about(
        "True if the tournament's name says that it allows nothing else.", default=None
    )
    players_left: int | None = about(
        "The tournament's players before the hand, if a finishing place shows it.", default=None
    )
    small_blind: float = about("The level's small blind, or 0 if it was dead.")
    big_blind: float = about("The level's big blind, even if it was posted short.")
    ante: float = about("The ante that every player owed.")
    big_blind_ante: float = about("The ante that the big blind paid for the whole table.")
    antes: list[float] = about("What each player paid in antes of either kind.")
    posted: list[float] = about("What each player paid as a blind.")
    hero: int | None = about("The index of the seat whose history this is, if it was dealt in.")
    cards: list[str | None] = about("Each player's cards, such as `AhAs`, or null if unseen.")
    board: str = about("The board, such as `2c7dQd`. It is empty if there was no flop.")
    actions: list[Action] = about("Everything after the blinds and antes, in order.")
    final_stacks: list[float] = about("Each player's chips after the hand.")

    @property
    def order(self) -> tuple[str, int, str]:
        """A key that sorts hands from the oldest on."""
        return self.time or "", len(self.id), self.id

    @property
    def identity(self) -> tuple[object, ...]:
        """What a repeat has too. Converters give every hand the same number."""
        return self.room, self.id, self.tournament, *self.stacks, *self.cards


class Skipped(Record, contract_name="SkippedText"):
    """A hand, or other text, that was left out."""

    file: str | None = about("The file that holds it, in a folder or an archive.", default=None)
    line: int = about("The line on which it starts, from 1.")
    code: SkipCode = about("Why it was left out, for programs.")
    detail: str = about("The reason, for people.")


class SkipError(Exception):
    """Raised to leave out the hand that is being read."""

    def __init__(self, code: SkipCode, detail: str) -> None:
        super().__init__(detail)
        self.code, self.detail = code, detail


def inconsistent(detail: str) -> SkipError:
    """Return the error for a hand that fails one of its checks, for the caller to raise."""
    return SkipError("inconsistent", detail)
