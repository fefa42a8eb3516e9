"""Tricks as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osrad.book import Approach, every_trick, why_not_trick
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.play.osrad.suggest import typed_calls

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
        ("back 50", "50-50"),
        ("kickflip front 50", "Kickflip to 50-50"),
        ("back 5-0", "5-0"),
        ("five-oh", "5-0"),
        ("nose slide", "Noseslide"),
        ("front nose", "Noseslide"),
        ("front nose blunt", "Noseblunt"),
        ("back nose grind", "Nosegrind"),
        ("front board", "Boardslide"),
        ("backtail", "Tailslide"),
        ("switchflip", "switch Kickflip"),
        ("switch bs tail", "switch Tailslide"),
        ("b/s smith", "Smith"),
        ("front side flip", "fs/bs Flip"),
        ("back kickflip", "fs/bs Flip"),
        ("kickflip backside", "fs/bs Flip"),
        ("bs 180 kickflip", "fs/bs Flip"),
        ("kickflip fs 180", "fs/bs Flip"),
        ("frontside kickflip back lip", "fs/bs Flip to Lipslide"),
        ("kickflip frontside boardslide", "Kickflip to Boardslide"),
        ("back smith bs flip out", "Smith to fs/bs Flip"),
        ("fs heelflip", "Heelflip"),
        ("front shove", "Shuvit"),
        ("360 front shuv", "360 Shuvit"),
        ("kickflip in", "Kickflip"),
        ("kickflip in back tail", "Kickflip to Tailslide"),
        ("flip in to crooks", "Kickflip to Crooked"),
        ("smith, kickflip in", "Kickflip to Smith"),
        ("heelflip out of a smith", "Smith to Heelflip"),
        ("50-50 3 flip out", "50-50 to Tre Flip"),
        ("kickflip 270 lip", "Kickflip to 270 Lipslide"),
        ("big spin flip", "Big Spin Flip"),
        ("bigspin front blunt", "Big Spin to Bluntslide"),
        ("tre flip -> feeble", "Tre Flip to Feeble Grind"),
        ("varial heel k grind", "Varial Heel to Crooked"),
    ],
)
def test_slang_is_understood(typed, name):
    assert read_trick(typed).name == name


def test_every_call_reads_the_same_without_its_to():
    assert [read_trick(trick.name.replace(" to ", " ")) for trick in TRICKS] == TRICKS


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("half-cab flip", "no half cab; it has switch and fakie"),
        ("kickflip nose manual", "no manual"),
        ("boardslide to fakie", "no “to fakie”"),
        ("360 heelflip", "No trick is called “360 heelflip”"),
        ("fs 180 5-0", "No trick is called"),
        ("back smith 180 out", "No trick is called “180”"),
        ("backflip", "no backflip"),
        ("bigspin heelflip", "both flips"),
        ("kickflip in, smith, heelflip out", "a combo of two"),
        ("sw fakie heel", "switch or fakie, never both"),
        ("ollie to 50-50", "never half of a combo"),
    ],
)
def test_what_the_game_lacks_is_refused_and_no_other_trick_is_offered(typed, why):
    for read in (read_trick, lambda text: typed_calls(text, Approach.NORMAL)):
        with pytest.raises(Refusal, match=why):
            read(typed)


def test_a_bare_50_may_be_either_grind():
    with pytest.raises(Malformed, match="Nearest: 50-50, 5-0"):
        read_trick("50")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("kickflip boa", "Kickflip to Boardslide"),
        ("kickflip back ta", "Kickflip to Tailslide"),
        ("kikflip boardslide", "Kickflip to Boardslide"),
        ("back smi", "Smith"),
        ("big spin fl", "Big Spin Flip"),
        ("kick flup", "Kickflip"),
        ("backside kikflip", "fs/bs Flip"),
    ],
)
def test_half_typed_or_misspelt_slang_offers_the_right_call_first(typed, name):
    assert typed_calls(typed, Approach.NORMAL)[0].name == name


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
