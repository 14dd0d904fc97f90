"""A staking deal over a run of tournaments: what it brings the backer, and the player."""

from collections.abc import Iterator

import numpy as np

from icmkit.bankroll.finishes import Finishes
from icmkit.bankroll.kernels.tournaments import BACKER, PLAYER, simulate_staking
from icmkit.bankroll.simulations import (
    PATHS,
    POINTS,
    Quantile,
    describe_quantiles,
    share_ruined,
    split_runs,
    standard_error_of_chance,
)
from icmkit.core.amounts import FRACTION, MARKUP, MONEY
from icmkit.core.arguments import Amount, OptionalAmount
from icmkit.core.fields import whole_number
from icmkit.core.requests import Fields, Request, argument
from icmkit.core.results import Record, about
from icmkit.errors import Fault

STAKING_ASSUMPTIONS = (
    "The backer pays their share of each entry, fee included, times the markup, and gets that "
    "share of each prize. The player pays the rest, and keeps the markup.",
    "A side is ruined when it cannot pay its part of the next entry. The other plays on as before.",
)
MAKEUP_ASSUMPTION = (
    "At each settlement the backer's profit first repays the makeup, and the rest is split. What "
    "was paid stays paid, and the player never repays makeup from their own money."
)


class StakingDeal(Request):
    """A share of every tournament that is sold to a backer."""

    share: Amount = argument(FRACTION, "The fraction of the action that the backer has.")
    markup: Amount = argument(
        MARKUP, "The price as a multiple of face value: 1.2 for 20% more.", default=1.0
    )
    backer_bankroll: OptionalAmount = argument(
        MONEY, "The backer's money at the start, for their risk of ruin.", default=None
    )
    player_share: Amount = argument(
        FRACTION,
        "For a deal with makeup, the player's fraction of the backer's profit beyond it.",
        default=0.0,
    )
    makeup: Amount = argument(MONEY, "The makeup at the start.", default=0.0)
    settle_every: int = argument(
        whole_number(1, 10_000_000),
        "The tournaments from one settlement of makeup to the next. The last one settles too.",
        default=1,
    )

    shape = '{"share": 0.5, "markup": 1.15}'

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        has_terms = valid.get("makeup") or valid.get("settle_every", 1) > 1
        if has_terms and valid.get("player_share") == 0:
            detail = "Makeup and settlements are about the player's part. Add 'player_share'."
            yield Fault("required", detail, ("player_share",))


class StakedSide(Record):
    """What the deal may bring one side."""

    entry: float = about("Its part of each entry. Below 0, the markup pays the player to enter.")
    expected: float = about("The mean profit. Exact, unless the deal has makeup.")
    expected_standard_error: float = about("That of the mean profit.")
    quantiles: list[Quantile] = about("The profit at the end.")
    loss_probability: float = about("The chance of being behind at the end.")
    loss_probability_standard_error: float = about("That of the chance of being behind.")
    risk_of_ruin: float | None = about("The chance of ruin by the end. Null without its bankroll.")
    risk_of_ruin_standard_error: float | None = about("That of the risk of ruin.")
    paths: list[list[float]] = about("The profit of the first runs, at `path_tournaments`.")


class StakingOutlook(Record):
    """Both sides of a deal, in the same runs."""

    backer: StakedSide = about("The backer's side.")
    player: StakedSide = about("The player's side, with the request's `bankroll`.")
    path_tournaments: list[int] = about("How many have been played at each point of a path.")
    makeup: list[Quantile] | None = about("In a deal with makeup, what is left of it at the end.")


def simulate_deal(
    finishes: Finishes,
    deal: StakingDeal,
    bankroll: float | None,
    tournaments: int,
    runs: int,
    seed: int,
) -> StakingOutlook:
    """Return both sides' outlook, from the finishes that `Finishes.simulate` draws."""
    price, (profits, thresholds) = deal.share * deal.markup * finishes.cost, finishes.drawing_table
    staked = deal.share * (profits + finishes.cost) - price
    terms = deal.player_share, deal.makeup, deal.settle_every
    thinning = -(-tournaments // POINTS)
    played = [*range(0, tournaments, thinning), tournaments]
    paths, done, pieces = np.zeros((min(PATHS, runs), 2, len(played))), 0, []
    for count, own_seed in split_runs(runs, tournaments, seed):
        size, drawn = (tournaments, count, own_seed, thinning), paths[done:][:count]
        pieces.append(simulate_staking(profits, staked, thresholds, *terms, *size, drawn))
        done += count
    finals, lowest, cuts, makeup = (np.concatenate(each) for each in zip(*pieces, strict=True))
    # Only the player's cut needs the simulation. The rest of each mean is known.
    backer = (deal.share * (finishes.expected + finishes.cost) - price) * tournaments - cuts.mean()
    error = float(cuts.std(ddof=1) / np.sqrt(runs))

    def describe(side: int, entry: float, expected: float, money: float | None) -> StakedSide:
        ends, lows = finishes.without_noise(finals[:, side], lowest[:, side], tournaments)
        loss = float(np.mean(ends < 0))
        ruin = share_ruined(lows, money, entry)
        return StakedSide(
            entry=entry,
            expected=float(expected),
            expected_standard_error=error,
            quantiles=describe_quantiles(ends),
            loss_probability=loss,
            loss_probability_standard_error=standard_error_of_chance(loss, runs),
            risk_of_ruin=ruin,
            risk_of_ruin_standard_error=(
                None if ruin is None else standard_error_of_chance(ruin, runs)
            ),
            paths=paths[:, side].tolist(),
        )

    player = finishes.expected * tournaments - backer
    return StakingOutlook(
        backer=describe(BACKER, price, backer, deal.backer_bankroll),
        player=describe(PLAYER, finishes.cost - price, player, bankroll),
        path_tournaments=played,
        makeup=describe_quantiles(makeup) if deal.player_share else None,
    )
