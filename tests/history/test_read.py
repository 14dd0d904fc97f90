import random
import re
from itertools import pairwise

import pytest

from benchmarks.sit_and_go import write_history
from icmkit import InvalidInputError, history, importers
from icmkit.history.reading import MAX_SERVICE_CHARACTERS, read_history
from tests.history.samples import (
    BETCLIC,
    COINPOKER,
    PHH,
    POKER888,
    POKERNOW_ENTRIES,
    POKERSTARS,
    SAMPLES,
    WHOLE_FILES,
    WINAMAX,
    open_hand_history,
    pokernow_log,
)

FORMATS = SAMPLES | WHOLE_FILES
every_sample = pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)


def only_hand(text):
    result = history.read(text)
    assert result.skipped == []
    [hand] = result.hands
    return hand


def skips(text):
    return [(each.line, each.code) for each in history.read(text).skipped]


def stars_hand(stacks, lines, button=1):
    heading = POKERSTARS.split("\n")[0], f"Table '7 1' 6-max Seat #{button} is the button"
    seats = [f"Seat {at}: {seat}" for at, seat in enumerate(stacks, start=1)]
    return "\n".join([*heading, *seats, *lines.split("; "), "*** SUMMARY ***"])


@every_sample
def test_every_format_gives_the_same_hand(text):
    hand = only_hand(text)

    assert hand.names in (["Ann", "Bo", "Cy"], ["Dealer", "Small Blind", "Big Blind"])
    assert hand.tournament == ("Game of 2025-03-01 21:00:30" if hand.room == "PokerNow" else "7")
    assert (hand.hero, hand.stacks) == (0, [3000, 1900, 2100])
    assert (hand.small_blind, hand.big_blind, hand.ante, hand.big_blind_ante) == (100, 200, 10, 0)
    assert (hand.antes, hand.posted) == ([10, 10, 10], [0, 100, 200])
    assert (hand.cards, hand.board) == (["KdKc", "QsQh", None], "2c7dQdTs3h")
    assert [(each.seat, each.action, each.amount, each.all_in) for each in hand.actions] == [
        (0, "raise", 400, False),
        (1, "raise", 1790, True),
        (2, "fold", 0, False),
        (0, "call", 1490, False),
    ]
    assert hand.final_stacks == [1100, 4010, 1890]


@every_sample
def test_a_file_as_it_is_saved_reads_as_a_clean_one(text):
    clean = only_hand(text)

    assert only_hand(text.replace("\n", "\r\n").encode("utf-16")) == clean
    assert only_hand(text.replace("\n", " \r").encode("utf-8-sig")) == clean
    assert only_hand(text.encode("utf-8" if "♦" in text else "cp1252")) == clean
    assert only_hand(text.replace(" ", "\xa0") + "```\n") == clean
    assert only_hand(text.replace("\n", "\n\n")).actions == clean.actions


@every_sample
def test_no_cut_gives_a_wrong_result(text):
    for end in range(len(text) // 3, len(text), 3):
        result = read_history(text[:end])

        assert result.hands or result.skipped
        assert all(hand.final_stacks == [1100, 4010, 1890] for hand in result.hands)


@every_sample
def test_damage_is_skipped_or_leaves_the_chips_conserved(text):
    chance, parts = random.Random(1), re.split(r"(\W)", text)
    for _ in range(150):
        damaged = list(parts)
        damaged[chance.randrange(len(parts))] = chance.choice(["", "0", "9" * 400, "²", *parts])
        for hand in history.read(f"{WINAMAX}\n\n{''.join(damaged)}").hands:
            assert sum(hand.final_stacks) == pytest.approx(sum(hand.stacks))
            assert min(hand.final_stacks) >= 0


@pytest.mark.parametrize("name", FORMATS)
def test_damage_to_one_hand_costs_no_other(name):
    hands = [FORMATS[name].replace("102", str(number)) for number in (101, 102, 103)]
    if name == "phh":
        hands = [f"[{at}]\n{hand}" for at, hand in enumerate(hands)]
    elif name == "pokernow":
        hands[1:] = [hand.partition("\n")[2] for hand in hands[1:]]
    first, middle, last = hands
    clean = read_history("\n".join(hands)).hands
    others = [(hand.id, hand.final_stacks) for hand in clean if "102" not in hand.id]
    assert (len(clean), len(others)) == (3, 2)

    chance = random.Random(2)
    for _ in range(100):
        at = chance.randrange(len(middle))
        rest = chance.choice(
            [each + middle[at + 1 :] for each in ("\0", "\ufffd", '"', "[", "")] + ["\n"]
        )
        result = read_history("\n".join([first, middle[:at] + rest, last]))

        assert all(
            each in [(hand.id, hand.final_stacks) for hand in result.hands] for each in others
        )
        has_begun = middle[:at].count("\n") > 2
        assert len(result.hands) == 3 or result.skipped or not has_begun


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_import_takes_the_same_seats(text):
    imported, hand = (
        importers.read(text, decimal_mark="," if text is POKER888 else "."),
        only_hand(text),
    )

    assert imported.format == "hand-history"
    assert set(hand.stacks) <= set(imported.stacks) <= {*hand.stacks, 900}


@pytest.mark.parametrize(
    ("old", "new", "code", "reason"),
    [
        ("Bo collected 4010", "Bo collected 4000", "inconsistent", "holds 4,010"),
        ("Total pot 4010", "Total pot 4000", "inconsistent", "pot of 4,000"),
        ("won (4010)", "won (4000)", "inconsistent", "another result"),
        ("Qs Qh", "Js Jh", "inconsistent", "cards require"),
        ("Qs Qh", "Qd Qh", "inconsistent", "dealt twice"),
        ("Bo: shows [Qs Qh]", "Bo: shows [As Ah]", "inconsistent", "two different"),
        ("Board [2c", "Board [4c", "inconsistent", "another board"),
        ("Cy: folds\n", "", "inconsistent", "out of turn"),
        ("Ann: calls 1490\n", "", "inconsistent", "is missing"),
        ("Cy: folds", "Cy: checks", "inconsistent", "cannot be"),
        ("calls 1490", "calls 1500", "inconsistent", "cannot be"),
        ("Bo (1900", "Bo (1950", "inconsistent", "has chips left"),
        ("Bo (1900", "Bo (1800", "inconsistent", "cannot be"),
        ("Cy: posts the ante 10", "Cy: posts the ante 5", "unsupported", "same ante"),
        ("Bo: posts small blind 100\n", "", "inconsistent", "small blind of"),
        ("small blind 100", "small blind 150", "inconsistent", "not the level's"),
        ("Seat 2: Cy (2100 in chips)\n", "", "inconsistent", "not in the seat list"),
        ("Kd Kc", "Kp Kt", "unreadable", "English"),
        ("Kd Kc", "Kcarreau Ktrèfle", "unreadable", "English"),
        ("Kd Kc", "K♦ K♣", "unreadable", "English"),
        ("Hold'em No Limit", "Omaha Pot Limit", "other_game", "not no-limit"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "other_game", "not no-limit"),
        ("Tournament #7,", "", "cash_game", "cash game"),
    ],
)
def test_each_check_skips_the_hand(old, new, code, reason):
    result = history.read(POKERSTARS.replace(old, new))

    assert result.hands == []
    assert [(each.line, each.code) for each in result.skipped] == [(1, code)]
    assert reason in result.skipped[0].detail


@pytest.mark.parametrize(
    "name", ["Ann: folds", "Cy: calls 5", "a (9 in chips)", "Seat 2", "Zoë [x]"]
)
def test_names_may_hold_anything(name):
    chat = f'Cy said, "{POKERSTARS[:99]}"\nCy said, "Ann: calls 5"\nCy: folds'
    hand = only_hand(
        POKERSTARS.replace("Cy: folds", chat).replace("Bo", name).replace(name + "ard", "Board")
    )

    assert (hand.names, hand.final_stacks) == (["Ann", name, "Cy"], [1100, 4010, 1890])


def test_suits_in_german_are_read():
    suits = {"c": "Kreuz", "d": "Karo", "h": "Herz", "s": "Pik"}
    german = re.sub(r"(?<= [2-9TJQKA])[cdhs]\b", lambda suit: suits[suit[0]], POKER888)

    assert "KKaro, KKreuz" in german
    assert only_hand(german) == only_hand(POKER888)


def test_a_converter_may_word_antes_and_raises_more_briefly():
    converted = re.sub(r"raises \d+ to", "raises to", POKERSTARS.replace("the ante", "an ante of"))

    assert only_hand(converted) == only_hand(POKERSTARS)


def test_a_site_may_put_its_own_fields_before_an_open_hand_history():
    plain = open_hand_history()

    assert only_hand('{"id": "a1", "version": 1.5,' + plain[1:]) == only_hand(plain)


def test_a_room_whose_name_ends_in_poker_is_not_ggpoker():
    assert only_hand(POKERSTARS.replace("PokerStars", "ClubPoker")).room == "PokerStars"
    assert only_hand(POKERSTARS.replace("PokerStars", "Poker")).room == "GGPoker"


def test_coinpoker_returns_a_bet_and_posts_a_last_chip_in_its_own_words():
    heading = COINPOKER.partition("Seat 1")[0]
    lines = (
        "Seat 1: Bo (900 in chips); Seat 2: Cy (50.25 in chips); Bo: posts small blind 100; "
        "Cy: posts big blind 50.25 ALLIN; Bo: RETURN 49.75; Cy collected 100.50 from pot; "
        "*** SUMMARY ***; Board [ 2c 7d Qd Ts 3h ]"
    )
    hand = only_hand(heading + lines.replace("; ", "\n"))

    assert (hand.room, hand.big_blind, hand.final_stacks) == ("CoinPoker", 200, [849.75, 100.5])


def test_betclic_gives_bounties_and_places():
    text = BETCLIC.replace("Game Name", "Tournament Type: SKO\nGame Name") + "Cy finished 41st\n"
    hand = only_hand(text)

    assert (hand.bounties, hand.knockout.format, hand.players_left) == ([2, 4.5, 9], "mystery", 41)
    assert skips(BETCLIC.replace("Tournament", "Cash Game")) == [(1, "cash_game")]


def test_a_log_names_its_hero_only_by_proof():
    unshown = POKERNOW_ENTRIES.replace('"Ann @ a1" shows a K♦, K♣.\n', "")
    later = POKERNOW_ENTRIES.replace("102", "103")
    hand, proved = only_hand(pokernow_log(unshown)), history.read(pokernow_log(unshown + later))

    assert (hand.hero, hand.cards) == (None, [None, "QsQh", None])
    assert [(each.hero, each.cards[0]) for each in proved.hands] == [(0, "KdKc")] * 2
    assert [(each.id, each.line) for each in proved.hands] == [("102", 38), ("103", 20)]


def test_a_log_with_buy_ins_is_a_cash_game_unless_its_blinds_go_up():
    bought = 'The admin approved the player "Bo @ b-2" participation with a stack of 1900.\n'
    cheaper = POKERNOW_ENTRIES.replace("of 200", "of 150").replace("4010", "3960")
    rising = history.read(pokernow_log(bought + cheaper + POKERNOW_ENTRIES.replace("102", "103")))

    assert skips(pokernow_log(bought + POKERNOW_ENTRIES)) == [(20, "cash_game")]
    assert [hand.big_blind for hand in rising.hands] == [150, 200]


def test_a_log_may_be_saved_by_a_spreadsheet_or_joined_to_another():
    log = pokernow_log()
    header, *rows = log.splitlines()
    joined = history.read(log + log.replace("2025", "2024"))

    assert only_hand(pokernow_log(delimiter=";")) == only_hand(log)
    assert only_hand("\n".join([header, *reversed(rows)])).actions == only_hand(log).actions
    assert [hand.tournament[:12] for hand in joined.hands] == ["Game of 2024", "Game of 2025"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"NT"', '"PO"', "other_game"),
        ("hand =", 'currency = "USD"\nhand =', "cash_game"),
        ("200, 0]", "200, 400]", "unsupported"),
        ("p1 cbr 1890", "p1 cbr 1990", "inconsistent"),
        ("hand =", "finishing_stacks = [4000, 1900, 1100]\nhand =", "inconsistent"),
        (' "d db 3h",', "", "cut_off"),
        ("[1900,", "[inf,", "unreadable"),
        ("min_bet", "least", "unreadable"),
    ],
)
def test_phh_that_cannot_be_used_is_skipped(old, new, code):
    assert skips(PHH.replace(old, new)) == [(1, code)]


def test_phh_heads_up_with_a_big_blind_ante_and_a_named_hero():
    hand = only_hand(
        'year = 2025\nmonth = 3\nday = 1\ntime = 21:00:30\nlevel = 5\ncurrency = "USD"\n'
        '_hero = "p1"\nvariant = "NT"\nantes = [0, 200]\nblinds_or_straddles = [100, 200]\n'
        "min_bet = 200\nstarting_stacks = [900, 700]\n"
        'actions = ["d dh p1 7c2d", "d dh p2 AsKs", "p2 cbr 700", "p1 f"]'
    )

    assert (hand.names, hand.hero, hand.time) == (["p2", "p1"], 1, "2025-03-01 21:00:30")
    assert (hand.posted, hand.big_blind_ante, hand.final_stacks) == ([100, 200], 200, [1100, 500])


def test_a_dead_small_blind_a_big_blind_ante_and_a_player_who_waits():
    seats = [
        "A (900 in chips)",
        "W (500 in chips) out of hand",
        "B (900 in chips)",
        "C (900 in chips)",
    ]
    lines = "B: posts the ante 200; B: posts big blind 200; C: folds; A: folds"
    lines += "; B collected 400 from pot"
    hand = only_hand(stars_hand(seats, lines))

    assert (hand.names, hand.hero, hand.final_stacks) == (["C", "A", "B"], None, [900] * 3)
    assert (hand.small_blind, hand.ante, hand.big_blind_ante) == (0, 0, 200)


def test_a_short_big_blind_wins_only_the_main_pot():
    seats = ["A (900 in chips)", "B (900 in chips)", "C (50 in chips)"]
    lines = (
        "B: posts small blind 100; C: posts big blind 50 and is all-in; A: raises 850 to 900; "
        "B: folds; Uncalled bet (800) returned to A; Board [2c 7d Qd Ts 3h]; A: shows [Kd Kc]; "
        "C: shows [As Ah]; A collected {} from side pot; C collected {} from main pot"
    )
    hand = only_hand(stars_hand(seats, lines.format(100, 150)))

    assert (hand.big_blind, hand.posted, hand.final_stacks) == (200, [0, 100, 50], [900, 800, 150])
    assert skips(stars_hand(seats, lines.format(50, 200))) == [(1, "inconsistent")]


def test_stacks_written_after_the_antes_are_caught_by_the_next_hand():
    lines = (
        "A: posts the ante 10; B: posts the ante 10; A: posts small blind 100; "
        "B: posts big blind 200; A: folds; B collected 320 from pot"
    )
    first = stars_hand(["A (900 in chips)", "B (900 in chips)"], lines)
    agreeing = stars_hand(["A (790 in chips)", "B (1010 in chips)"], lines)
    richer = stars_hand(["A (800 in chips)", "B (1020 in chips)"], lines)

    assert skips(f"{first}\n\n{agreeing}") == []
    assert skips(f"{first}\n\n{richer}") == [(1, "inconsistent")]


def test_bounties_follow_their_seats():
    assert only_hand(WINAMAX).bounties == [2, 4.5, 9]


def test_winamax_gives_a_knockouts_buy_in_without_the_fee():
    assert only_hand(WINAMAX).knockout.buy_in == 9


@pytest.mark.parametrize("players", [2, 6, 9])
def test_each_hand_starts_where_the_last_ended_even_newest_first(players):
    result = history.read("\n\n".join(reversed(write_history(300, players).split("\n\n\n"))))

    assert [hand.id for hand in result.hands] == [str(number) for number in range(1, 301)]
    for hand, following in pairwise(result.hands):
        if hand.tournament == following.tournament:
            left = {
                name: chips
                for name, chips in zip(hand.names, hand.final_stacks, strict=True)
                if chips
            }
            assert left == dict(zip(following.names, following.stacks, strict=True))


def test_all_other_text_is_listed_by_its_line():
    text = f"My best hands\n{POKERSTARS}\nWhat a river\n\n{POKERSTARS}\n{POKERSTARS[:300]}{WINAMAX}"

    assert skips(text) == [(1, "not_a_hand"), (32, "not_a_hand"), (34, "repeated"), (64, "cut_off")]
    assert {hand.room for hand in history.read(text).hands} == {"PokerStars", "Winamax"}


@pytest.mark.parametrize(
    "changes", [{"players": 5}, {"rounds": [{}]}, {"pots": [{"player_wins": [1]}]}]
)
def test_json_of_another_shape_is_unreadable(changes):
    assert skips(open_hand_history(**changes)) == [(1, "unreadable")]


@pytest.mark.parametrize("text", ["", "Ann 500\nBo 300", "{}"])
def test_text_without_a_hand_is_refused(text):
    with pytest.raises(InvalidInputError, match="No hand was found"):
        history.read(text)


def test_the_service_replies_as_python_does_up_to_its_own_limit(api):
    too_long = POKERSTARS + "\n" * MAX_SERVICE_CHARACTERS
    reply = api.post("/history/read", POKERSTARS.encode("utf-16"), "text/plain")
    [error] = api.problem("/history/read", too_long, content_type="text/plain")["errors"]

    assert reply.json == history.read(POKERSTARS).to_dict() == history.read(too_long).to_dict()
    assert error["code"] == "too_large"
    assert "command line" in error["detail"]
