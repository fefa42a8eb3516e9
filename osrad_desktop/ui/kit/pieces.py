"""The widgets that screens are made of. Each paints in design units, and keeps its picture until its data changes."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import TvPainter, box, pen
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, TEAL, Face, font
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.keyboard import ENTER, as_latin, with_ctrl

WIDTH = 1920
HEIGHT = 1080
_ALWAYS_A_FIELDS = (QKeySequence.StandardKey.Paste, QKeySequence.StandardKey.SelectAll)
Paint = Callable[..., object]


def zoom_of(widget: QWidget) -> float:
    """Pixels to a design unit."""
    window = widget.window()
    return min(window.width() / WIDTH, window.height() / HEIGHT)


def design_painter(painter: QPainter, widget: QWidget) -> QRectF:
    """Set a painter up to paint a widget in design units, and give the widget's rectangle in them."""
    zoom = zoom_of(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(zoom, zoom)
    return QRectF(0, 0, widget.width() / zoom, widget.height() / zoom)


def paint_focus(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Light dashes on a dark line, which show on any ground."""
    box(painter, rect, None, pen(INK, 5), radius)
    box(painter, rect, None, pen(BONE, 4, dashed=True), radius)


class Print:
    """A widget's last picture, so that a die passing over it costs one copy."""

    def __init__(self) -> None:
        self._of: object = None
        self._pixmap = QPixmap()

    def draw(self, painter: QPainter, widget: QWidget, paint: Paint, data: tuple[Any, ...]) -> None:
        ratio = widget.devicePixelRatioF()
        tv = bool(widget.property("tv"))
        if (wanted := (widget.size(), zoom_of(widget), ratio, paint, data, tv)) != self._of:
            self._of = wanted
            self._pixmap = QPixmap(widget.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(
                INK if widget.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent) else Qt.GlobalColor.transparent
            )
            with (TvPainter if tv else QPainter)(self._pixmap) as fresh:
                paint(fresh, design_painter(fresh, widget), *data)
        painter.drawPixmap(0, 0, self._pixmap)


class Picture(Guarded, QWidget):
    """Shows `paint(painter, rect, *data)`."""

    pointed = Signal(bool)

    def __init__(self, parent: QWidget, paint: Paint) -> None:
        super().__init__(parent)
        self.paint = paint
        self.hint = ""
        self._print = Print()
        self.data: tuple[Any, ...] = ()

    def show_data(self, data: tuple[Any, ...], hint: str) -> None:
        self.hint = hint
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not hint)
        if data != self.data:
            self.data = data
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._print.draw(painter, self, self.paint, self.data)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)


class Button(Guarded, QAbstractButton):
    """Shows `paint(painter, rect, look, *data)`. A disabled button can still be pressed, and then says why."""

    pointed = Signal(bool)

    def __init__(self, parent: QWidget, paint: Paint) -> None:
        super().__init__(parent)
        self.paint = paint
        self.look = Look("")
        self.hint = ""
        self._print = Print()
        self.data: tuple[Any, ...] = ()
        self.action: Callable[[], object] | None = None
        self.eager = False
        self.clicked.connect(self.press)

    def show_data(self, look: Look, data: tuple[Any, ...], hint: str) -> None:
        self.hint = hint
        if (look, data) != (self.look, self.data):
            self.look = look
            self.data = data
            self.update()

    def press(self) -> None:
        if self.look.enabled and self.action:
            self.action()
        else:
            self.pointed.emit(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.look._replace(hovered=self.underMouse(), down=self.isDown())
        with QPainter(self) as painter:
            self._print.draw(painter, self, self.paint, (look, *self.data))
            if self.hasFocus():
                paint_focus(painter, design_painter(painter, self), 14)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Space always belongs to the main button, so Enter is what presses the one in focus.
        if event.key() in ENTER and not event.isAutoRepeat():
            self.pressed.emit()
            self.press()
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have changed what this button does, so the second does nothing unless it is eager."""
        if self.eager:
            self.mousePressEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.update()
        self.pointed.emit(False)


class Field(Guarded, QLineEdit):
    """One line of typing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.edited: Callable[[str], object] | None = None
        self.entered: Callable[[], object] | None = None
        self.escaped: Callable[[], object] | None = None
        self._dressed: object = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textEdited.connect(self._on_edit)

    def dress(self, face: Face, size: int, colour: str) -> None:
        zoom = zoom_of(self)
        if self._dressed != (wanted := (face, size, colour, zoom)):
            self._dressed = wanted
            self.setStyleSheet(
                f"QLineEdit {{ background: {INK.name()}; color: {colour}; placeholder-text-color: {DIM.name()};"
                f" border: 2px solid {LINE.name()}; border-radius: {12 * zoom:.0f}px; padding: 0 {12 * zoom:.0f}px;"
                f" selection-background-color: {TEAL.name()}; selection-color: {INK.name()} }}"
                f" QLineEdit:focus {{ border-color: {TEAL.name()} }}"
            )
            self.setFont(font(face, max(1, round(size * zoom))))

    def _on_edit(self, text: str) -> None:
        if self.edited:
            self.edited(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.ShortcutFocusReason:
            self.selectAll()

    def carry_on_with(self, text: str) -> None:
        """Take the keyboard, and what has just been typed at it."""
        self.setFocus()
        self.end(False)
        self.insert(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        meant = as_latin(event)
        if event.key() in (*ENTER, Qt.Key.Key_Escape):
            self.window().setFocus()
            if event.key() in ENTER and self.entered and not event.isAutoRepeat():
                self.entered()
            elif event.key() not in ENTER and self.escaped:
                self.escaped()
        elif with_ctrl(event) and not self.text() and not any(map(meant.matches, _ALWAYS_A_FIELDS)):
            # With nothing typed, Ctrl+Z is the game's.
            event.ignore()
        else:
            super().keyPressEvent(meant)
            # So is a Ctrl key that means nothing to a line of text.
            event.setAccepted(meant.isAccepted() or not with_ctrl(event))


class Cover(Guarded, QWidget):
    """Stands between the player and everything under it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pressed: Callable[[], object] | None = None
        self.any_key = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.pressed:
            self.pressed()
