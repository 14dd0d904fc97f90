"""POST /import"""

from icmkit.contract.fields import Choice
from icmkit.contract.operation import Operation, TextBody
from icmkit.contract.requests import Request
from icmkit.contract.results import Calculation, Document, describe_fault, list_of, number, text
from icmkit.importers.formats import FORMATS, KINDS, read_pasted
from icmkit.text.numbers import DECIMAL_MARKS

_MAX_BYTES = 8 * 2**20
_ASSUMPTIONS = (
    "The format was told from the text. Check the numbers before money rests on them.",
    "An amount beside a range of places is paid to each of them.",
    "Stacks and bounties are as written, and some rooms show only a bounty's cash part.",
)


class ImportOptions(Request):
    """Hints for text that does not settle them itself."""

    kind = Choice(KINDS, "What the text holds. Default: what it looks like.", default=None)
    decimal_mark = Choice(
        DECIMAL_MARKS, "The decimal mark. Default: what the numbers show.", default=None
    )


class ImportResponse(Calculation):
    """The lists that were found, named as other requests take them."""

    format = text(f"What the text was taken for: {', '.join(FORMATS)}.")
    stacks = list_of(number(), "Each player's chips.", optional=True)
    names = list_of(text(), "Each player's name.", optional=True)
    bounties = list_of(number(), "The bounty on each head.", optional=True)
    prizes = list_of(number(), "The prize for each place, from first down.", optional=True)


def import_text(*, text: str, kind: str | None, decimal_mark: str | None) -> Document:
    """Read the stacks or prizes in the text."""
    pasted = read_pasted(text, kind, decimal_mark)
    notes = list(map(describe_fault, pasted.notes))
    return {"format": pasted.format, **pasted.lists, "assumptions": _ASSUMPTIONS, "notes": notes}


IMPORT = Operation(
    path="/import",
    id="import_text",
    summary="Read stacks or prizes from pasted text or a file",
    description=(
        "Takes lobby payouts, chip counts from a spreadsheet, the seat lines of a hand history, or "
        "a HoldemResources prize structure. A line with a number that is not used is always "
        f"reported, as a fault or a note. The text may be up to {_MAX_BYTES:,} bytes."
    ),
    request=ImportOptions(),
    text_body=TextBody("1st $1,234.50\n2nd $800\n3rd-5th $250\n", _MAX_BYTES),
    response=ImportResponse(),
    compute=import_text,
    weigh=lambda *, text, **_: len(text),
    example={},
)
