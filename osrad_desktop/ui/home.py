"""Home."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.panels.title import paint_title
from osrad_desktop.art.theme import DIM, Face
from osrad_desktop.store.savefile import Shelf
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.shell import Shell


class Doors(NamedTuple):
    resume: Callable[[int], None]
    quick_start: Callable[[int], None]
    new_weekend: Callable[[], None]
    past_weekends: Callable[[], None]
    rulebook: Callable[[], None]
    trick_books: Callable[[], None]


class Home:
    def __init__(self, ui: Shell, shelf: Shelf, doors: Doors) -> None:
        self.ui, self.shelf, self.doors = ui, shelf, doors
        self.players = 1

    def compose(self) -> None:
        ui, doors = self.ui, self.doors
        ui.picture((0, 0, 1920, 720), paint_title, says="OSRad. Skate a fantasy city, with dice.", solid=True)
        last = next((game for game in self.shelf.games if not game.finished), None)
        cards = columns((60, 752, 1800, 84), 4 if last else 3, 24)
        if last:
            ui.button(cards[0], "Continue", partial(doors.resume, last.id), controls.main_button, key="Space")
            self._caption(cards.pop(0), f"{last.title}\n{last.progress}")
        quick = partial(doors.quick_start, self.players)
        ui.button(cards[0], "Quick start", quick, _big if last else controls.main_button, key="Q" if last else "Space")
        x, _, width, _ = cards[0]
        ui.label((x, 848, 110, 48), "Skaters", 22, DIM)
        for players, rect in enumerate(columns((x + 110, 848, width - 110, 48), 4, 8), start=1):
            pick = partial(self._pick, players)
            ui.button(rect, str(players), pick, controls.tab, key=str(players), chosen=players == self.players)
        ui.paragraph((x + 4, 906, width - 8, 60), "The dice make the crew. You build one spot, and skate.", 22, DIM)
        ui.button(cards[1], "New weekend", doors.new_weekend, _big, key="N")
        self._caption(cards[1], "Make your own crew of one to four, and build all three spots.")
        none = None if self.shelf.total else "There are none yet. Each weekend is saved as you play it."
        ui.button(cards[2], "Past weekends", doors.past_weekends, _big, key="P", why_not=none)
        self._caption(
            cards[2], f"{self.shelf.total} saved." if self.shelf.total else "Everything is saved as you play."
        )
        ui.button((60, 996, 200, 56), "Rules", doors.rulebook, key="R")
        ui.button((276, 996, 260, 56), "Trick books", doors.trick_books, key="T")
        ui.button((552, 996, 200, 56), "Stream", ui.stream_setup, key="O")
        ui.button((768, 996, 220, 56), "Settings", ui.settings, key="S")
        ui.button((1004, 996, 140, 56), "Quit", ui.close)
        credit = "An unofficial table for OSRad (Old School Radical) v1.0"
        ui.label((1160, 996, 700, 56), credit, 20, DIM, Face.TEXT, RIGHT)

    def _caption(self, under: tuple[float, float, float, float], words: str) -> None:
        self.ui.paragraph((under[0] + 4, 852, under[2] - 8, 120), words, 22, DIM)

    def _pick(self, players: int) -> None:
        self.players = players
        self.ui.refresh()


_big = partial(controls.plain_button, size=25)
