"""The camera swings from one picture of the window to the next. It takes no input, and any press ends it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.motion import Motion

SECONDS = 0.28
# The way that the camera swings.
ONWARD = (1, 0)
DOWN = (0, 1)
UP = (0, -1)
Way = tuple[int, int]


class Pan(Guarded, QWidget):
    """The old picture is pushed off by the new one, or if that is moving, is drawn off it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self.motion = Motion(self)
        self.motion.finished.connect(self.end)
        self._window = window
        self._before = QPixmap()
        self._after = QPixmap()
        self._way = ONWARD
        self._gone = QPoint()
        self._pending = False

    def leave(self, way: Way) -> None:
        """What the window shows is about to change. Of several changes between two frames, the last says the way."""
        self._way = way
        if not self._pending:
            self.end()
            self._before = self._window.grab()
            self._pending = True

    def arrive(self, speed: float, *, moving: bool) -> None:
        """The window has been composed again."""
        if not self._pending:
            if moving and not self._after.isNull():
                self.end()
            return
        self._pending = False
        if not moving:
            self._after = self._window.grab()
        self.motion.play(SECONDS / speed, self.swing)
        self.swing(0)
        self.raise_()
        self.show()

    def end(self) -> None:
        self.motion.stop()
        self.hide()
        self._pending = False
        self._before = QPixmap()
        self._after = QPixmap()

    def swing(self, progress: float) -> None:
        whole = self._window.rect()
        share = progress * progress * (3 - 2 * progress)
        self._gone = QPoint(round(whole.width() * self._way[0] * share), round(whole.height() * self._way[1] * share))
        self.setGeometry(whole.translated(-self._gone) & whole if self._after.isNull() else whole)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        window = self._window
        with QPainter(self) as painter:
            painter.translate(-self._gone - self.pos())
            painter.drawPixmap(0, 0, self._before)
            painter.drawPixmap(window.width() * self._way[0], window.height() * self._way[1], self._after)
