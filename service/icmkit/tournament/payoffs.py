"""What the end of a hand is worth to each seat: chips, weighted chips or prizes, and bounties."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from icmkit.icm.bounties import bounty_value_after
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

    def __call__(self, outcome: Outcome) -> Floats:
        seats, after = len(self.stacks), np.concatenate([outcome.stacks, self.other_stacks])
        if self.prizes is None:
            values = after - (self.bubble_factor - 1) * np.maximum(self.stacks - after, 0)
        else:
            values = value_after_hand(after, self.prizes, stacks_before=self.field)
        if self.bounties is not None:
            values += bounty_value_after(
                after, outcome.knockouts, self.bounties, self.bounty_cash_share
            )
        return values[:seats].copy()

    @cached_property
    def field(self) -> Floats:
        """Every stack from before the hand."""
        return np.concatenate([self.stacks, self.other_stacks])

    @property
    def chip_value(self) -> float:
        """What the average chip is worth."""
        if self.prizes is None:
            return 1.0
        bounties = 0.0 if self.bounties is None else self.bounties.sum()
        return float((prize_pool(self.prizes, len(self.field)) or bounties) / self.field.sum())
