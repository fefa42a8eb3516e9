import math
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QVector3D

from osrad_desktop.art.dice.die import FINISHES, Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import KINDS, resting, solid
from osrad_desktop.art.dice.spacing import parted
from osrad_desktop.art.dice.tumble import RATE, SECONDS, Toss, tumble

SIZE = 88
TRAYS = (QRectF(32, 712, 1428, 196), QRectF(32, 100, 274, 670))


def picture(attitude, sides, finish=FINISHES["Bone"]):
    image = QImage(96, 96, QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_die(painter, Pose(48, 48, 60, attitude), sides, finish)
    return image


def on_top(attitude, sides):
    """The number that points most nearly up, and how nearly: read from the solid, and not from `resting`."""
    ups = solid(sides).corners if sides == 4 else [facet.normal for facet in solid(sides).facets]
    heights = [attitude.rotatedVector(QVector3D(*up).normalized()).z() for up in ups]
    return heights.index(max(heights)) + 1, max(heights)


def any_throw(whim, sides):
    tray = whim.choice(TRAYS)
    hand = QPointF(whim.uniform(0, 1920), whim.uniform(0, 1080))
    speed = whim.choice((0, 1, 300, 3000, 10**6))
    flick = whim.choice((None, QPointF(whim.uniform(-1, 1), whim.uniform(-1, 1)) * speed))
    tosses = [
        Toss(Pose(hand.x(), hand.y(), SIZE, resting(sides, 1), whim.choice((0, 0.7))), sides, whim.randint(1, sides))
        for _ in range(whim.choice((1, 1, 2, 3, 5, 8)))
    ]
    return tray, tosses, tumble(tray, tosses, SIZE, flick, whim)


@pytest.mark.parametrize(
    ("sides", "corners", "edges"), [(4, 4, 3), (6, 8, 4), (8, 6, 3), (10, 12, 4), (12, 20, 5), (20, 12, 3)]
)
def test_each_die_is_its_real_solid(sides, corners, edges):
    shape = solid(sides)
    assert (len(shape.corners), [len(facet.corners) for facet in shape.facets]) == (corners, [edges] * sides)
    for facet, opposite in zip(shape.facets, reversed(shape.facets), strict=True):
        assert sides == 4 or math.dist(facet.normal, [-part for part in opposite.normal]) < 1e-4


@pytest.mark.parametrize("sides", KINDS)
def test_a_thousand_throws_end_on_the_saved_face_flat_apart_and_inside_the_tray(qapp, sides):
    whim = Random(sides)
    for _ in range(1000):
        tray, tosses, thrown = any_throw(whim, sides)
        assert {len(path) for path in thrown.moves} == {SECONDS * RATE + 1}
        ends = thrown.at(1)
        for toss, end in zip(tosses, ends, strict=True):
            assert on_top(end.attitude, sides) == (toss.face, pytest.approx(1, abs=1e-5))
            assert end.lift == 0
            assert tray.adjusted(58, 58, -58, -58).contains(end.x, end.y)
        assert all(math.dist(a[:2], b[:2]) > 1.3 * SIZE for a, b in combinations(ends, 2))


@pytest.mark.parametrize("sides", KINDS)
def test_the_face_painted_on_top_is_the_one_saved(qapp, sides):
    """Each landed die, turned square again, is pixel for pixel nearest to the picture of its own face."""

    @cache
    def grey(face):
        return shades(picture(resting(sides, face), sides))

    def shades(image):
        return bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())[::3]

    whim = Random(sides)
    for _ in range(12):
        _, tosses, thrown = any_throw(whim, sides)
        unturn = type(resting(6, 1)).fromAxisAndAngle(0, 0, 1, -thrown.turns[0])
        seen = shades(picture(unturn * thrown.at(1)[0].attitude, sides))
        misfit = {face: sum(abs(a - b) for a, b in zip(seen, grey(face), strict=True)) for face in range(1, sides + 1)}
        assert min(misfit, key=misfit.get) == tosses[0].face


@pytest.mark.parametrize("face", range(1, 7))
def test_a_d6_shows_that_many_pips(qapp, face):
    image = picture(resting(6, face), 6, Finish("#ffffff", "#ff0000"))
    places = [(48 + across * 14, 43 + down * 14) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    assert sum(image.pixelColor(*place).name() == "#ff0000" for place in places) == face


def test_dice_scatter_over_a_big_tray_and_never_pass_through_each_other(qapp):
    whim, tray, block = Random(5), QRectF(32, 534, 1396, 438), QRectF(52, 772, 520, 192)
    depths = []
    for _ in range(100):
        starts = parted([(whim.uniform(500, 900), whim.uniform(300, 900)) for _ in range(whim.randint(3, 8))], 112)
        tosses = [Toss(Pose(*start, 112, resting(6, 1)), 6, 3) for start in starts]
        flick = whim.choice((None, QPointF(whim.uniform(-4000, 4000), whim.uniform(-4000, 4000))))
        thrown = tumble(tray, tosses, 112, flick, whim, [block])
        for poses in zip(*thrown.moves, strict=True):
            assert all(math.dist(a[:2], b[:2]) > 1.25 * 112 for a, b in combinations(poses, 2))
        ends = thrown.at(1)
        assert not any(block.adjusted(-45, -45, 45, 45).contains(end.x, end.y) for end in ends)
        depths.append(max(end.y for end in ends) - min(end.y for end in ends))
    assert sum(depths) / len(depths) > 150


def test_direction_and_strength_shape_a_throw(qapp):
    def flight(flick):
        toss = Toss(Pose(740, 810, SIZE, resting(6, 1)), 6, 3)
        return tumble(TRAYS[0], [toss], SIZE, QPointF(flick, 0), Random(1)).at(0.15)[0].x - 740

    assert flight(-2500) < flight(-900) < 0 < flight(900) < flight(2500)


def test_dice_move_smoothly_and_hit_each_other_the_walls_and_the_felt(qapp):
    whim, struck = Random(2), Counter()
    for _ in range(40):
        tosses = [Toss(Pose(140 + 120 * die, 810, SIZE, resting(6, 1)), 6, 2) for die in range(7)]
        thrown = tumble(TRAYS[0], tosses, SIZE, None, whim)
        struck.update(impact.against for impact in thrown.impacts)
        assert all(math.dist(a[:2], b[:2]) < SIZE * 0.6 for path in thrown.moves for a, b in pairwise(path))
    assert set(struck) == {"die", "wall", "felt"}


def test_a_die_that_is_not_thrown_keeps_its_face(qapp):
    still, moving = Pose(700, 810, SIZE, resting(6, 5, 10)), Pose(300, 810, SIZE, resting(6, 1))
    thrown = tumble(TRAYS[0], [Toss(still, 6, None, 10), Toss(moving, 6, 2)], SIZE, QPointF(2500, 0), Random(3))
    assert {on_top(pose.attitude, 6)[0] for pose in thrown.moves[0]} == {5}


def test_each_finish_looks_different(qapp):
    assert len({bytes(picture(resting(6, 5), 6, finish).constBits()) for finish in FINISHES.values()}) == len(FINISHES)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_d6_lying_square_has_all_four_corners(qapp, face):
    image = picture(resting(6, face), 6, Finish("#ffffff", "#ffffff"))
    lit = [[image.pixelColor(x, y).value() > 40 for x in range(96)] for y in range(96)]
    assert sum(left != right for row in lit for left, right in zip(row, reversed(row), strict=True)) < 12
