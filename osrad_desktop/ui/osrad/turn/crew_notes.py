"""All that the crew's cards and the top bar leave out: stats, clips, and what is in force."""

from functools import partial

from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.standing import about_skater, in_force
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.ending.clip_strip import frames, show_clips


class CrewNotes(Screen):
    """A tab for each skater, and a last one for what is in force."""

    def __init__(self, ui: Shell, state: Weekend, seat: int) -> None:
        self.ui = ui
        self.state = state
        self.seat: int | None = seat

    def compose(self) -> None:
        self.ui.tv = True
        parts = Parts(self.ui)
        state = self.state
        pages = [*state.active, None]
        tabs = []
        for key, seat in enumerate(pages, start=1):
            name = "In force" if seat is None else state.name_of(seat)
            tabs.append(parts.tab(Command(name, partial(self._turn_to, seat), str(key)), seat == self.seat))
        body = column(
            row(*tabs), *(self._in_force(parts) if self.seat is None else self._skater(parts, self.seat))
        ).filling()
        dialog(parts, "The crew", body, self.ui.shut, width=1700, close_keys=("U",))

    def _in_force(self, parts: Parts) -> tuple[Block, ...]:
        words = "\n".join(f"{chip.label}: {chip.hint}" for chip in in_force(self.state))
        return parts.heading(self.state.rule_set), parts.text(words or "Nothing else is in force.")

    def _skater(self, parts: Parts, seat: int) -> tuple[Block, ...]:
        state = self.state
        clips = Block(lambda rect: show_clips(self.ui, state, seat, frames(state, rect)))
        return parts.text(about_skater(state, seat)), clips

    def _turn_to(self, seat: int | None) -> None:
        self.seat = seat
        self.ui.refresh()
