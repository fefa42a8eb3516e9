"""Medals under each rule set, and the labels of a weekend that earns none."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.flow import Faces
from osrad_desktop.engine.osrad.last_word import WrapItUp
from osrad_desktop.engine.osrad.state import HouseRules, Medal, RuleSet
from osrad_desktop.play.osrad.medals import THRESHOLDS, medal_note, medal_of, medal_points
from osrad_desktop.play.osrad.rules import OSRAD, headline
from osrad_desktop.play.table import Table
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from tests.seasons import play_out
from tests.story import at_spot, clip


def ended(*clips, rules=RuleSet.BOOK, **changes):
    return replace(at_spot(rules=rules).with_skater(clips=clips).state, agenda=(), **changes)


@pytest.mark.parametrize("rules", RuleSet)
def test_each_rule_set_has_its_own_thresholds(rules):
    totals = THRESHOLDS[rules].values()
    assert [medal_of(ended(clip(score=total), rules=rules)) for total in totals] == list(Medal)
    assert [medal_of(ended(clip(score=total - 1), rules=rules)) for total in totals] == [None, *list(Medal)[:-1]]


@pytest.mark.parametrize(
    ("flag", "label"), [("freestyled", "Freestyle"), ("book_edited", "edited book"), ("corrected", "corrected")]
)
def test_a_labelled_weekend_earns_none_and_says_why(flag, label):
    state = ended(clip(score=99), **{flag: True})
    assert (medal_of(state), medal_note(state)) == (None, f"No medal: {label}.")
    assert headline(state)[1].endswith(f"99 points · {label}")


def test_a_take_back_costs_the_medal_and_is_listed(tmp_path):
    assert medal_of(ended(clip(score=99)), take_backs=1) is None
    game = at_spot(rules=RuleSet.STREET).with_state(house=HouseRules(take_backs=True)).call("smith")
    with closing(Store(tmp_path / "saves.sqlite")) as store:
        table = Table.start(OSRAD, game.state, store, Random(1))
        table.answer(Faces((2, 5, 4, 6)))
        table.undo()
    (listed,) = read_shelf(tmp_path / "saves.sqlite").games
    assert listed.progress == "Day 1 of 3 · Street rules · Wren · take-backs"


def test_wrapping_it_up_costs_the_medal():
    table = Table.start(OSRAD, at_spot().with_skater(clips=(clip(score=99),)).answer(WrapItUp()).state, None, Random(1))
    play_out(table)
    assert (medal_of(table.state), medal_note(table.state)) == (None, "No medal: corrected.")


def test_plain_ollies_do_not_count_and_other_ollies_do():
    skater = at_spot().lands("ollie").claim(clip=True).lands("fakie ollie").claim(clip=True).skater
    plain, fakie = skater.clips
    assert medal_points(skater) == fakie.points
    state = ended(replace(plain, score=9), clip(score=38))
    assert (medal_of(state), medal_note(state)) == (None, "Without plain Ollies it is 38. Bronze takes 39: 1 more.")


def test_a_medal_from_the_first_release_is_kept():
    assert medal_of(ended(clip(score=5), medal=Medal.GOLD, freestyled=True), take_backs=2) is Medal.GOLD
