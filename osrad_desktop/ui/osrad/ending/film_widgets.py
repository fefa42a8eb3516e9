"""The two widgets that follow a film as it plays: its picture, and its seek bar."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.tape import KNOB, paint_seek_bar
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.pieces import design_painter, paint_focus, zoom_of
from osrad_desktop.ui.osrad.ending.moving_picture import MovingPicture
from osrad_desktop.ui.osrad.ending.playback import Playback

NUDGE = 5


class FilmPicture(MovingPicture):
    # The pointer or the keyboard's focus has come by.
    noticed = Signal()
    pressed = Signal()

    def __init__(self, playback: Playback, parent: QWidget) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self._playback = playback
        self._follow()
        playback.moved.connect(self._follow)

    def _follow(self) -> None:
        self.show_frame(self._playback.film, self._playback.frame)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.noticed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.TabFocusReason:
            self.noticed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        """A minimised window plays on, for the stream."""
        if not event.spontaneous():
            self._playback.pause()


class SeekBar(Guarded, QAbstractSlider):
    """Its value is in whole seconds. The film waits while it is held."""

    def __init__(self, playback: Playback, parent: QWidget) -> None:
        super().__init__(parent)
        film = playback.film
        self._playback = playback
        self._resume = False
        self._chapters = [(chapter.start / film.seconds, colour_of(chapter.seat)) for chapter in film.chapters]
        self.setAccessibleName("Seek")
        self.setRange(0, int(film.seconds))
        self.setSingleStep(NUDGE)
        self._follow()
        playback.moved.connect(self._follow)
        self.valueChanged.connect(self._asked)

    def _follow(self) -> None:
        self.setValue(int(self._playback.seconds))
        self.update()

    def _asked(self, seconds: int) -> None:
        if seconds != int(self._playback.seconds):
            self._playback.seek(seconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = design_painter(painter, self)
            paint_seek_bar(painter, rect, self._chapters, self._playback.seconds / self._playback.film.seconds)
            if self.hasFocus():
                paint_focus(painter, rect, 14)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._resume |= self._playback.playing
        self.setSliderDown(True)
        self._playback.pause()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        margin = (KNOB + 2) * zoom_of(self)
        share = (event.position().x() - margin) / (self.width() - 2 * margin)
        self._playback.seek(share * self._playback.film.seconds)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        resume = self._resume
        self._resume = False
        if resume:
            self._playback.play()
        self.setSliderDown(False)
