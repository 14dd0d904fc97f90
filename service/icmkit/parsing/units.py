"""The unit that a heading gives its numbers: `Prize ($k)`, `Chips (000s)`, `Payout %`."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from icmkit.parsing.numbers import CURRENCY, MILLION, THOUSAND

_WORDS_BY_POWER = {
    -2: "cents?",
    2: "hundreds",
    3: f"{THOUSAND}|t(?=eur|usd|chf|€)|ths|milliers|miles|milhares|migliaia|тыс|千",
    4: "万|萬|만",
    5: "lakhs?",
    6: f"{MILLION}|mm|mill",
    7: "crores?",
    8: "億|亿|억",
    9: "bn|billions?|mrd",
}
_WORDS = "|".join(_WORDS_BY_POWER.values())
_MONEY = rf"(?:(?-i:{CURRENCY})|usd|eur|gbp|dollars|euros?|yen|yuan|원)"
_COUNTED = rf"(?:{_MONEY}|chips)"
_UNIT = re.compile(
    rf"(?P<open>[(\[] ?(?:{_COUNTED},? )?)?(?<![^\W_])(?<![0-9][ ,.'])"
    rf"(?P<lead>(?:in|en|em|в)[ _]|[x×*] ?)?(?P<before>{_MONEY} ?)?['\u2019]?"
    rf"(?:(?P<word>{_WORDS}|mil)|(?P<zeros>1?(?:[,.' ]?0){{2,9}})(?P<plural>['\u2019]?s)?"
    r"|(?P<percent>%|percent(?:age)?|pct))"
    rf"\.?(?P<after>,?[ _]?(?:of |de |d')?{_COUNTED})?(?![^\W_]|-)(?P<close> ?[)\]])?",
    re.IGNORECASE,
)
_MULTIPLE = r"(?:[x×*/] ?[0-9][0-9.,]*+|10[0,.]*+|1[0e^]+[0-9]|[0-9.,]++(?= ?[kms]\b))"
_NO_UNIT = "(?-i:[A-Z]{3})|bbs?|sb|net|each|cash|paid|won|now|live|left|est|end|new|old|deal"
# What has the look of a unit: a multiple, an abbreviation, or a word in another script.
_MAY_BE_UNIT = re.compile(
    rf"[(\[](?! ?(?:in )?(?:{_MONEY},? )?(?:{_NO_UNIT}|{_MONEY})\.? ?[)\]])"
    rf" ?(?:in )?(?:{_MONEY},? ?)?"
    rf"(?:(?:{_MULTIPLE}|(?:tens?|hundreds?)(?: of)?) ?(?:{_WORDS}|s)?|[a-z]{{1,4}}|grand"
    r"|(?:[mb]il|tus|tys|duiz)\w++|[^\W\0-\u024f]++)"
    rf"\.?(?: ?{_MONEY})? ?[)\]]"
    r"|(?<= )(?:[x×] ?[0-9]{1,2}|(?:in |[x×] ?)?10++[km])$",
    re.IGNORECASE,
)
UNKNOWN_UNIT = "The heading's unit is not clear. Write (k) or (M), or none over amounts in full."
_MAX_LENGTH = 500
_MAX_ABBREVIATION = 2


class Unit(NamedTuple):
    """What each number of a column is multiplied by, or that each is a percentage."""

    factor: Decimal | None = Decimal(1)  # None if unknown, as `mil` is: a thousand or a million.
    is_percent: bool = False


class Mention(NamedTuple):
    """Words that may be a unit. Whether they are depends on what stands around them."""

    unit: Unit
    before: str
    after: str
    is_set_off: bool  # By brackets, or by a word such as `in`.
    is_explicit: bool  # So that no title or name would have it, unlike `(M)` or `(1000)`.
    has_digits: bool


def find_mentions(text: str) -> Iterator[Mention]:
    """Yield each part of the text that may be a unit.

    >>> [each.unit.factor for each in find_mentions("Prize ($k), chips x 1,000,000")]
    [Decimal('1000'), Decimal('1000000')]
    """
    known = list(_find_known(text))
    ends = {(each.before, each.after) for each in known}
    for found in _MAY_BE_UNIT.finditer(text, 0, _MAX_LENGTH):
        before, after = text[: found.start()], text[found.end() :]
        if (before, after) not in ends:
            has_digits = any(map(str.isdigit, found[0]))
            yield Mention(Unit(None), before, after, True, False, has_digits)
    yield from known


def _find_known(text: str) -> Iterator[Mention]:
    for found in _UNIT.finditer(text, 0, _MAX_LENGTH):
        word, zeros, lead = found["word"], found["zeros"], (found["lead"] or "").strip()
        is_closed = bool(found["open"] and found["close"])
        if word:
            is_explicit = len(word) > _MAX_ABBREVIATION or bool(found["before"] or found["after"])
        else:
            is_explicit = bool(zeros) and (
                zeros[0] != "1" or bool(found["plural"]) or len(lead) == 1
            )
        if zeros and not (is_explicit or ((is_closed or lead) and zeros.count("0") == 3)):
            continue  # An amount, as in `Prize pool $10,000`.
        before, after = text[: found.start()], text[found.end() :]
        is_set_off = is_closed or bool(lead)
        yield Mention(_read_unit(word, zeros), before, after, is_set_off, is_explicit, bool(zeros))


def _read_unit(word: str | None, zeros: str | None) -> Unit:
    if zeros:
        return Unit(Decimal(10) ** zeros.count("0"))
    if not word:
        return Unit(is_percent=True)
    for power, words in _WORDS_BY_POWER.items():
        if re.match(f"(?:{words})(?:eur)?$", f"{word}eur", re.IGNORECASE):
            return Unit(Decimal(10) ** power)
    return Unit(None)


def without_grouped_units(text: str) -> str:
    """Write `(x1,000)` as `(x1000)`, so that it is taken for no amount and no two cells."""
    return re.sub(
        r"(?<=[(\[x×])( ?\D{0,4}10{0,2})((?:[,. ]000)+)(?=\D{0,6}[)\]]|[,;\t]|$)", _ungroup, text
    )


def _ungroup(found: re.Match[str]) -> str:
    return found[1] + "0" * found[2].count("0")
