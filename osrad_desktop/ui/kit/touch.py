"""Fingers. The first one down acts as the pointer, and any others are ignored until all have lifted.

Qt can make mouse events of touches itself, but it turns a cancelled touch into a click, and leaves hints standing.
"""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from osrad_desktop.ui.kit.guard import Guarded

LONG_PRESS = 0.45
_DOUBLE_TAP = 0.3
# How far a finger may wander, in pixels, and still be tapping.
_SLOP = 12
_TOUCHES = frozenset((QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd, QEvent.Type.TouchCancel))
_LEFT = Qt.MouseButton.LeftButton
_NONE = Qt.MouseButton.NoButton


def on_the_screen(event: QEvent) -> bool:
    """A Mac's trackpad sends touches too, whenever two fingers rest or scroll on it."""
    return isinstance(event, QTouchEvent) and event.deviceType() == QInputDevice.DeviceType.TouchScreen


class Fingers(Guarded, QObject):
    """`explain` is given the widget whose hint is wanted, or None. `cancelled` lets go of whatever was held.

    On a widget whose "long_press" property is set, a long press is a right click.
    """

    def __init__(
        self, window: QWidget, explain: Callable[[QWidget | None], None], cancelled: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._window = window
        self._explain = explain
        self._cancelled = cancelled
        self._finger: int | None = None
        self._target = window
        self._from = QPointF()
        self._since = 0.0
        self._moved = False
        window.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or event.type() not in _TOUCHES:
            return False
        # Even a trackpad's, or Qt might make a click of it.
        event.accept()
        if not on_the_screen(event):
            return True
        if event.type() == QEvent.Type.TouchCancel:
            self._cancel()
        elif event.type() == QEvent.Type.TouchBegin:
            self._cancel()
            self._press(event.points()[0])
        else:
            for point in event.points():
                if point.id() == self._finger:
                    self._follow(point)
        return True

    def _press(self, point: QEventPoint) -> None:
        at = point.scenePosition()
        now = time.monotonic()
        again = now - self._since < _DOUBLE_TAP and (at - self._from).manhattanLength() < _SLOP and not self._moved
        self._finger = point.id()
        self._from = at
        self._since = now
        self._moved = False
        self._target = target = self._window.childAt(at.toPoint()) or self._window
        (target if target.focusPolicy() & Qt.FocusPolicy.ClickFocus else self._window).setFocus()
        self._send(QEvent.Type.MouseButtonDblClick if again else QEvent.Type.MouseButtonPress, at, _LEFT, _LEFT)
        self._explain(target if isValid(target) else None)

    def _follow(self, point: QEventPoint) -> None:
        at = point.scenePosition()
        self._moved |= (at - self._from).manhattanLength() > _SLOP
        if point.state() != QEventPoint.State.Released:
            if self._moved and point.state() == QEventPoint.State.Updated:
                self._send(QEvent.Type.MouseMove, at, _NONE, _LEFT)
            return
        self._finger = None
        long = not self._moved and time.monotonic() - self._since >= LONG_PRESS
        secondary = long and isValid(self._target) and self._target.property("long_press")
        if isinstance(self._target, QAbstractButton):
            # A closed button puts its hint back when it is pressed.
            self._explain(None)
        self._send(QEvent.Type.MouseButtonRelease, at, Qt.MouseButton.RightButton if secondary else _LEFT, _NONE)

    def _cancel(self) -> None:
        if self._finger is not None:
            self._finger = None
            if isinstance(self._target, QAbstractButton) and isValid(self._target):
                self._target.setDown(False)
            self._explain(None)
            self._cancelled()

    def _send(self, kind: QEvent.Type, at: QPointF, button: Qt.MouseButton, held: Qt.MouseButton) -> None:
        if isValid(self._target) and self._target.isVisible():
            local = self._target.mapFrom(self._window, at)
            everywhere = self._window.mapToGlobal(at)
            event = QMouseEvent(kind, local, at, everywhere, button, held, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self._target, event)
