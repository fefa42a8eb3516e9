from itertools import combinations, pairwise, product
from math import cos, dist, isfinite, radians, sin
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion, QTransform

from osrad_desktop.art.osrad.tricks.run import (
    Leg,
    Run,
    RunEnding,
    die_times,
    leg_times,
    paint_run,
    paint_standing,
    pose_at,
    run_bounds,
    run_seconds,
    run_sounds,
)
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Trick
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Stance, Style

pytestmark = pytest.mark.usefixtures("qapp")

RAIL = next(feature for feature in FEATURES if feature.name == "Straight Iron Rail")
PIPE = next(feature for feature in FEATURES if feature.name == "Shipyard Half Pipe")
FLIP = FLIPS[1]
GRIND = GRINDS[0]
PINK = "#ff4f8b"
STAGE = QTransform(1, 0, 0, -1, 560, 480)


def skater(species=Species.HUMAN, style=Style.PATCHED, stance=Stance.REGULAR):
    return Profile("Snik", species, 2, 2, 3, stance, style)


def run_of(*parts, flip=(), grind=(), approach=Approach.NORMAL, ending=RunEnding.LANDED):
    """The trick's name is always the same: only its dice change."""
    moves = Book(flips=(flip,) * 20, grinds=(grind,) * 20).moves(Trick(parts, approach))
    return Run(skater(), PINK, (Leg(Trick(parts, approach), moves, RAIL),), ending)


def edited(feature, ending):
    dice = Random(f"{feature.name} {ending}")
    flip, grind = (tuple(dice.choices(range(1, 7), k=dice.randint(0, 4))) for _ in range(2))
    parts = dice.choice([(FLIP,), (GRIND,), (FLIP, GRIND), (GRIND, FLIP)])
    who = skater(dice.choice(list(Species)), dice.choice(list(Style)), dice.choice(list(Stance)))
    run = run_of(*parts, flip=flip, grind=grind, approach=dice.choice(list(Approach)), ending=ending)
    return run._replace(
        who=Legend(dice.randint(1, 8)) if dice.random() < 0.25 else who, legs=(run.legs[0]._replace(feature=feature),)
    )


def times(run, a_second=120):
    return [tick / a_second for tick in range(int(run_seconds(run) * a_second) + 1)]


def last_pose(run):
    return pose_at(run, run_seconds(run))


def picture(paint, frame, width, height):
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setTransform(frame)
        paint(painter)
    return image


def touched(run, time):
    image = picture(lambda painter: paint_run(painter, run, time), STAGE, 1520, 540)
    return STAGE.inverted()[0].mapRect(QRectF(QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()))


def standing(who):
    image = picture(lambda painter: paint_standing(painter, who, PINK), QTransform(1, 0, 0, -1, 60, 150), 150, 160)
    return bytes(image.constBits())


def test_a_trick_looks_the_same_whatever_dice_its_book_gives_it():
    short = run_of(FLIP, GRIND, flip=(2,), grind=(6,))
    long = run_of(FLIP, GRIND, flip=(5, 3, 1, 4), grind=())
    assert [pose_at(short, time) for time in times(short, 20)] == [pose_at(long, time) for time in times(long, 20)]


def test_dice_light_while_their_part_of_the_trick_happens():
    run = run_of(FLIP, GRIND, flip=(2, 3), grind=(6, 5), approach=Approach.SWITCH)
    ((switch, *flip, first, second, stomp),) = die_times(run)
    (leg,) = leg_times(run)
    (locked,) = (time for time, name in run_sounds(run) if name == "grind")
    assert switch < leg.pop < flip[0] < flip[1] < locked == first < second < stomp
    assert stomp == pytest.approx(leg.impact, abs=0.15)


@pytest.mark.parametrize("approach", [Approach.SWITCH, Approach.FAKIE])
@pytest.mark.parametrize("feature", [RAIL, PIPE], ids=lambda feature: feature.name)
def test_a_line_that_fails_lights_only_the_dice_before_the_missing_one(feature, approach):
    (first,) = run_of(FLIP, flip=(2,), approach=approach).legs
    run = run_of(FLIP, GRIND, flip=(2,), grind=(6, 5), approach=approach, ending=RunEnding.SLAM)
    last = run.legs[0]._replace(feature=feature)
    for missing in range(len(last.moves)):
        failed = run._replace(legs=(first, last), missing=missing)
        assert [len(dice) for dice in die_times(failed)] == [len(first.moves), missing]
        start, pop, impact, end = leg_times(failed)[1]
        assert start < pop < impact < end == run_seconds(failed)


def test_switch_and_fakie_roll_in_so():
    poses = [pose_at(run_of(FLIP, approach=approach), 0) for approach in Approach]
    assert [(pose.turn, pose.fakie) for pose in poses] == [(0, 0), (180, 0), (180, 1)]


@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)
def test_each_die_gets_its_moment_in_order(feature):
    run = edited(feature, RunEnding.LANDED)
    (lit,) = die_times(run)
    assert len(lit) == len(run.legs[0].moves)
    assert min(later - earlier for earlier, later in pairwise((*lit, run_seconds(run)))) >= 0.1


@pytest.mark.parametrize("ending", RunEnding)
@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)
def test_any_edited_trick_is_smooth_and_inside_its_bounds(feature, ending):
    run = edited(feature, ending)
    poses = [pose_at(run, time) for time in times(run, 120)]
    assert run_seconds(run) <= 4.6
    assert all(isfinite(value) for pose in poses for value in pose)
    for before, after in pairwise(poses):
        assert dist(before[:2], after[:2]) < 16
        assert dist(before[2:4], after[2:4]) < 16
        assert max(abs(a - b) for a, b in zip(before[4:], after[4:], strict=True)) < 30
    for time in (*times(run, 1)[1:], run_seconds(run)):
        assert run_bounds(run, time).contains(touched(run, time))


def test_a_landed_board_ends_on_its_wheels_and_pointing_ahead():
    for feature in FEATURES:
        pose = last_pose(edited(feature, RunEnding.LANDED))
        assert (cos(radians(pose.roll)), sin(radians(pose.yaw))) == pytest.approx((1, 0), abs=1e-6)


def test_only_a_landing_keeps_the_board_and_only_a_slam_thuds():
    runs = [run_of(FLIP, flip=(2,), ending=ending) for ending in RunEnding]
    assert [last_pose(run)[:2] == last_pose(run)[2:4] for run in runs] == [True, False, False]
    landed, bailed, slammed = ([name for _, name in run_sounds(run)] for run in runs)
    assert landed == ["wheels", "pop", "stomp", "wheels"]
    assert "slam" not in bailed
    assert "slam" in slammed
    assert [len(die_times(run)[0]) for run in runs] == [2, 1, 1]


def test_species_differ_in_silhouette():
    shapes = [{at for at, alpha in enumerate(standing(skater(species))[3::4]) if alpha} for species in Species]
    for one, other in combinations(shapes, 2):
        assert len(one ^ other) > 0.15 * len(one | other)


def test_every_style_stance_and_legend_looks_different():
    crew = [skater(style=style, stance=stance) for style, stance in product(Style, Stance)]
    crew += [Legend(number) for number in range(1, 9)]
    assert len(set(map(standing, crew))) == 20
