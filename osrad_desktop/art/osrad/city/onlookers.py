"""The townsfolk who stop to watch. Each stands on (0, 0) and faces right, with y up."""

from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, oval, placed, shaded, shape, stroke, tube
from osrad_desktop.art.osrad.portrait import folk_of
from osrad_desktop.art.people.folk import Distant
from osrad_desktop.art.pigments import SLATE, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, INK
from osrad_desktop.engine.osrad.skater import Species


class Gesture(Enum):
    WATCHING = auto()
    FIST = auto()
    CHEERING = auto()
    FLAG = auto()


LOOKS = 2
ONLOOKER_BOUNDS = QRectF(-32, -2, 64, 128)


def paint_onlooker(painter: QPainter, species: Species, look: int, pose: Gesture) -> None:
    build = folk_of(species).distant
    hips = build.hips
    top = build.shoulders
    girth = build.girth
    colouring = build.colourings[look]
    skin = QColor(colouring.skin)
    cloth = shaded(colouring.tunic, 0.15)
    legs = f"M{-girth / 2} {hips} {-girth / 2 - 1} 3 M{girth / 2} {hips} {girth / 2} 3 {girth / 2 + 3} 3"
    tube(painter, legs, TIMBER if look else SLATE, 4.5, 1.6)
    if pose is Gesture.FLAG:
        with placed(painter, girth + 9, top + 12, turn=-5):
            tube(painter, "M0 -8 0 52", WOOD, 1.6, 1.2)
            shape(painter, "M0 52 Q-14 56 -34 43 -16 41 0 32 Z", colouring.flag, 1.6)
    for side in {Gesture.WATCHING: (), Gesture.CHEERING: (-1, 1)}.get(pose, (1,)):
        x = side * (girth + 9)
        tube(painter, f"M{side * (girth - 3)} {top - 5} Q{x} {top - 2} {x} {top + 16}", cloth, 4, 1.6)
        dot(painter, x, top + 18, 3.6, skin, 1.5)
    tunic = f"M{-girth} {hips - 2} Q{-girth - 3} {top} -3 {top} L3 {top} Q{girth + 3} {top} {girth} {hips - 2} Z"
    shape(painter, tunic, cloth, 1.8)
    stroke(painter, f"M{-girth} {hips + 4} {girth} {hips + 4}", INK, 2.4)
    if pose is not Gesture.CHEERING:
        x, y = (3, top - 13) if pose is Gesture.WATCHING else (-girth + 2, hips + 5)
        tube(painter, f"M{-girth + 3} {top - 6} Q{-girth - 6} {top - 16} {x} {y}", cloth, 3.6, 1.5)
        dot(painter, x, y, 3, skin, 1.4)
    with placed(painter, 1, top + 8, turn=0 if pose is Gesture.WATCHING else 9):
        _head(painter, build, skin, QColor(colouring.hair), shouting=pose is not Gesture.WATCHING)


def _head(painter: QPainter, build: Distant, skin: QColor, hair: QColor, *, shouting: bool) -> None:
    shape(painter, build.ears, skin, 1.6)
    oval(painter, 0, 0, build.jaw, 10.5, skin, 1.8)
    shape(painter, build.hair, hair, 1.6)
    shape(painter, build.helm, BONE, 1.6)
    shape(painter, build.ears_over_hair, skin, 1.4)
    for x in (0.5, 6.5):
        dot(painter, x, 1, 1.4, INK)
    if shouting:
        shape(painter, "M-1 -3 8 -3 Q7 -9 3 -9 -1 -8 -1 -3 Z", INK, 0)
    else:
        stroke(painter, "M0 -5 Q3 -7 6 -5", INK, 1.3)
    shape(painter, build.tusks, BONE, 0.8)
