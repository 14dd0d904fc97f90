"""Write the shipped three-way table: `make three-way-table`. It needs 5 minutes and 6 GB."""

import numpy as np
from three_way_counts import count_finishes

from icmkit.holdem.cards import CLASS_OF_HAND, CLASS_SIZES, CLASSES, HAND_MASKS
from icmkit.holdem.preflop import REPRESENTATIVES, load_class_table
from icmkit.holdem.three_way import ORDERS, PRIOR, STORED_ORDERS, TABLE_PATH
from icmkit.jit.arrays import Floats

CHUNKS = 160
RANK = 64
EVENT_RANK = 40  # Random hands play only for small pots, so fewer patterns will do.


def count_deals() -> Floats:
    """Return the exact chance that three players hold each three classes."""
    is_apart = (HAND_MASKS[:, None] & HAND_MASKS == 0).astype(float)
    is_in_class = CLASS_OF_HAND[:, None] == np.arange(CLASSES)
    left = (is_in_class * is_apart[hand, :, None] for hand in REPRESENTATIVES)
    deals = np.array([each.T @ is_apart @ each for each in left]) * CLASS_SIZES[:, None, None]
    return np.asarray(deals / deals.sum())


def find_basis(table: Floats) -> tuple[Floats, Floats]:
    """Return the patterns over classes that explain most of the table, and their dual basis.

    This is a higher-order SVD. A class weighs more the stronger it is, since strong hands fill
    the ranges. The first pattern is constant, and so gives a range's share.
    """
    equities = load_class_table().equities @ PRIOR
    weights = PRIOR / ((equities >= equities[:, None]) @ PRIOR)
    roots = np.sqrt(weights / weights.sum())
    rows = (table * roots[:, None, None] * roots[:, None] * roots).reshape(-1, CLASSES)
    rows -= np.outer(rows @ roots, roots)
    patterns = np.column_stack([roots, np.linalg.eigh(rows.T @ rows)[1][:, :-RANK:-1]])
    return patterns / roots[:, None], patterns * roots[:, None]


def main() -> None:
    """Sample the finishes, reduce those of three players to a low rank, and save them."""
    finishes = count_finishes(CHUNKS)
    table = np.moveaxis(finishes[3], (3, 4), (0, 1))
    removal = count_deals() / PRIOR[:, None, None] / PRIOR[:, None] / PRIOR
    basis, dual = find_basis(table[:, 0] * removal)
    cores = [
        np.einsum("eabc,ax,by,cz->exyz", table[order] * removal, dual, dual, dual, optimize=True)
        for order in map(ORDERS[3].tolist().index, STORED_ORDERS)
    ]
    np.savez_compressed(
        TABLE_PATH,
        one=np.moveaxis(finishes[1], (1, 2), (0, 1)),
        two=np.moveaxis(finishes[2], (2, 3), (0, 1)),
        basis=basis,
        orders=np.array(cores, np.float32)[:, 0],
        events=np.array(cores, np.float32)[:, 1:, :EVENT_RANK, :EVENT_RANK, :EVENT_RANK],
    )


if __name__ == "__main__":
    main()
