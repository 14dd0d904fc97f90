"""The one reader of numbers as people write them: `$1,234.50`, `12.500,00 €`, `1 250`, `123.4k`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from icmkit.errors import quoted, refusal

DECIMAL_MARKS = (".", ",")
CURRENCY = r"(?:(?:US|AU|CA|HK|NZ|[ACR])?\$|[€£¥₹₽₩₺₴₱₪฿₫]|USD|EUR|GBP|CHF|CAD|AUD|BRL|zł|Kč|kr\.?)"

_LONGEST_NUMBER = 100
_LOOKALIKES = (
    {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # Full-width forms.
    | dict.fromkeys((0xA0, 0x2007, 0x2009, 0x202F, 0x3000), ord(" "))
    | {0x2019: ord("'"), 0x2212: ord("-")}
)
_NUMBER = re.compile(
    rf"(?P<sign>[-+])? ?(?P<before>{CURRENCY})? ?(?P<inner_sign>-)?"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?[.,]?)"
    rf"(?:(?P<exponent>e[-+]?[0-9]{{1,3}})| ?(?P<scale>[km]))? ?(?P<after>{CURRENCY})?",
    re.IGNORECASE,
)
_SCALES = {"k": 3, "m": 6}


def _digits_pattern(mark: str) -> re.Pattern[str]:
    other = "," if mark == "." else r"\."
    western = rf"[1-9][0-9]{{0,2}}(?P<by>{other}|[ '])[0-9]{{3}}(?:(?P=by)[0-9]{{3}})*"
    indian = r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}" if mark == "." else ""
    return re.compile(rf"(?P<whole>[0-9]*|{western}{indian})(?:\{mark}(?P<fraction>[0-9]*))?")


_DIGITS = {mark: _digits_pattern(mark) for mark in DECIMAL_MARKS}


class _Readings(NamedTuple):
    by_mark: dict[str, str]  # The plain spelling, under each decimal mark that can read it.
    shown_mark: str | None  # The decimal mark that this number alone gives away.


@dataclass(frozen=True)
class NumberStyle:
    """How to read a file's numbers, of which only those like `1.234` and `1,234` are in doubt.

    Without a `decimal_mark`, a doubtful number whose mark is in `assumed_english` is read as in
    English, and any other is refused.
    """

    decimal_mark: str | None = None
    assumed_english: str = ""

    def read(self, text: str) -> str | None:
        """Return the number in plain spelling, or None if the text is no number.

        >>> [NumberStyle().read(text) for text in ("12.500,00 €", "$123.4k", "1 250", "ten")]
        ['12500.00', '123400', '1250', None]
        """
        by_mark, shown_mark = _find_readings(text)
        if not by_mark:
            return None
        mark = self.decimal_mark or shown_mark
        if mark is None and (by_mark["."] == by_mark[","] or self.assumes(text)):
            mark = "."
        if mark is None:
            detail = (
                f"{quoted(text)} could be {by_mark['.']} or {by_mark[',']}. "
                "Set decimal_mark to '.' or ','."
            )
            raise refusal("ambiguous_number", detail)
        if mark not in by_mark:
            detail = (
                f"{quoted(text)} does not fit the decimal mark {mark!r} of the other numbers. "
                "Write them all one way."
            )
            raise refusal("mixed_decimal_marks", detail)
        return by_mark[mark]

    def assumes(self, text: str) -> bool:
        """Tell whether `read` would have to assume what the mark in this number means."""
        if self.decimal_mark or not any(mark in text for mark in self.assumed_english):
            return False
        by_mark, shown_mark = _find_readings(text)
        return shown_mark is None and len(set(by_mark.values())) > 1


def shown_decimal_marks(texts: Iterable[str]) -> set[str]:
    """Return the decimal marks that these numbers give away.

    >>> shown_decimal_marks(["1.234", "17"]), shown_decimal_marks(["1.234", "1.250.000"])
    (set(), {','})
    """
    marked = (text for text in texts if "." in text or "," in text)
    return set(filter(None, (_find_readings(text).shown_mark for text in marked)))


def _find_readings(text: str) -> _Readings:
    text = text.strip()
    number = len(text) <= _LONGEST_NUMBER and _NUMBER.fullmatch(text.translate(_LOOKALIKES))
    if not number:
        return _Readings({}, None)
    by_mark = {}
    for mark, pattern in _DIGITS.items():
        if digits := pattern.fullmatch(number["digits"]):
            by_mark[mark] = _spell_plainly(number, digits)
    if len(by_mark) == 1:
        return _Readings(by_mark, next(iter(by_mark)))
    if by_mark and by_mark["."] != by_mark[","]:
        written, unwritten = (".", ",") if "." in number["digits"] else (",", ".")
        if number["exponent"]:
            return _Readings(by_mark, written)
        # Money has no third decimal, unless it is counted in thousands or millions.
        if (number["before"] or number["after"]) and not number["scale"]:
            return _Readings(by_mark, unwritten)
    return _Readings(by_mark, None)


def _spell_plainly(number: re.Match[str], digits: re.Match[str]) -> str:
    plain = re.sub("[^0-9]", "", digits["whole"]) or "0"
    if digits["fraction"]:
        plain += f".{digits['fraction']}"
    if number["scale"]:
        plain = format(Decimal(f"{plain}e{_SCALES[number['scale'].lower()]}"), "f")
    sign = "-" if number["sign"] == "-" or number["inner_sign"] else ""
    return f"{sign}{plain}{number['exponent'] or ''}"
