"""A highlight again, in slow motion. It keeps its own time, so the play never waits for it."""

from PySide6.QtCore import QObject, Signal

from osrad_desktop.ui.kit.moment import Footage
from osrad_desktop.ui.kit.motion import Motion

SPEED = 0.45


class Replay(QObject):
    moved = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shot: Footage | None = None
        self._motion = Motion(self)
        self._motion.finished.connect(self._end)

    def play(self, shot: Footage) -> None:
        self.shot = shot
        length = shot.length

        def frame(progress: float) -> None:
            shot.seconds = progress * length
            self.moved.emit()

        self._motion.play(length / SPEED, frame)

    def stop(self) -> None:
        self._motion.stop()
        self.shot = None

    def _end(self) -> None:
        self.shot = None
        self.ended.emit()
