"""Check the names of a paste."""

from collections import Counter

from icmkit.errors import quoted
from icmkit.importers.amounts import rough_size
from icmkit.importers.entries import Player
from icmkit.importers.lines import Cell, is_most
from icmkit.importers.report import Report
from icmkit.text.names import MAX_NAME_LENGTH, appearance_of
from icmkit.text.numbers import has_currency, is_number

_MAX_DIGITS_IN_NAME = 3


def rejoin_numbered_names(players: list[Player]) -> list[Player]:
    """Read `Player 3 800` as a name and 800 chips, where other lines have `Player 1` and so on."""
    stems = {_split_number(player.name.text)[0] for player in players if player.name} - {""}
    rejoined = []
    for player in players:
        number, space, stack = player.stack.text.partition(" ")
        if space and player.name and player.name.text in stems and number.isdigit():
            name = player.name._replace(text=f"{player.name.text} {number}")
            player = player._replace(name=name, stack=player.stack._replace(text=stack))
        rejoined.append(player)
    return rejoined


def check_typed_names(players: list[Player], report: Report) -> None:
    """Report a name that may hold a number of its own, as `Ann 5000 25` may hold a bounty."""
    named = [(player.name, player.stack) for player in players if player.name]
    splits = [_split_number(name.text) for name, _ in named]
    stems = Counter(stem for stem, _ in splits if stem)
    # A number after most names, that they do not share a stem with, is a column of its own.
    is_column = is_most(stems[stem] == 1 for stem, _ in splits)
    for ((line, name), stack), (stem, number) in zip(named, splits, strict=True):
        words = (stem or name).split()
        has_number = (stem or len(words) > 1) and any(is_number(w.strip(",;")) for w in words)
        is_own = bool(stem) and stems[stem] == 1
        may_be_stack = is_own and (is_column or int(number) >= rough_size(stack.text))
        if has_number or may_be_stack or name in stems or (len(words) > 1 and has_currency(name)):
            detail = (
                f"It is not clear where the name {quoted(name)} ends. Give one player a line, with "
                "a tab or a semicolon before each number, or remove the line."
            )
            report.fault("unreadable_line", line, detail)
        elif is_own:
            detail = f"The {number} was taken for a part of the name {quoted(name)}. Check it."
            report.note("line_stands_out", line, detail)


def _split_number(name: str) -> tuple[str, str]:
    """Return a name's stem and the short number that ends it, or two empty strings."""
    stem, _, last = name.rpartition(" ")
    is_numbered = stem and last.isascii() and last.isdigit() and len(last) <= _MAX_DIGITS_IN_NAME
    return (stem, last) if is_numbered else ("", "")


def read_names(cells: list[Cell], report: Report) -> list[str]:
    """Return the names, and report any that is missing, too long, or like an earlier one."""
    lines: dict[str, int] = {}
    lines_in_any_case: dict[str, int] = {}
    for line, name in cells:
        if len(name) > MAX_NAME_LENGTH:
            report.fault("too_long", line, f"Cut the name to {MAX_NAME_LENGTH} characters.")
        elif not (appearance := appearance_of(name)):
            report.fault("blank", line, "The name is missing. Type one.")
        elif lines.setdefault(appearance, line) != line:
            detail = (
                f"{quoted(name)} is on line {lines[appearance]} too. Tell the two apart, and put "
                "a tab or a semicolon after a name that ends in a number."
            )
            report.fault("duplicate_name", line, detail)
        elif (earlier := lines_in_any_case.setdefault(appearance.casefold(), line)) != line:
            detail = f"{quoted(name)} differs only in case from line {earlier}. Is it one player?"
            report.note("similar_names", line, detail)
    return [name.replace("\xa0", " ") for _, name in cells]
