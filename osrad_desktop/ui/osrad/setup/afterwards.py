"""What a crew can do once its weekend is over: be kept, and go again."""

from functools import partial

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.panels.crew_sheet import paint_face
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, Face
from osrad_desktop.engine.osrad.skater import MAX_CREW, Profile
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.starts import same_again
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.setup.keeper import Keeper


def keep_command(ui: Shell, state: Weekend) -> Command:
    hint = "Keep any of this crew, to bring back another weekend."
    return Command("Keep skaters", lambda: ui.open(Keeping(ui, state)), "K", hint=hint)


def again_command(ui: Shell, state: Weekend) -> Command:
    hint = "Start another weekend with this crew and these rules."
    return Command("Same crew again", partial(ui.attempt, partial(_again, ui, state)), "A", hint=hint)


def _again(ui: Shell, state: Weekend) -> None:
    table = same_again(state, ui.store, ui.dice)
    ui.navigation.open_game(table.rules.name, table.game.id)


class Keeping(Screen):
    def __init__(self, ui: Shell, state: Weekend) -> None:
        self.ui = ui
        self._crew = [skater.profile for skater in state.skaters]
        self._seat = 0
        self._keeper = Keeper(ui, self._change, partial(ui.open, self))
        self._pager = Pager(ui.refresh)

    def compose(self) -> None:
        parts = Parts(self.ui)
        seats = self._pager.window(len(self._crew), MAX_CREW)
        note = parts.line("A kept skater waits for any later crew.", 0, DIM)
        body = column(row(*(self._card(parts, seat) for seat in seats), gap=24), row(note, self._pager.buttons(parts)))
        dialog(parts, "Keep skaters", body, self.ui.shut, width=max(900, 440 * min(len(self._crew), MAX_CREW)))

    def _card(self, parts: Parts, seat: int) -> Block:
        skater = self._crew[seat]
        keep = self._keeper.command(skater)
        keep = keep._replace(
            action=partial(self._keep, seat, keep), key=str(seat + 1), says=f"{keep.label}: {skater.name}"
        )
        return column(
            parts.picture(paint_face, skater, SKATER_COLOURS[seat]).tall(260),
            parts.line(skater.name, 40, BONE, Face.MARKER, CENTRE).tall(120),
            parts.button(keep),
            gap=6,
        )

    def _keep(self, seat: int, keep: Command) -> None:
        self._seat = seat
        keep.action()

    def _change(self, skater: Profile) -> None:
        self._crew[self._seat] = skater
        self.ui.refresh()
