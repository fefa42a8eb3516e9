"""For a longer run: MONKEY_EVENTS=10000 MONKEY_SEED=7 pytest -s tests/journeys/test_monkey.py

Without animation a seed makes the same moves each time, but for what runs by the clock, such as the film.
"""

import os

import pytest
from PySide6.QtCore import QSettings, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QLineEdit, QTextEdit

from osrad_desktop.export.game_file import game_json, read_export
from osrad_desktop.games import rules_of
from osrad_desktop.store.savefile import read_shelf
from tests.monkey import Monkey

EVENTS, SEED = int(os.environ.get("MONKEY_EVENTS", 1200)), int(os.environ.get("MONKEY_SEED", 1))


@pytest.fixture
def warnings():
    """pytest-qt hears none under -s. The one that is let by is the offscreen platform's, about any dialog."""
    heard = []

    def hear(kind, context, words):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and "This plugin does not support" not in words:
            heard.append(words)

    before = qInstallMessageHandler(hear)
    yield heard
    qInstallMessageHandler(before)


@pytest.mark.no_qt_log
@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(("animated", "share"), [(False, 0.75), (True, 0.25)])
def test_a_monkey_meets_no_exception_no_warning_and_no_dead_end(qapp, warnings, tmp_path, monkeypatch, animated, share):
    monkeypatch.chdir(tmp_path)
    # Qt's file dialog keeps its history there.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    raised = []
    monkeypatch.setattr("sys.excepthook", lambda kind, error, trace: raised.append(error))

    def check():
        if raised:
            raise raised[0]
        assert not warnings

    monkey = Monkey(tmp_path / "osrad.sqlite", SEED * 2 + animated, animated)
    try:
        monkey.run_wild(EVENTS * share, check)
        # Whatever can be played can be carried to another machine.
        for game in read_shelf(monkey.path, most=3).games:
            whole = monkey.window.store.whole(rules_of(game.game), game.id)
            (file := tmp_path / "game.json").write_bytes(game_json(whole))
            assert read_export(file).game.state == whole.game.state
    except BaseException:
        print(*monkey.lately, sep="\n")
        raise
    finally:
        print(f"\nSeed {SEED}, {monkey.events} events: {dict(monkey.reached)}")
        monkey.quit()
    assert {"CityMap", "Calendar", "StreamSetup", "OuroborosScreen", "OsricScreen", "Phone"} <= set(+monkey.reached)


@pytest.mark.parametrize("door", ["Rules", "Challenge"])
def test_nothing_that_scrolls_or_is_typed_in_opens_a_menu(you, door):
    you.click(door)
    parts = you.widgets(QLineEdit) + [
        one for text in you.widgets(QTextEdit) for one in (text, text.verticalScrollBar())
    ]
    assert {part.contextMenuPolicy() for part in parts} == {Qt.ContextMenuPolicy.NoContextMenu}
