"""The way that each Steez moves, and the way that Legends do."""

from typing import NamedTuple

from osrad_desktop.art.osrad.tricks.postures import Posture, posture
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Steez


class Way(NamedTuple):
    """`carriage` is added to a pose, but for its arms, which replace arms that hang idle.

    The postures of the `air` and the `edge` follow one another, one to a `beat`. The board turns between the two
    shares of the air that are its `timing`, with the feet `clearance` above it, and kicked out `flick` times as far.
    `frontside` settles a trick that may go either way.
    """

    carriage: Posture
    spread: float
    air: tuple[Posture, ...]
    edge: tuple[Posture, ...]
    beat: float
    timing: tuple[float, float]
    clearance: float
    flick: float
    frontside: bool

    def carried(self, pose: RidePose) -> RidePose:
        fields = {name: getattr(pose, name) + self.carriage[name] * pose.steez for name in ("crouch", "lean")}
        for arm, elbow in (("lead_arm", "lead_elbow"), ("rear_arm", "rear_elbow")):
            idle = pose.steez * max(0, min(1, (80 - getattr(pose, arm)) / 40))
            for name in (arm, elbow):
                fields[name] = getattr(pose, name) * (1 - idle) + self.carriage[name] * idle
        return pose._replace(spread=pose.spread * (1 + (self.spread - 1) * pose.steez), **fields)


_WAYS = {
    # Hunched, all elbows, and only just in time.
    Steez.SCRAPPY: Way(
        carriage=posture(0.18, -8, (55, 85), (65, -80)),
        spread=1.05,
        air=(posture(1.0, -12, (85, 85), (125, -70)), posture(0.85, -4, (125, 50), (80, -85))),
        edge=(posture(0.6, -6, (82, 80), (115, -60)), posture(0.45, 6, (120, 45), (80, -75))),
        beat=0.17,
        timing=(0.26, 1.0),
        clearance=18,
        flick=1.0,
        frontside=False,
    ),
    # A straight back and level arms, as still as an engraving.
    Steez.TEXTBOOK: Way(
        carriage=posture(0.0, 6, (48, 0), (48, 0)),
        spread=1.0,
        air=(posture(0.95, -6, (90, 0), (90, 0)),),
        edge=(posture(0.5, -6, (90, 0), (90, 0)),),
        beat=0.3,
        timing=(0.16, 0.86),
        clearance=22,
        flick=1.0,
        frontside=False,
    ),
    # Compact, with the eyes on the board, and done early.
    Steez.TECHNICAL: Way(
        carriage=posture(0.08, -1, (20, 12), (22, -8)),
        spread=0.85,
        air=(posture(0.85, -8, (80, 70), (30, 0)) | {"nod": -16},),
        edge=(posture(0.5, -8, (80, 70), (30, 0)) | {"nod": -16},),
        beat=0.3,
        timing=(0.12, 0.68),
        clearance=19,
        flick=0.65,
        frontside=True,
    ),
    # Wide and leaning back, with both fists pumping.
    Steez.LOUD: Way(
        carriage=posture(0.15, 12, (78, -85), (78, -85)),
        spread=1.22,
        air=(posture(0.9, -4, (112, 42), (112, 42)) | {"nod": 10},),
        edge=(posture(0.65, -4, (88, 72), (88, 72)) | {"nod": 8}, posture(0.4, 0, (120, 25), (120, 25))),
        beat=0.24,
        timing=(0.14, 0.78),
        clearance=27,
        flick=1.4,
        frontside=True,
    ),
    # Tall and slow, with arms like wings.
    Steez.FLOATY: Way(
        carriage=posture(-0.16, 9, (62, -38), (72, -42)),
        spread=0.8,
        air=(posture(0.7, -6, (128, -55), (132, -55)) | {"nod": 9}, posture(0.5, 0, (84, 28), (88, 28))),
        edge=(posture(0.3, -4, (118, -55), (122, -55)) | {"nod": 9}, posture(0.36, 0, (80, 22), (84, 22))),
        beat=0.42,
        timing=(0.1, 1.0),
        clearance=30,
        flick=0.8,
        frontside=False,
    ),
    # Nothing stays where it was put.
    Steez.CHAOS: Way(
        carriage=posture(0.05, 10, (115, 35), (25, 70)),
        spread=1.12,
        air=(
            posture(0.7, 10, (150, 10), (80, -70)) | {"nod": 14},
            posture(1.0, -30, (80, -75), (150, 10)) | {"nod": -12},
        ),
        edge=(
            posture(0.3, 10, (145, 15), (80, -65)) | {"nod": 14},
            posture(0.75, -30, (80, -70), (150, 10)) | {"nod": -12},
        ),
        beat=0.15,
        timing=(0.2, 0.94),
        clearance=25,
        flick=1.25,
        frontside=True,
    ),
}
# One hand on the hip, and the other showing the way.
_LEGENDARY = Way(
    carriage=posture(-0.08, 8, (18, 14), (48, -100)),
    spread=0.95,
    air=(posture(0.85, -6, (118, 0), (40, -90)) | {"nod": 6},),
    edge=(posture(0.42, -2, (104, 0), (40, -90)) | {"nod": 6},),
    beat=0.3,
    timing=(0.12, 0.74),
    clearance=26,
    flick=1.15,
    frontside=True,
)


def way_of(who: Profile | Legend) -> Way:
    return _WAYS[who.steez] if isinstance(who, Profile) else _LEGENDARY
