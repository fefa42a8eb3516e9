"""Eyes, brows and mouths, in the frame of a head: its middle at (0, 0), y down, turned three-quarters to the right."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, oval, placed, shaded, shape, stroke, tube, within
from osrad_desktop.art.theme import BONE, INK, PINK


class Mood(Enum):
    STOKED = auto()
    SMUG = auto()
    CHEEKY = auto()
    HOSTILE = auto()
    ALARMED = auto()
    SHEEPISH = auto()
    DAZED = auto()


class Likeness(NamedTuple):
    """`cut` picks one of a head's two haircuts. Under a hat, only the hair that hangs down is drawn."""

    skin: QColor
    hair: QColor
    mood: Mood = Mood.STOKED
    cut: int = 0
    hatted: bool = False


_BROWS = {
    Mood.STOKED: "M-7 -11 Q-1 -16 6 -13 M15 -13 Q20 -16 25 -11",
    Mood.SMUG: "M-7 -9 6 -9 M15 -12 Q20 -18 26 -13",
    Mood.CHEEKY: "M-7 -13 Q0 -17 6 -11 M15 -9 25 -11",
    Mood.HOSTILE: "M-8 -13 7 -5 M15 -5 27 -12",
    Mood.ALARMED: "M-8 -13 Q-2 -19 5 -18 M16 -18 Q22 -19 26 -13",
    Mood.SHEEPISH: "M-8 -9 Q0 -10 5 -15 M16 -15 Q20 -10 27 -9",
    Mood.DAZED: "M-8 -10 5 -15 M16 -13 26 -12",
}
# How far down each eye its lid comes, at the outer corner and at the inner.
_LIDS = {Mood.SMUG: (-1.5, -1.5), Mood.HOSTILE: (-6, 0)}
_EYE = "M-6 0 C-6 -9 6 -9 6 0 6 8.5 -6 8.5 -6 0 Z"
_GRIN = "M-12 -3 Q0 1 11 -3 10 9 0 9 -10 8 -12 -3 Z"


def paint_eyes(painter: QPainter, look: Likeness, white: QColor = BONE, brow: float = 2.6) -> None:
    for x, near in ((0, True), (20, False)):
        with placed(painter, x, -1, 1 if near else 0.88, mirrored=not near):
            if look.mood is Mood.DAZED:
                dot(painter, 0, -1, 8.5, white, 1.8)
                stroke(painter, "M-4 -5 4 3 M4 -5 -4 3", INK, 2.8)
                continue
            if look.mood is Mood.ALARMED:
                dot(painter, 0, -1, 8.5, white, 1.8)
                dot(painter, 0, 0, 2, INK)
                continue
            shape(painter, _EYE, white, 0)
            gaze = 1.8 if near else -1.8
            oval(painter, gaze, 0.5, 2.7, 3.2, INK, 0)
            dot(painter, gaze * 1.5, -0.6, 0.9, BONE)
            if look.mood in _LIDS:
                outer, inner = _LIDS[look.mood]
                with within(painter, _EYE):
                    shape(painter, f"M-8 -10 -8 {outer} 8 {inner} 8 -10 Z", shaded(look.skin, 0.22), 1.8)
            stroke(painter, _EYE, INK, 1.8)
    if brow > 3:
        tube(painter, _BROWS[look.mood], look.hair, brow, 1.5)
    else:
        stroke(painter, _BROWS[look.mood], INK, brow)


def paint_mouth(painter: QPainter, mood: Mood, x: float, y: float, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        if mood is Mood.STOKED:
            shape(painter, _GRIN, INK, 0)
            with within(painter, _GRIN):
                oval(painter, -1, 9, 6, 4, PINK, 0)
                shape(painter, "M-12 -4 12 -4 11 1 Q0 4 -12 1 Z", BONE, 0)
            stroke(painter, _GRIN, INK, 2 / scale)
        elif mood is Mood.ALARMED:
            oval(painter, 0, 3, 6.5, 8, INK, 0)
            oval(painter, 0, 7, 3.6, 2.6, PINK, 0)
        elif mood is Mood.DAZED:
            shape(painter, "M0 1 Q0 13 6 12 11 11 8 0 Z", PINK, 1.7)
            stroke(painter, "M-11 2 Q-7 -3 -3 1 1 4 4 0 7 -2 10 1", INK, 2.2 / scale)
        elif mood in (Mood.HOSTILE, Mood.SHEEPISH):
            shape(painter, "M-11 6 Q-10 -3 0 -2 9 -3 10 5 0 3 -11 6 Z", BONE, 2 / scale)
            stroke(painter, "M-5 -1 -5 4 M0 -2 0 4 M5 -1 5 4", INK, 1.1)
        else:
            if mood is Mood.CHEEKY:
                shape(painter, "M-5 2 Q-7 11 -1 11 5 11 4 2 Z", PINK, 1.7)
                stroke(painter, "M-1 3 -1 6", INK, 1.1)
            stroke(painter, "M-10 -2 Q-2 5 9 1 M-12 0 -8 -4", INK, 2.2 / scale)
