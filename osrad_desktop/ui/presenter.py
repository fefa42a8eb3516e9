"""Plays a table's events in order, so that nothing is shown before its time."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import Generic, Protocol

from osrad_desktop.engine.flow import Answer, Beat, Faces, S
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.saves import Tray
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError, Unsaved
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.shell import Shell

BOT_PAUSE = 0.45
# With no waits, bots take hundreds of steps a second, and the window is painted only this often.
_GLIMPSE = 0.15
_PASSING = "now/"


class Audience(Protocol[S]):
    def perform(self, beat: Beat[S]) -> Script:
        """Show one event."""

    def arrive(self, state: S) -> None:
        """Show a state whose events have all been shown."""

    def trouble(self, reason: str) -> None:
        """Say why an answer was not taken."""


class Presenter(Generic[S]):
    def __init__(
        self, table: Table[S], ui: Shell, audience: Audience[S], bot: Callable[[], tuple[Beat[S], ...]]
    ) -> None:
        self.table, self.projector, self._audience, self._bot = table, ui.projector, audience, bot
        self._ui = ui
        # The state to which the answer that is playing was given.
        self.asked = table.state

    @property
    def busy(self) -> bool:
        return self.projector.cue is not None

    @property
    def typed(self) -> bool:
        """Whether the answer that is playing was read off real dice."""
        moves = self.table.game.undoable
        return bool(moves) and isinstance(last := moves[-1].answer, Faces) and last.typed

    def resume(self) -> None:
        self._do(tuple)

    def draft(self, name: str, saved: str = "", use: Callable[[str], bool] | None = None) -> Draft:
        """One of this game's own."""
        return self._ui.draft(f"{self.table.rules.name}/{self.table.game.id}/{name}", saved, use)

    def passing_draft(self, name: str) -> Draft:
        """One that means nothing once the game has moved, such as the faces of the waiting roll."""
        return self.draft(_PASSING + name)

    def send(self, answer: Answer, *used: Draft) -> bool:
        """Whether it was taken. The drafts that went into it are cleared when it is, even if that is on a later try."""

        def step() -> tuple[Beat[S], ...]:
            beats = self.table.answer(answer)
            for draft in used:
                draft.clear()
            return beats

        before = self.table.game.steps
        self._do(step)
        return self.table.game.steps > before

    def throw(self) -> None:
        self._do(self.table.roll)

    def undo(self) -> None:
        def back() -> tuple[Beat[S], ...]:
            self.table.undo()
            return ()

        self._do(back)

    def redo(self) -> None:
        self._do(self.table.redo)

    def keep_tray(self, tray: Tray) -> None:
        """Failing to save where the dice lie does not cut short the roll that is being shown."""
        try:
            self.table.keep_tray(tray)
        except Unsaved as error:
            error.retry = partial(self.keep_tray, tray)
        except StoreError as error:
            self._audience.trouble(str(error))

    def catch_up(self) -> None:
        """Skip whatever is playing, up to the next thing that a person must see or a bot's next move."""
        if (cue := self.projector.cue) and not cue.holds and not cue.firm:
            self.projector.skip()

    def _do(self, step: Callable[[], tuple[Beat[S], ...]]) -> None:
        self.projector.play(self._script(step))

    def _script(self, step: Callable[[], tuple[Beat[S], ...]]) -> Script:
        """One answer, and then all that follows without a person: the table's rolls, Legends and bots."""
        glimpsed = -math.inf
        try:
            while True:
                self.asked = self.table.state
                beats = step()
                if self.table.state is not self.asked:
                    self._ui.drafts.clear_under(self.passing_draft("").name)
                for beat in beats:
                    yield from self._audience.perform(beat)
                state = self.table.state
                if self.table.rolls_itself(state):
                    step = self.table.roll
                    continue
                self._audience.arrive(state)
                if not self.table.rules.bots_turn(state):
                    return
                if self.projector.speed or time.monotonic() - glimpsed > _GLIMPSE:
                    yield Cue(BOT_PAUSE, firm=True)
                    glimpsed = time.monotonic()
                step = self._bot
        except Unsaved as error:
            # A redo that got part of the way leaves the rest to the bots.
            error.retry, error.halts = partial(self._do, step if self.table.state is self.asked else tuple), True
            self._audience.arrive(self.table.state)
        except (Refusal, StoreError) as error:
            self._audience.arrive(self.table.state)
            self._audience.trouble(str(error))
