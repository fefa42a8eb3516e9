"""The picture that stands for each refereed game."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osric.cover import paint_cover as paint_osric
from osrad_desktop.art.ouroboros.cover import paint_cover as paint_ouroboros

COVERS = {"ouroboros": paint_ouroboros, "osric": paint_osric}


def paint_cover(painter: QPainter, rect: QRectF, game: str) -> None:
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.setClipRect(frame := QRectF(0, 0, rect.width(), rect.height()), Qt.ClipOperation.IntersectClip)
        COVERS[game](painter, frame)
