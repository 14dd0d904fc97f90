"""The options of a batch file, which come as text from an address or a command line."""

from collections.abc import Mapping
from typing import NamedTuple

from icmkit.batch.json_batch import PLACES, SHARED_PRIZES
from icmkit.batch.snapshots import SharedFields
from icmkit.core.arguments import OptionalPrizes
from icmkit.core.fields import choice
from icmkit.core.prizes import WRITTEN_PRIZES
from icmkit.core.requests import argument
from icmkit.core.worksheet import RuledRequest
from icmkit.errors import refusal
from icmkit.parsing.numbers import DECIMAL_MARKS, is_ambiguous


class FileOptionsRequest(RuledRequest):
    """The options that all rows of a file share."""

    prizes: OptionalPrizes = argument(WRITTEN_PRIZES, SHARED_PRIZES, default=None)
    places: int | None = argument(PLACES, default=None)
    decimal_mark: str | None = argument(
        choice(DECIMAL_MARKS),
        "A CSV file's decimal mark. Default: what its numbers show.",
        default=None,
    )


class FileOptions(NamedTuple):
    """The options, checked."""

    shared: SharedFields
    decimal_mark: str | None


def read_options(given: Mapping[str, str]) -> FileOptions:
    """Check the options, or raise `InvalidInputError`.

    >>> read_options({"prizes": "50, 30, 20"}).shared.prizes
    array([50., 30., 20.])
    """
    if given.get("decimal_mark") == ",":
        for place, prize in enumerate(given.get("prizes", "").split(",")):
            if is_ambiguous(prize.strip(" ")):
                detail = "The decimal mark is for the file alone. Write these as 2500,1500.5."
                raise refusal("ambiguous_number", detail, "prizes", place)
    options = FileOptionsRequest.load(dict(given))
    shared = SharedFields(options.prizes, options.rules, options.places or 0)
    return FileOptions(shared, options.decimal_mark)
