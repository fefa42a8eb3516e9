"""Beasts on four legs."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, lit, oval, placed, shaded, shape, stroke
from osrad_desktop.art.people.bestiary_marks import Drawing, Pose, eye, limb, mass, plaster, shade_of, sweat
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, mix

_NEAR_LEGS = (-52, 10)
_FAR_LEGS = (-32, 32)
_FLESH = lit(PINK, 0.45)


@dataclass(frozen=True)
class Beast:
    """`hind` is a tail or wings, behind the `body`. Its legs are `leg` long and `thick`, and its head is at `neck`."""

    coats: tuple[str, ...]
    body: str
    back: float
    leg: float
    thick: float
    neck: tuple[float, float]
    head: Callable[[QPainter, QColor, Pose], None]
    hind: Callable[[QPainter, QColor, Pose], None]
    markings: str

    def __call__(self, painter: QPainter, pose: Pose, variant: int) -> None:
        coat = shade_of(variant, *self.coats)
        x, y = self.neck
        if pose is Pose.FALLEN:
            with placed(painter, 0, -self.back):
                painter.scale(1, -1)
                self._trunk(painter, coat, pose)
            with placed(painter, x + 6, -28, 0.95, 14):
                self.head(painter, coat, pose)
            return
        hurt = pose is Pose.HURT
        self.hind(painter, coat, pose)
        self._trunk(painter, coat, pose)
        with placed(painter, x, y + 18 * hurt, turn=16 * hurt):
            self.head(painter, coat, pose)
        if hurt:
            plaster(painter, -28, -(self.back + self.leg) / 2 - 4, 1.15)
            sweat(painter, x - 26, y - 34)

    def _trunk(self, painter: QPainter, coat: QColor, pose: Pose) -> None:
        self._legs(painter, shaded(coat, 0.3), _FAR_LEGS, pose)
        mass(painter, self.body, coat)
        stroke(painter, self.markings, shaded(coat, 0.5), 3)
        self._legs(painter, coat, _NEAR_LEGS, pose)
        for x in _NEAR_LEGS:
            # It covers the line where the leg meets the body.
            dot(painter, x + 4, -self.leg - 9, self.thick / 2 + 4, coat)

    def _legs(self, painter: QPainter, coat: QColor, places: tuple[int, int], pose: Pose) -> None:
        top = -self.leg - 6
        for x, bend in zip(places, (-8, 2), strict=True):
            lame = pose is Pose.HURT and x == _NEAR_LEGS[1]
            foot = -self.leg * 0.45 if lame else -6
            knee = x + (16 if lame else bend)
            limb(painter, f"M{x + 4} {top} {knee} {(top + foot) / 2} {x} {foot - 2}", coat, self.thick)
            oval(painter, x + 4, foot, self.thick / 2 + 6, 6.5, BONE if lame else coat, 3)
            stroke(painter, f"M{x + 5} {foot + 1} {x + 5} {foot + 5} M{x + 11} {foot} {x + 11} {foot + 4}", INK, 2)


def _tongue(painter: QPainter, x: float, y: float, pose: Pose) -> None:
    if pose is not Pose.WELL:
        with placed(painter, x, y):
            shape(painter, "M-6 0 Q-8 18 1 18 9 17 6 0 Z", PINK, 2.6)


def _wolf_head(painter: QPainter, coat: QColor, pose: Pose) -> None:
    shape(painter, "M0 -22 10 -50 20 -18 Z", shaded(coat), 3.4)
    shape(painter, "M0 12 42 10 38 26 Q14 36 -4 26 Z", shaded(DANGER, 0.55), 3)
    shape(painter, "M-4 20 Q16 28 40 22 38 34 16 35 L-8 32 Z", lit(coat, 0.55), 3)
    shape(painter, "M18 11 22 22 27 11 Z M33 10 37 21 41 10 Z", BONE, 1.8)
    outline = (
        "M-26 -16 -22 -52 -2 -26 Q16 -28 24 -12 L50 -6 Q54 8 42 12"
        " L8 14 0 32 -12 26 -24 32 -26 20 -40 16 -31 4 -40 -6 Z"
    )
    mass(painter, outline, coat)
    shape(painter, "M-19 -22 -18 -38 -9 -25 Z", _FLESH, 0)
    oval(painter, 49, -4, 7, 6, INK, 0)
    eye(painter, 9, -8, 8.5, pose)
    _tongue(painter, 26, 22, pose)


def _brush(painter: QPainter, coat: QColor, pose: Pose) -> None:
    with placed(painter, -58, -78, turn=-70 if pose is Pose.HURT else 0):
        mass(painter, "M6 8 Q-30 10 -34 -22 L-28 -20 Q-34 -36 -26 -52 -8 -36 -8 -26 L-3 -30 Q-4 -14 10 -8 Z", coat)


def _bear_head(painter: QPainter, coat: QColor, pose: Pose) -> None:
    for x in (-22, 16):
        dot(painter, x, -30, 11, coat, 3.4)
        dot(painter, x, -30, 5, shaded(coat, 0.45))
    mass(painter, "M-34 0 C-36 -42 32 -42 33 -4 Q36 32 0 34 L-14 30 -22 33 -26 24 -36 20 Z", coat)
    oval(painter, 20, 13, 22, 18, lit(coat, 0.5), 3)
    shape(painter, "M6 17 Q20 11 36 17 32 32 20 31 8 30 6 17 Z", shaded(DANGER, 0.55), 2.4)
    shape(painter, "M10 16 13 25 17 14 Z M26 14 30 24 33 16 Z", BONE, 1.5)
    oval(painter, 25, 3, 9, 6, INK, 0)
    eye(painter, -6, -10, 7, pose)
    eye(painter, 21, -13, 6, pose, far=True)


def _stub(painter: QPainter, coat: QColor, pose: Pose) -> None:
    dot(painter, -76, -84, 11, coat, 3.4)


def _boar_head(painter: QPainter, coat: QColor, pose: Pose) -> None:
    mass(painter, "M-28 -14 -30 -44 -8 -28 Q14 -28 24 -8 L44 2 44 26 Q6 38 -18 28 -36 14 -28 -14 Z", coat)
    oval(painter, 45, 13, 8, 14, _FLESH, 3)
    stroke(painter, "M43 9 43 14 M48 9 48 14 M4 20 Q14 25 26 23", INK, 2.6)
    shape(painter, "M16 24 Q34 16 28 -10 46 10 30 28 Z", BONE, 2.6)
    eye(painter, 4, -6, 7.5, pose, DANGER)
    _tongue(painter, 14, 25, pose)


def _bristles(painter: QPainter, coat: QColor, pose: Pose) -> None:
    limb(painter, "M-66 -62 Q-88 -60 -84 -74 -76 -82 -76 -70 -80 -60 -92 -66", coat, 3)
    crest = "M-58 -78 -56 -98 -42 -90 -36 -112 -24 -100 -12 -120 -2 -104 12 -120 18 -102 32 -108 30 -80 Z"
    shape(painter, crest, shaded(coat, 0.45), 3.4)


def _rat_head(painter: QPainter, coat: QColor, pose: Pose) -> None:
    dot(painter, 4, -26, 13, shaded(coat), 3.2)
    shape(painter, "M28 12 29 27 38 26 38 10 Z", lit(SUN, 0.5), 2.4)
    mass(painter, "M-24 0 C-24 -28 12 -28 24 -10 L48 6 Q30 18 6 22 -24 24 -24 0 Z", coat)
    dot(painter, -18, -22, 16, coat, 3.2)
    dot(painter, -17, -21, 9.5, _FLESH)
    dot(painter, 48, 5, 5.5, PINK, 2.6)
    stroke(painter, "M30 6 14 12 M31 9 19 20 M42 -3 50 -15", BONE, 1.6)
    eye(painter, 11, -5, 7.5, pose, DANGER)


def _rat_tail(painter: QPainter, coat: QColor, pose: Pose) -> None:
    limp = "M-58 -30 Q-80 -30 -80 -14 -82 -4 -98 -6"
    limb(painter, limp if pose is Pose.HURT else "M-58 -30 Q-98 -32 -86 -62 -72 -88 -92 -100", _FLESH, 5)


def _dragon_head(painter: QPainter, coat: QColor, pose: Pose) -> None:
    shape(painter, "M-18 -12 Q-40 -20 -44 -42 -26 -28 -6 -24 Z M-2 -22 Q-14 -34 -12 -48 0 -34 12 -22 Z", BONE, 3)
    if pose is Pose.WELL:
        shape(painter, "M24 16 Q46 8 62 18 L54 22 66 34 52 33 54 46 Q34 38 24 16 Z", SUN, 2.6)
    shape(painter, "M-10 12 Q12 20 36 26 30 36 10 33 -12 30 -16 18 Z", lit(SUN, 0.4), 3)
    shape(painter, "M14 11 18 21 23 11 Z M30 10 34 19 38 10 Z", BONE, 1.8)
    mass(painter, "M-26 0 C-26 -30 10 -30 20 -14 L36 -12 Q42 -20 48 -10 54 8 42 12 L4 14 -6 26 Q-26 22 -26 0 Z", coat)
    stroke(painter, "M40 -6 43 -4", INK, 3.6)
    eye(painter, 4, -7, 8.5, pose)
    _tongue(painter, 22, 22, pose)


def _wings(painter: QPainter, coat: QColor, pose: Pose) -> None:
    shape(painter, "M-92 -84 -104 -106 -80 -100 Z", SUN, 3)
    mass(painter, "M-50 -74 Q-84 -52 -88 -94 L-94 -92 Q-104 -30 -46 -40 Z", coat)
    with placed(painter, -6, -84, turn=-24 if pose is Pose.HURT else 0):
        wing = "M8 0 Q14 -60 -10 -104 -56 -100 -84 -62 -62 -68 -58 -42 -40 -50 -34 -22 -20 -26 -16 4 Z"
        shape(painter, wing, mix(coat, SUN, 0.45), 3.6)
        stroke(painter, "M-10 -102 -58 -44 M-10 -102 -34 -24", shaded(coat, 0.4), 3)
        limb(painter, "M6 0 Q14 -60 -10 -104 -56 -100 -82 -64", coat, 5)
    limb(painter, "M20 -72 Q40 -84 36 -118", coat, 30)
    stroke(painter, "M32 -66 Q50 -84 46 -112", lit(SUN, 0.4), 9)


BEAST_FIGURES: dict[str, Drawing] = {
    "wolf": Beast(
        ("#9a9cba", "#b08a68", "#d5dbef", "#77729c"),
        "M-66 -70 Q-62 -94 -30 -90 L-8 -96 -6 -104 6 -100 14 -110"
        " Q48 -100 44 -66 L36 -46 28 -52 20 -40 Q-10 -42 -28 -52"
        " -64 -40 -66 -70 Z",
        94,
        50,
        12,
        (42, -100),
        _wolf_head,
        _brush,
        "M-34 -80 -26 -72 M-20 -82 -12 -73",
    ),
    "bear": Beast(
        ("#a06a42", "#77608a", "#e6e0d8"),
        "M-78 -70 Q-76 -118 -30 -118 -10 -136 20 -126 56 -110 50 -62 40 -30 0 -32 L-10 -28 -18 -33 Q-80 -24 -78 -70 Z",
        124,
        42,
        24,
        (52, -98),
        _bear_head,
        _stub,
        "M-44 -98 -38 -88 M-30 -102 -24 -92 M-14 -70 -8 -60",
    ),
    "boar": Beast(
        ("#96685a", "#7d7294", "#b8825a"),
        "M-70 -56 Q-66 -92 -14 -100 44 -106 46 -60 42 -24 -8 -24 -70 -20 -70 -56 Z",
        98,
        32,
        12,
        (44, -62),
        _boar_head,
        _bristles,
        "M-40 -76 -34 -62 M-24 -82 -18 -66 M-8 -84 -2 -70",
    ),
    "rat": Beast(
        ("#9a8a9c", "#a88462", "#d8d4e0"),
        "M-66 -36 Q-62 -84 -18 -82 26 -78 40 -44 36 -16 -10 -16 -64 -10 -66 -36 Z",
        80,
        22,
        8,
        (42, -50),
        _rat_head,
        _rat_tail,
        "M-38 -64 -32 -56 M-24 -68 -18 -59",
    ),
    "dragon": Beast(
        ("#d9463c", "#2fa866", "#4a7fd8", "#8a5bd6"),
        "M-66 -56 Q-60 -94 -12 -94 44 -96 46 -60 42 -26 -8 -28 -66 -24 -66 -56 Z",
        92,
        36,
        18,
        (42, -136),
        _dragon_head,
        _wings,
        "M-40 -72 Q-34 -64 -28 -72 M-22 -76 Q-16 -68 -10 -76 M-30 -58 Q-24 -50 -18 -58",
    ),
}
