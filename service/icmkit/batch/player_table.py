"""Value a table with a row for each player. No library of tables is imported until a call."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeVar

from icmkit.core.arguments import ArrayLike, PrizesLike

Table = TypeVar("Table", bound=ArrayLike)


def value_players(
    players: Table,
    prizes: PrizesLike | Mapping[Any, PrizesLike],
    *,
    group_by: str | Sequence[str],
    on: str | Sequence[str] | None = None,
    places: int = 0,
    bubble_factors: bool = False,
    errors: Literal["raise", "column"] = "raise",
) -> Table:
    """Return a pandas, Polars or Arrow table with `equity` added, and the same rows and index.

    Args:
        players: A row for each player, with a column `stack`.
        prizes: One list for all, a table with `place`, `prize` and the `on` columns, or a mapping
            from each event to its list.
        group_by: The columns whose values are the same for the players of one snapshot.
        on: The columns that name the event. Default: `group_by`.
        places: How many places to add a chance for, as `place_1_probability` and so on.
        bubble_factors: Whether to add each row's list of factors against its group's rows.
        errors: With "raise", a bad group raises `InvalidInputError`. With "column", its rows get
            nulls, and the reason in a column `error`.

    >>> import pyarrow as pa
    >>> seats = pa.table({"hand": [1, 1], "stack": [3, 1]})
    >>> value_players(seats, [70, 30], group_by="hand")["equity"].to_pylist()
    [60.0, 40.0]
    """
    from icmkit.batch.groups.frames import FrameOptions, value_frame

    options = {"places": places, "bubble_factors": bubble_factors, "errors": errors}
    valued: Table = value_frame(players, prizes, group_by, on, FrameOptions.load(options))
    return valued
