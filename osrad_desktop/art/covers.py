"""The picture that stands for a game, and a saved game's row in a list."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop import games
from osrad_desktop.art.draw import SMALLEST_TEXT, band, legible, on_tv, paragraph_height, saved, text
from osrad_desktop.art.theme import DIM, SUN, Face


def paint_cover(painter: QPainter, rect: QRectF, name: str, game_id: int = 0, finished: bool = False) -> None:
    """A saved game whose name has been damaged is still listed, with the front game's cover."""
    game = games.load(name if name in games.GAMES else games.FRONT)
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.setClipRect(frame := QRectF(0, 0, rect.width(), rect.height()), Qt.ClipOperation.IntersectClip)
        game.paint_cover(painter, frame, game_id, finished)


def summary_heights(name: str, about: str, width: float, tv: bool) -> tuple[float, float]:
    """Each is one line, unless even the smallest type will not fit on one."""
    size = legible(SMALLEST_TEXT, tv)
    return max(50, paragraph_height(name, width - 8, size, Face.BOLD)), max(34, paragraph_height(about, width, size))


def paint_summary(painter: QPainter, rect: QRectF, name: str, about: str) -> None:
    upper, lower = summary_heights(name, about, rect.width(), on_tv(painter))
    top = (rect.height() - upper - lower) / 2 - 3
    # Marker letters lean out of their own width.
    text(painter, band(rect, top, upper, 0, 8), name, 34, SUN, Face.MARKER)
    text(painter, band(rect, top + upper, lower, 0, 0), about, 23, DIM)
