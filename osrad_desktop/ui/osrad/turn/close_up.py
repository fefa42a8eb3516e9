"""A shot of the director's, played in a widget."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.osrad.panels.stream_cards import REPLAY_TAG_HEIGHT, paint_blackout, paint_replay_tag
from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import StillLayer, replay_places
from osrad_desktop.ui.kit.motion import Cue, Noise
from osrad_desktop.ui.kit.pieces import design_painter

_TO_LOOK = 1.8
_MOST_ROWS = 1700


class Shot:
    """A `TrickShot`, and how far it has got. It is the stream's `Footage` too."""

    def __init__(self, directed: TrickShot) -> None:
        self.directed = directed
        self.seconds = 0.0
        self._watchers: list[Callable[[], None]] = []

    @property
    def length(self) -> float:
        return self.directed.seconds

    def watch(self, moved: Callable[[], None]) -> None:
        self._watchers.append(moved)

    def scenery_on(self, screen: Rect, live: bool) -> Iterator[StillLayer]:
        yield StillLayer(screen, paint_blackout)
        if not live:
            tag, _ = replay_places(screen)
            yield StillLayer(tag, paint_replay_tag, (), tag[3] / REPLAY_TAG_HEIGHT, over=True)

    def paint(self, painter: QPainter, screen: QRectF) -> None:
        self.directed.paint(painter, screen, self.seconds)

    def close_up(self, parent: QWidget) -> "CloseUp":
        return CloseUp(self, parent)

    def cue(self, start: float = 0, end: float | None = None) -> Cue:
        """From `start` to `end` seconds, or all of it."""
        length = (self.length if end is None else end) - start
        noises = (Noise((at - start) / length, name, force) for at, name, force in self.directed.sounds)
        return Cue(
            length,
            lambda progress: self._go_to(start + progress * length),
            tuple(noise for noise in noises if 0 <= noise.at < 1),
        )

    def held(self) -> Cue:
        """In place of the movement, for those who want none: how it ended, and what the crowd made of it."""
        self._go_to(self.length)
        cries = tuple(Noise(0, name, force) for _, name, force in self.directed.sounds if name in ("roar", "groan"))
        return Cue(min(_TO_LOOK, self.length), None, cries[-1:])

    def _go_to(self, seconds: float) -> None:
        self.seconds = seconds
        for watcher in self._watchers:
            watcher()


def action_size(widget: QWidget) -> QSize:
    """In pixels. On a very large screen all but the titles is painted at half size, or it could not keep up."""
    size = widget.size() * widget.devicePixelRatioF()
    return size * 0.5 if min(size.width(), size.height()) > _MOST_ROWS else size


class CloseUp(Guarded, QWidget):
    def __init__(self, shot: Shot, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.shot = shot
        self._reduced = QImage()
        shot.watch(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        directed = self.shot.directed
        seconds = self.shot.seconds
        size = action_size(self)
        with QPainter(self) as painter:
            if size == self.size() * self.devicePixelRatioF():
                directed.paint(painter, design_painter(painter, self), seconds)
                return
            if self._reduced.size() != size:
                self._reduced = QImage(size, QImage.Format.Format_RGB32)
            with QPainter(self._reduced) as small:
                directed.paint_action(small, QRectF(self._reduced.rect()), seconds)
            painter.drawImage(self.rect(), self._reduced)
            directed.paint_titles(painter, design_painter(painter, self), seconds)
