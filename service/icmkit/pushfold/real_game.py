"""Solve a table in the game that people play, for callers that need no reply."""

import math

from icmkit.pushfold.first_call import solve_hand
from icmkit.pushfold.overcall_solver import solve_with_overcalls
from icmkit.pushfold.play import Play
from icmkit.pushfold.table import post_blinds
from icmkit.tournament.blinds import ForcedBets
from icmkit.tournament.payoffs import Payoff

_WORK_PER_PAIR = 8000


def solve_real_game(payoff: Payoff, bets: ForcedBets) -> Play:
    """Return the equilibrium with overcalls. Between two players, the exact solver finds it."""
    hand = post_blinds(payoff.stacks, *bets)
    if len(payoff.stacks) == 2:
        return solve_hand(hand, payoff, big_blind=bets.big_blind)
    return solve_with_overcalls(hand, payoff, {}, bets.big_blind * payoff.chip_value)


def predict_real_game_work(seats: int, others: int) -> float:
    """Return about how many microseconds that takes, with so many players at other tables."""
    endings = 3 * math.comb(seats, 2) + 10 * math.comb(seats, 3)
    return _WORK_PER_PAIR * math.comb(seats, 2) + endings * (40 + others / 8) * bool(others)
