"""The window that OBS captures. It has no parent, so it stays up and goes on drawing when the main one is minimised."""

import math

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QApplication, QWidget

from osrad_desktop.ui.app.x11_identity import create_for_capture
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.moment import Footage, LiveMoment, Screening
from osrad_desktop.ui.stream.choices import Background, Choices
from osrad_desktop.ui.stream.picture import MovingDice, StreamPicture


def _scaled(rect: QRect, by: float) -> QRect:
    return QRectF(rect.x() * by, rect.y() * by, rect.width() * by, rect.height() * by).toAlignedRect()


class StreamWindow(Guarded, QWidget):
    """Whether it is `see_through` is fixed, since a native window cannot change that."""

    closed = Signal()
    _stirred = False

    def __init__(self, choices: Choices, mat: MovingDice) -> None:
        super().__init__()
        self._mat = mat
        self.setWindowTitle(choices.title)
        self.see_through = choices.background is Background.TRANSPARENT
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, not self.see_through)
        if self.see_through:
            self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
            self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.choose(choices)

    def choose(self, choices: Choices) -> None:
        self.picture = StreamPicture(choices, self._mat)
        self._fit()

    def show_play(self, moment: LiveMoment | None, footage: Footage | None, film: Screening | None) -> None:
        self._touch(self.picture.show(moment, footage, film))

    def stir(self) -> None:
        """Something is moving. All that moves in a frame is looked at once, just before it is painted."""
        if not self._stirred:
            self._stirred = True
            QApplication.postEvent(self, QEvent(QEvent.Type.UpdateRequest), Qt.EventPriority.LowEventPriority.value)

    def setVisible(self, visible: bool) -> None:
        if visible:
            create_for_capture(self)
        super().setVisible(visible)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.UpdateRequest and self._stirred:
            self._stirred = False
            self._touch(self.picture.move())
        elif kind == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            self.picture.paint(painter, _scaled(event.rect(), ratio))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A see-through window has no title bar to be dragged by."""
        self.windowHandle().startSystemMove()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _fit(self) -> None:
        size = self.picture.canvas.size
        ratio = self.devicePixelRatioF()
        self.setFixedSize(math.floor(size.width() / ratio + 0.49), math.floor(size.height() / ratio + 0.49))
        self.update()

    def _touch(self, pixels: QRegion) -> None:
        ratio = self.devicePixelRatioF()
        self.update(pixels if ratio == 1 else QRegion(_scaled(pixels.boundingRect(), 1 / ratio)))
