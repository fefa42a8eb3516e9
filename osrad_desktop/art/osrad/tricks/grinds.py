"""The twenty grinds, each as one held position."""

from typing import NamedTuple

from osrad_desktop.art.osrad.tricks.footing import facing, nose_of
from osrad_desktop.art.osrad.tricks.postures import SQUARE, Posture, pass_through, posture
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT, Reel, RidePose
from osrad_desktop.art.osrad.tricks.skateboard import AXLE, THICKNESS, TRUCK, kick_at
from osrad_desktop.art.osrad.tricks.space import underfoot
from osrad_desktop.art.osrad.tricks.steez import way_of
from osrad_desktop.art.osrad.tricks.take import Effect, Take
from osrad_desktop.engine.osrad.book import Part

# The air that the way in needs before a grind, and the way out after it.
WAY_IN = 0.3
WAY_OUT = 0.24
_SETTLING = 0.17


class _Touch(NamedTuple):
    """A place towards the nose and up from the grip, and how far its surface keeps it above the edge."""

    along: float
    up: float
    girth: float


_BOTH_TRUCKS = _Touch(0, AXLE, 2.5)
_BACK_TRUCK = _Touch(-TRUCK, AXLE, 2.5)
_FRONT_TRUCK = _Touch(TRUCK, AXLE, 2.5)
_MIDDLE = _Touch(0, -THICKNESS, 1.5)
_NOSE = _Touch(30, kick_at(30) - THICKNESS, 1.5)
_TAIL = _NOSE._replace(along=-_NOSE.along)
_GRIP_TAPE = _Touch(0, 0, 1.5)

# What the end of the board that is off the edge does, in degrees. A pinch is steep enough for the nose to touch.
_UP = 21
_DOWN = -19
_PINCHED = 33
_STEEPLY_UP = 50
_NEAR = -26
_FAR = 26
# Seen from the side, a raised nose has to be further over for it to show.
_WELL_FAR = 42
# Which end passes over the edge on the way in.
_NOSE_OVER = 90
_TAIL_OVER = -90


class _Grind(NamedTuple):
    touches: _Touch
    tilt: float = 0
    side: float = 0
    turn_in: float = 0
    grabbed: bool = False


_GRINDS = {
    "50-50": _Grind(_BOTH_TRUCKS),
    "5-0": _Grind(_BACK_TRUCK, _UP),
    "Nosegrind": _Grind(_FRONT_TRUCK, _UP),
    "Smith": _Grind(_BACK_TRUCK, _DOWN, _NEAR),
    "Feeble Grind": _Grind(_BACK_TRUCK, _DOWN, _FAR),
    "Salad Grind": _Grind(_BACK_TRUCK, _UP, _WELL_FAR),
    "Crooked": _Grind(_FRONT_TRUCK, _PINCHED, _NEAR),
    "Overcrook": _Grind(_FRONT_TRUCK, _PINCHED, _FAR),
    "Willy Grind": _Grind(_FRONT_TRUCK, _DOWN, _NEAR),
    "Barley Grind": _Grind(_FRONT_TRUCK, _DOWN, _NEAR, turn_in=180),
    "Hurricane": _Grind(_BACK_TRUCK, _DOWN, _FAR, turn_in=180),
    "Boardslide": _Grind(_MIDDLE, turn_in=_NOSE_OVER),
    "Lipslide": _Grind(_MIDDLE, turn_in=_TAIL_OVER),
    "270 Lipslide": _Grind(_MIDDLE, turn_in=270),
    "Noseslide": _Grind(_NOSE, turn_in=_NOSE_OVER),
    "Tailslide": _Grind(_TAIL, turn_in=_TAIL_OVER),
    "Crailslide": _Grind(_TAIL, 8, turn_in=_TAIL_OVER, grabbed=True),
    "Bluntslide": _Grind(_TAIL, _STEEPLY_UP, turn_in=_NOSE_OVER),
    "Noseblunt": _Grind(_NOSE, _STEEPLY_UP, turn_in=_TAIL_OVER),
    "Darkslide": _Grind(_GRIP_TAPE, turn_in=_NOSE_OVER),
}


def grind(take: Take, part: Part, start: float, end: float) -> None:
    """Holds the position from `start` to `end`, with what touches on the point of the path.

    The caller keys the path, `slope`, `bank` and the sound, and calls this after the `flip` in and before the `flip`
    out, which may overlap the ways in and out. The skater leaves the way round that they came.
    The near side is ours, whichever way they face.
    """
    trick = _GRINDS[part.name]
    reel = take.reel
    way = way_of(take.who)
    before = reel.at(start)
    nose = nose_of(before)
    held = _position(trick, nose)
    swing = held.pop("swing")
    straight = 360 * round(before.swing / 360)
    turning = _SETTLING + (WAY_IN - _SETTLING) * min(1, abs(swing) / 180)
    reel.ease(start - turning, start, swing=straight + swing)
    reel.ease(end, end + WAY_OUT, swing=straight + 360 * round(swing / 360))
    reel.ease(start - _SETTLING, start, **held)
    reel.ease(end, end + WAY_OUT, **SQUARE, deck=DECK_HEIGHT)
    if trick.touches is _GRIP_TAPE:
        _half_flip(reel, start - WAY_IN, start, facing(before.turn))
        _half_flip(reel, end, end + WAY_OUT, facing(before.turn))
    if trick.side == _FAR and trick.tilt == _DOWN:
        # At either end of the grind, the part that hangs down is past the end of the edge.
        reel.ease(start, start + (end - start) * 0.2, hidden=1)
        reel.ease(end - (end - start) * 0.3, end, hidden=0)
    postures = (_reaching(nose),) if trick.grabbed else way.edge
    pass_through(reel, postures, way.beat, start - 0.08, start + 0.08, end)
    offsets = (-TRUCK, TRUCK) if trick.touches is _BOTH_TRUCKS else (0,)
    take.cue(Effect.SPARKS, start, end - start, offsets)


def _position(trick: _Grind, nose: int) -> dict[str, float]:
    """The board is turned, and then moved until the part that touches is on the edge."""
    along = trick.touches.along * nose
    free_end = -1 if along > 0 else 1
    swing = trick.turn_in * nose + trick.side * free_end * facing(trick.turn_in)
    tip = trick.tilt * free_end
    shift, height, depth = underfoot((along, trick.touches.up, 0), RidePose(swing=swing, tip=tip))
    # The weight goes over what touches, but for a skater who has to reach the other end.
    weight = -along / 2 if trick.grabbed else along
    return {
        "swing": swing,
        "tip": tip,
        "shift": -shift,
        "deck": trick.touches.girth - height,
        "depth": -depth,
        "stand": 0 if trick.grabbed else along * 0.4,
        "hips": weight / 130,
        "spread": 0.8 if abs(tip) > _PINCHED else 1,
        "grab": float(trick.grabbed),
    }


def _reaching(nose: int) -> Posture:
    """Folded over the nose, with the free arm flung up."""
    flung = (125, 15)
    return posture(1.1, -24 * nose, flung, flung)


def _half_flip(reel: Reel, start: float, end: float, way: float) -> None:
    reel.ease(start, end, capsize=reel.at(start).capsize + 180 * way)
    reel.ease(start, (start + end) / 2, hover=20)
    reel.key(end, hover=0)
