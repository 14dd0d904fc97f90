"""Ranges as players write them: `QQ+, A2s+, KTo-KQo, AhKh, 76s:0.5, 15%, random`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from icmkit.errors import MOST_FAULTS, Fault, InvalidInputError, quoted, refusal
from icmkit.kernels.arrays import Floats, Integers
from icmkit.kernels.holdem.evaluator import RANKS
from icmkit.maths.holdem.cards import (
    CLASS_BY_NAME,
    CLASS_OF_HAND,
    CLASSES,
    HAND_OF_CARDS,
    HANDS,
    card_name,
    class_name,
)
from icmkit.maths.holdem.starting_hands import top_classes
from icmkit.readers.cards import CARD, card_of, plain_letters, rank_of

SMALLEST_WEIGHT = 1e-6

_NUMBER = r"(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
_CLASS = "[2-9tjqka]{2}[so]?"
_PART = re.compile(
    rf"(?:(?P<share>{_NUMBER})%|(?P<all>random|any(?:two|2)?)|(?P<one>{CARD})(?P<other>{CARD})"
    rf"|(?P<start>{_CLASS})(?:(?P<up>\+)|-(?P<end>{_CLASS}))?)"
    rf"(?::(?P<weight>{_NUMBER})(?P<percent>%)?)?"
)
# Spaces separate the parts too, except around these signs and between the cards of a hand.
_SIGN = re.compile(r" ?([-:]) ?| ([+%])")
_SPACED_HAND = re.compile(
    r"(?<![^ ,;])((?:10|[^ ,;])[^ ,;0-9tjqka]\ufe0f?|any) (?=[^ ,;]{2})", re.IGNORECASE
)
_SEPARATORS = re.compile(r"[ ,;]+")
_HANDS_OF_CLASS = [np.flatnonzero(index == CLASS_OF_HAND) for index in range(CLASSES)]


class Range(NamedTuple):
    """A weight for each of the 1,326 hands."""

    weights: Floats
    overrides: bool  # Whether a later part changed the weight that an earlier one gave.


def read_range(text: str) -> Range:
    """Return the range, or raise `InvalidInputError` with each part that is not understood.

    >>> float(read_range("qq+, Ah Kh, 76s:0.5").weights.sum())
    21.0
    """
    weights, overrides = np.full(HANDS, np.nan), False
    faults: list[Fault] = []
    for part in _split(text):
        try:
            hands, weight = _read_part(part)
        except InvalidInputError as error:
            faults += error.faults
            if len(faults) >= MOST_FAULTS:
                break
        else:
            overrides = overrides or bool((abs(weights[hands] - weight) > 0).any())
            weights[hands] = weight
    if faults:
        raise InvalidInputError(faults)
    if not (weights > 0).any():
        raise refusal(
            "blank", "The range has no hands. Give a hand such as AhKh, or a range such as QQ+."
        )
    return Range(np.nan_to_num(weights), overrides)


def class_frequencies(weights: Floats) -> Floats:
    """Return the mean weight of each class's hands."""
    return np.bincount(CLASS_OF_HAND, weights) / np.bincount(CLASS_OF_HAND)


def _split(text: str) -> list[str]:
    text = _SIGN.sub(r"\1\2", " ".join(text.split()).strip("[]{} "))
    return list(filter(None, _SEPARATORS.split(_SPACED_HAND.sub(r"\1", text))))


def _read_part(written: str) -> tuple[Integers, float]:
    part = _PART.fullmatch(plain_letters(written))
    if not part:
        raise _not_understood(written, "Write it like QQ+, 22-66, A2s+, AK, AhKh, 15% or 76s:0.5.")
    weight = float(part["weight"] or 1) / (100 if part["percent"] else 1)
    if weight > 1 or 0 < weight < SMALLEST_WEIGHT:
        raise _not_understood(written, "Give a weight of 0, or from 0.000001 to 1, as in 76s:0.5.")
    if part["all"]:
        return np.arange(HANDS), weight
    if part["share"]:
        if not 0 < float(part["share"]) <= 100:
            raise _not_understood(written, "Give a share above 0% and up to 100%.")
        return np.flatnonzero(top_classes(float(part["share"]) / 100)[CLASS_OF_HAND]), weight
    if part["one"]:
        one, other = card_of(part["one"]), card_of(part["other"])
        if one == other:
            raise refusal(
                "duplicate_card", f"{quoted(written)} has {card_name(one)} twice. Give two cards."
            )
        return HAND_OF_CARDS[one, [other]], weight
    classes = (CLASS_BY_NAME[name] for name in _name_classes(part, written))
    return np.concatenate([_HANDS_OF_CLASS[each] for each in classes]), weight


def _name_classes(part: re.Match[str], written: str) -> Iterator[str]:
    start, end = part["start"], part["end"] or part["start"]
    (low, high), (end_low, end_high) = (sorted(map(rank_of, each[:2])) for each in (start, end))
    suffix = start[2:]
    if suffix != end[2:] or (high == low and suffix):
        raise _not_understood(written, "Give both ends the same s or o, and a pair neither.")
    if part["up"]:
        end_high, end_low = (RANKS - 1, RANKS - 1) if high == low else (high, high - 1)
    climbs_together = high - low == end_high - end_low
    if not climbs_together and (high != end_high or high in (low, end_low)):
        raise _not_understood(written, "Keep the top card or the gap, as in KTo-KQo or T9s-54s.")
    for kicker in range(min(low, end_low), max(low, end_low) + 1):
        top = kicker + high - low if climbs_together else high
        yield from {class_name(top, kicker, letter == "s") for letter in suffix or "so"}


def _not_understood(written: str, remedy: str) -> InvalidInputError:
    return refusal("unknown_range", f"{quoted(written)} is not understood. {remedy}")
