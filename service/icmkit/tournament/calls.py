"""`tournament.all_in`, POST /all-in: the price of calling one all-in."""

from collections.abc import Iterator

import numpy as np

from icmkit.contract.amounts import ListRule
from icmkit.contract.arguments import AmountLike, AmountsLike
from icmkit.contract.fields import Amounts, WholeNumber
from icmkit.contract.operation import Operation
from icmkit.contract.requests import Fields, Request, index_faults, length_of
from icmkit.contract.results import Note, Record, Result, about, note
from icmkit.contract.rules import MAX_PLAYERS, TOURNAMENT, prizes_field, stacks_field
from icmkit.errors import MAX_FAULTS, Fault
from icmkit.icm.bounties import BOUNTY_ASSUMPTION, KNOCKOUT_ASSUMPTION, Bounties, BountyCashShare
from icmkit.icm.snapshots import ASSUMPTIONS, BUST_ASSUMPTION, extra_prize_notes
from icmkit.jit.arrays import Floats
from icmkit.text.wording import written
from icmkit.tournament.pots import TOLERANCE, Hand
from icmkit.tournament.risk import Call, price_call

_ASSUMPTIONS = (
    "Everyone else folds. Antes are dead money, and a bet that nobody matched goes back.",
    "Required equity leaves ties out: it is the chance of winning at which a call breaks even.",
    BUST_ASSUMPTION,
    *ASSUMPTIONS,
)
_CHIPS_PUT_IN = ListRule("amount", TOURNAMENT.stacks_after_hand.amount, 2, MAX_PLAYERS)


class AllInRequest(Request):
    """The villain is all in, and the hero calls or folds."""

    stacks = stacks_field("Each player's chips before the hand, and before posting.")
    prizes = prizes_field()
    hero = WholeNumber(0, MAX_PLAYERS - 1, "The index of the player who decides.")
    villain = WholeNumber(0, MAX_PLAYERS - 1, "The index of the player who is all in.")
    posted = Amounts(_CHIPS_PUT_IN, "Each player's blind or bet so far. Default: 0.", default=None)
    antes = Amounts(_CHIPS_PUT_IN, "Each player's ante. Default: 0.", default=None)
    bounties = Bounties()
    bounty_cash_share = BountyCashShare()

    by_player = ("posted", "antes", "bounties")

    def faults_between_fields(self, valid: Fields, document: Fields) -> Iterator[Fault]:
        players = length_of(document, "stacks")
        for name in ("hero", "villain"):
            yield from index_faults(valid.get(name, 0), players, name)
        if "hero" in valid and valid["hero"] == valid.get("villain"):
            yield Fault(
                "duplicate_seat", "The villain is the hero. Give another index.", ("villain",)
            )
        put_in = {name: valid[name] for name in ("posted", "antes") if valid.get(name) is not None}
        if "stacks" in valid and put_in and {*map(len, put_in.values())} == {players}:
            stacks, total = valid["stacks"], np.sum(list(put_in.values()), axis=0)
            for player in np.flatnonzero(total > stacks * (1 + TOLERANCE))[:MAX_FAULTS].tolist():
                detail = (
                    f"The player put in {written(total[player])} from a stack of "
                    f"{written(stacks[player])}. Give the stacks from before posting."
                )
                yield Fault("too_large", detail, (next(iter(put_in)), player))


class HeroOutcomes(Record, contract_name="ByResult"):
    """A figure for the hero after folding, and after each result of calling."""

    fold: float = about("After folding.")
    win: float = about("After calling and winning.")
    tie: float = about("After calling and splitting the pot.")
    lose: float = about("After calling and losing.")


class AllInResult(Result):
    """The price of the call."""

    values: HeroOutcomes = about("Prize equity, plus any bounty cash and bounty equity.")
    chips: HeroOutcomes = about("The hero's stack.")
    required_equity: float | None = about(
        "The chance of winning at which calling is worth as much as folding. Null if the result "
        "makes no difference."
    )
    chip_required_equity: float | None = about("The same, counting chips alone: the pot odds.")


@Operation(
    path="/all-in",
    id="price_call",
    summary="Price one call of an all-in",
    description="Counts blinds, antes, unequal stacks, busts, and plain or progressive bounties.",
    request=AllInRequest(),
    weigh=lambda *, stacks, **_: len(stacks),
    example={
        "stacks": [4000, 3500, 1500, 1000],
        "prizes": [50, 30, 20],
        "hero": 1,
        "villain": 0,
        "posted": [100, 200, 0, 0],
    },
)
def all_in(
    *,
    stacks: AmountsLike,
    prizes: AmountsLike,
    hero: int,
    villain: int,
    posted: AmountsLike | None = None,
    antes: AmountsLike | None = None,
    bounties: AmountsLike | None = None,
    bounty_cash_share: AmountLike = 1.0,
) -> AllInResult:
    """Return the hero's value after folding, winning, tying and losing, and the equity to call.

    >>> round(all_in(stacks=[1, 1, 1], prizes=[300, 300], hero=0, villain=1).required_equity, 4)
    0.6667
    """
    return _price(**locals())


def _price(
    *,
    stacks: Floats,
    prizes: Floats,
    hero: int,
    villain: int,
    posted: Floats | None,
    antes: Floats | None,
    bounties: Floats | None,
    bounty_cash_share: float,
) -> AllInResult:
    hand = Hand(
        stacks, *(np.zeros(len(stacks)) if each is None else each for each in (antes, posted))
    )
    call = price_call(
        hand,
        prizes,
        hero=hero,
        villain=villain,
        bounties=bounties,
        bounty_cash_share=bounty_cash_share,
    )
    about_bounties = () if bounties is None else (KNOCKOUT_ASSUMPTION, BOUNTY_ASSUMPTION)
    return AllInResult(
        values=HeroOutcomes(**call.values),
        chips=HeroOutcomes(**call.chips),
        required_equity=call.required_equity,
        chip_required_equity=call.chip_required_equity,
        assumptions=[*_ASSUMPTIONS, *about_bounties],
        notes=[*extra_prize_notes(len(prizes), len(stacks)), *_notes(hand, call, hero, villain)],
    )


def _notes(hand: Hand, call: Call, hero: int, villain: int) -> Iterator[Note]:
    if call.required_equity is None or call.chip_required_equity is None:
        detail = "Winning is worth no more than losing, or so little more that rounding hides it."
        yield note("required_equity_undefined", detail, "prizes")
    if hand.has_nothing_to_call(villain, hero):
        yield note(
            "nothing_to_call", "The hero has nothing more to put in, so never folds.", "hero"
        )
    others = (
        player for player in hand.all_in_already[:MAX_FAULTS] if player not in (hero, villain)
    )
    for player in others:
        detail = "This player is all in too, and is counted as losing the hand."
        yield note("third_player_all_in", detail, "stacks", player)
