"""The great building of each district. It stands behind the district's square, at the origin, with y down."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, glow, lit, oval, placed, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.osrad.atlas.buildings import (
    LAMP,
    LINE,
    Cap,
    Coat,
    block,
    gabled,
    hall,
    pennant,
    tent,
    tower,
    tree,
    windows,
)
from osrad_desktop.art.pigments import IRON, MARBLE, SLIME, STONE, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, TEAL, VIOLET, faded


def _arch(painter: QPainter, x: float, y: float, size: float, fill: QColor) -> None:
    with placed(painter, x, y, size):
        shape(painter, "M-1 0 -1 -1.3 C-1 -2.7 1 -2.7 1 -1.3 L1 0 Z", fill, LINE / size)


def _rampart(painter: QPainter, colour: QColor, half: int, y: float, height: float) -> None:
    for x in range(-half, half, 14):
        slab(painter, x, y - height - 7, 8, 9, colour, LINE)
    slab(painter, -half, y - height, 2 * half, height, colour, LINE)
    slab(painter, -half, y - height + 7, 2 * half, 3, shaded(colour), 0)


def _gatehouse(painter: QPainter, coat: Coat) -> None:
    tower(painter, coat, 0, -30, 21, 84, Cap.CONE)
    pennant(painter, 0, -170, SUN)
    _rampart(painter, coat.walls, 46, 0, 66)
    _arch(painter, 0, 0, 18, LAMP if coat.lamps else INK)
    stroke(painter, "M-10 -38 -10 -16 M0 -42 0 -16 M10 -38 10 -16 M-17 -22 17 -22 M-15 -32 15 -32", INK, 2)
    for x in (-56, 56):
        tower(painter, coat, x, 2, 21, 88, Cap.MERLONS)
        with placed(painter, x - 2, -34):
            shape(painter, "M-8 0 8 0 8 22 0 29 -8 22 Z", coat.roofs, LINE)
            sparkle(painter, 0, 12, 7, SUN)


def _rotunda(painter: QPainter, coat: Coat) -> None:
    for x in (-66, 58):
        hall(painter, coat, x, -4, 56, 36, 15)
    tower(painter, coat, 0, -20, 40, 62, Cap.DOME)
    tower(painter, coat._replace(roofs=SUN), 0, -124, 7, 13, Cap.CONE)
    slab(painter, -36, -44, 72, 42, shaded(coat.walls, 0.6), LINE)
    _arch(painter, 0, -4, 9, LAMP if coat.lamps else INK)
    for x in (-36, -20, 13, 29):
        slab(painter, x, -44, 7, 42, coat.walls, LINE)
    shape(painter, "M-44 -44 0 -68 44 -44 Z", lit(coat.walls), LINE)
    sparkle(painter, 0, -53, 8, coat.roofs)
    slab(painter, -42, -5, 84, 5, coat.walls, LINE)
    slab(painter, -49, 0, 98, 5, shaded(coat.walls, 0.15), LINE)
    tree(painter, -92, 8, QColor("#ff9ec0"))
    tree(painter, 96, 8, QColor("#ff9ec0"))


def _colossus(painter: QPainter, coat: Coat) -> None:
    shape(
        painter, "M-96 0 -84 -48 -60 -58 -52 -100 -12 -116 40 -104 54 -62 82 -52 98 0 Z", shaded(coat.walls, 0.45), LINE
    )
    stroke(painter, "M-84 -46 -52 -44 M-58 -76 -30 -78 M50 -40 86 -38 M30 -82 48 -84", shaded(coat.walls, 0.15), 3)
    block(painter, coat.walls, -4, 2, 76, 24)
    tube(painter, "M22 -82 44 -96 46 -136", MARBLE, 9, LINE)
    block(painter, MARBLE, 43, -132, 30, 18)
    shape(
        painter,
        "M-26 -24 -24 -56 -38 -60 -34 -92 -14 -102 14 -102 30 -90 22 -56 26 -24 5 -24 0 -42 -5 -24 Z",
        MARBLE,
        LINE,
    )
    shape(painter, "M14 -101 29 -90 21 -56 25 -25 14 -25 Z", shaded(MARBLE), 0)
    dot(painter, 0, -112, 15, MARBLE, LINE)
    shape(painter, "M-16 -109 Q0 -102 16 -109 18 -80 0 -64 -18 -80 -16 -109 Z", BONE, LINE)
    shape(painter, "M-17 -117 Q0 -146 17 -117 Z", SUN, LINE)
    stroke(painter, "M-9 -112 -4 -112 M4 -112 9 -112 M-5 -96 -4 -82 M5 -96 4 -82", INK, LINE)
    tube(painter, "M-74 2 -74 -104 M-88 -96 -40 -126 M-74 -70 -54 -116", WOOD, 3, LINE)
    stroke(painter, "M-88 -96 -88 -66", INK, LINE)
    block(painter, MARBLE, -92, -52, 14, 12)


def _great_tent(painter: QPainter, coat: Coat) -> None:
    tent(painter, coat._replace(roofs=shaded(TEAL, 0.15)), -70, -10, 1.5)
    tent(painter, coat._replace(roofs=shaded(SUN, 0.1)), 72, -10, 1.5)
    tent(painter, coat, 0, -14, 3.2)
    pennant(painter, 0, -134, SUN)
    for mirrored in (False, True):
        with placed(painter, 0, 4, mirrored=mirrored):
            shape(painter, "M30 0 C62 -24 52 -70 12 -88 40 -62 40 -28 16 0 Z", BONE, LINE)
            tube(painter, "M30 -18 42 -14", TIMBER, 3, 1)


def _college(painter: QPainter, coat: Coat) -> None:
    glow(painter, 0, -120, 90, TEAL, 0.12 * coat.lamps)
    tube(painter, "M-52 -62 Q-26 -92 0 -76 M0 -96 Q28 -108 50 -84", coat.walls, 5, LINE)
    tower(painter, coat, -54, -4, 15, 80, Cap.HAT)
    tower(painter, coat._replace(roofs=shaded(TEAL, 0.2)), 52, -4, 14, 100, Cap.ONION)
    tower(painter, coat, 0, -8, 19, 136, Cap.HAT)
    gabled(painter, coat, -4, 2, 44, 32)
    _arch(painter, -4, 2, 8, TEAL if coat.lamps else INK)
    with placed(painter, 100, -132):
        shape(painter, "M-24 0 -14 16 -6 14 1 34 10 16 17 15 24 0 Z", shaded(STONE), LINE)
        oval(painter, 0, 0, 24, 6, VIOLET, LINE)
        tower(painter, coat, 0, -1, 8, 22, Cap.CONE)
    for x, y, size in ((-34, -160, 7), (38, -176, 5), (-76, -124, 5)):
        sparkle(painter, x, y, size, lit(TEAL))


def _waterworks(painter: QPainter, coat: Coat) -> None:
    for x, height in ((-40, 126), (-16, 106)):
        block(painter, QColor("#a8626a"), x, -10, 13, height)
        for across, up, size in ((8, 16, 8), (19, 28, 11), (36, 36, 13)):
            dot(painter, x + across, -10 - height - up, size, faded(lit(SLIME), 0.4))
    tower(painter, coat, 46, -12, 28, 76, Cap.DOME)
    block(painter, coat.walls, -4, 0, 160, 52)
    tube(painter, "M-92 0 -92 -66 -56 -66 -56 -56 M74 -76 96 -76 96 -4", QColor("#d98a52"), 8, LINE)
    for x in (-52, -2, 48):
        dot(painter, x, -27, 19, IRON, LINE)
        dot(painter, x, -27, 14, INK)
        with placed(painter, x, 0):
            oval(painter, 0, 6, 22, 6, shaded(SLIME, 0.15), LINE)
            shape(painter, "M-12 -22 Q0 -26 12 -22 L10 5 -10 5 Z", SLIME, 0)
            stroke(painter, "M-4 -18 -4 -2 M4 -12 4 4", lit(SLIME, 0.7), LINE)
        glow(painter, x, -12, 40, SLIME, 0.1 * coat.lamps)


def _slipway(painter: QPainter, coat: Coat) -> None:
    gabled(painter, coat, -66, -8, 46, 56, 22)
    tube(painter, "M74 0 74 -128 M92 -116 10 -146 M74 -84 40 -134", WOOD, 4, LINE)
    stroke(painter, "M14 -144 14 -108", INK, LINE)
    block(painter, WOOD, 10, -96, 22, 9)
    tube(painter, "M-22 4 -10 -24 M56 4 44 -24 M18 4 18 -14", TIMBER, 4, LINE)
    tube(painter, "M-32 -30 -38 -74 M-16 -30 -19 -68 M0 -30 -1 -66 M16 -30 17 -66 M32 -30 36 -70", lit(WOOD), 3, LINE)
    shape(painter, "M-48 -48 Q0 -36 40 -52 L44 -70 84 -78 Q72 -12 36 -8 L-20 -8 Q-44 -16 -48 -48 Z", WOOD, LINE)
    stroke(painter, "M-43 -33 Q20 -20 76 -50 M-35 -20 Q20 -10 66 -30", TIMBER, LINE)
    stroke(painter, "M-45 -44 Q2 -32 44 -48 L79 -66", TEAL, 3)
    pennant(painter, 74, -130, TEAL)


def _palace(painter: QPainter, coat: Coat) -> None:
    gold = coat._replace(roofs=SUN)
    crag = "M-190 -8 -168 -58 -140 -70 -118 -104 118 -104 142 -72 170 -60 192 -8 Q0 16 -190 -8 Z"
    shape(painter, crag, shaded(STONE, 0.35), LINE)
    shape(painter, "M-168 -56 -140 -68 -148 -6 -176 -10 Z M-116 -100 -100 -100 -112 -40 -132 -50 Z", STONE, 0)
    shape(painter, "M142 -70 169 -59 190 -9 150 -4 Z", shaded(STONE, 0.6), 0)
    for x, height in ((-56, 122), (58, 136)):
        tower(painter, coat, x, -80, 15, height, Cap.CONE)
        pennant(painter, x, -120 - height, SUN)
    tower(painter, gold, 0, -90, 25, 138, Cap.ONION)
    pennant(painter, 0, -292)
    hall(painter, coat, -6, -72, 170, 52, 26)
    for x in (-102, 102):
        tower(painter, coat, x, -66, 18, 84, Cap.CONE)
        pennant(painter, x, -198, TEAL)
    gabled(painter, coat, 0, -68, 56, 76, 6)
    dot(painter, 0, -150, 12, LAMP if coat.lamps else INK, LINE)
    sparkle(painter, 0, -150, 11, PINK)
    _rampart(painter, shaded(coat.walls, 0.16), 130, -20, 40)
    for x in (-84, 84):
        with placed(painter, x, -20):
            windows(painter, coat, 60, 24, 16)
    for x in (-134, 134):
        tower(painter, coat, x, -14, 18, 58, Cap.CONE)
    for x in (-36, 36):
        tower(painter, gold, x, -16, 13, 56, Cap.ONION)
    _arch(painter, 0, -20, 15, LAMP if coat.lamps else INK)
    for step in range(5):
        slab(painter, -22 - 5 * step, -20 + 5 * step, 44 + 10 * step, 5, shaded(coat.walls, 0.08 * step), 1)
    shape(painter, "M-8 -20 8 -20 15 5 -15 5 Z", PINK, 0)


MONUMENTS: dict[str, Callable[[QPainter, Coat], None]] = {
    "captain": _gatehouse,
    "planner": _rotunda,
    "stonemason": _colossus,
    "old_orc": _great_tent,
    "apprentice": _college,
    "sewer_worker": _waterworks,
    "shipwright": _slipway,
    "tony": _palace,
}
