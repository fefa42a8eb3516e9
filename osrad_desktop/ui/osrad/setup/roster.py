"""Skaters to bring into a crew: those who have been kept, and a few who are new in town."""

from collections.abc import Callable, Collection
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.panels.crew_sheet import paint_forget, paint_recruit, paint_vacancy
from osrad_desktop.art.theme import BONE, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osrad.skater import Profile, Temper
from osrad_desktop.play.osrad.crew import TEMPERS, roll_skater
from osrad_desktop.store import keepsakes
from osrad_desktop.store.bin import restore_keepsake
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.recently_deleted import Sort, recently_deleted_button
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid

_PAGE = 6
_STRANGERS = 3


def kept_skaters(ui: Shell) -> list[Profile]:
    """If they cannot be read, the window says so, and a crew can still be made."""
    try:
        return keepsakes.kept(ui.store.connection, Profile)
    except StoreError as error:
        ui.notice = str(error)
        return []


def temper_tabs(ui: Shell, rect: Rect, name: str, temper: Temper, pick: Callable[[Temper], None]) -> None:
    for (option, about), tab in zip(TEMPERS.items(), columns(rect, len(TEMPERS), 6), strict=True):
        press = partial(pick, option)
        says = f"{name}: {option}"
        ui.button(tab, option, press, controls.toggle_chip, chosen=option is temper, hint=about, says=says)


class Roster(Screen):
    """`taken` are the names that the crew already has."""

    fits_tv = False

    def __init__(self, ui: Shell, pick: Callable[[Profile], None], taken: Collection[str]) -> None:
        self.ui = ui
        self._pick = pick
        self._taken = taken
        self._page = 0
        self.kept = kept_skaters(ui)
        # Whoever is forgotten keeps their place, so that a second click finds nobody else there.
        self._places = list(self.kept)
        # Each one's id in Recently deleted, the last forgotten last.
        self._forgotten: dict[Profile, int] = {}
        self.strangers = self._roll()

    def compose(self) -> None:
        ui = self.ui
        ui.picture((100, 70, 1720, 940), controls.panel)
        ui.label((128, 90, 900, 70), "Who's skating?", 44, BONE, Face.HEADING)
        ui.button((1584, 96, 204, 60), "Close", ui.shut, key="Esc")
        recently_deleted_button(ui, (1248, 96, 320, 60), [Sort.SKATERS], self._start_afresh)
        self._regulars()
        ui.label((128, 708, 600, 56), "New in town", 26, TEAL, Face.HEADING)
        ui.button((1468, 708, 320, 56), "Roll three more", self._roll_again, key="R")
        for index, rect in enumerate(columns((132, 778, 1656, 200), _STRANGERS)):
            self._card(rect, self.strangers[index], False, str(index + 1))

    def _regulars(self) -> None:
        ui = self.ui
        pages = max(1, (len(self._places) - 1) // _PAGE + 1)
        self._page = min(self._page, pages - 1)
        ui.label((128, 190, 400, 56), "Kept skaters", 26, SUN, Face.HEADING)
        if self._forgotten:
            ui.on_key("Ctrl+Z", partial(self._bring_back, next(reversed(self._forgotten))))
        if pages > 1:
            back, middle, on = columns((1416, 194, 372, 48), 3, 8)
            ui.button(back, "Back", partial(self._turn, (self._page - 1) % pages))
            ui.label(middle, f"{self._page + 1} of {pages}", 20, DIM, Face.TEXT, CENTRE)
            ui.button(on, "More", partial(self._turn, (self._page + 1) % pages))
        room = (132, 260, 1656, 416)
        if not self._places:
            ui.picture(room, paint_vacancy)
            ui.label((132, 400, 1656, 70), "Nobody yet", 44, BONE, Face.MARKER, CENTRE)
            how = "While making a crew, press “Keep skater”, and they will be waiting here next time."
            ui.label((132, 476, 1656, 44), how, 24, DIM, Face.TEXT, CENTRE)
        for skater, rect in zip(self._places[self._page * _PAGE :], grid(room, 3, 2), strict=False):
            if skater in self._forgotten:
                self._gap(rect, skater)
            else:
                self._regular(rect, skater)

    def _regular(self, rect: Rect, skater: Profile) -> None:
        x, y, width, height = rect
        self._card(rect, skater, True)
        corner = (x + width - 122, y + height - 56, 110, 44)
        self.ui.button(corner, f"Forget {skater.name}", partial(self._forget, skater), paint_forget)

    def _gap(self, rect: Rect, skater: Profile) -> None:
        x, y, width, _ = rect
        self.ui.picture(rect, paint_vacancy)
        self.ui.label((x + 20, y + 30, width - 40, 56), f"{skater.name} has gone home", 30, DIM, Face.MARKER, CENTRE)
        place = (x + width / 2 - 120, y + 108, 240, 56)
        self.ui.button(place, "Bring back", partial(self._bring_back, skater), says=f"Bring back {skater.name}")

    def _card(self, rect: Rect, skater: Profile, kept: bool, key: str = "") -> None:
        there = skater.name.casefold() in (name.casefold() for name in self._taken)
        self.ui.button(
            rect,
            skater.name,
            partial(self._choose, skater),
            paint_recruit,
            skater,
            SUN if kept else TEAL,
            key=key,
            why_not=f"The crew already has someone called {skater.name}." if there else None,
            hint=f"{skater.build.gift}: {skater.build.effect}",
        )

    def _roll(self) -> list[Profile]:
        skaters: list[Profile] = []
        taken = [name.capitalize() for name in self._taken]
        for _ in range(_STRANGERS):
            skaters.append(roll_skater(self.ui.dice, [*taken, *(one.name for one in skaters)]))
        return skaters

    def _roll_again(self) -> None:
        self.strangers = self._roll()
        self.ui.refresh()

    def _turn(self, page: int) -> None:
        self._page = page
        self.ui.refresh()

    def _choose(self, skater: Profile) -> None:
        self.ui.shut()
        self._pick(skater)

    def _forget(self, skater: Profile) -> None:
        try:
            if binned := keepsakes.forget(self.ui.store.connection, skater):
                self._forgotten[skater] = binned
        except StoreError as error:
            self.ui.notice = str(error)
        self._read()

    def _bring_back(self, skater: Profile) -> None:
        try:
            back = restore_keepsake(self.ui.store.connection, Profile, self._forgotten[skater])
            self._places[self._places.index(skater)] = back
            del self._forgotten[skater]
        except StoreError as error:
            self.ui.notice = str(error)
        self._read()

    def _start_afresh(self) -> None:
        self._read()
        self._places = list(self.kept)
        self._forgotten = {}

    def _read(self) -> None:
        self.kept[:] = kept_skaters(self.ui)
        self.ui.refresh()
