"""Small signs: the four areas of a bonus die, a heart, a tick and a bolt."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import placed, shape
from osrad_desktop.art.theme import PINK, SUN, TEAL, VIOLET
from osrad_desktop.engine.osric.state import Area

SWORD = "M17 -17 L15 -7 0 8 5 13 2 16 -5 9 -13 17 -17 13 -9 5 -16 -2 -13 -5 -8 0 7 -15 Z"
BURST = "M0 -19 L5 -8 16 -13 10 -2 19 5 7 7 7 18 -1 10 -11 17 -9 5 -19 -1 -8 -5 -10 -15 -3 -9 Z"
SHIELD = "M-15 -14 L0 -18 15 -14 15 1 Q15 12 0 19 -15 12 -15 1 Z"
STAR = "M0 -19 Q3 -3 19 0 3 3 0 19 -3 3 -19 0 -3 -3 0 -19 Z"
HEART = "M0 17 C-32 -4 -12 -26 0 -9 12 -26 32 -4 0 17 Z"
TICK = "M-17 1 L-11 -5 -4 3 12 -14 18 -8 -4 15 Z"
BOLT = "M5 -19 L-13 4 -2 4 -5 19 13 -5 2 -5 Z"
OF_AREA = {
    Area.ATTACK: (SWORD, PINK),
    Area.DAMAGE: (BURST, SUN),
    Area.DEFENSE: (SHIELD, TEAL),
    Area.SAVE: (STAR, VIOLET),
}


def paint_emblem(painter: QPainter, x: float, y: float, outline: str, colour: QColor, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        shape(painter, outline, colour, 0)
