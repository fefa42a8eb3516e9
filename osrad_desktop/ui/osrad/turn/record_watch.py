"""Watches a weekend for personal bests. The other weekends are read once, a little at a time, in the lulls."""

import time
from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QTimer

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.personal_bests import NewBest, new_bests
from osrad_desktop.play.osrad.rules import all_bots
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.game_screen import GameScreen
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.osrad.turn.attendant import Attendant

# Milliseconds.
_SETTLING = 300
_LOOK_AGAIN = 120
_BREATH = 4
# Seconds.
_SLICE = 0.004


class RecordWatch(Attendant):
    def __init__(self, ui: Shell, screen: GameScreen[Weekend]) -> None:
        super().__init__(ui, screen)
        self._screen = screen
        # The value of each best in the other weekends, by its title.
        self.records: dict[str, int] = {}
        self._told: list[Event] = []
        state = screen.table.state
        self._unread = not all_bots(state) and not state.pickup
        self._reading = self._read()
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._work)

    @property
    def reading(self) -> bool:
        return self._timer.isActive()

    def catch_up(self) -> None:
        """Only once every event has been shown, since the log is ahead of the window until then."""
        try:
            self._told = list(self._screen.table.log) if self.records else []
        except StoreError:
            self.records = {}

    def hear(self, event: Event, state: Weekend) -> list[NewBest]:
        if not self.records:
            return []
        self._told.append(event)
        return new_bests(self.records, state, self._told)

    def _follow(self) -> None:
        ui = self._ui
        in_play = self._screen.table.state.prompt is not None
        if ui.projector.cue or ui.overlay or ui.rescue or not in_play:
            self._timer.stop()
        elif self._unread and ui.projector.speed and not self.reading:
            self._timer.start(_SETTLING)

    def _go_home(self) -> None:
        self._timer.stop()

    def _read(self) -> Iterator[None]:
        from osrad_desktop.play.osrad.records import bests
        from osrad_desktop.ui.osrad.records.library import Library

        table = self._screen.table
        library = Library()
        yield from library.read(self._ui.store, but=table.game.id)
        yield
        self.records = {
            best.title: best.value for best in bests(library.book.entries, table.state.rule_set) if best.entry
        }
        self.catch_up()

    def _work(self) -> None:
        ui = self._ui
        if not ui.isVisible():
            return
        if ui.hand.held is not None or not ui.hand.mat.settled:
            self._timer.start(_LOOK_AGAIN)
            return
        began = time.monotonic()
        # A file whose past cannot be read still plays on, with no bests to beat.
        with suppress(StoreError):
            for _ in self._reading:
                if time.monotonic() - began > _SLICE:
                    self._timer.start(_BREATH)
                    return
        self._unread = False
