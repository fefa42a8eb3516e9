"""Sound on Windows and macOS, through QtMultimedia."""

from collections.abc import Sequence
from importlib.resources.abc import Traversable

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect


class QtSpeaker(QObject):
    # Opening the device takes milliseconds, so it is put off until the frame that asked for the sound is done.
    _asked = Signal(str, float)

    def __init__(self, takes: Sequence[Traversable], parent: QObject) -> None:
        super().__init__(parent)
        self._takes = takes
        self._effects: dict[str, QSoundEffect] = {}
        self._hushed = False
        self._asked.connect(self._start, Qt.ConnectionType.QueuedConnection)
        # An effect stays tied to the device that it was made for, even once that is unplugged.
        QMediaDevices(self).audioOutputsChanged.connect(self._load)
        self._load()

    def play(self, take: str, gain: float) -> None:
        self._hushed = False
        self._asked.emit(take, gain)

    def hush(self) -> None:
        self._hushed = True
        for effect in self._effects.values():
            effect.stop()

    def _start(self, take: str, gain: float) -> None:
        if not self._hushed and (effect := self._effects.get(take)):
            effect.setVolume(gain)
            effect.play()

    def _load(self) -> None:
        for effect in self._effects.values():
            effect.deleteLater()
        self._effects = {}
        if QMediaDevices.audioOutputs():
            for take in self._takes:
                self._effects[take.name] = QSoundEffect(self)
                self._effects[take.name].setSource(QUrl.fromLocalFile(str(take)))
