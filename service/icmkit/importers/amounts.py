"""Read the numbers of a pasted text together, so that one can settle another's marks."""

from collections.abc import Iterable

from icmkit.contract.amounts import AmountRule
from icmkit.errors import InvalidInputError, quoted
from icmkit.importers.entries import Cell
from icmkit.importers.report import Report
from icmkit.text.numbers import NumberStyle, is_ambiguous, is_number, shown_decimal_mark


def is_percentage(text: str) -> bool:
    """Tell whether the text is a number and a percent sign."""
    return text.rstrip().endswith("%") and is_number(text.rstrip()[:-1])


def is_amount(text: str) -> bool:
    """Tell whether the text is a number or a percentage."""
    return is_number(text) or is_percentage(text)


def first_shown_mark(cells: Iterable[Cell]) -> str | None:
    """Return the decimal mark of the first number that shows one. `1,500` shows a point."""
    for _, text in cells:
        if mark := shown_decimal_mark(text) or (
            "." if "," in text and is_ambiguous(text) else None
        ):
            return mark
    return None


def read_amounts(
    cells: list[Cell], decimal_mark: str | None, rule: AmountRule, report: Report
) -> list[float]:
    """Return the amounts, and report each that is unreadable or breaks the rule."""
    style, amounts = NumberStyle(decimal_mark), []
    for line, text in cells:
        try:
            # No percentage reaches the thousands, so its mark is always a decimal one.
            is_share = is_percentage(text)
            number = text.rstrip()[:-1].replace(",", ".") if is_share else text
            plain = (NumberStyle(".") if is_share else style).read(number)
            if plain is None:
                detail = f"{quoted(text)} is not a number. Write it as 1500 or 1,500."
                report.fault("not_a_number", line, detail)
            else:
                amounts.append(rule.read(float(plain)))
        except InvalidInputError as error:
            if error.faults[0].line:
                raise  # The report is full.
            report.fault(error.faults[0].code, line, error.faults[0].detail)
    return amounts
