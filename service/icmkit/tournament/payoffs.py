"""What the end of a hand is worth to each seat: chips, weighted chips or prizes, and bounties."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from icmkit.icm.busts import value_after_hand
from icmkit.icm.engine import prize_pool
from icmkit.jit.arrays import Floats
from icmkit.tournament.pots import Outcome


@dataclass(frozen=True)
class Payoff:
    """Call it with an `Outcome` for each seat's value: by ICM with `prizes`, or else in chips."""

    stacks: Floats  # From before posting.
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
        else:
            rows = after.reshape(-1, len(self.stacks))
            values = np.reshape([self._value_by_icm(row, self.prizes) for row in rows], after.shape)
        return values + self.value_bounties(outcome)

    def value_bounties(self, outcome: Outcome) -> Floats:
        """Return each seat's cash from knockouts, plus its chip share of the bounties left."""
        cash = np.zeros(outcome.stacks.shape)
        if self.bounties is None:
            return cash
        for loser, shares in outcome.knockouts.items():
            cash[..., outcome.players] += self.bounty_cash_share * self.bounties[loser] * shares
        on_heads = self.bounties.sum() - cash.sum(axis=-1, keepdims=True)
        return np.asarray(cash + on_heads * (outcome.stacks / self.field.sum()))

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
        return np.concatenate([self.stacks, self.other_stacks])

    @property
    def unit(self) -> Literal["chips", "prizes"]:
        """What the values are counted in."""
        return "chips" if self.prizes is None else "prizes"

    @property
    def chip_value(self) -> float:
        """What the average chip is worth."""
        if self.prizes is None:
            return 1.0
        bounties = 0.0 if self.bounties is None else self.bounties.sum()
        return float((prize_pool(self.prizes, len(self.field)) or bounties) / self.field.sum())
