import json
from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from icmkit import prize_equity
from icmkit.cli import main
from icmkit.errors import InputError
from icmkit.importers.formats import read_pasted

TEXT = "text/plain"
ANN_AND_BO = {"names": ["Ann Lee", "Bo"], "stacks": [12500, 900]}
HAND = """PokerStars Hand #1: Tournament #2, $5+$5+$1 USD Hold'em No Limit - Level V (40/80)
Table '2 1' 9-max Seat #1 is the button
Seat 1: al (pha) (6292 in chips, $5 bounty)
Seat 2: be ta (1,799 in chips, $12.25 bounty) is sitting out
al (pha): posts the ante 10
*** SUMMARY ***
Seat 1: al (pha) collected (200)
"""


def read(api, text, query=""):
    reply = api.post(f"/import?{query}", text, TEXT)
    assert reply.status_code == 200, reply.text
    api.validate({"$ref": "#/components/schemas/ImportResponse"}, reply.json)
    return reply.json


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        (
            "Payouts\n1st $1,234.50\n2nd $800\n\n3rd-4th $250\n5 ~ 6: $9",
            [1234.5, 800, 250, 250, 9, 9],
        ),
        ("First: 100\nSecond: 50\n3rd to 4th place 20 each", [100, 50, 20, 20]),
        ("1. Platz 12.500,00 €\r\n2.-3. Platz 7.250 €", [12500, 7250, 7250]),
        ("1 1 234 500 €\n2 800 000 €", [1234500, 800000]),
        ("1 234 500 €\n800 000 €", [1234500, 800000]),
        ("1st $123.4k\n2nd $1.5k", [123400, 1500]),
        ("1st 123.400\n2nd $80.250", [123400, 80250]),
        ("1st 1,500\n2nd 900", [1500, 900]),
        ("1st 50%\n2nd 33,333 %\n3rd 16.667%", [50, 33.333, 16.667]),
        ("1st 60% $600\n2nd $400 (40%)", [600, 400]),
        ("1 - 12 500 €\n2 - 8 000 €\n3 - 5 500 €", [12500, 8000, 5500]),
        ("1 - 500\n2 - 300", [500, 300]),
        ("1st - 500\n2nd - 300\n3rd - 4th - 100", [500, 300, 100, 100]),
        ("1,5000\n2,3000", [5000, 3000]),
        ("1st $500 2nd $300 3rd & 4th $200", [500, 300, 200, 200]),
        ("First: 50%, Second: 30%", [50, 30]),
        ("🥇 1st $1.2 million\n🥈 2nd $800,000*", [1200000, 800000]),
        ("1st 5,000 SEK\n2nd 500 kr", [5000, 500]),
        ("1. 500,- €\n2. 300,- €", [500, 300]),
        ("Prize pool $9\n1st\n$5\n2nd-3rd\n$2", [5, 2, 2]),
        ("Finish Place,Count,Prize\n1,1,500\n2-3,2,300", [500, 300, 300]),
        ("From,To,Prize\n1,1,500\n2,3,300", [500, 300, 300]),
        ("1\t$500\n2\t$300", [500, 300]),
        ('Place,Prize\n1,"1,500"\n2-3,700\nTotal,2900', [1500, 700, 700]),
        ("| Place | Prize |\n|---|---|\n| 1st | $5 |\n| 2nd | $3 |", [5, 3]),
        ("2026 Main Event\n2nd Bo $60\n1st Ann Lee $100", [100, 60]),
        ("1st $100, 2nd $50", [100, 50]),
        ("50%/30%/20%", [50, 30, 20]),
        ('{"structures": [{"prizes": {"4": 1, "1": 9, "2": 4.5}}]}', [9, 4.5, 4.5, 1]),
    ],
)
@pytest.mark.parametrize("query", ["", "kind=prizes"])
def test_payouts(api, text, prizes, query):
    assert read(api, text, query)["prizes"] == prizes


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("name,stack,bounty\nAnn Lee,12500,5\nBo,900,", ANN_AND_BO | {"bounties": [5, 0]}),
        ("Ann Lee,12500,5\nBo,900,0", ANN_AND_BO | {"bounties": [5, 0]}),
        ("Day 2\nChips;Rank;Player;BB\n12 500;1;Ann Lee;12\n900;2;Bo;1", ANN_AND_BO),
        (
            "Spieler;Chips;KO\nAnn Lee;12.500;7,50 €\nBo;900;1 €",
            ANN_AND_BO | {"bounties": [7.5, 1]},
        ),
        ('Ann Lee,"12,500"\nBo,900\nTotal,13400', ANN_AND_BO),
        ("1\tAnn Lee\t12,500\n2\tBo\t900", ANN_AND_BO),
        ("Final table\nAnn Lee 12,500\nBo: 900", ANN_AND_BO),
        ("1. Ann Lee - 12.5k chips\n2. Bo - 900 chips", ANN_AND_BO),
        (
            "Player 1 5000\nPlayer 2 3000",
            {"names": ["Player 1", "Player 2"], "stacks": [5000, 3000]},
        ),
        ("3\tAnn Lee\t12500\n1\tBo\t900", ANN_AND_BO),
        ("Ann Lee\t1\t12500\nBo\t2\t900", ANN_AND_BO),
        ("1\tAnn Lee\t12500\t$5\n2\tBo\t900\t-", ANN_AND_BO | {"bounties": [5, 0]}),
        ("Ann Lee,$5,12500\nBo,$1,900", ANN_AND_BO | {"bounties": [5, 1]}),
        ("Name,BB,Chips Left\nAnn Lee,25,12500\nBo,2,900", ANN_AND_BO),
        (
            "Level 12\nAnn Lee 12,500 (25 BB)\nBo 900\nAverage stack: 6700\nPlayers left: 2",
            ANN_AND_BO,
        ),
        ("12,500 Ann Lee\n900 Bo", ANN_AND_BO),
        ("Ann Lee, 12,500\nBo, 900", ANN_AND_BO),
        ("Winner 5\nBo 4\nCy 3", {"names": ["Winner", "Bo", "Cy"], "stacks": [5, 4, 3]}),
        ("Seat 1:  Ann Lee ( 12,500 )\nSeat 2: Bo  (900  in chips)", ANN_AND_BO),
        ("1,500\n2,300", {"stacks": [1500, 2300]}),
        ("[500,300,200]", {"stacks": [500, 300, 200]}),
        ("Chips\n12,500\n900", {"stacks": [12500, 900]}),
        ("12500, 900", {"stacks": [12500, 900]}),
        ("Seat 1: Ann Lee (12,500 in chips)\nSeat 3: Bo (900 in chips)", ANN_AND_BO),
        (
            "Seat 6: Ann Lee (12500, 9€ bounty)\nSeat 7: Bo (900, 0.5€ bounty)",
            ANN_AND_BO | {"bounties": [9, 0.5]},
        ),
        (
            HAND * 2,
            {"names": ["al (pha)", "be ta"], "stacks": [6292, 1799], "bounties": [5, 12.25]},
        ),
    ],
)
@pytest.mark.parametrize("query", ["", "kind=stacks"])
def test_chip_counts(api, text, lists, query):
    reply = read(api, text, query)

    assert {
        name: reply[name] for name in reply.keys() - {"format", "assumptions", "notes"}
    } == lists


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("1st 123.400\n2nd 80", 1, "ambiguous_number"),
        ("1st 1,500\n2nd 12,50", 2, "mixed_decimal_marks"),
        ("1st $9\n\n3rd $5", 3, "place_gap"),
        ("2nd $9", 1, "place_gap"),
        ("1st $9\n1st-2nd $5", 2, "duplicate_place"),
        ("1st $9\n3rd-2nd $5", 2, "invalid_place"),
        ("1-999999999 $5", 1, "too_large"),
        ("1st $9\n2nd $10", 2, "prizes_increase"),
        ("1st $9\n2nd -$5", 2, "negative"),
        ("1st $9\n2nd 5%", 2, "mixed_units"),
        ("1st $9\n2nd $5 + ticket", 2, "unreadable_line"),
        ("1st $9\n2nd $5 $3", 2, "unreadable_line"),
        ("1st $90\n2 - 3", 2, "unreadable_line"),
        ("1st $9\n2nd-3rd", 2, "unreadable_line"),
        ("1st $9\n$5", 2, "unreadable_line"),
        ("Ann 500\nBo 5OO\nCy 300", 2, "unreadable_line"),
        ("Ann 500\nBo 5000 25", 2, "unreadable_line"),
        ("Ann,12,500\nBo,900,5", 1, "ambiguous_number"),
        ("name,stack\nAnn,12,500\nBo,900", 2, "unreadable_line"),
        ("name,stack\nAnn,5x\nBo,900", 2, "not_a_number"),
        ("Ann,5x\nBo,900\nCy,5", 1, "not_a_number"),
        ("Ann;5\nBo;0", 2, "not_positive"),
        ("Ann;5\nAnn;6", 2, "duplicate_name"),
        ("Seat 1: a (5 in chips)\nSeat 2: b (many in chips)", 2, "unreadable_line"),
        ("1st $9\n2nd & 4th $5", 2, "invalid_place"),
        ("1st $90\n2nd $50\n3rd Ticket 11", 3, "unreadable_line"),
        ("1st $9\nNext 5 $1", 2, "unreadable_line"),
        ("1st\t€500\t$540", 1, "unreadable_line"),
        ("Spot,Prize\n1,500\n2-3,300", 3, "no_header"),
        ("Ann 12500, Bo 8000, Cy 3000", 1, "unreadable_line"),
        ("Ann;25;12500\nBo;16;8000", 1, "no_header"),
        ("name,stack\nAnn,50%\nBo,3000", 2, "not_a_number"),
        ("Seat 1: a (5 in chips) Seat 2: b (6 in chips)", 1, "unreadable_line"),
        ("*** SUMMARY ***\nSeat 1: Ann (button) collected (300)", None, "nothing_found"),
        ("Ann 5\n" + "o" * 600 + " 7", 2, "unreadable_line"),
        ("", None, "nothing_found"),
        ('{"structures": [{"prizes": {"1": 9, "999999999": 1}}]}', None, "too_large"),
        ('{"structures": [{"prizes": {"2": 9}}]}', None, "required"),
    ],
)
def test_a_fault_names_its_line(api, text, line, code):
    (error,) = api.problem("/import", text, content_type=TEXT)["errors"]

    assert (error.get("line"), error["code"]) == (line, code)


def test_a_line_with_a_number_that_is_left_out_is_noted(api):
    notes = read(api, "Event 5\nPayouts\n1st $9\n2nd $5\nTotal: $14")["notes"]

    assert [(note["line"], note["code"]) for note in notes] == [
        (1, "line_ignored"),
        (5, "line_ignored"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_service_and_the_command_read_any_usual_encoding(api, encoding):
    body = "Zoë;1.500\r\nBo;900\r\n".encode(encoding)

    run = CliRunner().invoke(main, ["run", "import", "--decimal-mark", ","], input=body)

    assert json.loads(run.stdout) == read(api, body, "decimal_mark=,")
    assert json.loads(run.stdout).items() >= {"names": ["Zoë", "Bo"], "stacks": [1500, 900]}.items()


PIECES = [
    *'0159 \n\t,.;:|-~$€%"()#k{',
    "1st",
    "2nd ",
    "Seat 1: ",
    " in chips",
    "Ann",
    "name",
    "stack",
    "prize",
    "000",
]


@settings(max_examples=3000)
@given(
    st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from([None, "stacks", "prizes"]),
)
def test_any_text_gives_usable_lists_or_an_input_error(text, kind):
    lists = None
    with suppress(InputError):
        lists = read_pasted(text, kind).lists

    if lists:
        assert kind is None or kind in lists
        assert len({len(each) for each in lists.values()}) == 1
        prize_equity([*lists.get("stacks", [1]), 1], lists.get("prizes", [1]))


@settings(max_examples=1500)
@given(
    st.sampled_from(["1st $900\n{}\n2nd $5", "Ann 900\n{}\nBo 5", "name,stack\n{}\nAnn,900\nBo,5"]),
    st.lists(st.sampled_from(PIECES), max_size=8).map(
        lambda pieces: "".join(pieces).replace("\n", "")
    ),
)
def test_a_stray_line_with_a_number_is_used_or_reported(template, stray):
    assume(any(map(str.isdigit, stray)))
    try:
        pasted = read_pasted(template.format(stray))
    except InputError:
        return

    is_used = all(len(each) > 2 for each in pasted.lists.values())
    assert is_used or 2 in [note.line for note in pasted.notes]
