"""Something that works beside a screen, and goes home when that screen is taken down."""

from PySide6.QtCore import QObject

from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen


class Attendant(QObject):
    def __init__(self, ui: Shell, screen: Screen) -> None:
        super().__init__(ui)
        self._ui = ui
        self._attended = screen
        self._shown = False
        ui.refreshed.connect(self._look)

    def _follow(self) -> None:
        """The window has been composed, with the screen up."""
        raise NotImplementedError

    def _go_home(self) -> None:
        """Stop, and let go of whatever is not this object's child."""
        raise NotImplementedError

    def _look(self) -> None:
        if self._ui.showing is self._attended:
            self._shown = True
            self._follow()
        elif self._shown:
            self._ui.refreshed.disconnect(self._look)
            self._go_home()
            self.deleteLater()
