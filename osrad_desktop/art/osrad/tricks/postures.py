"""The shapes that a skater's body passes through, as values for the fields of a RidePose."""

from collections.abc import Sequence

from osrad_desktop.art.osrad.tricks.reel import Reel

Posture = dict[str, float]


def posture(crouch: float, lean: float, lead: tuple[float, float], rear: tuple[float, float]) -> Posture:
    arms = {"lead_arm": lead[0], "lead_elbow": lead[1], "rear_arm": rear[0], "rear_elbow": rear[1]}
    return {"crouch": crouch, "lean": lean, **arms}


CRUISE = posture(0.25, -8, (32, 30), (40, -25))
COIL = posture(1.0, -26, (30, 15), (55, -35))
SPRING = posture(0.05, -4, (105, 35), (115, 25))
REACH = posture(0.2, -4, (115, 20), (120, 15))
COMPRESS = posture(1.15, -22, (75, 10), (60, -20))
TRIUMPH = posture(0.05, 4, (122, 38), (128, 34))
SQUARE = {"spread": 1.0, "stand": 0.0, "hips": 0.0, "tip": 0.0, "shift": 0.0, "depth": 0.0, "grab": 0.0}


def pass_through(reel: Reel, postures: Sequence[Posture], beat: float, start: float, first: float, end: float) -> None:
    """Sets out at `start`, reaches the first posture at `first`, and goes round them all until `end`."""
    reel.ease(start, first, **{"nod": 0} | postures[0])
    beats = max(1, round((end - first) / beat))
    for count in range(1, beats + 1):
        reel.key(first + (end - first) * count / beats, **{"nod": 0} | postures[count % len(postures)])
    reel.key(end + 0.2, nod=0)
