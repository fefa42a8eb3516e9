"""What the stream holds up in place of the play: be right back, and a piece with no game to show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.draw import CENTRE, box, inset, pen, saved, text
from osrad_desktop.art.theme import BONE, INK, PANEL, PINK, SUN, TEAL, Face, faded

# Each die's place from the middle of the words, its size, face, turn, tip and colour.
_DICE = ((-520, 190, 130, 2, -20, 30, BONE), (530, -170, 116, 5, 25, -28, TEAL), (480, 200, 150, 4, 12, 20, PINK))


def paint_away(painter: QPainter, rect: QRectF) -> None:
    """Over a scene. It takes two lines, or one in a strip."""
    painter.fillRect(rect, faded(INK, 0.25))
    strip = rect.width() > 3.3 * rect.height()
    scale = min(rect.width() / 1320, rect.height() / (260 if strip else 640))
    painter.translate(rect.center())
    painter.scale(scale, scale)
    with saved(painter):
        painter.rotate(-2 if strip else -4)
        if strip:
            _sticker(painter, QRectF(-590, -84, 1180, 168))
            _shout(painter, QRectF(-560, -90, 1120, 170), "Be right back", 124)
            return
        _sticker(painter, QRectF(-480, -240, 960, 480))
        _shout(painter, QRectF(-450, -220, 900, 170), "Be right", 160)
        _shout(painter, QRectF(-450, -70, 900, 200), "back", 210)
        text(painter, QRectF(-400, 136, 800, 80), "Nobody touch the dice.", 60, SUN, Face.MARKER, CENTRE)
    for x, y, size, face, turn, tip, colour in _DICE:
        paint_die(painter, Pose(x, y, size, tipped(resting(6, face, turn), 1, -0.6, tip)), 6, Finish(colour.name()))


def paint_waiting(painter: QPainter, rect: QRectF, name: str) -> None:
    painter.fillRect(rect, PANEL)
    _shout(painter, inset(rect, 24, 8), name, round(min(rect.height() * 0.55, rect.width() / 7)))


def _sticker(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect.translated(14, 16), PINK, radius=36)
    box(painter, rect, INK, pen(BONE, 8), radius=36)


def _shout(painter: QPainter, rect: QRectF, words: str, size: int) -> None:
    for drop, colour in ((size / 22, PINK), (0, BONE)):
        text(painter, rect.translated(drop, drop), words, size, colour, Face.HEADING, CENTRE)
