"""The weekend's film, on the stream."""

from collections.abc import Callable
from typing import NamedTuple

from osrad_desktop.engine.osrad.state import FULL_CLOCK
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import StillLayer
from osrad_desktop.ui.osrad.ending.moving_picture import paint_film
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
