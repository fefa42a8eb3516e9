from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.notation import Dice, read_dice
from osrad_desktop.engine.osric.notation import read_level, read_number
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
        ("", "Type the dice"),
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


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("1-10", "1d10"),
        ("3-18", "3d6"),
        ("2 to 8", "2d4"),
        ("1 - 100", "1d100"),
        ("1-3", "1d3"),
        ("0-3", "1d4-1"),
        ("1-8+1", "1d8+1"),
        ("1-6-1", "1d6-1"),
        ("2-7 (+2)", "1d6+3"),
        ("(1-8)+1", "1d8+1"),
        ("1-6+1d4", "1d6+1d4"),
        ("1d8+1 to 6", "1d8+1d6"),
        ("2-8 hp", "2d4"),
        ("/r 1d8 plus 1", "1d8+1"),
        ("1d8+(-1)", "1d8-1"),
        ("1d8+2-1", "1d8+1"),
        ("1d8+1-1d4", "1d8-1d4+1"),
        ("-7", "-7"),
    ],
)
def test_damage_as_the_books_print_it(typed, clean):
    assert str(read_dice(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("5-20", "could be 5d4 or 3d6.2"),
        ("8-1", "not a range"),
        ("1-5", "No set of like dice"),
        ("1d8+1-6", "a range or a sum"),
        ("1-4/1-4/2-8", "more than one roll"),
        ("1-6x2", "is not dice"),
        ("1-d8", "is not dice"),
        ("2(1d6)", "is not dice"),
        ("(1+1)d6", "is not dice"),
        ("1d8-(1d4+1)", "is not dice"),
        ("1d8-(-1+2)", "is not dice"),
    ],
)
def test_damage_that_could_be_misread_is_refused(typed, message):
    with pytest.raises(Malformed, match=message):
        read_dice(typed)


def test_a_range_that_is_read_rolls_just_that_range():
    read = 0
    for lowest, highest in product(range(61), repeat=2):
        with suppress(Malformed):
            dice = read_dice(f"{lowest}-{highest}")
            assert (len(dice.sides) + dice.flat, sum(dice.sides) + dice.flat) == (lowest, highest)
            read += 1
    assert read > 500


@pytest.mark.parametrize(
    ("level", "ways"),
    [
        (4, ["4", "4 + 1", "4-1", "4 HD", "HD: 4+1", "4d8+1", "4th", "level 4", "4*", "4+"]),
        (1, ["1-1", "1+1"]),
        (8, ["8+1-2", "8+1d4"]),
        (0, ["1/2", "½", "1/4", "0.5", "<1", "1-4 hp"]),
    ],
)
def test_hit_dice_count_as_their_first_number(level, ways):
    assert [read_level(typed) for typed in ways] == [level] * len(ways)


@pytest.mark.parametrize("typed", ["", "ogre", "4 1", "4/5", "3-8", "1½", "-1", "100"])
def test_what_is_no_one_level_is_refused(typed):
    with pytest.raises(Malformed, match="level or Hit Dice"):
        read_level(typed)


def test_numbers():
    assert read_number(" − 2", "It", range(-9, 9)) == -2
    with pytest.raises(Malformed, match="whole number"):
        read_number("4+1", "It", range(9))
