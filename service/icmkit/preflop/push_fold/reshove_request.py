"""The request for a reshove, which gives either equal stacks in big blinds or a real table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from icmkit.core.amounts import MAX_AMOUNT, AmountRule
from icmkit.core.arguments import Amount, Converted, OptionalAmount, OptionalAmounts
from icmkit.core.fields import choice, whole_number
from icmkit.core.requests import Fields, argument, index_faults, length_of, weigh_time
from icmkit.core.rules import MAX_SEATS
from icmkit.core.wording import written
from icmkit.errors import Fault, InvalidInputError, Path
from icmkit.holdem.range_reader import WrittenRange
from icmkit.holdem.ranges import RANGE
from icmkit.preflop import whole_game
from icmkit.preflop.betting import rounded
from icmkit.preflop.push_fold.reshove_game import COVERS, Reshove, usual_open_size
from icmkit.preflop.tree_request import BettingTree
from icmkit.table.blinds import ForcedBets
from icmkit.table.positions import post_blinds
from icmkit.table.table_request import SEAT_STACKS, TableRequest, post_table

_BIG_BLINDS = AmountRule(maximum=10_000, example="15")
_AT_LEAST_ONE = AmountRule(
    1, 10_000, allows_zero=False, zero_remedy="Give 1 or more.", example="15"
)
_CHIPS = replace(_BIG_BLINDS, maximum=MAX_AMOUNT)
_MIN_RAISE = 2  # In big blinds.

_REAL_ONLY = (
    "small_blind",
    "big_blind",
    "ante",
    "prizes",
    "other_stacks",
    "bounties",
    "envelopes",
    "bounty_cash_share",
)
_EQUAL_ONLY = {
    "table_size": "The stacks already say how many are dealt in. Leave one of the two out.",
    "stack": "The stacks already give each seat's chips. Leave one of the two out.",
    "bounty": "With 'stacks', give each player's bounty in 'bounties' instead.",
    "cover": "The stacks already say who covers. Leave 'cover' out.",
}


class ReshoveRequest(TableRequest):
    """An open raise, and the seat that may go all in over it.

    Give `table_size` and `stack` with amounts in big blinds, or `stacks` with amounts in chips.
    """

    stacks: OptionalAmounts = argument(
        SEAT_STACKS,
        "A real table: the chips from before posting, in order of action, ending with the blinds.",
        default=None,
    )
    big_blind_ante: Amount = argument(
        _CHIPS, "What the big blind antes for the table.", default=0.0
    )
    table_size: int | None = argument(
        whole_number(2, MAX_SEATS), "Without `stacks`, how many are dealt in.", default=None
    )
    stack: OptionalAmount = argument(
        _AT_LEAST_ONE,
        "Without `stacks`, the effective stack in big blinds, from before posting.",
        default=None,
    )
    opener: int = argument(
        whole_number(0, MAX_SEATS - 2), "The index of the seat that raises, in order of action."
    )
    hero: int = argument(
        whole_number(1, MAX_SEATS - 1), "The index of a later seat, which reshoves or folds."
    )
    open_size: OptionalAmount = argument(
        replace(_CHIPS, allows_zero=False, zero_remedy="Give two big blinds or more."),
        "What the opener raises to, in chips with `stacks` and otherwise in big blinds. "
        "It is at least two big blinds. Default: 2.2 big blinds, or 2 heads-up.",
        default=None,
    )
    open_range: Converted[str | None, WrittenRange | None] = argument(
        RANGE, "What the opener raises with. Default: its range at equilibrium.", default=None
    )
    bounty: Amount = argument(_BIG_BLINDS, "Without `stacks`, what a knockout pays.", default=0.0)
    cover: str = argument(
        choice(COVERS), "Who can win `bounty`. With `equal`, both.", default="equal"
    )

    @classmethod
    def faults_between_fields(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        is_real = "stacks" in document
        seats = length_of(document, "stacks") if is_real else valid.get("table_size") or 0
        yield from index_faults(valid.get("hero", 0), seats, "hero")
        if "hero" in valid and valid.get("opener", 0) >= valid["hero"]:
            detail = f"The opener acts before the hero. Give an index below {valid['hero']}."
            yield Fault("too_large", detail, ("opener",), limit=valid["hero"] - 1)
        if is_real:
            yield from super().faults_between_fields(valid, document)
            yield from cls._real_table_faults(valid)
        else:
            yield from cls._equal_stack_faults(valid, document)

    @classmethod
    def _is_set(cls, name: str, valid: Fields) -> bool:
        """Tell whether a field differs from its default, which a generated client may send."""
        return name in valid and not np.array_equal(
            valid[name], cls.schema().fields[name].load_default
        )

    @classmethod
    def _real_table_faults(cls, valid: Fields) -> Iterator[Fault]:
        for name, detail in _EQUAL_ONLY.items():
            if cls._is_set(name, valid):
                yield Fault("conflicting_fields", detail, (name,))
        if not valid.keys() >= {"stacks", "opener", "hero", "open_size", *ForcedBets._fields}:
            return
        stacks, opener, hero = valid["stacks"], valid["opener"], valid["hero"]
        big_blind = valid["big_blind"]
        open_size = valid["open_size"] or usual_open_size(len(stacks)) * big_blind
        yield from _small_open_faults(open_size, big_blind)
        if opener < hero < len(stacks):
            bets = post_blinds(stacks, *ForcedBets.of(valid)).live
            if bets[opener] <= open_size:
                detail = (
                    f"An open to {written(open_size)} puts the opener all in. "
                    "Give a smaller open_size, or solve the spot as a push."
                )
                limit = open_size + stacks[opener] - bets[opener]
                yield Fault("too_small", detail, ("stacks", opener), limit=limit)
            yield from _no_raise_faults(
                stacks[hero], float(bets[hero]), open_size, ("stacks", hero)
            )

    @classmethod
    def _equal_stack_faults(cls, valid: Fields, document: Fields) -> Iterator[Fault]:
        real_fields = [name for name in _REAL_ONLY if cls._is_set(name, valid)]
        missing = [name for name in ("table_size", "stack") if name not in document]
        if real_fields and len(missing) == 2:
            yield cls.missing_fault("stacks")
            return
        for name in missing:
            detail = "Give 'table_size' and 'stack' for equal stacks, or else 'stacks'."
            yield Fault("required", detail, (name,))
        for name in real_fields:
            detail = (
                f"{name!r} describes a real table. Give 'stacks' in place of 'table_size' and "
                "'stack', or leave it out."
            )
            yield Fault("conflicting_fields", detail, (name,))
        out_of_range = list(_big_blind_faults(valid))
        yield from out_of_range
        needed = {"table_size", "stack", "hero", "big_blind_ante", "open_size"}
        if missing or out_of_range or not valid.keys() >= needed:
            return
        stacks = np.full(valid["table_size"], valid["stack"])
        if valid["hero"] < len(stacks):
            bet = post_blinds(stacks, big_blind_ante=valid["big_blind_ante"]).live[valid["hero"]]
            open_size = valid["open_size"] or usual_open_size(len(stacks))
            yield from _no_raise_faults(valid["stack"], float(bet), open_size, ("stack",))

    @classmethod
    def load(cls, document: object) -> Self:
        """An opening range is solved only at the depths of the whole game."""
        request = super().load(document)
        if not request.open_range:
            hand, remedy = request.spot.table.hand, "Give the opening range, which is not solved."
            if faults := list(
                whole_game.depth_faults(hand, request.big_blind, remedy, "open_range")
            ):
                raise InvalidInputError(faults)
        return request

    @cached_property
    def spot(self) -> Reshove:
        """The spot, with the forced bets posted."""
        is_real = self.stacks is not None
        stacks = np.full(self.table_size or 0, self.stack) if self.stacks is None else self.stacks
        table = post_table(self, stacks)
        size = self.open_size or rounded(usual_open_size(len(stacks)) * self.big_blind)
        # With equal stacks, nothing is known of the other seats' chips.
        forced = tuple(table.hand.all_in_already) if is_real else ()
        return Reshove(table, self.opener, self.hero, size, forced, self.bounty, self.cover)

    @property
    def opening_tree(self) -> BettingTree | None:
        """The tree from which the opening range is solved, if it is not given."""
        return None if self.open_range else self.spot.opening_tree

    def weigh(self) -> int:
        if tree := self.opening_tree:
            return weigh_time(whole_game.predict_work(len(tree.decisions), len(self.others)))
        return len(self.others)

    def service_faults(self) -> Iterator[Fault]:
        if tree := self.opening_tree:
            yield from whole_game.work_faults(len(tree.decisions), len(self.others))

    def predict_memory(self) -> int:
        tree = self.opening_tree
        return whole_game.predict_memory(len(tree.decisions) if tree else 0, len(self.others))


def _big_blind_faults(valid: Fields) -> Iterator[Fault]:
    """Yield the faults of the amounts that may be chips, under the limits for big blinds."""
    for name in ("big_blind_ante", "open_size"):
        try:
            _BIG_BLINDS.read(valid.get(name) or 1)
        except InvalidInputError as error:
            yield from (fault.under(name) for fault in error.faults)
    yield from _small_open_faults(valid.get("open_size") or _MIN_RAISE, 1)


def _small_open_faults(open_size: float, big_blind: float) -> Iterator[Fault]:
    if open_size < (least := _MIN_RAISE * big_blind):
        detail = (
            f"The smallest raise is to two big blinds, which is {written(least)}. Give the total "
            "that the opener raised to, in the stacks' unit."
        )
        yield Fault("too_small", detail, ("open_size",), limit=least)


def _no_raise_faults(stack: float, bet: float, open_size: float, path: Path) -> Iterator[Fault]:
    if bet <= open_size:
        detail = (
            f"The hero can bet only {written(max(bet, 0.0))}, which is no raise over "
            f"{written(open_size)}. Give a deeper stack, or a smaller open_size."
        )
        yield Fault("too_small", detail, path, limit=open_size + stack - bet)
