"""Ranges in requests and in replies."""

from icmkit.contract.fields import JsonSchema, StrictField, read_text
from icmkit.contract.results import (
    Document,
    Reply,
    describe_fault,
    mapping,
    nested,
    number,
    text,
)
from icmkit.holdem.cards import CLASS_NAMES, share_of_hands
from icmkit.holdem.range_reader import WrittenRange, read_range
from icmkit.holdem.range_writer import write_range
from icmkit.jit.arrays import Floats

_MAX_RANGE_LENGTH = 60_000  # Room for all 1,326 hands, each with a weight.


class RangeText(StrictField):
    """A hand or a range."""

    def read(self, value: object) -> WrittenRange:
        return read_range(read_text(value, _MAX_RANGE_LENGTH))

    def describe(self) -> JsonSchema:
        return {"type": "string", "maxLength": _MAX_RANGE_LENGTH}


class RangeHand(Reply):
    """One class of hands in a range."""

    frequency = number("How often the hand is played so, from 0 to 1.")
    gain = number("The hand's value over folding, where that is known.", optional=True)


class RangeSummary(Reply):
    """A range as text."""

    share = number("The fraction of all 1,326 combinations.")
    range = text("Text that `/holdem/equity` reads, to three decimals. Empty for no hands.")


class Range(RangeSummary):
    """A range, as text and hand by hand."""

    hands = mapping(nested(RangeHand), "All 169 classes, in the order of the usual grid.")


def summarise_range(frequencies: Floats) -> Document:
    """Build a `RangeSummary`."""
    return {"share": share_of_hands(frequencies), "range": write_range(frequencies)}


def describe_range(frequencies: Floats, gains: Floats | None = None) -> Document:
    """Build a `Range`."""
    hands = [{"frequency": frequency} for frequency in frequencies.tolist()]
    if gains is not None:
        for hand, gain in zip(hands, gains.tolist(), strict=True):
            hand["gain"] = gain
    return summarise_range(frequencies) | {"hands": dict(zip(CLASS_NAMES, hands, strict=True))}


def range_notes(given: WrittenRange, *path: str | int) -> list[Document]:
    """Note what a range may not mean."""
    return [describe_fault(doubt.under(*path)) for doubt in given.doubts]
