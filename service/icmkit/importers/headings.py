"""What a column holds, told from its heading."""

import re

_HEADINGS = {
    "name": "name names player players playername nick nickname screenname username spieler joueur "
    "jugador jogador giocatore nom nome nombre entrant participant firstname vorname prénom",
    "surname": "surname lastname nachname",
    "stack": "stack stacks chips chipcount chipcounts chipstack stacksize jetons fichas tapis",
    "bounty": "bounty bounties ko knockout kopfgeld",
    "place": "place places rank pos position finish seat no platz rang ranking platzierung from "
    "firstplace fromplace placefrom fromrank rankfrom minrank minplace "
    "start posición posição puesto lugar",
    "last": "to lastplace toplace placeto torank rankto maxrank maxplace end",
    "prize": "prize prizes prizemoney payout payouts winnings amount preis preisgeld gewinn prix "
    "earnings gains premio prêmio",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_ROLES_BY_A_WORD = ("bounty", "prize", "stack", "place", "name")
_DERIVED = re.compile(
    r"%|(?<![a-z])(?:bbs?|blinds|change|start(?:ing)?|total|percent|avg)(?![a-z])"
)
_NOT_PART_OF_A_HEADING = re.compile(r"\([^()]*\)|[\W_]")
_UNIT = re.compile(r"%|(?<![^\W_])(?:[km]|000'?s?|thousands?|millions?)(?![^\W_])", re.IGNORECASE)
_SURE_BOUNTY = ("bounty", "bounties", "kopfgeld")
_MAX_HEADING_LENGTH = 100


def role_of(heading: str, *, exactly: bool = False) -> str | None:
    """Return what a column holds, by its whole heading or else by a word in it.

    >>> role_of("Chip count"), role_of("first_place"), role_of("Chips left"), role_of("Country")
    ('stack', 'place', 'stack', None)
    """
    if heading == "#":
        return "place"
    heading = heading[:_MAX_HEADING_LENGTH].lower()
    whole = _ROLES.get(_NOT_PART_OF_A_HEADING.sub("", heading))
    if whole or exactly:
        return whole
    roles = {_ROLES.get(word) for word in heading.replace("_", " ").split()}
    return next((role for role in _ROLES_BY_A_WORD if role in roles), None)


def fitness_of(heading: str) -> tuple[bool, bool]:
    """Rank the headings of one role: `Chips`, then `Chips left`, then `Chips %`."""
    is_derived = _DERIVED.search(heading[:_MAX_HEADING_LENGTH].lower())
    return not is_derived, role_of(heading, exactly=True) is not None


def is_heading(text: str) -> bool:
    """Tell whether a line only names a column or the list below it, as `Payouts` does."""
    return role_of(text.strip(), exactly=True) is not None and not any(map(str.isdigit, text))


def names_a_unit(heading: str) -> bool:
    """Tell whether the heading counts its column in thousands, millions or percent."""
    return bool(_UNIT.search(heading))


def is_surely_bounty(heading: str) -> bool:
    """Tell the bounty on a head from `KO` or `Bounties won`, which may be what a player took."""
    return _NOT_PART_OF_A_HEADING.sub("", heading.lower()) in _SURE_BOUNTY
