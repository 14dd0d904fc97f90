"""Pastes modelled on real lobbies, live reports and exports. The players are invented."""

import json
import time

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from icmkit import importers
from tests.support.pastes import read

THREE = {"names": ["Ann Lee", "Bo Ek", "Cy"], "stacks": [1_250_000, 980_000, 640_000]}
COUNTS = "Ann Lee 1,250,000\nBo Ek 980,000\nCy 640,000"
SUMMARY = """PokerStars Tournament #12, No Limit Hold'em
Buy-In: $9.00/$1.00 USD
Total Prize Pool: $36.00 USD
  1: $ann$7 (Brazil), $23.40 (65%)
  2: bo, 2 [2] (Norway), $12.60 (35%)
  3: cy (Poland),
  4: dee
You finished in 2nd place."""
HAND_FILE = {
    "handdata": {"stacks": [1250000, 480050], "bounties": [20.0, 35.0]},
    "eqmodel": {"structure": {"prizes": {"1": 300.0, "3": 150.0}}},
}


def lines_of(template, separator="\n"):
    rows = zip(THREE["names"], THREE["stacks"], ("First", "Second", "Third"), strict=True)
    return separator.join(
        template.format(
            n=n, name=name, chips=f"{chips:,}", plain=chips, bb=chips // 40_000, word=word
        )
        for n, (name, chips, word) in enumerate(rows, start=1)
    )


@pytest.mark.parametrize("kind", [None, "stacks"])
@pytest.mark.parametrize(
    "template",
    [
        "Seat {n}: {name} - {chips} ({bb} bb)",
        "Seat 0{n}: {name} {chips}",
        "Seat {n} - {name}, {chips}",
        "Table {n} Seat 4: {name} ({chips})",
        "Seat {n}: {name} ({chips} / {bb} BB)",
        "{word}: {name} ({chips})",
        "{word} place - {name} - {chips} chips",
        "{n}. {name} ({chips})",
        "{n}) {name}: {chips} - {bb} big blinds",
        "{n} {name} {chips}",
        "{name} {chips} {bb}bb",
        "{name} {chips} - all in twice",
        "- **{name}** {chips} (from Norway)",
        "{n}\t{name}\tNorway\t{chips}\t{bb}",
        "Seat {n}\t{name}\t{chips}\t{bb} BB",
        "{name}, Norway, {chips}",
        "{name}\n{chips}",
        "{n}\n{name}\nNorway\n{chips}\n{bb}",
        "1{n}{n}\n{name}\n{chips}",
        "Seat {n}{n}04: {name} ({chips} in chips) is sitting out",
        "Seat {n}: {name} ({plain}.00)",
        "Seat {n}: {name} ( {plain} ) - VPIP: 27, PFR: 22",
        "Seat {n}: {name} ({plain} in chips) out of hand (moved from another table)",
        "Lugar {n}: {name} ({plain} em fichas)",
        "Място {n}: {name} ({plain} в чипове)",
        "座位 {n}\uff1a{name}\uff08{plain} 筹码\uff09",
        "1{n}\t{n}\t{name}\tNorway\t{chips}\t{bb}",
        "1{n}/{n}\t{name}\t{chips}",
        "1{n}-{n} {name} {chips}",
        "{n}\tSouth Korea\t{name}\t{chips}",
        "{n}\t{name}\t{chips} ({bb} BB)",
        "{name}\t{chips}\t+{bb},000",
        "{n}   {name:12}  Norway  {chips:>10}  {bb:>3}",
        "{name} - Norway - {chips}",
        "Seat {n}: {name}, Norway, {chips}",
        "{name} (Seat {n}) {chips}",
        "{name}\u2014{chips}",
        "{name}-{chips}",
        "{name} ..... {chips}",
        "{name} -> {chips}",
        "{name} has {chips}",
        "{name}: {plain} fichas",
        "T{n}. {name} {chips}",
        "🇳🇴 {name} {chips}",
        "{name}\n{chips} ({bb} BB)",
        "2{n}\n7\n{name}\n{chips}",
        "{n}\t\n{name}\n{chips}\t{bb}",
        "Asiento {n}: {name} ({plain} en fichas)",
        "Platz {n}: {name} ({plain} in Chips)",
        "Siège {n} : {name} ({plain} en jetons)",
        "Место {n}: {name} ({plain} фишек)",
        '<player seat="{n}" chips="{chips}" name="{name}" />',
    ],
)
def test_chip_counts_as_people_have_them(template, kind):
    lists, reported = read(lines_of(template), kind=kind)

    assert lists == THREE
    assert {code for _, code in reported} <= {"text_ignored", "column_ignored"}


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        (f"Rank\nPlayer\nChips\n{lines_of('{n}%{name}%{chips}')}".replace("%", "\n"), THREE),
        (
            "Table 1\nSeat 1: Ann Lee 1,250,000\nSeat 2: empty\n"
            "Table 2\nSeat 1: Bo Ek 980,000\nSeat 2: Cy 640,000",
            THREE,
        ),
        ("1 Ann Lee 1,250,000\nT2 Bo Ek 980,000\n=2 Cy 640,000", THREE),
        ("T1 Ann 900\nT1 Bo 700", {"names": ["T1 Ann", "T1 Bo"], "stacks": [900, 700]}),
        ("Mike 2 950,000\nBo 780,000", {"names": ["Mike 2", "Bo"], "stacks": [950_000, 780_000]}),
        (
            "Player 1 5000\nPlayer 2 3000\nPlayer 3 800",
            {"names": ["Player 1", "Player 2", "Player 3"], "stacks": [5000, 3000, 800]},
        ),
        (
            "Ante 900\nJo Day 700\nBo 500",
            {"names": ["Ante", "Jo Day", "Bo"], "stacks": [900, 700, 500]},
        ),
        (
            "Spieler 1 5000\nSpieler 2 3000",
            {"names": ["Spieler 1", "Spieler 2"], "stacks": [5000, 3000]},
        ),
        ("Seat 5: 794927806 (1980).", {"names": ["794927806"], "stacks": [1980]}),
        ("Ann 25 BB\nBo 16.5bb", {"names": ["Ann", "Bo"], "stacks": [25, 16.5]}),
        ("Seat 1: Ann 1,250,000 (25)", {"names": ["Ann"], "stacks": [1_250_000]}),
        (
            "Seat 9: Big Blind [ME] (4,260 in chips)\n"
            "Seat 2: cy will be allowed to play after the button",
            {"names": ["Big Blind [ME]"], "stacks": [4260]},
        ),
        (
            "Lugar 1: bo 1985 (1480 em fichas, recompensa de $ 4.50)\n"
            "Lugar 2: cy (20 em fichas, $ 9 de bounty)",
            {"names": ["bo 1985", "cy"], "stacks": [1480, 20], "bounties": [4.5, 9]},
        ),
        ("place,prize\n1.0,1000.0\n2.0,600.0\n3.0,", {"prizes": [1000, 600]}),
        ("first_place,last_place,amount\n1,1,500\n2,3,100", {"prizes": [500, 100, 100]}),
        (
            "1st-2nd $1,050 Main Event seat\n3rd Ticket ($109)\n4th $42",
            {"prizes": [1050, 1050, 109, 42]},
        ),
        ("Place;Prize\n1-2;€250 ticket\n3;€40", {"prizes": [250, 250, 40]}),
        ("1\t\t$9,000\n2\t\t$6,000\n3\tbo 2\t$4,000", {"prizes": [9000, 6000, 4000]}),
        ("1st $9,000\n2nd $6,000\n3rd $4,000 - Cy (Norway)", {"prizes": [9000, 6000, 4000]}),
        ("1st 9000\n2nd 6000\n3rd Cy 4000", {"prizes": [9000, 6000, 4000]}),
        (
            "Place\nPrize\n1\n$12,500.50\n2\n$8,750\n3-4\n$6,125",
            {"prizes": [12500.5, 8750, 6125, 6125]},
        ),
        ("1\n$900\n2\n$600\n3\nCy\n$400\nTotal $1,900", {"prizes": [900, 600, 400]}),
        ("Platz 1: 500 €\nPlatz 2: 300 €", {"prizes": [500, 300]}),
        ("1st ₮1,200\n2nd ₮750.50", {"prizes": [1200, 750.5]}),
        (SUMMARY, {"prizes": [23.4, 12.6]}),
        (
            json.dumps(HAND_FILE),
            {"stacks": [12500, 4800.5], "bounties": [20, 35], "prizes": [300, 300, 150]},
        ),
        ('{"folders": [{"structures": [{"prizes": {"1": 9, "2": 4}}]}]}', {"prizes": [9, 4]}),
        ('```json\n{"prizes": [9, 4]}\n```', {"prizes": [9, 4]}),
        ("Ann\xa0Lee\0;5\n\x1b[32mBo\x1b[0m;4", {"names": ["Ann Lee", "Bo"], "stacks": [5, 4]}),
        ('{"prizes": [9, 4], "tiers": []}', {"prizes": [9, 4]}),
        ("Player\tBB Stack\tChips\t% of chips\n" + lines_of("{name}\t{bb}\t{chips}\t5%"), THREE),
        ("Full Name,Starting Stack,Current Stack\n" + lines_of("{name},500,{plain}"), THREE),
        ("Country\nPlayer\nChips\n" + lines_of("Narnia {n}x\n{name}\n{chips}"), THREE),
        ("Player\tChips\tPrize\n" + lines_of("{name}\t{chips}\t") + "\nDee\t\t$400", THREE),
        ("Player\tChips\n" + lines_of("{name}\t{chips}") + "\nDee\tbusted", THREE),
        (
            "      name   stack\n" + lines_of("{n}  {name}  {plain}") + "\n[3 rows x 2 columns]",
            THREE,
        ),
        ("First Name,Last Name,Chips\nAnn,Lee,5", {"names": ["Ann Lee"], "stacks": [5]}),
        ('Ann,"30 500"\nBo,"15 500"', {"names": ["Ann", "Bo"], "stacks": [30_500, 15_500]}),
        ("56 000 Ann\n99 000 Bo", {"names": ["Ann", "Bo"], "stacks": [56_000, 99_000]}),
        ("#1Fan 900\nmr.x... 500", {"names": ["#1Fan", "mr.x..."], "stacks": [900, 500]}),
        (
            "Seat 1: -bo- (9 in chips)\nSeat 2: an***1 (8 in chips)\nSeat 3: cy: (7 in chips)",
            {"names": ["-bo-", "an***1", "cy:"], "stacks": [9, 8, 7]},
        ),
        (
            "Seat 1: Ann (900 in chips) ($50 bounty)\nSeat 2: Bo (500 in chips) bounty $25",
            {"names": ["Ann", "Bo"], "stacks": [900, 500], "bounties": [50, 25]},
        ),
        (
            "Ann - 9,000 - $50 bounty\nBo - 5,000 bounty 25",
            {"names": ["Ann", "Bo"], "stacks": [9000, 5000], "bounties": [50, 25]},
        ),
        ("min_rank,max_rank,prize\n1,1,500\n2,3,100", {"prizes": [500, 100, 100]}),
        ("1st $900\n2nd, 3rd $500", {"prizes": [900, 500, 500]}),
        ("Ann 1.250M\nBo 980.5k", {"names": ["Ann", "Bo"], "stacks": [1_250_000, 980_500]}),
        ("Player\tChips\tStatus\n" + lines_of("{name}\t{chips}\t") + "\nDee\t70\tBusted", THREE),
        ("Seat\tPlayer\tChips\n" + lines_of("{n}\t{name}\t{chips}") + "\n4\tEmpty\t\n5\t\t", THREE),
        (f"Tournament started 19:00\n{COUNTS}", THREE),
        ("Tournament Summary\n1st $500\n2nd: Bo, $300\n3rd: Cy $200", {"prizes": [500, 300, 200]}),
        (
            "PokerStars Tournament #12\nTarget Tournament #13 Buy-In: $20.00/2.00 USD\n"
            "1: ann (Peru),  (qualified for the target tournament)\n2: bo (Peru), $5.00 (18%)\n"
            "3: cy (Peru),",
            {"prizes": [22, 5]},
        ),
    ],
)
def test_other_real_shapes(text, lists):
    assert read(text)[0] == lists


@pytest.mark.parametrize(
    "text",
    [
        "1st - 92 000 €\n2nd - 21 700 €",
        "$92,000 for 1st\n$21,700 for 2nd",
        "🥇 $92,000\n🥈 $21,700",
        "1st $92,000 / 2nd $21,700",
        "1st NT$92,000\n2nd NT$21,700",
        "1st Rs. 92,000\n2nd Rs. 21,700",
        "1st €92,000 ($99,000)\n2nd €21,700 ($23,400)",
        "Place\tPrize (EUR)\tPrize (USD)\n1\t€92,000\t$99,000\n2\t€21,700\t$23,400",
        "Place\tPrize %\tPrize\n1\t81%\t$92,000\n2\t19%\t$21,700",
        "Place\tPlayer\tEarnings\tPoints\n1\tAnn\t$92,000\t410\n2\tBo\t$21,700\t290",
        "1st\tNorway\tAnn\t$ 92,000\t410.25\n2nd\tPeru\tBo\t$ 21,700\t290.5",
        "1\tA+B\t$92,000\n2\tTurbo Stack 1985\t$21,700",
        "1\tAnn\t$92,000\n2\tBo\t$21,700\n3\tCy\t",
        "Payouts\n1\tAnn\t92,000\n2\tBo\t21,700",
        "1st\n$92,000\n2nd\n$21,700\nTotal\n$113,700",
        "12 March 2026\n1st $92,000\n2nd $21,700\nMin cash $21,700\n214 entries, 2 paid",
        "1st $92,000*\n2nd $21,700\n* includes a $10,400 seat",
        " 1: ana (Brasil), $ 92,000 (81%)\n 2: bo (Peru), $ 21,700 (19%)\n 3: cy (Peru),",
    ],
)
def test_payouts_as_people_have_them(text):
    assert read(text)[0] == {"prizes": [92_000, 21_700]}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"Sunday Million 2026\n{COUNTS}", 1),
        (f"Battle of the Bay 2026\n{COUNTS}", 1),
        (f"Harbour Cup 500\n{COUNTS}", 1),
        (f"Dec 25, 2026\n{COUNTS}", 1),
        (f"{COUNTS}\nBig blind 40,000", 4),
        (f"{COUNTS}\nBlinds 20,000/40,000", 4),
        (f"{COUNTS}\nChips in play: 2,870,000", 4),
        (f"{COUNTS}\nUpdated 21:45", 4),
        (f"Venetian $1,600\n{COUNTS}", 1),
        (f"Kings of Tallinn 550\n{COUNTS}", 1),
        (f"{COUNTS}\nWe are playing for $21,400", 4),
        (f"{COUNTS}\nBlinds are 10k/20k with a 20k ante", 4),
        (f"{COUNTS}\n10,000/20,000", 4),
        (f"{COUNTS}\nPosted 2 hours ago by Jo", 4),
        (f"{COUNTS}\nSource: example.com", 4),
        (f"{COUNTS}\nDee busted", 4),
        (f"{COUNTS}\nGood luck to all of you!", 4),
    ],
)
def test_a_line_about_the_event_is_left_out_with_a_note(text, line):
    assert read(text) == (THREE, [(line, "line_ignored")])


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (f"{COUNTS}\n50 Cent 520,000", 4, "line_stands_out"),
        ("Ann 500\nann 300", 2, "similar_names"),
        ("Prize pool: $1,000\n1st $500\n2nd $300", 1, "pool_differs"),
    ],
)
def test_a_doubtful_line_is_kept_with_a_note(text, line, code):
    lists, reported = read(text)

    assert len(lists.get("stacks") or [0, *lists["prizes"]]) == text.count("\n") + 1
    assert (line, code) in reported


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (f"{COUNTS}\nDee 520.000", 4, "mixed_decimal_marks"),
        ("Ann 1.250.000\nBo 980,000\nCy 640.000", 2, "mixed_decimal_marks"),
        ("1st 1,250\n2nd 980.000\n3rd 1,000", 2, "mixed_decimal_marks"),
        (f"{COUNTS}\nDee 16 BB", 4, "mixed_units"),
        ("name,stack\nAnn,900\nBo,16bb\nCy,700", 3, "mixed_units"),
        ("1st $900\n2nd €600\n3rd $400", 2, "mixed_units"),
        (f"{COUNTS}\nDee", 4, "unreadable_line"),
        ("Ann (1,250,000), Bo (980,000)", 1, "unreadable_line"),
        ("1st 900 USD\n2nd 600 EUR\n3rd 400 USD", 2, "mixed_units"),
        ("1st $2.5 mil\n2nd $1.5 mil", 1, "unreadable_line"),
        ("1st $900\n2nd-3rd split $500", 2, "unreadable_line"),
        ("Ann 1,255M\nBo 875K", 1, "ambiguous_number"),
        ("1st 1.250M€\n2nd 875.000€", 1, "ambiguous_number"),
        ("1st Ticket to $500K GTD\n2nd $45", 1, "unreadable_line"),
        ("1st $500K GTD ticket ($55)\n2nd $45", 1, "unreadable_line"),
        ("1\tAnn\t12,000\n2\tBo\t9,000\n3\tCy\t$700\n4\tDee\t$500", 1, "unreadable_line"),
        ("12,000\nAnn\n9,000\nBo\n7,000\nCy", 2, "unreadable_line"),
        ("name,stack,bounty\nAnn,12,500\nBo,7,000", 3, "ambiguous_number"),
        ("Name\tChips\nAnn\t12,000\nBo\nCy\t7,000", 3, "unreadable_line"),
        ("Ann\n12,000\nBo\nSponsor\n9,000\nCy\n7,000", 3, "unreadable_line"),
        (SUMMARY.replace("3: cy (Poland),", "3: cy $5"), 6, "unreadable_line"),
        ("1st-3rd Seat\n4th $420", 1, "unreadable_line"),
        ("Ann 25 12,500\nBo 16 8,000\nCy 900", 1, "unreadable_line"),
        ("1st $1,050 seat + $50\n2nd $40", 1, "unreadable_line"),
        ("1st 2 x $109 ticket\n2nd $40", 1, "unreadable_line"),
        ("Seat 1: a (5 in chips)\nSeat 1: b (6 in chips)", 2, "duplicate_seat"),
        ("1st : Ann, $601.25\nYou finished the tournament in 1st place.", 1, "place_gap"),
        (
            "Winamax Poker - Tournament summary : x(1)\nRegistered : 6\nRake : 5",
            None,
            "nothing_found",
        ),
    ],
)
def test_what_breaks_the_pattern_is_refused_by_line(text, line, code):
    lists, reported = read(text)

    assert (lists, reported[0]) == (None, (line, code))


@pytest.mark.parametrize(("heading", "notes"), [("Bounty ($)", 0), ("KO", 1), ("Bounties won", 1)])
def test_a_column_that_may_count_knockouts_is_left_out(heading, notes):
    reported = read(f"Player\tChips\t{heading}\nAnn\t900\t3\nBo\t500\t1")[1]

    assert reported == [(1, "column_ignored")] * notes


def test_thousands_of_thousands_are_like_the_other_stacks():
    assert read("Ann 1,250k\nBo 980k\nCy 640k")[1] == []


@pytest.mark.parametrize("first", ["1001", "2417"])
def test_ids_are_names(first):
    lists, _ = read(f"{first},12500\n1002,950", kind="stacks")

    assert lists == {"names": [first, "1002"], "stacks": [12500, 950]}


def test_time_grows_in_step_with_the_number_of_different_names():
    def seconds(count):
        text = "".join(f"p{n}x\t{900_000 - n}\n" for n in range(count))
        start = time.process_time()
        importers.read(text)
        return time.process_time() - start

    assert seconds(64_000) < 40 * seconds(4000)


def test_routine_notes_do_not_hide_a_doubt():
    players = "".join(f"p{chr(97 + n % 26)}{n}x {90_000 - n:,} (9 bb)\n" for n in range(150))

    assert (151, "line_stands_out") in read(f"{players}Dee 700 (9 bb)")[1]


@pytest.mark.parametrize("body", ['"Ann 500\\nBo 300"', '"Ann",500\n"Bo",300'])
def test_the_service_takes_the_text_as_a_json_string(api, body):
    assert api.post("/import", body).json["names"] == ["Ann", "Bo"]


LAYOUTS = [
    "{name} {stack}",
    "{name}: {stack}",
    "{n}. {name} - {stack}",
    "{name} ({stack})",
    "{name}\t{stack}",
    "{n}\t{name}\t{stack}",
    "{name};{stack}",
    "Seat {n}: {name} - {stack}",
    "Seat {n}: {name} ({stack} in chips)",
    "{name}\n{stack}",
]
STYLES = [
    lambda chips: f"{chips:,}",
    lambda chips: f"{chips}",
    lambda chips: f"{chips:,}".replace(",", " "),
    lambda chips: f"{chips:,}".replace(",", "."),
]
OTHER_STYLES = [
    *STYLES,
    lambda chips: f"{chips / 1000:g}k",
    lambda chips: f"{chips / 1e6:.3g}",
    lambda chips: f"{chips // 40_000} BB",
    lambda chips: f"{chips:,}.00",
]
EXTRA_LINES = [
    "Sunday Million 2026",
    "Harbour Classic 2025",
    "Event #12: $1,500 No-Limit Hold'em",
    "Day 2",
    "25/12/2026",
    "Final table",
    "Level 28: 20,000/40,000",
    "Small blind 20,000",
    "Ante 5,000",
    "Average 1,115,000",
    "Total {total}",
    "Insgesamt {total}",
    "Total\t{total}",
    "9 players left",
    "Dinner break 60",
    "Play resumes at noon",
    "(counts are unofficial)",
]
NAMES = ["Ann", "Bo Ek", "Cy", "Dee Park", "Zoë", "kid_77", "O'Hara", "Jo Day", "Li", "Mo-Jo"]


@st.composite
def changed_pastes(draw):
    """Return a paste with one change, the players from before it, and the lines of the change."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=3, max_size=9, unique=True))
    # None is 50 times another, since a first line like that is asked about even with no change.
    stacks = [5000 * draw(st.integers(23, 900)) for _ in names]
    stacks[draw(st.integers(0, len(names) - 1))] += 1_000_000  # It shows the decimal mark.
    layout, style = draw(st.sampled_from(LAYOUTS)), draw(st.sampled_from(STYLES))
    written = list(map(style, stacks))
    change = draw(st.sampled_from(["add", "drop", "restyle"]))
    at = draw(st.integers(0, len(names) - (change != "add")))
    # So is a stack that is the sum of the others, which may be their total.
    listed = [each for seat, each in enumerate(stacks) if seat != at or change == "add"]
    assume(not any(sum(each) / 2 in each for each in (stacks, listed)))
    if change != "add":
        written[at] = "" if change == "drop" else draw(st.sampled_from(OTHER_STYLES))(stacks[at])
    rows = [
        layout.format(n=n, name=name, stack=stack)
        for n, (name, stack) in enumerate(zip(names, written, strict=True), start=1)
    ]
    if change == "add":
        rows.insert(at, draw(st.sampled_from(EXTRA_LINES)).format(total=style(sum(stacks))))
    first = 1 + sum(row.count("\n") + 1 for row in rows[:at])
    changed = range(first, first + rows[at].count("\n") + 1)
    return "\n".join(rows), {"names": names, "stacks": stacks}, changed


def test_a_first_line_with_fifty_times_the_usual_stack_is_asked_about():
    assert read("Ann 5,005,000\nBo Ek 100,000\nCy 100,000") == (None, [(1, "title_or_player")])


@settings(max_examples=2000)
@given(changed_pastes())
def test_one_change_gives_the_same_players_or_is_reported_on_its_line(case):
    text, players, changed = case

    lists, reported = read(text)

    is_named = any(line in changed and code != "text_ignored" for line, code in reported)
    is_named |= changed[0] <= 3 and (1, "title_or_player") in reported  # Above the added heading.
    # Without the one number that showed the decimal mark, all the others are ambiguous.
    assert lists == players or is_named or {code for _, code in reported} == {"ambiguous_number"}
