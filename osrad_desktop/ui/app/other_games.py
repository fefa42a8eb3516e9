"""The games besides the front one: choosing one, and sitting down to it."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop import games
from osrad_desktop.art import controls
from osrad_desktop.art.covers import paint_cover
from osrad_desktop.art.draw import rounded
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.play.game import Game, Pitch
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.sliced_work import SlicedWork
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import page
from osrad_desktop.ui.kit.layout import Block, column, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen


def _paint_lid(painter: QPainter, rect: QRectF, name: str) -> None:
    """Only its top corners are rounded."""
    with rounded(painter, rect.adjusted(0, 0, 0, 32)):
        paint_cover(painter, rect, name)


class OtherGames(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self._offered = [(game, game.pitch) for game in map(games.load, games.GAMES) if game.pitch]
        self._latest = {name: read_shelf(ui.file.path, most=1, only=name).games for name in games.GAMES}
        self.work = SlicedWork(ui, self, self._unpack())

    def _unpack(self) -> Iterator[object]:
        """While the player reads the boxes."""
        from osrad_desktop.store.store import prepare

        for game, pitch in self._offered:
            yield from map(import_module, pitch.preload)
            prepare(game.rules)
            yield None

    def compose(self) -> None:
        parts = Parts(self.ui)
        boxes = (self._box(parts, *offer, str(number)) for number, offer in enumerate(self._offered, start=1))
        body = column(row(*boxes, gap=32).filling(), space().tall(0))
        page(parts, "Other games", body, Command("Home", self.ui.navigation.home, "Esc"))

    def _box(self, parts: Parts, game: Game[Any, Shell], pitch: Pitch[Any], key: str) -> Block:
        name = game.rules.name
        open_game = partial(self.ui.navigation.open_game, name)
        new = Command("New game", open_game, says=f"New game of {game.title}")
        about = ""
        if self._latest[name]:
            (last,) = self._latest[name]
            carry_on = Command("Continue", partial(open_game, last.id), key, says=f"Continue {game.title}")
            buttons = row(parts.main(carry_on), parts.card(new, controls.plain_button, 25))
            about = f"{last.title} · {last.progress.removeprefix(f'{game.title} · ')}"
        else:
            buttons = row(parts.main(new._replace(key=key)), space())
        words = column(
            parts.line(game.title, 52, BONE, Face.HEADING).tall(68),
            parts.line(pitch.tagline, 34, SUN, Face.MARKER).tall(48),
            row(padded(parts.text(pitch.blurb, 26), 0, 12), space().wide(0).tall(148), gap=0),
            padded(buttons, 4, 0),
            space().tall(14),
            parts.note(about).tall(70),
            row(parts.text(pitch.credit, 20, DIM), space().wide(0).tall(58), gap=0),
            gap=0,
        )
        lid = parts.picture(_paint_lid, name)
        return over(column(lid, padded(words, 28, 16), gap=0), parts.picture(controls.panel))
