"""The first release, stopped at every prompt of every game under each house rule. `freezing.py` made the files."""

import json
import lzma
import tarfile
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from osrad_desktop.art.dice.die import Material
from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.osrad.arrival import RollFame, RollVibe
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.challenge import RollChallenger
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.export.game_file import game_json, read_export
from osrad_desktop.games import rules_of
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.challenge_code import code_for, fated
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.digest import Digest
from osrad_desktop.play.osrad.first_turn import Lesson
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.ouroboros.scene import obvious_answer
from osrad_desktop.play.table import Table
from osrad_desktop.store import codec
from osrad_desktop.store.keepsakes import kept
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.store.upgrades.settings import upgraded_setting
from osrad_desktop.ui.app.preferences import Audio, Coaching, Pace, Preferences, ScreenSize
from osrad_desktop.ui.stream.choices import Background, Choices, Replaying, StreamLayout, StreamSize
from tests.store.files import FORMAT_1, sql

# Each is named for its game, its house rule, and the prompt that it waits at or the rarity that it holds.
FACTS = json.loads((FORMAT_1 / "games.json").read_text())


def thaw(folder, frozen=FORMAT_1 / "every-prompt.sqlite.xz"):
    path = folder / "osrad.sqlite"
    path.write_bytes(lzma.decompress(frozen.read_bytes()))
    return path


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(thaw(tmp_path_factory.mktemp("frozen")))) as store:
        yield store


@pytest.fixture(scope="module")
def exports():
    with tarfile.open(FORMAT_1 / "exports.tar.xz") as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def play_out(table):
    """A weekend to its credits, and a refereed game until it waits for the referee."""
    while table.state.prompt and not getattr(table.state, "idle", False):
        if isinstance(table.state, Weekend):
            play_step(table)
        elif isinstance(table.state.prompt, Throw):
            table.roll()
        else:
            table.answer(obvious_answer(table.state))


@pytest.mark.parametrize("name", FACTS)
def test_it_opens_undoes_plays_to_its_end_and_exports(store, exports, tmp_path, name):
    facts, rules, file = FACTS[name], rules_of(name.split()[0]), tmp_path / "game.json"
    saved = store.whole(rules, facts["id"])
    assert (len(saved.steps), len(saved.log), len(saved.game.undoable)) == tuple(
        facts[count] for count in ("steps", "events", "undo")
    )
    assert [skater.total for skater in getattr(saved.game.state, "skaters", ())] == facts["totals"]

    file.write_bytes(exports[f"{facts['id']}.json"])
    imported = read_export(file)
    assert repr((imported.game._replace(id=facts["id"]), imported.steps)) == repr((saved.game, saved.steps))

    undone = Table.resume(rules, facts["id"], store, Random(1))
    undone.undo()
    assert undone.state in [move.before for move in saved.game.undoable]

    played = Table(rules, saved.game._replace(steps=0, undoable=()), None, Random(facts["id"]))
    answers = []
    take = played.answer
    played.answer = lambda answer: answers.append((answer, tuple(beat.event for beat in take(answer))))
    play_out(played)
    ended = saved._replace(
        game=played.game._replace(id=0, steps=len(saved.steps) + len(answers)), steps=[*saved.steps, *answers]
    )
    file.write_bytes(game_json(ended))
    assert read_export(file)[1:3] == ended[1:3]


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


@pytest.mark.parametrize(("challenge", "series"), json.loads((FORMAT_1 / "challenges.json").read_text()).items())
def test_a_released_challenge_keeps_its_code_and_its_rolls(challenge, series):
    day, code = challenge.split()
    assert code_for(date.fromisoformat(day)) == code
    first = replace(roll_weekend(Random(0), 4), challenge=code)
    for step in (RollSpot(), RollVibe(None), RollFame(None), RollChallenger()):
        purpose = step.roll(first).purpose
        rolls = [list(fated(replace(first, agenda=(step,), drawn=(purpose,) * nth))) for nth in range(6)]
        assert rolls == series[purpose.name]
