"""Ranges as players and tools write them: `QQ+, A2s+, KTo-KQo, Kx+, AhKh, 76s:0.5, 15%, random`."""

import re
from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from icmkit.core.results import Note, note
from icmkit.errors import MAX_FAULTS, Fault, InvalidInputError, quoted, refusal
from icmkit.holdem.card_reader import CARD, card_of, plain_letters, rank_of
from icmkit.holdem.cards import (
    CLASS_BY_NAME,
    CLASS_OF_HAND,
    CLASS_SIZES,
    CLASSES,
    DECK,
    HAND_OF_CARDS,
    HANDS,
    card_name,
    class_name,
)
from icmkit.holdem.hand_ranking import top_classes
from icmkit.holdem.kernels.evaluator import RANKS
from icmkit.jit.arrays import Flags, Floats, Integers

MIN_WEIGHT = 1e-6

MAX_PARTS = 1500

_NUMBER = r"(?:[0-9]{1,20}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:e-[0-9]{1,3})?"
_CLASS = "[2-9tjqka]{2}[so]?"
_PART = re.compile(
    rf"(?:(?P<share>{_NUMBER})%|(?P<all>random|any(?:two|2)?)|(?P<one>{CARD})(?P<other>{CARD})"
    rf"|(?P<top>[3-9tjqka]|2(?=x[so]?\+))x(?P<suits>[so])?(?P<or_higher>\+)?|(?P<start>{_CLASS})(?:(?P<up>\+)|-(?P<end>{_CLASS}))?)"
    rf"(?::(?P<weight>{_NUMBER})(?P<percent>%)?)?"
)
# Spaces separate the parts too, except around these signs and between the cards of a hand.
_SIGN = re.compile(r" ?([-:]) ?| ([+%])")
_CARD = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?"
_SPACED = re.compile(
    rf"(?<![^ ,;])(?:({_CARD}),? ({_CARD})|(any) (two|2)(?: cards)?)(?![^ ,;:])", re.IGNORECASE
)
# A decimal comma, or a weight without its colon, would otherwise pass for another part.
_TWO_MEANINGS = re.compile(
    r"[^ ,;]{0,9}(?::0,[0-9]{2}(?![^ ,;])|(?<![^ ,;:])[0-9]{1,2},[0-9]%|[^ ,;] [0-9.]{1,9}%)"
)
# A share before a list of hands is that list's width, as in `14.6%, 22+ A2s+` or `(14.6%) 22+`.
_WIDTH_LABEL = re.compile(
    r"\(?([0-9]{1,3}(?:[.,][0-9]{1,9})?) ?%\)?(?:: | - |[,; ])[,; ]*+(?![0-9.]++%|$)"
)
_WEIGHTED_GROUP = re.compile(rf"\[({_NUMBER})%?\]([^\[\]]*+)\[/\1%?\]")  # `[50]KK,QQ[/50]`
_WIDTH_TOLERANCE = 0.01
_ROUNDED_WIDTH = 0.0005  # A label has one decimal.
_SEPARATORS = re.compile(r"[ ,;]+|(?<=\+)(?=[2-9tjqkaTJQKA])")
_OVERRIDDEN = note("weight_overridden", "A later part gives some of the hands another weight.")
_HANDS_OF_CLASS = [np.flatnonzero(index == CLASS_OF_HAND) for index in range(CLASSES)]
# The commonest range is one hand, which needs none of the reading below.
_HAND_BY_NAME = {
    card_name(one) + card_name(other): HAND_OF_CARDS[one, other]
    for one, other in permutations(range(DECK), 2)
}


class WrittenRange(NamedTuple):
    """A weight for each of the 1,326 hands, and notes on how the text was read."""

    weights: Floats
    notes: list[Note]


def read_range(text: str) -> WrittenRange:
    """Return the range, or raise `InvalidInputError` with each part that is not understood.

    >>> float(read_range("qq+, Ah Kh, 76s:0.5").weights.sum())
    21.0
    """
    if (hand := _HAND_BY_NAME.get(text)) is not None:
        weights = np.zeros(HANDS)
        weights[hand] = 1
        return WrittenRange(weights, [])
    text = " ".join(text.split())
    if not (label := _WIDTH_LABEL.match(text)):
        return _read_parts(_split(text))
    listed = _read_parts(_split(text[label.end() :]))
    stated, width = float(label[1].replace(",", ".")) / 100, listed.weights.sum() / HANDS
    is_near = width / 2 - _ROUNDED_WIDTH <= stated <= 2 * width
    is_set_apart = any(sign in label[0] for sign in "(:-")
    if not (is_near or is_set_apart):  # It adds hands, as in `15%, 76s`.
        return _read_parts(_split(text))
    is_as_tools_write = is_set_apart or not label[1].isdigit()
    adds_nothing = (listed.weights >= top_classes(stated)[CLASS_OF_HAND]).all()
    if adds_nothing or (is_as_tools_write and abs(stated - width) <= _WIDTH_TOLERANCE):
        return listed
    remedy = (
        f"It may be the width of the hands after it, which is {width:.1%}, or add the best "
        f"{label[1]}% to them. Leave out a width, or put the share last to add it."
    )
    raise _not_understood(f"{label[1]}%", remedy)


def _read_parts(parts: list[str]) -> WrittenRange:
    weights, last_part, overrides = np.full(HANDS, np.nan), np.full(HANDS, -1), False
    faults: list[Fault] = []
    for position, part in enumerate(parts):
        try:
            hands, weight = _read_part(part)
        except InvalidInputError as error:
            faults += error.faults
        else:
            changed = hands[abs(weights[hands] - weight) > 0]
            overruled, adds_hands = last_part[changed], weight > 0 and (last_part[hands] < 0).any()
            weights[hands], last_part[hands] = weight, position
            if len(changed):
                overrides = True
                # Only an exception is clear: some of the hands so far, and not a whole part.
                if adds_hands or not np.isin(overruled, last_part).all():
                    remedy = (
                        f"It and {quoted(parts[overruled[0]])} give a hand two weights. Give each "
                        "hand once, or put an exception after the wider part, as in QQ+,AA:0.5."
                    )
                    faults += _not_understood(part, remedy).faults
        if len(faults) >= MAX_FAULTS:
            break
    if faults := faults or list(_doubtful_part_faults(parts, last_part >= 0)):
        raise InvalidInputError(faults)
    if not (weights > 0).any():
        raise refusal(
            "blank", "The range has no hands. Give a hand such as AhKh, or a range such as QQ+."
        )
    return WrittenRange(np.nan_to_num(weights), [_OVERRIDDEN] * overrides)


def _doubtful_part_faults(parts: list[str], is_listed: Flags) -> Iterator[Fault]:
    """Yield a fault for each part that players read in two ways, unless the range settles it."""
    for written in dict.fromkeys(
        each for each in parts if "+" in each or "x" in plain_letters(each)
    ):
        part = _PART.fullmatch(plain_letters(written))
        if part and (doubt := _doubtful_kicker(part) or _doubtful_connector(part)):
            names, remedy = doubt
            if not all(is_listed[_HANDS_OF_CLASS[CLASS_BY_NAME[name]]].all() for name in names):
                yield from _not_understood(written, remedy).faults


def _doubtful_kicker(part: re.Match[str]) -> tuple[list[str], str] | None:
    """Return the classes that `Qx` may or may not take in, AQ and KQ, and a remedy."""
    if not part["top"] or part["or_higher"]:
        return None
    rank, top, suits = rank_of(part["top"]), part["top"].upper(), part["suits"] or ""
    higher = product(range(rank + 1, RANKS), suits or "so")
    return [class_name(high, rank, letter == "s") for high, letter in higher], (
        f"It may or may not take in A{top}{suits}. Write {top}2{suits}+ for the lower "
        f"kickers alone, or {top}x{suits}+ to add all hands with a higher card."
    )


def _doubtful_connector(part: re.Match[str]) -> tuple[list[str], str] | None:
    """Return the classes that `76s+` may or may not take in, 87s to AKs, and a remedy."""
    if not part["up"]:
        return None
    (low, high), suits = sorted(map(rank_of, part["start"][:2])), part["start"][2:]
    if high != low + 1:
        return None
    hand = part["start"][:2].upper() + suits
    higher = product(range(high + 1, RANKS), suits or "so")
    return [class_name(top, top - 1, letter == "s") for top, letter in higher], (
        f"It may or may not take in the higher connectors. Write {hand} for that hand alone, or "
        f"AK{suits}-{hand} for the run."
    )


def class_frequencies(weights: Floats) -> Floats:
    """Return the mean weight of each class's hands."""
    return np.bincount(CLASS_OF_HAND, weights) / CLASS_SIZES


def _split(text: str) -> list[str]:
    groups = list(_WEIGHTED_GROUP.finditer(text))
    if groups and all(float(each[1]) <= 1 and "%]" not in each[0] for each in groups):
        remedy = "The weight may be a percentage or a fraction. Write half as [50%] or as AKs:0.5."
        raise _not_understood(groups[0][0], remedy)
    text = _WEIGHTED_GROUP.sub(_weigh_each_part, text)
    is_enclosed = text[:1] + text[-1:] in ("[]", "{}", "()", '""') and "/" not in text
    text = _SIGN.sub(r"\1\2", text[1:-1].strip() if is_enclosed else text)
    if doubtful := _TWO_MEANINGS.search(text):
        raise _not_understood(
            doubtful[0], "Write a weight as AKs:0.75, or put a comma and a space between parts."
        )
    parts = list(filter(None, _SEPARATORS.split(_SPACED.sub(r"\1\2\3\4", text))))
    if len(parts) > MAX_PARTS:
        detail = f"The range has over {MAX_PARTS:,} parts. Give each hand once."
        raise refusal("too_long", detail, limit=MAX_PARTS)
    return parts


def _weigh_each_part(group: re.Match[str]) -> str:
    return "".join(f", {part}:{group[1]}%, " for part in _split(group[2]))


def _read_part(written: str) -> tuple[Integers, float]:
    part = _PART.fullmatch(plain_letters(written))
    if not part:
        raise _not_understood(written, "Write it like QQ+, 22-66, A2s+, AK, AhKh, 15% or 76s:0.5.")
    weight = float(part["weight"] or 1) / (100 if part["percent"] else 1)
    if weight > 1 or 0 < weight < MIN_WEIGHT:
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
    names = _name_any_kicker(part) if part["top"] else _name_classes(part, written)
    classes = (CLASS_BY_NAME[name] for name in names)
    return np.concatenate([_HANDS_OF_CLASS[each] for each in classes]), weight


def _name_any_kicker(part: re.Match[str]) -> Iterator[str]:
    """`Qx` is a queen with any lower card, and `Qx+` adds `Kx` and `Ax`. Neither has a pair."""
    lowest = rank_of(part["top"])
    for top in range(lowest, RANKS if part["or_higher"] else lowest + 1):
        for kicker, letter in product(range(top), part["suits"] or "so"):
            yield class_name(top, kicker, letter == "s")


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
