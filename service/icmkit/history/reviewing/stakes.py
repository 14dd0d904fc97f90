"""What the chips were worth in each hand, or what must be given before that can be told."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal

import numpy as np

from icmkit.core.amounts import FRACTION, MONEY
from icmkit.core.arguments import OptionalAmount, OptionalPrizes
from icmkit.core.fields import choice, whole_number
from icmkit.core.prizes import WRITTEN_PRIZES
from icmkit.core.requests import Fields, Request, argument
from icmkit.core.results import Note, note
from icmkit.core.rules import CHIPS, MAX_PLAYERS
from icmkit.errors import Fault
from icmkit.history.hands import PlayedHand
from icmkit.history.reviewing.bounties import BountyRules, find_bounty_rules
from icmkit.history.reviewing.field import find_field, follow_given_field
from icmkit.history.summaries import TournamentSummary
from icmkit.icm.field_model import estimate_others
from icmkit.jit.arrays import Floats
from icmkit.table.payoffs import Payoff

_ROOMS_THAT_SHOW_KNOCKOUTS = "PokerStars", "Winamax"
_WHOLES = 1, 100  # What prizes add up to if they are fractions or percentages.
_ROUNDING = 0.03  # Shares such as 33, 33 and 33 miss the whole by up to this part of it.
_LEAST_PRIZES = 0.2  # For each unit of bounty, even where most of the buy-in goes on the heads.

_NO_PRIZES = note(
    "prizes_needed",
    "This is a knockout, and a bounty is money, so it cannot be weighed against chips alone. "
    "Give the prizes in the bounties' money, or set bounty to 0 to leave the bounties out.",
    "prizes",
)
_PERCENTAGES = note(
    "prizes_needed",
    "The prizes are too small for these buy-ins and bounties, so they look like percentages. To "
    "weigh them against the bounties, give them in money.",
    "prizes",
)
_NO_SHARE = note(
    "bounty_share_needed",
    "The history does not show how much of a bounty is paid at once. Give bounty_cash_share: "
    "1 if all of it is, or 0.5 for a progressive knockout.",
    "bounty_cash_share",
)
_NO_BOUNTIES = note(
    "bounty_needed",
    "This is a knockout, but the history does not show the bounties. Give bounty, the average on "
    "a head, or 0 to leave the bounties out.",
    "bounty",
)
_MYSTERY = note(
    "bounty_needed",
    "A mystery bounty is drawn at random, so it is not the amount shown. Give bounty, the average "
    "of those still to be drawn, or 0 to leave the bounties out.",
    "bounty",
)
_NO_FIELD = note(
    "field_needed",
    "Other tables were playing, so this table alone does not tell what its chips were worth. "
    "Give players_left and total_chips, or leave out the prizes to review in chips.",
    "players_left",
)
_OLD_COUNT = note(
    "field_needed",
    "The blinds have changed since the players were last counted, and others will have gone out. "
    "Review the hands from here on by themselves, with their own players_left.",
    "players_left",
)
_ESTIMATED_FIELD = note(
    "field_estimated",
    "The other tables' stacks are estimated from the players left and the chips in play. Any "
    "bounties there are taken to average the same as at this table.",
    "players_left",
)
_LEFT_OUT = note("bounties_left_out", "The bounties are left out, as was asked.", "bounty")
_UNKNOWN = note(
    "bounties_left_out",
    "Bounties that cannot be valued are left out, as was asked, so calls look worse than they are.",
    "unknown_bounties",
)
_NO_KNOCKOUT = note(
    "bounties_left_out",
    "The history shows a tournament without bounties, so none are counted.",
    "bounty_cash_share",
)
_WANTS = {
    "prizes_needed": "the prizes in money",
    "bounty_needed": "the bounties",
    "bounty_share_needed": "the cash share",
    "field_needed": "the players left",
}


@dataclass(frozen=True)
class Stakes:
    """What one hand was played for. It cannot be valued while it has any `needs`."""

    basis: str  # How it is valued, for people.
    notes: list[Note]
    needs: list[Note] = field(default_factory=list)
    prizes: Floats | None = None
    currency: str | None = None
    others: int = 0
    total_chips: float | None = None
    bounties: list[float] | None = None
    bounty_cash_share: float | None = None

    @property
    def unit(self) -> Literal["chips", "prizes"]:
        """What its values are counted in."""
        return "chips" if self.prizes is None else "prizes"

    def describe(self) -> str:
        """Return the end of a sentence about some hands that have these stakes."""
        if self.needs:
            return (
                f"not valued, for want of {' and '.join(_WANTS[each.code] for each in self.needs)}"
            )
        return f"valued {'with bounties ' * bool(self.bounties)}{self.basis}"

    def value(self, hand: PlayedHand) -> Payoff:
        """Return the hand's payoff."""
        stacks, elsewhere = np.array(hand.stacks, float), np.empty(0)
        if self.others and self.total_chips:
            elsewhere = estimate_others(stacks, len(stacks) + self.others, self.total_chips)
        if self.bounties is None or self.bounty_cash_share is None:
            return Payoff(stacks, prizes=self.prizes, other_stacks=elsewhere)
        bounties = np.append(self.bounties, np.full(self.others, np.mean(self.bounties)))
        return Payoff(stacks, 1, self.prizes, elsewhere, bounties, self.bounty_cash_share)


class GivenStakes(Request):
    """What the caller says about the tournament."""

    prizes: OptionalPrizes = argument(
        WRITTEN_PRIZES,
        "The prizes from first place down. Default: a summary's, or else chips.",
        default=None,
    )
    players_left: int | None = argument(
        whole_number(2, MAX_PLAYERS),
        "If other tables were playing, all who were left at the first hand.",
        default=None,
    )
    total_chips: OptionalAmount = argument(CHIPS, "With that, all the chips in play.", default=None)
    bounty: OptionalAmount = argument(
        MONEY,
        "The whole bounty on every head, or 0 to leave them out. Default: as the history shows.",
        default=None,
    )
    bounty_cash_share: OptionalAmount = argument(
        FRACTION,
        "The part of a bounty that is paid at once. Default: what the history's format implies.",
        default=None,
    )
    unknown_bounties: str = argument(
        choice(("ask", "leave_out")),
        "Where bounties cannot be valued: give no verdict and ask, or judge without them.",
        default="ask",
    )

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        if document.keys() & {"players_left", "total_chips"}:
            needed = {"players_left", "total_chips", "prizes"} - document.keys()
            yield from map(cls.missing_fault, sorted(needed))

    def fit_to(
        self, hands: Sequence[PlayedHand], summary: TournamentSummary | None
    ) -> list[Stakes]:
        """Return the stakes of each hand of one tournament."""
        is_knockout, notes = any(hand.knockout for hand in hands), []
        is_knockout |= bool(summary and summary.starting_bounty)
        if self.bounty is not None:
            notes += [_LEFT_OUT] * (is_knockout and not self.bounty)
            is_knockout = self.bounty > 0
        elif self.bounty_cash_share is not None and not is_knockout:
            is_knockout = hands[0].room not in _ROOMS_THAT_SHOW_KNOCKOUTS
            notes += [_NO_KNOCKOUT] * (not is_knockout)
        if summary and not summary.starting_bounty and any(hand.knockout for hand in hands):
            summary = replace(summary, prizes=None, prize_buy_in=None)  # They may hold bounties.
        fitted = list(self._fit_prizes(hands, summary, notes))
        if not is_knockout:
            return fitted
        rules = find_bounty_rules(hands, summary, self.bounty, self.bounty_cash_share)
        counted = [_add_bounties(*each, rules) for each in zip(fitted, hands, strict=True)]
        if self.unknown_bounties == "ask":
            return counted
        return [
            replace(plain, basis=f"without bounties {plain.basis}", notes=[*plain.notes, _UNKNOWN])
            if each.needs
            else each
            for plain, each in zip(fitted, counted, strict=True)
        ]

    def _fit_prizes(
        self, hands: Sequence[PlayedHand], summary: TournamentSummary | None, notes: list[Note]
    ) -> Iterator[Stakes]:
        if self.prizes is not None:
            prizes = self.prizes
            usual = Stakes("by ICM, with the prizes that were given", notes, prizes=prizes)
        elif summary and summary.prizes:
            basis, prizes = "by ICM, with the summary's prizes", np.array(summary.prizes)
            usual = Stakes(basis, notes, prizes=prizes, currency=summary.currency)
        else:
            why = "the summary does not show every prize" if summary else "no prizes were found"
            yield from [Stakes(f"in chips, because {why}", notes)] * len(hands)
            return
        if self.players_left and self.total_chips:
            others, chips = follow_given_field(hands, self.players_left, self.total_chips)
        else:
            others, chips = find_field(hands, summary)
        seats = max(len(hand.stacks) for hand in hands)
        if not (summary or chips) and (paid := np.count_nonzero(prizes)) > seats:
            detail = (
                f"The table of {seats} was taken for the whole field, though {paid} places are "
                "paid. If other tables were playing, give players_left and total_chips."
            )
            usual = replace(usual, notes=[*notes, note("extra_prizes_ignored", detail, "prizes")])
        for count in others:
            if count:
                remarks, basis = [*notes, _ESTIMATED_FIELD], f"{usual.basis} and an estimated field"
                yield replace(usual, basis=basis, notes=remarks, others=count, total_chips=chips)
            elif count == 0:
                yield usual
            elif self.prizes is None:
                yield Stakes("in chips, because the players left are not known", notes)
            else:
                yield replace(usual, needs=[_OLD_COUNT if self.players_left else _NO_FIELD])


def _add_bounties(stakes: Stakes, hand: PlayedHand, rules: BountyRules) -> Stakes:
    needs, bounties = [], rules.on_heads(hand)
    pool = 0 if stakes.prizes is None else math.fsum(stakes.prizes)
    is_whole = any(abs(pool / each - 1) <= _ROUNDING for each in _WHOLES)
    # The places still to be won pay at least what the players left put in. Where the room does
    # not say what that was, their bounties show the size of it.
    paid_in = rules.prize_buy_in or fmean(bounties or [0]) * (1 if is_whole else _LEAST_PRIZES)
    is_short = pool < (len(hand.stacks) + stakes.others) * paid_in * (1 - _ROUNDING)
    if stakes.prizes is None:
        needs += [_NO_PRIZES] * (not rules.chips_per_money)
    elif is_short and (is_whole or pool < max(_WHOLES)):
        needs.append(_PERCENTAGES)
    if bounties is None:
        needs.append(_MYSTERY if rules.is_mystery else _NO_BOUNTIES)
    if rules.share is None:
        needs.append(_NO_SHARE)
    if needs or bounties is None:
        return replace(stakes, needs=needs + stakes.needs)
    detail = (
        f"The bounties are counted with a cash share of {rules.share:g}, because {rules.reason}. "
    )
    if rules.is_estimated(hand):
        detail += "They are not shown, so each is the average that stacks of this size suggest. "
    if stakes.prizes is None:
        bounties = [each * rules.chips_per_money for each in bounties]
        detail += (
            f"Each 1 of them is worth {rules.chips_per_money:,.5g} chips, as it was in the buy-in, "
            f"if the starting stack was {rules.starting_stack:,.0f}."
        )
    else:
        detail += "The prizes are taken to be in the bounties' money"
        detail += ", and not percentages." if is_whole else "."
    notes = [*stakes.notes, note("bounties_counted", detail, "bounty_cash_share")]
    return replace(stakes, notes=notes, bounties=bounties, bounty_cash_share=rules.share)
