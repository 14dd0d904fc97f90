"""Playing on someone else's money: shares with markup, and a deal with makeup."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from icmkit.calculators.steps import Working


class Stake(NamedTuple):
    """Who pays and gets what."""

    price: Fraction
    backer_return: Fraction
    backer_net: Fraction
    player_net: Fraction
    steps: list[str]


def settle_stake(
    *, buy_in: Fraction, share: Fraction, cash: Fraction, markup: Fraction = Fraction(1)
) -> Stake:
    """Settle a share that was sold in one tournament.

    >>> settle_stake(buy_in=Fraction(100), share=Fraction(1, 2), cash=Fraction(300)).backer_net
    Fraction(100, 1)
    """
    working = Working()
    price = working.step("Price", "{} × {} × {}", buy_in * share * markup, buy_in, share, markup)
    returned = working.step("Backer's return", "{} × {}", cash * share, cash, share)
    backer = working.step("Backer's net", "{} - {}", returned - price, returned, price)
    player = working.step(
        "Player's net", "{} - {} - {}", cash - buy_in - backer, cash, buy_in, backer
    )
    return Stake(price, returned, backer, player, working.steps)


class Period(NamedTuple):
    """One settlement. The backer is paid the repaid makeup, and a share of the rest."""

    makeup: Fraction
    makeup_repaid: Fraction
    player_paid: Fraction
    backer_paid: Fraction


class Backing(NamedTuple):
    """A deal, period by period."""

    periods: list[Period]
    steps: list[str]


def settle_makeup(
    *, profits: Iterable[Fraction], player_share: Fraction, makeup: Fraction = Fraction(0)
) -> Backing:
    """Carry losses forward, and split only the profit beyond them.

    >>> deal = settle_makeup(profits=map(Fraction, [-400, 1300]), player_share=Fraction(1, 2))
    >>> [int(figure) for figure in deal.periods[1]]
    [0, 400, 450, 850]
    """
    working, periods, nothing = Working(), [], Fraction(0)
    for number, profit in enumerate(profits, start=1):
        name, won, player = f"Period {number}:", max(profit, nothing), nothing
        beyond = working.step(
            f"{name} profit less makeup", "{} - {}", profit - makeup, profit, makeup
        )
        if beyond > 0:
            player = working.step(
                f"{name} player", "{} × {}", beyond * player_share, beyond, player_share
            )
        if won:
            working.step(f"{name} backer", "{} - {}", won - player, won, player)
        repaid = min(won, makeup)
        makeup = working.step(
            f"{name} makeup", "the greater of 0 and {}", max(-beyond, nothing), -beyond
        )
        periods.append(Period(makeup, repaid, player, won - player))
    return Backing(periods, working.steps)
