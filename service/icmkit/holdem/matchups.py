"""GET /holdem/preflop-table"""

from icmkit.contract.operation import Operation
from icmkit.contract.results import Calculation, Document, integer, list_of, number, text
from icmkit.holdem.cards import CLASS_NAMES
from icmkit.holdem.preflop import BOARDS, load_class_table

_ASSUMPTIONS = (
    f"Two hands are all in before the flop, and each of the {BOARDS:,} boards is counted.",
    "Each figure is the mean over the pairs of hands that share no card. No other card is seen.",
)


class PreflopTableResponse(Calculation):
    """Each class of hands against each."""

    hands = list_of(text(), "The 169 classes, in the order of the usual grid.")
    equity = list_of(list_of(number()), "The row's share of the pot against the column.")
    pairs = list_of(list_of(integer()), "How many pairs of their hands share no card.")


def get_table() -> Document:
    """Return the whole table."""
    table = load_class_table()
    return {
        "hands": CLASS_NAMES,
        "equity": table.equities.tolist(),
        "pairs": table.pairs.tolist(),
        "assumptions": _ASSUMPTIONS,
        "notes": [],
    }


PREFLOP_TABLE = Operation(
    path="/holdem/preflop-table",
    id="get_preflop_table",
    summary="Get the exact heads-up preflop table",
    description="For a range against a range, weigh each equity by its `pairs`.",
    response=PreflopTableResponse(),
    compute=get_table,
)
