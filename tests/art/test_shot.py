"""What the director makes of a trick: the camera, the count, the words and the sounds."""

from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.osrad.show import plates
from osrad_desktop.art.osrad.show.camera import ANGLES, camera_at, ground_of
from osrad_desktop.art.osrad.show.casting import scene_of_attempt
from osrad_desktop.art.osrad.show.scene import Friend
from osrad_desktop.art.osrad.show.shot import direct, set_building
from osrad_desktop.art.osrad.show.timing import Edit
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.run import pose_at
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.features import FEATURES
from tests.story import PLAIN, dwarf, elf, goblin, halfling, human, on_the_street, orc

pytestmark = pytest.mark.usefixtures("qapp")
WIDE = QRectF(0, 0, 1920, 1080)
UNPAINTED = QColor("#00ff00")


def first_trick():
    return on_the_street(PLAIN, crew=[human(), goblin()]).lands("kickflip")


def landed():
    game = first_trick()
    return scene_of_attempt(game.last(Landed), game.state, 0)


def linked(ending=Landed):
    game = first_trick()
    line = game.state.line
    game.link("tre flip", on=1)
    game.nail() if ending is Landed else game.miss(ones=1)
    return scene_of_attempt(game.last(ending), game.state, 0, line)


def frame(shot, seconds, width=320, height=180):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(UNPAINTED)
    with QPainter(image) as painter:
        painter.scale(1 / 6, 1 / 6)
        shot.paint(painter, QRectF(0, 0, width * 6, height * 6), seconds)
    return np.frombuffer(image.constBits(), np.uint32).reshape(height, width).copy()


def loudness(shot, name):
    return max(force for _, sound, force in shot.sounds if sound == name)


def test_on_every_feature_the_skater_is_in_the_picture_and_a_third_of_its_height():
    scene = landed()
    whim = Random(1)
    people = human(), goblin(), dwarf(), elf(), orc(), halfling()
    for feature in FEATURES:
        run = scene.run._replace(who=whim.choice(people), legs=(scene.run.legs[0]._replace(feature=feature),))
        shot = direct(scene._replace(run=run))
        heights = []
        for seconds in np.linspace(0, shot.seconds, 16):
            camera = camera_at(WIDE, run, shot.timing, shot.angle, seconds)
            scale = WIDE.height() / camera.span
            pose = pose_at(run, shot.timing.moment(seconds))
            top = Figure(run.who, pose).top
            heights.append((top - pose.y) * scale)
            assert abs(pose.x - camera.x) * scale < 700
            assert 0 < ground_of(WIDE) - (top - camera.lift) * scale < WIDE.height() - heights[-1], feature.name
        assert np.median(heights) > WIDE.height() / 3, run.who.species


def test_the_score_counts_the_dice_and_then_each_bonus_on_top_of_the_line():
    shot = direct(linked())
    shown = [count for count in shot.counts if count.at >= 0]
    assert list(dict.fromkeys(count.points for count in shown)) == [7, 8, 9, 10, 12, 15]
    assert all((count.at > shot.timing.impact) == bool(count.bonuses) for count in shown)
    assert shown[-1].parts == (6, 9) and shown[-1].bonuses == ("+1 fresh", "+2 line", "+3 clean")
    assert shown[-1].at < shot.seconds - 0.5


def test_a_bailed_link_loses_the_line_only_at_its_impact():
    shot = direct(linked(Bailed))
    assert [count.at for count in shot.counts if count.lost] == [shot.timing.impact]
    assert shot.counts[-2].points >= 6 and shot.counts[-1].points == 0
    assert [name for _, name, _ in shot.sounds if name in ("groan", "roar")] == ["groan"]


def test_a_long_shot_is_slower_and_louder_than_a_safe_one():
    safe, long = (direct(landed()._replace(chance=chance)) for chance in (0.9, 0.15))
    assert long.timing.impact - long.timing.pop > 2 * (safe.timing.impact - safe.timing.pop)
    assert loudness(long, "roar") > 2 * loudness(safe, "roar")


def test_the_crowd_swells_with_the_line():
    assert loudness(direct(linked()), "crowd") > loudness(direct(landed()), "crowd")


def test_a_link_and_a_rolling_away_take_up_where_the_landing_was_left():
    def place(shot, seconds):
        return pose_at(shot.run, shot.timing.moment(seconds))[:2]

    before = direct(landed(), Edit.HANGING)
    left = place(before, before.seconds)
    assert place(direct(linked()), 0) == pytest.approx(left, abs=40)
    away = direct(landed(), Edit.ROLL_AWAY)
    assert place(away, 0) == pytest.approx(left) and place(away, away.seconds)[0] > left[0] + 30


def test_the_narrator_waits_for_the_impact_and_gives_way_to_the_player():
    scene = landed()
    plain, told, other = (direct(scene._replace(told=words)) for words in ("", "Wren floats.", "Wren soars."))
    before, after = told.timing.impact - 0.05, told.timing.impact + 0.6
    assert (frame(told, before) == frame(plain, before)).all()
    assert (frame(told, after) != frame(other, after)).any()
    said, also = (direct(scene._replace(said=("Eyes shut",), told=words)) for words in ("Wren floats.", "Wren soars."))
    assert (frame(said, before) != frame(plain, before)).any()
    assert (frame(said, after) == frame(also, after)).all()


@pytest.mark.parametrize("size", [(320, 180), (180, 320), (312, 56), (172, 184)])
def test_a_shot_fills_a_screen_of_any_shape(size):
    shot = direct(linked(Bailed), Edit.WHOLE)
    for seconds in np.linspace(0, shot.seconds, 6):
        assert not (frame(shot, seconds, *size) == UNPAINTED.rgb()).any()


def test_scenery_that_was_built_ahead_is_not_painted_again():
    shot = direct(landed())
    plates.forget()
    for job in set_building(shot.location, Friend(shot.run.who, shot.run.colour), shot.scene.crew, 320, 180):
        job()
    built = plates.kept_bytes()
    frame(shot, shot.peak)
    assert built < plates.kept_bytes() < built * 1.1


def test_a_sweep_keeps_the_scenery_of_the_shot_that_is_showing_and_no_other():
    before, now = (direct(linked(Bailed), Edit.FILM, angle) for angle in ANGLES[1:3])
    plates.forget()
    frame(now, 0)
    alone = plates.kept_bytes()
    frame(before, 0)
    assert not plates.sweep()
    frame(now, 0)
    assert plates.sweep()
    assert plates.kept_bytes() == alone
