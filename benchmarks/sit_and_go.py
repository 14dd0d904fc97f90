"""A made-up but plausible sit-and-go, written as PokerStars would write it."""

import random
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count, islice

import eval7

_LEVELS = (20, 30, 50, 100, 150, 200, 300, 400, 600, 800, 1200)
_HANDS_PER_LEVEL, _PUSHING_DEPTH = 12, 12
_NAMES = ("Hero", "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def write_history(hands: int, players: int = 6, seed: int = 1) -> str:
    """Return this many hands. A new tournament starts whenever the hero is out or has won."""
    return "\n\n\n".join(islice(_play_tournaments(players, random.Random(seed)), hands)) + "\n"


def _play_tournaments(players: int, chance: random.Random) -> Iterator[str]:
    numbers = count(1)
    for tournament in count(1):
        stacks, seated, played = dict.fromkeys(_NAMES[:players], 1500), list(_NAMES[:players]), 0
        while "Hero" in seated and len(seated) > 1:
            level = min(played // _HANDS_PER_LEVEL, len(_LEVELS) - 1)
            yield _Hand(stacks, seated, level, chance).play(next(numbers), tournament)
            seated, played = [name for name in seated[1:] + seated[:1] if stacks[name]], played + 1


class _Hand:
    """One hand among players listed in order of action. It updates `stacks`."""

    def __init__(
        self, stacks: dict[str, int], seated: list[str], level: int, chance: random.Random
    ) -> None:
        self.stacks, self.seated, self.level, self.chance = stacks, seated, level, chance
        self.big_blind, self.in_hand, self.lines = _LEVELS[level], list(seated), []
        deck = chance.sample(_DECK, 2 * len(seated) + 5)
        self.cards = {name: [deck.pop(), deck.pop()] for name in seated}
        self.board, self.paid = deck, dict.fromkeys(seated, 0)

    def play(self, number: int, tournament: int) -> str:
        self._write_heading(number, tournament)
        self._put_in(self.seated[-2], self.big_blind // 2, "posts small blind {}")
        self._put_in(self.seated[-1], self.big_blind, "posts big blind {}")
        self.lines += ["*** HOLE CARDS ***", f"Dealt to Hero [{' '.join(self.cards['Hero'])}]"]
        self._bet(self.seated, 0)
        blinds = -2 if len(self.seated) > 2 else -1
        for street, dealt in (("FLOP", 3), ("TURN", 4), ("RIVER", 5)):
            if len(self.in_hand) > 1:
                old, new = self.board[: max(dealt - 1, 3)], self.board[dealt - 1]
                cards = f"[{' '.join(old)}]" + (f" [{new}]" if dealt > 3 else "")
                self.lines.append(f"*** {street} *** {cards}")
                self._bet(self.seated[blinds:] + self.seated[:blinds], max(self.paid.values()))
        self._pay_out()
        return "\n".join(self.lines)

    def _write_heading(self, number: int, tournament: int) -> None:
        time = datetime(2025, 3, 1) + timedelta(seconds=30 * number)
        button = _NAMES.index(self.seated[-min(len(self.seated), 3)]) + 1
        self.lines += [
            f"PokerStars Hand #{number}: Tournament #{tournament}, $9+$1 USD Hold'em No Limit - "
            f"Level {self.level + 1} ({self.big_blind // 2}/{self.big_blind}) - "
            f"{time:%Y/%m/%d %H:%M:%S} ET",
            f"Table '{tournament} 1' 9-max Seat #{button} is the button",
        ]
        for seat, name in enumerate(_NAMES, start=1):
            if name in self.seated:
                self.lines.append(f"Seat {seat}: {name} ({self.stacks[name]} in chips)")

    def _put_in(self, name: str, wanted: int, wording: str) -> None:
        amount = min(wanted, self.stacks[name])
        self.stacks[name] -= amount
        self.paid[name] += amount
        all_in = "" if self.stacks[name] else " and is all-in"
        self.lines.append(f"{name}: {wording.format(amount)}{all_in}")

    def _bet(self, order: list[str], before: int) -> None:
        """Play one round, in which `before` is what each player had paid on earlier streets."""
        waiting = list(order)
        while waiting and len(self.in_hand) > 1:
            name, highest = waiting.pop(0), max(self.paid.values())
            has_rival = any(self.stacks[each] for each in self.in_hand if each != name)
            owes = self.paid[name] < max(self.paid[each] for each in self.in_hand)
            if name in self.in_hand and self.stacks[name] and (has_rival or owes):
                self._act(name, before, has_rival)
                if self.paid[name] > highest:
                    at = order.index(name)
                    waiting = order[at + 1 :] + order[:at]
        *_, second, bettor = sorted(self.paid, key=self.paid.__getitem__)
        if uncalled := self.paid[bettor] - self.paid[second]:
            self.paid[bettor] -= uncalled
            self.stacks[bettor] += uncalled
            self.lines.append(f"Uncalled bet ({uncalled}) returned to {bettor}")

    def _act(self, name: str, before: int, may_raise: bool) -> None:
        highest, most = max(self.paid.values()), self.paid[name] + self.stacks[name]
        owed, price = highest - self.paid[name], max(highest, self.big_blind)
        low, high = sorted(_DECK.index(card) // 4 for card in self.cards[name])
        # From about 0 for the worst cards to 1 for the best, blurred so that mistakes happen.
        liking = (2 * high + low + 14 * (high == low)) / 42 + self.chance.gauss(0, 0.08)
        is_opened = highest > max(before, self.big_blind)
        is_short = most <= _PUSHING_DEPTH * self.big_blind
        if may_raise and most > price and liking > (0.98 if is_opened else 0.7):
            total = (
                most
                if is_short
                else min(most, before + max(3 * (price - before), 2 * self.big_blind))
            )
            raising = f"raises {total - highest} to {total - before}"
            self._put_in(name, total - self.paid[name], raising if highest > before else "bets {}")
        elif not owed:
            self.lines.append(f"{name}: checks")
        elif liking > 0.8:
            self._put_in(name, owed, "calls {}")
        else:
            self.in_hand.remove(name)
            self.lines.append(f"{name}: folds")

    def _pay_out(self) -> None:
        strengths = {
            name: eval7.evaluate(list(map(eval7.Card, self.cards[name] + self.board)))
            for name in self.in_hand
        }
        won, below = dict.fromkeys(self.seated, 0), 0
        for level in sorted({self.paid[name] for name in self.in_hand}):
            pot = sum(max(min(paid, level) - below, 0) for paid in self.paid.values())
            eligible = [name for name in self.in_hand if self.paid[name] >= level]
            best, below = max(strengths[name] for name in eligible), level
            winners = [name for name in eligible if strengths[name] == best]
            for at, name in enumerate(winners):
                won[name] += (pot + at) // len(winners)
        if len(self.in_hand) > 1:
            self.lines.append("*** SHOW DOWN ***")
            self.lines += [f"{name}: shows [{' '.join(self.cards[name])}]" for name in self.in_hand]
        self.lines += [f"{name} collected {chips} from pot" for name, chips in won.items() if chips]
        self.lines += ["*** SUMMARY ***", f"Total pot {sum(won.values())} | Rake 0"]
        for name in sorted(self.seated, key=_NAMES.index):
            self.stacks[name] += won[name]
            lost = "mucked" if name in self.in_hand else "folded before Flop"
            result = f"collected ({won[name]})" if won[name] else lost
            self.lines.append(f"Seat {_NAMES.index(name) + 1}: {name} {result}")
