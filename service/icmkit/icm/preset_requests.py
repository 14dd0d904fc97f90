"""GET /presets"""

from icmkit.contract.operation import Operation
from icmkit.contract.results import Document, Reply, list_of, nested, text
from icmkit.icm.snapshot_equity import EquityRequest


def _preset(key: str, title: str, stacks: list[int], prizes: list[int], rules: str) -> Document:
    return {
        "id": key,
        "title": title,
        "request": {"stacks": stacks, "prizes": prizes, "rules": rules},
    }


_PRESETS = (
    _preset("default", "Three players, two paid", [50, 30, 20], [100, 60, 0], "worksheet"),
    _preset("winner-take-all", "Winner takes all", [50, 30, 20], [100, 0, 0], "worksheet"),
    _preset("equal-prizes", "Equal prizes", [50, 30, 20], [40, 40, 40], "worksheet"),
    _preset("zero-pool", "Nothing to win", [50, 30, 20], [0, 0, 0], "worksheet"),
    _preset(
        "sit-and-go-bubble",
        "Nine-player sit-and-go (50/30/20), on the bubble",
        [5400, 4100, 2600, 1400],
        [50, 30, 20],
        "tournament",
    ),
    _preset(
        "six-max-bubble",
        "Six-player sit-and-go (65/35), on the bubble",
        [4500, 3000, 1500],
        [65, 35],
        "tournament",
    ),
    _preset(
        "satellite-bubble",
        "Satellite with five seats, six players left",
        [42_000, 31_000, 25_000, 12_000, 7_000, 3_000],
        [1000] * 5,
        "tournament",
    ),
    # Figures as reported by hochgepokert.com on 29 July 2016.
    _preset(
        "wsop-2016-final-table",
        "2016 WSOP Main Event, final nine",
        [74600000, 67925000, 49375000, 43325000, 31600000, 27300000, 26175000, 10175000, 6150000],
        [8000000, 4658452, 3451175, 2574808, 1934579, 1463906, 1250000, 1100000, 1000000],
        "tournament",
    ),
)


class Preset(Reply):
    """A ready-made request."""

    id = text("A name that does not change.")
    title = text("What it shows, for people.")
    request = nested(EquityRequest, "A body for `/equity`.")


class PresetsResponse(Reply):
    """The ready-made requests."""

    presets = list_of(nested(Preset), "The worksheet's presets, then real prize structures.")


PRESETS = Operation(
    path="/presets",
    id="list_presets",
    summary="List ready-made requests",
    description="Each preset's `request` can be posted to `/equity` as it is.",
    response=PresetsResponse(),
    compute=lambda: {"presets": _PRESETS},
)
