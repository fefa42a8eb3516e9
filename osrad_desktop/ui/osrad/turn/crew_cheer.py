"""A friend's cheer: the crowd takes it up, and a shout shows over their card for a moment."""

from PySide6.QtCore import QRectF, QTimer

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.table_talk import paint_cheer
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.pieces import Picture, zoom_of
from osrad_desktop.ui.osrad.turn.crew_strip import card_places

SECONDS = 1.2
_WIDTH = 170


def cheer(ui: Shell, state: Weekend, seat: int) -> None:
    """The sign is no part of the sheet, so nothing is composed again. While it is up, that seat's are dropped."""
    name = f"cheer {seat}"
    place = card_places(state).get(seat)
    if place is None or ui.findChild(Picture, name):
        return
    x, y, _, height = place
    area = ui.area((x + 80, y + 8, _WIDTH, height - 16))
    zoom = zoom_of(ui)
    sign = Picture(ui, paint_cheer)
    sign.setObjectName(name)
    sign.setAccessibleName(f"{state.name_of(seat)} cheers")
    sign.setGeometry(QRectF(area.topLeft() * zoom, area.size() * zoom).toRect())
    sign.show_data((colour_of(seat),), "")
    sign.show()
    QTimer.singleShot(round(1000 * SECONDS), sign, sign.deleteLater)
    ui.sounds.play("cheer", 0.6)
    ui.sounds.crowd(0.8)
