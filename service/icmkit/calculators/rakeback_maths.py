"""The rake of one pot, and how much of it rooms credit to one player."""

from fractions import Fraction
from typing import NamedTuple

from icmkit.calculators.steps import Working

METHODS = ("dealt", "contributed", "weighted")


class Rake(NamedTuple):
    """By method, None where the input does not define it."""

    rake: Fraction
    net_pot: Fraction
    credited: dict[str, Fraction | None]
    rakeback: dict[str, Fraction | None]
    steps: list[str]


def take_rake(
    *,
    pot: Fraction,
    rate: Fraction,
    cap: Fraction | None = None,
    rakeback: Fraction = Fraction(0),
    dealt_in: int | None = None,
    contributors: int | None = None,
    contribution: Fraction | None = None,
) -> Rake:
    """Return the rake, and one player's part by each method.

    >>> take_rake(pot=Fraction(60), rate=Fraction(1, 20), dealt_in=6).credited["dealt"]
    Fraction(1, 2)
    """
    working = Working()
    rake = working.step("Rake", "{} × {}", pot * rate, pot, rate)
    if cap is not None:
        rake = working.step("Capped rake", "the lesser of {} and {}", min(rake, cap), rake, cap)
    net_pot = working.step("Net pot", "{} - {}", pot - rake, pot, rake)
    credited: dict[str, Fraction | None] = dict.fromkeys(METHODS)
    if dealt_in:
        credited["dealt"] = working.step("Dealt", "{} ÷ {}", rake / dealt_in, rake, dealt_in)
    if contributors and contribution == 0:
        credited["contributed"] = working.step("Contributed", "nothing put in", Fraction(0))
    elif contributors:
        credited["contributed"] = working.step(
            "Contributed", "{} ÷ {}", rake / contributors, rake, contributors
        )
    if contribution is not None:
        credited["weighted"] = working.step(
            "Weighted", "{} × {} ÷ {}", rake * contribution / pot, rake, contribution, pot
        )
    returned = {
        method: None if part is None else part * rakeback for method, part in credited.items()
    }
    for method, part in credited.items():
        if part and rakeback:
            working.step(f"Rakeback, {method}", "{} × {}", part * rakeback, part, rakeback)
    return Rake(rake, net_pot, credited, returned, working.steps)
