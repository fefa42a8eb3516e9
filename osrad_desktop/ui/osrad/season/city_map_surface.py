"""The pointer on the map. One widget serves all the spots, since there may be hundreds."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.osrad.atlas import plan
from osrad_desktop.ui.kit.guard import Guarded

_AtPoint = Callable[[float, float], object]


class MapSurface(Guarded, QWidget):
    """It reports points of the plan. `pointed` says whether there is anything there."""

    def __init__(self, pointed: _AtPoint, pressed: _AtPoint, parent: QWidget) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self._pointed = pointed
        self._pressed = pressed

    def _on_plan(self, event: QMouseEvent) -> tuple[float, float]:
        at = event.position()
        return at.x() * plan.WIDTH / self.width(), at.y() * plan.HEIGHT / self.height()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = self._pointed(*self._on_plan(event))
        self.setCursor(Qt.CursorShape.PointingHandCursor if found else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._pressed(*self._on_plan(event))

    def leaveEvent(self, event: QEvent) -> None:
        if self.isVisible():
            self._pointed(-plan.WIDTH, -plan.HEIGHT)
