import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osric.notation import Dice, read_dice, read_number
from osrad_desktop.engine.record import Malformed


@pytest.mark.parametrize(
    ("typed", "clean"),
    [("1d8+1", "1d8+1"), ("D8 + 1", "1d8+1"), ("2d6-1", "2d6-1"), ("2d6 − 1", "2d6-1"), ("d%", "1d100"), ("3", "3")],
)
def test_dice_as_people_write_them(typed, clean):
    assert str(read_dice(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Type the damage"),
        ("sword", "is not dice"),
        ("1d8 1", "is not dice"),
        ("1d8+", "is not dice"),
        ("60d6+41d4", "101 dice, and the limit is 100"),
        ("1d0", "2 to 100 sides"),
        ("0d6", "no dice"),
        ("9" * 9000, "the limit is 40"),
    ],
    ids=range(8),
)
def test_nonsense_is_named(typed, message):
    with pytest.raises(Malformed, match=message):
        read_dice(typed)


@settings(derandomize=True, deadline=None)
@given(
    st.integers(1, 100),
    st.integers(2, 100),
    st.integers(-999, 999),
    st.sampled_from(["", " ", "\t"]),
    st.sampled_from("dD"),
    st.sampled_from("-−–"),
)
def test_spacing_case_and_dashes_change_nothing(many, sides, flat, gap, d, minus):
    dice = read_dice(gap.join(["", str(many), d, str(sides), minus if flat < 0 else "+", str(abs(flat)), ""]))
    assert dice == Dice(((many, sides),), flat) == read_dice(str(dice))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0123456789dD+-− %x", max_size=9))
def test_anything_typed_is_dice_or_a_message(typed):
    try:
        dice = read_dice(typed)
    except Malformed as refusal:
        assert str(refusal).endswith(".")
    else:
        assert len(dice.sides) <= 100 and read_dice(str(dice)) == dice


def test_numbers():
    assert read_number(" − 2", "It", range(-9, 9)) == -2
    with pytest.raises(Malformed, match="whole number"):
        read_number("4+1", "It", range(9))
