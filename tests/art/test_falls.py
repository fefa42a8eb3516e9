from itertools import combinations, cycle, pairwise
from math import dist

import pytest
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QRegion, QTransform

from osrad_desktop.art.osrad.casting import run_of
from osrad_desktop.art.osrad.city.course import ground_of
from osrad_desktop.art.osrad.tricks import slams
from osrad_desktop.art.osrad.tricks.falls import fall_of, mishap_of
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding, die_times, leg_times, pose_at, run_seconds
from osrad_desktop.art.osrad.tricks.skateboard import Skateboard
from osrad_desktop.art.osrad.tricks.spill import Mishap
from osrad_desktop.engine.osrad.attempt import Bailed
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Trick
from osrad_desktop.engine.osrad.features import FEATURES, feature_of
from osrad_desktop.engine.osrad.skater import Profile, Species, Stance, Steez, Style
from osrad_desktop.engine.record import replace
from tests.story import at_spot, dwarf

pytestmark = pytest.mark.usefixtures("qapp")

WREN = Profile("Wren", Species.HUMAN, 2, 2, 3, Stance.REGULAR, Style.LEATHERS)
STAIRS = feature_of(16)
# Between them they have every kind of die: the switch, two of a flip, two of a grind, the stomp and the fakie.
SWITCH = Trick((FLIPS[4], GRINDS[5]), Approach.SWITCH)
FAKIE = Trick((GRINDS[2], FLIPS[1]), Approach.FAKIE)


def run(trick, feature=STAIRS, ending=RunEnding.SLAM, missing=None, variant=0, who=WREN):
    return Run(who, "#ff4f8b", (Leg(trick, Book().moves(trick), feature),), ending, missing, variant)


def one_of_each(feature, turn=0):
    """A run for each fall that can happen there. Another `turn` reaches them from other dice."""
    runs = [
        run(trick, feature, ending, missing, variant)
        for trick in (SWITCH, FAKIE)
        for missing in range(len(Book().moves(trick)))
        for ending in (RunEnding.SLAM, RunEnding.BAIL)
        for variant in range(10)
    ]
    return {fall_of(one): one for one in runs[turn * 20 % len(runs) :] + runs[: turn * 20 % len(runs)]}


def painted(paint, x, y):
    """The pixels that are painted about a point, with y down from 150 above it."""
    image = QImage(240, 200, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setTransform(QTransform(1, 0, 0, -1, 120 - x, 150 + y))
        paint(painter)
    return QRegion(QBitmap.fromImage(image.createAlphaMask()))


def body(one, seconds, ground):
    pose = pose_at(one, seconds)
    return painted(lambda painter: Figure(one.who, pose).paint(painter, one.colour), pose.x, ground(pose.x))


def area(region):
    return sum(rect.width() * rect.height() for rect in region)


@pytest.mark.parametrize(
    ("trick", "missing", "variant", "mishap"),
    [
        (SWITCH, 0, 0, Mishap.ROLL_IN),
        (SWITCH, 1, 0, Mishap.UNDER_ROTATED),
        (SWITCH, 2, 1, Mishap.KICKED_AWAY),
        (SWITCH, 3, 0, Mishap.MISSED_LOCK),
        (SWITCH, 4, 0, Mishap.SLIPPED_OFF),
        (SWITCH, 5, 0, Mishap.STOMP),
        (FAKIE, 3, 0, Mishap.ROLL_AWAY),
    ],
)
def test_a_fall_is_the_landed_trick_until_the_missing_die(trick, missing, variant, mishap):
    landed, fallen = run(trick, ending=RunEnding.LANDED), run(trick, missing=missing, variant=variant)
    (lights,) = die_times(landed)
    assert mishap_of(fallen) is mishap
    assert die_times(fallen) == (lights[:missing],)
    for seconds in (lights[missing] / 2, lights[missing]):
        assert tuple(pose_at(fallen, seconds)) == pytest.approx(tuple(pose_at(landed, seconds)), abs=3)
    soon = pose_at(fallen, lights[missing] + 0.45)
    assert dist(soon[:2], soon[2:4]) > 15, "body and board have parted"


def test_with_no_die_to_blame_it_is_the_stomp():
    assert pose_at(run(SWITCH), 99) == pose_at(run(SWITCH, missing=5), 99)


def test_the_slams_end_in_shapes_that_differ():
    ground = ground_of([STAIRS]).height
    runs = [one for fall, one in one_of_each(STAIRS).items() if fall.__module__ == slams.__name__]
    shapes = [(fall_of(one).__name__, body(one, 99, ground)) for one in runs]
    assert len(shapes) == 11
    for (name, one), (other_name, other) in combinations(shapes, 2):
        assert area(one.xored(other)) > 0.2 * area(one.united(other)), (name, other_name)


def test_the_next_variant_is_never_the_same_fall():
    for feature in (STAIRS, FEATURES[0]):
        for missing in range(6):
            for ending in (RunEnding.SLAM, RunEnding.BAIL):
                falls = [fall_of(run(SWITCH, feature, ending, missing, variant)) for variant in range(30)]
                assert all(one is not other for one, other in pairwise(falls))


@pytest.mark.parametrize("turn", range(len(FEATURES)), ids=[feature.name for feature in FEATURES])
def test_body_and_board_stay_out_of_the_ground_and_come_to_rest_on_it(turn):
    feature = FEATURES[turn]
    ground = ground_of([feature]).height
    species = cycle(list(Species)[turn // 4 :] + list(Species)[: turn // 4])
    falls = sorted(one_of_each(feature, turn).items(), key=lambda pair: pair[0].__name__)
    for fall, one in falls[turn % 3 :: 3]:
        one = one._replace(who=replace(WREN, species=next(species)))
        end = run_seconds(one)
        impact = leg_times(one)[0].impact
        for step in range(8):
            pose = pose_at(one, impact + (end - impact) * step / 7)
            # Splits lie along an edge, however it slopes.
            upright = pose._replace(spin=0) if fall is slams.rail_splits and pose.crouch > 2 else pose
            assert Figure(one.who, upright).bottom > ground(pose.x) - 4, fall
        # Ears, noses and beards may overlap the pavement.
        assert -14 <= 149 - body(one, end, ground).boundingRect().bottom() <= 2, fall
        assert ground(pose.x - 40) == pytest.approx(ground(pose.x + 40), abs=1), fall
        if fall is not slams.bonk:
            board = Skateboard(pose)
            shape = painted(lambda to, board=board: board.paint(to, QColor("red")), pose.board_x, ground(pose.board_x))
            assert abs(149 - shape.boundingRect().bottom()) <= 3, fall


def test_a_bail_is_cast_with_its_missing_die_and_goes_another_way_next_round():
    game = at_spot(crew=[dwarf()]).call("double flip").roll(2, 1, 6).bail()
    event = game.last(Bailed)
    now, later = (run_of(event, game.state, daylight) for daylight in (1, 2))
    assert (now.ending, now.missing) == (RunEnding.SLAM, 1)
    assert fall_of(now) is not fall_of(later)
    assert mishap_of(run_of(replace(event, missing=None), game.state, 1)) is Mishap.STOMP


def test_each_steez_celebrates_in_its_own_way_on_a_board_that_rolls_true():
    ground = ground_of([STAIRS]).height
    runs = [run(Trick((FLIPS[1],)), ending=RunEnding.LANDED, who=replace(WREN, steez=steez)) for steez in Steez]
    for one, other in combinations([body(one, 99, ground) for one in runs], 2):
        assert area(one.xored(other)) > 0.1 * area(one.united(other))
    for one in runs:
        poses = [pose_at(one, leg_times(one)[0].impact + 0.05 * step) for step in range(1, 15)]
        assert len({(pose.roll, pose.yaw, round(pose.pitch), round(pose.bank), pose.spin) for pose in poses}) == 1
