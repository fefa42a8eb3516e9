"""The face and the clothes of each Local Legend, by their key."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, lit, oval, placed, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.osrad.city.materials import flame
from osrad_desktop.art.people import wardrobe
from osrad_desktop.art.people.faces import Likeness, Mood
from osrad_desktop.art.people.folk import FOLK
from osrad_desktop.art.people.outfits import Outfit, shirt
from osrad_desktop.art.people.person import Person
from osrad_desktop.art.people.wardrobe import Cloth, Kit
from osrad_desktop.art.pigments import IRON, LEAF, SANDSTONE, SLATE, SLIME, STEEL, STONE, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, LINE, PINK, SUN, TEAL, faded

_GREY = QColor("#dcdae6")
_NAVY = QColor("#2f3c7e")
_ROBE = QColor("#5a3fb8")


def _breastplate(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, DANGER)
    shape(painter, "M-15 31 Q2 48 17 31 L28 38 30 84 -27 84 -26 38 Z", STEEL)
    for x in (-34, 35):
        oval(painter, x, 43, 12, 6, SUN, 2)
    shape(painter, "M12 45 15 50 20 51 16 55 17 60 12 57 7 60 8 55 4 51 9 50 Z", SUN, 1.4)


def _morion(painter: QPainter) -> None:
    shape(painter, "M2 -42 Q-6 -60 -28 -52 -42 -46 -42 -30 -30 -42 -14 -36 Z", DANGER)
    shape(painter, "M-27 -20 Q-26 -42 2 -48 28 -42 28 -20 Z", STEEL)
    stroke(painter, "M8 -41 Q18 -37 21 -29", BONE, 2.4)
    shape(painter, "M-42 -24 Q0 -18 0 -25 20 -22 44 -30 34 -14 2 -17 -28 -8 -42 -24 Z", shaded(STEEL, 0.2))


def _whiskers(painter: QPainter) -> None:
    stroke(painter, "M-21 -10 0 -3 14 -15", INK, 2)
    oval(painter, 0, 0, 7, 7.5, INK)
    near = "Q2 8 -6 16 -12 19 -15 12 -17 27 -2 24 10 23 14 18"
    far = "Q22 25 32 22 42 20 39 10 34 17 28 13 22 9 14 13"
    shape(painter, f"M14 13 {near} {far} Z", _GREY, 2)


def _planners_coat(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, shaded(TEAL, 0.45))
    shape(painter, "M-15 24 -18 38 2 50 19 38 16 24 2 40 Z", BONE, 2)
    with placed(painter, 38, 46, turn=16):
        slab(painter, -7, -26, 14, 60, lit(_NAVY, 0.25))
        oval(painter, 0, -26, 7, 3.5, BONE, 2)
        stroke(painter, "M-3 -16 3 -16 3 -9 -3 -9 M-3 -3 Q3 -3 3 4", BONE, 1.2)


def _spectacles(painter: QPainter) -> None:
    tube(painter, "M-30 0 -10 -22", SUN, 3, 1.4)
    stroke(painter, "M-11 -21 -9 -23", PINK, 3)
    for x, radius in ((0, 9), (21, 8)):
        dot(painter, x, 1, radius, faded(BONE, 0.25), 2.2)
    stroke(painter, "M9 0 13 0 M-9 0 -17 -2", INK, 2)


def _apron(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, SANDSTONE)
    tube(painter, "M-27 38 -24 70 M28 38 26 70", TIMBER, 5)
    tube(painter, "M-30 60 -37 24", WOOD, 4)
    with placed(painter, -38, 22, turn=-12):
        slab(painter, -10, -8, 20, 15, STONE)


def _flat_cap(painter: QPainter) -> None:
    shape(painter, "M-29 -13 Q-38 -38 -4 -39 22 -40 34 -24 L26 -18 Q0 -24 -29 -13 Z", SLATE)
    stroke(painter, "M-20 -22 -16 -32 M-9 -25 -4 -34 M3 -26 8 -34 M15 -26 18 -31", lit(SLATE), 1.4)
    shape(painter, "M2 -21 Q26 -30 42 -18 24 -15 2 -21 Z", shaded(SLATE), 2)


def _lunch(painter: QPainter) -> None:
    with placed(painter, 36, 36, turn=-18):
        shape(painter, "M-13 3 14 3 Q15 9 9 9 L-9 9 Q-14 9 -13 3 Z", WOOD, 1.8)
        tube(painter, "M-14 2 -8 4 -3 1 3 4 8 1 15 3", LEAF, 2, 1.2)
        stroke(painter, "M-11 -1 12 -1", DANGER, 3)
        shape(painter, "M-13 -2 Q-8 -3 -8 -7 -3 -6 -2 -11 14 -12 14 -2 Z", lit(WOOD), 1.8)


def _furs(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, TIMBER)
    pelt = "M-12 28 -30 24 -29 30 -40 32 -37 37 -45 45 -35 45 -34 53 -26 48 -20 56 -15 48 -8 52 Z"
    for mirrored in (False, True):
        with placed(painter, 1, 0, mirrored=mirrored):
            shape(painter, pelt, SANDSTONE, 2)


def _old_age(painter: QPainter) -> None:
    shape(painter, "M0 35 Q12 39 24 35 24 48 16 52 L12 60 8 52 Q0 48 0 35 Z", _GREY, 2)
    stroke(painter, "M-4 6 Q0 8 4 6 M-9 0 -14 -2 M-9 3 -14 4 M-18 16 Q-19 24 -15 29", INK, 1.3)
    tube(painter, "M20 25 Q34 36 44 30", TIMBER, 2.4, 1.4)
    shape(painter, "M40 19 52 19 Q53 34 45 34 39 33 40 19 Z", WOOD, 2)
    stroke(painter, "M46 14 Q41 9 46 5 51 1 47 -4", BONE, 2.2)


def _robe(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, _ROBE)
    tube(painter, "M-14 33 Q2 44 16 33 M-10 38 -16 60", SUN, 8)
    stroke(painter, "M-3 35 -4 42 M9 34 11 40 M-16 46 -9 48 M-18 54 -11 56", DANGER, 3)


def _wizard_hat(painter: QPainter) -> None:
    shape(painter, "M-24 -22 Q-14 -38 -17 -43 -28 -45 -42 -35 -34 -60 -8 -56 12 -53 26 -24 Z", _ROBE)
    shape(painter, "M-24 -22 -20 -31 Q2 -36 22 -32 L26 -24 Z", SUN, 2)
    shape(painter, "M-46 -8 Q-30 -28 4 -27 34 -29 48 -18 26 -14 6 -17 -20 -16 -46 -8 Z", lit(_ROBE, 0.12))
    sparkle(painter, -1, -43, 6.5, SUN)


def _enchantment(painter: QPainter) -> None:
    for x, y, radius in ((44, 6, 8), (37, 24, 5), (-42, 16, 6)):
        sparkle(painter, x, y, radius + 3.5, INK)
        sparkle(painter, x, y, radius, TEAL)


def _waders(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, DANGER)
    tube(painter, "M-20 37 -17 70 M22 37 20 70", lit(SUN), 6)
    shape(painter, "M-42 48 Q-38 36 -26 37 L-27 46 Q-30 50 -32 45 -34 58 -38 48 Z", SLIME, 1.6)


def _candle_helmet(painter: QPainter) -> None:
    shape(painter, "M-27 -19 C-28 -46 28 -46 28 -20 Z", SUN)
    tube(painter, "M-31 -17 Q2 -23 36 -19", shaded(SUN, 0.15), 3.5)
    shape(painter, "M-20 -32 Q-12 -40 -4 -39 L-5 -30 Q-8 -26 -10 -32 -13 -20 -16 -31 Z", SLIME, 1.5)
    slab(painter, 8, -43, 9, 17, BONE, 1.8)
    with placed(painter, 12.5, -44, 0.7, 180):
        flame(painter, 0, 0)


def _nose_peg(painter: QPainter) -> None:
    with placed(painter, 34, 9, 0.9, 32):
        shape(painter, "M-5 -13 -1 -13 0 -4 1 -13 5 -13 3 0 4 11 -4 11 -3 0 Z", WOOD, 1.6)
        stroke(painter, "M-3 -1 3 -1 M0 2 0 10", INK, 1.4)


def _jersey(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, BONE)
    stroke(painter, "M-33 43 Q0 52 32 43 M-40 53 Q0 62 38 53", _NAVY, 4.5)
    shape(painter, "M-14 30 Q2 42 16 30 L14 38 6 44 12 54 2 48 -4 55 -3 44 -13 38 Z", DANGER, 2)


def _tricorn(painter: QPainter) -> None:
    shape(painter, "M-24 -28 Q-20 -52 4 -50 24 -48 26 -28 Z", shaded(_NAVY))
    shape(painter, "M-44 -20 Q-34 -44 -16 -36 0 -32 12 -44 22 -32 44 -34 38 -14 14 -18 -16 -22 -44 -20 Z", _NAVY)
    stroke(painter, "M-39 -23 Q-32 -39 -17 -33 0 -29 12 -39 22 -29 39 -31", SUN, 1.8)
    stroke(painter, "M12 -33 12 -22 M7 -26 Q12 -18 17 -26 M9 -30 15 -30", BONE, 1.5)


def _nails(painter: QPainter) -> None:
    tube(painter, "M-26 12 C-35 26 -16 26 -22 13", SUN, 2, 1.3)
    tube(painter, "M18 21 35 17 M34 14 36 20 M18 23 33 28 M34 25 32 31", STEEL, 1.4, 1.1)


def _chain(painter: QPainter, look: Likeness) -> None:
    shirt(painter, look, LINE)
    tube(painter, "M-18 33 Q2 58 20 33", SUN, 3.6, 1.5)
    oval(painter, 1, 48, 11, 8, SUN, 2)
    oval(painter, 1, 48, 4, 3, IRON, 1.4)


def _crowned_helmet(painter: QPainter) -> None:
    shape(painter, "M-30 -8 C-36 -50 34 -50 31 -17 Q4 -22 -16 -16 Z", PINK)
    shape(painter, "M-4 -35 -17 -25 -9 -26 -12 -20 3 -30 -5 -29 Z", BONE, 0)
    with placed(painter, 6, -37, turn=10):
        shape(painter, "M-14 0 -18 -18 -8 -10 0 -22 8 -10 18 -18 14 0 Q0 3 -14 0 Z", SUN, 2.2)
        dot(painter, 0, -6, 2.6, TEAL, 1.2)


def _shades(painter: QPainter) -> None:
    shape(painter, "M-22 -6 -10 -7 31 -7 29 3 Q22 6 14 2 L10 -1 Q6 9 -3 8 -10 6 -11 -2 Z", INK, 2)
    stroke(painter, "M-6 2 -1 -4 M-1 3 4 -3 M20 0 23 -4", TEAL, 1.6)


LEGEND_LOOKS = {
    "captain": Person(
        FOLK["human"],
        Likeness(QColor("#e8a583"), _GREY, Mood.SMUG),
        Outfit(
            Kit(
                "#b4bcd4",
                Cloth("#ff6b4a", 1, 2),
                Cloth("#2f3c7e", 1, 2),
                wardrobe.BOOT,
                "#b4bcd4",
                wardrobe.star,
                wardrobe.TASSETS,
            ),
            _breastplate,
            _morion,
            _whiskers,
            covers=True,
        ),
    ),
    "planner": Person(
        FOLK["elf"],
        Likeness(QColor("#b97b56"), _GREY, Mood.SMUG, 1),
        Outfit(
            Kit(
                "#30808d",
                Cloth("#30808d"),
                Cloth("#55506e"),
                wardrobe.SLIPPER,
                "#7d4a3a",
                wardrobe.half_belt,
                wardrobe.TAILS,
            ),
            _planners_coat,
            trim=_spectacles,
        ),
    ),
    "stonemason": Person(
        FOLK["dwarf"],
        Likeness(QColor("#e8a583"), QColor("#6b4a4a")),
        Outfit(
            Kit(
                "#cfa583", Cloth("#cfa583", 0.45, 2), Cloth("#5c5788", 1, 2), wardrobe.BOOT, "#7d4a3a", wardrobe.harness
            ),
            _apron,
            _flat_cap,
            _lunch,
            covers=True,
        ),
    ),
    "old_orc": Person(
        FOLK["orc"],
        Likeness(QColor("#8ba58c"), _GREY, Mood.SMUG),
        Outfit(
            Kit(
                "#7d4a3a",
                Cloth("#cfa583", 0.25, 4),
                Cloth("#5d4038", 0.55, 3),
                wardrobe.BOOT,
                "#cfa583",
                wardrobe.star,
                wardrobe.TASSETS,
            ),
            _furs,
            trim=_old_age,
        ),
    ),
    "apprentice": Person(
        FOLK["human"],
        Likeness(QColor("#f6cba6"), DANGER, Mood.CHEEKY, 1),
        Outfit(
            Kit(
                "#5a3fb8",
                Cloth("#5a3fb8", 0.85, 5),
                Cloth("#5a3fb8", 0.5, 3, "#ffc93c"),
                wardrobe.SLIPPER,
                "#ff6b4a",
                wardrobe.star,
                wardrobe.SKIRT,
            ),
            _robe,
            _wizard_hat,
            _enchantment,
            covers=True,
        ),
    ),
    "sewer_worker": Person(
        FOLK["goblin"],
        Likeness(QColor("#5fb88a"), INK),
        Outfit(
            Kit(
                "#ff6b4a", Cloth("#ff6b4a", 0.5, 2), Cloth("#fcd675", 1, 4), wardrobe.BOOT, "#5d8060", wardrobe.harness
            ),
            _waders,
            _candle_helmet,
            _nose_peg,
            covers=True,
        ),
    ),
    "shipwright": Person(
        FOLK["human"],
        Likeness(QColor("#96603f"), LINE, Mood.SMUG, 1),
        Outfit(
            Kit(
                "#f6efdf", Cloth("#f6efdf", 0.55, 2), Cloth("#2f3c7e", 0.65, 4), wardrobe.BOOT, "#3a3552", wardrobe.star
            ),
            _jersey,
            _tricorn,
            _nails,
            covers=True,
        ),
    ),
    "tony": Person(
        FOLK["goblin"],
        Likeness(QColor("#6fbf45"), INK),
        Outfit(
            Kit(
                "#3a3552",
                Cloth("#3a3552", 0.4, 3),
                Cloth("#cfa583", 0.6, 4, "#f6efdf"),
                wardrobe.SNEAKER,
                "#ffc93c",
                wardrobe.lightning,
            ),
            _chain,
            _crowned_helmet,
            _shades,
            covers=True,
        ),
    ),
}
