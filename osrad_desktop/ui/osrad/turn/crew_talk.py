"""What friends do during a turn. It is taken at once, with no cue, so it never disturbs whoever has the dice."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.osrad.panels.table_talk import paint_guess, paint_guess_button
from osrad_desktop.engine.flow import Action, Event, advance
from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.guesses import Guess, GuessesSettled, guess_of, why_not_guess
from osrad_desktop.engine.osrad.rounds import NightFell
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.telling import Tell
from osrad_desktop.play.osrad import asking
from osrad_desktop.play.osrad.words import guess_word
from osrad_desktop.ui.app.preferences import Telling
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.past import readable_log
from osrad_desktop.ui.osrad.turn.crew_strip import card_places

# One for each card. None is a die's face, which real dice need.
_KEYS = "7890"
_TAB_WIDTH = 150
_BOTH_WIDTH = 380
_TAB_HEIGHT = 34
_GAPS = {Telling.OFTEN: asking.OFTEN, Telling.SOMETIMES: asking.SOMETIMES}


class CrewTalk:
    def __init__(self, ui: Shell, presenter: Presenter[Weekend], take: Callable[[Action[Weekend]], None]) -> None:
        self._ui = ui
        self._presenter = presenter
        self._take = take
        self._asker = asking.Asker()
        self._asks: list[asking.Ask] = []
        self.settled: GuessesSettled | None = None

    @property
    def asks(self) -> list[asking.Ask]:
        return self._asks if self._ui.preferences.telling in _GAPS else []

    def say(self, action: Action[Weekend]) -> None:
        """A refusal is raised, for whoever sent it. A failure to save is the window's to deal with."""
        advance(self._presenter.table.state, action)
        self._ui.attempt(partial(self._take, action))

    def tell(self, ask: asking.Ask, words: str) -> None:
        self.say(Tell(ask.seat, ask.topic, ask.about, words))
        self._asks = [one for one in self._asks if one[:3] != ask[:3]]
        self._ui.refresh()

    def hear(self, event: Event) -> None:
        if isinstance(event, GuessesSettled):
            self.settled = event
        elif isinstance(event, Called | NightFell):
            self.settled = None

    def follow(self, state: Weekend) -> None:
        """Only once every event has been shown, since the log is ahead of the window until then."""
        gaps = _GAPS.get(self._ui.preferences.telling)
        # The log of a game that has just been opened is slow to read.
        log = readable_log(self._presenter.table) if gaps and asking.may_ask(state) else None
        before = self._asks
        self._asks = self._asker.asks(log, state, gaps) if gaps and log is not None else []
        for ask in self._asks:
            if ask.fresh and ask not in before:
                self._ui.announce(f"{state.name_of(ask.seat)}: {ask.question}")

    def guesses(self, state: Weekend, seat: int) -> list[Command]:
        """Make, then Slam, if that seat may call them. A bot throws too soon for anybody to."""
        if self._presenter.busy or not state.prompt or why_not_guess(state, seat) or state.skaters[seat].bot:
            return []
        name = state.name_of(seat)
        return [
            Command(
                guess_word(make),
                partial(self.say, Guess(seat, make)),
                hint=f"{name} says that it {'will land' if make else 'will not land'}. It changes no score.",
                says=f"{guess_word(make)}, says {name}",
                seat=seat,
            )
            for make in (True, False)
        ]

    def standing(self, state: Weekend, seat: int) -> tuple[bool, bool | None] | None:
        """Whether that seat called Make, and once it is settled, whether they were right."""
        if not (settled := self.settled):
            make = guess_of(state, seat)
            return None if make is None or state.trying.landed is not None else (make, None)
        right = seat in settled.right
        return (settled.landed == right, right) if right or seat in settled.wrong else None

    def compose(self, state: Weekend) -> None:
        """A tab on each friend's card. Its one key calls Make, and then changes the call."""
        places = card_places(state)
        for key, seat in zip(_KEYS, state.active, strict=False):
            x, y, width, _ = places[seat]
            top = y - _TAB_HEIGHT + 2
            if commands := self.guesses(state, seat):
                called = guess_of(state, seat)
                both = min(width, _BOTH_WIDTH)
                rects = columns((x + (width - both) / 2, top, both, _TAB_HEIGHT), 2, 6)
                for make, command, rect in zip((True, False), commands, rects, strict=True):
                    keyed = command._replace(key=key) if make != bool(called) else command
                    self._ui.press(rect, keyed, paint_guess_button, make, chosen=make is called)
            elif standing := self.standing(state, seat):
                rect = (x + (width - _TAB_WIDTH) / 2, top, _TAB_WIDTH, _TAB_HEIGHT)
                says = f"{state.name_of(seat)} {spoken_guess(*standing)}"
                self._ui.picture(rect, paint_guess, guess_word(standing[0]), *standing, says=says)


def spoken_guess(make: bool, right: bool | None) -> str:
    verdict = "" if right is None else ": right" if right else ": wrong"
    return f"called {guess_word(make)}{verdict}"
