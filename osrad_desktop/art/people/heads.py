"""The head of each folk, about 60 across, with its middle at (0, 0) and y down."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, lit, oval, placed, shaded, shape, slab, stroke, tube, within
from osrad_desktop.art.people.faces import Likeness, Mood, paint_eyes, paint_mouth
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, faded, mix


def _skull(painter: QPainter, outline: str, skin: QColor) -> None:
    shape(painter, outline, shaded(skin, 0.2), 0)
    with within(painter, outline), placed(painter, 7, -3):
        shape(painter, outline, skin, 0)
    stroke(painter, outline, INK, 2.6)


def _ear(painter: QPainter, look: Likeness, outline: str, hollow: str) -> None:
    shape(painter, outline, look.skin)
    shape(painter, hollow, shaded(mix(look.skin, PINK, 0.4), 0.2), 0)


def _hair(painter: QPainter, look: Likeness, *cuts: tuple[str, str]) -> None:
    if not look.hatted:
        outline, shine = cuts[look.cut]
        shape(painter, outline, look.hair)
        stroke(painter, shine, lit(look.hair, 0.4), 2)


def goblin(painter: QPainter, look: Likeness) -> None:
    _ear(painter, look, "M24 -10 Q38 -26 57 -26 52 2 26 10 Z", "M30 -5 Q39 -18 50 -20 45 -3 30 3 Z")
    _skull(painter, "M-28 -2 C-30 -35 31 -35 30 -2 Q32 20 14 30 6 34 -4 30 -26 20 -28 -2 Z", look.skin)
    near = "M-22 -9 Q-38 -26 -60 -24 -57 -12 -53 -7 L-47 -7 -49 -1 Q-40 13 -22 11"
    _ear(painter, look, near, "M-25 -3 Q-38 -18 -52 -19 -42 2 -25 5 Z")
    tube(painter, "M-39 6 C-46 18 -31 19 -34 9", SUN, 1.6, 1.2)
    _hair(
        painter,
        look,
        ("M-14 -22 -24 -40 -9 -34 -9 -52 2 -37 13 -51 13 -34 25 -38 15 -23 Q2 -18 -14 -22 Z", "M-4 -28 -5 -38"),
        ("M-10 -24 Q-18 -40 -4 -46 14 -54 30 -40 18 -42 14 -36 22 -34 24 -26 8 -30 4 -21 Z", "M-5 -34 Q0 -44 12 -44"),
    )
    paint_eyes(painter, look, lit(SUN, 0.3))
    paint_mouth(painter, look.mood, 4, 17, 1.2)
    if look.mood is not Mood.HOSTILE:
        shape(painter, "M-6 17 -4 24 0 18 Z", BONE, 1.4)
    shape(painter, "M11 2 Q30 1 44 16 26 17 11 12", mix(look.skin, DANGER, 0.12))


def dwarf(painter: QPainter, look: Likeness) -> None:
    _skull(painter, "M-29 0 C-32 -40 33 -40 31 0 L30 20 -26 20 Z", look.skin)
    _hair(
        painter,
        look,
        ("M-30 0 Q-40 -10 -32 -22 L-27 -20 Q-20 -12 -22 0 Z", "M-30 -8 -30 -14"),
        (
            "M-30 0 Q-38 -30 -10 -34 -20 -48 -4 -49 12 -48 6 -35 30 -34 31 -16 14 -26 -4 -22 -20 -20 -21 0 Z",
            "M-24 -18 Q-20 -28 -8 -28 M-8 -41 -3 -44",
        ),
    )
    if not look.hatted and not look.cut:
        stroke(painter, "M4 -25 Q12 -25 17 -22", lit(look.skin, 0.7), 2.6)
    if not look.hatted and look.cut:
        tube(painter, "M-9 -35 5 -36", SUN, 2.6, 1.5)
    beard = (
        "M-27 -2 Q-16 12 8 9 24 10 32 0 46 14 40 24 46 36 35 41 34 52 22 51 L8 60 -6 52 Q-20 54 -23 43 -38 42 -34 28"
        " -44 14 -27 -2 Z"
    )
    _skull(painter, beard, look.hair)
    stroke(painter, "M-24 20 Q-24 30 -18 34 M-10 36 -7 44 M24 36 22 43 M34 26 31 33", shaded(look.hair, 0.45), 1.8)
    slab(painter, 2, 45, 12, 6, SUN, 1.8)
    _ear(painter, look, "M-24 -5 C-40 -12 -40 12 -24 9", "M-27 -1 C-34 -4 -34 6 -27 5 Z")
    paint_eyes(painter, look, brow=5)
    paint_mouth(painter, look.mood, 11, 26, 0.85)
    shape(painter, "M13 11 Q-4 8 -14 25 2 28 13 19 24 27 37 22 29 8 13 11 Z", lit(look.hair, 0.18))
    oval(painter, 14, 9, 9, 7.5, mix(look.skin, DANGER, 0.35))
    dot(painter, 17, 6.5, 1.8, lit(look.skin, 0.7))


def elf_tresses(painter: QPainter, look: Likeness) -> None:
    loose = "M-22 -24 Q-36 6 -32 24 -32 38 -42 44 L28 42 Q34 10 26 -20 Z"
    tail = "M-10 -34 Q-20 -58 -36 -46 -48 -32 -42 0 -40 20 -50 30 -22 26 -22 -10 Z"
    shape(painter, tail if look.cut and not look.hatted else loose, shaded(look.hair, 0.2))


def elf(painter: QPainter, look: Likeness) -> None:
    _ear(painter, look, "M22 -6 Q34 -14 46 -34 44 -4 24 8 Z", "M29 -5 40 -19 Q37 -6 29 0 Z")
    _skull(painter, "M-21 -10 C-22 -42 28 -42 27 -10 Q29 14 20 26 L11 36 Q-14 26 -20 8 Z", look.skin)
    _hair(
        painter,
        look,
        (
            "M-24 16 Q-36 -38 2 -40 34 -42 30 -4 26 -20 14 -27 2 -16 -13 -14 -12 4 -17 24 Z",
            "M-18 -22 Q-12 -33 4 -34",
        ),
        ("M-22 2 Q-32 -38 2 -39 24 -44 38 -22 26 -26 28 -14 12 -26 -2 -21 -14 -18 -15 2 Z", "M-14 -26 Q-2 -36 16 -33"),
    )
    if look.hatted:
        shape(painter, "M-23 12 Q-27 -8 -22 -22 L-6 -22 Q-15 -8 -13 6 -13 16 -17 24 Z", look.hair)
    _ear(painter, look, "M-17 -3 Q-34 -10 -52 -34 -46 2 -19 12", "M-22 1 Q-34 -6 -43 -18 -37 1 -22 7 Z")
    shape(painter, "M-24 11 -27 17 -24 23 -21 17 Z", SUN, 1.4)
    paint_eyes(painter, look, brow=1.8)
    stroke(painter, "M-6 -3 -10 -6 M25 -3 28 -6", INK, 1.8)
    stroke(painter, "M12 3 19 13 14 14", INK, 1.8)
    paint_mouth(painter, look.mood, 10, 21, 0.72)


def orc(painter: QPainter, look: Likeness) -> None:
    _ear(painter, look, "M24 -8 40 -16 Q38 2 28 6 Z", "M30 -5 35 -9 31 1 Z")
    _skull(painter, "M-25 -8 C-24 -38 27 -38 28 -8 L30 4 Q42 14 38 30 36 40 20 40 L-10 39 Q-34 34 -31 12 Z", look.skin)
    _hair(
        painter,
        look,
        (
            "M-20 -20 Q-18 -28 -12 -31 -18 -38 -26 -24 L-29 -31 -39 -22 Q-38 -50 -18 -49 -6 -47 -3 -34 12 -35 19 -26"
            " L5 -20 Q-6 -26 -20 -20 Z",
            "M-30 -36 Q-22 -46 -13 -42 M-12 -32 -4 -34",
        ),
        ("M-20 -20 -25 -38 -15 -36 -13 -47 -4 -41 2 -50 8 -41 18 -45 17 -26 6 -20 Q-6 -28 -20 -20 Z", "M2 -29 2 -39"),
    )
    _ear(painter, look, "M-22 -6 -46 -15 Q-42 8 -25 10", "M-26 -2 -39 -8 Q-36 3 -26 5 Z")
    with placed(painter, 1, -2, 0.88):
        paint_eyes(painter, look, mix(BONE, SUN, 0.3), 3.6)
    shape(painter, "M8 5 Q13 0 19 5 25 12 18 13 L8 13 Q2 11 8 5 Z", shaded(look.skin, 0.15), 2)
    stroke(painter, "M9 10 10 10 M17 10 18 10", INK, 2.4)
    paint_mouth(painter, look.mood, 12, 23, 1.25)
    shape(painter, "M-9 26 Q-15 16 -9 6 -7 15 0 24 Z M24 24 Q31 16 32 6 39 17 32 26 Z", BONE, 2)


_CURLS = ((-26, 4), (-31, -9), (-27, -22), (-16, -31), (-2, -35), (13, -33), (25, -26), (31, -13))


def _curls(painter: QPainter, look: Likeness, curls: tuple[tuple[int, int], ...], radius: float) -> None:
    for x, y in curls:
        dot(painter, x, y, radius + 2.4, INK)
    for x, y in curls:
        dot(painter, x, y, radius, look.hair)
    for x, y in curls:
        with placed(painter, x, y, turn=x * 5):
            stroke(painter, "M-4 1 Q-3 -5 3 -3", lit(look.hair, 0.4), 1.6)


def halfling_curls(painter: QPainter, look: Likeness) -> None:
    if look.hatted:
        _curls(painter, look, ((-27, 12), (-33, 0), (-31, -11), (32, -8)), 9)
    else:
        bunches = ((-30, -38), (24, -41)) if look.cut else ()
        _curls(painter, look, _CURLS + bunches, 11)


def halfling(painter: QPainter, look: Likeness) -> None:
    _skull(painter, "M-25 -4 C-26 -34 28 -34 28 -4 38 14 26 28 6 28 -16 28 -28 16 -25 -4 Z", look.skin)
    if not look.hatted:
        _curls(painter, look, ((-21, -13), (-14, -23), (-2, -26), (10, -26), (21, -23)), 7)
    _ear(painter, look, "M-21 -1 Q-30 -8 -39 -7 -38 14 -21 13", "M-25 3 -33 -2 Q-32 8 -25 8 Z")
    for x, across in ((-9, 6), (26, 3.5)):
        oval(painter, x, 11, across, 4, faded(PINK, 0.5), 0)
    stroke(painter, "M-11 10 -11 10.1 M-7 9 -7 9.1 M-8 13 -8 13.1", shaded(look.skin, 0.5), 1.4)
    paint_eyes(painter, look, brow=2)
    paint_mouth(painter, look.mood, 9, 17, 0.85)
    oval(painter, 13, 8, 4.6, 3.6, mix(look.skin, PINK, 0.3), 1.8)
    stroke(painter, "M17 18 Q30 18 39 11", INK, 1.6)
    shape(painter, "M37 13 Q38 3 49 2 49 12 37 13 Z", SUN, 1.5)


def human_hair(painter: QPainter, look: Likeness) -> None:
    if look.cut:
        shape(painter, "M-24 -20 Q-38 0 -35 26 L-28 22 -24 30 -6 24 30 22 Q36 0 26 -20 Z", shaded(look.hair, 0.2))


def human(painter: QPainter, look: Likeness) -> None:
    _skull(painter, "M-24 -8 C-26 -40 28 -40 28 -8 Q30 8 27 20 24 33 10 33 -14 32 -22 12 Z", look.skin)
    _hair(
        painter,
        look,
        (
            "M-24 4 Q-34 -16 -25 -28 L-30 -34 -18 -35 Q-6 -48 14 -42 28 -40 38 -48 42 -24 22 -20 4 -18 -10 -22"
            " -16 -12 -15 6 Z",
            "M-10 -33 Q2 -40 16 -34 24 -32 30 -34",
        ),
        (
            "M-26 6 Q-38 -36 0 -39 34 -42 33 -10 L24 -20 20 -16 10 -23 2 -17 -4 -22 Q-16 -14 -16 8 Z",
            "M-20 -20 Q-14 -33 4 -33",
        ),
    )
    if look.hatted:
        shape(painter, "M-24 2 Q-29 -10 -24 -22 L-9 -22 Q-15 -12 -14 6 Z", look.hair)
    _ear(painter, look, "M-19 -1 C-34 -9 -34 15 -19 12", "M-22 3 C-29 -1 -29 9 -22 8 Z")
    paint_eyes(painter, look)
    stroke(painter, "M12 3 Q23 10 19 13 L13 14", INK, 2)
    paint_mouth(painter, look.mood, 9, 20, 0.9)
