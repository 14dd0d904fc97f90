"""GGPoker and ClubGG, which word their hands as PokerStars does, under a heading of their own."""

from icmkit.history.rooms import pokerstars

# Other rooms' names end in "Poker" too, but their hands' numbers start with no letter.
_START = r"Poker Hand #(?:[A-Z]|(?<![A-Za-z]Poker Hand #))\w+:"

ROOM = pokerstars.ROOM._replace(name="GGPoker", start=_START)
