"""What a tournament's hands and summary say about its bounties."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median

from icmkit.history.hands import Knockout, PlayedHand
from icmkit.history.knockouts import PROGRESSIVE_SHARE, cash_share
from icmkit.history.reviewing.field import find_starting_stack
from icmkit.history.summaries import TournamentSummary


@dataclass(frozen=True)
class BountyRules:
    """What the whole of one tournament's history, and the caller, say about its bounties."""

    share: float | None
    reason: str  # Why it is that share.
    is_mystery: bool
    given: float | None  # The caller's bounty, for every head.
    starting: float | None
    prize_buy_in: float | None
    starting_stack: float | None

    @property
    def chips_per_money(self) -> float:
        """What the buy-in's part for the prizes bought, or 0 if that is not known."""
        return (self.starting_stack or 0) / self.prize_buy_in if self.prize_buy_in else 0

    def is_estimated(self, hand: PlayedHand) -> bool:
        """Tell whether the hand's bounties have grown unseen."""
        return not (self.given or hand.bounties or self.share in (1, None))

    def on_heads(self, hand: PlayedHand) -> list[float] | None:
        """Return each player's whole bounty, or None if that cannot be told."""
        if self.given:
            return [self.given] * len(hand.stacks)
        if self.is_mystery:
            return None
        if hand.bounties or not self.starting:
            return hand.bounties
        if not self.is_estimated(hand):
            return [self.starting] * len(hand.stacks)
        if not (self.starting_stack and self.share):
            return None
        # Each knockout takes the cash share of an average bounty off the heads.
        growth = max(fmean(hand.stacks) / self.starting_stack, 1) ** (1 - self.share)
        return [self.starting * growth] * len(hand.stacks)


def find_bounty_rules(
    hands: Sequence[PlayedHand],
    summary: TournamentSummary | None,
    bounty: float | None,
    share: float | None,
) -> BountyRules:
    """Return the rules of a knockout tournament. What the caller gives comes first."""
    knockouts = [hand.knockout for hand in hands if hand.knockout]
    formats = [each.format for each in knockouts]
    is_mystery = formats.count("mystery") > formats.count("fixed")
    reason = "that share was given"
    if share is None and not is_mystery:
        share, reason = next(_find_shares(hands, summary), (None, ""))
    stated: list[Knockout | TournamentSummary] = [*knockouts, *([summary] if summary else [])]
    starting = next((each.starting_bounty for each in stated if each.starting_bounty), None)
    prize_buy_in = next((each.prize_buy_in for each in stated if each.prize_buy_in), None)
    first, stack = hands[0], find_starting_stack(hands)
    if stack and first.bounties and first.knockout and first.knockout.buy_in and not prize_buy_in:
        prize_buy_in = max(first.knockout.buy_in - first.bounties[first.hero or 0], 0)
    if not stack and starting and share and share < 1 and not is_mystery:
        stack = _estimate_starting_stack(hands, starting, share)
    return BountyRules(share, reason, is_mystery, bounty, starting, prize_buy_in, stack)


def _estimate_starting_stack(
    hands: Sequence[PlayedHand], starting: float, share: float
) -> float | None:
    """Progressive bounties grow with the stacks, so they show how far those have grown."""
    found = [
        fmean(hand.stacks) / max(fmean(hand.bounties) / starting, 1) ** (1 / (1 - share))
        for hand in hands
        if hand.bounties
    ]
    return median(found) if found else None


def _find_shares(
    hands: Sequence[PlayedHand], summary: TournamentSummary | None
) -> Iterator[tuple[float, str]]:
    """Yield each sign of the cash share with its reason, the surest first."""
    paid = "the knockout in the hand on line {:,} was paid that way"
    for hand in hands:
        if hand.knockout and hand.knockout.bounty_cash_share is not None:
            yield hand.knockout.bounty_cash_share, paid.format(hand.line)
    for hand, following in pairwise(hands):
        if (share := _measure_share(hand, following)) is not None:
            yield share, paid.format(hand.line)
    for hand in hands:
        if hand.knockout and hand.knockout.format == "progressive":
            yield PROGRESSIVE_SHARE, f"{hand.room} lists bounties in its progressive knockouts"
    if summary and summary.starting_bounty and summary.room == "GGPoker":
        yield PROGRESSIVE_SHARE, "GGPoker's knockouts are progressive unless they are a mystery"


def _measure_share(hand: PlayedHand, following: PlayedHand) -> float | None:
    """Return the share from how the bounties grew after a knockout, if the next hand shows it."""
    if not (hand.bounties and following.bounties and 0 in hand.final_stacks):
        return None
    stacks = dict(zip(following.names, following.stacks, strict=True))
    bounties = dict(zip(following.names, following.bounties, strict=True))
    won = grown = 0.0
    for name, stack, bounty in zip(hand.names, hand.final_stacks, hand.bounties, strict=True):
        if not stack:
            won += bounty
        elif stacks.get(name) == stack:
            grown += bounties[name] - bounty
        else:
            return None
    return cash_share(won - grown, grown) if 0 <= grown < won else None
