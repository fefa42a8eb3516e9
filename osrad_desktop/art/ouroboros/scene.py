"""The scene above the table, and what is stamped over it."""

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, box, pen, text, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.ouroboros.finds import paint_find
from osrad_desktop.art.ouroboros.land import GROUND, framed, paint_land
from osrad_desktop.art.ouroboros.serpent import paint_serpent
from osrad_desktop.art.theme import BONE, INK, SUN, Face, faded
from osrad_desktop.engine.ouroboros.state import Find, Weather

_SLAP = QEasingCurve(QEasingCurve.Type.OutBack)


def paint_scene(
    painter: QPainter, rect: QRectF, weather: Weather, place: str, found: Find | None, friendly: bool
) -> None:
    """With `found` None the stage is left clear, for a fight."""
    with framed(painter, rect) as width:
        paint_land(painter, width, weather, place)
        if found is Find.NONE:
            with placed(painter, width * 0.64, 156, 1.1):
                paint_serpent(painter)
        elif found:
            with placed(painter, width * 0.64, GROUND + 16, 1.3):
                paint_find(painter, found, friendly)


def paint_heading(painter: QPainter, rect: QRectF, words: str, aside: str) -> None:
    for offset, colour in ((4, INK), (0, BONE)):
        text(painter, QRectF(8 + offset, offset, rect.width() - 16, 76), words, 56, colour, Face.HEADING)
    if aside:
        strip = QRectF(6, 80, min(rect.width() - 6, text_width(aside, Face.BOLD, 28) + 40), 54)
        box(painter, strip, faded(INK, 0.88), radius=12)
        text(painter, strip.adjusted(18, 0, -18, 0), aside, 28, SUN, Face.BOLD)


def paint_stamp(painter: QPainter, rect: QRectF, word: str, detail: str, colour: QColor, progress: float) -> None:
    size = 1.4 - 0.4 * _SLAP.valueForProgress(progress)
    with placed(painter, rect.center().x(), rect.center().y(), size, -4):
        plate = QRectF(-250, -68, 500, 136)
        box(painter, plate, INK, pen(colour, 6))
        text(painter, QRectF(-230, -58, 460, 72), word, 58, colour, Face.HEADING, CENTRE)
        text(painter, QRectF(-230, 12, 460, 44), detail, 26, BONE, Face.BOLD, CENTRE)
