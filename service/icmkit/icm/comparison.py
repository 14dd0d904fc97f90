"""`icm.compare_snapshots`, POST /compare-snapshots: what a change of stacks gains or costs."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from icmkit.core.amounts import FRACTION
from icmkit.core.arguments import (
    Amounts,
    Converted,
    OptionalAmount,
    OptionalIds,
    OptionalTexts,
    Prizes,
    RowsLike,
)
from icmkit.core.fields import list_of, text
from icmkit.core.ids import ID
from icmkit.core.names import NAMES, default_names
from icmkit.core.operation import operation
from icmkit.core.prizes import PRIZES
from icmkit.core.progress import checkpoint
from icmkit.core.requests import (
    Fields,
    Request,
    argument,
    count_per_player_faults,
    length_of,
    nested,
)
from icmkit.core.results import Note, Record, Result, about, note
from icmkit.core.rules import CHIPS_OR_ZERO, MAX_PLAYERS, STACK_LIST, stack_list
from icmkit.core.wording import written
from icmkit.core.worksheet import RuledRequest
from icmkit.errors import MAX_FAULTS, Fault
from icmkit.icm.busts import rank_by_table, value_after_hand
from icmkit.icm.engine import prize_pool, value_stacks
from icmkit.icm.snapshots import ASSUMPTIONS, BUST_ASSUMPTION, pool_notes
from icmkit.jit.arrays import Floats

MAX_SNAPSHOTS = 10_000
MAX_SNAPSHOT_CELLS = 500_000

_NO_ADVICE = "This values snapshots, and advises no action."
_HAND_FOR_HAND = (
    "Players who go out at different tables share their places. At one table the larger stack "
    "finishes higher, so each table's largest tie, then its next largest, and so on."
)

_TOTAL_TOLERANCE = 1e-15  # Relative: as far as rounding alone can move a sum.
_PROBABILITY_TOLERANCE = 1e-9
_WEIGHT_PER_SNAPSHOT = 20


class Snapshot(Request):
    """One other distribution of the chips."""

    stacks: Amounts = argument(
        replace(STACK_LIST, amount=CHIPS_OR_ZERO),
        "Each player's chips, in the baseline's order. Under tournament rules, 0 means out.",
    )
    label: str | None = argument(
        text(200), "What to call it. Default: Snapshot 1, Snapshot 2, …", default=None
    )
    probability: OptionalAmount = argument(FRACTION, "Its chance, from 0 to 1.", default=None)

    shape = '{"stacks": [50, 30, 20]}'

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        if "stacks" in valid and not valid["stacks"].any():
            yield Fault("no_chips", "Every stack is 0. Give someone the chips.", ("stacks",))


class CompareRequest(RuledRequest):
    """A baseline, and snapshots to set against it."""

    prizes: Prizes = argument(PRIZES)
    baseline: Amounts = argument(
        stack_list("Drop a player who is out already. A stack may be 0 only in a snapshot."),
        "Each player's chips before the change.",
    )
    snapshots: Converted[RowsLike, list[Snapshot]] = argument(
        list_of(nested(Snapshot), "snapshot", 1, MAX_SNAPSHOTS),
        "Other distributions of the chips among the same players. Snapshots times players may be "
        f"at most {MAX_SNAPSHOT_CELLS:,}.",
    )
    names: OptionalTexts = argument(NAMES, default=None)
    tables: OptionalIds = argument(
        list_of(ID, "table", 2, MAX_PLAYERS),
        "Each player's table, by name or number. With them, players who go out at different "
        "tables share their places, as in hand-for-hand play.",
        default=None,
    )

    @classmethod
    def size_faults(cls, document: Fields) -> Iterator[Fault]:
        players, snapshots = length_of(document, "baseline"), length_of(document, "snapshots")
        if players <= MAX_PLAYERS and players * snapshots > MAX_SNAPSHOT_CELLS:
            detail = (
                f"Snapshots times players may be at most {MAX_SNAPSHOT_CELLS:,}. With "
                f"{players:,} players, send {MAX_SNAPSHOT_CELLS // players:,} at a time."
            )
            yield Fault("too_large", detail, ("snapshots",), limit=MAX_SNAPSHOT_CELLS // players)
        elif (cells := _count_stacks(document)) > MAX_SNAPSHOT_CELLS:
            detail = (
                f"The snapshots have {cells:,} stacks, and may have {MAX_SNAPSHOT_CELLS:,}. "
                "Give each snapshot one stack for each player of the baseline."
            )
            yield Fault("too_large", detail, ("snapshots",), limit=MAX_SNAPSHOT_CELLS)

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        players = length_of(document, "baseline")
        for name in ("names", "tables"):
            yield from count_per_player_faults(document, name, players)
        for position in range(min(length_of(document, "snapshots"), MAX_SNAPSHOTS)):
            snapshot = document["snapshots"][position]
            for fault in count_per_player_faults(snapshot, "stacks", players):
                yield fault.under("snapshots", position)

    def weigh(self) -> int:
        return (len(self.baseline) + _WEIGHT_PER_SNAPSHOT) * len(self.snapshots)


def _count_stacks(document: Fields) -> int:
    count = min(length_of(document, "snapshots"), MAX_SNAPSHOTS)
    lengths = (length_of(document["snapshots"][position], "stacks") for position in range(count))
    return sum(each for each in lengths if each <= MAX_PLAYERS)  # A longer list is not read.


class BaselinePlayer(Record):
    """One player's standing."""

    name: str = about("The player's name.")
    stack: float = about("The player's chips.")
    chip_share: float = about("The fraction of all chips.")
    equity: float = about("Model prize equity.")
    pool_share: float | None = about("Equity as a fraction of the pool. Null if the pool is 0.")


class ComparedPlayer(BaselinePlayer):
    """One player's standing in a snapshot, and how it differs from the baseline."""

    stack_change: float = about("The stack minus the baseline's.")
    equity_change: float = about("The equity minus the baseline's.")


class ExpectedPlayer(Record):
    """One player's average over the snapshots."""

    name: str = about("The player's name.")
    equity: float = about("Each snapshot's equity times its probability, summed.")
    equity_change: float = about("That minus the baseline's equity.")


class Baseline(Record):
    """The valued baseline."""

    players: list[BaselinePlayer] = about("The players, in the request's order.")


class ComparedSnapshot(Record):
    """One valued snapshot."""

    label: str = about("The snapshot's label.")
    players: list[ComparedPlayer] = about("The players, in the request's order.")


class Expected(Record):
    """The average over the snapshots."""

    players: list[ExpectedPlayer] = about("The players, in the request's order.")


class CompareResult(Result):
    """A baseline and its snapshots, valued side by side."""

    prize_pool: float = about("The sum of the prizes that these players can still win.")
    baseline: Baseline = about("The baseline.")
    snapshots: list[ComparedSnapshot] = about("The snapshots, in the request's order.")
    expected: Expected | None = about(
        "Present if every snapshot has a probability and they sum to 1.", default=None
    )


@operation(
    CompareRequest,
    path="/compare-snapshots",
    id="compare_snapshots",
    summary="Value other distributions of the chips against a baseline",
    description="Shows what each player gains or loses, busts included. It advises no action.",
    example={
        "prizes": [100, 60, 0],
        "baseline": [50, 30, 20],
        "snapshots": [
            {"label": "A wins", "stacks": [80, 0, 20], "probability": 0.5},
            {"label": "B wins", "stacks": [20, 60, 20], "probability": 0.5},
        ],
    },
)
def compare_snapshots(request: CompareRequest) -> CompareResult:
    """Return each player's equity in the baseline and in each snapshot, with the differences.

    >>> bust = {"stacks": [4, 0]}
    >>> result = compare_snapshots(prizes=[70, 30], baseline=[3, 1], snapshots=[bust])
    >>> [player.equity_change for player in result.snapshots[0].players]
    [10.0, -10.0]
    """
    prizes, baseline, snapshots = request.prizes, request.baseline, request.snapshots
    names, pool = request.names or default_names(len(baseline)), prize_pool(prizes, len(baseline))
    before = _list_players(names, baseline, value_stacks(baseline, prizes).equities, pool)
    after, compared, tables = [], [], list(map(str, request.tables or ()))
    for number, snapshot in enumerate(snapshots, start=1):
        checkpoint()
        ranks = rank_by_table(snapshot.stacks, baseline, tables) if request.tables else baseline
        after.append(value_after_hand(snapshot.stacks, prizes, stacks_before=ranks))
        players = _list_changes(before, snapshot.stacks, after[-1], pool)
        label = snapshot.label or f"Snapshot {number}"
        compared.append(ComparedSnapshot(label=label, players=players))
    notes = [
        *pool_notes(len(prizes), len(baseline), prizes[0]),
        *islice(_chip_total_notes(baseline, snapshots), MAX_FAULTS),
    ]
    probabilities, expected = [snapshot.probability for snapshot in snapshots], None
    if reason := _why_no_expectation(probabilities):
        notes += [reason] if any(chance is not None for chance in probabilities) else []
    else:
        means = np.average(after, axis=0, weights=np.array(probabilities)).tolist()
        expected = Expected(
            players=[
                ExpectedPlayer(name=was.name, equity=mean, equity_change=mean - was.equity)
                for was, mean in zip(before, means, strict=True)
            ]
        )
    return CompareResult(
        prize_pool=pool,
        baseline=Baseline(players=before),
        snapshots=compared,
        expected=expected,
        assumptions=[*ASSUMPTIONS, _HAND_FOR_HAND if tables else BUST_ASSUMPTION, _NO_ADVICE],
        notes=notes,
    )


def _list_players(
    names: list[str], stacks: Floats, equities: Floats, pool: float
) -> list[BaselinePlayer]:
    chips = math.fsum(stacks.tolist())
    return [
        BaselinePlayer(
            name=name,
            stack=stack,
            chip_share=stack / chips,
            equity=equity,
            pool_share=equity / pool if pool else None,
        )
        for name, stack, equity in zip(names, stacks.tolist(), equities.tolist(), strict=True)
    ]


def _list_changes(
    before: list[BaselinePlayer], stacks: Floats, equities: Floats, pool: float
) -> list[ComparedPlayer]:
    chips = math.fsum(stacks.tolist())
    return [
        ComparedPlayer(
            name=was.name,
            stack=stack,
            chip_share=stack / chips,
            equity=equity,
            pool_share=equity / pool if pool else None,
            stack_change=stack - was.stack,
            equity_change=equity - was.equity,
        )
        for was, stack, equity in zip(before, stacks.tolist(), equities.tolist(), strict=True)
    ]


def _chip_total_notes(baseline: Floats, snapshots: list[Snapshot]) -> Iterator[Note]:
    expected = math.fsum(baseline.tolist())
    for position, snapshot in enumerate(snapshots):
        total = math.fsum(snapshot.stacks.tolist())
        if not math.isclose(total, expected, rel_tol=_TOTAL_TOLERANCE):
            detail = (
                f"This snapshot has {written(total)} chips and the baseline {written(expected)}. "
                "It is valued as given, but no hand leads from one to the other."
            )
            yield note("chip_total_differs", detail, "snapshots", position, "stacks")


def _why_no_expectation(probabilities: list[float | None]) -> Note | None:
    if None in probabilities:
        detail = "Give every snapshot a probability to get the expected equities."
        return note("probability_missing", detail, "snapshots", probabilities.index(None))
    total = math.fsum(filter(None, probabilities))
    if abs(total - 1) > _PROBABILITY_TOLERANCE:
        detail = f"The probabilities sum to {total:.12g}. Make it 1 to get the expected equities."
        return note("probabilities_do_not_sum_to_one", detail, "snapshots")
    return None
