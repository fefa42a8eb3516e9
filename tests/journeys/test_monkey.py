"""For a longer run: MONKEY_EVENTS=10000 MONKEY_SEED=7 pytest -s tests/journeys/test_monkey.py

Without animation a seed makes the same moves each time, but for what runs by the clock, such as the film.
"""

import os

import pytest
from PySide6.QtCore import QSettings

from tests.monkey import Monkey

EVENTS, SEED = int(os.environ.get("MONKEY_EVENTS", 1200)), int(os.environ.get("MONKEY_SEED", 1))


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(("animated", "share"), [(False, 0.75), (True, 0.25)])
def test_a_monkey_meets_no_exception_no_warning_and_no_dead_end(qapp, qtlog, tmp_path, monkeypatch, animated, share):
    monkeypatch.chdir(tmp_path)
    # Qt's file dialog keeps its history there.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    raised = []
    monkeypatch.setattr("sys.excepthook", lambda kind, error, trace: raised.append(error))

    def check():
        if raised:
            raise raised[0]
        assert not [record.message for record in qtlog.records if not record.ignored]

    monkey = Monkey(tmp_path / "osrad.sqlite", SEED * 2 + animated, animated)
    try:
        monkey.run_wild(EVENTS * share, check)
    except BaseException:
        print(*monkey.lately, sep="\n")
        raise
    finally:
        print(f"\nSeed {SEED}, {monkey.events} events: {dict(monkey.reached)}")
        monkey.quit()
    assert len(monkey.reached) >= 5
