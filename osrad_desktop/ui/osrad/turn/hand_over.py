"""The banner that passes the turn to another seat. It takes no input, and any press dismisses it."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.draw import polygon, text, text_width
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, INK, Face, mix
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.motion import Motion
from osrad_desktop.ui.kit.pieces import Print

SECONDS = 1.5
_SLIDE = 0.2


def paint_hand_over(painter: QPainter, rect: QRectF, who: Profile, colour: QColor) -> None:
    width, height = rect.width(), rect.height()
    painter.fillRect(rect, colour)
    for x in (-70, 40, 150, width - 310, width - 200, width - 90):
        chevron = [(x, 0), (x + 56, 0), (x + 146, height / 2), (x + 56, height), (x, height), (x + 90, height / 2)]
        polygon(painter, chevron, mix(colour, INK, 0.16))
    side = height - 28
    room = min(width - side - 680, max(340, text_width(who.name, Face.MARKER, 120) + 12))
    left = (width - side - 36 - room) / 2
    paint_portrait(painter, QRectF(left, 14, side, side), who, mix(colour, BONE, 0.55))
    left += side + 36
    text(painter, QRectF(left, height * 0.1, room, 56), "You are up", 44, INK, Face.HEADING)
    text(painter, QRectF(left, height * 0.33, room, height * 0.6), who.name, 120, INK, Face.MARKER)


class HandOverBanner(Guarded, QWidget):
    def __init__(self, ui: Shell, who: Profile, colour: QColor, slides: bool) -> None:
        super().__init__(ui)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(f"{who.name}, you are up")
        self.arrived = 1.0
        self._data = (who, colour)
        self._print = Print()
        self._stay = QTimer(self)
        self._motion = Motion(self)
        self._stay.setSingleShot(True)
        self._stay.timeout.connect(self._dismiss)
        self._stay.start(round(1000 * SECONDS / (ui.projector.speed or 1)))
        if slides and ui.projector.movement:
            self._motion.play(_SLIDE, self._slide)
        ui.stirred.connect(self._dismiss)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(round(-self.width() * (1 - self.arrived) ** 3), 0)
            self._print.draw(painter, self, paint_hand_over, self._data)

    def _slide(self, progress: float) -> None:
        self.arrived = progress
        self.update()

    def _dismiss(self) -> None:
        self._stay.stop()
        self._motion.stop()
        self.hide()
