"""The camera cuts in, and a skater does what the dice say."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.osrad.city.street import Street, close_up_frame, paint_close_up
from osrad_desktop.art.osrad.panels.stream_cards import paint_replay_tag
from osrad_desktop.art.osrad.panels.viewfinder import paint_viewfinder
from osrad_desktop.art.osrad.tricks.run import Run, move_at, paint_run, run_bounds, run_seconds, run_sounds
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import StillLayer, fit
from osrad_desktop.ui.kit.motion import Cue, Noise
from osrad_desktop.ui.kit.pieces import Print, design_painter, zoom_of


def _paint_set(painter: QPainter, rect: QRectF, street: Street, feature: int, slate: str) -> None:
    paint_close_up(painter, rect, street, feature)
    paint_viewfinder(painter, rect, slate)


class Shot:
    """One run, and how far it has got. It is the stream's `Footage` too."""

    def __init__(self, run: Run, street: Street, feature: int, slate: str) -> None:
        self.run = run
        self.scenery = (street, feature, slate)
        self.seconds = 0.0
        self._watchers: list[Callable[[], None]] = []

    @property
    def length(self) -> float:
        return run_seconds(self.run)

    def watch(self, moved: Callable[[], None]) -> None:
        self._watchers.append(moved)

    def scenery_on(self, screen: Rect, live: bool) -> Iterator[StillLayer]:
        street, feature, slate = self.scenery
        yield StillLayer(screen, paint_close_up, (street, feature))
        yield StillLayer(
            screen, paint_viewfinder if live else paint_replay_tag, (slate,), min(1, fit(screen, 800, 340))
        )

    def bounds(self, screen: QRectF) -> QRectF:
        return close_up_frame(screen).mapRect(run_bounds(self.run, self.seconds))

    def paint(self, painter: QPainter, screen: QRectF) -> None:
        painter.setTransform(close_up_frame(screen), True)
        paint_run(painter, self.run, self.seconds)

    def close_up(self, parent: QWidget) -> "CloseUp":
        return CloseUp(self, parent)

    def cue(self, light: Callable[[int | None], None]) -> Cue:
        """`light` is given the slot whose die is being acted out."""
        length = self.length

        def frame(progress: float) -> None:
            self.seconds = progress * length
            light(move_at(self.run, self.seconds) if progress < 1 else None)
            for watcher in self._watchers:
                watcher()

        return Cue(length, frame, tuple(Noise(seconds / length, name) for seconds, name in run_sounds(self.run)))


class CloseUp(Guarded, QWidget):
    def __init__(self, shot: Shot, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.shot = shot
        self._set = Print()
        self._drawn = QRect()
        shot.watch(self._follow)

    def _follow(self) -> None:
        zoom = zoom_of(self)
        frame = close_up_frame(QRectF(0, 0, self.width() / zoom, self.height() / zoom)) * QTransform.fromScale(
            zoom, zoom
        )
        now = frame.mapRect(run_bounds(self.shot.run, self.shot.seconds)).toAlignedRect().adjusted(-2, -2, 2, 2)
        self.update(self._drawn | now)
        self._drawn = now

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._set.draw(painter, self, _paint_set, self.shot.scenery)
            self.shot.paint(painter, design_painter(painter, self))
