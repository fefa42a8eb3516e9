"""Keeping a skater, to bring back another weekend."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from osrad_desktop.art.draw import TOP_CENTRE
from osrad_desktop.art.theme import DIM
from osrad_desktop.engine import record
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.play.osrad.identity import identity, with_new_id
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.setup.roster import kept_skaters


class Keeper:
    """`change` is given a skater who turns out to be somebody new. `back` takes down the question that asks."""

    def __init__(self, ui: Shell, change: Callable[[Profile], object], back: Callable[[], object]) -> None:
        self._back = back
        self._ui = ui
        self._change = change
        self.read()

    def read(self) -> None:
        self._kept = kept_skaters(self._ui)

    def command(self, skater: Profile) -> Command:
        keep = partial(self._ui.attempt, partial(self._keep, skater))
        name = record.note(skater.name)
        if skater.legend:
            return Command("Keep skater", keep, "K", "A host is always there to be added to a crew.")
        if replace(skater, name=name) in self._kept:
            return Command("Kept", keep, "K", f"{name} is among the kept skaters.")
        if namesake := next((one for one in self._kept if one.name == name), None):
            hint = f"Keep this {name} in place of the one who is kept now."
            if identity(namesake) != identity(skater):
                hint += " That is another skater, with a career of their own."
            return Command("Update kept", keep, "K", hint=hint)
        return Command("Keep skater", keep, "K", hint="Keep them, to bring back another weekend.")

    def _keep(self, skater: Profile) -> None:
        skater = replace(skater, name=record.name(skater.name, "A skater"))
        kept_as = [one.name for one in self._kept if identity(one) == identity(skater)]
        if kept_as and skater.name not in kept_as:
            same = partial(self._save, skater, kept_as[0])
            new = partial(self._save_as_new, skater)
            self._ui.open(SameSkater(self._ui, kept_as[0], skater.name, same, new, self._back))
        else:
            self._save(skater)

    def _save_as_new(self, skater: Profile) -> None:
        newcomer = with_new_id(skater)
        self._save(newcomer)
        self._change(newcomer)

    def _save(self, skater: Profile, old_name: str = "") -> None:
        connection = self._ui.store.connection
        keepsakes.keep(connection, skater)
        if old_name:
            keepsakes.edit(connection, Profile, {old_name: None}, to_bin=old_name)
        self.read()
        self._ui.refresh()


class SameSkater(Screen):
    """A kept skater with a new name may be the start of another, and only the player knows."""

    def __init__(
        self,
        ui: Shell,
        before: str,
        now: str,
        same: Callable[[], None],
        new: Callable[[], None],
        back: Callable[[], object],
    ) -> None:
        self.ui = ui
        self._back = back
        self._words = f"This skater is kept as {before}. Is {now} a new name for them, career and all, or somebody new?"
        self._same = same
        self._new = new

    def compose(self) -> None:
        parts = Parts(self.ui)
        same = parts.main(Command("A new name", partial(self._answer, self._same), "Space"))
        new = parts.button(Command("Somebody new", partial(self._answer, self._new), "N"))
        words = padded(parts.text(self._words, 25, DIM, align=TOP_CENTRE), 0, 12)
        dialog(parts, "The same skater?", column(words, row(same, new)), None, width=900)

    def _answer(self, keep: Callable[[], None]) -> None:
        self._back()
        self.ui.attempt(keep)
