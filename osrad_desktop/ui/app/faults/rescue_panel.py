"""The panel on which trouble with the save file is shown: why, and the ways on."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop import games
from osrad_desktop.art.draw import box
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, Face, faded
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE


class Way(NamedTuple):
    label: str
    key: str
    words: str
    action: Callable[[], object]


class Rescue(Screen):
    """A screen of ways on. `problem` is why the last that was tried did not work."""

    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.problem = ""

    def fail(self, problem: str) -> None:
        self.problem = problem
        self.ui.announce(problem)
        self.ui.refresh()


def _paint_ground(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.9), radius=0)


def compose_rescue(ui: Shell, heading: str, comfort: str, why: str, problem: str, ways: list[Way]) -> None:
    parts = Parts(ui)
    words = column(
        parts.line(heading, parts.sizes.page_title, BONE, Face.HEADING),
        parts.line(comfort, 36, SUN, Face.MARKER),
        # A path may be of any length, and must not push the buttons off the window.
        padded(parts.text(why, 27), 0, 12).filling(5),
        parts.text(problem, 25, DANGER, Face.BOLD).filling(3),
        row(*(_offer(parts, way, way is ways[0]) for way in ways), gap=24),
        gap=0,
    )
    night = parts.picture(games.front().paint_night).tall(240)
    ui.picture(WHOLE, _paint_ground)
    # Larger type takes the margins' room. With no ways on, the panel needs less.
    margin = 24 if ui.tv else 100
    padded(parts.panel(column(night, padded(words, 24, 0)), 24), margin + 40, margin if ways else 270).put(WHOLE)


def _offer(parts: Parts, way: Way, first: bool) -> Block:
    command = Command(way.label, way.action, way.key)
    button = parts.main(command) if first else parts.button(command)
    return column(button.tall(parts.sizes.main_button), parts.text(way.words, 0, DIM).tall(5.5 * parts.sizes.text))
