"""Monsters and the dead that go on two legs. Their heads are in the frame of any other."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, lit, oval, placed, shaded, shape, stroke, tube, within
from osrad_desktop.art.people import bestiary_arms as arms
from osrad_desktop.art.people import heads, wardrobe
from osrad_desktop.art.people.bestiary_folk import RAGS, cloak, garb
from osrad_desktop.art.people.bestiary_marks import Drawing, Pose, eye, mass
from osrad_desktop.art.people.bestiary_rig import Biped
from osrad_desktop.art.people.faces import Likeness, Mood, paint_eyes, paint_mouth
from osrad_desktop.art.people.folk import FOLK, Folk, Head, Physique
from osrad_desktop.art.people.outfits import Outfit
from osrad_desktop.art.people.wardrobe import Cloth, Kit
from osrad_desktop.art.pigments import LEAF, STEEL, TIMBER
from osrad_desktop.art.theme import BONE, DANGER, INK, LINE, PINK, SUN, TEAL, mix

Part = Callable[[QPainter, Likeness], None]
_EDGE = 2.8
# It fills a trunk, and leaves the ink of the shoulders.
_TRUNK = "M-12 26 -12 32 -44 41 -44 96 44 96 44 41 14 32 14 26 Z"


def _pose(look: Likeness) -> Pose:
    return {Mood.DAZED: Pose.FALLEN, Mood.SHEEPISH: Pose.HURT}.get(look.mood, Pose.WELL)


def _folk(head: Part, physique: Physique, skins: tuple[str, ...], hairs: tuple[str, ...] = ("#453651",)) -> Folk:
    return FOLK["human"]._replace(head=Head(head), physique=physique, skins=skins, hairs=hairs, barefoot=True)


def _bare(marks: Part, hem: str = RAGS, cloth: str = "#7d4a3a") -> Outfit:
    def torso(painter: QPainter, look: Likeness) -> None:
        shape(painter, _TRUNK, look.skin, 0)
        marks(painter, look)

    return Outfit(Kit(cloth, Cloth(cloth, 0), Cloth(cloth, 0), wardrobe.BOOT, cloth, wardrobe.harness, hem), torso)


def _skull(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-12 16 -10 34 Q8 40 24 33 L25 16 Z", shaded(look.skin, 0.12))
    mass(painter, "M-27 -4 C-30 -44 34 -44 32 -4 Q33 12 25 15 L24 24 -8 24 -10 16 Q-26 14 -27 -4 Z", look.skin, _EDGE)
    stroke(painter, "M-1 19 -1 31 M7 19 7 32 M15 19 15 31 M-8 -33 -3 -24 -9 -18", INK, 2)
    shape(painter, "M10 6 6 14 14 14 Z", INK, 1)
    for x, across in ((-3, 9), (21, 7)):
        oval(painter, x, -3, across, 9.5, INK, 0)
        if look.mood is not Mood.DAZED:
            dot(painter, x + 1, -2, 3.2 if look.mood is Mood.HOSTILE else 1.8, DANGER)
    if look.mood is Mood.HOSTILE:
        stroke(painter, "M-13 -16 6 -8 M14 -8 29 -15", INK, 3.4)


def _ribs(painter: QPainter, look: Likeness) -> None:
    shape(painter, _TRUNK, shaded(LINE), 0)
    tube(painter, "M-32 40 Q0 48 32 40 M-27 54 Q0 62 27 54 M-22 68 Q0 75 22 68 M1 30 1 84", look.skin, 7, 1.6)


def _zombie(painter: QPainter, look: Likeness) -> None:
    outline = "M-25 -8 C-27 -42 30 -42 29 -8 L30 18 Q26 38 8 38 -18 34 -23 10 Z"
    mass(painter, outline, look.skin, _EDGE)
    shape(painter, "M-2 -32 Q2 -44 12 -40 24 -42 26 -30 30 -22 24 -19 L16 -24 9 -20 Z", lit(PINK, 0.3))
    stroke(painter, "M8 -33 Q14 -36 14 -29 M19 -33 21 -27", shaded(PINK), 1.6)
    shape(painter, "M-25 2 -33 -14 -27 -16 -30 -30 -20 -28 -14 -40 -7 -30 Q-18 -20 -18 0 Z", look.hair)
    if look.mood is Mood.DAZED:
        paint_eyes(painter, look)
    else:
        for x, radius in ((-1, 10), (21, 6)):
            dot(painter, x, -3, radius, lit(SUN, 0.6), 2.2)
            dot(painter, x + 2, -2, 2, INK)
    shape(painter, "M-5 19 Q10 12 23 18 22 31 10 30 -2 32 -5 19 Z", INK, 1)
    shape(painter, "M1 16 7 15 7 22 1 22 Z M13 31 13 24 18 24 18 30 Z", BONE, 1)
    stroke(painter, "M-18 10 -10 22 M-18 16 -12 12 M-15 21 -9 17 M10 8 10 9 M15 8 15 9", INK, 1.8)


def _tatters(painter: QPainter) -> None:
    shape(painter, "M-4 52 6 56 18 50 14 62 20 72 4 68 -6 74 -2 63 Z", QColor("#8fb89a"), 2.4)


def _mummy(painter: QPainter, look: Likeness) -> None:
    tube(painter, "M-22 -18 Q-42 -18 -38 0 -36 12 -48 18", look.skin, 6)
    outline = "M-26 -6 C-28 -44 31 -44 30 -6 Q32 34 6 35 -24 32 -26 -6 Z"
    mass(painter, outline, look.skin, _EDGE)
    with within(painter, outline):
        stroke(painter, "M-30 -30 32 -20 M-30 -14 26 -34 M-30 10 32 20 M-24 28 32 10 M-10 26 26 30", INK, 1.8)
        shape(painter, "M-20 -8 34 -14 34 6 -18 6 Z", shaded(LINE), 2)
    eye(painter, 0, -3, 7, _pose(look), TEAL)
    eye(painter, 20, -4, 6, _pose(look), TEAL, far=True)


def _wrappings(painter: QPainter, look: Likeness) -> None:
    stroke(painter, "M-40 40 40 54 M-40 60 40 42 M-40 62 40 74 M-40 80 40 62", INK, 2.4)


def _vampire(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-16 36 -48 -8 -20 4 26 4 50 -10 26 36 Z", QColor("#d02a48"))
    heads.elf(painter, look._replace(cut=1, hatted=False))
    shape(painter, "M3 22 6 32 9 22 Z M12 22 15 31 17 22 Z", BONE, 1.3)


def _cravat(painter: QPainter) -> None:
    shape(painter, "M-13 34 2 76 16 34 Z", BONE, 2.2)
    dot(painter, 2, 48, 5.5, DANGER, 2)


def _ogre(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-2 -28 Q-14 -44 -2 -48 0 -40 10 -46 12 -36 8 -28 Z", look.hair)
    mass(painter, "M-22 -10 C-20 -38 24 -38 27 -10 Q44 10 38 28 30 42 4 41 -34 40 -34 18 -32 2 -22 -10 Z", look.skin, 3)
    oval(painter, -29, 0, 7, 9, look.skin)
    with placed(painter, 2, -6, 0.8):
        paint_eyes(painter, look, brow=5)
    paint_mouth(painter, look.mood, 8, 23, 1.5)
    shape(painter, "M-9 30 -8 15 -1 28 Z M19 28 25 17 26 29 Z", BONE, 1.8)
    oval(painter, 13, 7, 10, 7, mix(look.skin, DANGER, 0.3))


def _belly(painter: QPainter, look: Likeness) -> None:
    oval(painter, 3, 68, 25, 18, lit(look.skin, 0.25), 0)
    stroke(painter, "M-20 50 Q-10 55 0 49 M4 49 Q14 55 23 49 M3 71 5 72", INK, 2)
    shape(painter, "M-34 38 -16 33 -20 56 -14 84 -34 84 Z", TIMBER, 2.2)


def _troll(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-28 22 -42 14 -33 4 -44 -10 -31 -14 -34 -34 -18 -30 -10 -48 0 -34 16 -44 18 -26 Z", look.hair)
    mass(painter, "M-22 -8 C-20 -36 26 -36 27 -8 L30 26 Q22 42 4 40 -22 34 -22 -8 Z", look.skin, _EDGE)
    shape(painter, "M-18 -4 Q-36 -6 -46 16 -28 18 -18 10", look.skin)
    with placed(painter, 1, -6, 0.85):
        paint_eyes(painter, look, SUN, 4)
    paint_mouth(painter, look.mood, 5, 26, 1.3)
    shape(painter, "M-9 31 -12 16 -2 29 Z", BONE, 1.8)
    shape(painter, "M11 -4 Q34 0 48 24 42 32 30 22 14 18 9 10", lit(look.skin, 0.15))
    dot(painter, 30, 10, 2.6, shaded(look.skin), 1.2)


def _chest(painter: QPainter, look: Likeness) -> None:
    stroke(painter, "M-22 52 Q-10 60 1 52 12 60 24 52 M1 42 1 76 M-10 67 12 67", shaded(look.skin, 0.55), 2.4)


def _bull(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-18 -12 Q-62 -14 -52 -52 -44 -28 -14 -28 Z M22 -14 Q62 -16 54 -52 46 -30 18 -29 Z", BONE)
    shape(painter, "M-22 -8 Q-40 -10 -44 4 -30 10 -20 4 Z", shaded(look.skin, 0.15))
    mass(painter, "M-25 -8 C-26 -40 30 -40 29 -8 L32 22 -12 30 Q-24 16 -25 -8 Z", look.skin, _EDGE)
    shape(painter, "M-12 -28 -6 -40 2 -34 10 -41 16 -28 4 -19 Z", look.hair)
    eye(painter, -3, -6, 7, _pose(look), DANGER)
    eye(painter, 21, -6, 6, _pose(look), DANGER, far=True)
    oval(painter, 15, 21, 23, 16, lit(mix(look.skin, PINK, 0.3), 0.4))
    stroke(painter, "M7 17 9 20 M26 17 24 20", INK, 4.4)
    tube(painter, "M10 25 C4 44 30 44 23 25", SUN, 2.6, 1.5)


def _lizard(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-18 18 -40 12 -28 0 -44 -16 -26 -17 -32 -40 -12 -28 -6 -46 6 -24 Z", look.hair)
    outline = "M-24 0 C-26 -32 14 -34 24 -12 L48 -4 Q58 8 48 18 L16 28 Q-22 32 -24 0 Z"
    mass(painter, outline, look.skin, _EDGE)
    shape(painter, "M16 14 20 22 24 13 Z M30 12 34 20 38 11 Z", BONE, 1.4)
    stroke(painter, "M2 11 Q10 16 52 9 M43 1 45 2", INK, 2.4)
    eye(painter, 7, -7, 9, _pose(look))


def _scutes(painter: QPainter, look: Likeness) -> None:
    oval(painter, 3, 64, 18, 28, lit(SUN, 0.4), 2)
    stroke(painter, "M-12 52 18 52 M-14 63 20 63 M-12 74 18 74", shaded(SUN), 2)


def _tail(painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-3 -8 Q-16 10 -28 4 -34 0 -36 -10 -42 16 -22 17 -8 17 3 4 Z", shaded(look.skin, 0.12), 1.8)


def _boulder(painter: QPainter, look: Likeness) -> None:
    mass(painter, "M-26 -22 -12 -32 24 -30 32 -16 31 26 20 33 -20 32 -28 20 Z", look.skin, 3.2)
    shape(painter, "M-27 -20 -12 -34 12 -33 8 -24 -2 -26 -8 -18 -16 -22 -24 -10 Z", LEAF)
    eye(painter, -2, -2, 8, _pose(look), TEAL)
    eye(painter, 21, -2, 7, _pose(look), TEAL, far=True)
    stroke(painter, "M-4 20 4 17 12 20 22 17 M-20 8 -14 14 -17 22", INK, 2.8)


def _rune(painter: QPainter, look: Likeness) -> None:
    stroke(painter, "M-36 52 -22 56 -18 72 M34 46 22 52 24 66", INK, 2)
    tube(painter, "M2 47 13 60 2 73 -9 60 Z", TEAL, 3, 1.6)


_BONES = _folk(_skull, Physique(36, 27, 31, 3, 0.38, 0.53, 17, 0.9), ("#f6efdf", "#e3d6b4", "#d5dbef"), ("#f6efdf",))
_SKELETON = Biped(_BONES, _bare(_ribs, cloth="#5c5788"), 1.76, arms.sabre, arms.buckler)


def _skeleton(painter: QPainter, pose: Pose, variant: int) -> None:
    if pose is not Pose.FALLEN:
        _SKELETON(painter, pose, variant)
        return
    bone = QColor(_BONES.skins[variant % len(_BONES.skins)])
    shape(painter, "M20 -8 84 -36 80 -22 26 -2 Z", STEEL, 3)
    tube(painter, "M0 -6 Q-4 -40 14 -42 M16 -6 Q14 -36 30 -36 M32 -6 Q30 -28 44 -28 M-6 -7 50 -7", bone, 6, 3)
    for x, y, turn in ((-58, -8, 8), (56, -10, -14), (-6, -6, 4)):
        with placed(painter, x, y, turn=turn):
            tube(painter, "M-20 0 20 0 M-22 -3 -22 3 M22 -3 22 3", bone, 7, 3)
    with placed(painter, -32, -40, 1, -18):
        _skull(painter, Likeness(bone, bone, Mood.DAZED))


_LANKY = Physique(35, 28, 35, 6, 0.42, 0.53, 14, 1)
MONSTER_FIGURES: dict[str, Drawing] = {
    "lizardfolk": Biped(
        _folk(_lizard, Physique(28, 27, 28, 6, 0.42, 0.54, 12, 1.1), ("#3fb8a0", "#d9703c", "#7fb84a"), ("#ff4f8b",)),
        _bare(_scutes),
        1.8,
        arms.spear,
        behind=_tail,
    ),
    "ogre": Biped(
        _folk(_ogre, Physique(26, 46, 40, 13, 0.88, 0.54, 8, 1.5), ("#d9a860", "#c98f6a", "#b8a870")),
        _bare(_belly),
        1.74,
        arms.club,
    ),
    "troll": Biped(
        _folk(_troll, Physique(36, 36, 50, 8, 0.58, 0.54, 7, 1.5), ("#6fa3b8", "#7f9fd0", "#5fa890"), ("#e2672c",)),
        _bare(_chest),
        1.76,
    ),
    "minotaur": Biped(
        _folk(_bull, Physique(32, 38, 38, 11, 0.72, 0.54, 10, 1.3), ("#a8623c", "#7d6a88", "#c08850")),
        _bare(_chest, wardrobe.TASSETS, "#a3243b"),
        1.72,
        arms.axe,
    ),
    "golem": Biped(
        _folk(_boulder, Physique(28, 44, 42, 16, 0.84, 0.48, 9, 1.6), ("#9a94bd", "#c08a6a", "#8aa0b0")),
        _bare(_rune, ""),
        1.8,
    ),
    "skeleton": _skeleton,
    "zombie": Biped(
        _folk(_zombie, _LANKY, ("#8fb89a", "#a3b08a", "#93a8b8")),
        garb("#6a5a9a", "#6a6048", _tatters, hem=RAGS, sleeve=0.35),
        1.78,
    ),
    "mummy": Biped(
        _folk(_mummy, _LANKY, ("#e8d8b0", "#d8c8a8"), ("#8a7a58",)), _bare(_wrappings, cloth="#d8c8a0"), 1.8
    ),
    "vampire": Biped(
        FOLK["human"]._replace(head=Head(_vampire), skins=("#dcd8f0", "#c8d4e8"), hairs=("#3a2f48",)),
        garb("#4a4070", "#3a3552", _cravat, hem=wardrobe.TAILS),
        1.8,
        behind=partial(cloak, "#d02a48"),
    ),
}
