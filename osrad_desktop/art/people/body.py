"""A trunk and a shoe. A trunk is drawn in the portrait's frame, with y down."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dashes, dot, lit, shaded, shape, slab, stroke, within
from osrad_desktop.art.people.person import Person
from osrad_desktop.art.people.wardrobe import BOOT, SLIPPER
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN

NECK = 32
HIPS = 88
_TRUNK = "M-12 30 -29 35 Q-39 40 -36 54 L-27 64 -28 86 Q0 92 29 86 L29 64 36 54 Q39 40 29 35 L14 30 Z"
_SACK = "M-12 28 -30 31 Q-44 38 -42 60 L-42 92 Q0 102 42 92 L42 60 Q44 38 30 31 L14 28 Z"
_COLLAR = "M-50 -10 50 -10 50 22 30 35 -30 35 -50 22 Z"


def paint_trunk(painter: QPainter, person: Person, colour: str, from_behind: bool) -> None:
    look = person.look
    outfit = person.outfit
    kit = outfit.kit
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


def paint_shoe(painter: QPainter, person: Person) -> None:
    look = person.look
    kit = person.outfit.kit
    if person.folk.barefoot:
        shape(painter, "M-6 0 Q-7 -8 -1 -8 3 -6 9 -6 15 -6 14 0 Z", look.skin, 1.6)
        stroke(painter, "M8 0 8 -2 M11 0 11 -2", INK, 0.9)
        stroke(painter, "M0 -5 1 -8 M3 -4 4.5 -7.5 M5.5 -4 7 -6.5", look.hair, 1.5)
        return
    leather = QColor(kit.shoe_colour)
    shape(painter, kit.shoe, leather, 1.6)
    if kit.shoe == SLIPPER:
        dot(painter, 13, -9, 1.8, SUN, 1)
    elif kit.shoe == BOOT:
        slab(painter, -7, -12, 11, 3.4, lit(leather, 0.3), 1.3)
    else:
        dashes(painter, "M0 -6 5 -3.6", DANGER if leather == BONE else BONE, 0.9)
        shape(painter, "M-6.5 -2 11.4 -2 11.4 .6 -6.5 .6 Z", BONE, 1.2)
