"""Hands at a table of three, to review, and the files that hold them."""

import io
import zipfile


def write_hand(number, stacks, cards, lines, pots):
    """Ann has the button, then Bo and Cy post 100 and 200."""
    seats = [
        f"Seat {at}: {name} ({chips} in chips)"
        for at, (name, chips) in enumerate(zip(("Ann", "Bo", "Cy"), stacks, strict=True), 1)
    ]
    return "\n".join([
        f"PokerStars Hand #{number}: Tournament #7, $9.00+$1.00 USD Hold'em No Limit - "
        f"Level V (100/200) - 2025/03/01 21:00:{number % 60:02} ET",
        "Table '7 1' 3-max Seat #1 is the button",
        *seats,
        "Bo: posts small blind 100\nCy: posts big blind 200\n*** HOLE CARDS ***",
        f"Dealt to {cards}",
        *lines,
        f"*** SUMMARY ***\nTotal pot {pots} | Rake 0\n\n\n",
    ])  # fmt: skip


def fold(number, cards="Ah As", stacks=(2000, 2000, 2000)):
    lines = [
        "Ann: folds",
        "Bo: folds",
        "Uncalled bet (100) returned to Cy",
        "Cy collected 200 from pot",
    ]
    return write_hand(number, stacks, f"Ann [{cards}]", lines, 200)


THREE_WAY = write_hand(
    3,
    (1000, 2000, 3000),
    "Cy [Kd Kc]",
    [
        "Ann: raises 800 to 1000 and is all-in",
        "Bo: raises 1000 to 2000 and is all-in",
        "Cy: calls 1800",
        "*** FLOP *** [2c 7d Qd]\n*** TURN *** [2c 7d Qd] [9s]\n*** RIVER *** [2c 7d Qd 9s] [3h]",
        "*** SHOW DOWN ***\nBo: shows [Jh Js]\nCy: shows [Kd Kc]\nCy collected 2000 from side pot",
        "Ann: shows [Qs Qh]\nAnn collected 3000 from main pot",
    ],
    "5000 Main pot 3000. Side pot 2000.",
)
ON_THE_TURN = write_hand(
    4,
    (1000, 2000, 3000),
    "Ann [Ad Jd]",
    [
        "Ann: calls 200\nBo: calls 100\nCy: checks\n*** FLOP *** [2c 7d Qd]",
        "Bo: checks\nCy: checks\nAnn: checks\n*** TURN *** [2c 7d Qd] [9s]",
        "Bo: checks\nCy: checks\nAnn: bets 800 and is all-in\nBo: calls 800\nCy: calls 800",
        "*** RIVER *** [2c 7d Qd 9s] [4d]\nBo: checks\nCy: checks\n*** SHOW DOWN ***",
        "Bo: shows [Qs Qh]\nCy: shows [Kh Kc]\nAnn: shows [Ad Jd]\nAnn collected 3000 from pot",
    ],
    3000,
)


def at_gg(text, name):
    return text.replace("PokerStars Hand #", "Poker Hand #TM").replace("$9.00+$1.00 USD", name)


def stars_summary(entries, place=3):
    """Two places are paid."""
    pool = 9 * entries
    prizes = [f"${share * pool:.2f} ({share:.0%})" for share in (0.65, 0.35)] + [""] * entries
    return "\n".join([
        "PokerStars Tournament #7, No Limit Hold'em\nBuy-In: $9.00/$1.00 USD",
        f"{entries} players\nTotal Prize Pool: ${pool}.00 USD",
        "Tournament started 2025/03/01 21:00:00 ET",
        *(f"  {at + 1}: player{at} (Norway), {prizes[at]}" for at in range(entries)),
        f"\nYou finished in {place}th place.\n\n\n",
    ])  # fmt: skip


CASH = fold(9).replace("Tournament #7, $9.00+$1.00 USD ", "")


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
