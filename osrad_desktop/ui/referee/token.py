"""A piece on the table, which can be pressed, dragged, and moved with the arrow keys."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from osrad_desktop.art.controls import Look
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.keyboard import key_label
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.pieces import HEIGHT, WIDTH, Button, Paint

Point = tuple[float, float]
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Token(Button):
    """Its picture is kept, so dragging it costs one copy a frame."""

    def __init__(self, ui: Shell, paint: Paint) -> None:
        super().__init__(ui, paint)
        self._ui = ui
        self.drop: Callable[[Point], object] | None = None
        self.over: Callable[[Point | None], object] | None = None
        self.arrow: Callable[[int, int], object] | None = None
        self._pressed_at: QPoint | None = None
        self._home = QPoint()
        # It may be part of an overlay. A drag does not outlast the opening of another.
        self._overlay = ui.overlay
        # Where it is in the window while it is dragged, and the widget that it lay under.
        self._carried: QPoint | None = None
        self._under: QWidget | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pressed.connect(ui.stirred)
        self.pointed.connect(self._explain)

    def stay_in_hand(self) -> None:
        """The sheet has just put it in its place."""
        self._home = self.pos()
        if self._carried is not None:
            self.move(self._carried)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()
            super().mousePressEvent(event)
        else:
            self._put_back()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second press is no click, but it may start a drag."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or not self.drop:
            super().mouseMoveEvent(event)
            return
        moved = event.position().toPoint() - self._pressed_at
        if self._carried is None:
            if moved.manhattanLength() < QApplication.startDragDistance():
                return
            self._lift()
        self._carried = self.pos() + moved
        self.move(self._carried)
        if self.over:
            self.over(self._middle())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged = self._carried is not None
        middle = self._middle()
        self._put_back()
        if not dragged:
            super().mouseReleaseEvent(event)
        elif self.drop and self._ui.overlay is self._overlay:
            self.drop(middle)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.arrow and event.key() in _ARROWS:
            self.arrow(*_ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def _explain(self, pointed: bool) -> None:
        self._ui.hints.explain(self if pointed and self._carried is None else None)

    def _middle(self) -> Point:
        middle = self.geometry().toRectF().center()
        return middle.x() * WIDTH / self._ui.width(), middle.y() * HEIGHT / self._ui.height()

    def _lift(self) -> None:
        self.setDown(False)
        self._overlay = self._ui.overlay
        self._ui.hints.explain(None)
        stack = [child for child in self._ui.children() if isinstance(child, QWidget)]
        self._under = next(iter(stack[stack.index(self) + 1 :]), None)
        self.raise_()

    def _put_back(self) -> None:
        self._pressed_at = None
        if self._carried is None:
            return
        self._carried = None
        self.move(self._home)
        if self._under and self._under in self._ui.children():
            self.stackUnder(self._under)
        if self.over:
            self.over(None)


def token(
    ui: Shell,
    name: Hashable,
    rect: Rect,
    command: Command,
    paint: Paint,
    *data: Any,
    chosen: bool = False,
    drop: Callable[[Point], object] | None = None,
    over: Callable[[Point | None], object] | None = None,
    arrow: Callable[[int, int], object] | None = None,
) -> Token:
    """Compose one, as `ui.press` does a button: it shows `paint(painter, rect, look, *data)`.

    Its `name` keeps it the same widget, with the focus, wherever it goes. A click, Enter or its key runs `command`.
    `drop` is told where its middle was let go, in design units; it goes back unless it is then composed elsewhere.
    `over` is told the same at each move of a drag, and None at the end. `arrow` is told a step, such as (-1, 0).
    """
    piece = ui.piece((Token, name), rect, partial(_make, ui, paint), focus=True)
    explanation = command.why_not or command.hint
    if piece.paint != paint:
        piece.paint = paint
        piece.update()
    piece.action = command.action
    piece.drop = drop
    piece.over = over
    piece.arrow = arrow
    piece.setAccessibleName(command.name)
    piece.setAccessibleDescription(explanation)
    piece.show_data(Look(command.label, key_label(command.key), command.why_not is None, chosen), data, explanation)
    piece.stay_in_hand()
    ui.commands.add(command, piece.press)
    return piece


def _make(ui: Shell, paint: Paint, parent: QWidget) -> Token:
    return Token(ui, paint)
