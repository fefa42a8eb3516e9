"""A whole spot along its street, with one of its features close up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, band, box, text, text_width
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.street import Street, paint_lit_feature
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face, faded

# Under a feature, for its sum.
FOOT = 54
_CLOSE = 640
_FAR = 400


def plots_along(x: float, width: float, features: int, close: int) -> list[tuple[float, float]]:
    """The left edge and the width of each feature."""
    far = min(_FAR, (width - _CLOSE) / max(1, features - 1))
    x += (width - _CLOSE - far * (features - 1)) / 2
    return [
        (x + index * far + (_CLOSE - far) * (index > close), _CLOSE if index == close else far)
        for index in range(features)
    ]


def paint_plot(painter: QPainter, rect: QRectF, look: Look, street: Street, index: int, total: int) -> None:
    words = f"Sum {total}"
    width = text_width(words, Face.BOLD, 26) + 32
    tag = QRectF(rect.center().x() - width / 2, rect.bottom() - FOOT + 12, width, 40)
    box(painter, tag, SUN if look.chosen else BONE if look.lit else faded(INK, 0.9), radius=12)
    text(painter, tag, words, 26, INK if look.chosen or look.lit else DIM, Face.BOLD, CENTRE)
    size = 0.94 * rect.width() / WIDTH
    painter.translate(rect.center().x(), rect.bottom() - FOOT)
    painter.scale(size, -size)
    painter.translate(-WIDTH / 2, 0)
    paint_lit_feature(painter, street, index)


def paint_over_sky(painter: QPainter, rect: QRectF, heading: str, words: str, colour: QColor) -> None:
    box(painter, rect, faded(INK, 0.9), radius=14)
    text(painter, band(rect, 4, 38, 20, 20), heading, 28, colour, Face.BOLD)
    text(painter, band(rect, 38, 56, 20, 20), words, 40, BONE, Face.MARKER)


def paint_key(painter: QPainter, rect: QRectF, key: str) -> None:
    box(painter, rect, faded(INK, 0.9), radius=12)
    text(painter, rect, key, 26, DIM, Face.BOLD, CENTRE)


def sky_width(heading: str, words: str) -> float:
    return max(text_width(heading, Face.BOLD, 28), text_width(words, Face.MARKER, 40)) + 48
