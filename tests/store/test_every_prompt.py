"""The first release, stopped at every prompt of every game under each house rule. `freezing.py` made the files."""

from collections import defaultdict
from contextlib import closing
from datetime import date

import pytest

from osrad_desktop.art.dice.die import Material
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.games import rules_of
from osrad_desktop.play.osrad.challenge_code import code_for
from osrad_desktop.play.osrad.digest import Digest
from osrad_desktop.play.osrad.first_turn import Lesson
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store import codec
from osrad_desktop.store.keepsakes import kept
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.store.upgrades.settings import upgraded_setting
from osrad_desktop.ui.app.preferences import Audio, Coaching, Pace, Preferences, ScreenSize
from osrad_desktop.ui.stream.choices import Background, Choices, Replaying, StreamLayout, StreamSize
from tests.store.files import sql
from tests.store.frozen import FIRST_RELEASE, assert_plays_to_its_end_and_exports, challenge_rolls, undone

FACTS = FIRST_RELEASE.games
thaw = FIRST_RELEASE.thaw


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(thaw(tmp_path_factory.mktemp("frozen")))) as store:
        yield store


@pytest.mark.parametrize("name", FACTS)
def test_it_opens_undoes_plays_to_its_end_and_exports(store, tmp_path, name):
    saved = FIRST_RELEASE.opened(store, name, tmp_path)
    undone(store, saved)
    assert_plays_to_its_end_and_exports(saved, tmp_path)


def test_each_house_rule_has_a_game_at_each_prompt(tmp_path):
    named, found = defaultdict(set), defaultdict(set)
    with closing(Store(thaw(tmp_path))) as store:
        for name, facts in FACTS.items():
            game, house, prompt = name.split()
            if house != "holds":
                # A weekend that was between rounds has gone on to the next call.
                named[game, house].add("Calling" if prompt == "BetweenRounds" else prompt)
                found[game, house].add(type(store.load(rules_of(game), facts["id"]).state.prompt))
    counts = {key: len(prompts) for key, prompts in found.items()}
    assert counts == {key: len(prompts) for key, prompts in named.items()}
    assert sorted(counts.values()) == [5, 14, *[23] * 6]


def test_its_skaters_books_digests_and_settings_are_kept(tmp_path):
    with closing(Store(thaw(tmp_path))) as store:
        skaters = kept(store.connection, Profile)
        assert [book.name for book in kept(store.connection, Book)] == ["Ours", "Quiet"]
        digests = [codec.load_record(Digest, game.digest) for game in store.filed(OSRAD)]
    assert len(digests) == sum(name.startswith("osrad") for name in FACTS)
    assert [(one.name, one.species.name, one.style.name) for one in skaters if one.name in ("Goblin", "Quiet")] == [
        ("Goblin", "DWARF", "PATCHED"),
        ("Quiet", "ORC", "PATCHED"),
    ]


def test_the_frozen_settings_are_the_same_before_the_upgrade_and_after(tmp_path):
    path = thaw(tmp_path)
    settings = dict(read_shelf(path).settings)
    assert sql(path, "PRAGMA user_version") == [(1,)]
    with closing(Store(path)) as store:
        store.filed(OSRAD)
    assert settings.items() <= dict(sql(path, "SELECT name, value FROM setting")).items()
    assert dict(read_shelf(path).settings) == settings
    kept = ("Obsidian", "Reduced motion", "30", "70", "Muted", "TV size", "Odds only", "Sometimes")
    assert Preferences.read(settings.items()) == kept
    assert Choices.read(settings)[:4] == ("Lower third", "Upright", "Magenta", "Only on F9")
    assert settings["lessons"] == "FEATURE,SPOT,THROW"
    assert settings["trick_book"] == "Ours"


@pytest.mark.parametrize(
    ("name", "kind", "labels"),
    [
        ("finish", Material, "Bone,Obsidian,Jade,Brass,Blood"),
        ("pace", Pace, "Normal,Fast,Reduced motion"),
        ("sound", Audio, "On,Muted"),
        ("size", ScreenSize, "Desk size,TV size"),
        ("coach", Coaching, "Off,Odds only,Odds and advice"),
        ("stream_layout", StreamLayout, "Whole table,Camera corner,Lower third,Board,Clocks,Crew"),
        ("stream_size", StreamSize, "720p,1080p,Upright"),
        ("stream_background", Background, "Scene,Transparent,Green,Magenta"),
        ("stream_replay", Replaying, "By itself,Only on F9"),
    ],
)
def test_every_choice_that_format_1_could_store_has_its_member(name, kind, labels):
    assert [upgraded_setting(1, name, label) for label in labels.split(",")] == list(kind.__members__)


def test_lessons_that_format_1_could_store_stay_learnt():
    labels = "The spot,A feature,A trick,Send it,The throw,The board,Rerolls,The stomp,The clip,Kudos"
    learnt = set(upgraded_setting(1, "lessons", labels).split(","))
    # Sending is taught with the first lesson, and the guide passes over a name that it does not know.
    assert learnt - Lesson.__members__.keys() == {"SEND"}
    assert Lesson.__members__.keys() - learnt == {"CLOCKS", "HYPE", "BAIL", "TWEAK", "LINK"}


def test_rows_that_cannot_be_read_do_not_hold_up_the_upgrade(tmp_path):
    path = thaw(tmp_path)
    sql(path, "UPDATE position SET state = '{\"skaters\": [' WHERE game_id = 1")
    sql(path, "UPDATE step SET events = x'ff00' WHERE game_id = 2")
    with closing(Store(path)) as store:
        assert [store.load(OSRAD, number).steps for number in (2, 3)] == [one["steps"] for one in FACTS.values()][1:3]
    assert sql(path, "SELECT state FROM position WHERE game_id = 1") == [('{"skaters": [',)]


@pytest.mark.parametrize(("challenge", "series"), FIRST_RELEASE.recorded("challenges").items())
def test_a_released_challenge_keeps_its_code_and_its_rolls(challenge, series):
    day, code = challenge.split()
    assert code_for(date.fromisoformat(day)) == code
    assert challenge_rolls(code, RuleSet.BOOK) == series
