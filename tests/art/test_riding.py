"""Runs are checked against the pictures of their features, and not against the lines that they were made from."""

from functools import cache
from itertools import pairwise
from math import cos, dist, radians, sin
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.ink import path_of
from osrad_desktop.art.osrad.city.course import course_bounds, origins, paint_course, ride_of
from osrad_desktop.art.osrad.city.materials import height_on
from osrad_desktop.art.osrad.city.street import Street, drawing_of
from osrad_desktop.art.osrad.tricks.choreography import take_of
from osrad_desktop.art.osrad.tricks.run import (
    Leg,
    Run,
    RunEnding,
    die_times,
    leg_times,
    pose_at,
    run_seconds,
    run_sounds,
)
from osrad_desktop.art.osrad.tricks.skateboard import AXLE, THICKNESS, TIP, TRUCK, Skateboard, kick_at
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Trick, every_trick
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.skater import Profile, Species, Stance, Style

pytestmark = pytest.mark.usefixtures("qapp")
each_feature = pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)

SNIK = Profile("Snik", Species.HUMAN, 2, 2, 3, Stance.REGULAR, Style.PATCHED)
KICKFLIP = FLIPS[1]
FIFTY = GRINDS[0]
# From an axle to the ground under it.
WHEEL = 7
VIEW = QRectF(-800, -10, 1600, 230)


def named(*words):
    return [feature for feature in FEATURES if any(word in feature.name for word in words)]


TRANSITIONS = named("Pipe", "Sewer")


def leg(feature, *parts, approach=Approach.NORMAL):
    trick = Trick(parts, approach)
    return Leg(trick, Book().moves(trick), feature)


def landed(*legs, who=SNIK):
    return Run(who, "#ff4f8b", legs, RunEnding.LANDED)


def four_ways(feature):
    """A flip, a grind and both combos. The grind is a 50-50, because others hang down beside their edge."""
    flips = Random(feature.name).sample(FLIPS[1:], 3)
    tricks = ((flips[0],), (FIFTY,), (flips[1], FIFTY), (FIFTY, flips[2]))
    return [landed(leg(feature, *parts)) for parts in tricks]


def line(seed):
    """Over 24 seeds, each feature comes first, second and third."""
    chance = Random(seed)
    features = [FEATURES[(seed * step + step) % 24] for step in (1, 7, 11)]
    tricks = [chance.choice(every_trick(chance.choice(list(Approach)))[: chance.choice((40, None))]) for _ in features]
    legs = (
        leg(feature, *trick.parts, approach=trick.approach) for feature, trick in zip(features, tricks, strict=True)
    )
    return landed(*legs, who=Profile("Snik", Species.HUMAN, 2, 2, 3, chance.choice(list(Stance)), Style.PATCHED))


def between(start, end, a_second=50):
    return np.linspace(start, end, int((end - start) * a_second) + 2).tolist()


def mask(paint):
    image = QImage(VIEW.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(-VIEW.left(), VIEW.bottom())
        painter.scale(1, -1)
        paint(painter)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[::-1, :, 3] > 200


@cache
def painted(feature):
    return mask(lambda painter: paint_course(painter, Street(0, 2, ((feature, None),)), 0))


@cache
def solid(feature):
    """The street, the body and the terraces, without the scenery that a skater passes in front of."""
    drawing = drawing_of(feature)

    def paint(painter):
        painter.fillRect(QRectF(VIEW.left(), -10, VIEW.width(), 10), Qt.GlobalColor.black)
        painter.fillPath(path_of(drawing.body), Qt.GlobalColor.black)
        for top in filter(None, (drawing.ride.run_up, drawing.ride.roll_out)):
            drawing.terrace(painter, top)

    return mask(paint)


def hits(picture, run, x, y, reach=0):
    """Whether any feature of the run has a pixel within reach of a point of the world."""
    features = [one.feature for one in run.legs]
    row = int(y - VIEW.top())
    for feature, origin in zip(features, origins(features), strict=True):
        column = int(x - origin - VIEW.left())
        if (
            column >= reach
            and picture(feature)[max(0, row - reach) : row + reach + 1, column - reach : column + reach + 1].any()
        ):
            return True
    return False


def check_wheels(run, a_second):
    for start, end in take_of(run).rolls:
        for time in between(start, end, a_second):
            pose = pose_at(run, time)
            across = sin(radians(pose.slope))
            down = -cos(radians(pose.slope))
            # As a board slides round, one truck is further away, and so higher in the picture.
            for truck in (-TRUCK, TRUCK) if abs(sin(radians(pose.yaw))) < 0.05 else (0,):
                x, y = Skateboard(pose).point((truck, AXLE, 0)).toTuple()
                over, under = ((x + across * far, y + down * far) for far in (WHEEL - 4, WHEEL + 2))
                assert not hits(solid, run, *over), f"sunk at {time:.2f} s, {x:.0f}, {y:.0f}"
                touching = under[1] < 0 or hits(painted, run, *under)
                assert touching and hits(solid, run, *under, reach=4), f"afloat at {time:.2f} s, {x:.0f}, {y:.0f}"


def airs(run):
    return [(end, start) for (_, end), (start, _) in pairwise(take_of(run).rolls)]


def check_clear(run, start, end):
    spine = [(along, kick_at(along) - THICKNESS, 0) for along in (-TIP, -TRUCK, 0, TRUCK, TIP)]
    for time in between(start, end):
        board = Skateboard(pose_at(run, time))
        for x, y in (board.point(vertex).toTuple() for vertex in (*spine, (-TRUCK, AXLE, 0), (TRUCK, AXLE, 0))):
            # A tail may scrape the ink of an outline.
            assert not hits(solid, run, x, y + 3), f"inside at {time:.2f} s, {x:.0f}, {y:.0f}"
            edge = ride_of(run.legs[0].feature).edge
            if edge[0][0] < x < edge[-1][0]:
                assert y > height_on(edge, x) - 4, f"through the edge at {time:.2f} s, {x:.0f}, {y:.0f}"


@each_feature
def test_rolling_wheels_are_on_what_is_drawn(feature):
    for run in four_ways(feature):
        rolls = take_of(run).rolls
        (times,) = leg_times(run)
        assert (rolls[0][0], rolls[-2][1]) == (0, times.pop)
        assert rolls[-1] == (times.impact, run_seconds(run))
        check_wheels(run, 40)


@each_feature
def test_a_board_in_the_air_passes_through_nothing(feature):
    for run in four_ways(feature):
        for start, end in airs(run):
            check_clear(run, start, end)


@each_feature
def test_a_grind_runs_along_an_edge_that_is_drawn(feature):
    run = landed(leg(feature, FIFTY))
    start, end, _ = take_of(run).moments[0]
    places = [pose_at(run, time)[:2] for time in between(start, end)]
    assert places[-1][0] - places[0][0] > (25 if feature in TRANSITIONS else 80)
    assert all(hits(painted, run, x, y - 2) for x, y in places)


@each_feature
def test_a_course_stays_within_its_bounds(feature):
    rows, columns = np.nonzero(painted(feature))
    drawn = QRectF(columns.min(), rows.min(), np.ptp(columns), np.ptp(rows)).translated(VIEW.topLeft())
    assert course_bounds(feature).contains(drawn)


@pytest.mark.parametrize(
    "feature", named("Stair", "Steps", "Hubba", "Drop", "Handrail", "Kinked"), ids=lambda one: one.name
)
def test_stairs_drops_and_handrails_start_at_the_top(feature):
    for run in four_ways(feature):
        (times,) = leg_times(run)
        heights = {round(pose_at(run, time).y) for time in between(0, times.pop)}
        assert len(heights) == 1
        assert heights.pop() > 50
        assert pose_at(run, times.impact).y == 0


@pytest.mark.parametrize("feature", named("Curb", "Crate", "Ledge", "Benches", "Slab"), ids=lambda one: one.name)
def test_a_ledge_is_popped_on_to_even_for_a_flip(feature):
    run = landed(leg(feature, KICKFLIP))
    assert pose_at(run, 0).y == 0
    assert pose_at(run, leg_times(run)[0].pop).y > 20


@pytest.mark.parametrize("feature", TRANSITIONS, ids=lambda one: one.name)
def test_a_transition_is_left_above_its_lip_and_come_back_into(feature):
    lip_x, lip_y = ride_of(feature).edge[0]
    for run in four_ways(feature):
        (times,) = leg_times(run)
        assert all(pose_at(run, time).y >= lip_y for time in die_times(run)[0][1:-1])
        assert max(pose_at(run, time).y for time in between(times.pop, times.impact)) > lip_y + 15
        back_in = pose_at(run, times.impact)
        rest = pose_at(run, times.end)
        assert rest.x < back_in.x < lip_x
        assert back_in.slope > 35
        assert rest.y < 16


def test_a_combo_flips_before_the_edge_or_after_it():
    (rail,) = named("Iron Rail")
    (start, _), (end, _) = ride_of(rail).edge
    for parts, rolling in (((KICKFLIP, FIFTY), lambda x: x < start + 16), ((FIFTY, KICKFLIP), lambda x: x > end)):
        run = landed(leg(rail, *parts))
        poses = [pose_at(run, time) for time in between(0, run_seconds(run))]
        flipping = [rolling(pose.x) for pose in poses if 5 < abs(pose.roll) < 355]
        assert flipping and all(flipping)


@pytest.mark.parametrize("seed", range(24))
def test_a_line_is_one_unbroken_take_on_what_is_drawn(seed):
    run = line(seed)
    poses = np.array([pose_at(run, time) for time in between(0, run_seconds(run), 120)])
    changes = dict(zip(pose_at(run, 0)._fields, np.abs(np.diff(poses, axis=0)).max(axis=0), strict=True))
    assert max(changes[name] for name in ("x", "y", "board_x", "board_y")) < 9
    assert max(changes[name] for name in ("heading", "fakie", "crouch", "spread")) < 0.35
    assert max(changes[name] for name in ("slope", "bank", "pitch", "deck", "hover")) < 15
    assert max(changes.values()) < 35
    check_wheels(run, 15)


@pytest.mark.parametrize("seed", range(24))
def test_each_trick_of_a_line_is_rolled_into_as_called_on_its_own_feature(seed):
    run = line(seed)
    features = [one.feature for one in run.legs]
    assert [one.start for one in leg_times(run)] == [0, *(one.end for one in leg_times(run)[:-1])]
    for one, times, dice, origin in zip(run.legs, leg_times(run), die_times(run), origins(features), strict=True):
        pose = pose_at(run, times.pop)
        backwards = (run.who.stance is Stance.GOOFY) != (one.trick.approach is not Approach.NORMAL)
        assert cos(radians(pose.turn)) == pytest.approx(-1 if backwards else 1, abs=0.01)
        assert (pose.heading, pose.fakie) == (1, one.trick.approach is Approach.FAKIE)
        assert -250 < pose.x - origin < 250
        assert len(dice) == len(one.moves)
        assert all(earlier < later for earlier, later in pairwise((times.start, *dice, times.end)))


@pytest.mark.parametrize("seed", range(0, 24, 2))
def test_a_trick_is_the_same_up_to_its_impact_whatever_follows(seed):
    whole = line(seed)
    for count in (1, 2):
        part = whole._replace(legs=whole.legs[:count])
        times = leg_times(part)[-1]
        assert times[:3] == leg_times(whole)[count - 1][:3]
        for time in between(times.start, times.impact, 10):
            assert dist(pose_at(part, time), pose_at(whole, time)) < 1


def test_features_in_a_line_never_overlap():
    for one, other in zip(FEATURES * 2, FEATURES[7:] + FEATURES + FEATURES[:7][::-1], strict=True):
        assert course_bounds(one).right() < course_bounds(other).left() + origins((one, other))[1]


@each_feature
def test_a_trick_is_brisk_and_its_wheels_are_heard_only_on_the_ground(feature):
    for part in (KICKFLIP, FIFTY):
        run = landed(leg(feature, part))
        assert 1.9 < run_seconds(run) < (3.2 if feature in TRANSITIONS else 2.7)
        wheels = [time for time, name in run_sounds(run) if name == "wheels"]
        assert (wheels[0], wheels[-1]) == (0, leg_times(run)[0].impact)
        assert not [time for time in wheels for start, end in airs(run) if start < time < end]
