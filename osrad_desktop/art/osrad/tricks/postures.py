"""The shapes that a skater's body passes through, as values for the fields of a RidePose."""


def posture(crouch: float, lean: float, lead: tuple[float, float], rear: tuple[float, float]) -> dict[str, float]:
    arms = {"lead_arm": lead[0], "lead_elbow": lead[1], "rear_arm": rear[0], "rear_elbow": rear[1]}
    return {"crouch": crouch, "lean": lean, **arms}


CRUISE = posture(0.25, -8, (32, 30), (40, -25))
COIL = posture(1.0, -26, (30, 15), (55, -35))
SPRING = posture(0.05, -4, (105, 35), (115, 25))
TUCK = posture(0.95, -14, (100, 35), (95, 40))
REACH = posture(0.2, -4, (115, 20), (120, 15))
COMPRESS = posture(1.15, -22, (75, 10), (60, -20))
BALANCE = posture(0.55, -10, (115, 20), (65, 25))
WOBBLE = posture(0.65, -2, (70, 30), (112, 25))
TRIUMPH = posture(0.05, 4, (122, 38), (128, 34))
FLAIL = posture(0.15, 10, (135, 30), (70, 60))
SHRUG = posture(0.0, 3, (42, 92), (42, 92))
DIVE = posture(0.0, 0, (172, 14), (135, 25))
SLUMP = posture(1.8, 4, (40, 18), (46, 18))
FEET_HOME = {"lead_reach": 0.0, "lead_lift": 0.0, "rear_reach": 0.0, "rear_lift": 0.0}
SQUARE = {"spread": 1.0, "stand": 0.0, "hips": 0.0, "tip": 0.0, "shift": 0.0, "depth": 0.0, "grab": 0.0}
