"""Films for a phone: the deciding throw, and what phone apps cover."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.art.sound import RATE
from osrad_desktop.engine.osrad.board import Stomp
from osrad_desktop.engine.record import NOTE_LIMIT
from osrad_desktop.export.osrad.film.deciding_throw import deciding_throw
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.export.osrad.film.soundtrack import stereo_mix
from osrad_desktop.export.osrad.film.throw_shot import SETTLED, ThrowShot
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.ui.osrad.ending.moving_picture import paint_film
from tests.seasons import play_out
from tests.story import at_spot, clip, dwarf, two_landed

pytestmark = pytest.mark.usefixtures("qapp")
UPRIGHT = QRectF(0, 0, 1080, 1920)


@pytest.fixture(scope="module")
def weekend():
    table = bot_weekend(2, None, Random(3))
    play_out(table)
    return table.state, table.log


def throws(weekend):
    films = (Film(*weekend, seat, for_a_phone=True) for seat in (0, 1))
    return [shot for film in films for _, shot in film.cuts if isinstance(shot, ThrowShot)]


def painted(paint):
    image = QImage(108, 192, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(0.1, 0.1)
        paint(painter)
    return np.frombuffer(image.constBits(), np.uint8).reshape(192, 108, 4).astype(int)


def kinds(film):
    return [type(shot) for _, shot in film.cuts]


def test_each_clip_of_an_upright_part_opens_with_its_throw(weekend):
    clips = len(weekend[0].skaters[0].clips)
    assert clips > 1
    assert kinds(Film(*weekend, 0, for_a_phone=True))[1:-1] == [ThrowShot, TrickShot] * clips
    assert kinds(Film(*weekend, 0, 1, for_a_phone=True)) == [ThrowShot, TrickShot, TrickShot]
    assert ThrowShot not in kinds(Film(*weekend, 0)) + kinds(Film(*weekend, for_a_phone=True))


def test_the_dice_settle_as_they_were_thrown_and_then_spell_the_trick(weekend):
    for shot in throws(weekend):
        throw = shot.throw
        settled = shot.poses(SETTLED)
        for die, face in enumerate(throw.thrown.faces):
            turn = settled[die].attitude * resting(6, face).conjugated()
            assert (turn.x(), turn.y()) == pytest.approx((0, 0), abs=1e-3)
        differing = [
            die for die, face in zip(throw.slots, throw.sequence, strict=True) if throw.thrown.faces[die] != face
        ]
        assert len(differing) == (throw.landed.stomp is not Stomp.BOLTS)
        last = shot.poses(shot.seconds)
        assert sorted(throw.slots, key=lambda die: last[die].x) == list(throw.slots)


def test_the_throw_is_the_last_one_and_survives_a_caption():
    game = at_spot().call("kickflip")
    wanted = game.state.trying.sequence[0]
    game.roll(4, *[6] * (game.state.trying.pool - 1)).reroll(1).roll(wanted).land().claim(clip=True)
    throw = deciding_throw(game.events, 0, replace(game.skater.clips[0], note="At last", docked=1))
    assert (throw.thrown.dice, throw.slots, throw.waiting, throw.need) == ((1,), (1, 0), (0,), f"Needs a {wanted}")
    assert deciding_throw(game.events, 1, game.skater.clips[0]) is None


def test_a_line_shows_the_throw_of_its_last_trick_and_the_dice_are_heard():
    game = two_landed().roll_away().claim(clip=True)
    film = Film(game.state, game.events, 0, 0, for_a_phone=True)
    assert film.cuts[0].shot.throw.landed.call.trick.name == "Tre Flip"
    sound = np.abs(stereo_mix(film, music=False))
    assert sound[:, : RATE // 2].max() == 0 and sound[:, RATE : 2 * RATE].max() > 0.05


def test_a_clip_that_is_not_in_the_log_has_no_throw():
    assert ThrowShot not in kinds(Film(at_spot().with_skater(clips=(clip(),)).state, [], 0, 0, for_a_phone=True))


def test_dice_keep_clear_of_the_top_tenth_and_the_bottom_quarter(weekend):
    for shot in throws(weekend):
        for seconds in np.arange(0, shot.seconds, 0.1):
            for pose in shot.poses(seconds).values():
                assert 192 + pose.drawn_size * 0.7 < pose.y < 1440 - pose.drawn_size * 0.7


def test_a_tricks_titles_keep_clear_of_the_top_tenth_and_the_bottom_quarter():
    wordy = replace(clip(), note=("all day long " * 30)[:NOTE_LIMIT])
    state = at_spot(crew=[dwarf("W" * 40)]).with_skater(clips=(wordy,)).state
    shot = Film(state, [], 0, 0).cuts[0].shot
    for seconds in np.linspace(0, shot.seconds, 8):
        inked = painted(lambda painter, at=seconds: shot.paint_titles(painter, UPRIGHT, at))[..., 3]
        assert inked.any() and not inked[:19].any() and not inked[144:].any()


def test_an_upright_screen_is_filled_by_the_upright_film(weekend):
    film = Film(*weekend)
    shown = painted(lambda painter: paint_film(painter, UPRIGHT, film, 2))
    assert (shown == painted(lambda painter: film.paint(painter, UPRIGHT, 2))).all()
