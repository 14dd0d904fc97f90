import json
import random

import pytest

from icmkit import InvalidInputError, history
from icmkit.history.reading import read_history
from icmkit.history.summaries import TournamentSummary
from tests.history import samples

POKERSTARS = """\
PokerStars Tournament #7, No Limit Hold'em
Buy-In: $500.00/$250.00/$30.00 USD
3 players
Total Prize Pool: $2000.00 USD
Tournament started 2025/03/01 20:00:00 ET

  1: Bo (Peru), $1,300.00 (65%)
  2: Ann (1), $5 (Chile), $700.00 (35%)
  3: Cy [2] (Mali),
  4: Cy (Mali),

You finished in 2nd place (eliminated at hand #102).
"""
GGPOKER = """\
Tournament #7, Spin & Gold, Hold'em No Limit
Buy-in: $5
3 Players
Total Prize Pool: $15
Tournament started 2025/03/01 20:00:00
1st : Hero, $15
You finished the tournament in 1st place.
You received a total of $15.
"""
WINAMAX = """\
Winamax Poker - Tournament summary : Soir (2)(7) - Late Registration
Player : Ann
Buy-In : 4€ + 5€ + 1€
Registered players : 30
Prizepool : 120€
Tournament started 2025/03/01 20:00:00 UTC
You played 51min 0s
You finished in 1st place
You won 48.50€ + Bounty 71.50€
"""
POKER888 = """\
***** Tournament Summary *****
Tournament ID: 7
Buy-In: 0,90 € + 0,10 €
Rebuy: 0,90 €
Ann finished 12/80 and won 1,20 €
"""
WINNING = json.dumps(
    {
        "spec_version": "1.0.0",
        "network_name": "WinningPokerNetwork",
        "tournament_number": "T#7",
        "currency": "USD",
        "prize_pool": 30,
        "player_count": 6,
        "tournament_finishes_and_winnings": [
            {"player_name": "Bo", "finish_position": 1, "prize": 0, "ticket_value": 22},
            {"player_name": "Ann", "finish_position": 2, "prize": 8, "ticket_value": 0},
            {"player_name": "Cy", "finish_position": 3, "prize": 0, "ticket_value": 0},
        ],
    }
)
CASES = {
    "pokerstars": (
        POKERSTARS,
        {"currency": "USD", "entries": 4, "prizes": [1300, 700], "place": 2}
        | {"prize_buy_in": 500, "starting_bounty": 250},
    ),
    "ggpoker": (GGPOKER, {"currency": "USD", "entries": 3, "prizes": [15], "place": 1}),
    "winamax": (
        WINAMAX,
        {"currency": "EUR", "entries": 30, "place": 1, "prize_buy_in": 4, "starting_bounty": 5},
    ),
    "888": (POKER888, {"currency": "EUR", "entries": 80, "place": 12, "has_rebuys": True}),
    "winning": (WINNING, {"currency": "USD", "entries": 6, "prizes": [22, 8]}),
}


def only_summary(text):
    hands, [summary], skipped = read_history(text)
    assert hands == skipped == []
    return summary


@pytest.mark.parametrize("name", CASES)
def test_a_summary_is_read_beside_its_hands(name):
    text, stated = CASES[name]
    [hand], summaries, skipped = read_history(f"{text}\n{samples.SAMPLES[name]}\n{text}{text}")

    assert (
        summaries == [TournamentSummary(room=hand.room, tournament=hand.tournament, **stated)] * 3
    )
    assert skipped == []
    assert only_summary(text.replace("\n", " \r\n\r\n")) == summaries[0]


def test_a_summary_alone_is_refused_as_one():
    with pytest.raises(InvalidInputError, match="a tournament's summary"):
        history.read(POKERSTARS)


@pytest.mark.parametrize(
    "text",
    [
        POKERSTARS.replace("$1,300.00 (65%)", "still playing"),
        POKERSTARS.replace("$2000.00", "$2100.00"),
        POKERSTARS.replace("1,300", "600").replace("$700", "$1,400"),
        GGPOKER.replace("Hero, $15", "Hero, $12"),
        GGPOKER.replace("Buy-in: $5", "Buy-in: $2.5+$0.4+$2.5"),
        WINNING.replace("22", "0"),
    ],
)
def test_prizes_are_given_only_if_all_are_known(text):
    assert only_summary(text).prizes is None


def test_a_satellites_seats_are_worth_the_targets_buy_in():
    text = POKERSTARS.replace(
        "USD\nTour", "USD\nTarget Tournament #8 Buy-In: $950.00/50.00 USD\nTour"
    )
    for prize in ("$1,300.00 (65%)", "$700.00 (35%)"):
        text = text.replace(prize, " (qualified for the target tournament)")

    assert only_summary(text).prizes == [1000, 1000]


def test_ggpoker_puts_the_fee_before_the_bounty_and_splits_cents():
    summary = only_summary(GGPOKER.replace("Buy-in: $5", "Buy-in: $0.125+$0.02+$0.105"))

    assert (summary.prize_buy_in, summary.starting_bounty) == (0.125, 0.105)


def test_more_buy_ins_in_the_pool_than_players_are_rebuys():
    assert only_summary(WINAMAX.replace("120€", "132€")).has_rebuys


def test_a_damaged_summary_is_skipped():
    _, summaries, [skipped] = read_history(POKERSTARS.replace("3 players", "\ufffd players"))

    assert (summaries, skipped.line, skipped.code) == ([], 1, "unreadable")


@pytest.mark.parametrize(("text", "stated"), CASES.values(), ids=CASES)
def test_no_damage_gives_other_prizes(text, stated):
    chance = random.Random(3)
    for at in range(len(text)):
        damaged = text[:at] + chance.choice(["", "\0", "\ufffd", '"', "9" * 5000]) + text[at + 1 :]
        for each in (damaged, text[:at]):
            hands, summaries, _ = read_history(f"{samples.WINAMAX}\n{each}")

            assert len(hands) == 1
            assert all(summary.prizes in (None, stated.get("prizes")) for summary in summaries)
