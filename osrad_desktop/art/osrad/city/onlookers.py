"""The townsfolk who stop to watch. Each stands on (0, 0) and faces right, with y up."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, oval, placed, shaded, shape, stroke, tube
from osrad_desktop.art.osrad.city.materials import LEAF, SLATE, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, TEAL, VIOLET
from osrad_desktop.engine.osrad.skater import Species


class Pose(Enum):
    WATCHING = auto()
    FIST = auto()
    CHEERING = auto()
    FLAG = auto()


class _Build(NamedTuple):
    """`skins` and `hairs` each hold a colour for every look."""

    hips: float
    shoulders: float
    girth: float
    skins: str
    hairs: str
    hair: str
    ears: str = ""


LOOKS = 2
_MOP = "M-11 -3 Q-15 13 -1 13 11 14 11 5 2 8 -4 4 L-6 -3 Z"
_CURLS = "M-10 -3 Q-17 2 -12 7 -12 15 -4 13 1 18 6 13 14 13 11 5 6 3 3 6 -2 2 -5 4 Z"
_TRESSES = "M-13 -19 Q-16 13 -1 13 11 13 11 4 4 9 -3 5 -7 -6 -5 -17 Z"
_CREST = "M-6 8 -9 17 -3 13 0 20 3 13 8 16 6 8 Z"
_TOPKNOT = "M-9 5 Q-8 11 -3 11 -12 20 -1 20 5 18 2 11 8 11 9 6 0 9 -9 5 Z"
_HORNED_HELM = "M-8 8 Q-18 8 -15 19 -13 13 -6 12 0 16 6 12 13 13 15 19 18 8 8 8 L11 4 -11 4 Z"
_BUILDS = {
    Species.GOBLIN: _Build(
        12, 30, 8, "#8ccb4e #a9c94a", "#b82a5c #9079f0", _CREST, "M-8 4 -24 9 -9 -5 9 -5 23 9 8 4 Z"
    ),
    Species.DWARF: _Build(10, 34, 14, "#e8a583 #c4875c", "#e2672c #d8d4e0", _HORNED_HELM),
    Species.ELF: _Build(27, 55, 8, "#f8dcc0 #b5a6dc", "#f0d27a #f3ecdc", _TRESSES, "M-5 2 -20 10 -7 -4 Z"),
    Species.ORC: _Build(22, 54, 16, "#6f9e62 #5c9a80", "#3a2f48 #a83240", _TOPKNOT, "M-9 3 -16 6 -10 -4 Z"),
    Species.HALFLING: _Build(10, 28, 10, "#f6cba6 #96603f", "#a8542f #453651", _CURLS),
    Species.HUMAN: _Build(22, 48, 10, "#96603f #f6cba6", "#453651 #a8542f", _MOP),
}
# No red: that is how a guard is known.
_CLOTHES = (VIOLET, TEAL, LEAF, SUN, BONE, VIOLET, SUN, TEAL, TEAL, PINK, LEAF, VIOLET)


def paint_onlooker(painter: QPainter, species: Species, look: int, pose: Pose) -> None:
    build = _BUILDS[species]
    hips = build.hips
    top = build.shoulders
    girth = build.girth
    skin = QColor(build.skins.split()[look])
    hair = QColor(build.hairs.split()[look])
    number = list(Species).index(species) * LOOKS + look
    cloth = shaded(_CLOTHES[number], 0.15)
    legs = f"M{-girth / 2} {hips} {-girth / 2 - 1} 3 M{girth / 2} {hips} {girth / 2} 3 {girth / 2 + 3} 3"
    tube(painter, legs, (SLATE, TIMBER)[look], 4.5, 1.6)
    if pose is Pose.FLAG:
        with placed(painter, girth + 9, top + 12, turn=-5):
            tube(painter, "M0 -8 0 52", WOOD, 1.6, 1.2)
            shape(painter, "M0 52 Q-14 56 -34 43 -16 41 0 32 Z", (PINK, SUN, TEAL)[number % 3], 1.6)
    for side in {Pose.WATCHING: (), Pose.CHEERING: (-1, 1)}.get(pose, (1,)):
        x = side * (girth + 9)
        tube(painter, f"M{side * (girth - 3)} {top - 5} Q{x} {top - 2} {x} {top + 16}", cloth, 4, 1.6)
        dot(painter, x, top + 18, 3.6, skin, 1.5)
    tunic = f"M{-girth} {hips - 2} Q{-girth - 3} {top} -3 {top} L3 {top} Q{girth + 3} {top} {girth} {hips - 2} Z"
    shape(painter, tunic, cloth, 1.8)
    stroke(painter, f"M{-girth} {hips + 4} {girth} {hips + 4}", INK, 2.4)
    if pose is not Pose.CHEERING:
        x, y = (3, top - 13) if pose is Pose.WATCHING else (-girth + 2, hips + 5)
        tube(painter, f"M{-girth + 3} {top - 6} Q{-girth - 6} {top - 16} {x} {y}", cloth, 3.6, 1.5)
        dot(painter, x, y, 3, skin, 1.4)
    with placed(painter, 1, top + 8, turn=0 if pose is Pose.WATCHING else 9):
        _head(painter, species, skin, hair, shouting=pose is not Pose.WATCHING)


def _head(painter: QPainter, species: Species, skin: QColor, hair: QColor, *, shouting: bool) -> None:
    build = _BUILDS[species]
    if species is not Species.ELF:
        shape(painter, build.ears, skin, 1.6)
    oval(painter, 0, 0, 12 if species is Species.ORC else 10.5, 10.5, skin, 1.8)
    if species is Species.DWARF:
        shape(painter, "M-10 0 Q-13 -16 2 -23 14 -15 11 -1 2 -4 -10 0 Z", hair, 1.6)
    shape(painter, build.hair, BONE if species is Species.DWARF else hair, 1.6)
    if species is Species.ELF:
        shape(painter, build.ears, skin, 1.4)
    for x in (0.5, 6.5):
        dot(painter, x, 1, 1.4, INK)
    if shouting:
        shape(painter, "M-1 -3 8 -3 Q7 -9 3 -9 -1 -8 -1 -3 Z", INK, 0)
    else:
        stroke(painter, "M0 -5 Q3 -7 6 -5", INK, 1.3)
    if species is Species.ORC:
        shape(painter, "M-3 -7 -3 -1 0 -7 Z M7 -7 10 -1 10 -7 Z", BONE, 0.8)
