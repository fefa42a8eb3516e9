"""Home."""

from functools import partial
from typing import Protocol

from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.osrad.panels.title import paint_title
from osrad_desktop.art.theme import DIM, Face
from osrad_desktop.store.savefile import Shelf
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns


class Doors(Protocol):
    def open_game(self, name: str, game_id: int) -> None: ...
    def quick_start(self, players: int) -> None: ...
    def new_weekend(self) -> None: ...
    def challenge(self) -> None: ...
    def saved_games(self) -> None: ...
    def other_games(self) -> None: ...
    def records(self) -> None: ...
    def trick_lab(self) -> None: ...
    def printables(self) -> None: ...
    def rulebook(self) -> None: ...
    def trick_books(self) -> None: ...


class Home(Screen):
    fits_tv = False

    def __init__(self, ui: Shell, shelf: Shelf, doors: Doors) -> None:
        self.ui = ui
        self.shelf = shelf
        self.doors = doors
        self.players = 1

    def compose(self) -> None:
        ui = self.ui
        doors = self.doors
        ui.picture((0, 0, 1920, 720), paint_title, says="OSRad. Skate a fantasy city, with dice.", solid=True)
        last = next((game for game in self.shelf.games if not game.finished), None)
        cards = columns((60, 752, 1800, 84), 6 if last else 5, 16)
        if last:
            ui.button(
                cards[0], "Continue", partial(doors.open_game, last.game, last.id), controls.main_button, key="Space"
            )
            self._caption(cards.pop(0), f"{last.title}\n{last.progress}")
        quick = partial(doors.quick_start, self.players)
        ui.button(cards[0], "Quick start", quick, _big if last else controls.main_button, key="Q" if last else "Space")
        x, _, width, _ = cards[0]
        ui.label((x, 848, 92, 48), "Skaters", 21, DIM)
        for players, rect in enumerate(columns((x + 92, 848, width - 92, 48), 4, 6), start=1):
            pick = partial(self._pick, players)
            ui.button(rect, str(players), pick, controls.tab, key=str(players), chosen=players == self.players)
        ui.paragraph((x + 4, 906, width - 8, 34), "The dice make the crew.", 22, DIM)
        ui.button(cards[1], "New weekend", doors.new_weekend, _big, key="N")
        self._caption(cards[1], "Make your own crew, and build every spot.")
        ui.button(cards[2], "Challenge", doors.challenge, _big, key="C")
        self._caption(cards[2], "One city for everyone, and a new one each day.")
        ui.button(cards[3], "Past weekends", doors.saved_games, _big, key="P")
        self._caption(
            cards[3], f"{self.shelf.total} saved." if self.shelf.total else "Everything is saved as you play."
        )
        ui.button(cards[4], "Other games", doors.other_games, _big, key="G")
        self._caption(cards[4], "Ouroboros d12, and bonus dice for OSRIC.")
        others = (
            ("Rules", doors.rulebook, "R"),
            ("Records", doors.records, "E"),
            ("Trick lab", doors.trick_lab, "L"),
            ("Trick books", doors.trick_books, "T"),
            ("Printables", doors.printables, "I"),
            ("Stream", ui.navigation.stream_setup, "O"),
            ("Settings", ui.navigation.settings, "S"),
            ("Quit", ui.close, ""),
        )
        for (label, door, key), rect in zip(others, columns((60, 980, 1800, 56), len(others), 12), strict=True):
            ui.button(rect, label, door, key=key)
        credit = "An unofficial table for OSRad (Old School Radical) v1.0"
        ui.label((1160, 1040, 700, 34), credit, 18, DIM, Face.TEXT, RIGHT)

    def _caption(self, under: tuple[float, float, float, float], words: str) -> None:
        self.ui.paragraph((under[0] + 4, 852, under[2] - 8, 120), words, 22, DIM)

    def _pick(self, players: int) -> None:
        self.players = players
        self.ui.refresh()


_big = partial(controls.plain_button, size=25)
