"""Good news, one piece at a time, over play that goes on under it. It takes no input, and nothing waits for it."""

import math
from collections import deque
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.osrad.panels.ribbon import paint_ribbon, ribbon_width, socket
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Motion
from osrad_desktop.ui.kit.pieces import Paint, Print, zoom_of
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.turn.attendant import Attendant

# Over the top bar, where it hides nothing that the next press needs.
_WIDEST: Rect = (330, 2, 1260, 120)
_FLIGHT = 0.6
# The share of its size that an emblem gains in mid-air.
_SWELL = 0.6


class Tidings(NamedTuple):
    """The emblem is painted as `emblem(painter, rect, *data)`, and flies `home` if it has one."""

    heading: str
    words: str
    colour: QColor
    emblem: Paint
    data: tuple[Any, ...]
    sound: str
    seconds: float
    home: QRectF | None = None
    # The goal whose star this brings.
    goal: int | None = None
    # Of several such that are waiting, only the latest is told.
    fleeting: bool = False


class _Sticker(Guarded, QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setProperty("tv", True)
        self.hide()
        self._print = Print()
        self._picture: tuple[Paint, tuple[Any, ...]] | None = None

    def wear(self, paint: Paint, *data: Any) -> None:
        self._picture = paint, data
        self.update()

    def put(self, area: QRectF) -> None:
        zoom = zoom_of(self)
        self.setGeometry(QRectF(area.topLeft() * zoom, area.size() * zoom).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture:
            with QPainter(self) as painter:
                self._print.draw(painter, self, *self._picture)


class Fanfare(Attendant):
    """Tidings wait until the events in hand have been shown."""

    def __init__(self, ui: Shell, screen: Screen) -> None:
        super().__init__(ui, screen)
        self._waiting: deque[Tidings] = deque()
        self._telling: Tidings | None = None
        self._flying = False
        self._start = QRectF()
        self._ribbon = _Sticker(ui)
        self._emblem = _Sticker(ui)
        self._stay = QTimer(self)
        self._stay.setSingleShot(True)
        self._stay.timeout.connect(self._take_off)
        self._flight = Motion(self)
        self._flight.finished.connect(self._land)

    @property
    def stars_on_their_way(self) -> set[int]:
        return {one.goal for one in (self._telling, *self._waiting) if one and one.goal is not None}

    def tell(self, tidings: Tidings) -> None:
        if self._ui.projector.speed:
            self._waiting = deque(one for one in self._waiting if not (one.fleeting and tidings.fleeting))
            self._waiting.append(tidings)

    def duck(self) -> None:
        """Out of the picture that the camera is about to take, until the window is next composed."""
        self._ribbon.hide()
        self._emblem.hide()

    def clear(self) -> None:
        self._waiting.clear()
        self._telling = None
        self._stay.stop()
        self._flight.stop()
        self.duck()

    def _follow(self) -> None:
        ui = self._ui
        if ui.overlay or ui.rescue:
            self.duck()
            return
        cue = ui.projector.cue
        if not self._telling and self._waiting and (cue is None or cue.holds or cue.firm):
            self._begin(self._waiting.popleft())
        if self._telling:
            for sticker in (self._emblem,) if self._flying else (self._ribbon, self._emblem):
                sticker.raise_()
                sticker.show()

    def _begin(self, tidings: Tidings) -> None:
        ui = self._ui
        self._telling = tidings
        self._flying = False
        room = ui.area(_WIDEST)
        spare = max(0, room.width() - ribbon_width(tidings.heading, tidings.words)) / 2
        ribbon = room.adjusted(spare, 0, -spare, 0)
        self._start = socket(ribbon)
        self._ribbon.wear(paint_ribbon, tidings.heading, tidings.words, tidings.colour)
        self._ribbon.setAccessibleName(f"{tidings.heading}: {tidings.words}")
        self._ribbon.put(ribbon)
        self._emblem.wear(tidings.emblem, *tidings.data)
        self._emblem.put(self._start)
        ui.sounds.play(tidings.sound)
        self._stay.start(round(1000 * tidings.seconds / (ui.projector.speed or 1)))

    def _take_off(self) -> None:
        projector = self._ui.projector
        if self._telling and self._telling.home is not None and projector.movement:
            self._flying = True
            self._ribbon.hide()
            self._flight.play(_FLIGHT / (projector.speed or 1), self._fly)
        else:
            self._land()

    def _fly(self, progress: float) -> None:
        assert self._telling and self._telling.home is not None
        start = self._start
        home = self._telling.home
        way = home.center() - start.center()
        side = start.width() + (home.width() - start.width()) * progress
        side *= 1 + _SWELL * math.sin(math.pi * progress)
        area = QRectF(0, 0, side, side)
        area.moveCenter(start.center())
        # It is lobbed: steadily across, and ever faster down.
        self._emblem.put(area.translated(way.x() * progress, way.y() * progress * (1.5 * progress - 0.5)))

    def _land(self) -> None:
        if self._telling and self._telling.home is not None:
            self._ui.sounds.play("snap")
        self._telling = None
        self.duck()
        self._ui.refresh()

    def _go_home(self) -> None:
        self.clear()
        self._ribbon.deleteLater()
        self._emblem.deleteLater()
