from itertools import pairwise

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.osrad.city.street import Street, paint_feature, paint_foreground, paint_street, plots
from osrad_desktop.engine.osrad.features import FEATURES, Condition

pytestmark = pytest.mark.usefixtures("qapp")
PLOT = QRectF(0, 0, 264, 160)
CARD = QRectF(0, 0, 580, 230)
each_feature = pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)


def picture(paint, rect, *what):
    image = QImage(int(rect.right() + rect.left()), int(rect.bottom() + rect.top()), QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, rect, *what)
    return image


def pixels(image):
    return bytes(image.constBits())


def test_every_feature_has_a_drawing_of_its_own():
    assert len({pixels(picture(paint_feature, PLOT, feature)) for feature in FEATURES}) == len(FEATURES)


@each_feature
def test_each_condition_shows_in_its_own_way(feature):
    conditions = [None, *Condition]
    streets = (Street(0, 0, ((feature, each),)) for each in conditions)
    assert len({pixels(picture(paint_foreground, PLOT, street)) for street in streets}) == len(conditions)


def test_a_street_fills_its_rect_and_no_more():
    street = Street(3, 6, tuple((feature, Condition.GUARD_PATROL) for feature in FEATURES[-7:]), lanterns=True)
    image = picture(paint_street, CARD.translated(20, 20), street)
    alphas = pixels(image)[3::4]
    assert set(pixels(image.copy(QRect(20, 20, 580, 230)))[3::4]) == {255}
    assert len(alphas) - alphas.count(0) == 580 * 230


def test_the_street_darkens_from_the_golden_hour_to_night():
    greys = (
        picture(paint_street, CARD, Street(1, daylight)).convertToFormat(QImage.Format.Format_Grayscale8)
        for daylight in range(3, 7)
    )
    assert all(earlier > later for earlier, later in pairwise(sum(pixels(grey)) for grey in greys))


def test_a_seed_keeps_its_skyline_and_shares_it_with_no_other():
    skylines = [pixels(picture(paint_street, CARD, Street(seed, 4))) for seed in (*range(15), 0)]
    assert skylines[0] == skylines[-1]
    assert len(set(skylines)) == 15


def test_lanterns_show_when_they_are_lit():
    assert picture(paint_street, CARD, Street(1, 6, lanterns=True)) != picture(paint_street, CARD, Street(1, 6))


def test_plots_share_the_street_equally():
    assert plots(QRectF(10, 5, 300, 80), 2) == [QRectF(10, 5, 150, 80), QRectF(160, 5, 150, 80)]
    assert plots(CARD, 0) == []
