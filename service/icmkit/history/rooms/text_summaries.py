"""The tournament summaries of PokerStars, GGPoker, Winamax and 888poker, which are much alike."""

import re
from collections.abc import Iterable

from icmkit.history.dialect import split_lines
from icmkit.history.hands import SkipError
from icmkit.history.knockouts import read_event_name
from icmkit.history.rooms import ggpoker, poker888, pokerstars, winamax
from icmkit.history.summaries import TournamentSummary, list_prizes
from icmkit.history.transcript import find

# Unlike chips, money can have three decimals here.
_MONEY = r"[$€£₹¥]?((?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,4})?)[$€£₹¥]?(?![^ +/\n])"
_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY"}
_MAX_SPIN_PLAYERS = 9  # A spin's pool is a multiple of its buy-in by chance.
_REBUYS = re.compile(r"(?im)^(?:Rebuy|Add-?on|You made \d+ (?:rebuy|add-?on))")
_LAST_LINE = re.compile(r"(?s)\A.*\n[ \t]*+(?:\d++: |You |Tournament started)")


def _read_pokerstars(text: str) -> TournamentSummary:
    text = "\n".join(split_lines(text))
    ticket = sum(_read_parts(find(r"(?m)^Target Tournament #\d+ Buy-In: (.*)", text)))
    paid = [
        (int(place), ticket if won.startswith("(qualified") else _read_money(won))
        for place, won in re.findall(r"(?m)^(\d{1,7}): .*\), *(.*)", text)
    ]
    # Its count of players leaves out re-entries, but its list has a line for each.
    entries = max(_count(r"(?m)^(\d{1,7}) players$", text), len(paid))
    return _summarize(pokerstars.ROOM.name, r"#(\d+)", text, entries, paid, bounty_at=1)


def _read_ggpoker(text: str) -> TournamentSummary:
    text = "\n".join(split_lines(text))
    # Both its pool and its winnings include the bounties.
    is_knockout = len(_read_buy_in(text)) > 2 or read_event_name(text.partition("\n")[0])
    paid = [] if is_knockout else [(1, _read_money(find(r"(?m)^1st : Hero, (.*)", text)))]
    entries = _count(r"(?m)^(\d{1,7}) Players$", text)
    return _summarize(ggpoker.ROOM.name, r"#(\d+)", text, entries, paid, bounty_at=2)


def _read_winamax(text: str) -> TournamentSummary:
    text = "\n".join(split_lines(text))
    won = find(r"You finished in 1st place\nYou won (?:Ticket )?(.*)", text)
    entries = _count(r"(?m)^Registered players : (\d{1,7})$", text)
    paid = [(1, _read_money(won))]
    return _summarize(winamax.ROOM.name, r"\A.*\((\d+)\)", text, entries, paid, bounty_at=1)


def _read_888poker(text: str) -> TournamentSummary:
    text = "\n".join(split_lines(text))
    return TournamentSummary(
        room=poker888.ROOM.name,
        tournament=_require(r"(?m)^Tournament ID: (\d+)$", text, "number"),
        currency=_read_currency(text),
        entries=_count(r"(?m) finished \d+/(\d{1,7})(?: |$)", text),
        has_rebuys=bool(_REBUYS.search(text)),
        place=_count(r" finished (\d{1,7})/", text),
    )


def _summarize(
    room: str,
    number: str,
    text: str,
    entries: int,
    paid: Iterable[tuple[int, float]],
    *,
    bounty_at: int,
) -> TournamentSummary:
    """`number` is a pattern for the tournament's, and `bounty_at` an index among three parts."""
    pool = _read_money(find(r"(?m)^(?:Total Prize Pool|Prizepool) ?: (.*)", text))
    parts = _read_buy_in(text)
    has_bounty = len(parts) == 3 and parts[bounty_at] > 0
    # Other players' rebuys, and Winamax's re-entries, show only as more buy-ins in the pool.
    stake = sum(parts[::2]) if has_bounty and bounty_at == 2 else sum(parts[:1])
    buy_ins = round(pool / stake, 4) if stake and entries > _MAX_SPIN_PLAYERS else 0.0
    place = find(r"(?m)^You finished (?:the tournament )?in (\d{1,7})\w\w place", text)
    return TournamentSummary(
        room=room,
        tournament=_require(number, text, "number"),
        currency=_read_currency(text),
        entries=entries,
        has_rebuys=bool(_REBUYS.search(text)) or (buy_ins > entries and buy_ins.is_integer()),
        prizes=list_prizes(paid, pool),
        place=int(place) if place else None,
        prize_buy_in=parts[0] if has_bounty else None,
        starting_bounty=parts[bounty_at] if has_bounty else None,
    )


def _read_buy_in(text: str) -> list[float]:
    return _read_parts(find(r"(?im)^Buy-In ?: (.*)", text))


def _read_parts(text: str | None) -> list[float]:
    """Return the amounts of text such as `$9/$1 USD`, or none unless all can be read."""
    parts = [re.match(_MONEY, each.strip()) for each in re.split("[+/]", text or "")]
    return [_read_money(each[0]) for each in parts if each] if all(parts) else []


def _read_money(text: str | None) -> float:
    """Return the amount with which the text starts, or 0."""
    return float(found[1].replace(",", "")) if (found := re.match(_MONEY, text or "")) else 0.0


def _read_currency(text: str) -> str | None:
    """The pool comes first, because points can buy a seat in a tournament for money."""
    for label in ("Total Prize Pool|Prizepool", "Buy-[Ii]n"):
        line = find(rf"(?m)^(?:{label}) ?: (.*)", text) or ""
        symbol = find("([$€£₹¥])", line)
        if symbol:
            return find(r"\d ([A-Z]{3})$", line) or _CURRENCIES[symbol]
    return None


def _count(pattern: str, text: str) -> int:
    return int(_require(pattern, text, "count of players"))


def _require(pattern: str, text: str, what: str) -> str:
    if found := find(pattern, text):
        return found
    raise SkipError("unreadable", f"The summary's {what} cannot be read.")


ROOMS = (
    pokerstars.ROOM._replace(
        start=r"PokerStars Tournament #\d++,", end=_LAST_LINE, read=_read_pokerstars
    ),
    ggpoker.ROOM._replace(
        start=r"Tournament #\d++, (?=.{0,300}+\s{1,9}Buy-in: )", end=_LAST_LINE, read=_read_ggpoker
    ),
    winamax.ROOM._replace(
        start="Winamax Poker - Tournament summary", end=_LAST_LINE, read=_read_winamax
    ),
    poker888.ROOM._replace(
        start=r"\*\*\*\*\* (?:\w{1,20} )?Tournament Summary \*",
        end=re.compile(r" finished \d++/"),
        read=_read_888poker,
    ),
)
