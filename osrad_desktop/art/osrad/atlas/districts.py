"""The eight districts of Glimmerhold, each by its host's key, and how one looks from its own streets."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.city.sky import hour_of, paint_sky
from osrad_desktop.art.osrad.city.skyline import paint_skyline


class District(NamedTuple):
    """`colour` is its banner's, and can be read on ink. `daylight` and `skyline` are for the view from its streets."""

    name: str
    colour: QColor
    walls: QColor
    roofs: QColor
    ground: QColor
    daylight: int
    skyline: int


def _district(name: str, colours: str, daylight: int, skyline: int) -> District:
    colour, walls, roofs, ground = map(QColor, colours.split())
    return District(name, colour, walls, roofs, ground, daylight, skyline)


DISTRICTS = {
    "captain": _district("Watchgate", "#6cb8ff #b9b4d8 #4668c4 #555088", 0, 1),
    "planner": _district("Compass Park", "#7fe0a0 #f3e6d2 #2fa897 #3f7a66", 2, 3),
    "stonemason": _district("Chisel Hill", "#f0c98a #e6bd92 #b5653f #8a6670", 3, 5),
    "old_orc": _district("Tusk Market", "#ff9a52 #d9a273 #cc4650 #7a4c5c", 4, 0),
    "apprentice": _district("The Spires", "#b9a8ff #cdb9ee #7a4fd6 #54408c", 6, 4),
    "sewer_worker": _district("The Drains", "#b6f05a #9d9c86 #5b7d4a #3f5257", 5, 12),
    "shipwright": _district("Keel Harbour", "#35d6c8 #eed9c0 #2b7fa6 #6b5a78", 1, 2),
    "tony": _district("The Crown", "#ff7fab #f6e3da #f0467f #74508c", 5, 8),
}


def paint_district(painter: QPainter, rect: QRectF, key: str) -> None:
    district = DISTRICTS[key]
    hour = hour_of(district.daylight)
    scale = rect.height() / 300
    view = QRectF(-rect.width() / scale / 2, 0, rect.width() / scale, 300)
    with saved(painter):
        painter.setClipRect(rect)
        painter.translate(rect.center().x(), rect.bottom())
        painter.scale(scale, -scale)
        paint_sky(painter, view, hour, district.skyline)
        paint_skyline(painter, view, hour, district.skyline)
