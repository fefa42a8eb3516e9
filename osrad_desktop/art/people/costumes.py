"""Outfits that have to be earned, in the same frame as the others."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, lit, oval, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.people import wardrobe
from osrad_desktop.art.people.faces import Likeness
from osrad_desktop.art.people.outfits import Outfit, shirt
from osrad_desktop.art.people.wardrobe import Cloth, Kit
from osrad_desktop.art.pigments import STEEL
from osrad_desktop.art.theme import BONE, DANGER, INK, LINE, PINK, SUN, TEAL

_GRAPE = "#7b4bd6"
_WINE = "#a3243b"
_NIGHT = "#2f3f9e"
_SCALES = "#2fa866"
_VELVET = "#d02a48"


def _motley(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, QColor(_GRAPE))
    shape(painter, "M2 42 14 33 28 37 Q44 42 44 84 L2 84 Z", TEAL)
    shape(painter, "M-15 58 -8 69 -15 80 -22 69 Z M17 58 24 69 17 80 10 69 Z", PINK, 1.6)
    shape(painter, "M-13 30 -34 46 -17 43 -14 56 -4 46 2 59 8 46 18 56 20 43 35 46 15 30 Q2 46 -13 30 Z", SUN, 2)
    for x, y in ((-34, 47), (2, 60), (35, 47)):
        dot(painter, x, y, 3.2, BONE, 1.5)


def _cap_and_bells(painter: QPainter) -> None:
    shape(painter, "M-12 -26 Q-10 -48 6 -52 10 -40 16 -26 Z", PINK)
    shape(painter, "M-28 -17 Q-32 -32 -45 -26 -38 -54 -12 -40 L2 -24 Z", QColor(_GRAPE))
    shape(painter, "M29 -19 Q33 -34 46 -29 38 -55 14 -40 L0 -24 Z", TEAL)
    tube(painter, "M-27 -17 Q0 -27 28 -20", SUN, 4.4, 1.8)
    for x, y in ((-45, -23), (7, -52), (46, -26)):
        dot(painter, x, y, 4.4, SUN, 1.8)


def _corsair(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, QColor(_WINE))
    shape(painter, "M-12 33 Q2 48 14 33 L14 84 -10 84 Z", BONE, 2)
    stroke(painter, "M-9 52 12 52 M-9 61 12 61 M-9 70 12 70", QColor(_NIGHT), 3.4)
    tube(painter, "M-14 33 -13 84 M16 33 16 84", SUN, 2.6, 1.3)
    for x in (-33, 33):
        oval(painter, x, 41, 11, 5, SUN, 2)


def _tricorn(painter: QPainter) -> None:
    shape(painter, "M-28 -12 -29 -24 29 -26 29 -16 Q0 -22 -28 -12 Z", QColor(_WINE), 2)
    shape(painter, "M-46 -22 Q-28 -30 -20 -46 0 -58 22 -47 30 -32 47 -26 2 -18 -46 -22 Z", LINE)
    stroke(painter, "M-40 -24 Q-25 -31 -18 -44 0 -54 20 -45 28 -32 41 -27", SUN, 2)
    stroke(painter, "M-7 -26 9 -33 M-7 -33 9 -26", BONE, 2)
    dot(painter, 1, -39, 5.6, BONE)
    stroke(painter, "M-1.2 -39 -1.2 -39.4 M3.2 -39 3.2 -39.4", INK, 2.6)


def _stargazer(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, QColor(_NIGHT))
    tube(painter, "M-14 32 2 50 16 32 M2 50 2 84", SUN, 3, 1.4)
    for x, y, radius in ((-27, 48, 7), (26, 49, 6), (-14, 67, 6), (17, 70, 7)):
        sparkle(painter, x, y, radius, BONE)


def _pointed_hat(painter: QPainter) -> None:
    shape(painter, "M-45 -13 Q-30 -30 2 -31 32 -32 46 -19 4 -14 -45 -13 Z", shaded(QColor(_NIGHT), 0.15))
    shape(painter, "M-23 -24 Q-16 -38 -14 -46 L-32 -44 Q-18 -60 2 -56 16 -46 25 -26 0 -20 -23 -24 Z", QColor(_NIGHT))
    tube(painter, "M-21 -26 Q0 -22 23 -28", SUN, 3.4, 1.4)
    sparkle(painter, 1, -41, 8, BONE)
    sparkle(painter, -35, -41, 7, SUN)


def _full_plate(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, STEEL)
    shape(painter, "M-15 44 Q2 52 18 44 L18 84 -15 84 Z", BONE, 2)
    shape(painter, "M-15 58 2 51 18 58 18 68 2 61 -15 68 Z", DANGER, 0)
    shape(painter, "M-16 26 Q2 38 18 26 L20 37 Q2 51 -18 37 Z", shaded(STEEL), 2)
    for x in (-35, 35):
        oval(painter, x, 46, 15, 13, lit(STEEL))
        dot(painter, x, 45, 3.4, SUN, 1.4)


def _helm(painter: QPainter) -> None:
    shape(painter, "M4 -40 Q4 -60 -20 -56 -40 -52 -44 -30 -34 -40 -28 -38 -16 -46 4 -40 Z", DANGER, 2)
    shape(painter, "M-30 6 C-40 -52 36 -54 31 -16 Q6 -22 -16 -16 L-18 8 Z", STEEL)
    shape(painter, "M-22 -20 Q0 -40 34 -36 L36 -21 Q6 -24 -22 -14 Z", lit(STEEL), 2)
    stroke(painter, "M4 -29 4 -24 M12 -31 12 -25 M20 -32 20 -26 M28 -32 28 -26", INK, 2)
    dot(painter, -22, -16, 4, SUN, 1.6)


def _dragon_suit(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, QColor(_SCALES))
    shape(painter, "M-12 84 Q-20 48 2 46 22 48 16 84 Z", lit(SUN), 2)
    stroke(painter, "M-11 56 14 56 M-12 65 16 65 M-12 74 16 74", shaded(SUN), 1.6)
    shape(painter, "M-42 48 -48 34 -35 40 -34 27 -25 37 Z M41 48 47 34 35 40 34 27 26 37 Z", DANGER, 2)


def _dragon_hood(painter: QPainter) -> None:
    shape(painter, "M-22 -32 Q-40 -38 -36 -56 -28 -44 -12 -41 Z M23 -33 Q41 -39 37 -57 29 -45 13 -42 Z", BONE, 2)
    shape(painter, "M-7 -40 1 -54 9 -40 Z", DANGER, 2)
    shape(painter, "M-22 -19 -17 -10 -12 -20 -6 -13 -1 -21 5 -14 10 -21 16 -13 20 -21 25 -12 28 -20 Z", BONE, 1.5)
    shape(painter, "M-31 4 C-42 -56 40 -56 32 -16 Q4 -26 -21 -17 L-22 6 Z", QColor(_SCALES))
    for x in (-9, 15):
        oval(painter, x, -32, 5.5, 5, SUN, 1.6)
        stroke(painter, f"M{x} -34 {x} -30", INK, 2)


def _regalia(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, QColor(_VELVET))
    slab(painter, -6, 44, 16, 40, BONE, 2)
    shape(painter, "M-13 29 Q-44 32 -46 54 -20 60 2 47 22 60 45 54 42 32 15 29 2 48 -13 29 Z", BONE)
    stroke(painter, "M-33 44 -33 48 M-20 42 -20 46 M21 42 21 46 M33 44 33 48", INK, 2.6)
    tube(painter, "M-13 42 Q2 70 16 42", SUN, 2.6, 1.3)
    dot(painter, 2, 58, 5.4, TEAL, 2)


def _crown(painter: QPainter) -> None:
    shape(painter, "M-23 -24 C-26 -54 28 -54 25 -26 Z", QColor(_VELVET))
    shape(painter, "M-27 -17 -33 -45 -17 -33 -13 -49 1 -35 14 -50 19 -34 34 -47 28 -20 Q0 -26 -27 -17 Z", SUN)
    for x, y in ((-33, -46), (-13, -50), (14, -51), (34, -48)):
        dot(painter, x, y, 3.2, BONE, 1.6)
    for x, y, colour in ((-16, -25, TEAL), (1, -28, PINK), (17, -27, TEAL)):
        dot(painter, x, y, 3, colour, 1.4)


COSTUMES = {
    "motley": Outfit(
        Kit(
            _GRAPE,
            Cloth("#35d6c8", 0.5, 4, "#ff4f8b"),
            Cloth("#ffc93c", 0.45, 5, _GRAPE),
            wardrobe.SLIPPER,
            "#ff4f8b",
            wardrobe.star,
            wardrobe.TASSETS,
        ),
        _motley,
        _cap_and_bells,
        covers=True,
    ),
    "corsair": Outfit(
        Kit(
            _WINE,
            Cloth(_WINE, 0.75, 2.5, "#f6efdf"),
            Cloth("#e8dcc0", 0.6, 4, "#3a3552"),
            wardrobe.BOOT,
            "#3a3552",
            wardrobe.back_patch,
            wardrobe.TAILS,
        ),
        _corsair,
        _tricorn,
        covers=True,
    ),
    "stargazer": Outfit(
        Kit(
            _NIGHT, Cloth(_NIGHT, 0.9, 5), Cloth("#9d8cff"), wardrobe.SLIPPER, "#ffc93c", wardrobe.star, wardrobe.SKIRT
        ),
        _stargazer,
        _pointed_hat,
        covers=True,
    ),
    "full_plate": Outfit(
        Kit(
            STEEL.name(),
            Cloth(STEEL.name(), 0.55, 3, "#6c6f8c"),
            Cloth(STEEL.name(), 0.55, 3, "#6c6f8c"),
            wardrobe.BOOT,
            STEEL.name(),
            wardrobe.harness,
            wardrobe.TASSETS,
        ),
        _full_plate,
        _helm,
        covers=True,
    ),
    "dragon_suit": Outfit(
        Kit(_SCALES, Cloth(_SCALES, 1, 3), Cloth(_SCALES, 1, 4), wardrobe.BOOT, "#ffc93c", wardrobe.lightning),
        _dragon_suit,
        _dragon_hood,
        covers=True,
    ),
    "regalia": Outfit(
        Kit(
            _VELVET,
            Cloth(_VELVET, 0.8, 4, "#f6efdf"),
            Cloth("#f6efdf"),
            wardrobe.SNEAKER,
            "#ffc93c",
            wardrobe.cape,
            wardrobe.SKIRT,
        ),
        _regalia,
        _crown,
        covers=True,
    ),
}
