from random import Random

import pytest

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Trick
from osrad_desktop.engine.osrad.features import FEATURES, feature_of
from osrad_desktop.play.osrad.lab import Setup
from osrad_desktop.play.osrad.practice import Practice


@pytest.mark.parametrize(
    "practice",
    [
        Practice(Setup(Book()), Trick((FLIPS[4],)), FEATURES[0]),
        Practice(Setup(Book(), rerolls=0, lock_in=True, lucky=True), Trick((FLIPS[2],)), FEATURES[0]),
        Practice(Setup(Book(), lucky=True), Trick((FLIPS[1], GRINDS[5]), Approach.FAKIE), feature_of(31)),
    ],
)
def test_practice_lands_and_slams_as_often_as_the_odds_say(practice):
    dice = Random(1)
    outcomes = [practice.throw(dice) for _ in range(500)]
    counts = [(one.landed, one.clean, not one.landed and one.ones > 0) for one in outcomes]
    assert [sum(column) / 500 for column in zip(*counts, strict=True)] == pytest.approx(practice.odds, abs=0.055)
    assert all((one.missing is None) == one.landed == (None not in one.slots) for one in outcomes)
