"""Deal the player hands in the spots of their mistakes, and show what each answer costs."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

import click

from icmkit.cli.reviewing.report import name_action
from icmkit.core.wording import counted
from icmkit.history.reviewing.decisions import JudgedDecision
from icmkit.holdem.cards import CLASS_NAMES, CLASS_SIZES
from icmkit.preflop.betting import FOLD
from icmkit.preflop.verdicts import VerdictResult, judge
from icmkit.table.positions import positions

_QUIT = "q"


def drill(mistakes: Sequence[JudgedDecision]) -> None:
    """Ask until the player quits."""
    if not mistakes:
        click.echo("There is no mistake to drill.")
        return
    losses: list[float] = []
    with suppress(click.Abort):
        for mistake, hand, gains in _deal(mistakes):
            if (loss := _ask(mistake, hand, gains)) is None:
                break
            losses.append(loss)
    click.echo(f"\nYou lost {sum(losses):.2f} big blinds in {counted(len(losses), 'hand')}.")


def _deal(
    mistakes: Sequence[JudgedDecision],
) -> Iterator[tuple[JudgedDecision, str, dict[str, float]]]:
    """Yield the hands that were misplayed, and then any that get to the same spots."""
    yield from ((each, each.hand_class, each.gains) for each in mistakes)

    @cache
    def solve(at: int) -> VerdictResult:
        return judge(**mistakes[at].judge_arguments(), hands=True)

    while True:
        solved = solve(at := random.randrange(len(mistakes)))
        if not (solved.decision and solved.arriving):
            return
        weights = CLASS_SIZES * [solved.arriving[name] for name in CLASS_NAMES]
        [hand] = random.choices(CLASS_NAMES, weights.tolist())
        actions = solved.decision.actions
        yield mistakes[at], hand, {each.action: each.hands[hand].gain or 0 for each in actions}


def _ask(mistake: JudgedDecision, hand: str, gains: dict[str, float]) -> float | None:
    """Return what the answer lost in big blinds, or None if the player quits."""
    names = {each: name_action(each, mistake.spot.big_blind) for each in gains}
    choices = {str(number): action for number, action in enumerate(gains, 1)}
    click.echo(f"\n{_describe_spot(mistake)}\nYou are {mistake.position} with {hand}.")
    menu = "  ".join(f"[{key}] {names[action]}" for key, action in choices.items())
    keys = click.Choice([*choices, _QUIT], case_sensitive=False)
    answer = click.prompt(f"{menu}  [{_QUIT}] quit", type=keys, show_choices=False)
    if answer == _QUIT:
        return None
    in_big_blinds = 1 / mistake.big_blind_worth
    best = max(gains, key=gains.__getitem__)
    loss = (gains[best] - gains[choices[answer]]) * in_big_blinds
    verdict = f"That costs {loss:.2f} big blinds. Best: {names[best]}." if loss else "That is best."
    listed = ", ".join(f"{names[each]} {gain * in_big_blinds:+.2f}" for each, gain in gains.items())
    click.echo(f"{verdict} Gains: {listed}.")
    return loss


def _describe_spot(mistake: JudgedDecision) -> str:
    spot, names = mistake.spot, positions(len(mistake.spot.stacks))
    steps = zip(mistake.seats_before, mistake.actions_before, strict=True)
    stacks = ", ".join(
        f"{name} {stack / spot.big_blind:.1f}"
        for name, stack in zip(names, spot.stacks, strict=True)
    )
    betting = ", ".join(
        f"{names[seat]} {name_action(action, spot.big_blind)}"
        for seat, action in steps
        if action != FOLD
    )
    antes = (spot.big_blind_ante + spot.ante * len(names)) / spot.big_blind
    stakes = "prizes" * bool(spot.prizes), "bounties" * bool(spot.bounties)
    played_for = " and ".join(filter(None, stakes)) or "chips"
    return (
        f"Big blinds: {stacks}, antes {antes:.1f}. You play for {played_for}.\n"
        f"So far: {betting or 'nobody has come in'}."
    )
