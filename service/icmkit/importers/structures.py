"""Prize structures as HoldemResources Calculator saves them."""

import re
from typing import Any

from icmkit.contract.amounts import MONEY
from icmkit.contract.rules import MAX_PLAYERS, TOURNAMENT
from icmkit.errors import Fault, InvalidInputError, quoted, refusal
from icmkit.importers.report import Report
from icmkit.text.json_text import read_json

_PATH = ("structures", 0, "prizes")
_PLACE = re.compile(r"[1-9][0-9]*")


def read_structure(text: str, report: Report) -> list[float]:
    """Return the first structure's prizes. A key's amount runs up to the next key.

    >>> read_structure('{"structures": [{"prizes": {"1": 9, "2": 4, "4": 1}}]}', Report())
    [9.0, 4.0, 4.0, 1.0]
    """
    structures = read_json(text.encode()).get("structures")
    first: Any = structures[0] if isinstance(structures, list) and structures else None
    by_key = first.get("prizes") if isinstance(first, dict) else None
    if not isinstance(by_key, dict) or "1" not in by_key:
        detail = 'Give a prize structure whose prizes start at place 1: {"1": 400, "2": 250}.'
        raise refusal("required", detail, *_PATH)
    if len(structures) > 1:
        detail = f"The file has {len(structures):,} structures, and the first was read."
        report.note("first_structure_only", None, detail)

    by_place = {_read_place(key): _read_prize(key, prize) for key, prize in by_key.items()}
    prizes: list[float] = []
    for place in range(1, max(by_place) + 1):
        prizes.append(by_place[place] if place in by_place else prizes[-1])
    try:
        TOURNAMENT.prizes.read(prizes)
    except InvalidInputError as error:
        raise InvalidInputError(
            Fault(fault.code, fault.detail, (*_PATH, int(fault.path[0]) + 1))
            for fault in error.faults
        ) from None
    return prizes


def _read_place(key: str) -> int:
    is_place = _PLACE.fullmatch(key)
    if not is_place or len(key) > len(str(MAX_PLAYERS)) or int(key) > MAX_PLAYERS:
        detail = f"The key {quoted(key)} is not a place. Give one from 1 to {MAX_PLAYERS:,}."
        raise refusal("too_large" if is_place else "invalid_place", detail, *_PATH)
    return int(key)


def _read_prize(key: str, prize: object) -> float:
    try:
        return MONEY.read(prize)
    except InvalidInputError as error:
        raise InvalidInputError(fault.under(*_PATH, key) for fault in error.faults) from None
