"""The panel on which trouble with the save file is shown: why, and the ways on."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import box
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.cards import paint_window
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, Face, faded
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.sheet import WHOLE, columns


class Way(NamedTuple):
    label: str
    key: str
    words: str
    action: Callable[[], object]


def _paint_ground(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.9), radius=0)


def _paint_night(painter: QPainter, rect: QRectF) -> None:
    paint_window(painter, rect, Street(8, 6), 0.4)


def compose_rescue(ui: Shell, heading: str, comfort: str, why: str, problem: str, ways: list[Way]) -> None:
    ui.tv = False
    ui.picture(WHOLE, _paint_ground)
    ui.picture((140, 100, 1640, 880), controls.panel)
    ui.picture((164, 124, 1592, 240), _paint_night)
    ui.label((186, 380, 1540, 76), heading, 52, BONE, Face.HEADING)
    ui.label((186, 454, 1540, 54), comfort, 36, SUN, Face.MARKER)
    ui.paragraph((190, 524, 1540, 112), why, 27)
    if problem:
        ui.paragraph((190, 640, 1540, 72), problem, 25, DANGER, Face.BOLD)
    for way, (x, y, width, height) in zip(ways, columns((190, 724, 1540, 84), len(ways), 24), strict=True):
        look = controls.main_button if way is ways[0] else controls.plain_button
        ui.button((x, y, width, height), way.label, way.action, look, key=way.key)
        ui.paragraph((x + 4, 824, width - 8, 140), way.words, 24, DIM)
