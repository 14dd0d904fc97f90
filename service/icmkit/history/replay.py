"""From what a room wrote to a hand that has passed every check."""

from icmkit.history.betting import Betting
from icmkit.history.hands import Knockout, PlayedHand, inconsistent
from icmkit.history.payout import pay_out
from icmkit.history.seating import seat_players
from icmkit.history.transcript import Transcript

_BOARD_SIZES = (0, 3, 4, 5)


def replay(hand: Transcript, room: str, line: int) -> PlayedHand:
    """Return the hand, or raise `SkipError` if it does not hold together."""
    dealt = hand.board + [card for cards in hand.cards.values() for card in cards]
    if len(set(dealt)) < len(dealt):
        raise inconsistent("A card is dealt twice.")
    last_street = max((move.street for move in hand.moves), default=0)
    if len(hand.board) not in _BOARD_SIZES[last_street:]:
        raise inconsistent(f"The board cannot have {len(hand.board)} cards in this hand.")
    table = seat_players(hand)
    betting = Betting(table)
    betting.play(hand.moves)
    numbers, names, stacks, bounties = map(list, zip(*table.seats, strict=True))
    return PlayedHand(
        id=hand.id,
        line=line,
        room=room,
        tournament=hand.tournament,
        table=hand.table,
        time="{:04}-{:02}-{:02} {:02}:{:02}:{:02}".format(*hand.time) if hand.time else None,
        names=names,
        seat_numbers=numbers,
        stacks=stacks,
        bounties=[bounty or 0.0 for bounty in bounties] if any(bounties) else None,
        knockout=hand.knockout or (Knockout(format="unknown") if any(bounties) else None),
        all_in_or_fold=hand.all_in_or_fold or None,
        players_left=hand.players_left if (hand.players_left or 0) >= len(names) else None,
        **table.level._asdict(),
        antes=table.antes,
        posted=table.posted,
        hero=names.index(hand.hero) if hand.hero in names else None,
        cards=["".join(hand.cards.get(name, ())) or None for name in names],
        board="".join(hand.board),
        actions=betting.actions,
        final_stacks=pay_out(hand, betting),
    )
