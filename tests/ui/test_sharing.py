"""The hand-over, what a screen reader is told, and what can be seen without colour."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, SEATS, TEAL
from osrad_desktop.engine.osrad.attempt import ThrowPool
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.ui.app import shell
from osrad_desktop.ui.osrad.turn import hand_over
from tests.story import at_spot, pair


@pytest.fixture
def heard(monkeypatch):
    said = []

    class Listener:
        @staticmethod
        def updateAccessibility(event):
            said.append(event.message())
            QAccessible.updateAccessibility(event)

    monkeypatch.setattr(shell, "QAccessible", Listener)
    return said


def passed_on(you):
    you.sit_down_to(at_spot(crew=pair()).ready()).press("P")
    while you.window.projector.cue:
        you.press("Space")
    assert you.state.prompt == Calling(1)
    return you


def test_the_turn_is_handed_over_and_the_key_that_skips_it_still_counts(arrive):
    you = passed_on(arrive(animated=True))
    banner = f"{you.state.name_of(1)}, you are up"
    assert you.sees(banner)
    assert not you.press("2").sees(banner)
    assert you.screen.stage.choice.picked == 1
    assert isinstance(you.press("Space").state.prompt, ThrowPool)


def test_the_banner_goes_by_itself_and_leaves_no_timer(arrive, qtbot, monkeypatch):
    monkeypatch.setattr(hand_over, "SECONDS", 0.5)
    you = passed_on(arrive(animated=True))
    (banner,) = you.widgets(hand_over.HandOverBanner)
    assert banner.arrived < 1
    qtbot.waitUntil(lambda: not you.sees("you are up"))
    assert not any(timer.isActive() for timer in banner.findChildren(QTimer))
    assert not you.press("F1", "Escape").sees("you are up")


def test_with_reduced_motion_it_does_not_slide(arrive):
    you = arrive(animated=True).press("S").click("Reduced motion").press("Escape")
    assert [banner.arrived for banner in passed_on(you).widgets(hand_over.HandOverBanner)] == [1]


def test_a_crew_of_one_has_no_hand_over(arrive):
    assert not arrive(animated=True).sit_down_to(at_spot().ready()).sees("you are up")


def test_a_roll_is_announced_only_once_it_has_settled(arrive, heard):
    you = arrive(animated=True).sit_down_to(at_spot().call("smith"))
    you.dice.next = [2, 6, 6, 3]
    assert you.press("Space").window.projector.cue
    assert not heard
    assert not you.sees("showing")
    you.wait_until_still()
    assert "2 6 6 3" in heard[0]


def test_dice_say_what_they_show_and_where_they_lie(you):
    you.sit_down_to(at_spot().call("smith").roll(5, 6, 3, 6)).click_at(you.die(0)).click_at(you.die(2))
    names = [QAccessible.queryAccessibleInterface(die).text(QAccessible.Text.Name) for die in you.window.hand.handles]
    assert names[:3] == [
        "Board die showing 5, in slot 2",
        "Die showing 6, in the tray",
        "Die showing 3, in the tray, marked for a Reroll",
    ]


def test_features_and_cards_say_what_they_are_worth(you):
    choice = you.sit_down_to(at_spot().ready()).screen.stage.choice
    area, trick = you.state.spot.areas[0], choice.tricks[0]
    assert you.sees(", ".join((area.feature.name, *area.feature.tags, area.condition.full_name)))
    bet = choice.bookmaker.bet(choice.call_of(trick))
    says = you.find(f"{trick.name}:").accessibleName()
    assert f"{bet.points} points" in says
    assert f"{bet.odds.land:.0%} to land" in says


def luminance(colour):
    parts = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3]]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def test_text_colours_stand_out_from_their_grounds():
    pairs = [(ink, ground) for ink in (BONE, DIM, DANGER, controls.DISABLED, *SEATS) for ground in (INK, PANEL)]
    for ink, ground in [*pairs, (BONE, LINE), (DIM, LINE), (TEAL, LINE)]:
        assert (luminance(ink) + 0.05) / (luminance(ground) + 0.05) >= 4.5, (ink.name(), ground.name())


@pytest.mark.parametrize("paint", [controls.tab, controls.toggle_chip, controls.card])
def test_open_chosen_and_closed_differ_in_grey_without_their_words(qtbot, paint):
    def grey(look):
        image = QImage(200, 60, QImage.Format.Format_RGB32)
        image.fill(QColor(INK))
        with QPainter(image) as painter:
            paint(painter, QRectF(0, 0, 200, 60), look)
        image.convertTo(QImage.Format.Format_Grayscale8)
        return bytes(image.constBits())

    looks = controls.Look(""), controls.Look("", chosen=True), controls.Look("", enabled=False)
    for one, other in combinations(map(grey, looks), 2):
        assert sum(abs(a - b) > 24 for a, b in zip(one, other, strict=True)) > 200
