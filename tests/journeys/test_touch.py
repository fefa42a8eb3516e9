import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputDevice, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from osrad_desktop.engine.osrad.attempt import WorkPool
from osrad_desktop.ui.kit import hints, touch
from tests.hands import Toucher
from tests.story import at_spot, clip
from tests.ui.test_attempt import rolled


@pytest.fixture
def you(qtbot, tmp_path):
    toucher = Toucher(tmp_path / "osrad.sqlite")
    yield toucher
    toucher.quit()


def hint(you):
    bubble = you.window.hints.bubble
    return bubble.accessibleName() if bubble.isVisible() else None


def test_a_day_by_touch_alone(you, monkeypatch):
    monkeypatch.setattr(touch, "LONG_PRESS", 0.15)
    you.click("Quick start").play_until(lambda state: state.day == 2)
    assert you.saved.skaters[0].total > 0


def test_a_tap_places_a_die_and_a_long_press_marks_one_that_a_slot_wants(you):
    rolled(you, 5, 2, 3, 6).click_at(you.die(0)).click_at(you.die(1), Qt.MouseButton.RightButton)
    assert (you.state.trying.slots, you.state.trying.marked) == ((None, 0, None), (1,))


def test_a_flick_rerolls_the_marked_dice(you):
    rolled(you, 5, 3, 3, 6).click_at(you.die(2))
    you.dice.next = [4]
    you.drag(2, you.die(2) + QPoint(400, 0))
    assert you.state.trying.faces == (5, 3, 4, 6)


@pytest.mark.parametrize("other", ["Bail", "Board die"])
def test_a_second_finger_does_nothing(you, other):
    rolled(you, 5, 2, 3, 6).hold(1, you.slot(0))
    point = you.find(other).geometry().center()
    you.touch("press", point, 1, [0]).touch("release", point, 1, [0]).let_go()
    assert (you.state.trying.slots, you.window.overlay) == ((1, None, None), None)


def test_a_cancelled_touch_drops_nothing_and_presses_nothing(you):
    rolled(you, 1, 2, 3, 6).hold(1, you.slot(0)).cancel()
    assert you.window.hand.held is None
    you.let_go()
    bail = you.find("Bail").geometry().center()
    you.touch("press", bail).cancel().touch("release", bail)
    assert isinstance(you.state.prompt, WorkPool)
    assert you.drag(1, you.slot(0)).state.trying.slots == (1, None, None)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Second Wind", "between attempts"),
        ("Daylight", "night falls"),
        ("Wren: 3 GNAR", "1 clip of 5: 5"),
        ("Bruised ego", "doubled"),
    ],
)
def test_a_tap_shows_a_hint_until_the_next_or_for_a_few_seconds(you, qtbot, monkeypatch, name, words):
    you.sit_down_to(at_spot().with_skater(clips=(clip(),)).with_visit(bruised=True).call("smith"))
    assert words in hint(you.click(name, QWidget))
    assert not hint(you.click_at(QPoint(640, 300)))
    monkeypatch.setattr(hints, "HINT_SECONDS", 0.2)
    assert hint(you.click(name, QWidget))
    qtbot.waitUntil(lambda: not hint(you))


def test_fingers_on_a_trackpad_neither_press_nor_let_go(you):
    trackpad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)
    window = rolled(you, 5, 2, 3, 6).window.windowHandle()
    bail = you.find("Bail")
    point = bail.geometry().center()
    QTest.mouseMove(window, point)
    QTest.touchEvent(window, trackpad, False).press(0, point).press(1, point).commit()
    assert not bail.isDown()
    QTest.touchEvent(window, trackpad, False).release(0, point).release(1, point).commit()
    you.hold(1, you.slot(0))
    QApplication.sendEvent(window, QTouchEvent(QEvent.Type.TouchCancel, trackpad))
    assert you.let_go().state.trying.slots == (1, None, None)
