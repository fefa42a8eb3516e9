"""Every feature in the city, to pick one from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, band, paragraph
from osrad_desktop.art.osrad.city.street import paint_feature
from osrad_desktop.art.theme import BONE, INK, SUN, Face
from osrad_desktop.engine.osrad.features import FEATURES, Feature
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import grid
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_NAME = 76


def _paint_entry(painter: QPainter, rect: QRectF, look: controls.Look, feature: Feature) -> None:
    controls.card(painter, rect, look, SUN, INK)
    paint_feature(painter, rect.adjusted(12, 10, -12, -_NAME - 4), feature)
    paragraph(painter, band(rect, rect.height() - _NAME, _NAME - 4, 8, 8), look.label, 26, BONE, Face.BOLD, CENTRE)


class FeaturePicker(Screen):
    def __init__(self, ui: Shell, chosen: Feature, take: Callable[[Feature], None]) -> None:
        self.ui = ui
        self.chosen = chosen
        self.take = take

    def compose(self) -> None:
        parts = Parts(self.ui)
        cards = (
            parts.card(Command(one.name, partial(self._take, one)), _paint_entry, one, chosen=one == self.chosen)
            for one in FEATURES
        )
        dialog(parts, "The features", grid(cards, 6, 4, 10).filling(), self.ui.shut, width=1872)

    def _take(self, feature: Feature) -> None:
        self.take(feature)
        self.ui.shut()
