"""The push/fold game written out plainly, with a best response. It shares only the card table."""

from functools import cache

import numpy as np

from icmkit.holdem.preflop import BOARDS, load_class_table
from tests.oracles.icm import exact_equities


class SlowGame:
    """For tables at which every seat has over a big blind behind its forced bets."""

    def __init__(self, stacks, ante=0, big_blind_ante=0, small_blind=0.5, big_blind=1, **payoff):
        self.stacks, self.payoff, self.seats = np.array(stacks, float), payoff, len(stacks)
        self.antes, self.blinds = np.full(self.seats, float(ante)), np.zeros(self.seats)
        self.antes[-1] += big_blind_ante
        self.blinds[-2:] = small_blind, big_blind
        pairs, wins = load_class_table()
        self.prior = pairs.sum(axis=1) / pairs.sum()
        self.meets = pairs / pairs.sum(axis=1, keepdims=True)
        self.wins = self.meets * wins / (pairs * BOARDS)
        self.losses = self.meets * wins.T / (pairs * BOARDS)
        self.ties = self.meets - self.wins - self.losses
        self.outcome = cache(self._outcome)

    def _outcome(self, winners, in_pot=()):
        bets = self.blinds.copy()
        if in_pot:
            bets[list(in_pot)] = min((self.stacks - self.antes)[list(in_pot)])
        after = self.stacks - self.antes - bets
        after[list(winners)] += (bets.sum() + self.antes.sum()) / len(winners)
        return self._value(after, winners[0])

    def _value(self, after, winner):
        field = np.array([*after, *self.payoff.get("other_stacks", ())])
        if "prizes" in self.payoff:
            prizes = [*self.payoff["prizes"], *[0] * len(field)]
            values = np.full(len(field), float(prizes[len(field) - 1]))
            values[field > 0] = exact_equities(field[field > 0].tolist(), prizes)
        else:
            change = after - self.stacks
            values = (
                self.stacks + np.where(change < 0, self.payoff.get("bubble_factor", 1), 1) * change
            )
        bounties = np.array(self.payoff.get("bounties", [0] * len(field)))
        cash = self.payoff.get("bounty_cash_share", 1) * bounties[field == 0].sum()
        values += (bounties.sum() - cash) * field / field.sum()
        values[winner] += cash
        return values[: self.seats]

    def values(self, strategies):
        """Return each seat's value, and each decision's gain by class, times its chance.

        `strategies[pusher, seat]` is how often that seat goes in with each class.
        """
        first_in = np.cumprod(
            [1, *(1 - self.prior @ strategies[seat, seat] for seat in range(self.seats - 1))]
        )
        total, gains = self.outcome((self.seats - 1,)), {}
        for pusher in reversed(range(self.seats - 1)):
            behind, pushed = range(pusher + 1, self.seats), self.prior * strategies[pusher, pusher]
            folds = {seat: 1 - self.meets @ strategies[pusher, seat] for seat in behind}
            later = np.tile(self.outcome((pusher,)), (len(pushed), 1))
            for seat in reversed(behind):
                pair, calls = (pusher, seat), strategies[pusher, seat]
                results = [
                    (self.wins, self.outcome((pusher,), pair)),
                    (self.ties, self.outcome(pair, pair)),
                    (self.losses, self.outcome((seat,), pair)),
                ]
                reach = (
                    first_in[pusher]
                    * pushed
                    * np.prod([folds[each] for each in range(pusher + 1, seat)], axis=0)
                )
                gains[pair] = sum(
                    (reach * (value[seat] - later[:, seat])) @ odds for odds, value in results
                )
                later = folds[seat][:, None] * later + sum(
                    np.outer(odds @ calls, value) for odds, value in results
                )
            gains[pusher, pusher] = (
                first_in[pusher] * self.prior * (later[:, pusher] - total[pusher])
            )
            total = pushed @ later + (1 - pushed.sum()) * total
        return total, gains

    def exploitability(self, strategies):
        """Swap in each seat's best response, and value the whole game again."""
        values, gains = self.values(strategies)
        responses = (
            strategies | {key: 1.0 * (gain > 0) for key, gain in gains.items() if key[1] == seat}
            for seat in range(self.seats)
        )
        return max(self.values(each)[0][seat] - values[seat] for seat, each in enumerate(responses))
