import pytest
from hypothesis import given
from hypothesis import strategies as st

from icmkit import importers


def read(*texts, **options):
    numbers = importers.read_numbers(texts=texts, **options).numbers
    return [number.value or number.readings for number in numbers]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,000", "1000"),
        ("$1,000", "1000"),
        ("1.000 €", "1000"),
        ("500,50", "500.50"),
        ("+2.5", "2.5"),
        ("\u22122,5", "-2.5"),
        (" 20k ", "20000"),
        ("0.125", "0.125"),
        ("1e3", "1e3"),
    ],
)
def test_a_number_keeps_its_decimals_and_its_exponent(text, value):
    assert read(text) == [value]


def test_a_percentage_has_no_thousands():
    numbers = importers.read_numbers(texts=["33,333%", "33.333 %", "50"], decimal_mark=".").numbers

    assert [(each.value, each.is_percentage) for each in numbers] == [
        ("33.333", True),
        ("33.333", True),
        ("50", False),
    ]


def test_other_texts_can_show_that_a_mark_is_for_thousands_but_never_for_decimals():
    assert read("5.000", "2,5") == ["5000", "2.5"]
    assert read("5,000", "2.5") == ["5000", "2.5"]
    assert read("5.000", "2.5") == [["5.000", "5000"], "2.5"]
    assert read("5,000", "2,5") == [["5.000", "5000"], "2.5"]
    assert read("5.000", "2,5", "2.5") == [["5.000", "5000"], "2.5", "2.5"]


def test_a_given_mark_settles_only_what_is_in_doubt():
    assert read("1.000", "1,000", "0.5", "$1,000", decimal_mark=",") == [
        "1000",
        "1.000",
        "0.5",
        "1000",
    ]


@given(
    st.lists(st.text("0159.,' -+ekm%$x", max_size=9) | st.text(max_size=9), min_size=1),
    st.sampled_from([None, ".", ","]),
)
def test_every_text_gets_a_value_or_a_note(texts, mark):
    result = importers.read_numbers(texts=texts, decimal_mark=mark)

    unread = [f"#/texts/{at}" for at, each in enumerate(result.numbers) if each.value is None]
    assert len(result.numbers) == len(texts)
    assert [note.pointer for note in result.notes] == unread
