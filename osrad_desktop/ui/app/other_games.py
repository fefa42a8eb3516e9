"""The two smaller games: choosing one, and sitting down to it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.covers import paint_cover
from osrad_desktop.art.draw import band, box, paragraph, rounded, text
from osrad_desktop.art.theme import BONE, DIM, PANEL, SUN, Face
from osrad_desktop.play.games import refereed
from osrad_desktop.play.table import Table
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.referee.screen import RefereeScreen

_PITCHES = {
    "ouroboros": (
        "A dungeon, a referee and one d12",
        "Roll up a party, explore turn by turn, and fight in moments. The app keeps the sheets, shows each chance "
        "before the die falls, and writes the journal.",
    ),
    "osric": (
        "Make the room part of the fight",
        "Pull down the tapestry, and it becomes a die on the table. Drag it on to an attack, damage, a defense or a "
        "saving throw. It runs beside your own game of OSRIC.",
    ),
}


def sit_down(ui: Shell, name: str, game_id: int | None = None) -> RefereeScreen[Any]:
    """At a saved game, or a new one."""
    game = refereed(name)
    if game_id is None:
        table = Table.start(game.rules, game.new(ui.dice), ui.store, ui.dice)
    else:
        table = Table.resume(game.rules, game_id, ui.store, ui.dice)
    if name == "osric":
        from osrad_desktop.ui.osric.screen import OsricScreen

        return OsricScreen(ui, game, table)
    from osrad_desktop.ui.ouroboros.screen import OuroborosScreen

    return OuroborosScreen(ui, game, table)


def _paint_box(painter: QPainter, rect: QRectF, name: str) -> None:
    game = refereed(name)
    (tagline, pitch) = _PITCHES[name]
    box(painter, rect, PANEL)
    with rounded(painter, rect):
        paint_cover(painter, QRectF(0, 0, rect.width(), 380), name)
    text(painter, band(rect, 396, 70, 32, 32), game.title, 52, BONE, Face.HEADING)
    text(painter, band(rect, 464, 48, 32, 32), tagline, 34, SUN, Face.MARKER)
    paragraph(painter, band(rect, 524, 110, 32, 32), pitch, 26)
    paragraph(painter, band(rect, rect.height() - 74, 64, 32, 32), game.credit, 20, DIM)


class OtherGames(Screen):
    fits_tv = False

    def __init__(self, ui: Shell, open_game: Callable[[str, int | None], None]) -> None:
        self.ui = ui
        self._open = open_game
        self.latest = {name: read_shelf(ui.file.path, most=1, only=name).games for name in _PITCHES}

    def compose(self) -> None:
        ui = self.ui
        ui.label((56, 30, 900, 80), "Other games", 52, BONE, Face.HEADING)
        ui.button((1640, 40, 220, 60), "Home", ui.navigation.home, key="Esc")
        boxes = columns((60, 132, 1800, 900), len(_PITCHES), 32)
        for number, (name, (x, y, width, height)) in enumerate(zip(_PITCHES, boxes, strict=True), start=1):
            title = refereed(name).title
            latest = self.latest[name]
            ui.picture((x, y, width, height), _paint_box, name, says=f"{title}. {_PITCHES[name][1]}")
            first, second = columns((x + 32, y + 660, width - 64, 82), 2)
            new = partial(self._open, name, None)
            key = str(number)
            if latest:
                carry_on = partial(self._open, name, latest[0].id)
                ui.button(first, "Continue", carry_on, controls.main_button, key=key, says=f"Continue {title}")
                ui.button(second, "New game", new, controls.plain_button, 25, says=f"New game of {title}")
                about = f"{latest[0].title} · {latest[0].progress.removeprefix(f'{title} · ')}"
                ui.label((x + 30, y + 752, width - 60, 40), about, 22, DIM)
            else:
                ui.button(first, "New game", new, controls.main_button, key=key, says=f"New game of {title}")
