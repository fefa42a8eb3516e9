"""A whole game as JSON, and its story."""

import json
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QTextDocument

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.attempt import WorkPool
from osrad_desktop.engine.record import Refusal, note
from osrad_desktop.export.game_file import SIZE_LIMIT, game_json, read_export
from osrad_desktop.export.osrad.story import story
from osrad_desktop.export.story import plain
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import SavedGame, WholeGame
from osrad_desktop.play.table import Table
from osrad_desktop.store.store import Store
from tests.story import at_spot, clip, goblin, two_landed

PROPERTY = settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])


def osrad(*words):
    return main([str(word) for word in words])


@pytest.fixture
def exported(tmp_path):
    """The JSON of game 1 in here.sqlite, which is in the middle of an attempt."""
    with closing(Store(tmp_path / "here.sqlite")) as store:
        table = Table.start(OSRAD, roll_weekend(Random(1), 2), store, Random(1))
        while not isinstance(table.state.prompt, WorkPool):
            play_step(table)
        play_step(table)
        table.keep_tray(((0.25, 0.5, 90.0),))
    assert osrad("export", 1, tmp_path / "game.json", "--file", store.path) == 0
    return tmp_path / "game.json"


@pytest.mark.parametrize("seed", range(3))
def test_a_game_comes_back_whole_from_any_point(tmp_path, seed):
    whim, file, points = Random(seed), tmp_path / "game.json", 0
    with closing(Store(tmp_path / "here.sqlite")) as here, closing(Store(tmp_path / "there.sqlite")) as there:
        table = Table.start(OSRAD, roll_weekend(whim, 1 + seed % 2), here, whim)
        while table.state.prompt:
            play_step(table)
            if whim.random() < 0.03 or not table.state.prompt:
                file.write_bytes(game_json(here.whole(OSRAD, 1)))
                copy, points = Table.resume(OSRAD, there.add_whole(read_export(file)), there, Random()), points + 1
                assert (copy.game._replace(id=1), copy.log) == (table.game, table.log)
                assert game_json(there.whole(OSRAD, copy.game.id)) == file.read_bytes()
    assert points > 5


def test_an_imported_game_can_be_undone_and_played_on_and_has_the_same_story(exported, tmp_path):
    there = tmp_path / "there.sqlite"
    assert osrad("import", exported, "--file", there) == 0
    for name, game, file in (("a.md", 1, tmp_path / "here.sqlite"), ("b.MD", 1, there)):
        assert osrad("export", game, tmp_path / name, "--file", file) == 0
    assert (tmp_path / "a.md").read_text() == (tmp_path / "b.MD").read_text() != ""
    with closing(Store(there)) as store:
        table = Table.resume(OSRAD, 1, store, Random(2))
        assert table.game.tray == ((0.25, 0.5, 90.0),)
        table.undo()
        assert isinstance(table.state.prompt, WorkPool)
        play_step(table)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_lay_the_file_out_afresh(exported, encoding):
    before = read_export(exported)
    text = json.dumps(json.loads(exported.read_bytes()), indent=2, sort_keys=True).replace("90.0", "90")
    exported.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_export(exported) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "not whole JSON"),
        (lambda data: b"", "not whole JSON"),
        (lambda data: b"[" * 100_000, "not whole JSON"),
        (lambda data: b'{"name": "left-pad", "version": 1}', "not a game exported by"),
        (lambda data: data.replace(b'"version":', b'"version":9'), "newer"),
        (lambda data: data.replace(b'"gnar":', b'"gnar":9', 1), "has changed since"),
        (lambda data: data + b" " * SIZE_LIMIT, "limit is 32 MB"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_changes(exported, capsys, spoil, cause):
    exported.write_bytes(spoil(exported.read_bytes()))
    before = (here := exported.with_name("here.sqlite")).read_bytes()
    assert [osrad("import", exported, "--file", file) for file in (here, here.with_name("new.sqlite"))] == [2, 2]
    assert cause in capsys.readouterr().err
    assert here.read_bytes() == before
    assert not here.with_name("new.sqlite").exists()


@PROPERTY
@given(st.floats(0, 1), st.integers(0, 20), st.binary(max_size=4))
def test_a_mangled_file_is_the_same_game_or_is_refused(exported, where, cut, junk):
    data, mangled = exported.read_bytes(), exported.with_name("mangled.json")
    at = round(where * len(data))
    mangled.write_bytes(data[:at] + junk + data[at + cut :])
    try:
        game = read_export(mangled)
    except Refusal:
        return
    assert game == read_export(exported)


def test_nothing_is_replaced_unasked_and_never_the_save_file(exported, capsys):
    here = exported.with_name("here.sqlite").rename(exported.with_name("saves.json"))
    exported.write_text("mine")
    assert (osrad("export", 1, exported, "--file", here), exported.read_text()) == (2, "mine")
    assert "--force" in capsys.readouterr().err
    assert osrad("export", 1, here, "--file", here, "--force") == 2
    assert osrad("export", 1, exported, "--file", here, "--force") == 0
    assert read_export(exported).game.steps


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("export 9 x.md", "no game 9"),
        ("export 1 x.gif", "must end in"),
        ("export 1 no/x.md", "cannot be written"),
        ("export 1 x.md --upright", "for a film"),
        ("export 1 x.mp4 --clip 1", "needs --part"),
        ("printables x.png", "must end in .pdf"),
        ("import x.json", "no file called"),
    ],
)
def test_a_bad_order_names_its_cause_and_leaves_nothing(exported, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(exported.parent)
    assert osrad(*words.split(), "--file", "here.sqlite") == 2
    assert cause in capsys.readouterr().err
    assert sorted(path.name for path in exported.parent.iterdir()) == ["game.json", "here.sqlite"]


def rendered(markdown):
    document = QTextDocument()
    document.setMarkdown(markdown)
    assert "href" not in document.toHtml()
    return document.toPlainText()


@PROPERTY
@given(
    st.lists(st.sampled_from([*"\\`*_[]()<>|~&#!-+=:.1 ab", "1. ", "http://a.b", "www.a.b", "a@b.co", "&amp;", "滑"]))
)
def test_any_text_stays_text_in_markdown(qapp, bits):
    text = note("".join(bits))
    assert rendered(plain(text)) == text


def test_the_story_has_the_crew_and_their_clips_as_they_were_typed(qapp):
    name, caption = "<b>x</b> *Zoë* 滑板", "a | b [c](d)"
    game = at_spot(crew=[goblin(name)]).with_skater(clips=(replace(clip("smith", score=9), note=caption),))
    text = rendered(story(WholeGame(OSRAD, SavedGame(0, game.state), [])))
    assert all(words in text for words in (f"{name}: 9 points", "Smith", caption, "One More Try"))


def test_a_story_has_a_whole_line_and_owns_up_to_take_backs():
    game = two_landed().roll_away().claim(clip=True)
    text = story(WholeGame(OSRAD, SavedGame(0, game.state, take_backs=2), [(None, tuple(game.events))]))
    assert (
        "| Kickflip, Tre Flip | 2 4, 5 2 4 | Cracked Flagstone Steps to Marble Manual Slab, Spot 1, day 1 | 15 |"
        in text
    )
    assert "Street rules · Wren. With 2 take-backs." in text
