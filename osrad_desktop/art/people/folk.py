"""The kinds of people, each with all that it takes to draw one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.people import heads
from osrad_desktop.art.people.faces import Likeness
from osrad_desktop.art.pigments import LEAF
from osrad_desktop.art.theme import BONE, PINK, SUN, TEAL, VIOLET


class Head(NamedTuple):
    """`behind` is drawn before the body. A hat is worn `brim` lower and `hat` times bigger than on a human."""

    paint: Callable[[QPainter, Likeness], None]
    behind: Callable[[QPainter, Likeness], None] | None = None
    brim: float = 0
    hat: float = 1
    shoulders: float = 1
    stoop: float = 0


class Physique(NamedTuple):
    """Lengths, but for `girth`, `head` and `shoe`, which scale those parts' drawings."""

    leg: float
    trunk: float
    arm: float
    limb: float
    girth: float
    head: float
    neck: float
    shoe: float


class Colouring(NamedTuple):
    """A tunic is never red, which is how a guard is known."""

    skin: str
    hair: str
    tunic: QColor
    flag: QColor


class Distant(NamedTuple):
    """One of a crowd, too small for a portrait's face. The strings are outlines about the head, with y up."""

    hips: float
    shoulders: float
    girth: float
    colourings: tuple[Colouring, Colouring]
    hair: str
    helm: str = ""
    ears: str = ""
    ears_over_hair: str = ""
    tusks: str = ""
    jaw: float = 10.5


class Folk(NamedTuple):
    head: Head
    physique: Physique
    skins: tuple[str, ...]
    hairs: tuple[str, ...]
    distant: Distant
    barefoot: bool = False


_NATURAL_SKIN = ("#f6cba6", "#e8a583", "#c4875c", "#96603f")
_NATURAL_HAIR = ("#453651", "#7a4632", "#e2672c", "#edc25e", "#a8542f", "#d8d4e0")
FOLK = {
    "goblin": Folk(
        Head(heads.goblin, brim=3, hat=0.96, shoulders=0.74, stoop=6),
        Physique(leg=26, trunk=20, arm=28, limb=3.4, girth=0.29, head=0.53, neck=12, shoe=0.95),
        ("#8ccb4e", "#a9c94a", "#6fbf62"),
        ("#b82a5c", "#453651", "#ffa45c", "#9079f0"),
        Distant(
            12,
            30,
            8,
            (Colouring("#8ccb4e", "#b82a5c", VIOLET, PINK), Colouring("#a9c94a", "#9079f0", TEAL, SUN)),
            hair="M-6 8 -9 17 -3 13 0 20 3 13 8 16 6 8 Z",
            ears="M-8 4 -24 9 -9 -5 9 -5 23 9 8 4 Z",
        ),
    ),
    "dwarf": Folk(
        Head(heads.dwarf, hat=1.08, shoulders=1.22, stoop=-2),
        Physique(leg=21, trunk=29, arm=25, limb=8.5, girth=0.62, head=0.54, neck=10, shoe=1.05),
        _NATURAL_SKIN,
        _NATURAL_HAIR,
        Distant(
            10,
            34,
            14,
            (Colouring("#e8a583", "#e2672c", LEAF, TEAL), Colouring("#c4875c", "#d8d4e0", SUN, PINK)),
            hair="M-10 0 Q-13 -16 2 -23 14 -15 11 -1 2 -4 -10 0 Z",
            helm="M-8 8 Q-18 8 -15 19 -13 13 -6 12 0 16 6 12 13 13 15 19 18 8 8 8 L11 4 -11 4 Z",
        ),
    ),
    "elf": Folk(
        Head(heads.elf, heads.elf_tresses, brim=-1, hat=0.96, shoulders=0.86),
        Physique(leg=48, trunk=29, arm=36, limb=4.2, girth=0.32, head=0.48, neck=17, shoe=0.9),
        ("#f8dcc0", "#d9a67c", "#9a6a4c", "#b5a6dc"),
        ("#f3ecdc", "#f0d27a", "#453651", "#c9485e", "#7fc4dc"),
        Distant(
            27,
            55,
            8,
            (Colouring("#f8dcc0", "#f0d27a", BONE, SUN), Colouring("#b5a6dc", "#f3ecdc", VIOLET, TEAL)),
            hair="M-13 -19 Q-16 13 -1 13 11 13 11 4 4 9 -3 5 -7 -6 -5 -17 Z",
            ears_over_hair="M-5 2 -20 10 -7 -4 Z",
        ),
    ),
    "orc": Folk(
        Head(heads.orc, hat=0.96, shoulders=1.3),
        Physique(leg=35, trunk=39, arm=39, limb=10, girth=0.68, head=0.53, neck=11, shoe=1.2),
        ("#6f9e62", "#5c9a80", "#8a9a5a"),
        ("#3a2f48", "#a83240", "#dcdae6"),
        Distant(
            22,
            54,
            16,
            (Colouring("#6f9e62", "#3a2f48", SUN, PINK), Colouring("#5c9a80", "#a83240", TEAL, SUN)),
            hair="M-9 5 Q-8 11 -3 11 -12 20 -1 20 5 18 2 11 8 11 9 6 0 9 -9 5 Z",
            ears="M-9 3 -16 6 -10 -4 Z",
            tusks="M-3 -7 -3 -1 0 -7 Z M7 -7 10 -1 10 -7 Z",
            jaw=12,
        ),
    ),
    "halfling": Folk(
        Head(heads.halfling, heads.halfling_curls, brim=1, shoulders=0.8, stoop=9),
        Physique(leg=19, trunk=21, arm=20, limb=5.4, girth=0.39, head=0.5, neck=12, shoe=1.05),
        _NATURAL_SKIN,
        _NATURAL_HAIR,
        Distant(
            10,
            28,
            10,
            (Colouring("#f6cba6", "#a8542f", TEAL, TEAL), Colouring("#96603f", "#453651", PINK, PINK)),
            hair="M-10 -3 Q-17 2 -12 7 -12 15 -4 13 1 18 6 13 14 13 11 5 6 3 3 6 -2 2 -5 4 Z",
        ),
        barefoot=True,
    ),
    "human": Folk(
        Head(heads.human, heads.human_hair),
        Physique(leg=37, trunk=28, arm=31, limb=5.8, girth=0.41, head=0.51, neck=15, shoe=1),
        _NATURAL_SKIN,
        _NATURAL_HAIR,
        Distant(
            22,
            48,
            10,
            (Colouring("#96603f", "#453651", LEAF, SUN), Colouring("#f6cba6", "#a8542f", VIOLET, TEAL)),
            hair="M-11 -3 Q-15 13 -1 13 11 14 11 5 2 8 -4 4 L-6 -3 Z",
        ),
    ),
}
