"""What a portrait leaves out: sleeves, trousers, shoes and the back of each outfit.

A trunk is drawn in the portrait's frame, with y down, the neck at 32 and the hips at 88.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dashes, dot, lit, oval, placed, shaded, shape, slab, sparkle, stroke, tube, within
from osrad_desktop.art.people.portrait import dressed
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Style

NECK = 32
HIPS = 88
_TRUNK = "M-12 30 -29 35 Q-39 40 -36 54 L-27 64 -28 86 Q0 92 29 86 L29 64 36 54 Q39 40 29 35 L14 30 Z"
_SACK = "M-12 28 -30 31 Q-44 38 -42 60 L-42 92 Q0 102 42 92 L42 60 Q44 38 30 31 L14 28 Z"
_COLLAR = "M-50 -10 50 -10 50 22 30 35 -30 35 -50 22 Z"
# Shoes are drawn with y down, the ankle above (0, 0) and the sole at 0.
_SNEAKER = "M-6 0 -6 -7 1 -8 Q3 -5 7 -5 11 -4 11 0 Z"
_BOOT = "M-6 0 -6 -11 3 -11 3 -6 Q11 -6 11 0 Z"
_SLIPPER = "M-6 0 -5 -7 2 -7 Q9 -3 12 -6 L13 -9 Q17 0 7 0 Z"


class Cloth(NamedTuple):
    """It covers `length` of a limb, from 0 to 1, and is `bag` wider than the limb. `under` shows below it."""

    colour: str
    length: float = 1
    bag: float = 1
    under: str | None = None


class Kit(NamedTuple):
    coat: str
    sleeve: Cloth
    trousers: Cloth
    shoe: str
    shoe_colour: str
    back: Callable[[QPainter, QColor], None]
    hem: str = ""
    baggy: bool = False


def _back_patch(painter: QPainter, colour: QColor) -> None:
    with placed(painter, 0, 59, turn=-8):
        slab(painter, -17, -14, 34, 28, colour)
        shape(painter, "M-9 1 C-13 -13 13 -13 9 1 L5 3 5 8 -5 8 -5 3 Z", BONE, 1.8)
        stroke(painter, "M-4 -2 -4 -1 M4 -2 4 -1", INK, 4)


def _cape(painter: QPainter, colour: QColor) -> None:
    shape(painter, "M-24 33 Q-38 60 -40 92 -20 86 -4 94 14 86 32 88 32 56 24 33 Z", shaded(colour, 0.12), 3)
    stroke(painter, "M-14 46 -20 82 M10 46 12 80", shaded(colour, 0.45))
    for x in (-22, -11, 0, 11, 22):
        oval(painter, x, 35, 7, 7, BONE, 2)


def _lightning(painter: QPainter, colour: QColor) -> None:
    shape(painter, "M8 42 -15 63 -2 63 -8 81 16 56 3 56 Z", colour, 2)


def _hood(painter: QPainter, colour: QColor) -> None:
    tube(painter, "M-38 76 Q0 84 38 76", colour, 7)
    shape(painter, "M-30 28 Q0 36 30 28 32 56 0 66 -32 56 -30 28 Z", QColor("#b34d3c"), 3)
    stroke(painter, "M0 42 0 64", INK, 2)


def _half_belt(painter: QPainter, colour: QColor) -> None:
    stroke(painter, "M0 42 0 86 M-20 36 Q0 46 20 36", INK, 2)
    slab(painter, -16, 64, 32, 8, colour, 2)


def _harness(painter: QPainter, colour: QColor) -> None:
    tube(painter, "M-27 38 24 80 M27 38 -24 80", QColor("#c98f55"), 6)
    dot(painter, 0, 60, 12, colour, 2.6)
    dot(painter, 0, 60, 4, BONE, 2)


def _star(painter: QPainter, colour: QColor) -> None:
    sparkle(painter, 0, 59, 25, INK)
    sparkle(painter, 0, 59, 18, colour)


_TAILS = "M-28 80 -38 108 -8 100 0 88 8 100 36 106 29 80 Z"
_SKIRT = "M-28 78 -42 116 Q0 126 42 116 L29 78 Z"
_TASSETS = "M-28 80 -34 102 -13 105 -11 96 -9 106 10 106 12 96 14 105 34 102 29 80 Z"
_STYLES = {
    Style.PATCHED: Kit("#46639f", Cloth("#46639f", 0.8), Cloth("#8a7a58", 0.86, 2), _SNEAKER, "#ff6b4a", _back_patch),
    Style.NOBLEWEAR: Kit(
        "#7a2f7c",
        Cloth("#7a2f7c", 0.42, 4, "#fffdf6"),
        Cloth("#c99a2e", 0.45, 5, "#fffdf6"),
        _SLIPPER,
        "#9c44a0",
        _cape,
    ),
    Style.CUT_OFFS: Kit("#3a3552", Cloth("#3a3552", 0), Cloth("#6f93cf", 0.46, 2.5), _SNEAKER, "#3a3552", _lightning),
    Style.OVERSIZED: Kit(
        "#cf5a3a", Cloth("#cf5a3a", 0.9, 4.5), Cloth("#5d8060", 0.9, 6), _SNEAKER, "#f6efdf", _hood, baggy=True
    ),
    Style.IMMACULATE: Kit("#fffdf6", Cloth("#fffdf6"), Cloth("#e6f3f0"), _SNEAKER, "#ff4f8b", _half_belt, _TAILS),
    Style.LEATHERS: Kit(
        "#7d4a3a", Cloth("#7d4a3a", 0.5, 2, "#c98f55"), Cloth("#4d4060"), _BOOT, "#a06a42", _harness, _TASSETS
    ),
}
_LEGENDS = (
    Kit("#b4bcd4", Cloth("#ff6b4a", 1, 2), Cloth("#2f3c7e", 1, 2), _BOOT, "#b4bcd4", _star, _TASSETS),
    Kit("#30808d", Cloth("#30808d"), Cloth("#55506e"), _SLIPPER, "#7d4a3a", _half_belt, _TAILS),
    Kit("#cfa583", Cloth("#cfa583", 0.45, 2), Cloth("#5c5788", 1, 2), _BOOT, "#7d4a3a", _harness),
    Kit("#7d4a3a", Cloth("#cfa583", 0.25, 4), Cloth("#5d4038", 0.55, 3), _BOOT, "#cfa583", _star, _TASSETS),
    Kit("#5a3fb8", Cloth("#5a3fb8", 0.85, 5), Cloth("#5a3fb8", 0.5, 3, "#ffc93c"), _SLIPPER, "#ff6b4a", _star, _SKIRT),
    Kit("#ff6b4a", Cloth("#ff6b4a", 0.5, 2), Cloth("#fcd675", 1, 4), _BOOT, "#5d8060", _harness),
    Kit("#f6efdf", Cloth("#f6efdf", 0.55, 2), Cloth("#2f3c7e", 0.65, 4), _BOOT, "#3a3552", _star),
    Kit("#3a3552", Cloth("#3a3552", 0.4, 3), Cloth("#cfa583", 0.6, 4, "#f6efdf"), _SNEAKER, "#ffc93c", _lightning),
)


def kit_of(who: Profile | Legend) -> Kit:
    return _LEGENDS[who.number - 1] if isinstance(who, Legend) else _STYLES[who.style]


def paint_trunk(painter: QPainter, who: Profile | Legend, colour: str, from_behind: bool) -> None:
    (look, outfit) = dressed(who)
    kit = kit_of(who)
    coat = QColor(kit.coat)
    outline = _SACK if kit.baggy else _TRUNK
    if kit.hem:
        shape(painter, kit.hem, shaded(coat, 0.12), 3.6)
    shape(painter, outline, coat, 0)
    if from_behind:
        with within(painter, outline):
            shape(painter, "M-50 30 -22 30 Q-14 60 -20 100 L-50 100 Z", shaded(coat, 0.22), 0)
    else:
        with within(painter, outline):
            outfit.torso(painter, look)
            if kit.baggy:
                slab(painter, -50, 80, 100, 24, coat, 0)
                shape(painter, "M-16 68 18 68 26 86 -24 86 Z", QColor(colour))
    stroke(painter, outline.removesuffix("Z"), INK, 3.8)
    if not kit.baggy:
        shape(painter, "M-29 80 Q0 85 30 80 L30 88 Q0 94 -29 88 Z", QColor(colour), 3)
    if from_behind:
        kit.back(painter, QColor(colour))
        return
    with within(painter, _COLLAR):
        outfit.torso(painter, look)
    if not kit.baggy:
        slab(painter, -4, 82, 11, 9, SUN, 2.4)


def paint_shoe(painter: QPainter, who: Profile | Legend) -> None:
    (look, _) = dressed(who)
    kit = kit_of(who)
    if look.species is Species.HALFLING:
        shape(painter, "M-6 0 Q-7 -8 -1 -8 3 -6 9 -6 15 -6 14 0 Z", look.skin, 1.6)
        stroke(painter, "M8 0 8 -2 M11 0 11 -2", INK, 0.9)
        stroke(painter, "M0 -5 1 -8 M3 -4 4.5 -7.5 M5.5 -4 7 -6.5", look.hair, 1.5)
        return
    leather = QColor(kit.shoe_colour)
    shape(painter, kit.shoe, leather, 1.6)
    if kit.shoe == _SLIPPER:
        dot(painter, 13, -9, 1.8, SUN, 1)
    elif kit.shoe == _BOOT:
        slab(painter, -7, -12, 11, 3.4, lit(leather, 0.3), 1.3)
    else:
        dashes(painter, "M0 -6 5 -3.6", DANGER if leather == BONE else BONE, 0.9)
        shape(painter, "M-6.5 -2 11.4 -2 11.4 .6 -6.5 .6 Z", BONE, 1.2)
