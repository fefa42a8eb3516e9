"""What only OSRad's pages are drawn with: rooftops, dice and clocks."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import PIPS
from osrad_desktop.art.draw import box, inset, pen
from osrad_desktop.art.ink import dot, placed, stroke
from osrad_desktop.engine.osrad.state import FULL_CLOCK
from osrad_desktop.export.paper.forms import BLACK, FAINT, SHADE, WHITE, letterhead

CREDIT = "OSRad (Old School Radical) v1.0"
_ROOFS = (
    "M0 0 20 0 20 -34 12 -34 44 -62 76 -34 68 -34 68 -20 92 -20 92 -72 86 -72 108 -116 108 -132 128 -126 108 -120 "
    "108 -116 130 -72 124 -72 124 -30 146 -48 160 -37 160 -54 170 -54 170 -29 184 -18 184 -52 194 -52 194 -44 "
    "204 -44 204 -52 214 -52 214 -44 224 -44 224 -52 234 -52 234 -26 248 -26 Q250 -66 280 -70 L280 -86 280 -70 "
    "Q310 -66 312 -26 L326 -26 326 -40 352 -64 378 -40 378 0 400 0 M38 -14 38 -30 50 -30 50 -14 Z "
    "M103 -44 103 -56 Q108 -64 113 -56 L113 -44 Z M198 0 198 -14 Q209 -32 220 -14 L220 0 "
    "M266 -20 266 -34 M280 -20 280 -38 M294 -20 294 -34 M346 -22 346 -36 358 -36 358 -22 Z"
)


def masthead(painter: QPainter, page: QRectF, title: str, aside: str) -> QRectF:
    """With the rooftops. Returns the room that is left."""
    with placed(painter, page.right() - 402, 150):
        stroke(painter, _ROOFS, BLACK, 3)
    return letterhead(painter, page, title, aside, CREDIT)


def die(painter: QPainter, x: float, y: float, side: float, face: int = 0, *, faint: bool = False) -> None:
    """From its top left corner. With no face, it is left for the pips to be drawn in."""
    colour = FAINT if faint or not face else BLACK
    box(painter, rect := QRectF(x, y, side, side), None, pen(colour, max(1.8, side / 20)), side / 5)
    for across, down in PIPS.get(face, ()):
        at = rect.center() + QPointF(across, down) * side * 0.23
        dot(painter, at.x(), at.y(), side * 0.085, colour)


def dice(painter: QPainter, x: float, y: float, side: float, faces: Sequence[int]) -> float:
    """Returns where the next one would go."""
    for place, face in enumerate(faces):
        die(painter, x + place * side * 1.15, y, side, face)
    return x + len(faces) * side * 1.15


def clock(painter: QPainter, rect: QRectF, ticks: int) -> None:
    """A skateboard wheel in six slices. Those that have gone are shaded."""
    slice_ = 360 * 16 // FULL_CLOCK
    for tick in range(FULL_CLOCK):
        painter.setPen(pen(BLACK, 2.5))
        painter.setBrush(SHADE if tick < ticks else Qt.BrushStyle.NoBrush)
        painter.drawPie(inset(rect, 2), 90 * 16 - tick * slice_, -slice_)
    for share in (0.34, 0.44):
        box(painter, inset(rect, rect.width() * share), WHITE, pen(BLACK, 2.5), rect.width())
