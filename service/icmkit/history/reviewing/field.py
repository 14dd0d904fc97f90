"""How many players were at other tables in each hand of a tournament, where that can be told."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from icmkit.core.rules import MAX_SEATS
from icmkit.core.wording import written
from icmkit.errors import refusal
from icmkit.history.hands import PlayedHand
from icmkit.history.summaries import TournamentSummary

_MAX_FOUND_FIELD = 300  # A larger one is slow to value, and was not asked for.
_ROUND_STACK, _MIN_STARTING_DEPTH = 500, 20


class Field(NamedTuple):
    """The rest of a tournament."""

    others: list[int | None]  # By hand. None where it cannot be told.
    total_chips: float | None = None


def follow_given_field(hands: Sequence[PlayedHand], players_left: int, total_chips: float) -> Field:
    """Return the field that had so many players at the first hand."""
    for hand in hands:
        _check_field(hand, players_left, total_chips)
    if math.isclose(sum(hands[0].stacks), total_chips) and len(hands[0].stacks) < players_left:
        detail = (
            f"The {len(hands[0].stacks)} players on line {hands[0].line:,} hold all of "
            "total_chips, so no others can be left. Correct one of the two."
        )
        raise refusal("too_large", detail, "players_left", limit=len(hands[0].stacks))
    hands = [replace(hands[0], players_left=players_left), *hands[1:]]
    return Field(list(_follow_counts(hands, total_chips)), total_chips)


def find_field(hands: Sequence[PlayedHand], summary: TournamentSummary | None) -> Field:
    """Return what the hands and the summary show of the field."""
    last, entries = hands[-1], (summary and summary.entries) or 0
    if summary and (summary.place or 0) >= len(last.stacks) and last.hero is not None:
        place = None if last.final_stacks[last.hero] else summary.place
        hands = [*hands[:-1], replace(last, players_left=last.players_left or place)]
    first = _find_last_table(hands, is_one_table=entries <= MAX_SEATS)
    total_chips = sum(last.stacks) if first < len(hands) else 0
    if summary and not (total_chips or summary.has_rebuys):
        total_chips = entries * (find_starting_stack(hands) or 0)
    if not (first and entries) or any(sum(hand.stacks) > total_chips for hand in hands):
        return Field([None] * first + [0] * (len(hands) - first))
    others = _follow_counts(hands, total_chips)
    return Field([None if (each or 0) > _MAX_FOUND_FIELD else each for each in others], total_chips)


def find_starting_stack(hands: Sequence[PlayedHand]) -> float | None:
    """Return the stack in the first hand of whoever saved it, if that is round and deep."""
    first = hands[0]
    stack = 0 if first.hero is None else first.stacks[first.hero]
    is_fresh = stack % _ROUND_STACK == 0 and stack >= _MIN_STARTING_DEPTH * first.big_blind
    return stack if is_fresh else None


def _find_last_table(hands: Sequence[PlayedHand], *, is_one_table: bool) -> int:
    """Return the index from which the table is the whole field, or the length if it never is."""
    first, chips = len(hands), sum(hands[-1].stacks)
    while first and math.isclose(sum(hands[first - 1].stacks), chips):
        if (hands[first - 1].players_left or 0) > len(hands[first - 1].stacks):
            break
        first -= 1
    # After chips have come or gone, only a place or a winner shows that no other table is left.
    is_shown = any(
        hand.players_left or sum(map(bool, hand.final_stacks)) == 1 for hand in hands[first:]
    )
    return first if (first == 0 and is_one_table) or is_shown else len(hands)


def _follow_counts(hands: Sequence[PlayedHand], total_chips: float) -> Iterator[int | None]:
    """Other tables lose players unseen, so a count is trusted only until the blinds change."""
    gone = [0, *accumulate(hand.final_stacks.count(0) for hand in hands)]
    counts = {}
    for at, hand in enumerate(hands):
        if math.isclose(sum(hand.stacks), total_chips):
            counts[at] = len(hand.stacks)
        elif hand.players_left:
            counts[at] = hand.players_left
    counted = list(counts)
    for at, hand in enumerate(hands):
        after = bisect_left(counted, at)
        around = sorted(counted[max(after - 1, 0) : after + 1], key=lambda each: abs(each - at))
        left = {each: counts[each] + gone[each] - gone[at] for each in around}
        agree = len(set(left.values())) < len(left)  # Nobody went out elsewhere in between.
        trusted = [each for each in around if agree or hands[each].big_blind == hand.big_blind]
        if math.isclose(sum(hand.stacks), total_chips):
            yield 0
        else:
            yield max(left[trusted[0]] - len(hand.stacks), 1) if trusted else None


def _check_field(hand: PlayedHand, players_left: int, total_chips: float) -> None:
    if (chips := sum(hand.stacks)) > total_chips and not math.isclose(chips, total_chips):
        detail = (
            f"The table on line {hand.line:,} alone has {written(chips)} chips. Give all in play."
        )
        raise refusal("too_small", detail, "total_chips", limit=chips)
    if (seats := len(hand.stacks)) > players_left:
        detail = f"The table on line {hand.line:,} alone has {seats} players. Count them too."
        raise refusal("too_small", detail, "players_left", limit=seats)
    if seats == players_left and not math.isclose(chips, total_chips):
        detail = (
            f"All {seats} players are at the table on line {hand.line:,}, but it has only "
            f"{written(chips)} of the chips. Count those who hold the rest, or correct the total."
        )
        raise refusal("too_small", detail, "players_left", limit=seats + 1)
