"""A picture that fills its widget, and is painted afresh for each moment."""

from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.osrad.show.camera import is_upright
from osrad_desktop.art.theme import INK
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.pieces import HEIGHT, WIDTH, design_painter


class Paintable(Protocol):
    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None: ...


def paint_film(painter: QPainter, rect: QRectF, film: Paintable, seconds: float) -> None:
    """It is shot upright for an upright rectangle. In one that is not 16:9 or 9:16, the film keeps its own shape."""
    size = QSizeF(HEIGHT, WIDTH) if is_upright(rect) else QSizeF(WIDTH, HEIGHT)
    scale = min(rect.width() / size.width(), rect.height() / size.height())
    if size * scale != rect.size():
        painter.fillRect(rect, INK)
    painter.translate(rect.center() - QPointF(size.width(), size.height()) * (scale / 2))
    painter.scale(scale, scale)
    frame = QRectF(QPointF(), size)
    painter.setClipRect(frame, Qt.ClipOperation.IntersectClip)
    film.paint(painter, frame, seconds)


class MovingPicture(Guarded, QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._frame: tuple[Paintable, float] | None = None
        self._headroom = 0.0

    def make_room(self, headroom: float) -> None:
        """The picture steps back, and leaves that much clear above it."""
        if headroom != self._headroom:
            self._headroom = headroom
            self.update()

    def show_frame(self, film: Paintable, seconds: float) -> None:
        if self._frame != (film, seconds):
            self._frame = film, seconds
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._frame:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                rect = design_painter(painter, self)
                painter.fillRect(QRectF(0, 0, rect.width(), self._headroom + 1), INK)
                paint_film(painter, rect.adjusted(0, self._headroom, 0, 0), *self._frame)
