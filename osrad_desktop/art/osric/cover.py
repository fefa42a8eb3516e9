"""A feast hall at dusk, and what became of its tapestry. The picture is 300 units high, and as wide as it is given."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.dice.die import Pose, paint_die, paint_shadow
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import dot, glow, lit, oval, path_of, placed, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.osric.felt import ASSET, COMPLICATION
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PINK, SUN, TEAL, mix

_WALL = QColor("#32254f")
_WOOD = QColor("#9a6238")
_HIDE = QColor("#8fae5a")
_SKIN = QColor("#f0b98d")
_ARCH = "M-44 205 L-44 95 Q-44 52 0 28 44 52 44 95 L44 205 Z"
_BAY = 300


@contextmanager
def _staged(painter: QPainter, rect: QRectF) -> Iterator[float]:
    """With x = 0 in the middle. Gives half the width."""
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        with placed(painter, rect.center().x(), rect.top(), rect.height() / 300):
            yield rect.width() / rect.height() * 150 + 1


def paint_hall(painter: QPainter, rect: QRectF) -> None:
    with _staged(painter, rect) as half:
        slab(painter, -half, 0, 2 * half, 300, _WALL, 0)
        for row in range(9):
            for column in range(-int(half / 70) - 2, int(half / 70) + 2):
                stone = mix(_WALL, DIM if (row * 5 + column * 3) % 4 else INK, 0.03 + (row * 7 + column * 11) % 5 / 70)
                slab(painter, column * 70 + row % 2 * 35, row * 29, 67, 26, stone, 0)
        slab(painter, -half, 256, 2 * half, 44, shaded(_WALL, 0.8), 0)
        for bay in range(-int(half / _BAY) - 1, int(half / _BAY) + 2):
            with placed(painter, bay * _BAY, 0):
                _window(painter, bay)
                _torch(painter)


def _window(painter: QPainter, bay: int) -> None:
    dusk = QLinearGradient(0, 28, 0, 205)
    dusk.setStops([(0, QColor("#4b2a80")), (0.6, PINK), (1, SUN)])
    tube(painter, _ARCH, lit(_WALL, 0.14), 14)
    painter.fillPath(path_of(_ARCH), dusk)
    with placed(painter, 0, 0, mirrored=bool(bay % 2)):
        roofs = "M-44 205 L-44 180 -30 164 -16 180 -16 190 8 190 8 160 19 134 30 160 30 184 44 176 44 205 Z"
        shape(painter, roofs, QColor("#572d6b"), 0)
    stroke(painter, f"{_ARCH} M0 28 L0 205 M-44 110 L44 110", INK, 4)


def _torch(painter: QPainter) -> None:
    glow(painter, 150, 100, 105, SUN, 0.3)
    shape(painter, "M141 116 L159 116 153 160 147 160 Z", _WOOD)
    shape(painter, "M150 116 Q128 106 144 84 146 94 153 68 174 104 150 116 Z", DANGER, 2)
    shape(painter, "M150 114 Q140 106 151 92 160 108 150 114 Z", SUN, 0)


def _ogre(painter: QPainter) -> None:
    oval(painter, 0, 280, 105, 10, INK, 0)
    for x in (-36, 36):
        tube(painter, f"M{x * 0.8} 205 L{x} 262", _HIDE, 34)
        shape(painter, f"M{x - 30} 282 Q{x - 30} 256 {x} 254 L{x + 19} 254 {x + 21} 282 Z", shaded(_WOOD))
    tube(painter, "M50 130 L100 132 112 92", _HIDE, 27)
    shape(painter, "M112 112 L100 106 116 44 Q122 12 146 20 164 30 150 56 Z", _WOOD)
    for x, y in ((134, 34), (143, 46), (126, 56)):
        dot(painter, x, y, 3.5, BONE, 1.5)
    dot(painter, 111, 90, 17, _HIDE, 2.4)
    tube(painter, "M-50 135 L-92 160 -118 138", _HIDE, 26)
    dot(painter, -120, 135, 17, _HIDE, 2.4)
    shape(painter, "M-58 120 Q-80 190 -58 226 L58 226 Q80 190 58 120 Z", DIM)
    slab(painter, -66, 200, 132, 17, shaded(_WOOD))
    slab(painter, -12, 196, 24, 25, SUN)
    shape(painter, "M-82 168 Q-78 112 -42 92 -40 42 0 42 40 42 42 92 76 106 78 150 L44 182 6 166 -36 190 Z", PINK)
    tube(painter, "M-79 162 L-36 183 6 159 44 175 75 146", SUN, 7)
    stroke(painter, "M-42 92 Q-44 130 -52 156 M42 92 Q42 124 50 150", shaded(PINK, 0.45), 3)
    shape(painter, "M0 82 L24 112 0 142 -24 112 Z", TEAL)
    sparkle(painter, 0, 112, 16, BONE)
    for x, y in ((-52, 44), (-22, 22), (46, 34)):
        sparkle(painter, x, y, 11, SUN)


def _thief(painter: QPainter) -> None:
    for x in (-54, 42):
        slab(painter, x, 236, 13, 46, shaded(_WOOD))
    slab(painter, -72, 224, 144, 15, _WOOD)
    shape(painter, "M-14 152 Q-50 160 -66 192 L-12 190 Z", shaded(TEAL, 0.45))
    tube(painter, "M-6 190 L-14 218 -4 219 M4 190 L26 202 32 219 42 219", shaded(_WOOD), 9)
    tube(painter, "M52 164 Q100 186 160 164", SUN, 3, 1.5)
    tube(painter, "M-14 158 L-2 186", TEAL, 27)
    tube(painter, "M-8 162 L20 170 46 164", shaded(TEAL, 0.2), 8)
    dot(painter, 50, 164, 6, _SKIN, 2)
    shape(painter, "M-20 108 Q6 110 4 134 0 152 -22 152 -42 148 -42 130 L-58 112 Z", TEAL)
    dot(painter, -14, 133, 14, _SKIN, 2)
    for x in (-15, -6):
        dot(painter, x, 130, 2, INK)
    stroke(painter, "M-18 137 Q-11 143 -5 137", INK, 2)


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    if rect.width() < 1.5 * rect.height():
        # A squarer picture gets more wall, rather than losing the thief.
        painter.fillRect(rect, _WALL)
        rect = rect.adjusted(0, rect.height() - rect.width() / 1.7, 0, 0)
    paint_hall(painter, rect)
    with _staged(painter, rect):
        with placed(painter, 70, 0):
            _ogre(painter)
        with placed(painter, -170, 0):
            _thief(painter)
        for x, size, sides, finish in ((-292, 62, 4, ASSET), (240, 72, 20, ASSET), (308, 52, 8, COMPLICATION)):
            pose = Pose(x, 250, size, resting(sides, sides, x % 23 - 11))
            paint_shadow(painter, pose)
            paint_die(painter, pose, sides, finish)
