"""How many presses a turn takes, and whose they are."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from osrad_desktop.engine.osrad.attempt import ThrowPool
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.ui.osrad.turn import seat_guard
from osrad_desktop.ui.osrad.turn.stage import MAIN
from tests.person import NO_KEY
from tests.story import at_spot, on_the_street, pair


class Stopwatch:
    now = 0.0


@pytest.fixture
def watch(monkeypatch):
    watch = Stopwatch()
    monkeypatch.setattr(seat_guard, "monotonic", lambda: watch.now)
    return watch


@pytest.fixture(params=RuleSet)
def at_kudos(request, arrive, watch):
    game = at_spot(crew=pair(), rules=request.param).lands()
    return arrive(animated=True).sit_down_to(game.roll_away() if game.state.street else game)


def space(you):
    you.press("Space")


def click(you):
    you.click_at(you.pixel(you.window.area(MAIN).center()))


@pytest.mark.parametrize("press", [space, click])
@pytest.mark.parametrize("presses", [4, 9])
def test_quick_presses_at_kudos_do_not_play_the_next_turn(at_kudos, watch, press, presses):
    you = at_kudos
    for _ in range(presses):
        watch.now += 0.4
        press(you)
    assert (you.saved.prompt, len(you.saved.skaters[0].clips)) == (Calling(1), 1)
    assert you.sees("Cass, you are up")
    watch.now += 1
    press(you)
    assert isinstance(you.saved.prompt, ThrowPool)


def test_nor_does_a_key_that_is_held_down(at_kudos, watch):
    you = at_kudos.press("Space", "Space")
    for _ in range(20):
        watch.now += 1
        repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, NO_KEY, " ", True)
        QApplication.sendEvent(you.window.windowHandle(), repeat)
    assert you.saved.prompt == Calling(1)


def test_whoever_picks_a_card_does_not_wait(at_kudos):
    assert isinstance(at_kudos.press("Space", "Space", "2", "Space").saved.prompt, ThrowPool)


def test_a_pass_pressed_twice_passes_one_player(arrive, watch):
    you = arrive(animated=True).sit_down_to(on_the_street(crew=pair())).press("P", "P", "P")
    assert you.saved.prompt == Calling(1)


def test_a_crew_of_one_never_waits(arrive, watch):
    you = arrive(animated=True).sit_down_to(at_spot().lands()).press("Space", "Space", "Space")
    assert isinstance(you.saved.prompt, ThrowPool)


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("spare", [3, 1], ids=["plain", "with a tweak on offer"])
def test_an_attempt_that_lands_at_once_takes_five_presses_at_most(you, rules, spare):
    you.sit_down_to(at_spot(crew=pair(), rules=rules)).press("Space")
    attempt = you.state.trying
    you.dice.next = [*attempt.sequence, *[spare] * (attempt.pool - len(attempt.sequence))]
    presses = 1
    while you.state.prompt != Calling(1) and presses < 9:
        you.press("Space")
        presses += 1
    assert you.saved.skaters[0].total > 0
    assert presses <= 5


@pytest.mark.parametrize("press", [space, click])
def test_a_press_just_too_late_to_skip_does_not_send_the_call(arrive, watch, press):
    you = arrive(animated=True).sit_down_to(on_the_street().lands().roll_away())
    you.press("Space").wait_until_still()
    press(you)
    assert you.saved.prompt == Calling(0)
    watch.now += seat_guard.LATE_SKIP
    press(you)
    assert isinstance(you.saved.prompt, ThrowPool)
