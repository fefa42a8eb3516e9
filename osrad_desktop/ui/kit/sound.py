"""The game's sounds."""

from PySide6.QtCore import QObject, Signal


class Sounds(QObject):
    played = Signal(str, float)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.volume = 1.0
        self.muted = False

    def warm_up(self) -> None:
        """Loads the sounds."""

    def play(self, name: str, force: float = 1) -> None:
        if not self.muted:
            self.played.emit(name, force)

    def hush(self) -> None:
        """Stops everything that is playing."""
