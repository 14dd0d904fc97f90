"""POST /compare-snapshots"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from icmkit.contract.amounts import FRACTION
from icmkit.contract.fields import Amount, Amounts, Text
from icmkit.contract.names import Names, default_names
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Objects, Request, length_of, one_for_each_player
from icmkit.contract.results import (
    Calculation,
    Document,
    Reply,
    list_of,
    nested,
    note,
    number,
    text,
)
from icmkit.contract.rules import TOURNAMENT, WORKSHEET
from icmkit.errors import MAX_FAULTS, Fault, refusal
from icmkit.icm.busts import value_after_hand
from icmkit.icm.engine import prize_pool, value_stacks
from icmkit.icm.snapshots import (
    ASSUMPTIONS,
    BUST_ASSUMPTION,
    PRIZES,
    Rules,
    pool_notes,
    pool_shares,
)
from icmkit.jit.arrays import Floats
from icmkit.text.wording import written

MAX_SNAPSHOTS = 10_000
MAX_SNAPSHOT_CELLS = 500_000

_ASSUMPTIONS = (*ASSUMPTIONS, BUST_ASSUMPTION, "This values snapshots, and advises no action.")
_BASELINE = "Each player's chips before the change."
_SNAPSHOTS = (
    "Other distributions of the chips among the same players. Snapshots times players may be at "
    f"most {MAX_SNAPSHOT_CELLS:,}."
)
_BASELINE_STACK = replace(
    TOURNAMENT.stacks.amount,
    zero_remedy="Drop a player who is out already. A stack may be 0 only in a snapshot.",
)
_SAME_TOTAL = 1e-15  # Relative: as far as rounding alone can move a sum.
_SUMS_TO_ONE = 1e-9
_WEIGHT_OF_A_SNAPSHOT = 20


class Snapshot(Request):
    """One other distribution of the chips."""

    stacks = Amounts(
        TOURNAMENT.later_stacks,
        "Each player's chips, in the baseline's order. Under tournament rules, 0 means out.",
    )
    label = Text(200, "What to call it. Default: Snapshot 1, Snapshot 2, …", default=None)
    probability = Amount(FRACTION, "Its chance, from 0 to 1.", default=None)

    shape = '{"stacks": [50, 30, 20]}'

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        if "stacks" in valid and not valid["stacks"].any():
            yield Fault("no_chips", "Every stack is 0. Give someone the chips.", ("stacks",))


class WorksheetSnapshot(Snapshot):
    """One other distribution of the chips, among three players who all have some."""

    stacks = Amounts(WORKSHEET.later_stacks, "Each player's chips, in the baseline's order.")


class CompareRequest(Request):
    """A baseline, and snapshots to set against it."""

    prizes = Amounts(TOURNAMENT.prizes, PRIZES)
    baseline = Amounts(replace(TOURNAMENT.stacks, amount=_BASELINE_STACK), _BASELINE)
    snapshots = Objects(Snapshot(), "snapshot", MAX_SNAPSHOTS, _SNAPSHOTS)
    names = Names()
    rules = Rules()

    def read(self, document: object) -> Fields:
        # Ahead of the fields, so that a request past the limit is refused without being read.
        players, snapshots = length_of(document, "baseline"), length_of(document, "snapshots")
        if players <= TOURNAMENT.stacks.max_count and players * snapshots > MAX_SNAPSHOT_CELLS:
            detail = (
                f"Snapshots times players may be at most {MAX_SNAPSHOT_CELLS:,}. With "
                f"{players:,} players, send {MAX_SNAPSHOT_CELLS // players:,} at a time."
            )
            raise refusal("too_large", detail, "snapshots")
        cells = _count_stacks(document)
        if cells > MAX_SNAPSHOT_CELLS:
            detail = (
                f"The snapshots have {cells:,} stacks, and may have {MAX_SNAPSHOT_CELLS:,}. "
                "Give each snapshot one stack for each player of the baseline."
            )
            raise refusal("too_large", detail, "snapshots")
        return super().read(document)

    def conflicts(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        players = length_of(document, "baseline")
        yield from one_for_each_player(document, "names", players)
        for position in range(min(length_of(document, "snapshots"), MAX_SNAPSHOTS)):
            for fault in one_for_each_player(document["snapshots"][position], "stacks", players):
                yield fault.under("snapshots", position)


def _count_stacks(document: Any) -> int:
    count = min(length_of(document, "snapshots"), MAX_SNAPSHOTS)
    return sum(length_of(document["snapshots"][position], "stacks") for position in range(count))


class WorksheetCompareRequest(CompareRequest):
    prizes = Amounts(WORKSHEET.prizes, PRIZES)
    baseline = Amounts(WORKSHEET.stacks, _BASELINE)
    snapshots = Objects(WorksheetSnapshot(), "snapshot", MAX_SNAPSHOTS, _SNAPSHOTS)


class BaselinePlayer(Reply):
    """One player's standing."""

    name = text("The player's name.")
    stack = number("The player's chips.")
    chip_share = number("The fraction of all chips.")
    equity = number("Model prize equity.")
    pool_share = number("Equity as a fraction of the pool. Null if the pool is 0.", nullable=True)


class ComparedPlayer(BaselinePlayer):
    """One player's standing in a snapshot, and how it differs from the baseline."""

    stack_change = number("The stack minus the baseline's.")
    equity_change = number("The equity minus the baseline's.")


class ExpectedPlayer(Reply):
    """One player's average over the snapshots."""

    name = text("The player's name.")
    equity = number("Each snapshot's equity times its probability, summed.")
    equity_change = number("That minus the baseline's equity.")


class Baseline(Reply):
    """The valued baseline."""

    players = list_of(nested(BaselinePlayer), "The players, in the request's order.")


class ComparedSnapshot(Reply):
    """One valued snapshot."""

    label = text("The snapshot's label.")
    players = list_of(nested(ComparedPlayer), "The players, in the request's order.")


class Expected(Reply):
    """The average over the snapshots."""

    players = list_of(nested(ExpectedPlayer), "The players, in the request's order.")


class CompareResponse(Calculation):
    """A baseline and its snapshots, valued side by side."""

    prize_pool = number("The sum of the prizes that these players can still win.")
    baseline = nested(Baseline, "The baseline.")
    snapshots = list_of(nested(ComparedSnapshot), "The snapshots, in the request's order.")
    expected = nested(
        Expected, "Present if every snapshot has a probability and they sum to 1.", optional=True
    )


def compare_snapshots(
    *, prizes: Floats, baseline: Floats, snapshots: list[Fields], names: list[str] | None
) -> Document:
    """Value the baseline and each snapshot, and give the differences."""
    names, pool = names or default_names(len(baseline)), prize_pool(prizes, len(baseline))
    before = value_stacks(baseline, prizes).equities
    after = [value_after_hand(each["stacks"], prizes, stacks_before=baseline) for each in snapshots]
    compared = []
    for position, (snapshot, equities) in enumerate(zip(snapshots, after, strict=True), start=1):
        players = _describe_players(names, snapshot["stacks"], equities, pool)
        changes = (snapshot["stacks"] - baseline).tolist(), (equities - before).tolist()
        for player, stack_change, equity_change in zip(players, *changes, strict=True):
            player["stack_change"], player["equity_change"] = stack_change, equity_change
        compared.append({"label": snapshot["label"] or f"Snapshot {position}", "players": players})

    reply: Document = {
        "prize_pool": pool,
        "baseline": {"players": _describe_players(names, baseline, before, pool)},
        "snapshots": compared,
    }
    notes = [
        *pool_notes(len(prizes), len(baseline), prizes[0]),
        *islice(_chip_total_notes(baseline, snapshots), MAX_FAULTS),
    ]
    probabilities = [snapshot["probability"] for snapshot in snapshots]
    if obstacle := _obstacle_to_expectation(probabilities):
        notes += [obstacle] if any(chance is not None for chance in probabilities) else []
    else:
        expected = np.average(after, axis=0, weights=probabilities)
        rows = zip(names, expected.tolist(), (expected - before).tolist(), strict=True)
        reply["expected"] = {
            "players": [
                dict(zip(("name", "equity", "equity_change"), row, strict=True)) for row in rows
            ]
        }
    return reply | {"assumptions": _ASSUMPTIONS, "notes": notes}


def _describe_players(
    names: list[str], stacks: Floats, equities: Floats, pool: float
) -> list[Document]:
    listed_stacks, listed_equities = stacks.tolist(), equities.tolist()
    chips, shares = math.fsum(listed_stacks), pool_shares(listed_equities, pool)
    return [
        {
            "name": name,
            "stack": stack,
            "chip_share": stack / chips,
            "equity": equity,
            "pool_share": share,
        }
        for name, stack, equity, share in zip(
            names, listed_stacks, listed_equities, shares, strict=True
        )
    ]


def _chip_total_notes(baseline: Floats, snapshots: list[Fields]) -> Iterator[Document]:
    expected = math.fsum(baseline.tolist())
    for position, snapshot in enumerate(snapshots):
        total = math.fsum(snapshot["stacks"].tolist())
        if not math.isclose(total, expected, rel_tol=_SAME_TOTAL):
            detail = (
                f"This snapshot has {written(total)} chips and the baseline {written(expected)}. "
                "It is valued as given, but no hand leads from one to the other."
            )
            yield note("chip_total_differs", detail, "snapshots", position, "stacks")


def _obstacle_to_expectation(probabilities: list[float | None]) -> Document | None:
    if None in probabilities:
        detail = "Give every snapshot a probability to get the expected equities."
        return note("probability_missing", detail, "snapshots", probabilities.index(None))
    total = math.fsum(filter(None, probabilities))
    if abs(total - 1) > _SUMS_TO_ONE:
        detail = f"The probabilities sum to {total:.12g}. Make it 1 to get the expected equities."
        return note("probabilities_do_not_sum_to_one", detail, "snapshots")
    return None


COMPARE_SNAPSHOTS = Operation(
    path="/compare-snapshots",
    id="compare_snapshots",
    summary="Value other distributions of the chips against a baseline",
    description="Shows what each player gains or loses, busts included. It advises no action.",
    request=CompareRequest(),
    worksheet_request=WorksheetCompareRequest(),
    response=CompareResponse(),
    compute=compare_snapshots,
    weigh=lambda baseline, snapshots, **_: (len(baseline) + _WEIGHT_OF_A_SNAPSHOT) * len(snapshots),
    example={
        "prizes": [100, 60, 0],
        "baseline": [50, 30, 20],
        "snapshots": [
            {"label": "A wins", "stacks": [80, 0, 20], "probability": 0.5},
            {"label": "B wins", "stacks": [20, 60, 20], "probability": 0.5},
        ],
    },
)
