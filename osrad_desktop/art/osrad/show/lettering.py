"""The lettering over a shot, and the way that it arrives."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, inset, paragraph, paragraph_height, saved, text_width
from osrad_desktop.art.osrad.show.plates import blit
from osrad_desktop.art.people.sprites import density_of
from osrad_desktop.art.theme import BONE, INK, Face

# The last is the shadow.
_AROUND = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7), (1.5, 1.5))


def letter(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: int,
    colour: QColor = BONE,
    face: Face = Face.HEADING,
    align: Qt.AlignmentFlag = CENTRE,
    density: float = 0,
) -> None:
    """As big as fits, and edged with ink so that it reads against the sun. It is quickest at its own `density`."""
    if words:
        density = density or (2 if density_of(painter) > 1.75 else 1)
        place, image = _lettered(words, rect.width(), round(rect.height()), size, colour.name(), face, align, density)
        blit(painter, place.translated(rect.topLeft()), image)


def forget() -> None:
    _lettered.cache_clear()


@lru_cache(maxsize=40)
def _lettered(
    words: str, width: float, height: float, size: int, colour: str, face: Face, align: Qt.AlignmentFlag, density: float
) -> tuple[QRectF, QImage]:
    rect = QRectF(0, 0, width, height)
    # A word is only broken when it would otherwise be tiny.
    longest = max((text_width(word, face, size) for word in words.split()), default=0)
    if longest > rect.width():
        size = max(size // 3, int(size * rect.width() / longest) - 1)
    while size > 20 and paragraph_height(words, rect.width(), size, face) > rect.height():
        size = int(size * 0.94)
    edge = 1.5 + size / 45
    spare = width - min(width, text_width(words, face, size))
    left = 0 if align == LEFT else spare if align == RIGHT else spare / 2
    rows = paragraph_height(words, width, size, face)
    place = inset(QRectF(left, (height - rows) / 2, width - spare, rows), -size / 5 - 4, -size / 10 - 4)

    def layer(paint: Callable[[QPainter], object]) -> QImage:
        image = QImage((place.size() * density).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(density, density)
            painter.translate(-place.topLeft())
            paint(painter)
        return image

    def edged(painter: QPainter) -> None:
        for across, down in _AROUND:
            blit(painter, place.translated(across * edge, down * edge), plain)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(inset(place, -2), INK)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        blit(painter, place, plain)

    plain = layer(lambda painter: paragraph(painter, rect, words, size, QColor(colour), face, align))
    return place, layer(edged)


@contextmanager
def slapped(painter: QPainter, rect: QRectF, age: float, turn: float = 0) -> Iterator[None]:
    """What is painted in `rect` comes down like a sticker, and is not there while its `age` is negative."""
    left = max(0, min(1, 1 - age / 0.14))
    with saved(painter):
        if age < 0:
            painter.setClipRect(QRectF())
        painter.translate(rect.center())
        painter.rotate(turn - 6 * left)
        swell = 1 + 0.7 * left * left
        painter.scale(swell, swell)
        painter.translate(-rect.center())
        yield
