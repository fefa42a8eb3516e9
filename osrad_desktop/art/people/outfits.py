"""Outfits, in the frame of the head that wears them. The shoulders are at about y = 40."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dashes, dot, lit, oval, placed, shaded, shape, slab, sparkle, stroke, tube, within
from osrad_desktop.art.people import wardrobe
from osrad_desktop.art.people.faces import Likeness
from osrad_desktop.art.people.wardrobe import Cloth, Kit
from osrad_desktop.art.pigments import SANDSTONE, STEEL, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, LINE, PINK, SUN, TEAL

_TORSO = "M-46 84 Q-48 42 -28 37 L-12 31 14 31 28 37 Q44 42 44 84 Z"
_DENIM = QColor("#46639f")
_PLUM = QColor("#7a2f7c")
_RUST = QColor("#cf5a3a")
_WHITE = QColor("#fffdf6")


class Outfit(NamedTuple):
    """`hat` is sized to fit each head, and `trim` is drawn last, over the face. `covers` hides the top of the hair."""

    kit: Kit
    torso: Callable[[QPainter, Likeness], None]
    hat: Callable[[QPainter], None] | None = None
    trim: Callable[[QPainter], None] | None = None
    covers: bool = False


def shirt(painter: QPainter, look: Likeness, colour: QColor) -> None:
    shape(painter, _TORSO, colour, 0)
    with within(painter, _TORSO):
        shape(painter, "M-50 30 -22 30 Q-38 46 -34 84 L-50 84 Z", shaded(colour, 0.22), 0)
    stroke(painter, _TORSO + "M-29 56 -28 84 M31 56 31 84")
    shape(painter, "M-11 16 -12 33 Q2 48 14 33 L13 16 Z", shaded(look.skin, 0.25))


def _patch(painter: QPainter, x: float, y: float, turn: float, colour: QColor) -> None:
    with placed(painter, x, y, turn=turn):
        slab(painter, -6.5, -6, 13, 12, colour, 1.6)
        stroke(painter, "M-9 -2 -4 -2 M-9 3 -4 3 M4 -2 9 -2 M4 3 9 3 M0 -8 0 -4", INK, 1.2)


def _patched(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, _DENIM)
    shape(painter, "M-12 33 Q2 48 14 33 L16 84 -10 84 Z", LINE)
    shape(painter, "M-13 29 -22 37 -16 41 -18 46 -9 52 Z M15 29 23 37 19 41 21 46 13 52 Z", lit(_DENIM), 2)
    shape(painter, "M-3 52 2 48 4 52 9 50 6 57 1 55 -2 59 Z", look.skin, 1.4)
    _patch(painter, -30, 47, -20, SUN)
    _patch(painter, 29, 48, 18, DANGER)


def _plaster(painter: QPainter) -> None:
    for turn in (35, -40):
        with placed(painter, -13, 11, turn=turn):
            slab(painter, -6.5, -2.2, 13, 4.4, lit(SANDSTONE, 0.6), 1.3)


def _noblewear(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, _PLUM)
    for x in (-34, 33):
        oval(painter, x, 50, 13, 13, _PLUM)
        with placed(painter, x, 50):
            stroke(painter, "M-5 -9 Q-9 0 -6 9 M3 -10 Q6 0 4 10", SUN, 2.4)
    for x, y in ((-26, 30), (28, 30), (-19, 36), (21, 36), (-10, 40), (12, 40), (1, 42)):
        oval(painter, x, y, 7, 8, _WHITE, 1.9)
    shape(painter, "M1 48 7 54 1 61 -5 54 Z", TEAL, 1.8)


def _beret(painter: QPainter) -> None:
    shape(painter, "M-14 -30 Q-16 -56 -46 -52 L-40 -47 -47 -43 -38 -40 -42 -34 Q-28 -26 -14 -30 Z", BONE, 2)
    stroke(painter, "M-16 -30 Q-22 -44 -36 -47", INK, 1.2)
    shape(painter, "M-27 -17 Q-38 -36 -6 -42 26 -50 39 -32 40 -24 27 -21 Z", _PLUM)
    tube(painter, "M-26 -17 Q0 -28 27 -22", SUN, 3.4, 1.8)
    dot(painter, -15, -23, 4.6, TEAL, 1.8)


def _cut_offs(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, look.skin)
    vest = "M-13 31 -27 36 -24 41 -28 45 -23 49 -27 55 -24 84 27 84 29 55 25 50 29 45 25 41 27 36 15 31 Q2 52 -13 31 Z"
    shape(painter, vest, LINE)
    shape(painter, "M5 46 -5 56 1 56 -2 65 9 53 3 53 Z", SUN, 0)
    stroke(painter, "M-39 45 -32 53 M-39 50 -35 46 M-36 53 -32 49", shaded(DANGER), 1.5)
    oval(painter, 35, 48, 2.6, 3.4, shaded(DANGER), 0)


def _headband(painter: QPainter) -> None:
    shape(painter, "M-26 -18 Q-36 -36 -47 -32 L-40 -28 -46 -22 Q-36 -20 -26 -18 Z", DANGER, 2)
    shape(painter, "M-28 -13 Q0 -23 29 -17 L26 -26 Q0 -32 -26 -22 Z", DANGER)
    stroke(painter, "M-22 -19 Q0 -27 24 -22", BONE, 1.6)


def _scar(painter: QPainter) -> None:
    stroke(painter, "M-14 5 -9 17 M-15 10 -10 8 M-13 15 -8 12", shaded(DANGER, 0.4), 1.5)


def _oversized(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-58 84 Q-60 38 -30 30 L30 30 Q56 38 56 84 Z", _RUST)
    shape(painter, "M-28 8 Q-48 20 -36 36 -16 52 4 50 26 50 38 34 44 20 28 12 Z", shaded(_RUST, 0.15))
    shape(painter, "M-26 18 Q-20 40 4 43 24 40 28 20 Z", shaded(_RUST, 0.65), 2)
    shape(painter, "M-10 16 -9 36 Q2 46 13 37 L13 16 Z", shaded(look.skin, 0.25), 2)
    tube(painter, "M-8 47 Q-11 53 -9 60 M14 47 Q17 52 15 57", BONE, 2, 1.3)
    stroke(painter, "M-42 46 -34 50 M42 45 35 50", INK, 1.6)


def _bucket_hat(painter: QPainter) -> None:
    shape(painter, "M-28 -22 -23 -43 Q2 -50 24 -43 L29 -22 Z", SANDSTONE)
    shape(painter, "M-28 -24 -26 -33 Q0 -39 27 -33 L29 -24 Z", _RUST, 2)
    shape(painter, "M-28 -26 Q0 -32 29 -26 L42 -10 Q4 -22 -41 -7 Z", lit(SANDSTONE, 0.25))
    dashes(painter, "M-32 -15 Q2 -26 33 -17", shaded(SANDSTONE, 0.4), 1.1)


def _immaculate(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, _WHITE)
    shape(painter, "M-13 31 2 42 15 31 12 60 2 70 -9 60 Z", lit(TEAL, 0.55), 1.8)
    shape(painter, "M-13 29 -23 42 -16 45 -19 50 1 72 Z M15 29 24 42 18 45 21 50 3 72 Z", _WHITE, 2)
    shape(painter, "M2 44 -9 38 -9 51 Z M2 44 13 38 13 51 Z", PINK, 1.8)
    dot(painter, 2, 44, 3, PINK, 1.6)


def _gleam(painter: QPainter) -> None:
    for x, y, radius in ((42, 26, 8), (-42, 22, 6), (41, -27, 8)):
        sparkle(painter, x, y, radius + 3.5, INK)
        sparkle(painter, x, y, radius, _WHITE)


def _leathers(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, TIMBER)
    shape(painter, "M-16 26 Q2 40 18 26 L19 36 Q2 50 -17 36 Z", WOOD, 2)
    tube(painter, "M27 39 -12 70", WOOD, 6)
    with placed(painter, 12, 51, turn=-38):
        slab(painter, -4, -5, 8, 10, SUN, 1.6)
    shape(painter, "M-52 62 Q-52 44 -36 44 -22 46 -24 60 Z", shaded(STEEL))
    shape(painter, "M-52 52 Q-50 30 -30 32 -16 36 -20 48 -36 44 -52 52 Z", STEEL)
    for x, y in ((-42, 43), (-34, 40), (-26, 41)):
        dot(painter, x, y, 1.4, INK)


def _leather_cap(painter: QPainter) -> None:
    shape(painter, "M-29 -8 C-36 -50 34 -50 30 -17 Q6 -23 -13 -17 L-15 -6 Z", TIMBER)
    dashes(painter, "M-20 -22 Q-16 -36 -2 -38", WOOD, 1.3)
    tube(painter, "M-28 -20 Q0 -32 28 -26", LINE, 3.5, 1.4)
    for x, radius in ((21, 7), (4, 8)):
        dot(painter, x, -29, radius, SUN, 2)
        dot(painter, x, -29, radius - 3, TEAL, 1.4)


OUTFITS = {
    "patched": Outfit(
        Kit(
            "#46639f",
            Cloth("#46639f", 0.8),
            Cloth("#8a7a58", 0.86, 2),
            wardrobe.SNEAKER,
            "#ff6b4a",
            wardrobe.back_patch,
        ),
        _patched,
        trim=_plaster,
    ),
    "noblewear": Outfit(
        Kit(
            "#7a2f7c",
            Cloth("#7a2f7c", 0.42, 4, "#fffdf6"),
            Cloth("#c99a2e", 0.45, 5, "#fffdf6"),
            wardrobe.SLIPPER,
            "#9c44a0",
            wardrobe.cape,
        ),
        _noblewear,
        _beret,
        covers=True,
    ),
    "cut_offs": Outfit(
        Kit(
            "#3a3552", Cloth("#3a3552", 0), Cloth("#6f93cf", 0.46, 2.5), wardrobe.SNEAKER, "#3a3552", wardrobe.lightning
        ),
        _cut_offs,
        _headband,
        _scar,
    ),
    "oversized": Outfit(
        Kit(
            "#cf5a3a",
            Cloth("#cf5a3a", 0.9, 4.5),
            Cloth("#5d8060", 0.9, 6),
            wardrobe.SNEAKER,
            "#f6efdf",
            wardrobe.hood,
            baggy=True,
        ),
        _oversized,
        _bucket_hat,
        covers=True,
    ),
    "immaculate": Outfit(
        Kit(
            "#fffdf6",
            Cloth("#fffdf6"),
            Cloth("#e6f3f0"),
            wardrobe.SNEAKER,
            "#ff4f8b",
            wardrobe.half_belt,
            wardrobe.TAILS,
        ),
        _immaculate,
        trim=_gleam,
    ),
    "leathers": Outfit(
        Kit(
            "#7d4a3a",
            Cloth("#7d4a3a", 0.5, 2, "#c98f55"),
            Cloth("#4d4060"),
            wardrobe.BOOT,
            "#a06a42",
            wardrobe.harness,
            wardrobe.TASSETS,
        ),
        _leathers,
        _leather_cap,
        covers=True,
    ),
}
