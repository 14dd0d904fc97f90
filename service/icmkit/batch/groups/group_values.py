"""Value players that are sorted by group, and give each row of a bad group that group's problem."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from icmkit.batch.cells import TEXT
from icmkit.batch.groups.ragged import first_in_each, take_rows, value_lists
from icmkit.batch.groups.runs import Runs
from icmkit.batch.reading.amounts import to_rows
from icmkit.core.amounts import ListRule
from icmkit.errors import quoted
from icmkit.icm.rows import Rows
from icmkit.jit.arrays import Flags, Floats, Integers

RESULTS = pa.schema({"row": pa.int64(), "equity": pa.float64(), "error": TEXT})


@dataclass(frozen=True)
class Valuer:
    """Values groups in any process, from shared prizes or else from their events' payouts."""

    rule: ListRule
    prizes: Floats | None
    strays: dict[str, str]  # By event, the fault of a player who could be in any of its groups.

    def value(self, runs: Runs, payouts: Any) -> Iterator[Any]:
        """Yield the results of players in order of `key` and `row`, with their joined `payout`."""
        rows, lengths, problems = _trust_scaled_groups(runs), runs.lengths, _Problems(runs)
        problems.add(runs.is_overlong, self._wrong_count(f"over {self.rule.max_count:,} rows"))
        faulty, firsts = first_in_each(np.asarray(rows["fault"].is_valid()), runs.starts)
        problems.add(faulty, rows["fault"].take(firsts).to_pylist())
        is_miscounted = (lengths < self.rule.min_count) | (lengths > self.rule.max_count)
        for size in np.unique(lengths[is_miscounted]).tolist():
            problems.add(lengths == size, self._wrong_count(f"{size:,} row{'s' * (size > 1)}"))
        if self.strays:
            events = rows["event"].take(runs.starts[:-1]).to_pylist()
            lacking = np.flatnonzero([event in self.strays for event in events])
            lacked = (self.strays[events[group]].removeprefix("required ") for group in lacking)
            problems.add(
                lacking, [f"required: The group could lack the player {each}" for each in lacked]
            )
        if self.prizes is None:
            prizes = _find_prizes(payouts, runs, problems)
        else:
            prizes = Rows.from_arrays([self.prizes])

        is_good = ~problems.is_bad
        stacks = Rows(np.array(rows["stack"]), runs.starts).select(is_good)
        equities, is_valued = np.zeros(len(rows)), np.repeat(is_good, lengths)
        equities[is_valued] = value_lists(stacks, prizes)
        errors = pc.coalesce(rows["fault"], problems.by_row())
        columns = [rows["row"], pa.array(equities, mask=~is_valued), errors]
        yield pa.record_batch(columns, schema=RESULTS)

    def _wrong_count(self, size: str) -> str:
        low, high = self.rule.min_count, self.rule.max_count
        wanted = f"exactly {low}" if low == high else f"from {low} to {high:,}"
        return f"wrong_count: The group has {size}. Give {wanted} players, or check --group-by."


class _Problems:
    """The first problem of each group."""

    def __init__(self, runs: Runs) -> None:
        self.is_bad = np.zeros(len(runs.lengths), np.bool_)
        self._texts = np.full(len(runs.lengths), None, object)
        self._lengths = runs.lengths

    def add(self, groups: Flags | Integers, texts: str | list[str]) -> None:
        earlier = self._texts[groups]
        self._texts[groups] = np.where(self.is_bad[groups], earlier, np.array(texts, object))
        self.is_bad[groups] = True

    def by_row(self) -> Any:
        groups = np.repeat(np.arange(len(self._lengths)), self._lengths)
        return pa.array(self._texts, TEXT).take(groups)


def _trust_scaled_groups(runs: Runs) -> Any:
    """Return the rows. Stacks that are all like `1.500` have the same equities read either way."""
    rows = runs.rows
    if rows["fault"].null_count == len(rows):
        return rows
    is_in_doubt = np.asarray(pc.starts_with(rows["fault"], "ambiguous_number").fill_null(False))
    is_scaled = np.logical_and.reduceat(
        is_in_doubt & (np.asarray(rows["stack"]) > 0), runs.starts[:-1]
    )
    faults = pc.if_else(np.repeat(is_scaled, runs.lengths), None, rows["fault"])
    return rows.set_column(rows.schema.get_field_index("fault"), "fault", faults)


def _find_prizes(payouts: Any, runs: Runs, problems: _Problems) -> Rows:
    """Add the problems of events, and return the prizes of each group that is still good."""
    events, firsts = runs.rows["event"], runs.starts[:-1]
    leading = events.take(np.repeat(firsts, runs.lengths))
    mixed, others = first_in_each(np.asarray(pc.not_equal(events, leading)), runs.starts)
    pairs = zip(leading.take(others).to_pylist(), events.take(others).to_pylist(), strict=True)
    problems.add(mixed, [_two_events(*pair) for pair in pairs])

    numbers = np.asarray(runs.rows["payout"].take(firsts).fill_null(-1))
    unpaid = numbers < 0
    problems.add(unpaid, list(map(_no_payouts, events.take(firsts[unpaid]).to_pylist())))
    paid = np.flatnonzero(~problems.is_bad)
    chosen = np.searchsorted(payouts["payout"], numbers[paid])
    faults = payouts["fault"].take(chosen)
    is_sound = np.asarray(faults.is_null(), np.bool_)
    problems.add(paid[~is_sound], faults.drop_null().to_pylist())
    # Places beyond the last player do not count, and a long list for each group would be large.
    return take_rows(to_rows(payouts["prizes"]), chosen[is_sound], runs.lengths[paid[is_sound]])


def _two_events(first: str, second: str) -> str:
    return (
        f"conflicting_fields: The group has rows of both {quoted(first)} and {quoted(second)}. "
        "If its key repeats between events, add the --on columns to --group-by."
    )


def _no_payouts(event: str) -> str:
    return f"required: There are no payouts for {quoted(event)}. Add them to --prizes-from."
