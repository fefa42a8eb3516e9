"""The weekend's opening and its film, on the stream."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.theme import INK
from osrad_desktop.engine.osrad.state import FULL_CLOCK
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import StillLayer
from osrad_desktop.ui.osrad.ending.moving_picture import Paintable, paint_film
from osrad_desktop.ui.osrad.ending.playback import Playback
from osrad_desktop.ui.osrad.stream.scene import paint_city


class FilmScreening(NamedTuple):
    playback: Playback

    def watch(self, moved: Callable[[], None]) -> None:
        self.playback.moved.connect(moved)

    def scene(self, whole: Rect) -> StillLayer:
        return StillLayer(whole, paint_city, (FULL_CLOCK,))

    def frame(self, card: Rect) -> StillLayer:
        return StillLayer(card, paint_film, (self.playback.film, self.playback.frame))


def _paint_wide(painter: QPainter, rect: QRectF, scene: Paintable, seconds: float) -> None:
    """The opening has no upright cut, so there it goes between bars."""
    bar = max(0, rect.height() - rect.width() * 9 / 16) / 2
    painter.fillRect(rect, INK)
    paint_film(painter, rect.adjusted(0, bar, 0, -bar), scene, seconds)


class OpeningScreening(NamedTuple):
    """`now` gives the scene that the main window is showing, and how far it has got."""

    add_watcher: Callable[[Callable[[], None]], None]
    now: Callable[[], tuple[Paintable, float]]

    def watch(self, moved: Callable[[], None]) -> None:
        self.add_watcher(moved)

    def scene(self, whole: Rect) -> StillLayer:
        return StillLayer(whole, paint_city, (0,))

    def frame(self, card: Rect) -> StillLayer:
        return StillLayer(card, _paint_wide, self.now())
