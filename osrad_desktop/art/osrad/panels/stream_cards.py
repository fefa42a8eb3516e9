"""The cards that only a stream has: its backdrop, and the marks on its street."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, box, text
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.meters import polygon
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.theme import INK, SUN, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile


def paint_scene(painter: QPainter, rect: QRectF, street: Street) -> None:
    """The city, a little dimmed to stand behind everything else."""
    paint_street(painter, rect, street)
    painter.fillRect(rect, faded(INK, 0.15))


def paint_rider(painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor) -> None:
    painter.translate(rect.center().x() - 14, rect.bottom() - 2)
    painter.scale(1, -1)
    paint_standing(painter, who, colour.name())


def paint_blackout(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, INK)


def paint_replay_tag(painter: QPainter, rect: QRectF) -> None:
    tag = QRectF(rect.x(), rect.y(), 226, 54)
    box(painter, tag.translated(4, 5), INK, radius=10)
    box(painter, tag, SUN, radius=10)
    x, y = tag.x(), tag.center().y()
    for point in (x + 14, x + 32):
        polygon(painter, [(point, y), (point + 18, y - 13), (point + 18, y + 13)], INK)
    text(painter, tag.adjusted(58, 0, -8, 0), "Replay", 32, INK, Face.HEADING, CENTRE)
