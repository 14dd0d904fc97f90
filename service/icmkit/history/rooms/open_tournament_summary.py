"""Open Tournament Summary, the JSON of the Winning network's `.ots` files."""

import re

from icmkit.history.documents import PLAIN_FIELD, checking_shape, load_json, read_number
from icmkit.history.hands import SkipError
from icmkit.history.knockouts import read_event_name
from icmkit.history.rooms import winning
from icmkit.history.summaries import TournamentSummary, list_prizes
from icmkit.history.transcript import find

_START = r'\{\s{0,99}(?="spec_version")(?:' + PLAIN_FIELD + r'){1,9}"tournament_number"'


def _read(text: str) -> TournamentSummary:
    with checking_shape():
        written = load_json(text)
        if written["network_name"].replace(" ", "") != "WinningPokerNetwork":
            raise SkipError("unsupported", "The summary is not from the Winning network.")
        if not (number := find(r"^(?:T#)?(\d+)$", str(written["tournament_number"]))):
            raise SkipError("unreadable", "The summary's number cannot be read.")
        paid = [
            (
                int(each["finish_position"]),
                read_number(each["prize"]) + read_number(each.get("ticket_value") or 0),
            )
            for each in written["tournament_finishes_and_winnings"]
        ]
        # Nothing says whether a knockout's winnings include its bounties.
        is_knockout = read_event_name(f"{written.get('tournament_name')} {written.get('flags')}")
        return TournamentSummary(
            room=winning.ROOM.name,
            tournament=number,
            currency=find("^([A-Z]{3})$", written.get("currency") or ""),
            entries=int(read_number(written["player_count"])) or None,
            has_rebuys=bool(written.get("tournament_rebuys")),
            prizes=None if is_knockout else list_prizes(paid, read_number(written["prize_pool"])),
        )


ROOM = winning.ROOM._replace(start=_START, end=re.compile(r"(?s)\A.*\}"), read=_read)
