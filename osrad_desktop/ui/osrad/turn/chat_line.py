"""The play screen's line to a stream's chat: what is open to it, and the seat that waits for its vote."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.engine.flow import Answer, Beat, Event
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed, Thrown
from osrad_desktop.engine.osrad.moving_on import MoveOn
from osrad_desktop.engine.osrad.seats import Hands, why_not_hand_over
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.play.chat import Tally
from osrad_desktop.play.osrad.bot import decide, play_step
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.motion import Cue
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.turn.call import CallStage
from osrad_desktop.ui.osrad.turn.stage import Stage
from osrad_desktop.ui.stream.chat import Venue, chat_of

_WAIT = Cue(0, holds=True, firm=True)


def _before_the_throw(state: Weekend) -> object:
    """What tells this attempt from any other, while a skater has called and not yet thrown."""
    attempt = state.attempt
    if not attempt or attempt.faces or not isinstance(attempt.rider, int):
        return None
    return attempt.rider, attempt.call, state.day, state.daylight, state.line


def _is_chats(state: Weekend, rider: Rider | None) -> bool:
    return isinstance(rider, int) and rider < len(state.skaters) and state.skaters[rider].chat


class ChatLine:
    def __init__(self, ui: Shell, presenter: Presenter[Weekend]) -> None:
        self._ui = ui
        self._presenter = presenter
        self._table = presenter.table
        self._chat = chat_of(ui)
        self._gallery = self._chat.gallery
        self._ballot: dict[str, Answer] = {}
        self._question: object = None
        # What the clock is running for.
        self._timed: object = None
        # A move of the bot's own, which is not put to the vote.
        self._decided: Answer | None = None

    @property
    def waiting(self) -> bool:
        return self._ui.projector.cue is _WAIT

    def attend(self, screen: Screen, offer_seats: Callable[[], object]) -> None:
        why_not = partial(why_not_hand_over, self._table.state, Hands.CHAT)
        self._chat.attend(Venue(screen, offer_seats, why_not))

    def tally(self, state: Weekend, rider: Rider | None) -> Tally | None:
        return self._chat.tally(_is_chats(state, rider))

    def expect(self, event: Event) -> None:
        """An event is about to be shown."""
        if isinstance(event, Thrown):
            self._gallery.close_calls()
        if self._table.state.prompt != self._presenter.asked.prompt:
            self._close_vote()
            self._stop_clock()

    def hear(self, event: Event, state: Weekend) -> None:
        """An event has been revealed."""
        if isinstance(event, Called):
            self._gallery.drop_calls()
            self._follow_attempt(state)
        elif isinstance(event, Landed | Bailed):
            self._gallery.settle(isinstance(event, Landed))

    def follow(self, state: Weekend, stage: Stage) -> None:
        """A question is being asked."""
        self._follow_attempt(state)
        if (seat := self._table.turn.seat) is not None and Hands.of(state.skaters[seat]) is Hands.BOT:
            self._close_vote()
        self.follow_cards(stage)
        if not _is_chats(state, self._table.turn.seat):
            self._stop_clock()

    def follow_cards(self, stage: Stage) -> None:
        """A plain bot does not wait to hear a vote."""
        if not isinstance(stage, CallStage):
            self._close_vote()
        elif stage.prompt and Hands.of(stage.state.skaters[stage.seat]) is not Hands.BOT:
            self._ballot = stage.ballot()
            self._question = stage.question
            self._gallery.open_vote(self._question, tuple(self._ballot))

    def rewind(self) -> None:
        """The result of an attempt that has been taken back is no longer told."""
        if self._gallery.settled:
            self._gallery.drop_calls()

    def wait(self) -> Cue | None:
        """Before a bot's move. The chat's own skater also leaves time for Make or Slam, if anybody is there."""
        state = self._table.state
        self._decided = None
        if not _is_chats(state, self._table.turn.seat):
            return None
        if self._ballot:
            if self._timed != self._question and isinstance(own := decide(state, self._table.dice), MoveOn):
                self._decided = own
                return None
            return self._wait_for(self._question, self._chat.voting_time)
        if self._chat.heard and (attempt := _before_the_throw(state)):
            return self._wait_for(attempt, self._chat.voting_time // 2)
        return None

    def play(self) -> tuple[Beat[Weekend], ...]:
        """A bot's move, or the chat's."""
        answer = self._decided
        if self._timed and (leader := self._gallery.tally.leader) is not None:
            answer = list(self._ballot.values())[leader]
        self._stop_clock()
        return self._table.answer(answer) if answer else play_step(self._table)

    def hurry(self) -> None:
        if self.waiting:
            self._ui.projector.skip()

    def _wait_for(self, subject: object, seconds: int) -> Cue:
        """Something done at the table meanwhile, such as a change of name, does not start the clock again."""
        if subject == self._timed:
            seconds = self._chat.seconds or 1
        self._timed = subject
        self._chat.count_down(seconds, self.hurry)
        return _WAIT

    def _follow_attempt(self, state: Weekend) -> None:
        if attempt := _before_the_throw(state):
            self._gallery.open_calls(attempt)
        elif state.attempt and state.attempt.landed is None:
            self._gallery.close_calls()
        elif not self._gallery.settled:
            self._gallery.drop_calls()

    def _close_vote(self) -> None:
        self._ballot = {}
        self._gallery.close_vote()

    def _stop_clock(self) -> None:
        self._timed = None
        self._chat.stop_clock()
