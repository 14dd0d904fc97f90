"""What the end of a hand is worth to each seat: chips, weighted chips or prizes, and bounties."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from icmkit.icm.busts import value_after_hand, value_after_hands
from icmkit.icm.engine import prize_pool
from icmkit.icm.kernels.final_tables import MAX_PLAYERS_IN_LANES
from icmkit.jit.arrays import Floats
from icmkit.table.pots import Outcome

BYTES_PER_OTHER = 4000  # What a solver holds for each player at another table.


def predict_valuation(players: int) -> float:
    """Return about how many microseconds one outcome takes by ICM, in a large field."""
    return 40 + players / 8


@dataclass(frozen=True)
class Payoff:
    """Call it with an `Outcome` for each seat's value: by ICM with `prizes`, or else in chips."""

    stacks: Floats  # From before posting. Many hands come as [hand, 1, seat].
    bubble_factor: float = 1.0
    prizes: Floats | None = None
    other_stacks: Floats = field(default_factory=lambda: np.empty(0))
    bounties: Floats | None = None  # For the table, and then for the others.
    bounty_cash_share: float = 1.0
    _known_values: dict[bytes, Floats] = field(default_factory=dict, init=False, repr=False)

    def __call__(self, outcome: Outcome) -> Floats:
        after = outcome.stacks
        if self.prizes is None:
            values = after - (self.bubble_factor - 1) * np.maximum(self.stacks - after, 0)
        elif self.stacks.ndim > 1 or len(self.field) <= MAX_PLAYERS_IN_LANES:
            values = self._value_hands(after, self.prizes)
        else:
            rows = after.reshape(-1, len(self.stacks))
            values = np.reshape([self._value_by_icm(row, self.prizes) for row in rows], after.shape)
        return values + self.value_bounties(outcome)

    def value_bounties(self, outcome: Outcome) -> Floats:
        """Return each seat's cash from knockouts, plus its chip share of the bounties left."""
        if self.bounties is None:
            return np.zeros(outcome.stacks.shape)
        cash = self.bounty_cash_share * self.collect_bounties(outcome)
        on_heads = self.bounties.sum(axis=-1, keepdims=True) - cash.sum(axis=-1, keepdims=True)
        return np.asarray(
            cash + on_heads * (outcome.stacks / self.field.sum(axis=-1, keepdims=True))
        )

    def collect_bounties(self, outcome: Outcome) -> Floats:
        """Return the bounties that each seat wins, both the cash and the part for its own head."""
        won = np.zeros(outcome.stacks.shape)
        if self.bounties is not None:
            for loser, shares in outcome.knockouts.items():
                won[..., outcome.players] += self.bounties[..., loser, None] * shares
        return won

    def _value_hands(self, after: Floats, prizes: Floats) -> Floats:
        """Return the equities of all outcomes at once, in the shape of their stacks."""
        endings = self._with_others(after).reshape(-1, self.field.shape[-1])
        equities = value_after_hands(endings, prizes, stacks_before=self.field)
        return equities[:, : after.shape[-1]].reshape(after.shape)

    def _with_others(self, stacks: Floats) -> Floats:
        others = np.broadcast_to(self.other_stacks, (*stacks.shape[:-1], len(self.other_stacks)))
        return np.concatenate([stacks, others], axis=-1)

    def _value_by_icm(self, stacks: Floats, prizes: Floats) -> Floats:
        # Many finishing orders leave the same stacks.
        if (key := stacks.tobytes()) not in self._known_values:
            after = np.concatenate([stacks, self.other_stacks])
            values = value_after_hand(after, prizes, stacks_before=self.field)
            self._known_values[key] = values[: len(stacks)].copy()
        return self._known_values[key]

    @cached_property
    def field(self) -> Floats:
        """Every stack from before the hand."""
        return self._with_others(self.stacks)

    @property
    def unit(self) -> Literal["chips", "prizes"]:
        """What the values are counted in."""
        return "chips" if self.prizes is None else "prizes"

    @property
    def bounty_chip_value(self) -> float:
        """What the bounties add to the average chip."""
        return 0.0 if self.bounties is None else float(self.bounties.sum() / self.field.sum())

    @property
    def chip_worth(self) -> float:
        """What the average chip plays for: bounties too, but no prize that everyone is sure of."""
        if self.prizes is None:
            return 1 + self.bounty_chip_value
        players = len(self.field)
        sure = self.prizes[players - 1] if len(self.prizes) >= players else 0
        contested = (self.prizes[:players] - sure).sum() / self.field.sum()
        return float(contested) + self.bounty_chip_value

    @property
    def chip_value(self) -> float:
        """What the average chip is worth."""
        if self.prizes is None:
            return 1.0
        bounties = 0.0 if self.bounties is None else self.bounties.sum()
        return float((prize_pool(self.prizes, len(self.field)) or bounties) / self.field.sum())
