"""`importers.read`, POST /import: stacks or prizes from pasted text or a file."""

from icmkit.contract.fields import Choice
from icmkit.contract.operation import Operation, TextBody
from icmkit.contract.requests import Request
from icmkit.contract.results import Result, about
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


class ImportResult(Result):
    """The lists that were found, named as other requests take them."""

    format: str = about(f"What the text was taken for: {', '.join(FORMATS)}.")
    stacks: list[float] | None = about("Each player's chips.", default=None)
    names: list[str] | None = about("Each player's name.", default=None)
    bounties: list[float] | None = about("The bounty on each head.", default=None)
    prizes: list[float] | None = about("The prize for each place, from first down.", default=None)


@Operation(
    path="/import",
    id="import_text",
    summary="Read stacks or prizes from pasted text or a file",
    description=(
        "Takes payout lists, chip counts, seat lists, tournament summaries and HoldemResources "
        "files. A line that is not used, or that breaks the pattern of the others, is always "
        f"reported, as a fault or a note. The text may be up to {_MAX_BYTES:,} bytes."
    ),
    request=ImportOptions(),
    text_body=TextBody("1st $1,234.50\n2nd $800\n3rd-5th $250\n", _MAX_BYTES),
    weigh=lambda *, text, **_: len(text),
    example={},
)
def read(
    text: str | bytes, *, kind: str | None = None, decimal_mark: str | None = None
) -> ImportResult:
    """Return the stacks, names and bounties, or the prizes, in some text or a file's bytes.

    >>> read("1st $1,200\\n2nd-3rd $400").prizes
    [1200.0, 400.0, 400.0]
    """
    return _read(**locals())


def _read(*, text: str, kind: str | None, decimal_mark: str | None) -> ImportResult:
    pasted = read_pasted(text, kind, decimal_mark)
    return ImportResult(
        format=pasted.format, **pasted.lists, assumptions=list(_ASSUMPTIONS), notes=pasted.notes
    )
