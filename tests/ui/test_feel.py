"""Throwing, holding, hearing and watching."""

import math
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from osrad_desktop.art.dice.die import FINISHES
from osrad_desktop.art.osrad.tricks.run import RunEnding
from tests.person import LEFT, NO_KEY, busy_during
from tests.story import at_spot, new_game


@pytest.fixture
def you(arrive):
    return arrive(animated=True)


def listen(you):
    heard = []
    you.window.sounds.played.connect(lambda name, force: heard.append((name, force)))
    return heard


def flick(you, die, by):
    start = you.die(die)
    you.hold(die, start + QPoint(0, -2))
    for step in range(1, 5):
        you.at = start + by * (step / 4)
        QTest.mouseMove(you.window.windowHandle(), you.at)
    return you.let_go()


def test_the_whole_pool_comes_up_in_the_hand_rattles_and_is_thrown(you):
    heard = listen(you)
    you.sit_down_to(at_spot().call("smith")).hold(0, you.die(0) + QPoint(200, 0))
    for across in (60, -60, 60, -60):
        you.point_at(you.at + QPoint(across, 0))
        QTest.qWait(30)
    assert all(die.loose and die.pose.lift > 0 for die in you.mat.dice)
    assert {name for name, _ in heard} == {"rattle"}
    you.dice.next = [6, 1, 3, 2]
    you.let_go().wait_until_still()
    assert [die.rest.face for die in you.mat.dice] == [6, 1, 3, 2]
    assert len({force for name, force in heard if name == "thud"}) > 3


def test_flicking_a_marked_die_rerolls_only_the_marked_dice(you):
    you.sit_down_to(at_spot().call("smith").roll(3, 3, 6, 6)).press("1", "3").wait_until_still()
    you.dice.next = [2, 5]
    flick(you, 0, QPoint(300, 0)).wait_until_still()
    assert you.state.trying.faces == (2, 3, 5, 6)


@pytest.mark.parametrize(("die", "by"), [(0, QPoint(20, -160)), (0, QPoint(200, -130))])
def test_a_drag_toward_the_board_is_never_a_throw(you, die, by):
    you.sit_down_to(at_spot().call("smith").roll(3, 3, 6, 6)).press("1").wait_until_still()
    assert flick(you, die, by).state.trying.rerolls == 2


def test_any_die_can_be_thrown_and_takes_along_those_that_it_is_dragged_over(you):
    you.sit_down_to(at_spot().call("smith").roll(3, 3, 6, 6)).hold(3, you.die(2) + QPoint(0, 30))
    QTest.qWait(150)
    you.point_at(you.die(2))
    assert you.mat.dice[2].loose
    you.dice.next = [2, 5]
    for step in range(1, 5):
        QTest.mouseMove(you.window.windowHandle(), you.at + QPoint(80 * step, 0))
    assert you.let_go().state.trying.faces == (3, 3, 2, 5)


def test_dice_in_the_hand_keep_out_of_each_other(you):
    whim = Random(4)
    you.sit_down_to(at_spot().call("kickflip to smith")).hold(0, QPoint(500, 500))
    for _ in range(60):
        you.point_at(QPoint(whim.randrange(1280), whim.randrange(720)))
        assert all(math.dist(a.pose[:2], b.pose[:2]) > 1.25 * a.pose.size for a, b in combinations(you.mat.dice, 2))
    you.press("Escape").let_go()


def test_a_held_die_lifts_tilts_and_is_pulled_into_a_slot(you):
    you.sit_down_to(at_spot().call("smith").roll(2, 3, 6, 6)).hold(0, QPoint(800, 540))
    die = you.mat.dice[0]
    assert die.pose.lift > 0
    assert die.pose.attitude != die.home.attitude
    assert (you.die(0) - you.at).manhattanLength() <= 2
    you.point_at(near := you.slot(0) + QPoint(-30, 20))
    assert (you.die(0) - you.slot(0)).manhattanLength() < (near - you.slot(0)).manhattanLength() - 8
    you.let_go()


def test_neighbours_make_room_before_the_die_is_dropped(you):
    you.sit_down_to(at_spot().call("smith").roll(2, 5, 4, 6).lay(0, 1, 2)).hold(2, you.slot(0))
    assert [you.pixel(QPointF(*die.rest.at)).x() for die in you.mat.dice[:2]] == [you.slot(1).x(), you.slot(2).x()]
    you.let_go()


def test_nothing_shows_the_result_until_the_dice_have_settled(you):
    def on_show():
        return sorted((widget.accessibleName(), repr(getattr(widget, "data", ""))) for widget in you.widgets())

    seen = []
    for faces in ([2, 5, 4, 4], [1, 1, 1, 1]):
        you.dice.next = list(faces)
        you.sit_down_to(at_spot().call("smith")).press("Space")
        you.window.projector.pause(True)
        you.window.projector.cue.frame(0.95)
        seen.append(on_show())
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("face", "ending"), [(3, RunEnding.BAIL), (1, RunEnding.SLAM)])
def test_bails_and_slams_are_acted_out(you, face, ending):
    you.sit_down_to(at_spot().call("smith").roll(face, 3, 3, 3)).press("B")
    assert you.screen.stage.shot.directed.run.ending is ending


def test_a_settled_window_neither_repaints_nor_ticks(you):
    you.sit_down_to(new_game()).press("Space").wait_until_still().drag(0, you.cell((2, 2))).wait_until_still()
    QTest.qWait(400)
    assert busy_during(700) == []


def test_settings_take_effect_and_are_kept(you):
    you.sit_down_to(at_spot().call("smith")).press("Escape", "S")
    you.click("Jade").click("Reduced motion").click("Volume 30%").press("Escape", "Ctrl+M").restart()
    heard = listen(you)
    you.press("Space")
    assert you.mat.settled
    assert you.mat.dice[1].rest.finish == FINISHES["Jade"]
    assert (you.window.sounds.volume, heard) == (0.3, [])


def test_a_quick_flick_takes_along_a_die_that_it_leaps_over(you):
    you.sit_down_to(at_spot().call("smith").roll(3, 3, 6, 6)).wait_until_still()
    first, second = sorted(range(4), key=lambda die: you.die(die).x())[:2]
    start = you.die(first)
    way = you.die(second) - start
    QTest.mousePress(you.window.windowHandle(), LEFT, NO_KEY, start)
    for share in (0.2, 1.45):
        QTest.mouseMove(you.window.windowHandle(), start + way * share)
    assert [index for index, die in enumerate(you.mat.dice) if die.loose] == sorted((first, second))
