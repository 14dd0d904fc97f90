"""Add equities, places and bubble factors to a caller's table of players."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from icmkit.batch.groups.in_memory import Groups, check_keys, list_keys, read_groups
from icmkit.batch.groups.keys import as_key
from icmkit.batch.groups.kinds import column_of, is_instance, list_columns, with_columns
from icmkit.batch.groups.payouts import check_places, read_place
from icmkit.batch.groups.ragged import count_within
from icmkit.batch.reading.names import MAX_COLUMNS, find_column
from icmkit.core.arguments import as_json_value
from icmkit.core.fields import choice, flag, whole_number
from icmkit.core.requests import Request, argument
from icmkit.core.rules import MAX_SEATS
from icmkit.errors import Fault, InvalidInputError, argument_at, quoted, refusal
from icmkit.icm.rows import place_rows
from icmkit.icm.snapshot_equity import MAX_PLACE_CELLS, place_count_faults
from icmkit.jit.arrays import Floats
from icmkit.tournament.risk import bubble_factor_matrix


class FrameOptions(Request):
    """What to add to the table."""

    places: int = argument(whole_number(0, MAX_COLUMNS), "How many places to add.", default=0)
    bubble_factors: bool = argument(flag(), "Whether to add bubble factors.", default=False)
    errors: str = argument(choice(["raise", "column"]), "What a bad group does.", default="raise")


def value_frame(
    players: Any,
    prizes: Any,
    group_by: str | Sequence[str],
    on: str | Sequence[str] | None,
    options: FrameOptions,
) -> Any:
    """Do the work of `value_players`."""
    if list_columns(players) is None:
        raise refusal("wrong_type", "Give a pandas, Polars or Arrow table.", "players")
    (stacks,), keys = _find(players, "stack", "players"), _find(players, group_by, "players")
    events = _find(players, on, "players") if on else keys
    if is_instance(prizes, "pandas", "Series") and (on or prizes.index.nlevels > 1):
        detail = "Its index would be lost. Give a table, by reset_index(), or a dictionary."
        raise refusal("wrong_type", f"The prizes are a Series. {detail}", "prizes")
    if find_column(list_columns(prizes) or (), "place"):
        prizes, events = _read_payouts(prizes, on or group_by), _spell(events, "players")
    groups = read_groups(stacks, prizes, keys, events, finds_all=options.errors == "column")
    _add_size_faults(groups, options)
    if options.errors == "raise":
        groups.raise_any()
    columns = {"equity": _nullable(groups.value())}
    chances = _place_chances(groups, options.places) if options.places else ()
    columns |= {f"place_{at}_probability": _nullable(each) for at, each in enumerate(chances, 1)}
    if options.bubble_factors:
        columns["bubble_factors"] = _bubble_factors(groups)
    if options.errors == "column":
        texts = {at: _describe(fault) for at, fault in groups.first_faults.items()}
        columns["error"] = pa.array(map(texts.get, groups.numbers.tolist()), pa.string())
    for name in columns.keys() & (list_columns(players) or ()):
        detail = f"The table has a column {name} already. Rename it, or drop it."
        raise refusal("duplicate_column", detail, "players")
    return with_columns(players, columns)


def _find(table: Any, names: str | Sequence[str], argument_name: str) -> list[Any]:
    columns = []
    for wanted in [names] if isinstance(names, str) else names:
        if (name := find_column(list_columns(table) or (), wanted)) is None:
            detail = f"There is no column {quoted(wanted)}. Add it, or check `group_by` and `on`."
            raise refusal("required", detail, argument_name)
        columns.append(column_of(table, name))
    return columns


def _spell(keys: list[Any], argument_name: str) -> list[Any]:
    """Return the keys as the command spells them, so that 7 in one table is "7" in the other."""
    return [as_key(each.arrow) for each in check_keys(keys, argument_name)]


def _read_payouts(table: Any, on: str | Sequence[str]) -> Mapping[Any, Any]:
    """Return each event's prizes by place, or the `Fault` of its places."""
    places, prizes = map(as_json_value, _find(table, ("place", "prize"), "prizes"))
    by_event = defaultdict(list)
    for row, event in enumerate(list_keys(_spell(_find(table, on, "prizes"), "prizes"), "prizes")):
        by_event[event].append(row)
    payouts: dict[Any, Any] = {}
    for event, rows in by_event.items():
        try:
            ranked = sorted((read_place(places[row]), row) for row in rows)
            check_places(np.array([place for place, _ in ranked]))
            payouts[event] = [prizes[row] for _, row in ranked]
        except InvalidInputError as error:
            payouts[event] = error.faults[0]
    return payouts


def _add_size_faults(groups: Groups, options: FrameOptions) -> None:
    sizes, firsts = groups.stacks.lengths, groups.firsts
    cells = sizes * np.minimum(sizes, options.places)
    for group in np.flatnonzero(cells > MAX_PLACE_CELLS).tolist():
        groups.faults += (
            (group, each) for each in place_count_faults(options.places, sizes[group])
        )
    for group in np.flatnonzero(sizes > MAX_SEATS).tolist() if options.bubble_factors else ():
        detail = (
            f"This row's group has {sizes[group]:,} players, and bubble factors are for up to "
            f"{MAX_SEATS}. Use `tournament.bubble_factors` with `seats`."
        )
        path = "groups", int(firsts[group])
        groups.faults.append((group, Fault("wrong_count", detail, path)))


def _place_chances(groups: Groups, places: int) -> Floats:
    """Return the chances as [place, row]. A place beyond a group's last player has none."""
    stacks, rows = groups.stacks.select(groups.is_good), groups.good_rows
    chances = np.full((places, len(groups.numbers)), np.nan)
    chances[:, rows] = 0
    counts = np.repeat(np.minimum(stacks.lengths, places), stacks.lengths)
    chances[count_within(counts), np.repeat(rows, counts)] = place_rows(stacks, places).amounts
    return chances


def _bubble_factors(groups: Groups) -> Any:
    factors: list[list[float | None] | None] = [None] * len(groups.numbers)
    rows, paid = iter(groups.good_rows.tolist()), groups.prizes
    for group in np.flatnonzero(groups.is_good).tolist():
        stacks = groups.stacks[group]
        prizes = paid[group if len(paid) > 1 else 0]
        for own in bubble_factor_matrix(stacks, prizes, range(len(stacks))):
            factors[next(rows)] = own
    return pa.array(factors, pa.list_(pa.float64()))


def _nullable(values: Floats) -> Any:
    return pa.array(values, from_pandas=True)


def _describe(fault: Fault) -> str:
    return f"{fault.code} at {argument_at(fault.path)}: {fault.detail}"
