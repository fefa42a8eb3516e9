from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art import stamps
from osrad_desktop.art.osrad.city import street
from osrad_desktop.art.osrad.city.guard_badge import paint_guard
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_foreground
from osrad_desktop.art.theme import DANGER, TEAL
from osrad_desktop.engine.osrad.features import FEATURES, Condition

pytestmark = pytest.mark.usefixtures("qapp")
STRIP = QRectF(0, 0, 1920, 255)


def spot(count, **more):
    return Street(3, 2, tuple((feature, None) for feature in FEATURES[:count]), **more)


def picture(paint, rect, *what, ratio=1, scale=1):
    image = QImage((rect.size() * ratio * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint(painter, rect, *what)
    return image


def alphas(image):
    return bytes(image.constBits())[3::4]


def colours(image):
    return memoryview(bytes(image.constBits())).cast("I")


@pytest.mark.parametrize("count", [1, 4, 7])
@pytest.mark.parametrize("track", ["crowd", "kickout"])
def test_each_tick_of_a_track_puts_more_people_in_the_street(track, count):
    covered = [alphas(picture(paint_foreground, STRIP, spot(count, **{track: tick}))).count(255) for tick in range(7)]
    assert all(later > earlier + 300 for earlier, later in pairwise(covered))


def test_the_guards_come_nearer_with_each_tick():
    def nearest(kickout):
        image = picture(paint_foreground, STRIP, spot(1, kickout=kickout))
        return alphas(image.copy(QRect(1100, 215, 820, 1))).index(255)

    assert all(later < earlier for earlier, later in pairwise(map(nearest, range(1, 7))))


def test_nobody_stands_in_front_of_a_feature():
    alone = colours(picture(paint_foreground, STRIP, spot(7)))
    mobbed = colours(picture(paint_foreground, STRIP, spot(7, crowd=6, kickout=6)))
    solid = [at for at, colour in enumerate(alone) if colour >> 24 == 255]
    assert len(solid) > 30_000
    assert all(alone[at] == mobbed[at] for at in solid)


def test_the_backdrop_depends_only_on_the_seed_and_the_hour():
    busy = spot(3, lanterns=True, crowd=6, kickout=6)
    assert picture(paint_backdrop, STRIP, busy) == picture(paint_backdrop, STRIP, Street(3, 2))


def test_the_hour_and_the_lanterns_light_a_feature():
    streets = [spot(1)._replace(daylight=hour) for hour in range(7)] + [spot(1, lanterns=True)._replace(daylight=6)]
    seen = [picture(paint_foreground, STRIP, each).pixelColor(960, 240) for each in streets]
    assert {colour.alpha() for colour in seen} == {255}
    assert len({colour.rgb() for colour in seen}) == 8
    assert seen[6].lightness() < seen[2].lightness()
    assert seen[6].red() < seen[7].red()


def test_moving_features_about_draws_none_of_them_again(monkeypatch):
    drawn = []
    monkeypatch.setattr(street, "_draw", lambda _, feature, __: drawn.append(feature))
    seven = spot(7)
    for features in (seven.features, seven.features[::-1], seven.features[2:]):
        picture(paint_foreground, STRIP, seven._replace(features=features))
    assert drawn == list(FEATURES[:7])


def test_the_pictures_that_are_kept_do_not_pile_up():
    for feature in FEATURES:
        picture(paint_foreground, QRectF(0, 0, 264, 160), Street(0, 0, ((feature, Condition.WET),)), scale=2)
    assert 0 < stamps.kept_bytes() <= 12_000_000


def test_a_picture_too_big_to_keep_leaves_the_others():
    drawn = []

    def draw(_, size):
        drawn.append(size)

    for size in (10, 1100, 10):
        picture(stamps.stamp, QRectF(0, 0, size, size), None, draw, size)
    assert drawn == [10, 1100]


def test_a_dense_screen_gets_all_its_pixels():
    dense, large = (picture(paint_foreground, STRIP, spot(2), **how) for how in ({"ratio": 2}, {"scale": 2}))
    assert colours(dense) == colours(large)


def test_the_guard_wears_the_colour_of_the_badge():
    red, teal = (picture(paint_guard, QRectF(0, 0, 128, 128), colour) for colour in (DANGER, TEAL))
    rim, face = QPointF(8, 70).toPoint(), QPointF(50, 70).toPoint()
    assert (red.pixelColor(rim), teal.pixelColor(rim)) == (DANGER, TEAL)
    assert red.pixelColor(face) == teal.pixelColor(face)
