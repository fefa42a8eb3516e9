"""Sound on Windows and macOS, through QtMultimedia."""

from array import array
from collections.abc import Sequence
from importlib.resources.abc import Traversable

from PySide6.QtCore import QBuffer, QObject, Qt, QUrl, Signal
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices, QSoundEffect

from osrad_desktop.art.sound import RATE


class QtSpeaker(QObject):
    # Opening the device takes milliseconds, so it is put off until the frame that asked for the sound is done.
    _asked = Signal(str, float)

    def __init__(self, takes: Sequence[Traversable], parent: QObject) -> None:
        super().__init__(parent)
        self._takes = takes
        self._effects: dict[str, QSoundEffect] = {}
        self._hushed = False
        self._sink: QAudioSink | None = None
        self._asked.connect(self._start, Qt.ConnectionType.QueuedConnection)
        # An effect stays tied to the device that it was made for, even once that is unplugged.
        QMediaDevices(self).audioOutputsChanged.connect(self._load)
        self._load()

    def play(self, take: str, gain: float) -> None:
        self._hushed = False
        self._asked.emit(take, gain)

    def play_samples(self, samples: Sequence[int], gain: float) -> None:
        self._close_sink()
        if not QMediaDevices.audioOutputs():
            return
        form = QAudioFormat()
        form.setSampleRate(RATE)
        form.setChannelCount(1)
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink = QAudioSink(form, self)
        source = QBuffer(self._sink)
        source.setData(array("h", samples).tobytes())
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        self._sink.setVolume(gain)
        self._sink.start(source)

    def _close_sink(self) -> None:
        if self._sink:
            self._sink.reset()
            self._sink.stop()
            self._sink.deleteLater()
            self._sink = None

    def hush(self) -> None:
        self._hushed = True
        self._close_sink()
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
