"""Where a weekend of a season starts: at a spot that is built afresh, or at one from the map."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import RIGHT, band, paragraph, text
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face
from osrad_desktop.engine.osrad.season.season import Place, Season
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, column, grid, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_ACROSS = 3
_DOWN = 3


def _paint_spot(painter: QPainter, rect: QRectF, look: Look, faces: tuple[int, ...], about: str) -> None:
    card(painter, rect, look, SUN, INK)
    text(painter, band(rect, 10, 40), look.key, 28, DIM, Face.BOLD, RIGHT)
    text(painter, band(rect, 8, 72, 22, 50), look.label, 38, BONE, Face.MARKER)
    paragraph(painter, band(rect, 84, 76), about, 28, DIM)
    paint_row(painter, rect.x() + 22, rect.bottom() - 60, faces, 42)


def _about(place: Place | None) -> str:
    if not place:
        return "Roll the dice and lay it out. It joins the map."
    best = f"Best clip: {place.best.points} points" if place.best else "Nothing filmed here yet"
    return f"Weekend {place.number}{' · Legendary' * place.legendary}\n{best}"


class FirstSpot(Screen):
    """The spots with the best clips come first."""

    def __init__(self, ui: Shell, season: Season, chosen: Place | None, pick: Callable[[Place | None], None]) -> None:
        self.ui = ui
        self._places = [None, *sorted(season.places, key=lambda place: -place.best.points if place.best else 0)]
        self._chosen = chosen
        self._pick = pick
        self._pager = Pager(ui.refresh)

    def compose(self) -> None:
        self.ui.tv = True
        parts = Parts(self.ui)
        shown = self._pager.shown(self._places, _ACROSS * _DOWN)
        down = -(-min(len(self._places), _ACROSS * _DOWN) // _ACROSS)
        cards = grid((self._card(parts, place, key) for key, place in enumerate(shown, 1)), _ACROSS, down)
        foot = row(parts.line("A spot from the map is skated as a first visit.", 28, DIM), self._pager.buttons(parts))
        dialog(parts, "Where to start?", column(cards.tall(248 * down), foot), self.ui.shut, width=1720)

    def _card(self, parts: Parts, place: Place | None, key: int) -> Block:
        name = place.name if place else "Build a spot"
        pick = Command(name, partial(self._pick, place), str(key), hint=place.story if place else "")
        return parts.card(pick, _paint_spot, place.faces if place else (), _about(place), chosen=place == self._chosen)
