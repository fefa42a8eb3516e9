from itertools import combinations, groupby, pairwise, product
from math import cos, dist, isfinite, radians, sin
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion, QTransform

from osrad_desktop.art.osrad.city.course import ride_of
from osrad_desktop.art.osrad.tricks.run import (
    Leg,
    Run,
    RunEnding,
    move_at,
    paint_run,
    paint_standing,
    pose_at,
    run_bounds,
    run_seconds,
    run_sounds,
)
from osrad_desktop.art.osrad.tricks.skateboard import Skateboard
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Trick
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Stance, Style

pytestmark = pytest.mark.usefixtures("qapp")

RAIL = next(feature for feature in FEATURES if feature.name == "Straight Iron Rail")
FLIP, GRIND = FLIPS[1], GRINDS[0]
PINK = "#ff4f8b"
STAGE = QTransform(1, 0, 0, -1, 760, 340)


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


def during(run, die):
    return [pose_at(run, time) for time in times(run) if move_at(run, time) == die]


def halfway(run, die):
    poses = during(run, die)
    return poses[len(poses) // 2]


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
    image = picture(lambda painter: paint_run(painter, run, time), STAGE, 1520, 420)
    return STAGE.inverted()[0].mapRect(QRectF(QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()))


def standing(who):
    image = picture(lambda painter: paint_standing(painter, who, PINK), QTransform(1, 0, 0, -1, 60, 150), 150, 160)
    return bytes(image.constBits())


def test_a_2_and_a_6_flip_the_board_right_over_in_opposite_directions():
    kick, heel = run_of(FLIP, flip=(2,)), run_of(FLIP, flip=(6,))
    assert (last_pose(kick).roll, last_pose(heel).roll) == (360, -360)
    assert not Skateboard(halfway(kick, 0)).grip_showing
    assert Skateboard(last_pose(kick)).grip_showing


def test_a_3_turns_the_board_half_way_round_and_a_5_all_the_way():
    small, big = last_pose(run_of(FLIP, flip=(3,))), last_pose(run_of(FLIP, flip=(5,)))
    assert (small.yaw, big.yaw, small.roll, big.roll) == (180, 360, 0, 0)


def test_an_ollie_is_only_the_pop():
    run = run_of(FLIP)
    poses = [pose_at(run, time) for time in times(run)]
    assert max(pose.y for pose in poses) > ride_of(RAIL).edge[0][1]
    assert {(pose.roll, pose.yaw) for pose in poses} == {(0, 0)}


def test_grind_dice_change_what_touches_the_edge():
    both, one, small, big = (halfway(run_of(GRIND, grind=(face,)), 0) for face in (6, 2, 3, 5))
    assert {round(pose.board_y) for pose in (both, one, small, big)} == {ride_of(RAIL).edge[0][1]}
    assert (both.pitch, both.yaw, one.yaw) == (0, 0, 0)
    assert one.pitch > 20
    assert 45 < small.yaw < 90 < big.yaw < 135
    assert max(small.deck, big.deck) < both.deck


def test_a_combo_flips_before_the_edge_or_after_it():
    (start, _), (end, _) = ride_of(RAIL).edge
    assert halfway(run_of(FLIP, GRIND, flip=(2,), grind=(6,)), 0).x < start
    assert halfway(run_of(GRIND, FLIP, flip=(2,), grind=(6,)), 1).x > end


def test_switch_changes_stance_before_the_pop_and_fakie_rolls_away_backwards():
    switch, fakie = (run_of(FLIP, approach=approach) for approach in (Approach.SWITCH, Approach.FAKIE))
    popped = run_sounds(switch)[0][0]
    assert (pose_at(switch, popped).turn, last_pose(switch).gaze) == (180, 1)
    assert halfway(switch, 0).hover > 10
    assert (halfway(fakie, 0).turn, last_pose(fakie).turn, last_pose(fakie).gaze) == (0, 180, -1)


@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)
def test_each_die_gets_its_moment_in_order(feature):
    run = edited(feature, RunEnding.LANDED)
    lit = [(die, len(list(frames))) for die, frames in groupby(move_at(run, time) for time in times(run))]
    assert [die for die, _ in lit if die is not None] == list(range(len(run.legs[0].moves)))
    assert min(frames for die, frames in lit if die is not None) >= 12


@pytest.mark.parametrize("ending", RunEnding)
@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)
def test_any_edited_trick_is_smooth_in_view_and_inside_its_bounds(feature, ending):
    run = edited(feature, ending)
    poses = [pose_at(run, time) for time in times(run, 240)]
    assert run_seconds(run) <= 3.2
    assert all(isfinite(value) for pose in poses for value in pose)
    for before, after in pairwise(poses):
        assert dist(before[:2], after[:2]) < 16
        assert dist(before[2:4], after[2:4]) < 16
        assert max(abs(a - b) for a, b in zip(before[4:], after[4:], strict=True)) < 30
    for time in (*times(run, 2)[1:], run_seconds(run)):
        drawn = touched(run, time)
        assert run_bounds(run, time).contains(drawn)
        assert drawn.bottom() <= 285
    assert drawn.right() < 800


def test_a_landed_board_ends_on_its_wheels_and_pointing_ahead():
    for feature in FEATURES:
        pose = last_pose(edited(feature, RunEnding.LANDED))
        assert (cos(radians(pose.roll)), sin(radians(pose.yaw)), pose.y) == pytest.approx((1, 0, 0), abs=1e-6)


def test_a_landing_keeps_the_board_a_bail_loses_it_and_a_slam_wears_it():
    runs = [run_of(FLIP, flip=(2,), ending=ending) for ending in RunEnding]
    landed, bailed, slammed = map(last_pose, runs)
    assert (landed.board_x, landed.board_y) == (landed.x, landed.y)
    assert bailed.board_x > bailed.x + 60
    assert slammed.board_y > 30 and abs(slammed.board_x - slammed.x) < 20
    assert [[name for _, name in run_sounds(run)] for run in runs] == [
        ["pop", "stomp", "cheer"],
        ["pop", "clatter", "clatter"],
        ["pop", "slam", "clatter"],
    ]
    assert [bool(during(run, 1)) for run in runs] == [True, False, False]


def test_species_differ_in_silhouette():
    shapes = [{at for at, alpha in enumerate(standing(skater(species))[3::4]) if alpha} for species in Species]
    for one, other in combinations(shapes, 2):
        assert len(one ^ other) > 0.15 * len(one | other)


def test_every_style_stance_and_legend_looks_different():
    crew = [skater(style=style, stance=stance) for style, stance in product(Style, Stance)]
    crew += [Legend(number) for number in range(1, 9)]
    assert len(set(map(standing, crew))) == 20
