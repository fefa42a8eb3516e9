"""Which way round a skater stands, and what that does to the directions of a trick."""

from math import copysign, cos, radians

from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Stance


def footing(who: Profile | Legend, approach: Approach = Approach.NORMAL) -> dict[str, float]:
    """The fields of a RidePose for rolling up to a trick. A `turn` that is 360 more or less is as good.

    Riding to the right, a Regular skater has their chest to us. Goofy, switch and fakie each reverse that.
    """
    goofy = isinstance(who, Profile) and who.stance is Stance.GOOFY
    reversals = goofy + (approach is not Approach.NORMAL)
    fakie = approach is Approach.FAKIE
    return {"heading": 1.0, "fakie": float(fakie), "turn": 180.0 * (reversals % 2), "steez": 1.0}


def nose_of(pose: RidePose) -> int:
    """1 if the nose is the lead end, and -1 if the tail is."""
    return -1 if pose.fakie > 0.5 else 1


def facing(degrees: float) -> float:
    """1 for a body or a board that is the way round that it is at 0, and -1 for one that is nearer 180."""
    return copysign(1, cos(radians(degrees)))
