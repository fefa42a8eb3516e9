"""Tricks as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osrad.book import Approach, every_trick, why_not_trick
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Malformed, Refusal

QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=150)
TRICKS = [trick for approach in Approach for trick in every_trick(approach)]
WORDS = ["switch", "fakie", "to", ">", "kick", "flip", "ollie", "smith", "5", "0", "-", "tre", "İ", "½"]


def test_every_call_reads_back_from_its_own_name():
    assert [read_trick(trick.name) for trick in TRICKS] == TRICKS


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("360 flip", "Tre Flip"),
        ("pop shove-it", "Shuvit"),
        ("5050", "50-50"),
        ("kick flip→crooks", "Kickflip to Crooked"),
        ("blunt into heel, fakie", "fakie Bluntslide to Heelflip"),
        ("ＳＭＩＴＨ", "Smith"),
    ],
)
def test_slang_is_understood(typed, name):
    assert read_trick(typed).name == name


def test_a_misspelt_trick_is_refused_with_the_nearest_name():
    with pytest.raises(Malformed, match="Nearest: Kickflip"):
        read_trick("kikflip")


@pytest.mark.parametrize("text", ["", "switch", "kickflip to", "?!", "kickflip" + " " * 200])
def test_text_that_names_no_trick_is_malformed(text):
    with pytest.raises(Malformed):
        read_trick(text)


@QUICK
@given(
    st.sampled_from(TRICKS),
    st.sampled_from([str.upper, str.lower, str.title]),
    st.text(" \t\n_-", min_size=1, max_size=4),
)
def test_case_and_spacing_make_no_difference(trick, case, gap):
    assert read_trick(gap + case(trick.name).replace(" ", gap) + gap) == trick


@QUICK
@given(st.text(max_size=30) | st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join))
def test_any_text_is_a_legal_trick_or_a_refusal_that_can_be_read(text):
    try:
        trick = read_trick(text)
    except Refusal as refusal:
        assert str(refusal).endswith(".")
    else:
        assert why_not_trick(trick) is None
