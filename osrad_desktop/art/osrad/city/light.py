"""The light of each hour, as it falls on what stands in the street."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.osrad.city.sky import hour_of
from osrad_desktop.art.theme import DANGER, SUN, faded, mix

# How much of the sky's colour falls on the street at each hour, and how much shadow gathers at its foot.
_GLARE = (0.16, 0.1, 0.07, 0.2, 0.18, 0.15, 0.2)
_SHADE = (0.16, 0.07, 0.02, 0.1, 0.16, 0.22, 0.28)


class Light(NamedTuple):
    """`haze` is how far something fades into the houses behind it."""

    daylight: int
    lanterns: bool = False
    haze: float = 0

    def shine(self, painter: QPainter, area: QRectF) -> None:
        tick = max(0, min(self.daylight, len(_GLARE) - 1))
        hour = hour_of(tick)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        if self.haze:
            painter.fillRect(area, faded(mix(hour.walls, hour.middle, 0.08), self.haze))
        shade = mix(hour.walls, hour.zenith, 0.4)
        if self.lanterns:
            # Their light takes the place of the sky's: one wash over the other would turn colours to mud.
            _wash(painter, area, faded(shade, _SHADE[tick] / 2), faded(mix(SUN, DANGER, 0.5), 0.22 * (1 - self.haze)))
        else:
            _wash(painter, area, faded(shade, _SHADE[tick]), faded(hour.horizon, _GLARE[tick]))


def _wash(painter: QPainter, area: QRectF, foot: QColor, top: QColor) -> None:
    wash = QLinearGradient(0, 0, 0, 110)
    wash.setColorAt(0, foot)
    wash.setColorAt(1, top)
    painter.fillRect(area, wash)
