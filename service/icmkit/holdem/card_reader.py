"""Cards as people write them: `Jh7h2c`, `jh 7h 2c`, `10♥`."""

import re

from icmkit.errors import Fault, InvalidInputError, quoted
from icmkit.holdem.cards import RANK_LETTERS, SUIT_LETTERS, card_name

CARD = "[2-9tjqka][cdhs]"

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤\u2013\u2014", "cdhscdhs--", "\ufe0e\ufe0f\ufeff\u200b")
_TEN = re.compile(r"(:\S*|[0-9.]{1,50}%)|10")  # Not in a weight or a share.
_CARD_OR_OTHER = re.compile(rf"({CARD})|[^\s,\[\]]{{1,2}}")


def plain_letters(text: str) -> str:
    """Return the text in small letters, with a letter for each suit sign and for 10."""
    return _TEN.sub(lambda found: found[1] or "t", text.lower().translate(_SUIT_SIGNS))


def rank_of(letter: str) -> int:
    """Return a rank from its letter, counting from 0 for a deuce."""
    return RANK_LETTERS.index(letter.upper())


def card_of(text: str) -> int:
    """Return the card that matched `CARD`."""
    return len(SUIT_LETTERS) * rank_of(text[0]) + SUIT_LETTERS.index(text[1])


def read_cards(text: str) -> tuple[int, ...]:
    """Return distinct cards, or raise `InvalidInputError`.

    >>> [card_name(card) for card in read_cards("[10♥ ac, 2D]")]
    ['Th', 'Ac', '2d']
    """
    cards: list[int] = []
    faults = []
    for found in _CARD_OR_OTHER.finditer(plain_letters(text)):
        if not found[1]:
            detail = f"{quoted(found[0].capitalize())} is not a card. Write cards like Jh7h2c."
            faults.append(Fault("unknown_card", detail))
        elif (card := card_of(found[1])) in cards:
            faults.append(
                Fault("duplicate_card", f"{card_name(card)} is given twice. Give each card once.")
            )
        else:
            cards.append(card)
    if faults:
        raise InvalidInputError(faults)
    return tuple(cards)
