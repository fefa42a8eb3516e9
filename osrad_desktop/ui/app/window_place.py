"""Windows open within the screen, and reopen where they were."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QApplication, QWidget

from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.guard import Guarded

_FRAMED = (QEvent.Type.Move, QEvent.Type.Paint, QEvent.Type.WindowActivate)


class _Bookmark(Guarded, QObject):
    def __init__(self, ui: Shell, window: QWidget, setting: str) -> None:
        super().__init__(window)
        self._ui = ui
        self._window = window
        self._setting = setting
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            place = bytes(self._window.saveGeometry().toHex().data()).decode()
            if place != self._ui.settings.values.get(self._setting):
                self._ui.settings.keep(self._setting, place)
        return False


class _Fitter(Guarded, QObject):
    """How much room the title bar and borders take is known only once the desktop has put them on."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._size = window.size()
        self._shown = False
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        window = self._window
        # The type comes first: a window that is being destroyed still gets events, and cannot be asked anything.
        if event.type() not in (QEvent.Type.Show, *_FRAMED) or not window.isVisible():
            return False
        if event.type() == QEvent.Type.Show:
            self._shown = True
            # Somebody has given it a size of their own.
            if window.size() != self._size:
                window.removeEventFilter(self)
        elif self._shown:
            frame = window.frameSize() - window.size()
            if not frame.isNull():
                window.removeEventFilter(self)
                self._fit(frame)
        return False

    def _fit(self, frame: QSize) -> None:
        window = self._window
        room = window.screen().availableGeometry()
        if window.windowState() == Qt.WindowState.WindowNoState and not room.contains(window.frameGeometry()):
            window.resize(window.size().boundedTo(room.size() - frame))
            window.move(room.topLeft())


def fill_screen(window: QWidget) -> None:
    """Size a window that has not been open before: all of a screen up to 1920 wide, and most of a bigger one."""
    room = window.screen().availableGeometry().size()
    if room.width() > 1920:
        window.resize(room * 0.8)
        return
    window.resize(QSize(1920, 1080).boundedTo(room))
    # Wayland does not say how much of the screen its panels and the title bar take.
    if QApplication.platformName().startswith("wayland"):
        window.setWindowState(Qt.WindowState.WindowMaximized)
    else:
        _Fitter(window)


def remember_place(ui: Shell, window: QWidget, setting: str) -> bool:
    """Put a window back where it was last closed, and return whether it has been open before.

    Qt moves it on to a connected screen if its own has gone.
    """
    _Bookmark(ui, window, setting)
    return window.restoreGeometry(QByteArray.fromHex(ui.settings.values.get(setting, "").encode()))
