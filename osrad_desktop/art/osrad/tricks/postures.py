"""The shapes that a skater's body passes through, as values for the fields of a RidePose."""


def _posture(crouch: float, lean: float, lead: tuple[float, float], rear: tuple[float, float]) -> dict[str, float]:
    arms = {"lead_arm": lead[0], "lead_elbow": lead[1], "rear_arm": rear[0], "rear_elbow": rear[1]}
    return {"crouch": crouch, "lean": lean, **arms}


CRUISE = _posture(0.25, -8, (32, 30), (40, -25))
COIL = _posture(1.0, -26, (30, 15), (55, -35))
SPRING = _posture(0.05, -4, (105, 35), (115, 25))
TUCK = _posture(0.95, -14, (100, 35), (95, 40))
REACH = _posture(0.2, -4, (115, 20), (120, 15))
COMPRESS = _posture(1.15, -22, (75, 10), (60, -20))
BALANCE = _posture(0.55, -10, (115, 20), (65, 25))
WOBBLE = _posture(0.65, -2, (70, 30), (112, 25))
TRIUMPH = _posture(0.05, 4, (122, 38), (128, 34))
FLAIL = _posture(0.15, 10, (135, 30), (70, 60))
SHRUG = _posture(0.0, 3, (42, 92), (42, 92))
DIVE = _posture(0.0, 0, (172, 14), (135, 25))
SLUMP = _posture(1.8, 4, (40, 18), (46, 18))
FEET_HOME = {"lead_reach": 0.0, "lead_lift": 0.0, "rear_reach": 0.0, "rear_lift": 0.0}
SQUARE = {"spread": 1.0, "skew": 0.0, "hips": 0.0, "tip": 0.0, "shift": 0.0, "depth": 0.0, "grab": 0.0}
