"""Pictures that are painted over the next few frames, so that a held die does not wait for them."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from osrad_desktop.ui.kit.pieces import Picture


def _area(widget: QWidget) -> int:
    return widget.width() * widget.height()


class Backlog:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.waiting: dict[Picture, tuple[tuple[Any, ...], str]] = {}
        self._timer = QTimer(window)
        self._timer.setInterval(4)
        self._timer.timeout.connect(self._catch_up)

    def add(self, picture: Picture, data: tuple[Any, ...], hint: str) -> None:
        self.waiting[picture] = data, hint
        self._timer.start()

    def _catch_up(self) -> None:
        """A frame's worth, smallest first. Any picture costs as much as a hundredth of the window."""
        whole = _area(self._window)
        room = whole // 14
        while self.waiting and room > 0:
            picture = min(self.waiting, key=_area)
            if room < min(_area(picture), whole // 14):
                break
            picture.show_data(*self.waiting.pop(picture))
            picture.show()
            room -= _area(picture) + whole // 100
        if not self.waiting:
            self._timer.stop()
