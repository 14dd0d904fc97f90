"""Read the numbers of a pasted text together, so that one can settle another's marks."""

from collections.abc import Sequence

from icmkit.contract.amounts import AmountRule
from icmkit.errors import InvalidInputError, quoted, refusal
from icmkit.importers.entries import Cell
from icmkit.importers.report import Report
from icmkit.text.decimal_marks import decide_number_style
from icmkit.text.numbers import NumberStyle, is_number


def is_percentage(text: str) -> bool:
    """Tell whether the text is a number and a percent sign."""
    return text.rstrip().endswith("%") and is_number(text.rstrip()[:-1])


def is_amount(text: str) -> bool:
    """Tell whether the text is a number or a percentage."""
    return is_number(text) or is_percentage(text)


def style_of(
    cells: list[Cell], decimal_mark: str | None, beside: Sequence[Cell] = ()
) -> NumberStyle:
    """Return how to read a column. If its own numbers show no mark, those beside it may."""
    if decimal_mark:
        return NumberStyle(decimal_mark)
    own, _ = decide_number_style([text] for _, text in cells)
    return own if own.decimal_mark else decide_number_style([text] for _, text in beside)[0]


def read_amounts(
    cells: list[Cell], style: NumberStyle, rule: AmountRule, report: Report
) -> list[float]:
    """Return the amounts, and report each that is unreadable or breaks the rule."""
    amounts = []
    for line, text in cells:
        try:
            amounts.append(rule.read(_read_amount(text, style)))
        except InvalidInputError as error:
            report.fault(error.faults[0].code, line, error.faults[0].detail)
    return amounts


def _read_amount(text: str, style: NumberStyle) -> float:
    if is_percentage(text):  # No percentage reaches the thousands, so its mark is a decimal one.
        plain = NumberStyle(".").read(text.rstrip()[:-1].replace(",", "."))
    else:
        plain = style.read(text)
    if plain is None:
        raise refusal("not_a_number", f"{quoted(text)} is not a number. Write it as 1500 or 1,500.")
    return float(plain)
