"""The skater at a feature, which fills the window behind the call and the Kudos."""

from PySide6.QtGui import QColor

from osrad_desktop.art.osrad.casting import face_of
from osrad_desktop.art.osrad.panels import call_scene
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import WHOLE, Sheet
from osrad_desktop.ui.osrad.turn.stage import street_now

_FEATURE: Rect = (660, 140, 780, 526)
_SKATER: Rect = (340, 230, 440, 442)


def skater_at_feature(ui: Sheet, state: Weekend, seat: int, feature: int, colour: QColor) -> None:
    street = street_now(state, state.spot, state.daylight)
    ui.picture(WHOLE, call_scene.paint_surroundings, street, solid=True)
    ui.picture(_FEATURE, call_scene.paint_big_feature, street, feature)
    ui.picture(_SKATER, call_scene.paint_big_skater, face_of(state, seat), colour)
