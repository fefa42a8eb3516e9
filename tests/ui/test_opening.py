"""The opening of a weekend, and the screens that show a whole spot."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from osrad_desktop.art.osrad.show.premise import scenes_of
from osrad_desktop.ui.osrad.turn.premise import Opening
from osrad_desktop.ui.osrad.turn.screen import PlayScreen
from tests.lettering import layout_faults
from tests.story import GNARLY, MIXED, TECHNICAL, TRICKY, dwarf, elf, goblin, new_game, on_deck, orc


def test_the_opening_of_a_full_crew_takes_under_half_a_minute():
    state = new_game([goblin(), dwarf(), elf(), orc()]).state
    assert 10 < sum(scene.seconds for scene in scenes_of(state)) < 30


@pytest.mark.parametrize("press", [lambda you: you.press("Space"), lambda you: you.click_at(QPoint(300, 300))])
def test_one_press_skips_the_opening_and_does_nothing_else(arrive, press):
    you = arrive(animated=True).click("Quick start")
    assert isinstance(you.screen, Opening)
    assert you.sees("Glimmerhold")
    press(you)
    assert isinstance(you.screen, PlayScreen)
    assert you.screen.table.game.steps == 0


def test_a_weekend_that_was_left_during_its_opening_resumes_without_it(arrive):
    you = arrive(animated=True).click("Quick start").restart()
    assert isinstance(you.screen, PlayScreen)


@pytest.mark.parametrize("movement", [True, False])
def test_the_opening_ends_on_the_crew_and_then_lets_them_play(arrive, movement):
    you = arrive(animated=True)
    you.window.projector.speed = 200
    you.window.projector.movement = movement
    told = []
    you.window.refreshed.connect(lambda: isinstance(you.screen, Opening) and told.append(you.screen.scene.heading))
    you.click("Quick start").wait_until_still()
    QTest.qWait(1)
    assert isinstance(you.screen, PlayScreen)
    assert list(dict.fromkeys(told)) == ["Glimmerhold", "Three days", "One scroll", you.state.crew_name]


def test_where_to_shows_the_picked_spot_with_every_bonus_worded_alike(you, monkeypatch):
    you.sit_down_to(on_deck(MIXED, TRICKY, "1 2 3 4 5 6 6"))
    assert not layout_faults(you.window, monkeypatch)
    assert you.click("Spot 1").sees(f"{GNARLY}: +2 PTS, Gnarly")
    assert you.click("Spot 2").sees(f"{TECHNICAL}: +2 PTS, Technical")
    assert not you.sees(GNARLY)
