"""What an all-in risks against what it can win, for each two seats of a table."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

import numpy as np

from icmkit.core.progress import checkpoint
from icmkit.core.rules import MAX_SEATS
from icmkit.icm.bounties import bounty_equity
from icmkit.icm.busts import value_after_hands
from icmkit.icm.engine import value_stacks
from icmkit.icm.kernels.all_ins import integrate_all_ins
from icmkit.icm.kernels.checks import TOLERANCE
from icmkit.icm.kernels.subsets import suits_subsets
from icmkit.icm.kernels.tables import split_prizes
from icmkit.jit.arrays import Floats, Integers

# Equities carry noise of about 1e-15, so a difference this small would keep under six digits.
MIN_DIFFERENCE = 1e-9

_STACKS_PER_CHUNK = 2**14


def contested_prizes(prizes: Floats, players: int) -> tuple[Floats, float]:
    """Return the prizes less what every player is guaranteed, and that guaranteed amount.

    Leaving it in would hide small differences of equity in rounding error.
    """
    contested, guaranteed = split_prizes(prizes, players)
    return contested if len(contested) else np.zeros(1), guaranteed


def bubble_factor_matrix(
    stacks: Floats,
    prizes: Floats,
    seats: Sequence[int],
    bounties: Floats | None = None,
    bounty_cash_share: float = 1.0,
) -> list[list[float | None]]:
    """Return equity lost by losing an all-in over equity gained by winning it, as [hero][villain].

    An entry is None on the diagonal, and where the gain or the loss is within rounding error of 0.

    >>> bubble_factor_matrix(np.ones(3), np.array([300.0, 300.0]), [0, 1])
    [[None, 2.0], [2.0, None]]
    """
    prizes, _ = contested_prizes(prizes, len(stacks))
    before, table = value_stacks(stacks, prizes).equities, np.array(seats)
    # By [winner, loser], the winner's value and the loser's.
    if shared := _share_the_field(stacks, prizes, table, before):
        won, lost = shared
        before[table] = won.diagonal()  # From the same integral, so that its error cancels.
    else:
        won, lost = _value_each(stacks, prizes, table)
    if bounties is not None:
        before = before + bounty_equity(stacks, bounties)
        in_bounties = _value_bounties(stacks, table, bounties, bounty_cash_share)
        won, lost = won + in_bounties[0], lost + in_bounties[1]
    np.fill_diagonal(won, 0)  # No gain, and so no factor.
    return [
        [
            (held - loss) / (win - held)
            if win - held > MIN_DIFFERENCE * win and held - loss > MIN_DIFFERENCE * held
            else None
            for win, loss in zip(wins, losses, strict=True)
        ]
        for held, wins, losses in zip(
            before[table].tolist(), won.tolist(), lost.T.tolist(), strict=True
        )
    ]


def _share_the_field(
    stacks: Floats, prizes: Floats, table: Integers, before: Floats
) -> tuple[Floats, Floats] | None:
    """Return the values from one integral, if the field needs one and it agrees with `before`."""
    if len(stacks) <= MAX_SEATS or len(prizes) == 1 or suits_subsets(len(stacks), len(prizes)):
        return None
    won, lost = integrate_all_ins(stacks[table], np.delete(stacks, table), prizes)
    is_sound = (abs(won.diagonal() - before[table]) <= TOLERANCE * before[table]).all()
    return (won, lost) if is_sound else None


def _value_each(stacks: Floats, prizes: Floats, table: Integers) -> tuple[Floats, Floats]:
    won, lost = np.zeros((2, len(table), len(table)))
    for rows, columns in _list_pairs(len(table), max(_STACKS_PER_CHUNK // len(stacks), 1)):
        checkpoint()
        values = _value_all_ins(stacks, prizes, table[rows], table[columns])
        won[rows, columns], lost[rows, columns] = values
    return won, lost


def _value_bounties(
    stacks: Floats, table: Integers, bounties: Floats, cash_share: float
) -> tuple[Floats, Floats]:
    """Return the winner's cash and chip share of the bounties left, and the loser's share."""
    winners, losers = stacks[table, None], stacks[table]
    stakes = np.minimum(winners, losers)
    cash = cash_share * bounties[table] * (stakes == losers)
    per_chip = (bounties.sum() - cash) / stacks.sum()
    return cash + per_chip * (winners + stakes), per_chip * (losers - stakes)


@lru_cache(maxsize=64)
def _list_pairs(seats: int, per_chunk: int) -> list[tuple[Integers, ...]]:
    """Return each two seats, both ways round, in chunks of (first seats, second seats)."""
    pairs = np.array(list(permutations(range(seats), 2)))
    return [tuple(pairs[at : at + per_chunk].T.copy()) for at in range(0, len(pairs), per_chunk)]


def _value_all_ins(
    stacks: Floats, prizes: Floats, winners: Integers, losers: Integers
) -> tuple[Floats, Floats]:
    """Return the winners' equities and the losers'. With one pot, `settle` would only add time."""
    endings = stacks[None].repeat(len(winners), axis=0)
    # At one table, indexing by row and column would take as long as the valuing.
    cells, row_starts = endings.ravel(), np.arange(0, endings.size, len(stacks))
    winner_cells, loser_cells = row_starts + winners, row_starts + losers
    stakes = np.minimum(stacks[winners], stacks[losers])
    cells[winner_cells] += stakes
    cells[loser_cells] -= stakes
    equities = value_after_hands(endings, prizes, stacks_before=stacks)
    return equities.take(winner_cells), equities.take(loser_cells)
