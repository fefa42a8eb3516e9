"""The shapes of a body that is falling, or has fallen, as values for the fields of a RidePose."""

Pair = tuple[float, float]


def _sprawl(
    crouch: float, lean: float, nod: float, arms: tuple[Pair, Pair], feet: tuple[Pair, Pair]
) -> dict[str, float]:
    """Each arm is (shoulder, elbow) and each foot is (reach, lift), with the lead side first."""
    shape = {"crouch": crouch, "lean": lean, "nod": nod, "spread": 0.3, "rear_knee": 0.8}
    for side, (arm, elbow), (reach, lift) in zip(("lead", "rear"), arms, feet, strict=True):
        shape |= {f"{side}_arm": arm, f"{side}_elbow": elbow, f"{side}_reach": reach, f"{side}_lift": lift}
    return shape


SUPERMAN = _sprawl(0, 0, 30, ((176, 4), (172, 20)), ((-0.1, 0), (-0.05, 0.05)))
FACE_DOWN = _sprawl(0, 0, 0, ((4, 0), (8, -6)), ((0, 0), (0.05, 0)))
HEELS_UP = _sprawl(0, 0, 25, ((176, 4), (165, 25)), ((-0.5, 0.45), (-0.4, 0.6)))
NOSE_DIVE = _sprawl(0, 0, 45, ((30, -20), (45, 10)), ((0.2, 0.05), (-0.3, 0.1)))
SCORPION = _sprawl(0, 12, 48, ((6, 0), (30, 10)), ((-0.8, 0.5), (-0.55, 0.8)))
STINGING = _sprawl(0, 16, 52, ((6, 0), (30, 10)), ((-0.95, 0.85), (-0.65, 1.15)))
UPENDED = _sprawl(0, 0, -15, ((110, 30), (170, 10)), ((0.85, 0.85), (0.75, 0.4)))
ON_THE_BACK = _sprawl(0, 0, 0, ((95, 10), (174, 4)), ((0.55, 0.25), (0.05, 0)))
PLANK = _sprawl(0, 0, 0, ((88, 0), (-84, 0)), ((0, 0), (0.05, 0)))
BALL = _sprawl(1.3, -40, -30, ((60, 70), (-40, -70)), ((0.35, 0.1), (0.35, 0.15)))
HEADSTAND = _sprawl(0, 0, 0, ((120, 40), (120, 40)), ((0.65, 0.4), (-0.6, 0.3))) | {"rear_knee": -0.8}
SAT = _sprawl(1.8, 4, 0, ((40, 18), (46, 18)), ((0.75, 0.12), (-0.75, 0.12))) | {"rear_knee": -0.8}
SPLITS = _sprawl(2.05, 0, 10, ((140, 20), (140, 20)), ((1, 0.08), (-1, 0.08))) | {"rear_knee": -0.8}
WINCING = _sprawl(2.05, -6, -16, ((115, 115), (115, 115)), ((1, 0.08), (-1, 0.08))) | {"rear_knee": -0.8}
CURLED = _sprawl(0.9, -14, -12, ((25, -10), (-45, -10)), ((0.1, 0), (0.25, 0)))
STARFISH = _sprawl(0, 0, 0, ((105, 10), (105, 10)), ((0.45, 0.1), (-0.45, 0.1))) | {"rear_knee": -0.8}
ON_FOOT = _sprawl(0.4, -6, -10, ((70, 30), (80, 30)), ((0.15, 0), (-0.15, 0)))
ONE_LEG = _sprawl(0.15, -24, 20, ((45, 10), (-55, -10)), ((0.5, 0.6), (0, 0)))
NURSING = _sprawl(1.85, -8, 16, ((70, 10), (-62, -10)), ((0.5, 0.5), (0.95, 0.05)))
KNEELING = _sprawl(0.9, 22, 18, ((125, 25), (120, 25)), ((-0.45, 0), (-0.4, 0))) | {"rear_knee": 1, "spread": 0}
STANDING = _sprawl(0, 3, 10, ((42, 92), (42, 92)), ((0, 0), (0, 0))) | {"rear_knee": -0.45, "spread": 0.55}
