"""What one hand says about its bounties: their format, and how much is paid at once."""

import re

from icmkit.history.hands import Knockout

PROGRESSIVE_SHARE = 0.5
_ROUNDING = 0.035  # Rooms pay odd cents in cash, and a split knockout can have several.
_MYSTERY = re.compile(r"m[iy]st[eè]r[iye]|space ?ko\b", re.IGNORECASE)
_KNOCKOUT = re.compile(
    r"bount[iy]|knock\W?out|head\W?hunt|kopfgeld|(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z]{2})))"
    r"[pst]{0,2}k-?os?(?![^\W\d_])",  # As in `Pko`, `10KO` and `SuperKO`, but not `Tokyo`.
    re.IGNORECASE,
)


def read_event_name(name: str) -> Knockout | None:
    """Return what a tournament's name says. Rooms call any format a bounty or a knockout.

    >>> [read_event_name(each).format for each in ("$25 Mystery Bounty", "Big PKO")]
    ['mystery', 'unknown']
    """
    name = name.replace(".", "")  # As in `K.O.`
    if _MYSTERY.search(name):
        return Knockout(format="mystery")
    return Knockout(format="unknown") if _KNOCKOUT.search(name) else None


def cash_share(cash: float, to_head: float) -> float:
    """Return the part of a bounty that was paid in cash, without the room's rounding.

    >>> cash_share(0.31, 0.30), cash_share(7.5, 2.5), cash_share(0.02, 0)
    (0.5, 0.75, 1.0)
    """
    if to_head < 0.005:
        return 1.0
    return (
        PROGRESSIVE_SHARE if abs(cash - to_head) < _ROUNDING else round(cash / (cash + to_head), 2)
    )
