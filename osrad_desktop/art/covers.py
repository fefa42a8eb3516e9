"""The picture that stands for each refereed game."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osric import cover as osric
from osrad_desktop.art.ouroboros import cover as ouroboros

COVERS = {"ouroboros": ouroboros.paint_cover, "osric": osric.paint_cover}


def paint_cover(painter: QPainter, rect: QRectF, game: str) -> None:
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.setClipRect(frame := QRectF(0, 0, rect.width(), rect.height()), Qt.ClipOperation.IntersectClip)
        COVERS[game](painter, frame)
