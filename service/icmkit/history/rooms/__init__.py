"""What is particular to each room: how its hands start and end, and how it words them."""

from icmkit.history.rooms import (
    betclic,
    coinpoker,
    ggpoker,
    ignition,
    ipoker,
    ipoker_text,
    open_hand_history,
    open_tournament_summary,
    partypoker,
    phh,
    poker888,
    pokernow,
    pokerstars,
    text_summaries,
    winamax,
    winning,
)

# Where two could start at the same place, the first is taken.
ROOMS = (
    coinpoker.ROOM,
    ggpoker.ROOM,
    ignition.ROOM,
    winamax.ROOM,
    winning.ROOM,
    pokerstars.ROOM,
    partypoker.ROOM,
    poker888.ROOM,
    ipoker.ROOM,
    ipoker_text.ROOM,
    betclic.ROOM,
    pokernow.ROOM,
    open_hand_history.ROOM,
    phh.ROOM,
    *text_summaries.ROOMS,
    open_tournament_summary.ROOM,
)
