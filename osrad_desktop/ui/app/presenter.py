"""Plays a table's events in order, so that nothing is shown before its time."""

import math
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, Protocol

from osrad_desktop.engine.flow import Action, Answer, Beat, Faces, S
from osrad_desktop.engine.record import Refusal, forbid
from osrad_desktop.play.saves import Tray
from osrad_desktop.play.table import Table, Turn
from osrad_desktop.store.errors import StoreError, Unsaved
from osrad_desktop.ui.app.open_file import Retry
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.motion import Cue, Script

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


class _Sent(NamedTuple):
    answer: Answer
    turn: Turn
    # Told None once the answer is saved, or else why it was refused.
    outcome: Callable[[str | None], object]


class Presenter(Generic[S]):
    def __init__(
        self, table: Table[S], ui: Shell, audience: Audience[S], bot: Callable[[], tuple[Beat[S], ...]]
    ) -> None:
        self.table = table
        self.projector = ui.projector
        self._ui = ui
        self._audience = audience
        self._bot = bot
        self._queue: deque[_Sent] = deque()
        # The state to which the answer that is playing was given.
        self.asked = table.state
        # Whether an answer that has just been pressed in the window was meant for another seat, and is to be dropped.
        self.holds_back: Callable[[], bool] = lambda: False
        # A firm cue to take the place of the pause before a bot's move.
        self.bot_waits: Callable[[], Cue | None] = lambda: None

    @property
    def busy(self) -> bool:
        return self.projector.cue is not None

    @property
    def _showing_events(self) -> bool:
        """A firm cue is only the pause before a bot's move."""
        return self.projector.cue is not None and not self.projector.cue.firm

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
        """From a command. Whether it was taken at once. Its drafts are cleared when it is, however late that is."""
        remote = self._ui.remote

        def outcome(refusal: str | None) -> None:
            if refusal is None:
                for draft in used:
                    draft.clear()
            elif remote:
                remote.refuse(refusal)
            else:
                raise Refusal(refusal)

        if not remote and not isinstance(answer, Action) and self.holds_back():
            return False
        # An overlay can be opened over an animation, and the player has then turned away from it.
        while self._ui.overlay and self._showing_events and not remote:
            self.projector.skip()
        before = self.table.game.steps
        turn = self.table.turn
        # The table is ahead of what is shown, so the question that it has now may be for another seat.
        if remote and self._showing_events:
            turn = turn._replace(seat=remote.seat)
        self.receive(answer, turn, outcome)
        return self.table.game.steps > before

    def receive(self, answer: Answer, turn: Turn, outcome: Callable[[str | None], object]) -> None:
        """From anywhere. It waits until what is playing has been shown, and is refused if it is stale by then."""
        sent = _Sent(answer, turn, outcome)
        if self._showing_events:
            self._queue.append(sent)
        else:
            self._do(partial(self._take, sent))

    def _take(self, sent: _Sent) -> tuple[Beat[S], ...]:
        try:
            forbid(self.table.why_not_answer(sent.answer, sent.turn))
            beats = self.table.answer(sent.answer)
        except Refusal as refusal:
            sent.outcome(str(refusal))
            return ()
        sent.outcome(None)
        return beats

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
        except Unsaved:
            self._ui.file.retries.append(Retry(partial(self.keep_tray, tray)))
        except StoreError as error:
            self._audience.trouble(str(error))

    def catch_up(self) -> None:
        """Skip whatever is playing, up to the next thing that a person must see or a bot's next move."""
        if (cue := self.projector.cue) and not cue.holds and not cue.firm and self._may_skip():
            self.projector.skip()

    def _may_skip(self) -> bool:
        """A phone may not skip what is another seat's."""
        remote = self._ui.remote
        whose = self.asked.prompt.whose(self.asked) if self.asked.prompt else None
        return not remote or whose is None or remote.seat in (whose, self.table.turn.seat)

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
                # An action is for the moment at which it was sent, so it goes before the table's next roll.
                acting = self._queue and isinstance(self._queue[0].answer, Action)
                if self.table.rolls_itself(state) and not acting:
                    step = self.table.roll
                    continue
                if not self.table.rolls_itself(state):
                    self._audience.arrive(state)
                if self._queue:
                    step = partial(self._take, self._queue.popleft())
                    continue
                if not self.table.rules.bots_turn(state):
                    return
                if wait := self.bot_waits():
                    yield wait
                elif self.projector.speed or time.monotonic() - glimpsed > _GLIMPSE:
                    yield Cue(BOT_PAUSE, firm=True)
                    glimpsed = time.monotonic()
                step = self._bot
        except Unsaved:
            # A redo that got part of the way leaves the rest to the bots.
            again = partial(self._do, step if self.table.state is self.asked else tuple)
            self._ui.file.retries.append(Retry(again, halts=True))
            self._audience.arrive(self.table.state)
        except (Refusal, StoreError) as error:
            self._audience.arrive(self.table.state)
            self._audience.trouble(str(error))
            if self._queue:
                yield from self._script(partial(self._take, self._queue.popleft()))
