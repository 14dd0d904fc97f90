"""What an all-in risks: bubble factors for a table, and the price of one call."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from icmkit.icm.bounties import bounty_equity
from icmkit.icm.busts import value_after_hand
from icmkit.icm.engine import value_stacks
from icmkit.icm.kernels.tables import split_prizes
from icmkit.jit.arrays import Floats
from icmkit.tournament.expectations import Dealer, Endings
from icmkit.tournament.payoffs import Payoff
from icmkit.tournament.pots import Hand

# Equities carry noise of about 1e-15, so a difference this small would keep under six digits.
MIN_DIFFERENCE = 1e-9

_HERO_PLACES = {"win": 0, "tie": 1, "lose": 2}


def contested_prizes(prizes: Floats, players: int) -> tuple[Floats, float]:
    """Return the prizes less what every player is guaranteed, and that guaranteed amount.

    Leaving it in would hide small differences of equity in rounding error.
    """
    contested, guaranteed = split_prizes(prizes, players)
    return contested if len(contested) else np.zeros(1), guaranteed


def bubble_factor_matrix(
    stacks: Floats,
    prizes: Floats,
    seats: Sequence[int],
    bounties: Floats | None = None,
    bounty_cash_share: float = 1.0,
) -> list[list[float | None]]:
    """Return equity lost by losing an all-in over equity gained by winning it, as [hero][villain].

    An entry is None on the diagonal, and where the gain or the loss is within rounding error of 0.

    >>> bubble_factor_matrix(np.ones(3), np.array([300.0, 300.0]), [0, 1])
    [[None, 2.0], [2.0, None]]
    """
    prizes, _ = contested_prizes(prizes, len(stacks))
    before = value_stacks(stacks, prizes).equities
    hand = Hand(stacks, *np.zeros((2, len(stacks))))
    payoff = Payoff(stacks, bounties=bounties, bounty_cash_share=bounty_cash_share)
    if bounties is not None:
        before = before + bounty_equity(stacks, bounties)
    gains, losses = {}, {}
    for winner, loser in permutations(seats, 2):
        if bounties is None:  # One pot and no knockout to pay, so `settle` would only add time.
            after, stake = stacks.copy(), min(stacks[winner], stacks[loser])
            after[winner] += stake
            after[loser] -= stake
            values = value_after_hand(after, prizes, stacks_before=stacks)
        else:
            outcome = hand.settle([winner, loser], np.arange(2))
            values = value_after_hand(outcome.stacks, prizes, stacks_before=stacks)
            values += payoff.value_bounties(outcome)
        gains[winner, loser] = _difference(values[winner], before[winner])
        losses[loser, winner] = _difference(before[loser], values[loser])

    def factor(hero: int, villain: int) -> float | None:
        gain, loss = gains.get((hero, villain)), losses.get((hero, villain))
        return loss / gain if gain and loss else None

    return [[factor(hero, villain) for villain in seats] for hero in seats]


def _difference(higher: float, lower: float) -> float | None:
    return float(higher - lower) if higher - lower > MIN_DIFFERENCE * higher else None


def required_equity(*, fold: float, win: float, lose: float) -> float | None:
    """Return the chance of winning at which calling is worth the same as folding.

    None when the result of the hand makes no difference, as with equal prizes.

    >>> required_equity(fold=200, win=300, lose=0)
    0.6666666666666666
    """
    at_stake = _difference(win, lose)
    return float(fold - lose) / at_stake if at_stake else None


@dataclass(frozen=True)
class Call:
    """The hero's value and chips after each of fold, win, tie and lose."""

    values: dict[str, float]
    chips: dict[str, float]
    required_equity: float | None
    chip_required_equity: float | None
    gain: float | None = None  # With hands, `values` and `chips` also have `call`.
    standard_error: float | None = None  # That of the gain, if deals were sampled.
    deals: int = 0


def has_nothing_to_call(hand: Hand, hero: int, rivals: Sequence[int]) -> bool:
    """Tell whether the hero has already matched every rival's all-in, or is all in."""
    return all(hand.has_nothing_to_call(rival, hero) for rival in rivals)


def price_call(
    hand: Hand,
    prizes: Floats,
    *,
    hero: int,
    villain: int,
    bounties: Floats | None = None,
    bounty_cash_share: float = 1.0,
    dealer: Dealer | None = None,
) -> Call:
    """Return the hero's value and chips for fold, win, tie and lose, and the equity to call.

    With a `dealer`, every seat that has cards is in the showdown, and calling is valued too.
    """
    prizes, guaranteed = contested_prizes(prizes, len(hand.stacks))
    payoff = Payoff(
        hand.stacks, prizes=prizes, bounties=bounties, bounty_cash_share=bounty_cash_share
    )
    folded, called = hand.uncalled(villain), hand.called(villain, hero)
    values, chips = (
        dict(zip(("fold", "win", "tie", "lose"), np.vstack(each)[:, hero].tolist(), strict=True))
        for each in ((payoff(folded), payoff(called)), (folded.stacks, called.stacks))
    )
    rivals, errors, deals = [villain], [], 0
    if dealer:
        rivals = [seat for seat in dealer.ranges if seat != hero]
        for name, endings in _list_endings(hand, dealer, hero, villain):
            average = endings.average(payoff)
            values[name], chips[name] = float(average.values[hero]), float(average.chips[hero])
            errors.append(average.standard_errors[hero])
            deals = max(deals, endings.leads.deals)
    # With nothing to call, a "fold" would take back chips that are already in the pot.
    passed = "lose" if has_nothing_to_call(hand, hero, rivals) else "fold"
    required, chip_required = (
        required_equity(fold=by[passed], win=by["win"], lose=by["lose"]) for by in (values, chips)
    )
    return Call(
        {name: each + guaranteed for name, each in values.items()},
        chips,
        required,
        chip_required,
        gain=values["call"] - values["fold"] if dealer else None,
        standard_error=math.hypot(*errors) if deals else None,
        deals=deals,
    )


def _list_endings(
    hand: Hand, dealer: Dealer, hero: int, villain: int
) -> Iterator[tuple[str, Endings]]:
    """Yield the endings after a call, after each of its results, and after a fold."""
    called = dealer.show_down(hand)
    yield "call", called
    for name, endings in called.results_of(hero).items():
        if called.chance_of(endings):
            yield name, called.given(endings)
        else:  # The cards rule this result out, so take it against the villain, with others last.
            ranked = {villain: 1, hero: _HERO_PLACES[name]}
            yield name, called.fixed([ranked.get(seat, 3) for seat in called.players])
    if len(dealer.ranges) > 2:
        # Other draws make the two errors independent, so that their squares add.
        yield "fold", replace(dealer, seed=dealer.seed + 1).show_down(hand, folded=[hero])
