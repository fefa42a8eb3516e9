"""Adventurers and ruffians, dressed for the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, lit, oval, shaded, shape, slab, stroke, tube
from osrad_desktop.art.people import bestiary_arms as arms
from osrad_desktop.art.people import wardrobe
from osrad_desktop.art.people.bestiary_marks import Drawing
from osrad_desktop.art.people.bestiary_rig import Biped
from osrad_desktop.art.people.costumes import COSTUMES
from osrad_desktop.art.people.faces import Likeness, Mood
from osrad_desktop.art.people.folk import FOLK
from osrad_desktop.art.people.outfits import OUTFITS, Outfit, shirt
from osrad_desktop.art.people.wardrobe import Cloth, Kit
from osrad_desktop.art.pigments import STEEL, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN

_ROBE = "M-28 78 -46 146 Q0 156 46 146 L29 78 Z"
RAGS = "M-28 80 -34 106 -20 99 -12 110 0 100 12 110 20 99 34 105 29 80 Z"
_HOOD = "M-31 24 Q-44 -14 -30 -36 L-40 -50 Q-16 -46 0 -47 38 -44 35 2 30 -20 10 -21 -16 -20 -17 6 -16 22 -6 32 Z"


def _tunic(colour: str, detail: Callable[[QPainter], None] | None, painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, QColor(colour))
    if detail:
        detail(painter)


def garb(
    colour: str,
    trousers: str,
    detail: Callable[[QPainter], None] | None = None,
    hat: Callable[[QPainter], None] | None = None,
    hem: str = wardrobe.TASSETS,
    sleeve: float = 0.9,
) -> Outfit:
    kit = Kit(colour, Cloth(colour, sleeve, 2), Cloth(trousers), wardrobe.BOOT, "#a06a42", wardrobe.harness, hem)
    return Outfit(kit, partial(_tunic, colour, detail), hat, covers=hat is not None)


def baldric(painter: QPainter) -> None:
    tube(painter, "M-26 38 26 80", WOOD, 8)
    dot(painter, 0, 59, 6, SUN, 2)


def _sunburst(painter: QPainter) -> None:
    tube(painter, "M-15 34 -15 84 M17 34 17 84", SUN, 6)
    dot(painter, 1, 60, 8, SUN, 2.4)


def _tabard(painter: QPainter) -> None:
    slab(painter, 1, 44, 30, 42, SUN, 2)
    oval(painter, 1, 38, 24, 9, STEEL)


def _apron(painter: QPainter) -> None:
    shape(painter, "M-14 48 16 48 22 86 -20 86 Z", BONE, 2.4)


def _sigil(painter: QPainter) -> None:
    shape(painter, "M-15 60 Q1 44 17 60 1 76 -15 60 Z", SUN, 2.4)
    dot(painter, 1, 60, 4.5, INK)


def _hood(colour: str, painter: QPainter) -> None:
    shape(painter, _HOOD, QColor(colour), 2.8)
    stroke(painter, "M-24 -22 Q-10 -38 14 -35", lit(QColor(colour), 0.3), 2.4)


def _bandanna(painter: QPainter) -> None:
    shape(painter, "M-26 -16 -48 -22 -42 -10 -48 2 Z", shaded(DANGER, 0.2))
    shape(painter, "M-28 -8 C-34 -50 34 -50 30 -15 Q0 -22 -28 -8 Z", DANGER)
    for x, y in ((-14, -26), (2, -32), (17, -26)):
        dot(painter, x, y, 2.6, BONE)


def _mask(painter: QPainter) -> None:
    shape(painter, "M-21 9 Q8 6 31 8 30 30 12 44 -14 32 -21 9 Z", QColor("#5a4f86"))
    stroke(painter, "M-6 19 Q10 25 24 17 M2 29 Q10 32 18 28", INK, 1.6)


def _kettle_hat(painter: QPainter) -> None:
    shape(painter, "M-25 -20 C-27 -54 29 -54 27 -22 Z", STEEL)
    shape(painter, "M-42 -10 -26 -24 28 -26 44 -15 Q0 -20 -42 -10 Z", shaded(STEEL, 0.15))
    stroke(painter, "M2 -45 2 -26", INK, 2)


def _horned_helm(painter: QPainter) -> None:
    shape(painter, "M-24 -18 Q-52 -22 -44 -52 -38 -34 -20 -32 Z M25 -20 Q52 -24 44 -54 38 -36 21 -34 Z", BONE)
    shape(painter, "M-28 -14 C-32 -52 32 -52 29 -17 Q0 -22 -28 -14 Z", STEEL)
    tube(painter, "M-27 -16 Q0 -24 28 -19", SUN, 4, 1.8)


def _mitre(painter: QPainter) -> None:
    shape(painter, "M-25 -16 Q-32 -44 2 -62 34 -44 27 -19 Q0 -24 -25 -16 Z", BONE)
    tube(painter, "M-24 -18 Q0 -26 26 -21 M2 -25 2 -54", SUN, 4.6, 1.6)


def _straw_hat(painter: QPainter) -> None:
    oval(painter, 1, -21, 46, 9, lit(SUN, 0.2))
    shape(painter, "M-22 -23 C-22 -52 24 -52 24 -24 Q0 -18 -22 -23 Z", lit(SUN, 0.2))
    stroke(painter, "M-19 -27 Q0 -23 21 -28", TIMBER, 4)


def _beard(painter: QPainter) -> None:
    shape(painter, "M-18 14 Q-16 42 10 62 30 40 29 14 22 30 9 29 -8 28 -18 14 Z", BONE)
    stroke(painter, "M2 36 7 47 M16 35 14 44", shaded(BONE), 1.8)


def cloak(colour: str, painter: QPainter, look: Likeness) -> None:
    shape(painter, "M-11 -27 Q-27 -4 -33 26 L-21 22 -12 28 0 23 14 27 Q18 0 11 -27 Z", QColor(colour), 1.8)


_HUMAN = FOLK["human"]
_LEATHERS = OUTFITS["leathers"]
_STARGAZER = COSTUMES["stargazer"]
FOLK_FIGURES: dict[str, Drawing] = {
    "knight": Biped(_HUMAN, COSTUMES["full_plate"], 1.72, arms.sword, arms.kite_shield, Mood.SMUG),
    "fighter": Biped(
        _HUMAN,
        garb("#3f8fc4", "#4d4060", baldric, sleeve=0.3),
        1.8,
        arms.sword,
        arms.buckler,
        Mood.STOKED,
        partial(cloak, "#c9485e"),
    ),
    "wizard": Biped(
        _HUMAN,
        _STARGAZER._replace(kit=_STARGAZER.kit._replace(hem=_ROBE), trim=_beard),
        1.72,
        arms.staff,
        mood=Mood.SMUG,
    ),
    "priest": Biped(_HUMAN, garb("#f6efdf", "#8a7a58", _sunburst, _mitre, _ROBE), 1.7, arms.mace, mood=Mood.SMUG),
    "archer": Biped(
        FOLK["elf"], garb("#4fae6c", "#7d4a3a", baldric), 1.64, arms.bow, None, Mood.SMUG, partial(cloak, "#2c7358")
    ),
    "dwarf": Biped(FOLK["dwarf"], garb("#3f9f94", "#7d4a3a", baldric, _horned_helm), 1.8, arms.axe, arms.buckler),
    "thief": Biped(
        FOLK["halfling"],
        garb("#7b5bc6", "#4d4060", baldric, partial(_hood, "#7b5bc6")),
        1.85,
        arms.dagger,
        mood=Mood.CHEEKY,
    ),
    "guard": Biped(_HUMAN, garb("#c8403c", "#4d4060", _tabard, _kettle_hat), 1.76, arms.spear),
    "villager": Biped(
        _HUMAN, garb("#8a9a5a", "#8a7a58", _apron, _straw_hat, sleeve=0.5), 1.72, arms.pitchfork, mood=Mood.STOKED
    ),
    "bandit": Biped(_HUMAN, _LEATHERS._replace(hat=_bandanna, trim=_mask), 1.76, arms.sabre),
    "cultist": Biped(_HUMAN, garb("#a3243b", "#3a3552", _sigil, partial(_hood, "#a3243b"), _ROBE), 1.74, arms.torch),
    "goblin": Biped(FOLK["goblin"], garb("#a8542f", "#5d4a58", baldric, hem=RAGS, sleeve=0), 1.8, arms.dagger),
    "orc": Biped(FOLK["orc"], _LEATHERS._replace(hat=None, covers=False), 1.6, arms.axe),
}
