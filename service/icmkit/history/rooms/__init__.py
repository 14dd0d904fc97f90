"""What is particular to each room: how its hands start and end, and how it words them."""

from icmkit.history.rooms import (
    ggpoker,
    ignition,
    ipoker,
    ipoker_text,
    open_hand_history,
    partypoker,
    poker888,
    pokerstars,
    winamax,
    winning,
)

# Where two could start at the same place, the first is taken.
ROOMS = (
    ggpoker.ROOM,
    ignition.ROOM,
    winamax.ROOM,
    winning.ROOM,
    pokerstars.ROOM,
    partypoker.ROOM,
    poker888.ROOM,
    ipoker.ROOM,
    ipoker_text.ROOM,
    open_hand_history.ROOM,
)
