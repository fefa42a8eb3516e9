"""The trick across the whole window, and the camera's moves between moments."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from osrad_desktop.art.osrad.show.timing import Edit
from osrad_desktop.engine.osrad.attempt import ThrowPool
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.ui.kit.motion import Motion
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.close_up import CloseUp
from tests.story import PLAIN, at_spot, in_sk8, on_the_street


@pytest.fixture
def you(arrive):
    return arrive(animated=True)


def ready_to_stomp():
    return on_the_street(PLAIN).call("kickflip").roll(2, 4, 3).lay(0, 1)


def run_out(you):
    """Play the cue to its end, without waiting for it."""
    projector = you.window.projector
    cue = projector.cue
    projector.findChild(Motion).setCurrentTime(10**6) if cue.frame else projector._run_out()
    return cue.seconds


def test_a_trick_fills_the_window_is_heard_and_is_told_only_at_its_impact(you):
    heard = []
    you.window.sounds.played.connect(lambda name, _: heard.append(name))
    you.sit_down_to(ready_to_stomp()).press("Return")
    (close_up,) = you.widgets(CloseUp)
    assert close_up.geometry() == you.window.rect()
    assert you.find("Skip").geometry().top() > 0.9 * you.window.height()
    assert not you.screen.shown.trying.landed and "roar" not in heard
    run_out(you)
    assert you.screen.shown.trying.landed
    run_out(you)
    assert {"wheels", "crowd", "pop", "tick", "stomp", "roar"} <= set(heard)


def test_a_very_large_window_shows_the_same_picture(arrive):
    def picture(size):
        you = arrive(animated=True, size=size).sit_down_to(ready_to_stomp()).press("Return")
        you.window.projector.pause(True)
        you.window.projector.cue.frame(0.7)
        small = you.widgets(CloseUp)[0].grab().toImage().scaled(64, 36, mode=Qt.TransformationMode.SmoothTransformation)
        you.window.projector.stop()
        return np.frombuffer(small.constBits(), np.uint8).astype(int)

    assert np.abs(picture((1280, 720)) - picture((3200, 1800))).mean() < 2


def test_a_press_during_a_trick_only_skips_it(you):
    you.sit_down_to(ready_to_stomp()).press("Return", "Space")
    assert not you.widgets(CloseUp) and isinstance(you.state.prompt, Linking)


def test_a_link_is_ridden_along_the_same_course_and_its_line_is_seen_to_roll_away(you):
    game = on_the_street(PLAIN).lands("kickflip").link("tre flip", on=1).roll(5, 2, 4).lay(0, 1, 2)
    shot = you.sit_down_to(game).press("Return").screen.stage.shot.directed
    assert (len(shot.run.legs), shot.edit) == (2, Edit.HANGING)
    shot = you.press("Space", "Space").screen.stage.shot.directed
    assert (len(shot.run.legs), shot.edit, shot.counts[-1].points) == (2, Edit.ROLL_AWAY, 15)


def test_a_swing_of_the_camera_swallows_no_press(you):
    pan = you.sit_down_to(at_spot()).press("Space").screen.camera.pan
    assert pan.isVisible() and isinstance(you.state.prompt, ThrowPool)
    you.press("Space")
    assert you.state.trying.faces and not pan.isVisible()


def test_with_reduced_motion_a_trick_is_one_picture_and_the_camera_cuts(you):
    you.sit_down_to(ready_to_stomp()).window.projector.movement = False
    shot = you.press("Return").screen.stage.shot
    assert shot.seconds == shot.length and not you.window.projector.cue.frame
    assert not you.screen.camera.pan.isVisible()


def test_a_hurried_window_prepares_nothing(arrive):
    camera = arrive().sit_down_to(at_spot()).press("Space").screen.camera
    assert not camera.building and not camera.pan.isVisible()


def test_a_window_that_has_built_its_set_goes_still(you):
    camera = you.sit_down_to(at_spot()).screen.camera
    assert camera.building
    you.wait_until_still().window.refresh()
    assert not camera.building


@pytest.mark.parametrize("faces", [[2, 4, 3, 3, 3], [6] * 20])
def test_a_legends_attempt_takes_three_seconds_at_most(you, faces):
    you.dice.next = list(faces)
    you.sit_down_to(in_sk8().legend_calls(2))
    seconds = 0
    stage = you.screen.stage
    assert isinstance(stage, AttemptStage)
    while you.screen.stage is stage and not (stage.verdict and not stage.shot):
        seconds += run_out(you)
    assert 1.5 < seconds <= 3
