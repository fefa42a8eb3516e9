"""The spot's dice at a call. Each area is a button that picks its feature."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from osrad_desktop.art.osrad.panels.spot_map import (
    CAPTION,
    HEADING,
    Chart,
    cell_rects,
    paint_area,
    paint_caption,
    paint_map,
)
from osrad_desktop.art.theme import DIM, Face
from osrad_desktop.engine.osrad.call import terms, why_not_feature
from osrad_desktop.engine.osrad.state import LONGEST_LINE, Weekend
from osrad_desktop.play.osrad.call_words import feature_terms
from osrad_desktop.play.osrad.spot_words import condition_at, feature_in_full
from osrad_desktop.play.osrad.standing import about_feature
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet

MAP: Rect = (1440, 122, 456, 490)


def spot_map(ui: Sheet, state: Weekend, seat: int, chosen: int, colour: QColor, pick: Callable[[int], None]) -> None:
    areas = state.spot.areas
    line = tuple(landing.feature for landing in state.line)
    goes_on = state.street and len(line) + 1 < LONGEST_LINE
    onward = tuple(near for near in areas[chosen].touches if goes_on and near not in line)
    heading = "WHERE NEXT?" if line else "PICK A FEATURE"
    name = state.spot.feature(chosen).name
    condition = condition_at(state.spot, chosen)
    price = feature_terms(state, seat, chosen)
    x, y, width, height = MAP
    ui.picture(MAP, paint_map, Chart(areas, line, chosen, onward), colour)
    ui.label((x + 22, y + 12, width - 44, HEADING - 16), heading, 26, DIM, Face.BOLD)
    says = ". ".join(filter(None, (name, condition, price)))
    ui.picture((x, y + height - CAPTION, width, CAPTION), paint_caption, name, condition, price, says=says)
    cells = cell_rects(ui.area(MAP), areas)
    for index, area in enumerate(areas):
        feature = state.spot.feature(index)
        says = feature_in_full(state.spot, index)
        near = ", ".join(state.spot.feature(other).name for other in area.touches)
        hint = "\n".join(filter(None, (says, about_feature(state, feature), f"Touches: {near}.")))
        command = Command(feature.name, partial(pick, index), "", why_not_feature(state, seat, index), hint, says)
        bounds: QRectF = cells[area.cells[0]].united(cells[area.cells[-1]])
        place = line.index(index) + 1 if index in line else 0
        fee = terms(state, seat, index).fee
        ui.press(ui.nominal(bounds), command, paint_area, area, fee, place, colour, chosen=index == chosen)
