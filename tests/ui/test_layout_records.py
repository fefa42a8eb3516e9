"""Nothing is cut, covered or too small on the screens that look back, with the longest names, at either size."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtWidgets import QWidget

from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.kit import pieces
from osrad_desktop.ui.osrad.ending.cinema import play_film
from osrad_desktop.ui.osrad.ending.part import open_parts
from osrad_desktop.ui.osrad.ending.timeline import open_timeline
from osrad_desktop.ui.osrad.records.lab import TrickLab
from osrad_desktop.ui.osrad.records.records import Records
from osrad_desktop.ui.osrad.records.weekend import WeekendPlots
from osrad_desktop.ui.osrad.turn.screen import play
from tests.lettering import layout_faults, record_lettering
from tests.seasons import play_out
from tests.story import at_spot
from tests.ui.test_records import ready

LONG = "Bartholomew Fitzwilliam of the Marshes {}"


@pytest.fixture(params=["Desk size", "TV size"])
def you(request, arrive):
    person = arrive()
    person.window.prefer("size", request.param)
    return person


def long_weekend(store):
    """A full crew's, played to its end."""
    dice = Random(3)
    state = roll_weekend(dice, 4)
    crew = tuple(
        replace(one, profile=replace(one.profile, name=LONG.format(seat))) for seat, one in enumerate(state.skaters)
    )
    state = replace(state, skaters=crew, crew_name=LONG.format("C"), video_name=LONG.format("V"))
    table = Table.start(OSRAD, state, store, dice)
    play_out(table)
    return table


def faults(you, monkeypatch):
    """A plot letters itself, so it is looked at apart from the rest."""
    from osrad_desktop.ui.osrad.records import plot

    with monkeypatch.context() as patch:
        found = layout_faults(you.breathe().window, patch)
        painted = record_lettering(patch, you.window)
        for name in ("QPainter", "TvPainter"):
            patch.setattr(plot, name, getattr(pieces, name))
        for widget in you.widgets(plot.Plot):
            widget.grab()
            assert painted
    least = you.window.sizes.smallest - 0.5
    return found + [one for one in painted if one.spills or one.size < least or one.words.endswith("…")]


def test_empty_records(qtbot, you, monkeypatch):
    you.window.go(Records(you.window))
    ready(qtbot, you)
    for tab in "12345":
        assert faults(you.press(tab), monkeypatch) == []


def test_full_records_and_every_page_of_careers(qtbot, you, monkeypatch):
    store = you.window.store
    crew = [skater.profile for skater in long_weekend(store).state.skaters]
    for who in (*crew, *(skater.profile for skater in roll_weekend(Random(8), 2).skaters)):
        keepsakes.keep(store.connection, who)
    you.window.go(Records(you.window))
    ready(qtbot, you)
    for tab in "12345":
        assert faults(you.press(tab, "Right"), monkeypatch) == []
    assert you.sees("1 of 2")
    assert faults(you.press("PageDown"), monkeypatch) == []
    assert you.sees("2 of 2")
    assert you.press("PageDown").sees("1 of 2")


def test_a_weekends_plots(qtbot, you, monkeypatch):
    you.window.open(WeekendPlots(you.window, long_weekend(you.window.store)))
    ready(qtbot, you)
    for tab in "123":
        assert faults(you.press(tab, "Right"), monkeypatch) == []


def test_the_lab(qtbot, you, monkeypatch):
    you.window.go(TrickLab(you.window))
    ready(qtbot, you).click("FLIP 4").click("GRIND 3")
    assert faults(ready(qtbot, you), monkeypatch) == []
    assert faults(you.press("Right", "Up"), monkeypatch) == []
    assert you.find("Odds against points", QWidget).picked


def test_the_timeline(you, monkeypatch):
    table = long_weekend(you.window.store)
    open_timeline(you.window, table)
    for _ in range(12):
        assert faults(you.press("Right"), monkeypatch) == []
    open_timeline(you.window, you.sit_down_to(at_spot().ready()).screen.table)
    assert you.sees("The tape is blank")
    assert faults(you, monkeypatch) == []


def test_captions_and_the_films_controls(you, monkeypatch):
    table = long_weekend(you.window.store)
    play(you.window, table)
    open_parts(you.window, you.breathe().screen.presenter)
    assert faults(you, monkeypatch) == []
    play_film(you.window, table)
    assert faults(you, monkeypatch) == []
    assert you.press("Space", "Right").sees("Next chapter")
    assert faults(you, monkeypatch) == []
