"""A reply that is written from columns has the very bytes of one written from objects."""

import numpy as np
import pytest

from icmkit import AccuracyError, icm
from icmkit.core.json_replies import write_json
from icmkit.core.operation import Operation
from icmkit.core.record_columns import RecordColumns

STACKS = np.geomspace(1e-6, 1e15, 40).clip(1e-6, 1e15).tolist()
NAMES = [f'{mark}","null\\,\n  ],[ é{at}' for at, mark in enumerate(["", '"', "\\", ","] * 10)]
FEED = [
    {"id": name if at % 2 else at, "name": name if at % 3 else None, "stack": at, "bounty": 5}
    for at, name in enumerate(NAMES)
]


@pytest.mark.parametrize(
    ("ask", "given"),
    [
        (icm.equity, {"stacks": STACKS, "prizes": [1e15, 0.1]}),
        (icm.equity, {"stacks": STACKS, "prizes": [0], "names": NAMES, "places": 1}),
        (icm.equity, {"stacks": STACKS, "prizes": [3, 2], "places": 5, "skill": [1.1] * 40}),
        (
            icm.equity,
            {"stacks": STACKS, "prizes": [3], "bounties": STACKS, "bounty_cash_share": 0.5},
        ),
        (
            icm.standings,
            {"players": FEED, "prizes": [3, 2], "finish_within": [9, 1], "big_blind": 3},
        ),
        (
            icm.standings,
            {
                "players": FEED,
                "prizes": [3],
                "players_left": 50,
                "total_chips": 999,
                "top_of_list": False,
            },
        ),
    ],
)
def test_the_bytes_are_those_of_the_objects(ask, given):
    declared = Operation.of(ask)

    served, returned = declared.compute(declared.request.load(given)), ask(**given)

    assert (type(served.players), type(returned.players)) == (RecordColumns, list)
    assert write_json(served) == write_json(returned)


def test_a_number_that_is_not_finite_is_never_written():
    declared = Operation.of(icm.equity)
    request = declared.request.load({"stacks": STACKS, "prizes": [1]})
    served = declared.compute(request)
    request.stacks[7] = np.nan

    with pytest.raises(AccuracyError):
        write_json(served)
