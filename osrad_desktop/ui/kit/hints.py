"""The bubble that explains whatever is pointed at. It is painted, as Qt's tooltips would read players' text as HTML."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QWidget

from osrad_desktop.art import controls
from osrad_desktop.ui.kit.pieces import Button, Picture, zoom_of

HINT_SECONDS = 4.0


class Hints:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.explaining: Picture | Button | None = None
        self.bubble = Picture(window, controls.bubble)
        self.bubble.hide()
        # A hint that no pointer is resting on goes by itself.
        self._fades = QTimer(window)
        self._fades.setSingleShot(True)
        self._fades.timeout.connect(self.bubble.hide)

    def keep_up(self, piece: QWidget | None) -> None:
        """After a refresh, which may have changed the hint or moved its piece from under the pointer."""
        self.explain(piece if piece and piece.underMouse() else None)

    def explain(self, piece: QWidget | None) -> None:
        self.explaining = piece if isinstance(piece, Picture | Button) else None
        self._fades.stop()
        if not self.explaining or not self.explaining.hint:
            self.bubble.hide()
            return
        if not self.explaining.underMouse():
            self._fades.start(round(HINT_SECONDS * 1000))
        self._show(self.explaining)

    def _show(self, piece: Picture | Button) -> None:
        tv = bool(piece.property("tv"))
        zoom = zoom_of(self._window)
        across = controls.bubble_width(piece.hint, tv)
        width = round(across * zoom)
        height = round(controls.bubble_height(piece.hint, across, tv) * zoom)
        x = max(4, min(self._window.width() - width - 4, piece.geometry().center().x() - width // 2))
        above = piece.y() - height - 6
        place = QRect(x, above if above > 0 else piece.geometry().bottom() + 6, width, height)
        # A refusal must not hide the buttons that could put it right.
        if isinstance(piece, Button) and not piece.look.enabled and self._hides_a_button(place):
            beside = QRect(piece.x() - width - 6, piece.y(), width, height)
            if self._window.rect().contains(beside) and not self._hides_a_button(beside):
                place = beside
        self.bubble.setProperty("tv", tv)
        self.bubble.setGeometry(place)
        self.bubble.setAccessibleName(piece.hint)
        self.bubble.show_data((piece.hint,), "")
        self.bubble.raise_()
        self.bubble.show()

    def _hides_a_button(self, place: QRect) -> bool:
        buttons: Iterable[Button] = self._window.findChildren(Button)
        return any(one.isVisible() and place.intersects(one.geometry()) for one in buttons)
