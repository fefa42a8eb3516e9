"""The locker, where a season's skater picks what to ride, throw and wear."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.osrad.panels import locker
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.play.osrad.unlocks import UNLOCKS, Rack, Unlock, next_unlock, taken_from, why_locked, with_gear
from osrad_desktop.store import seasons
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import page
from osrad_desktop.ui.kit.layout import Block, column, grid, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE

_OWN = {Rack.DECKS: "Old faithful", Rack.DICE: "Your usual dice", Rack.CLOTHES: "Your own clothes"}
_NOTES = {
    Rack.DECKS: "You ride it, and lay your dice on it, from the next weekend that you start.",
    Rack.DICE: "You throw them from the next weekend that you start. They roll like any others.",
    Rack.CLOTHES: "You wear them from the next weekend that you start.",
    Rack.HOSTS: "A beaten host joins any crew as a bot: press Add a host when you make one.",
}
_PRICES = tuple(unlock.stars for unlock in UNLOCKS if unlock.stars)


def open_locker(ui: Shell, season: Season, changed: Callable[[Season], object] = lambda season: None) -> None:
    """`changed` is given the season as it has been saved, after each choice."""
    ui.open(Locker(ui, season, changed))


class Locker(Screen):
    def __init__(self, ui: Shell, season: Season, changed: Callable[[Season], object]) -> None:
        self.ui = ui
        self.season = season
        self._changed = changed
        self._rack = Rack.DECKS
        # The last that was pressed, whether or not it could be taken.
        self._looked_at: Unlock | None = None

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        parts = Parts(ui)
        season = self.season
        skater = season.skater
        ui.picture(WHOLE, locker.paint_wall, solid=True)
        gear = ", ".join(taken_from(skater, rack) or own for rack, own in _OWN.items())
        fitting = parts.picture(locker.paint_fitting, skater, ui.finish, says=f"{skater.name}: {gear}")
        tabs = (self._tab(parts, rack, str(key)) for key, rack in enumerate(Rack, start=1))
        racks = column(row(*tabs, gap=10), self._pegs(parts).filling(), self._caption(parts), gap=14)
        body = column(row(fitting.wide(560), racks, gap=28).filling(), self._way(parts), gap=14)
        most = len(season.fixtures) * len(Star)
        purse = parts.picture(locker.paint_purse, season.stars, most, says=f"{season.stars} of {most} stars")
        page(parts, "The locker", body, Command("Done", ui.shut, "Esc"), purse.wide(320).tall(64))

    def _tab(self, parts: Parts, rack: Rack, key: str) -> Block:
        return parts.tab(Command(rack, partial(self._turn_to, rack), key), rack is self._rack)

    def _pegs(self, parts: Parts) -> Block:
        rack = self._rack
        skater = self.season.skater
        pegs = []
        taken = taken_from(skater, rack) if rack in _OWN else None
        if rack in _OWN:
            own = Command(_OWN[rack], partial(self._take, None))
            pegs.append(parts.card(own, locker.paint_own_peg, rack, skater, self.ui.finish, chosen=not taken))
        for unlock in (one for one in UNLOCKS if one.rack is rack):
            locked = why_locked(self.season, unlock)
            says = f"{unlock.name}, locked. {locked}" if locked else ""
            take = Command(unlock.name, partial(self._take, unlock), says=says)
            pegs.append(parts.card(take, locker.paint_peg, unlock, skater, bool(locked), chosen=unlock.thing == taken))
        return grid(pegs, 3, 3, 12) if len(pegs) > 8 else grid(pegs, 4, 2, 12)

    def _caption(self, parts: Parts) -> Block:
        unlock = self._looked_at
        about = unlock.about if unlock else ""
        locked = why_locked(self.season, unlock) if unlock else None
        return column(
            parts.line(about, 28, BONE), parts.line(locked or _NOTES[self._rack], 28, SUN if locked else DIM), gap=0
        )

    def _way(self, parts: Parts) -> Block:
        stars = self.season.stars
        coming = next_unlock(self.season)
        words = f"Next: {coming.name}, {coming.stars - stars} to go" if coming else "Every star is yours"
        return row(
            parts.line(words, 32, SUN, Face.MARKER).wide(560), parts.picture(locker.paint_way, stars, _PRICES), gap=28
        )

    def _turn_to(self, rack: Rack) -> None:
        self._rack = rack
        self._looked_at = None
        self.ui.refresh()

    def _take(self, unlock: Unlock | None) -> None:
        self._looked_at = unlock
        if self._rack in _OWN and not (unlock and why_locked(self.season, unlock)):
            self.ui.attempt(partial(self._save, self._rack, unlock))
        self.ui.refresh()

    def _save(self, rack: Rack, unlock: Unlock | None) -> None:
        self.season = seasons.change(self.ui.store, self.season.id, partial(with_gear, rack=rack, unlock=unlock))
        self._changed(self.season)
        self.ui.refresh()
