"""Cut a file into hands and summaries, of any mix of rooms, and the text between them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from icmkit.history.rooms import ROOMS
from icmkit.history.rooms.ipoker import SESSION_START, with_session
from icmkit.history.transcript import Room

# A hand can start in the middle of a line, where files were joined, but not in someone's chat.
_START = re.compile(
    "(?=[A-Z*<{]| said|(?m:^))(?:"  # Every start begins so, and this is quicker to find.
    + "|".join([*(f"{room.start}(?P<_{at}>)" for at, room in enumerate(ROOMS)), ' said, ".*'])
    + f"|{SESSION_START}(?P<session>))"
)
_LINE_BREAK = re.compile(r"\r\r\n|\r\n?")
_INVISIBLE = re.compile("[\0\ufeff\u200b\x1a]")
_CODE_FENCE = re.compile(r"```\w{0,9}(?![^\n])")
_GAP, _DOUBLE_GAP = re.compile(r"\n[ \t]*+\n"), re.compile(r"\n[ \t]*+\n[ \t]*+\n")
_ROOMS = {f"_{at}": room for at, room in enumerate(ROOMS)}
# What rooms and exporters put between hands.
_FILLER = re.compile(
    r"(?:Game #\d++ starts\.|(?<=#)Game No ?: ?\d++|(?<=\* # )\d++"
    r"|<(?:\?xml[^>\n]{0,99}|/?root|/session)>|\W)*+"
)


class Passage(NamedTuple):
    """A hand or a summary, or other text, which has no room."""

    line: int
    text: str
    room: Room | None = None
    is_finished: bool = False


def split_hands(text: str) -> Iterator[Passage]:
    """Yield all of the text, except for what only separates hands."""
    text = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))
    text = _CODE_FENCE.sub("", text).replace("\xa0", " ")  # As copied from a forum or a chat.
    line, session = 1, ""
    for kind, part in _cut_at_starts(text):
        end = 0
        if kind == "session":
            session = "".join(part.partition("</general>")[:2])
            end = len(session)
        elif (room := _ROOMS.get(kind)) and room.split:
            end = len(part)
            for above, hand in room.split(part):
                yield Passage(line + above, hand, room, bool(room.end.search(hand)))
        elif room:
            last = room.end.search(part)
            end = _find_end(part, last.end()) if last else len(part)
            yield Passage(line, with_session(part[:end], session), room, bool(last))
        if (filler := _FILLER.match(part, end)) and filler.end() < len(part):
            start = max(end, part.rfind("\n", 0, filler.end()) + 1)
            yield Passage(line + part.count("\n", 0, start), part[start:].strip())
        line += part.count("\n")


def count_starts(text: str, limit: int) -> int:
    """Return how many hands, summaries and logs start in the text, up to a limit."""
    starts = (found for found in _START.finditer(text) if found.lastgroup in _ROOMS)
    return len(list(islice(starts, limit)))


def _cut_at_starts(text: str) -> Iterator[tuple[str, str]]:
    start, kind = 0, ""
    for found in _START.finditer(text):
        is_same_file = found.lastgroup == kind and kind in _ROOMS and _ROOMS[kind].split
        if found.lastgroup and not is_same_file:
            yield kind, text[start : found.start()]
            start, kind = found.start(), found.lastgroup
    yield kind, text[start:]


def _find_end(part: str, last_paragraph: int) -> int:
    """Return where a hand's last paragraph ends. Mail and forums can double every line break."""
    if part.endswith("</game>", 0, last_paragraph):
        return last_paragraph
    is_double_spaced = _GAP.match(part, max(part.find("\n"), 0))
    gap = (_DOUBLE_GAP if is_double_spaced else _GAP).search(part, last_paragraph)
    return gap.start() if gap else len(part)
