"""What each die does to the board and the body, in the air and on an edge."""

from collections.abc import Sequence
from math import ceil

from osrad_desktop.art.osrad.tricks.postures import BALANCE, FEET_HOME, SQUARE, TUCK, WOBBLE
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT, Reel
from osrad_desktop.art.osrad.tricks.skateboard import TRUCK
from osrad_desktop.art.osrad.tricks.take import Effect, Take

_ROLLS = {2: 360, 6: -360}
_TURNS = {3: 180, 5: 360}
_FLICKS = {
    2: {"lead_reach": 0.55, "lead_lift": 0.1, "rear_lift": 0.15},
    6: {"lead_reach": 0.5, "lead_lift": 0.55},
    3: {"rear_reach": -0.35, "rear_lift": 0.05, "lead_lift": 0.15},
    5: {"rear_reach": -0.55, "rear_lift": 0.3, "lead_reach": 0.25, "lead_lift": 0.1},
}
# For a slide: the angle that the deck ends at, the least that it turns to get there, and where that puts the feet.
_SLIDES = {3: (68, 30, 6.0), 5: (112, 100, -6.0)}
_CLEARANCE = 21


def flip(take: Take, face: int, start: float, end: float) -> None:
    reel = take.reel
    pose = take.reel.last
    middle = (start + end) / 2
    if face == 4:
        reel.ease(start, middle, **FEET_HOME, hover=0, crouch=0.1)
        reel.key(end, crouch=TUCK["crouch"])
        take.sounds.append((middle, "stomp"))
        take.cue(Effect.BANG, middle, 0.14)
        return
    reel.ease(start - 0.04, start + 0.07, hover=_CLEARANCE)
    if face == 1:
        reel.ease(start, end, turn=pose.turn + 180)
        return
    reel.ease(start, start + 0.09, **FEET_HOME | _FLICKS[face])
    reel.key(end, **FEET_HOME)
    if face in _ROLLS:
        reel.ease(start, end, roll=pose.roll + _ROLLS[face])
    else:
        reel.ease(start, end, yaw=pose.yaw + _TURNS[face])
    take.cue(Effect.CURL if face in _ROLLS else Effect.SWISH, start, end - start)


def grind(take: Take, face: int, start: float, end: float) -> None:
    """The board is turned on to the edge just before `start`, and holds there until just before `end`."""
    reel = take.reel
    setting = start - 0.07
    set_at = start + 0.07
    yaw = reel.last.yaw
    touching: tuple[float, ...] = (-TRUCK, TRUCK)
    if face in _SLIDES:
        angle, least, _ = _SLIDES[face]
        yaw = angle + 180 * ceil((yaw + least - angle) / 180)
        reel.ease(start - 0.05, set_at + (0.06 if face == 5 else 0), yaw=yaw)
        reel.ease(setting, set_at, deck=4, pitch=0, spread=0.42, hips=0)
        touching = (-8,)
    else:
        square_up(take, setting, set_at)
        reel.ease(setting, set_at, deck=10, pitch=27 if face == 2 else 0, hips=-0.2 if face == 2 else 0)
        if face == 2:
            touching = (-TRUCK,)
    reel.ease(setting, set_at, **BALANCE)
    reel.key(end - 0.07, **WOBBLE)
    if face in (1, 4):
        reel.ease(start, (start + end) / 2, hover=16)
        reel.key(end - 0.05, hover=0)
    if face == 1:
        reel.ease(start, end - 0.05, turn=reel.last.turn + 180)
    if face == 4:
        take.sounds.append((end - 0.05, "stomp"))
        take.cue(Effect.BANG, end - 0.05, 0.14)
    take.cue(Effect.SPARKS, start, end - start, touching)


def square_up(take: Take, start: float, end: float) -> None:
    """Points the board the way that it is going, and puts the feet back on the bolts."""
    yaw = 180 * round(take.reel.last.yaw / 180)
    take.reel.ease(max(start, end - 0.12), end, yaw=yaw)
    take.reel.ease(start, end, **SQUARE, deck=DECK_HEIGHT)


def pass_through(
    reel: Reel, postures: Sequence[dict[str, float]], beat: float, start: float, first: float, end: float
) -> None:
    """Sets out at `start`, reaches the first posture at `first`, and goes round them all until `end`."""
    reel.ease(start, first, **{"nod": 0} | postures[0])
    beats = max(1, round((end - first) / beat))
    for count in range(1, beats + 1):
        reel.key(first + (end - first) * count / beats, **{"nod": 0} | postures[count % len(postures)])
    reel.key(end + 0.2, nod=0)
