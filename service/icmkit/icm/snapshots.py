"""The fields, notes and assumptions that every request about stacks and prizes shares."""

from icmkit.contract.fields import Amounts, Choice
from icmkit.contract.names import Names
from icmkit.contract.requests import Request
from icmkit.contract.results import Document, note
from icmkit.contract.rules import RULE_SETS, TOURNAMENT
from icmkit.text.wording import ordinal

MODEL = "malmuth-harville"
STACKS = "Each player's chips, as numbers or plain decimal strings."
PRIZES = "The prizes from first place down, never rising. Missing places pay 0."

RANKING_ASSUMPTION = (
    "First place goes to a player in proportion to chips, and each later place in the same way "
    "among those left."
)
ASSUMPTIONS = (
    RANKING_ASSUMPTION,
    "These are model averages, not forecasts or profit: buy-ins and fees are not taken off.",
    "The model leaves out blinds, position, skill, cards and re-entry.",
    "It is least accurate when stacks are only a few big blinds deep.",
)
BUST_ASSUMPTION = (
    "A player with no chips takes the lowest place left. Of several, the larger stack before the "
    "hand finishes higher and equal ones split; an event's own rules may differ."
)


class Rules(Choice):
    """Which rule set checks the stacks and prizes."""

    def __init__(self) -> None:
        description = (
            "`tournament` takes any field. `worksheet` takes exactly three stacks and three "
            "prizes, up to 1,000,000, with at most two decimals and no exponent."
        )
        super().__init__(list(RULE_SETS), description, default="tournament")


class SnapshotRequest(Request):
    """Stacks and prizes under tournament rules, with optional names."""

    stacks = Amounts(TOURNAMENT.stacks, STACKS)
    prizes = Amounts(TOURNAMENT.prizes, PRIZES)
    names = Names()

    by_player: tuple[str, ...] = ("names",)


def extra_prize_notes(prizes: int, players: int) -> list[Document]:
    """Note any prizes for places that were paid before this snapshot."""
    if prizes <= players:
        return []
    detail = (
        f"Only {players:,} players are left, so prizes from {ordinal(players + 1)} place down "
        "count as already paid."
    )
    return [note("extra_prizes_ignored", detail, "prizes", players)]


def pool_notes(prizes: int, players: int, first_prize: float) -> list[Document]:
    """Note ignored prizes, and a pool of 0."""
    notes = extra_prize_notes(prizes, players)
    if first_prize == 0:
        detail = "Every prize is 0, so no share of the pool is defined."
        notes.append(note("pool_share_undefined", detail, "prizes"))
    return notes


def pool_shares(equities: list[float], pool: float) -> list[float | None]:
    """Return each equity as a fraction of the pool, which an empty pool leaves undefined."""
    return [equity / pool if pool else None for equity in equities]
