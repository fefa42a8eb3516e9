"""Windows reopen where they were."""

from PySide6.QtCore import QByteArray, QEvent, QObject
from PySide6.QtWidgets import QWidget

from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.shell import Shell


class _Bookmark(Guarded, QObject):
    def __init__(self, ui: Shell, window: QWidget, setting: str) -> None:
        super().__init__(window)
        self._ui, self._window, self._setting = ui, window, setting
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            place = bytes(self._window.saveGeometry().toHex().data()).decode()
            if place != self._ui.kept.get(self._setting):
                self._ui.keep(self._setting, place)
        return False


def remember_place(ui: Shell, window: QWidget, setting: str) -> bool:
    """Put a window back where it was last closed, and return whether it has been open before.

    Qt moves it on to a connected screen if its own has gone.
    """
    _Bookmark(ui, window, setting)
    return window.restoreGeometry(QByteArray.fromHex(ui.kept.get(setting, "").encode()))
