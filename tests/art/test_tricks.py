"""The forty tricks, measured from the board and the body of a real run, against what a skater means by each name."""

from itertools import combinations, pairwise
from math import atan2, degrees, dist, hypot
from typing import NamedTuple

import pytest

from osrad_desktop.art.osrad.city.course import ride_of
from osrad_desktop.art.osrad.tricks.choreography import take_of
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding, leg_times, pose_at
from osrad_desktop.art.osrad.tricks.skateboard import AXLE, THICKNESS, TIP, TRUCK, Skateboard, kick_at, seat_of
from osrad_desktop.art.osrad.tricks.take import Effect
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Trick
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Stance, Steez

RAIL = next(feature for feature in FEATURES if feature.name == "Straight Iron Rail")
PARTS = {part.name: part for part in FLIPS + GRINDS}
# Kick rolls, backside degrees of the board, and backside degrees of the body.
FLIP_TABLE = {
    "Ollie": (0, 0, 0),
    "Kickflip": (1, 0, 0),
    "Heelflip": (-1, 0, 0),
    "Shuvit": (0, 180, 0),
    "Tre Flip": (1, 360, 0),
    "Laserflip": (-1, -360, 0),
    "Hardflip": (1, -180, 0),
    "Big Spin": (0, 360, 180),
    "fs/bs Flip": (1, 180, 180),
    "Double Flip": (2, 0, 0),
    "Double Heel": (-2, 0, 0),
    "360 Shuvit": (0, 360, 0),
    "Inward Heel": (-1, 180, 0),
    "Varial Flip": (1, 180, 0),
    "Varial Heel": (-1, -180, 0),
    "540 Shuvit": (0, 540, 0),
    "Big Spin Flip": (1, 360, 180),
    "Impossible": (0, 0, 0),
    "Gazelle Flip": (1, 540, 360),
    "Hospital Flip": (0, 180, 0),
}
# What touches, how the board lies, and the turn on the way in, to the nearest quarter.
GRIND_TABLE = {
    "50-50": ("back truck, front truck", "level", 0),
    "5-0": ("back truck", "nose up", 0),
    "Nosegrind": ("front truck", "tail up", 0),
    "Smith": ("back truck", "nose down near", 0),
    "Feeble Grind": ("back truck", "nose down far", 0),
    "Salad Grind": ("back truck", "nose up far", 0),
    "Crooked": ("front truck, nose", "tail up near", 0),
    "Overcrook": ("front truck, nose", "tail up far", 0),
    "Willy Grind": ("front truck", "tail down near", 0),
    "Barley Grind": ("front truck", "tail down near", 180),
    "Hurricane": ("back truck", "nose down far", 180),
    "Boardslide": ("middle", "nose far", 90),
    "Lipslide": ("middle", "nose near", 90),
    "270 Lipslide": ("middle", "nose near", 270),
    "Noseslide": ("nose", "tail near", 90),
    "Tailslide": ("tail", "nose near", 90),
    "Crailslide": ("tail", "nose near", 90),
    "Bluntslide": ("tail", "nose up far", 90),
    "Noseblunt": ("nose", "tail up far", 90),
    "Darkslide": ("grip tape", "nose far", 90),
}


class Rider(NamedTuple):
    """Riding to the right. `toes` is 1 if they point at us, and `nose` is 1 if it leads."""

    stance: Stance
    approach: Approach
    toes: int
    nose: int


REGULAR = Rider(Stance.REGULAR, Approach.NORMAL, 1, 1)
MIRRORS = {
    "Goofy": Rider(Stance.GOOFY, Approach.NORMAL, -1, 1),
    "switch": Rider(Stance.REGULAR, Approach.SWITCH, -1, 1),
    "fakie": Rider(Stance.REGULAR, Approach.FAKIE, -1, -1),
    "Goofy switch": Rider(Stance.GOOFY, Approach.SWITCH, 1, 1),
    "Goofy fakie": Rider(Stance.GOOFY, Approach.FAKIE, 1, -1),
}


def run_of(*names, rider=REGULAR, steez=Steez.TEXTBOOK, who=None):
    who = who or Profile("Ann", Species.HUMAN, 2, 2, 2, rider.stance, steez=steez)
    trick = Trick(tuple(PARTS[name] for name in names), rider.approach)
    return Run(who, "#35d6c8", (Leg(trick, Book().moves(trick), RAIL),), RunEnding.LANDED)


def poses(run, start, end, count=70):
    return [pose_at(run, start + (end - start) * step / count) for step in range(count + 1)]


def flight(run):
    times = leg_times(run)[0]
    return poses(run, times.pop, times.impact)


def on_the_edge(run):
    (sparks,) = [cue for cue in take_of(run).cues if cue.effect is Effect.SPARKS]
    return sparks.start, sparks.end


def unwound(angles):
    """From the first, counting whole turns."""
    total = [0]
    for before, after in pairwise(angles):
        total.append(total[-1] + (after - before + 180) % 360 - 180)
    return total


def motion(frames, rider):
    """Kick rolls, and backside degrees of board and body, so far at each frame.

    A kickflip lifts the toe edge first, and a backside turn swings the nose round to the toes.
    """
    axes = [Skateboard(pose).axes for pose in frames]
    toe_edge = -rider.toes * round(axes[0][2][2])
    rolls = unwound([degrees(atan2(toe_edge * across[1], up[1])) for _, up, across in axes])
    backside = -rider.toes * rider.nose
    spins = unwound([degrees(atan2(along[2], along[0])) * backside for along, _, _ in axes])
    chests = [Figure(Legend(1), pose).skeleton.chest for pose in frames]
    turns = unwound([degrees(atan2(chest[2], chest[0])) * backside for chest in chests])
    return [(roll / 360, spin, turn) for roll, spin, turn in zip(rolls, spins, turns, strict=True)]


def place(pose, along, up, across=0):
    """Along the edge, above it and beyond it."""
    axes = Skateboard(pose).axes
    return [seat + along * a + up * u + across * c for seat, a, u, c in zip(seat_of(pose), *axes, strict=True)]


def touching(pose, nose):
    """Each part of the board that the edge runs under, and the point of it that is nearest."""

    def under(lengths):
        return [(nose * along, kick_at(along) - THICKNESS, across) for along in lengths for across in (-7, -4, 0, 4, 7)]

    parts = {
        "back truck": [(-nose * TRUCK, AXLE, 0)],
        "front truck": [(nose * TRUCK, AXLE, 0)],
        "nose": under(range(27, 38)),
        "tail": under(range(-37, -26)),
        "middle": under([0]),
        "grip tape": [(0, 0, 0)],
    }
    heights = {name: {point: hypot(*place(pose, *point)[1:]) for point in points} for name, points in parts.items()}
    upturned = place(pose, 0, 0)[1] < place(pose, 0, -1)[1]
    del heights["middle" if upturned else "grip tape"]
    return {name: min(gaps, key=gaps.get) for name, gaps in heights.items() if min(gaps.values()) < 3}


def lie_of(pose, nose, touches):
    """Where the end of the board that is off the edge is."""
    free = "tail" if touches in ("front truck", "front truck, nose", "nose") else "nose"
    _, up, away = (part * nose * (1 if free == "nose" else -1) for part in Skateboard(pose).axes[0])
    words = ["up"] * (up > 0.25) + ["down"] * (up < -0.25) + ["far"] * (away > 0.25) + ["near"] * (away < -0.25)
    return " ".join([free, *words]) if words else "level"


def gap_to(line, point):
    samples = [
        (x0 + (x1 - x0) * step / 400, y0 + (y1 - y0) * step / 400)
        for (x0, y0), (x1, y1) in pairwise(line)
        for step in range(401)
    ]
    return min(dist(sample, point.toTuple()) for sample in samples)


def sides_of(run, pose):
    """The soles and the hands, in the ride frame, from left to right."""
    body = Figure(run.who, pose).skeleton
    sides = sorted(body.sides, key=lambda side: side.leg[0].x())
    return [body.frame.map(side.sole) for side in sides], [body.frame.map(side.arm[2]) for side in sides]


def apart(a, b):
    return dist(a.toTuple(), b.toTuple())


def check_flip(name, rider):
    run = run_of(name, rider=rider)
    frames = flight(run)
    assert Figure(run.who, frames[0]).skeleton.from_behind == (rider.toes < 0)
    popped = next(pose for pose in frames if abs(pose.pitch) > 15)
    board = Skateboard(popped)
    left, right = sorted((board.point((end * TIP, 0, 0)) for end in (-1, 1)), key=lambda point: point.x())
    assert (right.y() - left.y()) * rider.nose > 10, "the tail pops"
    if name == "Impossible":
        axes = [Skateboard(pose).axes for pose in frames]
        assert all(abs(across[2]) > 0.999 for _, _, across in axes)
        assert unwound([degrees(atan2(along[1], along[0])) for along, _, _ in axes])[-1] == pytest.approx(
            360 * rider.nose, abs=2
        )
        assert motion(frames, rider)[-1][2] == pytest.approx(0)
        return
    so_far = motion(frames, rider)
    rolls, spin, turn = so_far[-1]
    furthest = max(abs(rolled) for rolled, _, _ in so_far)
    assert furthest == pytest.approx(0.5 if name == "Hospital Flip" else abs(rolls), abs=0.1)
    assert (max(abs(Skateboard(pose).axes[0][1]) for pose in frames) > 0.8) == (name == "Hardflip")
    assert (round(rolls, 2), round(spin), round(turn)) == FLIP_TABLE[name]


def check_grind(name, rider, run):
    touches, lie, turn = GRIND_TABLE[name]
    start, end = on_the_edge(run)
    # A flip on the way in may have left the board end for end.
    ends = round(Skateboard(pose_at(run, start)._replace(swing=0, tip=0)).axes[0][0])
    nose = rider.nose * ends
    for pose in poses(run, start + 0.005, end - 0.005, 4):
        parts = touching(pose, nose)
        assert ", ".join(parts) == touches
        assert lie_of(pose, nose, touches) == lie
        assert abs(Skateboard(pose).axes[0][0]) < 0.1 or turn % 180 == 0, "a slide is across"
    middle = pose_at(run, (start + end) / 2)
    for point in touching(middle, nose).values():
        assert gap_to(ride_of(RAIL).edge, Skateboard(middle).point(point)) < 4
    if not run.legs[0].trick.combo:
        _, board, body = motion(poses(run, leg_times(run)[0].pop, start, 25), rider)[-1]
        assert 90 * round(abs(board) / 90) == turn
        assert body == pytest.approx(board, abs=1)


def test_the_tables_are_the_whole_book():
    assert [*FLIP_TABLE] == [part.name for part in FLIPS]
    assert {*GRIND_TABLE} == {part.name for part in GRINDS}


@pytest.mark.parametrize("name", FLIP_TABLE)
def test_a_flip_rolls_spins_and_turns_as_its_name_says(name):
    check_flip(name, REGULAR)


@pytest.mark.parametrize("name", GRIND_TABLE)
def test_a_grind_holds_the_right_part_on_the_edge(name):
    check_grind(name, REGULAR, run_of(name))


@pytest.mark.parametrize("mirror", MIRRORS)
def test_goofy_switch_and_fakie_mirror_a_trick(mirror):
    rider = MIRRORS[mirror]
    for name in ("Kickflip", "Laserflip", "Hardflip", "Big Spin Flip", "Impossible", "Hospital Flip"):
        check_flip(name, rider)
    for name in ("Smith", "Overcrook", "Hurricane", "Lipslide", "Noseblunt", "Darkslide"):
        check_grind(name, rider, run_of(name, rider=rider))


@pytest.mark.parametrize("name", [name for name, (rolls, spin, _) in FLIP_TABLE.items() if rolls and spin])
def test_roll_and_spin_happen_together(name):
    rolls, spin, _ = FLIP_TABLE[name]
    so_far = motion(flight(run_of(name)), REGULAR)
    assert max(abs(rolled / rolls - spun / spin) for rolled, spun, _ in so_far) < 0.15


def test_the_front_foot_flicks_low_for_a_kickflip_and_high_for_a_heelflip():
    def flick(name, rider):
        run = run_of(name, rider=rider)
        feet = [sides_of(run, pose)[0][:: rider.nose] for pose in flight(run) if pose.hover > 15 and not pose.pitch]
        back, front = max(feet, key=lambda pair: apart(*pair))
        return front.y() - back.y()

    for rider in (REGULAR, MIRRORS["fakie"]):
        assert flick("Kickflip", rider) < 0 < 8 < flick("Heelflip", rider)


def test_a_hardflip_rises_steeply_between_the_legs():
    run = run_of("Hardflip")
    steepest = max(flight(run), key=lambda pose: Skateboard(pose).axes[0][1])
    nose = Skateboard(steepest).point((TIP, 0, 0))
    (left, right), _ = sides_of(run, steepest)
    assert Skateboard(steepest).axes[0][1] > 0.85
    assert left.x() < nose.x() < right.x()
    assert nose.y() > max(left.y(), right.y())


def test_an_impossible_stays_on_the_back_foot_while_the_front_foot_keeps_clear():
    run = run_of("Impossible")
    wrapping = [pose for pose in flight(run) if Skateboard(pose).axes[1][1] < 0]
    assert len(wrapping) > 5
    for pose in wrapping:
        (back, front), _ = sides_of(run, pose)
        middle = Skateboard(pose).point((0, 0, 0))
        assert apart(back, middle) < 9
        assert apart(front, middle) > 35


def test_a_hospital_flip_stops_upside_down_under_the_front_foot_and_comes_back():
    run = run_of("Hospital Flip")
    frames = flight(run)
    rolls = [rolled for rolled, _, _ in motion(frames, REGULAR)]
    stopped = [pose for pose, rolled in zip(frames, rolls, strict=True) if rolled > 0.495]
    assert max(rolls) == pytest.approx(0.5, abs=0.01)
    assert len(stopped) > 3
    (_, front), _ = sides_of(run, stopped[len(stopped) // 2])
    assert apart(front, Skateboard(stopped[len(stopped) // 2]).point((29, -THICKNESS, 0))) < 6


def test_an_fs_bs_flip_goes_either_way():
    turns = {motion(flight(run_of("fs/bs Flip", steez=steez)), REGULAR)[-1][1:] for steez in Steez}
    assert {(round(board), round(body)) for board, body in turns} == {(180, 180), (-180, -180)}


def held(name, **how):
    run = run_of(name, **how)
    return run, pose_at(run, sum(on_the_edge(run)) / 2)


@pytest.mark.parametrize(("name", "end"), [("Bluntslide", -1), ("Noseblunt", 1)])
def test_a_blunt_has_its_wheels_on_top(name, end):
    _, pose = held(name)
    _, height, beyond = place(pose, end * TRUCK, AXLE)
    assert 2 < height < 6
    assert beyond > 5
    assert abs(Skateboard(pose).axes[0][1]) > 0.7


@pytest.mark.parametrize("rider", [REGULAR, MIRRORS["fakie"]])
def test_only_a_crailslide_has_a_hand_on_the_nose(rider):
    def reach(name):
        run, pose = held(name, rider=rider)
        nose = Skateboard(pose).point((rider.nose * TIP, kick_at(TIP), 0))
        return min(apart(hand, nose) for hand in sides_of(run, pose)[1])

    assert reach("Crailslide") < 4 < 25 < reach("Tailslide")


def test_a_darkslide_is_half_a_flip_in_and_out_with_the_feet_on_the_underside():
    run, pose = held("Darkslide")
    board = Skateboard(pose)
    assert not board.grip_showing
    ends = [board.point((along, kick_at(along) - THICKNESS, 0)) for along in (-30, 30)]
    assert all(apart(sole, end) < 4 for sole, end in zip(sides_of(run, pose)[0], ends, strict=True))
    assert motion(flight(run), REGULAR)[-1][0] == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("flip", ["Laserflip", "Varial Flip", "Hardflip", "Big Spin"])
@pytest.mark.parametrize("grind", ["Smith", "Noseblunt"])
def test_a_combo_flips_on_the_way_in_or_on_the_way_out(flip, grind):
    for names in ((flip, grind), (grind, flip)):
        run = run_of(*names)
        check_grind(grind, REGULAR, run)
        times = leg_times(run)[0]
        start, end = on_the_edge(run)
        spun = [abs(pose_at(run, b).yaw - pose_at(run, a).yaw) for a, b in ((times.pop, start), (end, times.impact))]
        assert spun == pytest.approx([abs(FLIP_TABLE[name][1]) if name == flip else 0 for name in names], abs=1)


def test_riding_left_is_the_mirror_image():
    run, pose = held("Smith")
    right = pose._replace(x=0, board_x=0, slope=-20, bank=-6)
    left = right._replace(heading=-1, slope=20, bank=6)

    def points(pose):
        soles, hands = sides_of(run, pose)
        return [*soles, *hands, Figure(run.who, pose).head, Skateboard(pose).point((TIP, 0, 5))]

    for there, here in zip(points(left), points(right), strict=True):
        assert (-there.x(), there.y()) == pytest.approx(here.toTuple())


def test_every_steez_and_the_legends_move_in_their_own_way():
    """The Watch Captain's build is not a skater's, so it is the angles that are compared, and the board's timing."""
    runs = [run_of("Kickflip", steez=steez) for steez in Steez] + [run_of("Kickflip", who=Legend(1))]

    def arms(run):
        bones = [
            end - start
            for pose in flight(run)[::5]
            for side in Figure(run.who, pose).skeleton.sides
            for start, end in pairwise(side.arm)
        ]
        return [degrees(atan2(bone.x(), -bone.y())) for bone in bones]

    for one, other in combinations(map(arms, runs), 2):
        assert sum(abs((a - b + 180) % 360 - 180) for a, b in zip(one, other, strict=True)) / len(one) > 15
    rolls = [[pose.roll for pose in flight(run)] for run in runs]
    for one, other in combinations(rolls, 2):
        assert max(abs(a - b) for a, b in zip(one, other, strict=True)) > 15
