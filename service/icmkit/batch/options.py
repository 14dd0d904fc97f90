"""The options of a batch file, which come as text from an address or a command line."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from icmkit.batch.columns import NO_OTHERS, OtherColumns
from icmkit.batch.json_batch import SHARED_PRIZES, Places
from icmkit.batch.valuing import SharedFields
from icmkit.contract.fields import Choice
from icmkit.contract.requests import Request
from icmkit.contract.rules import RuledAmounts, Rules
from icmkit.errors import refusal
from icmkit.text.numbers import DECIMAL_MARKS, is_ambiguous

# No prize is written 000 or 050, so these are the tails of numbers like 1,000.
_THOUSANDS_GROUP = re.compile(r"0[0-9]{2}(?:\.[0-9]*)?")


class FileOptionsRequest(Request):
    """The options that all rows of a file share."""

    prizes = RuledAmounts(lambda rules: rules.prizes, SHARED_PRIZES, default=None)
    rules = Rules()
    places = Places()
    decimal_mark = Choice(
        DECIMAL_MARKS, "A CSV file's decimal mark. Default: what its numbers show.", default=None
    )


class FileOptions(NamedTuple):
    """The options, checked."""

    shared: SharedFields
    decimal_mark: str | None
    others: OtherColumns = NO_OTHERS


def read_options(given: Mapping[str, str]) -> FileOptions:
    """Check the options, or raise `InvalidInputError`.

    >>> read_options({"prizes": "50, 30, 20"}).shared.prizes
    array([50., 30., 20.])
    """
    document: dict[str, object] = dict(given)
    if "prizes" in given:
        document["prizes"] = prizes = [prize.strip(" ") for prize in given["prizes"].split(",")]
        for place, prize in enumerate(prizes):
            if place and _THOUSANDS_GROUP.fullmatch(prize):
                detail = "Commas separate the prizes. Leave out thousands marks: 1000,500."
                raise refusal("ambiguous_number", detail, "prizes", place)
            if given.get("decimal_mark") == "," and is_ambiguous(prize):
                detail = "The decimal mark is for the file alone. Write these as 2500,1500.5."
                raise refusal("ambiguous_number", detail, "prizes", place)
    valid = FileOptionsRequest().read(document)
    shared = SharedFields(valid["prizes"], valid["rules"], valid["places"] or 0)
    return FileOptions(shared, valid["decimal_mark"])
