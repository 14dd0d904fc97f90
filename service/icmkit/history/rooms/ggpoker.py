"""GGPoker, which words its hands as PokerStars does, under a heading of its own."""

from icmkit.history.rooms import pokerstars

ROOM = pokerstars.ROOM._replace(name="GGPoker", start=r"Poker Hand #\w+:")
