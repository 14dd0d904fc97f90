"""The options of `icmkit batch --group-by`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from icmkit.batch.groups.scratch import MIN_MEMORY
from icmkit.batch.options import FileOptions, read_options
from icmkit.batch.sources import PIPE, Source, find_sources
from icmkit.errors import quoted, refusal

_DEFAULT_MEMORY = "2GiB"
_SIZE = re.compile(r"([0-9]{1,6}(?:\.[0-9]+)?) ?([MGT])(i?)B?", re.IGNORECASE)


@dataclass(frozen=True)
class Grouping:
    """The options of a table with a row for each player, checked."""

    options: FileOptions
    group_by: tuple[str, ...]
    payouts: list[Source]
    on: tuple[str, ...]
    memory: int


def read_grouping(
    group_by: Sequence[str],
    prizes_from: Sequence[str],
    on: Sequence[str],
    memory: str | None,
    given: dict[str, str],
) -> Grouping:
    """Check the options, or raise `InvalidInputError`."""
    if not group_by:
        raise refusal("required", "--prizes-from, --on and --memory need --group-by. Add it.")
    if "places" in given:
        raise refusal("conflicting_fields", "--group-by gives equity alone. Drop --places.")
    if PIPE in prizes_from:
        raise refusal("wrong_type", "--prizes-from cannot be standard input. Give a file.")
    options = read_options(given)
    payouts = find_sources(prizes_from) if prizes_from else []
    size = _read_size(memory or _DEFAULT_MEMORY)
    if bool(payouts) != bool(on):
        detail = "--prizes-from and --on go together, as in --prizes-from pay.csv --on event."
        raise refusal("required", detail)
    if payouts and options.shared.prizes is not None:
        raise refusal("conflicting_fields", "Give --prizes or --prizes-from, not both.")
    if not payouts and options.shared.prizes is None:
        raise refusal("required", "There are no prizes. Give --prizes or --prizes-from.")
    if size < MIN_MEMORY:
        detail = f"The job needs more memory. Give --memory {MIN_MEMORY >> 20}MiB or more."
        raise refusal("too_small", detail, limit=MIN_MEMORY)
    return Grouping(options, tuple(group_by), payouts, tuple(on), size)


def _read_size(text: str) -> int:
    if not (size := _SIZE.fullmatch(text.strip())):
        raise refusal("not_a_number", f"--memory is {quoted(text)}. Give a size, such as 2GiB.")
    return int(float(size[1]) * (1024 if size[3] else 1000) ** ("MGT".index(size[2].upper()) + 2))
