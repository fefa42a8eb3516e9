"""The eight districts of Glimmerhold, each by its host's key, and how one looks from its own streets."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.atlas.buildings import Cap, Coat, Form, paint_form
from osrad_desktop.art.osrad.atlas.monuments import MONUMENTS
from osrad_desktop.art.osrad.city.cobbles import DEPTH, paint_cobbles
from osrad_desktop.art.osrad.city.sky import hour_of, paint_sky
from osrad_desktop.art.osrad.city.skyline import paint_skyline
from osrad_desktop.art.theme import mix

_VIEW_HEIGHT = 300


class District(NamedTuple):
    """`colour` is its banner's, and can be read on ink. `daylight` and `skyline` are for the view from its streets."""

    name: str
    colour: QColor
    walls: QColor
    roofs: QColor
    ground: QColor
    cap: Cap
    forms: tuple[Form, ...]
    daylight: int
    skyline: int

    def coat(self, lamps: int) -> Coat:
        return Coat(self.walls, self.roofs, lamps)


class Ward(NamedTuple):
    """A district as a season has it."""

    key: str
    open: bool


def _district(name: str, colours: str, cap: Cap, forms: str, daylight: int, skyline: int) -> District:
    colour, walls, roofs, ground = map(QColor, colours.split())
    built = tuple(Form[form.upper()] for form in forms.split())
    return District(name, colour, walls, roofs, ground, cap, built, daylight, skyline)


DISTRICTS = {
    "captain": _district(
        "Watchgate", "#6cb8ff #c9c2e4 #4f78dc #555088", Cap.MERLONS, "gabled gabled long long tall turret tree", 0, 1
    ),
    "planner": _district(
        "Compass Park", "#7fe0a0 #f3e6d2 #2fb8a0 #3f8a66", Cap.DOME, "long tree tree tall gabled long turret", 2, 3
    ),
    "stonemason": _district(
        "Chisel Hill", "#f0c98a #ead2b0 #d9a441 #9a7070", Cap.CONE, "gabled long stones pine gabled tall", 3, 5
    ),
    "old_orc": _district(
        "Tusk Market", "#ff9a52 #e6b483 #e8583c #8a4c5c", Cap.CONE, "tent tent timbered gabled long tall", 4, 0
    ),
    "apprentice": _district(
        "The Spires", "#b9a8ff #d6c4f2 #8a5cf0 #54408c", Cap.HAT, "turret tall tall gabled timbered pine", 6, 4
    ),
    "sewer_worker": _district(
        "The Drains", "#b6f05a #b5ad92 #74a048 #3f5a57", Cap.DOME, "chimney long gabled chimney tall turret", 5, 12
    ),
    "shipwright": _district(
        "Keel Harbour", "#35d6c8 #f2dfc6 #2b9cc4 #6b5a78", Cap.CONE, "tall timbered gabled long tall gabled", 1, 2
    ),
    "tony": _district(
        "The Crown", "#ff7fab #f6e3da #f0467f #84508c", Cap.ONION, "tall turret long tree gabled tall", 5, 8
    ),
}


def paint_district(painter: QPainter, rect: QRectF, key: str) -> None:
    """Its great building stands in the middle, between two rows of its houses."""
    district = DISTRICTS[key]
    hour = hour_of(district.daylight)
    scale = rect.height() / _VIEW_HEIGHT
    reach = rect.width() / scale / 2
    view = QRectF(-reach, 0, 2 * reach, _VIEW_HEIGHT - DEPTH)
    coat = Coat(mix(district.walls, hour.walls, 0.42), mix(district.roofs, hour.walls, 0.3), 3)
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.translate(rect.center().x(), rect.bottom() - DEPTH * scale)
        painter.scale(scale, -scale)
        paint_sky(painter, view, hour, district.skyline)
        paint_skyline(painter, view, hour, district.skyline)
        with saved(painter):
            painter.scale(1, -1)
            for side in (-1, 1):
                chance = Random(district.skyline + side)
                for x in range(126, int(reach) + 50, 50):
                    with placed(painter, side * x, 1, chance.uniform(1.15, 1.45)):
                        paint_form(painter, chance.choice(district.forms), coat, district.cap)
            with placed(painter, 0, -2, 0.85 if key == "tony" else 1.15):
                MONUMENTS[key](painter, coat._replace(walls=mix(district.walls, hour.walls, 0.22)))
        paint_cobbles(painter, reach)
