"""Tables that do not give each entry a line. The players are invented."""

from itertools import zip_longest

import pytest

from tests.support.pastes import read

PAYOUTS = [["Place", "Prize"], ["1", "$900"], ["2", "$500"], ["3-4", "$200"], ["5", "$90"]]
PAYOUTS += [["6", "$40"]]
PRIZES = {"prizes": [900, 500, 200, 200, 90, 40]}
COUNTS = [["Player", "Chips", "Bounty"], ["Ann Lee", "9000", "50"], ["Bo", "7000", "25"]]
COUNTS += [["Cy", "5000", "25"]]
PLAYERS = {"names": ["Ann Lee", "Bo", "Cy"], "stacks": [9000, 7000, 5000], "bounties": [50, 25, 25]}

tables = pytest.mark.parametrize(("table", "lists"), [(PAYOUTS, PRIZES), (COUNTS, PLAYERS)])
delimiters = pytest.mark.parametrize("delimiter", ["\t", ",", ";", " | "])


def pasted(rows, delimiter):
    return "\n".join(map(delimiter.join, rows))


@tables
@delimiters
@pytest.mark.parametrize("height", [1, 2, 3])
@pytest.mark.parametrize("gap", [[], [""]])
def test_blocks_side_by_side_are_one_list(table, lists, delimiter, height, gap):
    header, *entries = table
    blocks = [[header, *entries[at : at + height]] for at in range(0, len(entries), height)]
    rows = [
        [cell for part in parts for cell in part + gap]
        for parts in zip_longest(*blocks, fillvalue=[])
    ]

    assert read(pasted(rows, delimiter)) == (lists, [])


@tables
@delimiters
def test_a_table_may_run_across(table, lists, delimiter):
    text = "Sunday Special\n" + pasted(zip(*table, strict=True), delimiter)

    assert read(text) == (lists, [(1, "line_ignored")])


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("Name,Chips,Name,Chips\nAnn,900,Cy\nBo,700,Di,300", 2, "not_a_number"),
        ("Name,Chips,Name,Chips\nAnn,900,Ann,500\nBo,700,Di,300\nEd,600", 2, "duplicate_name"),
        ("Name,Chips,Name,Chips\nAnn,900,Cy,500,25\nBo,700,Di,300", 2, "unreadable_line"),
        ("Name,Chips,,Name,Chips\nAnn,900,25,Cy,500\nBo,700,,Di,300", 2, "unreadable_line"),
        ("Name,Chips,Name,Chips\nAnn,900,Ann,500\nBo,700,Bo,1100", 1, "duplicate_column"),
        ("Name,Prize,Name,Prize\nAnn,$900,Cy,$500\nBo,$700,Di,$300", 1, "duplicate_column"),
        ("Place,Prize,Place,Prize\n1,$900,4,$300\n2,$700", 2, "place_gap"),
        ("Player,Ann,Bo,Ann\nChips,900,700,500", 1, "duplicate_name"),
        ("Player,Ann,Bo,Cy\nChips,900,,500", 2, "not_a_number"),
        ("Ann\t90,000\tCy\t50,000\nBo\t70,000\tDi\t20,000", 1, "no_header"),
    ],
)
def test_what_may_lose_or_double_an_entry_is_refused(text, line, code):
    lists, reported = read(text)

    assert (lists, reported[0]) == (None, (line, code))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Place,Prize,Place,Prize\n1,$65,Total,$100\n2,$35", 2),
        ("Place,Prize,Place,Prize\n1,$65,3,\n2,$35", 2),
        ("Place,1,2,Total\nPrize,$65,$35,$100", 1),
    ],
)
def test_what_is_left_out_beside_an_entry_gets_a_note(text, line):
    lists, reported = read(text)

    assert (lists, reported[0]) == ({"prizes": [65, 35]}, (line, "line_ignored"))


def test_countries_between_stacks_and_bounties_are_no_second_list():
    assert read("Ann\t9000\tNorway\t50\nBo\t7000\tPeru\t25")[0]["bounties"] == [50, 25]
