"""JSON files: a prize structure or a hand from HoldemResources Calculator, or our own reply."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any, TypeVar

from icmkit.contract.amounts import MAX_AMOUNT, MONEY, ListRule
from icmkit.contract.rules import MAX_PLAYERS, TOURNAMENT
from icmkit.errors import InvalidInputError, Path, quoted, refusal
from icmkit.importers.entries import require_kind
from icmkit.importers.report import Report
from icmkit.importers.values import Lists
from icmkit.text.json_text import read_json

Item = TypeVar("Item")

_PLACE = re.compile(r"[1-9][0-9]*")
_UNITS_PER_CHIP = 100  # A hand file counts hundredths of a chip.
_CHIPS = replace(TOURNAMENT.stacks.amount, maximum=MAX_AMOUNT * _UNITS_PER_CHIP)


def read_json_file(text: str, kind: str | None, report: Report) -> tuple[str, Lists]:
    """Return the file's format and its lists. In a structure, a key's amount runs to the next key.

    >>> read_json_file('{"structures": [{"prizes": {"1": 9, "2": 4, "4": 1}}]}', None, Report())
    ('prize-structure', {'prizes': [9.0, 4.0, 4.0, 1.0]})
    """
    document = read_json(text.encode())
    if "handdata" in document:
        return "hand-file", _read_hand(document, kind, report)
    require_kind(kind, "prizes", "a prize structure")
    if isinstance(document.get("prizes"), list):
        return "payouts", {
            "prizes": _read_at(document, ("prizes",), TOURNAMENT.prizes.read).tolist()
        }
    paths = list(_find_structures(document, ()))
    if len(paths) > 1:
        detail = f"The file has {len(paths):,} structures, and the first was read."
        report.note("first_structure_only", None, detail)
    path = (*(paths[0] if paths else ("structures", 0)), "prizes")
    return "prize-structure", {"prizes": _read_at(document, path, _read_prizes)}


def _find_structures(folder: Any, path: Path) -> Iterator[Path]:
    for name in ("structures", "folders"):
        items = folder.get(name) if isinstance(folder, dict) else None
        for position, item in enumerate(items if isinstance(items, list) else ()):
            inner = (*path, name, position)
            yield from [inner] if name == "structures" else _find_structures(item, inner)


def _read_hand(document: Any, kind: str | None, report: Report) -> Lists:
    lists: Lists = {}
    if kind != "prizes":
        stacks = _read_at(
            document, ("handdata", "stacks"), replace(TOURNAMENT.stacks, amount=_CHIPS).read
        )
        lists["stacks"] = (stacks / _UNITS_PER_CHIP).tolist()
        if _value_at(document, path := ("handdata", "bounties")):
            one_each = ListRule("amount", MONEY, len(stacks), len(stacks))
            lists["bounties"] = _read_at(document, path, one_each.read).tolist()
        if _value_at(document, ("eqmodel", "otherstacks")):
            detail = "The file has stacks at other tables, which were left out. ICM needs them too."
            report.note("other_stacks_ignored", None, detail)
    path_of_prizes = ("eqmodel", "structure", "prizes")
    if kind == "prizes" or (kind is None and _value_at(document, path_of_prizes)):
        lists["prizes"] = _read_at(document, path_of_prizes, _read_prizes)
    return lists


def _value_at(document: Any, path: Path) -> Any:
    with suppress(LookupError, TypeError):
        return reduce(getitem, path, document)


def _read_at(document: Any, path: Path, read: Callable[[Any], Item]) -> Item:
    try:
        return read(_value_at(document, path))
    except InvalidInputError as error:
        raise InvalidInputError(fault.under(*path) for fault in error.faults) from None


def _read_prizes(by_key: Any) -> list[float]:
    if not isinstance(by_key, dict) or "1" not in by_key:
        detail = 'Give a prize structure whose prizes start at place 1: {"1": 400, "2": 250}.'
        raise refusal("required", detail)
    by_place = {_read_place(key): _read_at(by_key, (key,), MONEY.read) for key in by_key}
    prizes: list[float] = []
    for place in range(1, max(by_place) + 1):
        prizes.append(by_place[place] if place in by_place else prizes[-1])
    try:
        TOURNAMENT.prizes.read(prizes)
    except InvalidInputError as error:
        raise InvalidInputError(
            replace(fault, path=(int(fault.path[0]) + 1,)) for fault in error.faults
        ) from None
    return prizes


def _read_place(key: str) -> int:
    is_place = _PLACE.fullmatch(key)
    if not is_place or len(key) > len(str(MAX_PLAYERS)) or int(key) > MAX_PLAYERS:
        detail = f"The key {quoted(key)} is not a place. Give one from 1 to {MAX_PLAYERS:,}."
        raise refusal(
            "too_large" if is_place else "invalid_place",
            detail,
            limit=MAX_PLAYERS if is_place else None,
        )
    return int(key)
